//! Someone who answers a singing drill through the microphone.

use game::drill::SingStage;

use crate::Rig;
use crate::tour::drill;

impl Rig {
    pub fn sing_stage(&mut self) -> Option<SingStage> {
        drill(self).singing_view().map(|it| it.stage)
    }

    pub fn wait_for_stage(&mut self, stage: SingStage) {
        self.wait_until(|rig| rig.sing_stage() == Some(stage));
    }

    /// Waits for the singer's turn, and lines up the answer with each note so many semitones `off`.
    /// In tempo it keeps the rhythm.
    pub fn start_singing(&mut self, off: impl Fn(usize) -> f32) {
        self.wait_until(|rig| rig.sing_stage() != Some(SingStage::Listening));
        if self.sing_stage() == Some(SingStage::Reading) {
            self.click("Start");
        }
        self.wait_for_stage(SingStage::Singing);
        let piece = self.piece_asked();
        let is_in_tempo = piece.sung_form().is_some_and(|it| it.is_in_tempo());
        let (crotchet, tones) = (60.0 / piece.crotchets_per_minute(), piece.sung_tones());
        for (index, (tone, note)) in tones.iter().zip(piece.sung_notes()).enumerate() {
            let note = f32::from(note) + off(index);
            if is_in_tempo {
                let next = tones.get(index + 1).map_or(tone.end(), |it| it.start);
                self.room.sing(note, crotchet * tone.length.crotchets());
                self.room.rest(crotchet * (next - tone.end()).crotchets());
            } else {
                self.room
                    .sing(note, if tones.len() == 1 { 1.0 } else { 0.5 });
            }
        }
    }

    /// Returns when the take has ended by itself.
    pub fn finish_singing(&mut self) {
        self.wait_until(|rig| rig.sing_stage() != Some(SingStage::Singing));
        self.settle();
    }

    pub fn sing_the_answer(&mut self, off: impl Fn(usize) -> f32) {
        self.start_singing(off);
        self.finish_singing();
    }
}
