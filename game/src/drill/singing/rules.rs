//! What each input, and each moment of the voice, does to a question that is sung.

use std::time::Duration;

use super::take::{Sung, Take};
use super::{Keys, Prompt, SingStage};
use crate::activity::Effects;
use crate::cue::Cue;
use crate::drill::{Drill, Phase};
use crate::input::{Action, Control};
use crate::microphone::{Heard, Microphone, VoiceRange};
use crate::work::{Rendition, Work};

/// For a voice that has not been checked. Any octave of it will do.
const USUAL_RANGE: VoiceRange = VoiceRange {
    lowest: 57,
    highest: 74,
};
/// Where replays are limited, a first hearing that a pause cuts is given back once.
const FREE_HEARINGS: u8 = 2;
/// A key that was meant to end a take, which has just ended by itself, must not skip the marks.
const SETTLING: Duration = Duration::from_millis(600);

impl Drill {
    pub(in crate::drill) fn resume_singing(&mut self, out: &mut Effects) {
        let singing = &mut self.singing;
        (singing.go.take, singing.go.is_retrying) = (None, false);
        if self.phase != Phase::Asking {
            return;
        }
        singing.go.prompt = Prompt::Withheld;
        if singing.microphone == Microphone::Open || singing.has_chosen_keys {
            self.ask_to_sing(out);
        } else {
            out.cues.push(Cue::Silence);
            out.announce(self.singing_advice());
        }
    }

    pub(in crate::drill) fn handle_singing(
        &mut self,
        action: Action,
        at: Duration,
        out: &mut Effects,
    ) {
        use SingStage::*;
        let sounds = matches!(
            action,
            Action::Note(48..) | Action::Edit(_) | Action::Move(_)
        );
        self.singing.go.has_played |= sounds && self.singing.uses_keys();
        let (stage, offers) = (self.sing_stage(), self.singing_offers());
        let is_too_soon = (self.singing.go.ended_at).is_some_and(|it| at < it + SETTLING);
        let action = match action {
            Action::Confirm if is_too_soon => return,
            Action::Confirm => {
                let mut onward = [Action::Confirm, Action::Submit, Action::Next].into_iter();
                onward.find(|it| offers.contains(it)).unwrap_or(action)
            }
            _ => action,
        };
        match action {
            Action::Confirm if stage == Choosing => {
                self.singing.has_chosen_keys = true;
                self.ask_to_sing(out);
            }
            Action::Confirm if stage == Reading => self.start_at_sight(out),
            Action::Note(_) | Action::Edit(_) | Action::Move(_) | Action::Erase
                if stage == Playing =>
            {
                self.take_key(action, at, out);
            }
            _ if !offers.contains(&action) => return,
            Action::Next => return self.go_on(out),
            Action::Replay if stage == Marked => self.play_answer(out),
            Action::Replay => {
                // Until the marks, it is offered only while there is one to take.
                self.replays.take();
                self.play_prompt(out);
            }
            Action::TryAgain => {
                let go = &mut self.singing.go;
                (go.is_retrying, go.keys) = (true, Keys::default());
                self.play_prompt(out);
            }
            Action::EraseAll => {
                (self.singing.go.take, self.singing.go.keys) = (None, Keys::default());
                out.cues.push(Cue::Silence);
            }
            Action::Submit => return self.end_take(out),
            Action::GiveUp => return self.mark_rendition(Rendition::default(), Vec::new(), out),
            _ => {}
        }
        // Whoever stops to listen or to try again is not hurried on.
        self.countdown_ticks = None;
    }

    pub(in crate::drill) fn singing_action_of(&self, control: Control) -> Option<Action> {
        match (control, self.sing_stage()) {
            // The screen's buttons take these.
            (_, SingStage::Choosing) => None,
            (Control::Erase, SingStage::Marked) => Some(Action::TryAgain),
            (Control::Erase, SingStage::CountingIn | SingStage::Singing) => Some(Action::EraseAll),
            (Control::Hint, _) => Some(Action::GiveUp),
            _ => control.usual_action(),
        }
    }

