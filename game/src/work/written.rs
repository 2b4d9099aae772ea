//! Marks written notes by how they sound, so two spellings of one sound are one answer.

use super::alignment::{Follows, align};
use crate::learner::Tally;
use crate::score::{Length, Part, Score, Tone};

/// How one of the right [tones](crate::score::Line::tones) was written.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct NoteMark {
    pub start: Length,
    /// Which of the written tones stands for it.
    pub written: Option<usize>,
    /// `None` for a drum, and for the first note, which is given.
    pub is_pitch_right: Option<bool>,
    /// It lasts as long as it should, and either starts in its place or comes straight after the
    /// note before. So one wrong value costs one note, though it shifts those after it.
    pub is_rhythm_right: bool,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct PartMarks {
    pub notes: Vec<NoteMark>,
    /// The written tones that stand for no note, and where each starts.
    pub extras: Vec<(usize, Length)>,
}

impl PartMarks {
    /// Part by part. `written` may be in another key, and any part as a whole in another octave.
    pub fn of(written: &Score, right: &Score) -> Vec<Self> {
        let tonic = |score: &Score| score.key.map_or(0, |key| i32::from(key.pitch_class()));
        let part = |(index, part): (usize, &Part)| {
            let tones = written.parts.get(index).map(|it| it.line.tones());
            let (tones, asked) = (tones.unwrap_or_default(), part.line.tones());
            let keys_apart = tonic(written) - tonic(right);
            let octaves = (mean_pitch(&tones) - mean_pitch(&asked) - keys_apart + 6).div_euclid(12);
            let at = |more: i32| Self::against(&tones, &asked, keys_apart + 12 * (octaves + more));
            let right = |marks: &Self| marks.pitch().right + marks.rhythm().right;
            let better = |best: Self, other: Self| {
                if right(&other) > right(&best) {
                    other
                } else {
                    best
                }
            };
            [-1, 1].map(at).into_iter().fold(at(0), better)
        };
        right.parts.iter().enumerate().map(part).collect()
    }

    fn against(written: &[Tone], asked: &[Tone], semitones: i32) -> Self {
        // A held note can be right though nothing is written after it. A drum's would be a long note.
        let leaves_a_gap = |note: usize, tone: usize| {
            let (right, given) = (&asked[note], &written[tone]);
            right.pitch.is_some()
                && (right.start, right.length) == (given.start, given.length)
                && room(written, tone) > room(asked, note)
        };
        let mark = |note: usize, tone: usize, follows: Follows| {
            let (right, given) = (&asked[note], &written[tone]);
            let follows_on = follows == Follows::APair && !leaves_a_gap(note - 1, tone - 1);
            let is_in_place = right.start == given.start || follows_on;
            // How long the last note rings is not for the ear to count.
            let lasts = note + 1 == asked.len()
                || leaves_a_gap(note, tone)
                || room(asked, note) == room(written, tone)
                    && (right.pitch.is_none() || right.length == given.length);
            NoteMark {
                start: right.start,
                written: Some(tone),
                is_pitch_right: (midi(right).filter(|_| note > 0))
                    .map(|it| Some(it + semitones) == midi(given)),
                is_rhythm_right: is_in_place && lasts,
            }
        };
        // Marks come first, then having fewer notes left over, and then nearness.
        let pairs = align(asked.len(), written.len(), |note, tone, follows| {
            let mark = mark(note, tone, follows);
            let earned =
                i64::from(mark.is_rhythm_right) + i64::from(mark.is_pitch_right == Some(true));
            let apart = (asked[note].start - written[tone].start).ticks().abs();
            // The given pitch, where it is given, is no other note's.
            let is_given = written[tone].pitch.is_some() && written[tone].start == Length::ZERO;
            (note == 0 || !is_given).then_some(((earned + 1) << 24) - i64::from(apart))
        });
        let marked = |(note, right): (usize, &Tone)| match pairs[note] {
            Some(tone) if note > 0 && tone > 0 && pairs[note - 1] == Some(tone - 1) => {
                mark(note, tone, Follows::APair)
            }
            Some(tone) => mark(note, tone, Follows::AGap),
            None => NoteMark {
                start: right.start,
                written: None,
                is_pitch_right: right.pitch.filter(|_| note > 0).map(|_| false),
                is_rhythm_right: false,
            },
        };
        let extras = (0..written.len()).filter(|&tone| !pairs.contains(&Some(tone)));
        Self {
            notes: asked.iter().enumerate().map(marked).collect(),
            extras: extras.map(|tone| (tone, written[tone].start)).collect(),
        }
    }

    pub fn pitch(&self) -> Tally {
        self.tally(self.notes.iter().filter_map(|note| note.is_pitch_right))
    }

    pub fn rhythm(&self) -> Tally {
        self.tally(self.notes.iter().map(|note| note.is_rhythm_right))
    }

    /// A note too many costs a mark, unless it has cost one already by cutting the note before it
    /// short. Otherwise a staff full of notes would hold every answer.
    fn tally(&self, marks: impl Iterator<Item = bool>) -> Tally {
        let mut tally = Tally::default();
        marks.for_each(|is_right| tally.count(is_right));
        let has_cost = |&&(tone, _): &&(usize, Length)| {
            let mut notes = self.notes.iter();
            notes.any(|it| it.written.is_some_and(|it| it + 1 == tone) && !it.is_rhythm_right)
        };
        let unpaid = self.extras.iter().filter(|it| !has_cost(it)).count();
        tally.right = tally.right.saturating_sub(unpaid as u32);
        tally
    }

    pub(super) fn faults(&self) -> Vec<Length> {
        let is_wrong = |it: &&NoteMark| !it.is_rhythm_right || it.is_pitch_right == Some(false);
        let wrong = self.notes.iter().filter(is_wrong).map(|note| note.start);
        wrong.chain(self.extras.iter().map(|it| it.1)).collect()
    }
}

/// The time until the next tone. The last has as long as it is written to last.
fn room(tones: &[Tone], index: usize) -> Length {
    let next = tones.get(index + 1).map(|it| it.start);
    next.unwrap_or(tones[index].end()) - tones[index].start
}

fn midi(tone: &Tone) -> Option<i32> {
    tone.pitch.map(|pitch| pitch.midi().into())
}

fn mean_pitch(tones: &[Tone]) -> i32 {
    tones.iter().filter_map(midi).sum::<i32>() / tones.len().max(1) as i32
}
