//! Tells someone who cannot yet match a note which way to go.

use super::take::is_searched_for;
use crate::activity::Effects;
use crate::drill::Drill;
use crate::sung::SungNote;

/// Nearer than this, a voice that is out of tune has only a little way to go.
const NEAR_CENTS: f32 = 150.0;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Guidance {
    Higher,
    ALittleHigher,
    Hold,
    ALittleLower,
    Lower,
}

impl Guidance {
    /// To the nearest octave of `target`.
    pub(super) fn of(sung: &SungNote, target: u8) -> Self {
        match sung.cents_from(target) {
            _ if sung.is_in_tune_with(target) => Self::Hold,
            cents if cents < -NEAR_CENTS => Self::Higher,
            cents if cents > NEAR_CENTS => Self::Lower,
            ..0.0 => Self::ALittleHigher,
            _ => Self::ALittleLower,
        }
    }

    pub fn words(self) -> &'static str {
        match self {
            Self::Higher => "Higher",
            Self::ALittleHigher => "A little higher",
            Self::Hold => "Hold it!",
            Self::ALittleLower => "A little lower",
            Self::Lower => "Lower",
        }
    }
}

impl Drill {
    /// The MIDI note that the guide leads to. A test has no guide.
    pub(super) fn guided_note(&self) -> Option<u8> {
        let piece = self
            .sung_piece()
            .filter(|it| is_searched_for(it) && !self.is_test())?;
        piece.sung_notes().first().copied()
    }

    /// A screen reader speaks between the singer's tries, and never over one.
    pub(super) fn say_the_way(&mut self, out: &mut Effects) {
        let (target, go) = (self.guided_note(), &mut self.singing.go);
        let paused = go.take.as_ref().filter(|it| it.steady().is_none());
        let last = paused.and_then(|it| it.last_note()).zip(target);
        let way = last.map(|(note, target)| Guidance::of(note, target));
        let way = way.filter(|&it| it != Guidance::Hold);
        if std::mem::replace(&mut go.said, way) != way {
            out.announcements
                .extend(way.map(|it| format!("{}.", it.words())));
        }
    }
}
