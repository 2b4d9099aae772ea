//! The chords that a tune implies. Pitches here are intervals above the tonic.

use super::outline::Outline;
use crate::Dice;
use crate::score::Length;
use crate::theory::{Interval, Mode};

/// The notes of the key. Minor has its leading note.
pub(super) fn scale(mode: Mode) -> [Interval; 7] {
    use Interval as I;
    let [third, sixth] = match mode {
        Mode::Major => [I::MAJOR_3, I::MAJOR_6],
        Mode::Minor => [I::MINOR_3, I::MINOR_6],
    };
    let [second, fourth, fifth] = [I::MAJOR_2, I::PERFECT_4, I::PERFECT_5];
    [I::UNISON, second, third, fourth, fifth, sixth, I::MAJOR_7]
}

/// Semitones by which `pitch` is sharper than the key's own note on that line or space.
pub(super) fn alteration(pitch: Interval, mode: Mode) -> i16 {
    let pitch = pitch.simple();
    pitch.semitones() - scale(mode)[pitch.steps() as usize].semitones()
}

/// A triad of the key, by its root's steps above the tonic.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Triad(i16);

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Member {
    Root,
    Third,
    Fifth,
}

impl Triad {
    const I: Self = Self(0);
    const II: Self = Self(1);
    const IV: Self = Self(3);
    const V: Self = Self(4);
    const VI: Self = Self(5);

    pub(super) fn member(self, pitch: Interval, mode: Mode) -> Option<Member> {
        match (pitch.steps() - self.0).rem_euclid(7) {
            _ if alteration(pitch, mode) != 0 => None,
            0 => Some(Member::Root),
            2 => Some(Member::Third),
            4 => Some(Member::Fifth),
            _ => None,
        }
    }

    fn followers(self, mode: Mode) -> &'static [Self] {
        match (self, mode) {
            (Self::I, Mode::Major) => &[Self::I, Self::IV, Self::V, Self::II, Self::VI],
            (Self::I, Mode::Minor) => &[Self::I, Self::IV, Self::IV, Self::V, Self::VI],
            (Self::IV, _) => &[Self::I, Self::V],
            (Self::V, _) => &[Self::I, Self::I, Self::VI],
            (Self::VI, Mode::Major) => &[Self::IV, Self::II],
            (Self::VI, Mode::Minor) => &[Self::IV],
            _ => &[Self::V],
        }
    }
}

/// A chord for each bar, but for the cadences: the last is perfect, and one before it imperfect.
pub(super) struct Harmony<'a> {
    outline: &'a Outline,
    of_bars: Vec<Triad>,
}

impl<'a> Harmony<'a> {
    pub(super) fn new(outline: &'a Outline, mode: Mode, dice: &mut Dice) -> Self {
        let mut of_bars = vec![Triad::I];
        for (bar, &model) in outline.models.iter().enumerate().skip(1) {
            // Two bars on, a rhythm comes again over a new chord; a phrase on, the tune does too.
            let again = (bar - model > 2).then(|| of_bars[model]);
            let next = dice.pick(of_bars[bar - 1].followers(mode));
            of_bars.push(again.or(next).unwrap_or(Triad::I));
        }
        Self { outline, of_bars }
    }

    pub(super) fn at(&self, place: Length) -> Triad {
        let Outline { bars, endings, .. } = self.outline;
        let approach = bars.metre.middle().unwrap_or(bars.metre.beat());
        let cadence = |&ending: &Length| {
            let [before, goal] = match endings.last() == Some(&ending) {
                true => [Triad::V, Triad::I],
                false => [Triad::I, Triad::V],
            };
            let from = ending - approach;
            ((from..ending).contains(&place) && place > Length::ZERO)
                .then_some(before)
                .or((place == ending).then_some(goal))
        };
        let of_the_bar = match self.outline.ending_over(place) {
            // The second phrase's upbeat.
            Some(_) => Triad::I,
            None => self.of_bars[bars.bar_of(place)],
        };
        endings.iter().find_map(cadence).unwrap_or(of_the_bar)
    }
}
