use serde::{Deserialize, Serialize};

use crate::Slot;

/// Where the player is. It belongs to the session, so it outlives the window.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Screen {
    Title,
    /// The first run's sound check.
    Welcome,
    Home,
    /// A game's own menu.
    Menu(Slot),
    Play(Slot),
    Practice,
    Progress,
    Synth,
    Classroom,
    Worksheet,
    Settings,
}

impl Screen {
    /// Where Esc leads.
    pub fn parent(self) -> Self {
        match self {
            Self::Play(Slot::Drill) | Self::Menu(Slot::Drill) => Self::Practice,
            Self::Play(Slot::Classroom) | Self::Menu(Slot::Classroom) => Self::Classroom,
            Self::Menu(Slot::Projector) | Self::Worksheet => Self::Classroom,
            Self::Play(slot) => Self::Menu(slot),
            _ => Self::Home,
        }
    }
}
