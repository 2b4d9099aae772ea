use game::stored_form;
use game::topic::Attempt;

/// A result in a table: the Hall of Fame, or the records of one mode of a game.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Score {
    pub table: String,
    pub name: String,
    pub level: String,
    pub points: u32,
}

/// What a line of a progress log says.
#[derive(Debug, Clone)]
pub(super) enum Record {
    Answer(Attempt),
    Score(Score),
    Clear { table: String },
}

stored_form! {
    struct Score {
        "table" => table: String,
        "name" => name: String,
        "level" => level: String,
        "points" => points: u32,
    }
    enum Record {
        "answer" => Answer(Attempt),
        "score" => Score(Score),
        "clear" => Clear { "table" => table: String },
    }
}

impl crate::store::Versioned for Record {
    const VERSION: u32 = 1;
}
