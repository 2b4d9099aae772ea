//! What is decided about a part's notes before they have a place: accidentals, stems and beams.
//! The engraving and the MusicXML both follow it.

use std::ops::Range;

use super::grouping::{self, Beaming};
use super::staff::in_signature;
use crate::score::{Bars, Head, Length, Note, Score};
use crate::theory::{Clef, Key, Pitch};

/// In lines and spaces down from the top line.
const MIDDLE_LINE: i16 = 4;

#[derive(Debug, Clone)]
pub(super) struct WrittenNote {
    pub(super) start: Length,
    pub(super) note: Note,
    /// In lines and spaces down from the top line.
    pub(super) place: i16,
    /// Its sharps, if it shows them.
    pub(super) accidental: Option<i8>,
    pub(super) is_stem_up: bool,
    /// From the outermost.
    pub(super) beams: Vec<Beaming>,
    /// The last note of all may be tied to one that is not yet written.
    pub(super) starts_tie: bool,
    pub(super) ends_tie: bool,
}

impl WrittenNote {
    /// As it stands by itself.
    pub(super) fn alone(start: Length, note: Note, clef: Option<Clef>) -> Self {
        let place = place(clef, note.head.pitch());
        Self {
            start,
            note,
            place,
            accidental: None,
            is_stem_up: clef.is_none() || place > MIDDLE_LINE,
            beams: Vec::new(),
            starts_tie: false,
            ends_tie: false,
        }
    }

    pub(super) fn end(&self) -> Length {
        self.start + self.note.value.length()
    }
}

#[derive(Debug, Clone)]
pub(super) struct WrittenPart {
    /// `None` for a drum.
    pub(super) clef: Option<Clef>,
    pub(super) signature: i8,
    pub(super) notes: Vec<WrittenNote>,
    pub(super) beamed: Vec<Range<usize>>,
    pub(super) triplets: Vec<Range<usize>>,
    /// A pitch to start from, shown after the notes while none of them has one.
    pub(super) given: Option<Pitch>,
}

impl WrittenPart {
    pub(super) fn all_of(score: &Score) -> Vec<Self> {
        let indices = 0..score.parts.len();
        indices.map(|index| Self::of(score, index)).collect()
    }

    pub(super) fn of(score: &Score, index: usize) -> Self {
        let (bars, clef, line) = (
            score.bars,
            score.parts[index].clef,
            &score.parts[index].line,
        );
        let timed = Vec::from_iter(line.timed());
        let note = |(index, &(start, note)): (usize, &(Length, Note))| WrittenNote {
            starts_tie: line.is_held_over(index)
                || note.is_tied && note.head != Head::Rest && index + 1 == timed.len(),
            ends_tie: index > 0 && line.is_held_over(index - 1),
            ..WrittenNote::alone(start, note, clef)
        };
        let mut part = Self {
            clef,
            signature: score.key.map_or(0, Key::signature).clamp(-7, 7),
            notes: timed.iter().enumerate().map(note).collect(),
            beamed: grouping::beamed(&timed, bars),
            triplets: grouping::triplets(&timed, bars),
            given: None,
        };
        for group in &part.beamed {
            let notes = &mut part.notes[group.clone()];
            let is_up = clef.is_none() || stems_go_up(notes);
            for (index, note) in notes.iter_mut().enumerate() {
                note.is_stem_up = is_up;
                note.beams = grouping::beams_at(&timed[group.clone()], index, bars);
            }
        }
        part.add_accidentals(bars);
        part
    }

    /// Where the writing stops.
    pub(super) fn end(&self) -> Length {
        self.notes.last().map_or(Length::ZERO, WrittenNote::end)
    }

    /// An accidental holds for its line or space until the bar line, and through a tie. One is
    /// added as a courtesy where the letter was otherwise, in any octave, in this bar or the last.
    fn add_accidentals(&mut self, bars: Bars) {
        // Each pitch so far, with its downbeat and whether it was only tied over.
        let mut earlier: Vec<(Pitch, Length, bool)> = Vec::new();
        for note in &mut self.notes {
            let Head::Pitch(pitch) = note.note.head else {
                continue;
            };
            let (letter, sharps) = (pitch.name.letter(), pitch.name.sharps());
            let downbeat = note.start - bars.place_in_bar(note.start);
            let recent = (earlier.iter().rev())
                .take_while(|it| it.1 + bars.metre.bar() >= downbeat)
                .filter(|it| it.0.name.letter() == letter);
            let in_force = (recent.clone())
                .find(|&&(old, bar, was_tied)| {
                    old.octave == pitch.octave && bar == downbeat && !was_tied
                })
                .map_or(in_signature(letter, self.signature), |it| {
                    it.0.name.sharps()
                });
            let has_changed = recent.take(1).any(|it| it.0.name != pitch.name);
            let is_tied_over = note.ends_tie && earlier.last().is_some_and(|it| it.0 == pitch);
            if !is_tied_over && (sharps != in_force || has_changed) {
                note.accidental = Some(sharps);
            }
            earlier.push((pitch, downbeat, is_tied_over));
        }
    }
}

/// In lines and spaces down from the top line. What has no pitch stands on the middle one.
pub(super) fn place(clef: Option<Clef>, pitch: Option<Pitch>) -> i16 {
    (clef.zip(pitch)).map_or(MIDDLE_LINE, |(clef, pitch)| clef.place(pitch))
}

/// The note furthest from the middle line decides, and then the majority.
fn stems_go_up(notes: &[WrittenNote]) -> bool {
    let below = || notes.iter().map(|it| it.place - MIDDLE_LINE);
    let extremes = below().min().unwrap_or(0) + below().max().unwrap_or(0);
    (extremes, below().map(i16::signum).sum::<i16>()) > (0, 0)
}
