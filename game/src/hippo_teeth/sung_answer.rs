//! By ear, a tooth's sound may be sung. That takes the vet there, but only the player sprays: it may
//! have been hummed to compare it with the worm's.

use super::HippoTeeth;
use crate::activity::Effects;
use crate::microphone::Heard;
use crate::pool;
use crate::sung_answer::Offer;

impl HippoTeeth {
    pub(super) fn takes_sung_answers(&self) -> bool {
        self.options.is_by_ear() && pool::may_be_sung(&self.items)
    }

    pub(super) fn is_open_to_a_sung_answer(&self) -> bool {
        self.takes_sung_answers() && self.may_spray()
    }

    pub(super) fn hear_answer(&mut self, heard: Heard, out: &mut Effects) {
        if !self.is_open_to_a_sung_answer() {
            return;
        }
        let offer = Offer {
            question: Some(&self.worm.call),
            ..Offer::one_of(&self.items, self.key)
        };
        if let Some(teeth) = self.voice.hear(heard, |pitches| offer.read(pitches)) {
            self.vet = teeth[0];
            out.announce(format!("You sang tooth {}. Now spray.", self.vet + 1));
        }
    }
}