    pub(in crate::drill) fn hear_singing(&mut self, heard: Heard, at: Duration, out: &mut Effects) {
        let is_open = self.singing.microphone == Microphone::Open || self.singing.go.take.is_some();
        if !is_open || !self.wants_an_answer() {
            return;
        }
        match self.singing.go.prompt {
            Prompt::Withheld => return self.ask_to_sing(out),
            Prompt::Sounding => return,
            Prompt::Over => {}
        }
        if !self.is_read() {
            self.singing.go.take.get_or_insert_default();
        }
        let piece = self
            .exercise
            .as_ref()
            .and_then(|it| it.question.piece.as_deref());
        let Some((take, piece)) = self.singing.go.take.as_mut().zip(piece) else {
            return;
        };
        take.hear(heard, at, piece);
        self.say_the_way(out);
        let take = self.singing.go.take.as_ref().zip(self.sung_piece());
        if take.is_some_and(|(take, piece)| take.is_over(piece, self.guided_note())) {
            self.singing.go.ended_at = Some(at);
            self.end_take(out);
        }
    }

    /// Puts the question, in the singer's range. Nothing that has been heard is played again where
    /// replays are counted.
    fn ask_to_sing(&mut self, out: &mut Effects) {
        let (range, go) = (
            self.singing.range.unwrap_or(USUAL_RANGE),
            &mut self.singing.go,
        );
        let is_owed = !go.has_been_heard && go.free_hearings < FREE_HEARINGS;
        go.prompt = Prompt::Over;
        if is_owed || self.replays.limit.is_none() {
            go.free_hearings = go.free_hearings.saturating_add(1);
            if go.fitted_to.replace(range) != Some(range)
                && let Some(exercise) = &mut self.exercise
            {
                exercise.question.fit_voice(range);
            }
            self.play_prompt(out);
        }
        let instruction = self.question().map(|it| it.instruction(self.naming));
        out.announcements.extend(instruction.map(|it| it + "."));
    }

    fn play_prompt(&mut self, out: &mut Effects) {
        if let Some(excerpts) = self.sung_piece().map(Self::given_excerpts) {
            self.play(&excerpts, out);
            let go = &mut self.singing.go;
            (go.prompt, go.take, go.not_heard) = (Prompt::Sounding, None, None);
        }
    }

    fn play_answer(&mut self, out: &mut Effects) {
        if let Some(excerpts) = self.sung_piece().map(Self::answer_excerpts) {
            self.play(&excerpts, out);
        }
    }

    fn start_at_sight(&mut self, out: &mut Effects) {
        let is_free = self.phase == Phase::Marked || self.replays.limit.is_none();
        let Some((passage, pulse)) = self.question().map(|it| self.lead_in(it, is_free)) else {
            return;
        };
        let go = &mut self.singing.go;
        go.take = Some(pulse.map(Take::counted_in).unwrap_or_default());
        go.not_heard = None;
        if !passage.steps.is_empty() {
            go.prompt = pulse.map_or(Prompt::Sounding, |_| Prompt::Over);
            self.script.clear();
            out.play(passage);
        }
    }

    fn take_key(&mut self, action: Action, at: Duration, out: &mut Effects) {
        let Some(piece) = self
            .exercise
            .as_ref()
            .and_then(|it| it.question.piece.as_deref())
        else {
            return;
        };
        let entered = self.singing.go.keys.handle(action, at, piece);
        if let Some(note) = entered.filter(|_| !matches!(action, Action::Note(_))) {
            self.script.clear();
            out.play(self.entered_note(note));
            out.announce(self.played_name(note));
        }
    }

    fn end_take(&mut self, out: &mut Effects) {
        let take = self.singing.go.take.take();
        let Some(piece) = self.sung_piece() else {
            return;
        };
        match take.map(|it| it.finish(piece)) {
            Some(Ok(Sung { rendition, traces })) => self.mark_rendition(rendition, traces, out),
            Some(Err(why)) => {
                // Said once, or a screen reader would never stop.
                if self.singing.go.not_heard.replace(why) != Some(why) {
                    out.announce(why.in_words());
                }
                out.cues.push(Cue::Silence);
            }
            None => {
                if let Some(rendition) = self.singing.go.keys.rendition(piece) {
                    self.mark_rendition(rendition, Vec::new(), out);
                }
            }
        }
    }

    fn mark_rendition(
        &mut self,
        mut rendition: Rendition,
        traces: Vec<Vec<f32>>,
        out: &mut Effects,
    ) {
        rendition.is_played |= self.is_test() && self.singing.go.has_played;
        self.singing.has_chosen_keys = self.singing.uses_keys();
        let go = &mut self.singing.go;
        (go.take, go.not_heard, go.is_retrying, go.traces) = (None, None, false, traces);
        match self.phase {
            Phase::Asking => self.take_work(Work::Sung(rendition), out),
            _ => go.retry = Some(rendition),
        }
        if let Some(marks) = self.sung_marks() {
            let (words, advice) = (marks.in_words(self.naming), marks.advice(self.naming));
            out.announce(format!("{words}. {advice}"));
        }
    }
}
