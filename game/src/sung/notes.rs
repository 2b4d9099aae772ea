//! From a pitch track to the notes in it, with no regard to what should have been sung.

use std::ops::Range;
use std::time::Duration;

use dsp::hearing::Moment;

use crate::theory::{Interval, Key, Pitch};

/// A conservatory's jury passes notes that are further out than this, but not many of them.
pub(super) const IN_TUNE_CENTS: f32 = 60.0;
/// What a new note costs, in squared semitones summed over moments. It is more than half a cycle of a
/// wide vibrato gains, and less than a semitone's step between short notes.
const A_NEW_NOTE: f32 = 4.0;
/// Anything shorter is a scoop or a consonant.
const FEWEST_MOMENTS: usize = 7;
/// A longer note comes in pieces, so that the time taken grows only with the length of the take.
const MOST_MOMENTS: usize = 400;
/// A repeated note dips by this much, against what is within so many moments on either side.
const DIP_DB: f32 = 5.0;
const DIP_REACH: usize = 12;
/// A piece whose halves are further apart than this has no one pitch, unless most of it is near one.
const MOST_SLIDE_SEMITONES: f32 = 0.6;
/// In a slide the halves of a piece are half as far apart as it is from the next, and at least this.
const SLIDING_SHARE: f32 = 0.3;

#[derive(Debug, Clone, PartialEq)]
pub struct SungNote {
    /// Its [moments](Moment::PER_SECOND) in the track.
    pub moments: Range<usize>,
    /// As a MIDI note, with a fraction.
    pub pitch: f32,
}

impl SungNote {
    pub fn all_in(track: &[Moment]) -> Vec<Self> {
        let pitches = Vec::from_iter(track.iter().map(|it| it.midi().unwrap_or(0.0)));
        let syllables = syllables(track).into_iter();
        let pieces = syllables.flat_map(|it| held(&pitches, level_pieces(&pitches, it)));
        let note = |moments: Range<usize>| Self {
            pitch: median(&pitches[moments.clone()]),
            moments,
        };
        pieces.map(note).collect()
    }

    pub fn duration(&self) -> Duration {
        duration_of(self.moments.len())
    }

    /// From the nearest octave of a MIDI note. Flat is negative.
    pub fn cents_from(&self, note: u8) -> f32 {
        100.0 * ((self.pitch - f32::from(note) + 6.0).rem_euclid(12.0) - 6.0)
    }

    /// Whether it passes for a MIDI note, in any octave, with no other notes to be judged by.
    pub fn is_in_tune_with(&self, note: u8) -> bool {
        self.cents_from(note).abs() <= IN_TUNE_CENTS
    }

    /// The nearest note, spelled like the one `asked` if it is that one.
    pub fn nearest(&self, asked: Pitch) -> Pitch {
        let midi = self.pitch.round() as u8;
        match midi % 12 == asked.midi() % 12 {
            true => {
                asked
                    + Interval::UNISON
                        .plus_octaves((i16::from(midi) - i16::from(asked.midi())) / 12)
            }
            false => Key::C_MAJOR.spell(midi),
        }
    }
}

/// The stretches of voice between silences and dips.
fn syllables(track: &[Moment]) -> Vec<Range<usize>> {
    let is_dip = |place: usize| {
        let level = track[place].level_db;
        let before = &track[place.saturating_sub(DIP_REACH)..place];
        let after = &track[place + 1..track.len().min(place + 1 + DIP_REACH)];
        let is_lowest = before
            .last()
            .into_iter()
            .chain(after.first())
            .all(|it| it.level_db >= level);
        let rises = |side: &[Moment]| side.iter().any(|it| it.level_db >= level + DIP_DB);
        is_lowest && rises(before) && rises(after)
    };
    let (mut syllables, mut start) = (Vec::new(), 0);
    for place in 0..=track.len() {
        if track
            .get(place)
            .is_none_or(|it| it.hz.is_none() || is_dip(place))
        {
            syllables.extend((start < place).then_some(start..place));
            start = place + 1;
        }
    }
    syllables
}

/// The pieces that fit `span` best, if each is taken to be at one pitch.
fn level_pieces(pitches: &[f32], span: Range<usize>) -> Vec<Range<usize>> {
    let pitches = &pitches[span.clone()];
    // For each end, the least cost up to it, and where its last piece then starts.
    let mut best = vec![(0.0, 0)];
    for end in 1..=pitches.len() {
        let (mut sum, mut squares) = (0.0, 0.0);
        let from = |start: usize| {
            let apart = pitches[start] - pitches[end - 1];
            (sum, squares) = (sum + apart, squares + apart * apart);
            let spread = squares - sum * sum / (end - start) as f32;
            (best[start].0 + spread + A_NEW_NOTE, start)
        };
        let ways = (end.saturating_sub(MOST_MOMENTS)..end).rev().map(from);
        let cheapest = ways.min_by(|a: &(f32, usize), b| a.0.total_cmp(&b.0));
        best.extend(cheapest);
    }
    let (mut pieces, mut end) = (Vec::new(), pitches.len());
    while end > 0 {
        pieces.push(span.start + best[end].1..span.start + end);
        end = best[end].1;
    }
    pieces.reverse();
    pieces
}

/// Those of a syllable's `pieces` that are notes, and no scoop or part of a slide.
fn held(pitches: &[f32], pieces: Vec<Range<usize>>) -> Vec<Range<usize>> {
    let measure = |piece: &Range<usize>| {
        let (first, second) = pitches[piece.clone()].split_at(piece.len() / 2);
        (
            median(&pitches[piece.clone()]),
            median(second) - median(first),
        )
    };
    let measures = Vec::from_iter(pieces.iter().map(measure));
    // However slow it is, a slide moves as fast within its pieces as between them.
    let mut is_sliding = vec![false; pieces.len()];
    for (place, three) in measures.windows(3).enumerate() {
        let step = (three[2].0 - three[0].0) / 2.0;
        if step.abs() > SLIDING_SHARE && three.iter().all(|it| it.1 / step > SLIDING_SHARE) {
            is_sliding[place..place + 3].fill(true);
        }
    }
    let is_held = |(place, piece): &(usize, Range<usize>)| {
        let (pitch, rise) = measures[*place];
        let is_near = |it: &&f32| (*it - pitch).abs() <= MOST_SLIDE_SEMITONES / 2.0;
        let near = pitches[piece.clone()].iter().filter(is_near).count();
        piece.len() >= FEWEST_MOMENTS
            && !is_sliding[*place]
            && (rise.abs() <= MOST_SLIDE_SEMITONES || 3 * near >= 2 * piece.len())
    };
    let held = pieces.into_iter().enumerate().filter(is_held);
    held.map(|(_, piece)| piece).collect()
}

pub(super) fn duration_of(moments: usize) -> Duration {
    Duration::from_millis((moments * 1000 / Moment::PER_SECOND) as u64)
}

pub(crate) fn median(values: &[f32]) -> f32 {
    let mut sorted = values.to_vec();
    sorted.sort_by(f32::total_cmp);
    match sorted.len() {
        0 => 0.0,
        count => (sorted[(count - 1) / 2] + sorted[count / 2]) / 2.0,
    }
}
