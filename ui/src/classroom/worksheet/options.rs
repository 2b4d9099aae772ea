//! The choices that are kept from one worksheet to the next.

use app::classroom::worksheet::Choices;
use app::{Pace, Paper, QuestionSet, SheetLayout, WorksheetOptions};
use egui::Ui;
use game::quiz::SheetKeys;
use game::theory::Clef;
use game::theory::Naming;

use crate::classroom::controls::setting_row;
use crate::widgets::{choice, closable_dialog, switches, voice_choice};

const KEYS_WIDTH_PX: f32 = 560.0;

#[derive(Default)]
pub(super) struct OptionRows {
    picks_keys: bool,
}

impl OptionRows {
    /// Leaves out what would change nothing.
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        options: &mut WorksheetOptions,
        questions: &QuestionSet,
        naming: Naming,
    ) {
        let offered = Choices::of(questions, *options);
        if offered.keys {
            self.picks_keys |= setting_row(ui, "Keys", &options.keys.name(naming));
        }
        let contents = |ui: &mut Ui| keys(ui, &mut options.keys, naming);
        self.picks_keys =
            self.picks_keys && closable_dialog(ui, "Which keys", KEYS_WIDTH_PX, "Done", contents);

        if offered.layout {
            let layouts = SheetLayout::ALL.map(|it| (it, it.name()));
            choice(ui, "Layout", &mut options.layout, layouts);
        }
        if offered.clef {
            let clefs = Clef::ALL.map(|it| (Some(it), it.name()));
            choice(
                ui,
                "Clef",
                &mut options.clef,
                [(None, "To suit")].into_iter().chain(clefs),
            );
        }
        if offered.hearings {
            let hearings = WorksheetOptions::HEARINGS.map(|it| (it, times(it)));
            choice(ui, "Hearings", &mut options.hearings, hearings);
        }
        if offered.dictation_hearings {
            let counts = WorksheetOptions::HEARINGS.map(|it| (Some(it), format!("{it}×")));
            let hearings = [(None, "By length".to_owned())].into_iter().chain(counts);
            let chosen = &mut options.dictation_hearings;
            choice(ui, "Hearings of a dictation", chosen, hearings);
        }
        if offered.voice {
            voice_choice(ui, &mut options.voice);
        }
        let paces = Pace::ALL.map(|it| (it, it.name()));
        choice(ui, "Time to write", &mut options.pace, paces);
        let papers = Paper::ALL.map(|it| (it, it.name()));
        choice(ui, "Paper", &mut options.paper, papers);
    }
}

fn times(hearings: u8) -> String {
    match hearings {
        1 => "Once".to_owned(),
        2 => "Twice".to_owned(),
        count => format!("{count}×"),
    }
}

fn keys(ui: &mut Ui, keys: &mut SheetKeys, naming: Naming) {
    let limits = (0..=SheetKeys::MOST_SIGNS).map(|it| (SheetKeys::UpTo(it), it.to_string()));
    let limits = limits.chain([(SheetKeys::Any, "Any".to_owned())]);
    choice(ui, "Sharps or flats, at most", keys, limits);
    ui.weak("Or only these");
    let tonics = (0..12).map(|tonic| (tonic, naming.pitch_class(tonic)));
    let row = |ui: &mut Ui| switches(ui, tonics, |&it| keys.names(it));
    if let Some(tonic) = ui.horizontal_wrapped(row).inner {
        *keys = keys.toggled(tonic);
    }
    ui.weak("The level decides major or minor. Intervals, scales and chords take these as roots.");
}
