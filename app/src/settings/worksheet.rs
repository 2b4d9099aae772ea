/// What a teacher chooses once.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct WorksheetOptions {
    pub paper: Paper,
    pub pace: Pace,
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

    /// The time to write so many answers, and to put so many notes on the staff.
    pub(crate) fn writing_seconds(self, answers: usize, notes: usize) -> f64 {
        let usual = 3.0 + 2.0 * (answers + notes) as f64;
        match self {
            Self::Quick => usual / 2.0,
            Self::Usual => usual,
            Self::Slow => usual * 2.0,
        }
    }
}
