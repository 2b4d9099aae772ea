use super::{Conditions, Topic};

/// The topics that are listed together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Pitch,
    Rhythm,
}

impl Family {
    pub const ALL: [Self; 2] = [Self::Pitch, Self::Rhythm];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pitch => "Pitch and harmony",
            Self::Rhythm => "Rhythm and dictation",
        }
    }

    pub fn topics(self) -> impl Iterator<Item = Topic> {
        Topic::all().filter(move |it| it.family() == self)
    }
}

impl Topic {
    pub fn family(self) -> Family {
        if self.is_in_bars() {
            Family::Rhythm
        } else {
            Family::Pitch
        }
    }

    /// Whether every level is written on a staff, so that no item is ever taken for another.
    pub fn is_dictation(self) -> bool {
        let mut styles = self.about().levels.iter().map(|level| level.style);
        styles.all(|style| style.is_some_and(|it| it.form.is_written()))
    }

    /// Whether only drums are heard in it.
    pub fn is_drummed(self) -> bool {
        self == Self::RHYTHMS || self == Self::RHYTHM_DICTATION
    }

    /// The middle of the tempos of a level's pieces.
    pub fn beats_per_minute(self, conditions: &Conditions) -> Option<u16> {
        Some(self.style(conditions)?.beats_per_minute)
    }
}
