//! The one object that a shell owns. It outlives the window, and the audio thread never sees it.

mod clock;
mod controls;
mod games;
mod project;
mod records;
mod saved_games;
mod sound;
mod storage;
mod synth;

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

use game::Dice;
use game::cue::Jingle;

pub use sound::{Listening, phrase};
pub use storage::Unsaved;

use crate::classroom::Classroom;
use crate::play::Play;
use crate::practice::Attendant;
use crate::progress::Progress;
use crate::store::Document;
use crate::{Pause, Screen, Settings, Slot};
use clock::Clock;
use controls::Controls;
use project::Project;
use sound::Sound;

/// Which shell the session lives in.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Home {
    Desktop,
    /// Makes no sound unasked, and has no devices, file dialogs or classroom.
    Plugin,
}

pub struct Session {
    home: Home,
    screen: Screen,
    settings: Settings,
    settings_file: Option<Document<Settings>>,
    storage: storage::Storage,
    project: Project,
    pub(crate) progress: Progress,
    pub(crate) classroom: Classroom,
    pub(crate) plays: BTreeMap<Slot, Play>,
    pub(crate) dice: Dice,
    pub(crate) attendant: Attendant,
    sound: Sound,
    synth: synth::Synth,
    clock: Clock,
    controls: Controls,
    announcement: String,
}

impl Session {
    /// Touches no file and starts no thread.
    pub fn new(home: Home) -> Self {
        Self {
            home,
            screen: Screen::Title,
            settings: Settings::default(),
            settings_file: None,
            storage: storage::Storage::default(),
            project: Project::default(),
            progress: Progress::default(),
            classroom: Classroom::default(),
            plays: BTreeMap::new(),
            dice: Dice::new(RandomState::new().hash_one(())),
            attendant: Attendant::default(),
            sound: Sound::default(),
            synth: synth::Synth::default(),
            clock: Clock::default(),
            controls: Controls::default(),
            announcement: String::new(),
        }
    }

    /// Makes all that is left to chance from here on repeatable.
    pub fn seed(&mut self, seed: u64) {
        self.dice = Dice::new(seed);
    }

    pub fn home(&self) -> Home {
        self.home
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Applies and saves whatever `change` alters. It is cheap enough to call every frame.
    pub fn change_settings<R>(&mut self, change: impl FnOnce(&mut Settings) -> R) -> R {
        let mut settings = self.settings.clone();
        let result = change(&mut settings);
        settings.clamp();
        if settings != self.settings {
            self.settings = settings;
            if let Some(file) = &mut self.settings_file {
                file.save(&self.settings);
            }
            self.update_mix();
        }
        result
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn progress_mut(&mut self) -> &mut Progress {
        &mut self.progress
    }

    pub fn screen(&self) -> Screen {
        self.screen
    }

    /// Goes to a screen. What was sounding is cut, and a game that is left is paused.
    pub fn open(&mut self, screen: Screen) {
        self.pause(Pause::Left);
        self.sound.hush();
        self.controls.forget();
        self.announcement.clear();
        self.screen = match screen {
            Screen::Play(slot) if !self.plays.contains_key(&slot) => screen.parent(),
            Screen::Classroom if self.home == Home::Plugin => Screen::Home,
            _ => screen,
        };
        self.update_mix();
    }

    /// Goes up a screen.
    pub fn back(&mut self) {
        let unchecked = self.home == Home::Desktop && !self.settings.sound_checked;
        match self.screen {
            Screen::Title if unchecked => {
                self.open(Screen::Welcome);
                self.play_example();
            }
            Screen::Welcome => {
                self.change_settings(|settings| settings.sound_checked = true);
                self.open(Screen::Home);
            }
            screen => self.open(screen.parent()),
        }
    }

    /// How long the title has been showing, from 0 to 1. It leaves by itself at 1.
    pub fn title_progress(&self) -> f32 {
        self.clock.title_ticks as f32 / Jingle::TITLE_TICKS as f32
    }

    fn advance_title(&mut self) {
        if self.clock.title_ticks == 0 && self.home == Home::Desktop && self.settings.title_tune {
            self.play_jingle(Jingle::Title);
        }
        self.clock.title_ticks += 1;
        if self.clock.title_ticks >= Jingle::TITLE_TICKS {
            self.back();
        }
    }

    /// The latest turn, result or mark in words, for a screen reader.
    pub fn announcement(&self) -> &str {
        &self.announcement
    }
}
