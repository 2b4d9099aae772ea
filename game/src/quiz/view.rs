//! What a screen may know of a quiz. An answer leaves here only once it is revealed.

use super::{Phase, Quiz};
use crate::drill::ExerciseView;
use crate::input::Action;
use crate::teams::Teams;
use crate::theory::Naming;

/// The question on the screen.
pub struct View<'a> {
    pub exercise: ExerciseView<'a>,
    pub phase: Phase,
    /// The question's number, from 1, and how many there are.
    pub place: (usize, usize),
}

impl View<'_> {
    /// Whether the button for `action` can be pressed.
    pub fn offers(&self, action: Action) -> bool {
        match action {
            Action::Previous => self.place.0 > 1,
            Action::ReplayContext => self.exercise.has_context,
            Action::Replay => self.phase > Phase::Unheard,
            _ => matches!(action, Action::ReplaySlowly | Action::Next),
        }
    }
}

impl Quiz {
    /// `sounding_step` is how far its latest passage has come. `None` at the final standings.
    pub fn view(&self, naming: Naming, sounding_step: Option<usize>) -> Option<View<'_>> {
        let (exercise, phase) = self.question()?;
        let sounding = sounding_step.and_then(|step| self.script.get(step).copied());
        Some(View {
            exercise: exercise.view(phase == Phase::Revealed, naming, sounding),
            phase,
            place: self.place(),
        })
    }

    pub fn teams(&self) -> &Teams {
        &self.teams
    }

    pub(super) fn place(&self) -> (usize, usize) {
        (self.current + 1, self.questions.len())
    }
}
