//! A tapped rhythm's marks, in words.

use super::{TapMark, TapMarks};
use crate::counted;

/// A steady offset of less than this is anybody's, and from this much on it is the device's.
const NOTICEABLE_MS: i32 = 40;
const LARGE_MS: i32 = 100;

impl TapMark {
    pub fn word(self) -> &'static str {
        match self {
            Self::InTime { .. } => "in time",
            Self::OutOfTime { error_ms: ..0 } => "early",
            Self::OutOfTime { .. } => "late",
            Self::Missed => "missed",
        }
    }
}

impl TapMarks {
    pub fn is_faultless(&self) -> bool {
        self.faults().is_empty()
    }

    /// "7 in time, 1 late, 1 extra tap."
    pub fn in_words(&self) -> String {
        if self.is_faultless() {
            return "Every note in time.".to_owned();
        }
        let kinds = ["in time", "early", "late", "missed"].into_iter();
        let counts = kinds.filter_map(|word| {
            let count = self.notes.iter().filter(|it| it.1.word() == word).count();
            (count > 0).then(|| format!("{count} {word}"))
        });
        let extras = (!self.extras.is_empty()).then(|| counted(self.extras.len(), "extra tap"));
        Vec::from_iter(counts.chain(extras)).join(", ") + "."
    }

    /// Each note's mark, for those who cannot see them.
    pub fn note_by_note(&self) -> String {
        let note = |(index, &(place, mark)): (usize, &(_, TapMark))| {
            let next = self.notes.get(index + 1).map(|it| it.0);
            let follows = |&&it: &&_| (it >= place || index == 0) && next.is_none_or(|n| it < n);
            let extras = match self.extras.iter().filter(follows).count() {
                0 => String::new(),
                count => format!(", with {}", counted(count, "extra tap")),
            };
            format!("Note {}: {}{extras}.", index + 1, mark.word())
        };
        Vec::from_iter(self.notes.iter().enumerate().map(note)).join(" ")
    }

    pub fn needs_calibrating(&self) -> bool {
        self.is_the_rhythm() && self.offset_ms.abs() >= LARGE_MS
    }

    /// Why it earns nothing, or else how it lay against the beat.
    pub fn advice(&self) -> String {
        let (by, side) = match self.offset_ms {
            early @ ..0 => (-early, "ahead of"),
            late => (late, "behind"),
        };
        let steadily = format!("Steadily {} ms {side} the beat", (by + 5) / 10 * 10);
        match by {
            _ if !self.is_the_rhythm() => {
                "Over a third was out, which makes it another rhythm: no marks.".to_owned()
            }
            ..NOTICEABLE_MS => "You kept with the beat.".to_owned(),
            NOTICEABLE_MS..LARGE_MS => format!("{steadily}, which costs nothing."),
            _ => format!("{steadily}. That may be your device: try Calibrate."),
        }
    }
}
