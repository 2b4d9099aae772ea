//! Marks a tapped rhythm. A steady lead or lag is no fault: it is the device's as much as the hand's.

use std::ops::RangeInclusive;

use super::alignment::align;
use crate::learner::Tally;
use crate::score::{Length, Score};

/// How far from its note a tap may fall, in hundredths of a beat. A spread of 4% leaves it once in
/// two thousand taps, and a note that is a quarter of a beat out comes within it as seldom as 1 in 300.
pub(super) const WINDOW_PERCENT: i32 = 14;
/// The steady offsets that are forgiven: people tap early, and wireless headphones are late.
pub(super) const OFFSETS_MS: RangeInclusive<i32> = -260..=320;

/// One go at tapping.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Take {
    /// How long a crotchet lasted, in microseconds.
    pub crotchet_us: u32,
    /// In order, from the start of the score.
    pub taps_ms: Vec<i32>,
}

/// How one note was tapped. Early is negative, and the steady offset has been taken off.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum TapMark {
    InTime { error_ms: i32 },
    OutOfTime { error_ms: i32 },
    Missed,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct TapMarks {
    /// Each note's place, and its mark.
    pub notes: Vec<(Length, TapMark)>,
    /// The places of the taps that belong to no note.
    pub extras: Vec<Length>,
    /// By how much the whole take was late.
    pub offset_ms: i32,
    /// The most that a tap in time is out.
    pub window_ms: i32,
}

impl Take {
    /// More than any rhythm has notes. Those after it are not looked at.
    pub const MOST_TAPS: usize = 200;
    /// From 1,000 crotchets a minute to 10, as the sequencer plays.
    const CROTCHETS_US: RangeInclusive<u32> = 60_000..=6_000_000;
    const LONGEST_MS: i32 = 600_000;

    pub fn marks(&self, score: &Score) -> TapMarks {
        let (shortest, longest) = Self::CROTCHETS_US.into_inner();
        let taps = self.taps_ms.iter().take(Self::MOST_TAPS);
        let marker = Marker {
            score,
            onsets: score.onsets(),
            crotchet_us: self.crotchet_us.clamp(shortest, longest).into(),
            taps_ms: taps
                .map(|&it| it.clamp(-Self::LONGEST_MS, Self::LONGEST_MS))
                .collect(),
        };
        // Each guess settles on the median of the taps near it, so none can be made to suit a slip.
        let guesses = OFFSETS_MS.step_by(marker.window_ms() as usize);
        let mut offsets = Vec::from_iter(guesses.map(|it| marker.settled(marker.settled(it))));
        offsets.dedup();
        let takes = offsets.into_iter().map(|offset| marker.marks(offset));
        let best = takes.min_by_key(|it| (it.faults().len(), it.error_ms(), it.offset_ms.abs()));
        best.unwrap_or_else(|| marker.marks(0))
    }

    /// Each tap in crotchets from the start of the score, with the steady offset taken off.
    pub(crate) fn places(&self, score: &Score) -> Vec<f32> {
        let (offset_ms, crotchet_us) = (self.marks(score).offset_ms, self.crotchet_us.max(1));
        let place = |&ms: &i32| (ms as f32 - offset_ms as f32) * 1000.0 / crotchet_us as f32;
        self.taps_ms
            .iter()
            .take(Self::MOST_TAPS)
            .map(place)
            .collect()
    }
}

impl TapMarks {
    /// Each missed, mistimed or extra tap costs one note, if it [is the rhythm](Self::is_the_rhythm).
    pub fn total(&self) -> Tally {
        let (asked, faults) = (self.notes.len() as u32, self.faults().len() as u32);
        let right = if self.is_the_rhythm() {
            asked - faults
        } else {
            0
        };
        Tally { right, asked }
    }

    /// With more than a third wrong it is another rhythm, and earns nothing: any steady tapping
    /// meets half the notes.
    pub fn is_the_rhythm(&self) -> bool {
        3 * self.faults().len() <= self.notes.len()
    }

    pub(super) fn faults(&self) -> Vec<Length> {
        let wrong = self
            .notes
            .iter()
            .filter(|it| !matches!(it.1, TapMark::InTime { .. }));
        wrong
            .map(|it| it.0)
            .chain(self.extras.iter().copied())
            .collect()
    }

