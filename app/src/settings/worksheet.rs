use std::ops::RangeInclusive;

use game::Timbre;
use game::quiz::SheetKeys;
use game::theory::Clef;

/// What a teacher chooses once.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WorksheetOptions {
    pub paper: Paper,
    pub pace: Pace,
    pub keys: SheetKeys,
    /// `None` is whichever suits the notes.
    pub clef: Option<Clef>,
    /// How often the recording plays each question.
    pub hearings: u8,
    /// The same for a piece that is to be written down. `None` is as many as suit its length.
    pub dictation_hearings: Option<u8>,
    pub layout: SheetLayout,
    /// In place of a task's own, and of the one in the settings.
    pub voice: Option<Timbre>,
}

impl WorksheetOptions {
    pub const HEARINGS: RangeInclusive<u8> = 1..=6;
}

impl Default for WorksheetOptions {
    fn default() -> Self {
        Self {
            paper: Paper::default(),
            pace: Pace::default(),
            keys: SheetKeys::default(),
            clef: None,
            hearings: 2,
            dictation_hearings: None,
            layout: SheetLayout::default(),
            voice: None,
        }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SheetLayout {
    #[default]
    Staves,
    /// A line or boxes for each question, and no staff.
    NamesOnly,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// How much time there is to write.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Quick,
    #[default]
    Usual,
    Slow,
}

game::stored_form! {
    #[serde(default)]
    struct WorksheetOptions {
        "paper" => paper: Paper,
        "pace" => pace: Pace,
        "keys" => keys: SheetKeys,
        "clef" => clef: Option<Clef>,
        "hearings" => hearings: u8,
        #[serde(skip_serializing_if = "Option::is_none")]
        "dictation_hearings" => dictation_hearings: Option<u8>,
        "layout" => layout: SheetLayout,
        #[serde(skip_serializing_if = "Option::is_none")]
        "voice" => voice: Option<Timbre>,
    }
    enum SheetLayout {
        "staves" => Staves,
        "names-only" => NamesOnly,
    }
    enum Paper {
        "a4" => A4,
        "letter" => Letter,
    }
    enum Pace {
        "quick" => Quick,
        "usual" => Usual,
        "slow" => Slow,
    }
}

impl SheetLayout {
    pub const ALL: [Self; 2] = [Self::Staves, Self::NamesOnly];

    pub fn name(self) -> &'static str {
        match self {
            Self::Staves => "With staves",
            Self::NamesOnly => "Names only",
        }
    }
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    /// Width and height in points.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Quick, Self::Usual, Self::Slow];

    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "Quick",
            Self::Usual => "Usual",
            Self::Slow => "Slow",
        }
    }

    /// How long is given for what takes `usual` seconds at the usual pace.
    pub(crate) fn seconds(self, usual: f64) -> f64 {
        match self {
            Self::Quick => usual / 2.0,
            Self::Usual => usual,
            Self::Slow => usual * 2.0,
        }
    }
}
