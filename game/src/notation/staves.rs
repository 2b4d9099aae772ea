//! Which staves some music is written on, and which notes go on each.

use super::staff::Staff;
use crate::theory::{Clef, Pitch};
use crate::topic::Step;

/// More ledger lines than this are hard to read.
const EASY_LEDGERS: i16 = 2;

/// The pitches of each step, low to high.
type Chords = Vec<Vec<Pitch>>;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Staves {
    One(Clef),
    Grand,
}

impl Staves {
    /// The fewest on which `steps` are easy to read.
    pub(crate) fn suiting(steps: &[Step]) -> Self {
        let chords = chords(steps);
        let [treble, bass] = [Clef::Treble, Clef::Bass].map(|clef| most_ledgers(clef, &chords));
        let is_high = chords.iter().flatten().all(|it| it.staff_steps() >= 0);
        let is_low = chords.iter().flatten().all(|it| it.staff_steps() < 0);
        match is_high || is_low || !is_four_part(&chords) && treble.min(bass) <= EASY_LEDGERS {
            // Around middle C, more people read the treble clef.
            true if treble <= bass || treble <= EASY_LEDGERS && bass > 0 => Self::One(Clef::Treble),
            true => Self::One(Clef::Bass),
            false => Self::Grand,
        }
    }

    /// Each staff, from the top, with its share of every step.
    pub(super) fn share_out(self, steps: &[Step], signature: i8) -> Vec<(Staff, Chords)> {
        let staff = |clef, top: i16, chords| (Staff::new(clef, top.into(), signature), chords);
        match self {
            Self::One(clef) => vec![staff(clef, 0, chords(steps))],
            Self::Grand => {
                let (lower, upper) = split(&chords(steps));
                let below = upper.iter().flatten().map(|&it| Clef::Treble.place(it) - 8);
                let above = lower.iter().flatten().map(|&it| -Clef::Bass.place(it));
                let reach = below.fold(0, i16::max) + above.fold(0, i16::max);
                let bass_top = 4 + ((reach + 1) / 2 + 3).max(5);
                vec![
                    staff(Clef::Treble, 0, upper),
                    staff(Clef::Bass, bass_top, lower),
                ]
            }
        }
    }
}

fn chords(steps: &[Step]) -> Chords {
    steps.iter().map(|step| step.pitches.clone()).collect()
}

/// The lower and upper parts: two voices a staff as in a hymn book, else bass and right hand, else
/// parted at middle C.
fn split(chords: &Chords) -> (Chords, Chords) {
    let with_lower = |count: fn(&[Pitch]) -> usize| -> (Chords, Chords) {
        let halves = chords.iter().map(|it| it.split_at(count(it).min(it.len())));
        halves.map(|it| (it.0.to_vec(), it.1.to_vec())).unzip()
    };
    let is_easy = |(lower, upper): &(Chords, Chords)| {
        let ledgers = most_ledgers(Clef::Bass, lower).max(most_ledgers(Clef::Treble, upper));
        is_four_part(chords) && ledgers <= EASY_LEDGERS
    };
    let under_middle_c = |chord: &[Pitch]| chord.iter().filter(|it| it.staff_steps() < 0).count();
    let by_voice = [with_lower(|_| 2), with_lower(|_| 1)];
    (by_voice.into_iter().find(is_easy)).unwrap_or_else(|| with_lower(under_middle_c))
}

fn most_ledgers(clef: Clef, chords: &Chords) -> i16 {
    let ledgers = chords.iter().flatten().map(|&it| clef.ledger_lines(it));
    ledgers.max().unwrap_or(0)
}

fn is_four_part(chords: &Chords) -> bool {
    let is_open =
        |chord: &[Pitch]| matches!(*chord, [bass, _, _, top] if (top - bass).steps() >= 7);
    chords.iter().all(|chord| is_open(chord))
}
