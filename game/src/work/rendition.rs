//! Marks notes that were sung, or played in their place. Pitch and timing are marked apart.

use super::alignment::align;
use crate::learner::Tally;
use crate::piece::{Piece, SungForm};
use crate::score::{Length, Score, Tone};
use crate::sung::{SungMark, SungNote};

/// A note may start so far out, as a share of a beat and of the time since the note that it is
/// measured from. That tells a dotted quaver from a plain one, and lets a long note be a little free.
const WINDOW_OF_BEAT: f32 = 0.15;
const WINDOW_OF_GAP: f32 = 0.06;
/// How many times as long as the count-in's a take's own beat may be. Keys have no count-in.
const SUNG_PACES: [f32; 2] = [0.8, 1.25];
const PLAYED_PACES: [f32; 2] = [0.4, 4.0];

/// All that is kept of a go at a sung question. Each list follows the notes that were asked.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Rendition {
    /// From the nearest octave of the note. `None` is one that was left out.
    pub cents: Vec<Option<i16>>,
    /// In hundredths of a crotchet, where the piece is in tempo.
    pub starts: Vec<Option<i32>>,
    /// On keys, in place of singing.
    pub is_played: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    InTime,
    Early,
    Late,
}

/// How one of the notes that were asked came out.
#[derive(Debug, Clone, PartialEq)]
pub struct RenderedNote {
    pub tone: Tone,
    pub cents: Option<i16>,
    pub is_in_tune: bool,
    /// It was sounded for the singer, and earns no mark.
    pub is_given: bool,
    /// `None` in free time, and where there is nothing to measure from.
    pub timing: Option<Timing>,
}

#[derive(Debug, Clone, PartialEq)]
pub struct RenditionMarks {
    /// The asked part.
    pub score: Score,
    pub notes: Vec<RenderedNote>,
    pub is_in_tempo: bool,
    pub is_played: bool,
}

impl Rendition {
    /// The note that stands for each one asked, and how it was sung.
    pub(crate) fn pair(piece: &Piece, sung: &[SungNote]) -> Vec<Option<SungMark>> {
        let asked = piece.sung_notes();
        if piece.sung_form() == Some(SungForm::FromAnyPitch) {
            SungMark::from_any_pitch(sung, &asked).0
        } else if Self::leaves_out_given(piece, sung) {
            [vec![None], SungMark::of(sung, &asked[1..])].concat()
        } else {
            SungMark::of(sung, &asked)
        }
    }

    /// Whether the singer has gone straight on from the note that was given.
    pub(crate) fn leaves_out_given(piece: &Piece, sung: &[SungNote]) -> bool {
        let asked = piece.sung_notes();
        piece.sung_form().is_some_and(SungForm::is_from_a_note)
            && sung.len() < asked.len()
            && sung.first().is_none_or(|it| !it.is_in_tune_with(asked[0]))
    }

    /// From what [`Self::pair`] gave, while a crotchet lasted so many of the track's moments.
    pub(crate) fn sung(piece: &Piece, marks: &[Option<SungMark>], crotchet: f32) -> Self {
        let note = |it: &SungMark| (it.cents, it.sung.moments.start as f32 / crotchet);
        Self::of(piece, marks.iter().map(|it| it.as_ref().map(note)), false)
    }

    /// From MIDI notes, each with the seconds at which it was struck.
    pub fn played(piece: &Piece, keys: &[(u8, f32)]) -> Self {
        let asked = piece.sung_notes();
        let above = |key: usize, note: usize| i32::from(keys[key].0) - i32::from(asked[note]);
        let apart = |key, note, shift: i32| (above(key, note) - shift + 6).rem_euclid(12) - 6;
        let paired = |shift: i32| {
            align(asked.len(), keys.len(), |note, key, _| {
                Some(if apart(key, note, shift) == 0 { 3 } else { 2 })
            })
        };
        let right_notes = |&shift: &i32| {
            let is_right = |&(note, key): &(usize, Option<usize>)| {
                key.is_some_and(|key| apart(key, note, shift) == 0)
            };
            paired(shift)
                .into_iter()
                .enumerate()
                .filter(is_right)
                .count()
        };
        let is_free = piece.sung_form() == Some(SungForm::FromAnyPitch);
        let shifts = 0..if is_free { 12 } else { 1 };
        let shift = shifts.max_by_key(right_notes).unwrap_or(0);
        let (semitones, pairs) = (|key, note| apart(key, note, shift), paired(shift));
        let note = |(note, key): (usize, Option<usize>)| {
            let crotchets = keys[key?].1 * piece.crotchets_per_minute() / 60.0;
            Some((100.0 * semitones(key?, note) as f32, crotchets))
        };
        Self::of(piece, pairs.into_iter().enumerate().map(note), true)
    }

