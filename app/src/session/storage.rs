//! What the session keeps in the data folder, and what it has not been able to keep yet.

use std::fmt;
use std::path::{Path, PathBuf};

use dsp::Patch;

use super::saved_games::SavedGames;
use super::{Home, Session};
use crate::progress::{self, Backup, Outcome};
use crate::store::{Document, Merge, layout};
use crate::{Screen, Settings, counted};

#[derive(Default)]
pub(super) struct Storage {
    folder: Option<PathBuf>,
    /// The desktop app's alone: a plugin's games are kept by its host.
    games: Option<SavedGames>,
    unread_copies: Vec<String>,
}

/// Something that is only in memory.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unsaved {
    Results(usize),
    ClassWork,
    Settings,
    LivePatch,
    Games,
}

impl Merge for Settings {}

impl Merge for Patch {}

impl Session {
    /// Reads settings and progress from `folder`, and keeps them there. Later calls do nothing.
    ///
    /// The plugin has a settings file of its own, from which an instance starts unless its project
    /// has settings.
    pub fn open_storage(&mut self, folder: &Path) {
        if self.settings_file.is_some() {
            return;
        }
        let (file, mut settings) = Document::<Settings>::open(&folder.join(self.settings_name()));
        // A new track is routed to no other instrument yet, and would be left silent.
        settings.mute_sid &= self.home == Home::Desktop;
        if !self.project.has_settings {
            self.change_settings(|current| *current = settings);
        }
        self.settings_file = Some(file);
        self.storage.folder = Some(folder.to_owned());
        self.open_patches(folder);
        self.progress.open(folder);
        if self.home == Home::Desktop {
            self.classroom.open_storage(folder);
            self.storage.games = Some(SavedGames::open(&folder.join(layout::GAMES)));
            self.storage.unread_copies = layout::unread_copies(folder);
        }
    }

    fn settings_name(&self) -> &'static str {
        match self.home {
            Home::Desktop => layout::SETTINGS,
            Home::Plugin => layout::PLUGIN_SETTINGS,
        }
    }

    /// Takes in what has been read and written, and tries again what could not be.
    /// [`tick`](Self::tick) does so too.
    pub fn poll_storage(&mut self) {
        if self.progress.poll() && matches!(self.progress.outcome(), Some(Outcome::Restored(_))) {
            self.flush_documents();
        }
        self.attend_to_classroom();
        self.poll_documents();
    }

    /// The desktop app follows what a restore or another copy of it has written. A plugin's
    /// settings are its project's, and do not.
    fn poll_documents(&mut self) {
        if self.home == Home::Plugin {
            return self.settings_file.iter_mut().for_each(Document::retry);
        }
        if let Some(settings) = self.settings_file.as_mut().and_then(Document::poll) {
            self.change_settings(|current| *current = settings);
        }
        if let Some(patch) = self.synth.file.as_mut().and_then(Document::poll) {
            self.set_own_patch(patch);
        }
        let shown = match self.screen {
            Screen::Play(slot) => Some(slot),
            _ => None,
        };
        if let Some(games) = &mut self.storage.games {
            games.poll(&mut self.plays, shown, &self.progress);
        }
        if shown.is_some_and(|slot| !self.plays.contains_key(&slot)) {
            self.open(self.screen.parent());
        }
    }

    fn save_games(&mut self) {
        if let Some(games) = &mut self.storage.games {
            games.save(&self.plays, &self.progress);
        }
    }

    /// Blocks until everything is read afresh, and written or failed.
    pub fn flush(&mut self) {
        self.progress.flush();
        self.classroom.flush();
        // Twice, since what is read may in turn have to be saved.
        self.flush_documents();
        self.poll_documents();
        self.flush_documents();
    }

    fn flush_documents(&mut self) {
        self.save_games();
        self.settings_file.iter_mut().for_each(Document::flush);
        self.synth.file.iter_mut().for_each(Document::flush);
        (self.storage.games.iter_mut()).for_each(|games| games.file.flush());
    }

    /// What could not be read or saved, for a banner.
    pub fn storage_problems(&self) -> Vec<String> {
        let games = self.storage.games.as_ref();
        let damaged_game = games.filter(|games| games.found_damage);
        let problems = [
            self.settings_file.as_ref().and_then(Document::problem),
            self.progress.problem(),
            self.synth.file.as_ref().and_then(Document::problem),
            games.and_then(|games| games.file.problem()),
            damaged_game.map(|_| "A saved game is damaged, and was not loaded.".to_owned()),
            self.project.fault.map(|fault| fault.to_string()),
        ];
        let copies = self.storage.unread_copies.iter();
        let copies = copies.map(|warning| format!("{warning}."));
        problems.into_iter().flatten().chain(copies).collect()
    }

    /// What is being written, or waits until it can be. After [`flush`](Self::flush), it is all
    /// that quitting would lose.
    pub fn unsaved(&self) -> Vec<Unsaved> {
        let (results, games) = (self.progress.unsaved(), self.storage.games.as_ref());
        let settings = self.settings_file.as_ref().and_then(Document::unsaved);
        let patch = self.synth.file.as_ref().and_then(Document::unsaved);
        let unsaved = [
            (results > 0).then_some(Unsaved::Results(results)),
            (!self.classroom.unwritten().is_empty()).then_some(Unsaved::ClassWork),
            settings.map(|_| Unsaved::Settings),
            patch.map(|_| Unsaved::LivePatch),
            games.and_then(|games| games.file.unsaved().map(|_| Unsaved::Games)),
        ];
        unsaved.into_iter().flatten().collect()
    }

    /// Writes what is [unsaved](Self::unsaved) to `file`, as a backup that can be restored.
    pub fn save_elsewhere(&mut self, file: &Path) -> Result<(), progress::Error> {
        self.flush();
        let mut backup = Backup::new();
        self.progress.add_unsaved_to(&mut backup);
        if let Some(folder) = &self.storage.folder {
            backup.add_unwritten_class_work(folder, self.classroom.unwritten());
        }
        if let Some(settings) = self.settings_file.as_ref().and_then(Document::unsaved) {
            backup.add_document(self.settings_name(), settings)?;
        }
        if let Some(patch) = self.synth.file.as_ref().and_then(Document::unsaved) {
            backup.add_document(layout::LIVE_PATCH, patch)?;
        }
        if let Some(games) = self.storage.games.as_ref().and_then(|it| it.file.unsaved()) {
            backup.add_document(layout::GAMES, games)?;
        }
        backup.save_as(file)
    }
}

impl Drop for Session {
    fn drop(&mut self) {
        // Each file finishes its own writing as it is dropped.
        self.save_games();
    }
}

impl fmt::Display for Unsaved {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Results(count) => counted(*count, "result").fmt(f),
            Self::ClassWork => "Answers for a class".fmt(f),
            Self::Settings => "Your settings".fmt(f),
            Self::LivePatch => "The synth's sound".fmt(f),
            Self::Games => "Unfinished games and drills".fmt(f),
        }
    }
}
