//! What a DAW project keeps: the settings, the window's size, the patch's name and the games.
//!
//! Progress belongs to the person and is never here, so opening an old project cannot roll it back.

mod unread;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::Session;
use crate::play::Play;
use crate::text::tidied;
use crate::{Game, Pause, Screen, Settings, Slot, WindowSize};
use unread::Unread;

const VERSION: u32 = 1;
/// Far more than every slot's game needs.
const LIMIT_BYTES: usize = 1_000_000;

#[derive(Serialize)]
struct Saved<'a> {
    version: u32,
    window: WindowSize,
    settings: Option<&'a Settings>,
    screen: Screen,
    /// The patch itself is the host's parameters.
    #[serde(skip_serializing_if = "Option::is_none")]
    patch_name: Option<&'a str>,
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
    version: u32,
    window: Value,
    settings: Value,
    screen: Value,
    patch_name: Value,
    games: BTreeMap<String, Value>,
}

#[derive(Debug, Clone, Copy, thiserror::Error)]
pub(super) enum Fault {
    #[error("This project was saved by a newer Chordcentration; only its sound was loaded.")]
    Newer,
    #[error("This project's settings and games are damaged; only its sound was loaded.")]
    Damaged,
    #[error("A setting in this project is damaged, or needs a newer Chordcentration.")]
    UnreadSetting,
    #[error("A game saved in this project is damaged, or needs a newer Chordcentration.")]
    UnreadGame,
}

#[derive(Debug, Default)]
pub(super) struct Project {
    /// The settings came from a project, and those in the data folder must not replace them.
    pub(super) has_settings: bool,
    pub(super) fault: Option<Fault>,
    unread: Option<Unread>,
    newer: Option<Newer>,
    /// The work that the host knows of.
    known: Work,
}

/// What a person would be sorry to lose.
#[derive(Debug, Default, PartialEq)]
struct Work {
    settings: Settings,
    games: Vec<Game>,
}

/// A project in a newer format, and the work that there was as it was opened.
#[derive(Debug)]
struct Newer {
    found: Map<String, Value>,
    work: Work,
}

impl Session {
    pub fn save_project(&self, window: WindowSize) -> String {
        let own = self.own_project(window);
        match (&self.project.newer, &self.project.unread) {
            (Some(newer), _) if newer.work == self.work() => json!(newer.found).to_string(),
            (Some(newer), _) => {
                let mut both = newer.found.clone();
                both.insert(own_part(), object(&own).into());
                json!(both).to_string()
            }
            (None, Some(unread)) => unread.under(object(&own)).to_string(),
            (None, None) => own,
        }
    }

    fn own_project(&self, window: WindowSize) -> String {
        // Until its editor has been opened, an instance has no settings of its own to pin down.
        let has_settings = self.project.has_settings
            || self.settings_file.is_some()
            || self.settings != Settings::default();
        let games = self.unfinished().map(|(&slot, play)| {
            let (game, rotation) = (&play.game, play.rotation);
            (slot, SavedGame { game, rotation })
        });
        let saved = Saved {
            version: VERSION,
            window,
            settings: has_settings.then_some(&self.settings),
            screen: self.screen,
            patch_name: self.patch_origin(),
            games: games.collect(),
        };
        serde_json::to_string(&saved).unwrap_or_default()
    }

    /// Whether a game or a setting has changed since this was last asked, or a project was opened.
    pub fn take_project_change(&mut self) -> bool {
        let work = self.work();
        let before = std::mem::replace(&mut self.project.known, work);
        before != self.project.known
    }

    fn work(&self) -> Work {
        let games = self.unfinished().map(|(_, play)| play.game.clone());
        Work {
            settings: self.settings.clone(),
            games: games.collect(),
        }
    }

    fn unfinished(&self) -> impl Iterator<Item = (&Slot, &Play)> {
        self.plays.iter().filter(|(_, play)| play.ending.is_none())
    }

    /// Takes up a saved project, with its games paused, and returns its window's size.
    ///
    /// A project that cannot be read changes nothing and gives `None`. That, or any part that had to
    /// be left out, is among the [`storage_problems`](Self::storage_problems).
    pub fn restore_project(&mut self, text: &str) -> Option<WindowSize> {
        let found = (text.len() <= LIMIT_BYTES).then(|| object(text));
        let found = found.unwrap_or_default();
        let window = match found.get("version").and_then(Value::as_u64) {
            Some(version) if version > VERSION.into() => {
                let own = found.get(&own_part()).and_then(Value::as_object);
                let window = own.and_then(|own| self.restore_parts(own.clone()));
                let work = self.work();
                self.project.newer = Some(Newer { found, work });
                self.project.fault = Some(Fault::Newer);
                window
            }
            _ => self.restore_parts(found),
        };
        self.project.known = self.work();
        window
    }

    fn restore_parts(&mut self, found: Map<String, Value>) -> Option<WindowSize> {
        let parts = Found::deserialize(&found).ok();
        let Some(parts) = parts.filter(|parts| parts.version == VERSION) else {
            self.project.fault = Some(Fault::Damaged);
            return None;
        };
        (self.project.fault, self.project.newer) = (None, None);

        if !parts.settings.is_null() {
            let (settings, is_whole) = read_settings(parts.settings);
            (self.settings, self.project.has_settings) = (settings, true);
            self.project.fault = (!is_whole).then_some(Fault::UnreadSetting);
        }
        self.plays.clear();
        for (slot, game) in parts.games {
            match read_play(slot, game) {
                Some((slot, play)) => drop(self.plays.insert(slot, play)),
                None => self.project.fault = Some(Fault::UnreadGame),
            }
        }
        self.set_patch_origin(parts.patch_name.as_str().map(tidied));
        self.open(Screen::deserialize(parts.screen).unwrap_or(Screen::Home));

        let window = WindowSize::deserialize(parts.window).unwrap_or_default();
        let understood = object(&self.own_project(window));
        self.project.unread = (found != understood).then_some(Unread { found, understood });
        Some(window)
    }
}

/// Where, in a project of a newer format, this release keeps its own.
fn own_part() -> String {
    format!("version_{VERSION}")
}

/// Empty for anything but a JSON object.
fn object(text: &str) -> Map<String, Value> {
    serde_json::from_str(text).unwrap_or_default()
}

/// Each setting that cannot be read takes its default. Also returns whether all could be.
fn read_settings(found: Value) -> (Settings, bool) {
    let Value::Object(mut found) = found else {
        return (Settings::default(), false);
    };
    let count = found.len();
    found.retain(|name, value| Settings::deserialize(json!({ name: value })).is_ok());
    let mut settings = Settings::deserialize(&found).unwrap_or_default();
    settings.clamp();
    (settings, found.len() == count)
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
