//! What a person has chosen. A missing field takes its default, so older files keep opening.

mod projector;
mod worksheet;

use std::ops::RangeInclusive;

use dsp::{Controllers, TeachingVoice};
use game::cue::USUAL_TEMPO_BPM;
use game::preferences::Preferences;
use game::theory::{Key, Naming};
use game::{GameOptions, Timbre, chordcentration, stored_form};
use jiff::Timestamp;

pub use projector::ProjectorOptions;
pub use worksheet::{Pace, Paper, SheetLayout, WorksheetOptions};

use crate::store::{Merge, Versioned};
use crate::synth::stored_controllers;

#[derive(Debug, Clone, PartialEq)]
pub struct Settings {
    pub theme: Theme,
    pub zoom: f32,
    pub reduced_motion: bool,
    pub naming: Naming,

    /// From 0 to 1.
    pub question_volume: f32,
    /// From 0 to 1.
    pub effect_volume: f32,
    pub effects: bool,
    pub title_tune: bool,
    pub tempo_bpm: f32,
    pub voice: Voice,
    /// Keeps questions in one key, where their topic allows.
    pub fixed_key: Option<Key>,
    /// Whether the first run's sound check is behind us.
    pub sound_checked: bool,
    /// When a backup was last made or put off, in a browser.
    pub copy_offered_at: Option<Timestamp>,

    /// Whether incoming MIDI plays the games, and not only the synth.
    pub midi_answers: bool,
    /// Whether it does so while the host's song plays, when the notes may be the track's own part.
    pub midi_answers_during_song: bool,
    pub midi_out: bool,
    /// Leaves questions to whatever instrument receives the MIDI out.
    pub mute_sid: bool,
    /// Takes the host's tempo, and starts questions on its next beat.
    pub follow_host: bool,
    pub devices: Devices,
    /// An app's. A plugin's are in its project.
    pub controllers: Controllers,

    /// Where links lead from a program that has no address of its own. Empty until it is typed.
    pub site: String,

    pub games: GameOptions,
    pub projector: ProjectorOptions,
    pub worksheet: WorksheetOptions,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Theme {
    #[default]
    Dark,
    Light,
    HighContrast,
}

/// What questions are played with.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Voice {
    Teaching(TeachingVoice),
    /// Another of the SID's voices for each game or question.
    Rotate,
    /// The same, with the piano among them.
    Mixed,
    /// The patch on the Synth screen.
    OwnPatch,
}

impl Voice {
    /// The same for a drill or a worksheet, if they can have it.
    pub(crate) fn timbre(self) -> Option<Timbre> {
        match self {
            Self::Teaching(voice) => Some(Timbre::One(voice)),
            Self::Mixed => Some(Timbre::Mixed),
            Self::Rotate | Self::OwnPatch => None,
        }
    }
}

/// The desktop app's devices, by name.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Devices {
    /// `None` is the system's default.
    pub audio_output: Option<String>,
    /// The same for the microphone.
    pub audio_input: Option<String>,
    /// `None` is whichever keyboard is plugged in.
    pub midi_input: Option<String>,
    /// No keyboard is opened, whichever is named.
    pub midi_input_is_off: bool,
    /// `None` sends nothing.
    pub midi_output: Option<String>,
}

stored_form! {
    #[serde(default)]
    struct Settings {
        "theme" => theme: Theme,
        "zoom" => zoom: f32,
        "reduced_motion" => reduced_motion: bool,
        "naming" => naming: Naming,
        "question_volume" => question_volume: f32,
        "effect_volume" => effect_volume: f32,
        "effects" => effects: bool,
        "title_tune" => title_tune: bool,
        "tempo_bpm" => tempo_bpm: f32,
        "voice" => voice: Voice,
        "fixed_key" => fixed_key: Option<Key>,
        "sound_checked" => sound_checked: bool,
        "copy_offered_at" => copy_offered_at: Option<Timestamp>,
        "midi_answers" => midi_answers: bool,
        "midi_answers_during_song" => midi_answers_during_song: bool,
        "midi_out" => midi_out: bool,
        "mute_sid" => mute_sid: bool,
        "follow_host" => follow_host: bool,
        "devices" => devices: Devices,
        #[serde(with = "stored_controllers", skip_serializing_if = "stored_controllers::is_default")]
        "controllers" => controllers: Controllers,
        #[serde(skip_serializing_if = "String::is_empty")]
        "site" => site: String,
        #[serde(flatten)]
        "games" => games: GameOptions,
        "projector" => projector: ProjectorOptions,
        "worksheet" => worksheet: WorksheetOptions,
    }
    enum Theme {
        "dark" => Dark,
        "light" => Light,
        "high-contrast" => HighContrast,
    }
    enum Voice {
        "teaching" => Teaching(TeachingVoice),
        "rotate" => Rotate,
        "mixed" => Mixed,
        "own-patch" => OwnPatch,
    }
    #[serde(default)]
    struct Devices {
        "audio_output" => audio_output: Option<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        "audio_input" => audio_input: Option<String>,
        "midi_input" => midi_input: Option<String>,
        "midi_input_off" => midi_input_is_off: bool,
        "midi_output" => midi_output: Option<String>,
    }
}

