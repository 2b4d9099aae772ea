//! The game as set work: by ear, at the slower pace, and over when the given worms are caught.

use super::{HippoTeeth, Options, Phase, TEETH, Worm};
use crate::activity::Effects;
use crate::cue::{Cue, Jingle};
use crate::replays::Replays;
use crate::topic::{Item, Question};
use crate::{Dice, Subject};

impl HippoTeeth {
    /// `None` if there are no `calls`.
    pub(crate) fn set(
        subject: Subject,
        items: [Item; TEETH],
        calls: Vec<Question>,
        replays: Replays,
    ) -> Option<Self> {
        let options = Options {
            by_ear: true,
            slow: true,
            subject: Some(subject),
        };
        let key = calls.first()?.key;
        let mut game = Self {
            items,
            key,
            calls,
            replays,
            ..Self::new(options, &[], Some(key), Dice::new(0))
        };
        game.hatch();
        Some(game)
    }

    /// Brings on the next of the given worms, if there is one.
    pub(super) fn hatch_set_worm(&mut self) -> Option<()> {
        let call = self.calls.get(self.worms_caught as usize)?;
        let tooth = self.items.iter().position(|&item| call.answer == [item])?;
        self.key_is_new |= self.key != call.key;
        (self.key, self.worm) = (call.key, Worm::new(tooth, call.clone()));
        self.replays.refill();
        Some(())
    }

    pub(super) fn end_if_cured(&mut self, out: &mut Effects) {
        if self.is_cured() {
            self.phase = Phase::Over;
            out.cues.push(Cue::Silence);
            out.jingle(Jingle::Win(self.key));
            out.announce("That was the last worm.");
        }
    }

    /// Whether every worm of a set task has been caught.
    pub fn is_cured(&self) -> bool {
        self.worms_left() == Some(0)
    }

    /// `None` unless this is set work.
    pub fn worms_left(&self) -> Option<usize> {
        let left = self.calls.len().saturating_sub(self.worms_caught as usize);
        (!self.calls.is_empty()).then_some(left)
    }
}
