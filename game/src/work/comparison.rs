//! A written answer beside the right one, with a sign for each note.

use std::ops::Range;

use super::PartMarks;
use crate::learner::Tally;
use crate::notation::{bar_name, note_in_words};
use crate::piece::Piece;
use crate::score::{Line, Part, Score};
use crate::theory::Naming;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Whose {
    Yours,
    Right,
    /// The part that was heard and not asked for.
    Other,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Sign {
    Right,
    WrongPitch,
    WrongRhythm,
    BothWrong,
    Extra,
    /// Of a note of the right answer.
    Missing,
}

impl Sign {
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::WrongPitch => "wrong pitch",
            Self::WrongRhythm => "wrong rhythm",
            Self::BothWrong => "both wrong",
            Self::Extra => "extra",
            Self::Missing => "missing",
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ComparedStaff {
    pub whose: Whose,
    /// Each with the written notes that it is about, which are tied if they are several.
    pub signs: Vec<(Range<usize>, Sign)>,
}

/// Two scores, of which one goes above the other. A part that was not asked for joins the one on
/// its own side, so that an answer and the right one always meet.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Comparison {
    pub above: Score,
    pub below: Score,
    /// From the top, through both.
    pub staves: Vec<ComparedStaff>,
    /// What the written staves are called.
    pub writer: &'static str,
    pitch: Tally,
    rhythm: Tally,
}

impl Comparison {
    /// Work that could not have been done is shown as empty staves.
    pub fn of(piece: &Piece, written: &Score) -> Self {
        let (mut below, asked) = (piece.answer(), piece.asked_parts());
        let mut above = super::or_blank(written, piece);
        let marks = PartMarks::of(&above, &below);
        let signed = |score: &Score, whose, signs: fn(&PartMarks, &Line) -> _| {
            let staff = |(part, marks): (&Part, _)| ComparedStaff {
                whose,
                signs: signs(marks, &part.line),
            };
            Vec::from_iter(score.parts.iter().zip(&marks).map(staff))
        };
        let (higher, lower) = (
            &piece.score.parts[..asked.start],
            &piece.score.parts[asked.end..],
        );
        let other = ComparedStaff {
            whose: Whose::Other,
            signs: Vec::new(),
        };
        let staves = [
            vec![other.clone(); higher.len()],
            signed(&above, Whose::Yours, written_signs),
            signed(&below, Whose::Right, missing_signs),
            vec![other; lower.len()],
        ];
        above.parts.splice(0..0, higher.iter().cloned());
        below.parts.extend_from_slice(lower);
        Self {
            above,
            below,
            staves: staves.concat(),
            writer: "Yours",
            pitch: marks.iter().map(PartMarks::pitch).sum(),
            rhythm: marks.iter().map(PartMarks::rhythm).sum(),
        }
    }

    /// Each staff's notes, from the top.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        (self.above.parts.iter().chain(&self.below.parts)).map(|part| &part.line)
    }

    /// "Pitch 11 of 12, rhythm 12 of 13".
    pub fn summary(&self) -> String {
        let [pitch, rhythm] =
            [self.pitch, self.rhythm].map(|it| format!("{} of {}", it.right, it.asked));
        match self.pitch.asked {
            0 => format!("Rhythm {rhythm}"),
            _ => format!("Pitch {pitch}, rhythm {rhythm}"),
        }
    }

    /// The notes of every staff in `bar`, from 0, with their signs.
    pub fn bar_in_words(&self, bar: usize, naming: Naming) -> String {
        let staff = |(staff, line): (&ComparedStaff, &Line)| {
            let notes = line.timed().enumerate();
            let notes = notes.filter(|(_, (start, _))| self.below.bars.bar_of(*start) == bar);
            let mut words = Vec::from_iter(notes.map(|(index, (_, note))| {
                let sign = staff.signs.iter().find(|(notes, _)| notes.start == index);
                let sign = sign.map(|(_, sign)| format!(", {}", sign.name()));
                note_in_words(note, self.below.key, naming) + &sign.unwrap_or_default()
            }));
            words.extend(words.is_empty().then(|| "empty".to_owned()));
            let whose = match staff.whose {
                Whose::Yours => self.writer,
                Whose::Right => "The right one",
                Whose::Other => "The other part",
            };
            format!("{whose}: {}.", words.join("; "))
        };
        let staves = Vec::from_iter(self.staves.iter().zip(self.lines()).map(staff));
        let name = bar_name(self.below.bars, self.below.bars.downbeat(bar), naming);
        format!("{name}. {}", staves.join(" "))
    }
}

fn written_signs(marks: &PartMarks, line: &Line) -> Vec<(Range<usize>, Sign)> {
    let sign = |tone: usize| {
        let mark = marks.notes.iter().find(|mark| mark.written == Some(tone));
        match mark.map(|mark| (mark.is_pitch_right != Some(false), mark.is_rhythm_right)) {
            Some((true, true)) => Sign::Right,
            Some((false, true)) => Sign::WrongPitch,
            Some((true, false)) => Sign::WrongRhythm,
            Some((false, false)) => Sign::BothWrong,
            None => Sign::Extra,
        }
    };
    line.notes_of_tones()
        .into_iter()
        .zip((0..).map(sign))
        .collect()
}

fn missing_signs(marks: &PartMarks, line: &Line) -> Vec<(Range<usize>, Sign)> {
    let tones = line.notes_of_tones().into_iter().zip(&marks.notes);
    let missed = tones.filter(|(_, mark)| mark.written.is_none());
    missed.map(|(notes, _)| (notes, Sign::Missing)).collect()
}
