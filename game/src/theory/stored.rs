//! How keys and namings are stored. Notes and pitches are stored as they are written.

use super::{CadenceNames, Key, Mode, Naming, NoteName, NoteNames};

stored_form! {
    struct Key {
        "tonic" => tonic: NoteName,
        "mode" => mode: Mode,
    }

    enum Mode {
        "major" => Major,
        "minor" => Minor,
    }

    #[serde(default)]
    struct Naming {
        "notes" => notes: NoteNames,
        "cadences" => cadences: CadenceNames,
    }

    enum NoteNames {
        "english" => English,
        "german" => German,
        "fixed-do" => FixedDo,
        "movable-do" => MovableDo,
        "movable-do-la-minor" => MovableDoLaMinor,
        "numbers" => Numbers,
    }

    enum CadenceNames {
        "british" => British,
        "american" => American,
    }
}