    /// From each note's cents and its start in crotchets.
    fn of(piece: &Piece, notes: impl Iterator<Item = Option<(f32, f32)>>, is_played: bool) -> Self {
        let notes = Vec::from_iter(notes);
        let first = notes.iter().flatten().next().map_or(0.0, |it| it.1);
        let start = |it: &Option<(f32, f32)>| it.map(|it| (100.0 * (it.1 - first)).round() as i32);
        let is_timed = piece.sung_form().is_some_and(SungForm::is_in_tempo);
        Self {
            cents: notes
                .iter()
                .map(|it| it.map(|it| it.0.round() as i16))
                .collect(),
            starts: notes.iter().filter(|_| is_timed).map(start).collect(),
            is_played,
        }
    }

    pub fn marks(&self, piece: &Piece) -> RenditionMarks {
        let (form, tones) = (piece.sung_form(), piece.sung_tones());
        let cents = |note: usize| Some((*self.cents.get(note)?)?.clamp(-600, 600));
        let cents = Vec::from_iter((0..tones.len()).map(cents));
        let are_in_tune = SungMark::are_right(&cents);
        let is_in_tempo = form.is_some_and(SungForm::is_in_tempo);
        let mut timings = vec![None; tones.len()];
        if is_in_tempo {
            let start = |note: usize| cents[note].and(*self.starts.get(note)?);
            let starts = Vec::from_iter((0..tones.len()).map(start));
            timings = self.timings(&tones, &starts, piece.score.bars.metre.beat());
        }
        let note = |(index, &tone): (usize, &Tone)| RenderedNote {
            tone,
            cents: cents[index],
            is_in_tune: are_in_tune[index],
            is_given: index == 0 && form.is_some_and(SungForm::gives_first_note),
            timing: timings[index],
        };
        RenditionMarks {
            score: piece.answer(),
            notes: tones.iter().enumerate().map(note).collect(),
            is_in_tempo,
            is_played: self.is_played,
        }
    }

    /// A note is in time by either of the two before it, at the take's own pace. So one late note,
    /// or one hesitation, costs one mark.
    fn timings(&self, tones: &[Tone], starts: &[Option<i32>], beat: Length) -> Vec<Option<Timing>> {
        // For each note: the crotchets that should have gone by since each of those, and that did.
        let gaps_before = |note: usize| {
            let gap = |earlier: usize| {
                let taken = (starts[note]? as f32 - starts[earlier]? as f32) / 100.0;
                Some((
                    (tones[note].start - tones[earlier].start).crotchets(),
                    taken,
                ))
            };
            Vec::from_iter((0..note).rev().filter_map(gap).take(2))
        };
        let gaps = Vec::from_iter((0..tones.len()).map(gaps_before));
        let mut paces = Vec::from_iter(gaps.iter().flatten().map(|(due, taken)| taken / due));
        paces.sort_by(f32::total_cmp);
        let [least, most] = if self.is_played {
            PLAYED_PACES
        } else {
            SUNG_PACES
        };
        let pace = paces
            .get(paces.len() / 2)
            .map_or(1.0, |it| it.clamp(least, most));
        let by_gap = |&(due, taken): &(f32, f32)| {
            let window = WINDOW_OF_BEAT * beat.crotchets() + WINDOW_OF_GAP * due;
            match taken / pace - due {
                late if late > window => Timing::Late,
                late if late < -window => Timing::Early,
                _ => Timing::InTime,
            }
        };
        let timing = |gaps: &Vec<(f32, f32)>| {
            let in_time = gaps.iter().map(by_gap).find(|&it| it == Timing::InTime);
            in_time.or(gaps.first().map(by_gap))
        };
        gaps.iter().map(timing).collect()
    }
}

impl RenditionMarks {
    pub fn total(&self) -> Tally {
        self.timing().into_iter().chain([self.pitch()]).sum()
    }

    pub fn pitch(&self) -> Tally {
        self.tally(|note| note.is_in_tune)
    }

    /// With more than a third out of time it is another rhythm, and earns nothing: even notes would
    /// meet half of any.
    pub fn timing(&self) -> Option<Tally> {
        let mut tally = self.tally(RenderedNote::is_in_time);
        if 3 * tally.right < 2 * tally.asked {
            tally.right = 0;
        }
        self.is_in_tempo.then_some(tally)
    }

    pub fn is_faultless(&self) -> bool {
        self.faults().is_empty()
    }

    pub(super) fn faults(&self) -> Vec<Length> {
        let is_another_rhythm = self.timing().is_some_and(|it| it.right == 0);
        let is_wrong = |note: &&RenderedNote| {
            !note.is_in_tune || self.is_in_tempo && !note.is_in_time() || is_another_rhythm
        };
        let wrong = self.marked_notes().filter(is_wrong);
        wrong.map(|note| note.tone.start).collect()
    }

    pub(super) fn marked_notes(&self) -> impl Iterator<Item = &RenderedNote> {
        self.notes.iter().filter(|note| !note.is_given)
    }

    fn tally(&self, is_right: impl Fn(&RenderedNote) -> bool) -> Tally {
        let mut tally = Tally::default();
        self.marked_notes().for_each(|it| tally.count(is_right(it)));
        tally
    }
}

impl RenderedNote {
    fn is_in_time(&self) -> bool {
        self.timing == Some(Timing::InTime)
    }
}
