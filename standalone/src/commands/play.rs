use anyhow::Result;
use app::Slot;
use game::chordcentration::Faces;

use crate::window;

/// Open the window on a new game
#[derive(clap::Args)]
pub(crate) struct Play {
    game: Game,
    /// Play by ear: the game's listening mode, or for Chordcentration blank cards
    #[arg(long)]
    by_ear: bool,
    /// Get the same game every time from this number
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Game {
    Chordcentration,
    HotAndCold,
    HippoTeeth,
}

impl Play {
    pub(super) fn run(self) -> Result<()> {
        window::open(|session| {
            if let Some(seed) = self.seed {
                session.seed(seed);
            }
            let slot = session.change_settings(|settings| match self.game {
                Game::Chordcentration => {
                    if self.by_ear {
                        settings.chordcentration.faces = Faces::Blank;
                    }
                    Slot::Chordcentration
                }
                Game::HotAndCold => {
                    settings.hot_and_cold.by_ear = self.by_ear;
                    Slot::HotAndCold
                }
                Game::HippoTeeth => {
                    settings.hippo_teeth.by_ear = self.by_ear;
                    Slot::HippoTeeth
                }
            });
            session.start(slot);
        })
    }
}