    fn error_ms(&self) -> i32 {
        let error = |(_, mark): &(Length, TapMark)| match *mark {
            TapMark::InTime { error_ms } | TapMark::OutOfTime { error_ms } => error_ms.abs(),
            TapMark::Missed => 0,
        };
        self.notes.iter().map(error).sum()
    }
}

struct Marker<'a> {
    score: &'a Score,
    onsets: Vec<Length>,
    crotchet_us: i64,
    taps_ms: Vec<i32>,
}

impl Marker<'_> {
    fn ms(&self, length: Length) -> i32 {
        let per_crotchet = i64::from(Length::TICKS_PER_CROTCHET) * 1000;
        (i64::from(length.ticks()) * self.crotchet_us / per_crotchet) as i32
    }

    fn place(&self, ms: i32) -> Length {
        Length::near(ms as f32 * 1000.0 / self.crotchet_us as f32)
    }

    fn window_ms(&self) -> i32 {
        self.ms(self.score.bars.metre.beat()) * WINDOW_PERCENT / 100
    }

    /// Each note of a triplet is within the window of short-long-short, so the middle note's length
    /// must tell them apart. This is the sign of a change to it that makes one the other, given the
    /// last `note` of either, and else 0.
    fn towards_its_rival(&self, note: usize) -> i32 {
        let in_beat = |note: usize| {
            (self.score.bars.place_in_bar(self.onsets[note]) % Length::CROTCHET).ticks()
        };
        let gap = self.onsets[note] - self.onsets[note - 1];
        match (in_beat(note - 1), gap.ticks()) {
            (8, 8) => 1,
            (6, 12) if self.score.bars.metre.is_simple() => -1,
            _ => 0,
        }
    }

    /// `offset_ms`, moved to the median of the taps that are in time by it.
    fn settled(&self, offset_ms: i32) -> i32 {
        let in_time = self.marks(offset_ms).notes.into_iter();
        let mut errors = Vec::from_iter(in_time.filter_map(|(_, mark)| match mark {
            TapMark::InTime { error_ms } => Some(error_ms),
            TapMark::OutOfTime { .. } | TapMark::Missed => None,
        }));
        errors.sort_unstable();
        let median = match errors.len() {
            0 => 0,
            count => (errors[(count - 1) / 2] + errors[count / 2]) / 2,
        };
        (offset_ms + median).clamp(*OFFSETS_MS.start(), *OFFSETS_MS.end())
    }

    fn marks(&self, offset_ms: i32) -> TapMarks {
        let (window_ms, beat_ms) = (self.window_ms(), self.ms(self.score.bars.metre.beat()));
        // People tap along with the count-in, and close on the next downbeat.
        let span = -2 * window_ms..self.ms(self.score.bars.length()) - window_ms;
        let taps = self.taps_ms.iter().map(|tap| tap - offset_ms);
        let taps = Vec::from_iter(taps.filter(|tap| span.contains(tap)));
        let error_ms = |note: usize, tap: usize| taps[tap] - self.ms(self.onsets[note]);
        // A pair saves one fault, or two if it is in time. Nearness only breaks ties.
        let pairs = align(self.onsets.len(), taps.len(), |note, tap, _| {
            let apart = error_ms(note, tap).abs();
            let saved = if apart <= window_ms { 2 } else { 1 };
            (apart <= beat_ms / 2 + window_ms).then_some((saved << 24) - i64::from(apart))
        });
        let is_another_figure = |note: usize| {
            let error = |note: usize| Some(error_ms(note, pairs[note]?));
            let lengthened = note
                .checked_sub(1)
                .and_then(|before| Some(error(note)? - error(before)?));
            lengthened.is_some_and(|ms| ms * self.towards_its_rival(note) > window_ms)
        };
        let mark = |(note, tap): (usize, &Option<usize>)| {
            let mark = match tap.map(|tap| error_ms(note, tap)) {
                Some(error_ms) if error_ms.abs() <= window_ms && !is_another_figure(note) => {
                    TapMark::InTime { error_ms }
                }
                Some(error_ms) => TapMark::OutOfTime { error_ms },
                None => TapMark::Missed,
            };
            (self.onsets[note], mark)
        };
        let extras = (0..taps.len()).filter(|&tap| !pairs.contains(&Some(tap)));
        TapMarks {
            notes: pairs.iter().enumerate().map(mark).collect(),
            extras: extras.map(|tap| self.place(taps[tap])).collect(),
            offset_ms,
            window_ms,
        }
    }
}
