/// How well the computer plays, weakest first.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Skill {
    #[default]
    Gentle,
    Easy,
    Hard,
}

stored_form! {
    enum Skill {
        "gentle" => Gentle,
        "easy" => Easy,
        "hard" => Hard,
    }
}

impl Skill {
    pub const ALL: [Self; 3] = [Self::Gentle, Self::Easy, Self::Hard];

    pub fn name(self) -> &'static str {
        match self {
            Self::Gentle => "GENTLE",
            Self::Easy => "EASY",
            Self::Hard => "HARD",
        }
    }

    /// As records hold it, so it never changes.
    pub fn id(self) -> &'static str {
        match self {
            Self::Gentle => "gentle",
            Self::Easy => "easy",
            Self::Hard => "hard",
        }
    }
}
