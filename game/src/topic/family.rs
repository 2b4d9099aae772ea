use super::{Conditions, Topic};
use crate::piece::Form;

/// The topics that are listed together.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Family {
    Pitch,
    Rhythm,
    Singing,
}

impl Family {
    pub const ALL: [Self; 3] = [Self::Pitch, Self::Rhythm, Self::Singing];

    pub fn name(self) -> &'static str {
        match self {
            Self::Pitch => "Pitch and harmony",
            Self::Rhythm => "Rhythm and dictation",
            Self::Singing => "Singing and clapping",
        }
    }

    pub fn topics(self) -> impl Iterator<Item = Topic> {
        Topic::all().filter(move |it| it.family() == self)
    }
}

impl Topic {
    pub fn family(self) -> Family {
        if self.is_sung() || self == Self::CLAPPING {
            Family::Singing
        } else if self.is_in_bars() {
            Family::Rhythm
        } else {
            Family::Pitch
        }
    }

    /// Whether every level is written on a staff.
    pub fn is_dictation(self) -> bool {
        self.is_always(Form::is_written)
    }

    pub fn is_sung(self) -> bool {
        self.is_always(Form::is_sung)
    }

    /// Whether no level is answered by choosing, so that no item is ever taken for another.
    pub fn is_marked_by_note(self) -> bool {
        self.is_always(Form::is_marked_by_note)
    }

    /// Whether a worksheet or the projector can ask it. Of singing, they can show only what is read.
    pub fn suits_a_room(self) -> bool {
        !self.is_sung() || self == Self::SIGHT_SINGING
    }

    fn is_always(self, is_such: fn(Form) -> bool) -> bool {
        let mut styles = self.about().levels.iter().map(|level| level.style);
        styles.all(|style| style.is_some_and(|it| is_such(it.form)))
    }

    /// Whether only drums are heard in it.
    pub fn is_drummed(self) -> bool {
        [Self::RHYTHMS, Self::RHYTHM_DICTATION, Self::CLAPPING].contains(&self)
    }

    /// The middle of the tempos of a level's pieces.
    pub fn beats_per_minute(self, conditions: &Conditions) -> Option<u16> {
        Some(self.style(conditions)?.beats_per_minute)
    }
}
