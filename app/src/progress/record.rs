use game::topic::Attempt;
use serde::{Deserialize, Serialize};

/// A result in a table: the Hall of Fame, or the records of one mode of a game.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Score {
    pub table: String,
    pub name: String,
    pub level: String,
    pub points: u32,
}

/// What a line of a progress log says.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Record {
    Answer(Attempt),
    Score(Score),
    Clear { table: String },
}

impl crate::store::Versioned for Record {
    const VERSION: u32 = 1;
}
