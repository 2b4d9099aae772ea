//! One voice's notes as they are written, and as they sound.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use super::{Base, Length, Value};
use crate::theory::{Interval, Pitch};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Head {
    Rest,
    /// A note with no pitch.
    Drum,
    Pitch(Pitch),
}

impl Head {
    pub fn pitch(self) -> Option<Pitch> {
        match self {
            Self::Pitch(pitch) => Some(pitch),
            Self::Rest | Self::Drum => None,
        }
    }

    /// However it is spelled.
    pub fn sounds_like(self, other: Self) -> bool {
        let midi = |head: Self| head.pitch().map(Pitch::midi);
        self == other || midi(self).is_some() && midi(self) == midi(other)
    }
}

/// A written note or rest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Note {
    pub head: Head,
    pub value: Value,
    /// To the next. It counts only if that one sounds the same.
    pub is_tied: bool,
}

/// What is heard of a note and those that are tied to it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tone {
    pub start: Length,
    pub length: Length,
    /// `None` is a drum.
    pub pitch: Option<Pitch>,
}

impl Tone {
    pub fn end(&self) -> Length {
        self.start + self.length
    }

    pub fn head(&self) -> Head {
        self.pitch.map_or(Head::Drum, Head::Pitch)
    }
}

/// Notes in a row, from the start of a score. Written and parsed as `C4:4. D4:8~ D4:8t r:2 x:16`:
/// a pitch, `r`est or drum, its denominator, and `.`, `t` and `~` for a dot, a triplet and a tie.
#[derive(Debug, Default, Clone, PartialEq, Eq, Hash)]
pub struct Line {
    pub notes: Vec<Note>,
}

impl Line {
    /// Eight bars of semiquavers in 12/8.
    pub const MOST_NOTES: usize = 192;

    pub fn length(&self) -> Length {
        self.notes.iter().map(|note| note.value.length()).sum()
    }

    /// Each note, after where it starts.
    pub fn timed(&self) -> impl Iterator<Item = (Length, Note)> {
        self.notes.iter().scan(Length::ZERO, |next, &note| {
            let start = *next;
            *next += note.value.length();
            Some((start, note))
        })
    }

    /// Whether the note at `index` runs on into the next.
    pub fn is_held_over(&self, index: usize) -> bool {
        matches!(self.notes.get(index..index + 2), Some([note, next])
            if note.is_tied && note.head != Head::Rest && note.head.sounds_like(next.head))
    }

    /// The notes that make each of its [tones](Self::tones).
    pub fn notes_of_tones(&self) -> Vec<Range<usize>> {
        let (mut ranges, mut first) = (Vec::new(), 0);
        for (index, note) in self.notes.iter().enumerate() {
            if !self.is_held_over(index) {
                ranges.extend((note.head != Head::Rest).then_some(first..index + 1));
                first = index + 1;
            }
        }
        ranges
    }

    pub fn tones(&self) -> Vec<Tone> {
        let timed = Vec::from_iter(self.timed());
        let tone = |notes: Range<usize>| Tone {
            start: timed[notes.start].0,
            pitch: timed[notes.start].1.head.pitch(),
            length: timed[notes].iter().map(|it| it.1.value.length()).sum(),
        };
        self.notes_of_tones().into_iter().map(tone).collect()
    }

    pub fn pitches(&self) -> impl Iterator<Item = Pitch> {
        self.notes.iter().filter_map(|note| note.head.pitch())
    }

    pub fn transpose(&mut self, by: Interval) {
        for note in &mut self.notes {
            if let Head::Pitch(pitch) = &mut note.head {
                *pitch = *pitch + by;
            }
        }
    }
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.head {
            Head::Rest => f.write_str("r")?,
            Head::Drum => f.write_str("x")?,
            Head::Pitch(pitch) => pitch.fmt(f)?,
        }
        write!(f, ":{}", self.value.base.denominator())?;
        let signs = [
            (self.value.is_dotted, "."),
            (self.value.is_triplet, "t"),
            (self.is_tied, "~"),
        ];
        let mut present = signs.iter().filter(|sign| sign.0);
        present.try_for_each(|sign| f.write_str(sign.1))
    }
}

impl Note {
    fn parsed(text: &str) -> Option<Self> {
        let (head, value) = text.split_once(':')?;
        let denominator: u8 = value.trim_end_matches(['.', 't', '~']).parse().ok()?;
        let mut bases = Base::ALL.into_iter();
        Some(Self {
            head: match head {
                "r" => Head::Rest,
                "x" => Head::Drum,
                pitch => Head::Pitch(pitch.parse().ok()?),
            },
            value: Value {
                base: bases.find(|base| base.denominator() == denominator)?,
                is_dotted: value.contains('.'),
                is_triplet: value.contains('t'),
            },
            is_tied: value.contains('~'),
        })
    }
}

impl fmt::Display for Line {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.notes.iter().map(Note::to_string)).join(" "))
    }
}

impl FromStr for Line {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        if text.split_whitespace().nth(Self::MOST_NOTES).is_some() {
            return Err(format!("a line holds {} notes", Self::MOST_NOTES));
        }
        let note = |text| Note::parsed(text).ok_or_else(|| format!("\"{text}\" is not a note"));
        let notes = text.split_whitespace().map(note);
        Ok(Self {
            notes: notes.collect::<Result<_, _>>()?,
        })
    }
}

stored_as_text!(Line);
