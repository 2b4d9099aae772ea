//! What a screen may know of a quiz. An answer leaves here only once it is revealed.

use super::{Phase, Quiz};
use crate::drill::ExerciseView;
use crate::input::Action;
use crate::teams::Teams;
use crate::theory::Naming;

impl Quiz {
    /// The question on the screen while `step` of the passage sounds, and how far it has got.
    /// `None` at the final standings.
    pub fn view(&self, naming: Naming, step: Option<usize>) -> Option<(ExerciseView<'_>, Phase)> {
        let (exercise, phase) = self.question()?;
        let sounding = step.and_then(|step| self.script.get(step).copied());
        let view = exercise.view(phase == Phase::Revealed, naming, sounding);
        Some((view, phase))
    }

    /// Whether the button for `action` can be pressed during a question.
    pub fn offers(&self, action: Action) -> bool {
        self.question()
            .is_some_and(|(exercise, phase)| match action {
                Action::Previous => self.current > 0,
                Action::ReplayContext => !exercise.question.context.is_empty(),
                Action::Replay => phase > Phase::Unheard,
                _ => matches!(action, Action::ReplaySlowly | Action::Next),
            })
    }

    /// The question's number, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.current + 1, self.questions.len())
    }

    pub fn teams(&self) -> &Teams {
        &self.teams
    }
}
