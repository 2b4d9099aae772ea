//! What a screen may know of a drill. An answer leaves here only once it is marked.

use super::source::PRACTISE_NOW_LENGTH;
use super::{DEADLINE_TICKS, Drill, ExerciseView, MarkedAnswer, Phase, QuestionSource, Summary};
use crate::activity::Activity;
use crate::input::Action;
use crate::theory::Naming;
use crate::time::TICKS_PER_SECOND;
use crate::topic::{Item, Question, Step};

/// Why a choice stands out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ChoiceState {
    Introduced,
    Chosen,
    Right,
    GivenWrongly,
}

impl Drill {
    pub fn phase(&self) -> Phase {
        self.phase
    }

    /// The question on the screen while `step` of the latest passage sounds, until the drill is over.
    pub fn view(&self, naming: Naming, step: Option<usize>) -> Option<ExerciseView<'_>> {
        let exercise = self.exercise().filter(|_| !self.is_over())?;
        let sounding = step.and_then(|step| self.script.get(step).copied());
        Some(exercise.view(self.phase == Phase::Marked, naming, sounding))
    }

    /// Every question answered so far, in order.
    pub fn marked(&self) -> &[MarkedAnswer] {
        &self.marked
    }

    /// The answer that is being shown.
    pub fn just_marked(&self) -> Option<&MarkedAnswer> {
        self.marked.last().filter(|_| self.phase == Phase::Marked)
    }

    /// What is shown beside it, or the item that is being introduced.
    pub fn other(&self) -> Option<&Question> {
        self.other.as_ref().filter(|_| self.phase != Phase::Asking)
    }

    pub fn summary(&self) -> Summary {
        Summary::of(&self.marked)
    }

    /// What has been entered for each step of the question.
    pub fn entries(&self) -> &[Option<Item>] {
        &self.draft.entries
    }

    /// The step that the next choice fills.
    pub fn slot(&self) -> usize {
        self.draft.slot
    }

    /// The choice that confirming acts on, while a question is asked.
    pub fn cursor(&self) -> Option<usize> {
        (self.phase == Phase::Asking).then_some(self.draft.cursor)
    }

    pub fn choice_state(&self, item: Item) -> Option<ChoiceState> {
        Some(match (self.phase, self.just_marked()) {
            (_, Some(marked)) if marked.exercise.question.answer == [item] => ChoiceState::Right,
            (_, Some(marked)) if marked.given == [item] => ChoiceState::GivenWrongly,
            (Phase::Introducing(new), _) if new == item => ChoiceState::Introduced,
            (Phase::Asking, _) if self.entries() == [Some(item)] => ChoiceState::Chosen,
            _ => return None,
        })
    }

    /// Whether there is a button for `action` now.
    pub fn offers(&self, action: Action) -> bool {
        let is_introducing = matches!(self.phase, Phase::Introducing(_));
        let has_context = self.question().is_some_and(|it| !it.context.is_empty());
        match action {
            Action::Replay => true,
            Action::ReplayContext | Action::ReplayPart(_) => has_context && !is_introducing,
            Action::ReplaySlowly => self.phase == Phase::Marked,
            Action::Compare => self.just_marked().is_some_and(|it| !it.is_right()),
            Action::SkipIntroductions => is_introducing && self.unmet().count() > 1,
            Action::Erase | Action::Submit => self.phase == Phase::Asking && self.needs_checking(),
            Action::Next => self.phase != Phase::Asking,
            Action::Finish => !self.is_set_work(),
            _ => false,
        }
    }

    /// Set work is finished by answering it, and says nothing of anyone's own rating.
    pub fn is_set_work(&self) -> bool {
        matches!(self.source, QuestionSource::Fixed(_))
    }

    pub fn can_check(&self) -> bool {
        self.phase == Phase::Asking && self.draft.whole().is_some()
    }

    /// Whether the question is still to begin, after its cadence. Until then no answer is taken.
    pub fn is_too_soon(&self) -> bool {
        self.phase == Phase::Asking && self.is_setting_key && !self.has_sounded
    }

    /// The time left to answer in, and the time there was.
    pub fn deadline_seconds(&self) -> Option<[f32; 2]> {
        let ticks = [
            self.countdown_ticks.unwrap_or(DEADLINE_TICKS),
            DEADLINE_TICKS,
        ];
        let seconds = ticks.map(|ticks| ticks as f32 / TICKS_PER_SECOND as f32);
        (self.phase == Phase::Asking && self.is_timed()).then_some(seconds)
    }

    /// From 0 to 1.
    pub fn share_done(&self) -> f32 {
        self.source.share_done(self.marked.len())
    }

    /// "Question 3 of 20", or "7 min left".
    pub fn place(&self) -> String {
        let number = self.marked.len() + usize::from(self.phase != Phase::Marked);
        let seconds_left = (1.0 - self.share_done()) * PRACTISE_NOW_LENGTH.as_secs_f32();
        match self.source.length() {
            Some(length) => format!("Question {number} of {length}"),
            None => format!("{} min left", (seconds_left / 60.0).ceil()),
        }
    }

    /// Whether "Practise now" has stopped to work on two items that get confused.
    pub fn is_on_a_pair(&self) -> bool {
        self.source.plan().is_some_and(|plan| plan.is_on_a_pair)
    }

    /// The MIDI notes played so far towards an answer.
    pub fn played(&self) -> &[u8] {
        &self.played.notes
    }

    /// Whether the last notes played were none of the answers.
    pub fn played_a_stray(&self) -> bool {
        self.played.was_stray
    }

    /// The MIDI notes of the answer or the new item. Of several chords, only the last.
    pub fn shown_notes(&self) -> Vec<u8> {
        let answer = self.just_marked().map(|it| &it.exercise.question);
        let steps = answer.or(self.other()).map_or(&[][..], |it| &it.steps);
        match steps.last() {
            Some(chord) if chord.pitches.len() > 1 => chord.midi_notes(),
            _ => steps.iter().flat_map(Step::midi_notes).collect(),
        }
    }
}
