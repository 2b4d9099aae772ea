//! The settings that take effect in the middle of a game.

use crate::theory::Naming;

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Preferences {
    pub naming: Naming,
    pub habits: Habits,
}

/// How the player likes to answer.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Habits {
    /// Choosing or playing an answer only tries it; it counts once it is confirmed.
    pub try_first: bool,
    /// The next question follows a right answer by itself.
    pub move_on: bool,
}

stored_form! {
    #[serde(default)]
    struct Habits {
        "try_first" => try_first: bool,
        "move_on" => move_on: bool,
    }
}
