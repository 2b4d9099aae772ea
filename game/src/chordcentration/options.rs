use serde::{Deserialize, Serialize};

use crate::Subject;
use crate::record::Skill;

/// What is chosen in the menu. The defaults are a newcomer's first game.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub opponent: Opponent,
    pub level: Skill,
    pub faces: Faces,
    /// At most this many; a topic with fewer items gets a smaller board.
    pub pairs: usize,
    /// Plays a C before each card, which makes it a game of relative pitch.
    pub reference_c: bool,
    /// Two players pass one gamepad between them.
    pub shared_gamepad: bool,
    /// `None` deals the original cards.
    pub subject: Option<Subject>,
}

impl Options {
    /// The boards that the menu offers. The last is the original.
    pub const BOARDS: [usize; 3] = [4, 6, 12];
}

impl Default for Options {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            level: Skill::Gentle,
            faces: Faces::Colours,
            pairs: 12,
            reference_c: false,
            shared_gamepad: false,
            subject: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    Computer,
    SecondPlayer,
    /// A solo game, scored in turns.
    Nobody,
}

/// The Show Chords setting: what a turned card shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Faces {
    /// All alike.
    Blank,
    Colours,
    ColoursAndNames,
}

impl Faces {
    pub(super) fn id(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Colours => "colours",
            Self::ColoursAndNames => "names",
        }
    }
}