impl Settings {
    pub(crate) const ZOOM: RangeInclusive<f32> = 0.75..=2.0;
    pub const TEMPO_BPM: RangeInclusive<f32> = 50.0..=200.0;

    pub(crate) fn preferences(&self) -> Preferences {
        let (naming, habits) = (self.naming, self.games.drill.habits);
        Preferences { naming, habits }
    }

    /// Brings every number into its range, whatever a file or project held.
    pub(crate) fn clamp(&mut self) {
        let clamp = |value: &mut f32, range: RangeInclusive<f32>, usual: f32| {
            let known = if value.is_nan() { usual } else { *value };
            *value = known.clamp(*range.start(), *range.end());
        };
        let usual = Self::default();
        clamp(&mut self.zoom, Self::ZOOM, usual.zoom);
        clamp(&mut self.tempo_bpm, Self::TEMPO_BPM, usual.tempo_bpm);
        clamp(&mut self.question_volume, 0.0..=1.0, usual.question_volume);
        clamp(&mut self.effect_volume, 0.0..=1.0, usual.effect_volume);
        let pairs = &mut self.games.chordcentration.pairs;
        *pairs = (*pairs).clamp(2, chordcentration::COLOURS);
        let (fewest, most) = WorksheetOptions::HEARINGS.into_inner();
        let sheet = &mut self.worksheet;
        sheet.hearings = sheet.hearings.clamp(fewest, most);
        sheet.dictation_hearings = sheet.dictation_hearings.map(|it| it.clamp(fewest, most));
    }
}

impl Merge for Settings {}

impl Versioned for Settings {
    const VERSION: u32 = 2;

    /// Release 0.1 would take a topic in bars, the piano or a game by voice for damage, and set the
    /// whole file aside.
    fn version(&self) -> u32 {
        let games = &self.games;
        let played = [
            games.chordcentration.topic_level,
            games.hot_and_cold.topic_level,
            games.hippo_teeth.topic_level,
            self.projector.cards.topic_level,
        ];
        let is_in_bars = games.drill.custom.topic.is_in_bars()
            || played.iter().flatten().any(|it| it.topic.is_in_bars());
        let voices = [
            self.voice.timbre(),
            games.drill.custom.voice,
            self.projector.voice,
            self.worksheet.voice,
        ];
        let has_piano = voices.into_iter().flatten().any(Timbre::has_piano);
        let is_by_voice = games.hippo_teeth.mode.voice_level().is_some();
        if is_in_bars || has_piano || is_by_voice {
            2
        } else {
            1
        }
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            theme: Theme::default(),
            zoom: 1.0,
            reduced_motion: false,
            naming: Naming::default(),
            question_volume: 1.0,
            effect_volume: 0.7,
            effects: true,
            title_tune: true,
            tempo_bpm: USUAL_TEMPO_BPM,
            voice: Voice::Teaching(TeachingVoice::default()),
            fixed_key: None,
            sound_checked: false,
            copy_offered_at: None,
            midi_answers: true,
            midi_answers_during_song: false,
            midi_out: true,
            mute_sid: false,
            follow_host: false,
            devices: Devices::default(),
            controllers: Controllers::default(),
            site: String::new(),
            games: GameOptions::default(),
            projector: ProjectorOptions::default(),
            worksheet: WorksheetOptions::default(),
        }
    }
}
