//! A voice in place of a keyboard: it chooses an answer, or writes on a staff.

use super::{Drill, Phase};
use crate::activity::Effects;
use crate::microphone::Heard;
use crate::sung_answer::{Offer, SungView};

impl Drill {
    /// Whether this question's answer could be sung.
    pub(super) fn takes_a_voice(&self) -> bool {
        self.question()
            .is_some_and(|question| match question.form() {
                Some(form) => form.is_written() && question.topic().has_key(),
                None => !(self.is_timed() && self.is_set_work()),
            })
    }

    pub(super) fn may_be_sung(&self) -> bool {
        self.takes_a_voice() && self.voice.is_microphone_on()
    }

    /// To sing a note back takes no absolute pitch, and the pitch sign names any that is hummed.
    pub(super) fn is_unrated(&self) -> bool {
        self.is_timed() && (self.may_be_sung() || self.draft.is_sung)
    }

    fn is_open_to_a_voice(&self) -> bool {
        let has_room = self.is_on_a_staff() || self.draft.room() > 0 || self.draft.is_sung;
        self.phase == Phase::Asking && self.takes_a_voice() && !self.is_too_soon() && has_room
    }

    /// From 0 to 1. Only for those who have asked to be moved on, and never for marks.
    fn share_to_handing_in(&self) -> Option<f32> {
        let is_wanted = self.habits.move_on && !self.habits.try_first && !self.is_set_work();
        (self.voice.share_stood()).filter(|_| is_wanted && self.draft.whole().is_some())
    }

    pub(super) fn hear_voice(&mut self, heard: Heard, out: &mut Effects) {
        if !self.is_open_to_a_voice() {
            return;
        } else if self.is_on_a_staff() {
            return self.hear_on_a_staff(heard, out);
        }
        let (Some(exercise), draft) = (&self.exercise, &mut self.draft) else {
            return;
        };
        let offer = Offer {
            question: Some(&exercise.question),
            room: draft.room(),
            whole: draft.is_sung.then_some(draft.entries.len()),
            ..Offer::one_of(&exercise.choices, exercise.question.key)
        };
        if let Some(choices) = self.voice.hear(heard, |pitches| offer.read(pitches)) {
            let items = Vec::from_iter(choices.into_iter().map(|it| (it, exercise.choices[it])));
            draft.enter_sung(&items);
            let names = Vec::from_iter(items.iter().map(|it| self.name(it.1)));
            out.announce(format!("You sang: {}.", names.join("; ")));
        }
        if self.share_to_handing_in() == Some(1.0) {
            self.voice.clear();
            self.check(out);
        }
    }

    pub(super) fn voice_view(&self) -> Option<SungView> {
        Some(SungView {
            share_stood: self.share_to_handing_in(),
            ..self.voice.view().filter(|_| self.is_open_to_a_voice())?
        })
    }
}
