//! How unfinished work is stored. What could be undone is not.

use super::entries::{Entries, Entry};
use super::{Cursor, Editor, Manuscript, Pen};
use crate::score::{Base, Head, Length, Score};
use crate::theory::Pitch;

stored_form! {
    struct Editor {
        "manuscript" => manuscript: Manuscript,
        without
            earlier: Vec<Manuscript>,
            undone: Vec<Manuscript>,
    }

    struct Manuscript {
        "staves" => blank: Score,
        "given" => given: Vec<Option<Pitch>>,
        "parts" => parts: Vec<Entries>,
        "cursor" => cursor: Cursor,
        "pen" => pen: Pen,
    }

    struct Entries {
        "entries" => all: Vec<Entry>,
    }

    struct Entry {
        "start_ticks" => start: Length,
        "ticks" => length: Length,
        "head" => head: Head,
        "is_tied" => is_tied: bool,
    }

    enum Head {
        "rest" => Rest,
        "drum" => Drum,
        "pitch" => Pitch(Pitch),
    }

    struct Cursor {
        "part" => part: usize,
        "place_ticks" => place: Length,
        "has_written" => has_written: bool,
    }

    struct Pen {
        "value" => base: Base,
        "is_triplet" => is_triplet: bool,
        "is_rest" => is_rest: bool,
        "inserts" => inserts: bool,
        "is_picked" => is_picked: bool,
    }

    enum Base {
        "semibreve" => Semibreve,
        "minim" => Minim,
        "crotchet" => Crotchet,
        "quaver" => Quaver,
        "semiquaver" => Semiquaver,
    }
}
