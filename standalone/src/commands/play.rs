use anyhow::Result;
use app::{Command, NewGame};
use game::chordcentration::Faces;
use game::{Dice, Kind};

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
                session.dice = Dice::new(seed);
            }
            let kind = session.change_settings(|settings| match self.game {
                Game::Chordcentration => {
                    if self.by_ear {
                        settings.games.chordcentration.faces = Faces::Blank;
                    }
                    Kind::Chordcentration
                }
                Game::HotAndCold => {
                    settings.games.hot_and_cold.by_ear = self.by_ear;
                    Kind::HotAndCold
                }
                Game::HippoTeeth => {
                    settings.games.hippo_teeth.by_ear = self.by_ear;
                    Kind::HippoTeeth
                }
            });
            session.run(Command::Start(NewGame::Own(kind)));
        })
    }
}
