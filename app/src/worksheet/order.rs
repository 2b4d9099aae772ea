//! Everything that decides what a worksheet is.

use dsp::TeachingVoice;
use game::theory::Naming;
use serde::{Deserialize, Serialize};

use crate::text::{is_control, tidied};
use crate::{QuestionSet, Settings, Voice};

#[derive(Debug, Clone, PartialEq)]
pub struct Order {
    pub questions: QuestionSet,
    /// Printed on every page, to match a sheet with its key and its recording.
    pub seed: u64,
    /// Left empty, it is that of the questions.
    pub title: String,
    pub options: Options,
    pub(super) naming: Naming,
    pub(super) voice: TeachingVoice,
    pub(super) tempo_bpm: f32,
}

/// What a teacher chooses once.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    pub paper: Paper,
    pub pace: Pace,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Paper {
    #[default]
    A4,
    Letter,
}

/// How much time there is to write.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Quick,
    #[default]
    Usual,
    Slow,
}

impl Order {
    /// Takes the note names, teaching voice, tempo and options from `settings`.
    pub fn new(questions: QuestionSet, seed: u64, settings: &Settings) -> Self {
        let (slowest, fastest) = Settings::TEMPO_BPM.into_inner();
        Self {
            questions,
            seed,
            title: String::new(),
            options: settings.worksheet,
            naming: settings.naming,
            voice: match settings.voice {
                Voice::Teaching(voice) => voice,
                _ => TeachingVoice::default(),
            },
            tempo_bpm: settings.tempo_bpm.clamp(slowest, fastest),
        }
    }

    /// A seed that is short enough to read off a sheet and type in again.
    pub fn draw_seed(dice: &mut game::Dice) -> u64 {
        1 + dice.below(9999) as u64
    }

    /// The title on one line.
    pub(super) fn printed_title(&self) -> String {
        let title: &str = match self.title.trim() {
            "" => &self.questions.title(self.naming),
            title => title,
        };
        tidied(&title.replace(is_control, " "))
    }
}

impl Paper {
    pub const ALL: [Self; 2] = [Self::A4, Self::Letter];

    pub fn name(self) -> &'static str {
        match self {
            Self::A4 => "A4",
            Self::Letter => "Letter",
        }
    }

    /// Width and height in points.
    pub fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Quick, Self::Usual, Self::Slow];

    pub fn name(self) -> &'static str {
        match self {
            Self::Quick => "Quick",
            Self::Usual => "Usual",
            Self::Slow => "Slow",
        }
    }

    /// The time to write so many answers, and to put so many notes on the staff.
    pub(super) fn writing_seconds(self, answers: usize, notes: usize) -> f64 {
        let usual = 3.0 + 2.0 * (answers + notes) as f64;
        match self {
            Self::Quick => usual / 2.0,
            Self::Usual => usual,
            Self::Slow => usual * 2.0,
        }
    }
}
