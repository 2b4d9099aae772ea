//! Symbols that are sung into the guess, which still waits for YES.

use super::HotAndCold;
use crate::activity::{Activity, Effects};
use crate::microphone::Heard;
use crate::pool;
use crate::sung_answer::Offer;

impl HotAndCold {
    pub(super) fn takes_a_voice(&self) -> bool {
        pool::may_be_sung(&self.items)
    }

    /// How many symbols may be sung now.
    pub(super) fn room_to_sing(&self) -> usize {
        let empty = self.draft.iter().filter(|it| it.is_none());
        empty
            .filter(|_| self.takes_a_voice() && !self.is_over())
            .count()
    }

    pub(super) fn hear_voice(&mut self, heard: Heard, out: &mut Effects) {
        let offer = Offer {
            room: self.room_to_sing(),
            ..Offer::one_of(&self.items, self.key)
        };
        if offer.room == 0 {
            return;
        }
        let symbols = self.voice.hear(heard, |pitches| offer.read(pitches));
        for symbol in symbols.into_iter().flatten() {
            self.enter(symbol, out);
        }
    }
}
