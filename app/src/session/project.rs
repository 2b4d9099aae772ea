//! What a DAW project keeps: the settings, the window's size and the games in progress.
//!
//! Progress belongs to the person and is never here, so opening an old project cannot roll it back.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::Session;
use crate::play::Play;
use crate::{Game, Pause, Screen, Settings, Slot, WindowSize};

const VERSION: u32 = 1;
/// Far more than every slot's game needs.
const LIMIT_BYTES: usize = 1_000_000;

#[derive(Serialize)]
struct Saved<'a> {
    version: u32,
    window: WindowSize,
    settings: Option<&'a Settings>,
    screen: Screen,
    games: BTreeMap<Slot, SavedGame<&'a Game>>,
}

#[derive(Serialize, Deserialize)]
struct SavedGame<G> {
    game: G,
    rotation: usize,
}

/// [`Saved`] with its parts unread, so that a damaged one does not lose the others.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Found {
    window: Value,
    settings: Value,
    screen: Value,
    games: BTreeMap<String, Value>,
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub(super) enum Fault {
    #[error("This project was saved by a newer Chordcentration; only its sound was loaded.")]
    Newer,
    #[error("This project's settings and games are damaged; only its sound was loaded.")]
    Damaged,
    #[error("This project's settings are damaged, and were not loaded.")]
    DamagedSettings,
    #[error("A game saved in this project is damaged, and was not loaded.")]
    DamagedGame,
}

#[derive(Debug, Default)]
pub(super) struct Project {
    /// The settings came from a project, and those in the data folder must not replace them.
    pub(super) has_settings: bool,
    pub(super) fault: Option<Fault>,
}

impl Session {
    pub fn save_project(&self, window: WindowSize) -> String {
        // Until its editor has been opened, an instance has no settings of its own to pin down.
        let has_settings = self.project.has_settings
            || self.settings_file.is_some()
            || self.settings != Settings::default();
        let unfinished = self.plays.iter().filter(|(_, play)| play.ending.is_none());
        let games = unfinished.map(|(&slot, play)| {
            let (game, rotation) = (&play.game, play.rotation);
            (slot, SavedGame { game, rotation })
        });
        let saved = Saved {
            version: VERSION,
            window,
            settings: has_settings.then_some(&self.settings),
            screen: self.screen,
            games: games.collect(),
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// Takes up a saved project, with its games paused, and returns its window's size.
    ///
    /// A project that cannot be read changes nothing and gives `None`. That, or any part that had to
    /// be left out, is among the [`storage_problems`](Self::storage_problems).
    pub fn restore_project(&mut self, text: &str) -> Option<WindowSize> {
        let found = read(text);
        self.project.fault = found.as_ref().err().copied();
        let found = found.ok()?;

        match Option::<Settings>::deserialize(found.settings) {
            Ok(Some(mut settings)) => {
                settings.clamp();
                (self.settings, self.project.has_settings) = (settings, true);
            }
            Ok(None) => {}
            Err(_) => self.project.fault = Some(Fault::DamagedSettings),
        }
        self.plays.clear();
        for (slot, game) in found.games {
            match read_play(slot, game) {
                Some((slot, play)) => drop(self.plays.insert(slot, play)),
                None => self.project.fault = Some(Fault::DamagedGame),
            }
        }
        self.open(Screen::deserialize(found.screen).unwrap_or(Screen::Home));
        Some(WindowSize::deserialize(found.window).unwrap_or_default())
    }
}

fn read(text: &str) -> Result<Found, Fault> {
    #[derive(Deserialize)]
    struct Header {
        version: u32,
    }
    if text.len() > LIMIT_BYTES {
        return Err(Fault::Damaged);
    }
    match serde_json::from_str(text) {
        Ok(Header { version: VERSION }) => serde_json::from_str(text).or(Err(Fault::Damaged)),
        Ok(Header { version }) if version > VERSION => Err(Fault::Newer),
        _ => Err(Fault::Damaged),
    }
}

fn read_play(slot: String, saved: Value) -> Option<(Slot, Play)> {
    let slot = Slot::deserialize(Value::String(slot)).ok()?;
    let SavedGame::<Game> { game, rotation } = SavedGame::deserialize(saved).ok()?;
    let activity = game.activity();
    (activity.is_coherent() && !activity.is_over()).then(|| {
        let mut play = Play::new(game, rotation);
        play.pause = Some(Pause::Restored);
        (slot, play)
    })
}
