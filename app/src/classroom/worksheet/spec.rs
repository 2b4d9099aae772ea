//! Everything that decides what a worksheet is.

use dsp::TeachingVoice;
use game::Timbre;
use game::drill::Recipe;
use game::theory::Naming;

use crate::text::{is_control, tidied};
use crate::{QuestionSet, Settings, WorksheetOptions};

#[derive(Debug, Clone, PartialEq)]
pub struct WorksheetSpec {
    pub questions: QuestionSet,
    /// Printed on every page, to match a sheet with its key and its recording.
    pub seed: u64,
    /// Left empty, it is that of the questions.
    pub title: String,
    pub options: WorksheetOptions,
    pub(super) naming: Naming,
    /// For the questions that have none of their own.
    voice: Timbre,
    pub(super) tempo_bpm: f32,
}

impl WorksheetSpec {
    /// Takes the note names, teaching voice, tempo and options from `settings`.
    pub fn new(questions: QuestionSet, seed: u64, settings: &Settings) -> Self {
        let (slowest, fastest) = Settings::TEMPO_BPM.into_inner();
        Self {
            questions,
            seed,
            title: String::new(),
            options: settings.worksheet,
            naming: settings.naming,
            voice: (settings.voice.timbre()).unwrap_or(Timbre::One(TeachingVoice::default())),
            tempo_bpm: settings.tempo_bpm.clamp(slowest, fastest),
        }
    }

    /// A seed that is short enough to read off a sheet and type in again.
    pub fn draw_seed(dice: &mut game::Dice) -> u64 {
        1 + dice.below(9999) as u64
    }

    /// `None` leaves absolute pitch to the changing voices of its own.
    pub(super) fn voice_of(&self, recipe: &Recipe) -> Option<Timbre> {
        let usual = Some(self.voice).filter(|_| !recipe.topic.is_absolute_pitch());
        self.options.voice.or(recipe.voice).or(usual)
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
