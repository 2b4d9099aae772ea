//! A game in progress.

use game::activity::{Activity, TICKS_PER_SECOND};
use game::chordcentration::{Chordcentration, Level};
use game::drill::Drill;
use game::hippo_teeth::HippoTeeth;
use game::hot_and_cold::HotAndCold;
use game::quiz::Quiz;
use game::record::RecordTable;
use serde::{Deserialize, Serialize};

/// A place where one game can be left and come back to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Slot {
    Chordcentration,
    HotAndCold,
    HippoTeeth,
    Drill,
    /// A set task. Nothing played here counts for the machine's own profile.
    Classroom,
    /// A game for a whole room. Nothing played here counts for anyone.
    Projector,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Game {
    Chordcentration(Chordcentration),
    HotAndCold(HotAndCold),
    HippoTeeth(HippoTeeth),
    Drill(Box<Drill>),
    Quiz(Quiz),
}

impl Game {
    pub fn activity(&self) -> &dyn Activity {
        match self {
            Self::Chordcentration(game) => game,
            Self::HotAndCold(game) => game,
            Self::HippoTeeth(game) => game,
            Self::Drill(drill) => drill.as_ref(),
            Self::Quiz(quiz) => quiz,
        }
    }

    pub(crate) fn activity_mut(&mut self) -> &mut dyn Activity {
        match self {
            Self::Chordcentration(game) => game,
            Self::HotAndCold(game) => game,
            Self::HippoTeeth(game) => game,
            Self::Drill(drill) => drill.as_mut(),
            Self::Quiz(quiz) => quiz,
        }
    }

    /// Ticks with no press that must pass after the end before a press may start a new game.
    pub(crate) fn afterglow(&self) -> u32 {
        match self {
            // Its end comes unannounced, to someone who is spraying about once a second.
            Self::HippoTeeth(_) => 2 * TICKS_PER_SECOND,
            _ => TICKS_PER_SECOND * 3 / 4,
        }
    }

    /// The table that this mode's records are kept in, and the game's entry once it has earned one.
    pub fn record(&self) -> (Option<RecordTable>, Option<u32>) {
        match self {
            Self::Chordcentration(game) => (game.options().record_table(), game.result()),
            Self::HotAndCold(game) => (game.options().record_table(), game.result()),
            Self::HippoTeeth(game) => (game.options().record_table(), game.result()),
            Self::Drill(_) | Self::Quiz(_) => (None, None),
        }
    }
}

/// Why a game stands still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// The player went to another screen.
    Left,
    WindowClosed,
    /// No frame was drawn for a while. Nothing says whether the window was hidden or starved.
    FramesStopped,
    /// No samples are being rendered.
    AudioStopped,
    /// The device or sample rate changed, or the host reset the plugin or bounced.
    AudioInterrupted,
    /// It came from a saved project, or from the last run.
    Restored,
}

/// What a finished game has earned.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Ending {
    pub new_record: bool,
    /// A place in the Hall of Fame that waits for a name.
    pub fame: Option<(Level, u32)>,
}

#[derive(Debug)]
pub(crate) struct Play {
    pub(crate) game: Game,
    pub(crate) pause: Option<Pause>,
    /// Set when the result has been entered, so that it is entered once.
    pub(crate) ending: Option<Ending>,
    /// Ticks for which buttons will stay dead after the end, lest a last frantic press start a new game.
    pub(crate) afterglow: u32,
    /// Which of the rotating voices this game starts with.
    pub(crate) rotation: usize,
}

impl Play {
    pub(crate) fn new(game: Game, rotation: usize) -> Self {
        Self {
            ending: game.activity().is_over().then(Ending::default),
            game,
            pause: None,
            afterglow: 0,
            rotation,
        }
    }
}
