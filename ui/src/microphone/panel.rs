//! The microphone's part of Settings.

use app::{Command, Session, ShellKind};
use egui::Ui;

use super::{Sign, range_in_words};
use crate::widgets::{Button, button, problem};

/// What it shows, read before the settings are borrowed.
pub(crate) struct MicrophonePanel {
    sign: Sign,
    range: String,
    trouble: Option<String>,
    is_in_host: bool,
}

impl MicrophonePanel {
    pub(crate) fn of(session: &Session) -> Self {
        let range = session.voice_range();
        Self {
            sign: Sign::of(session),
            range: match range.map(|it| range_in_words(it, session.settings().naming)) {
                Some(range) => format!("Your range: {range}"),
                None => "Your range has not been checked".to_owned(),
            },
            trouble: session.microphone_trouble().map(str::to_owned),
            is_in_host: session.shell == ShellKind::Plugin,
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Command> {
        if self.is_in_host {
            ui.label("Send a microphone's track to this plugin's sidechain.");
        }
        let (is_tested, mut asked) = (self.sign.is_lit(), None);
        let row = ui.horizontal_wrapped(|ui| {
            let test = ui.add(Button::new("Test the level").selected(is_tested));
            if is_tested {
                let (_, rect) = ui.allocate_space(Sign::size(ui));
                self.sign.show(ui, rect);
            }
            test.clicked()
        });
        if row.inner {
            asked = Some(Command::TestMicrophone(!is_tested));
        }
        if let Some(trouble) = &self.trouble {
            problem(ui, trouble);
        }
        ui.label(&self.range);
        if button(ui, "Check my voice") {
            asked = Some(Command::CheckVoice);
        }
        ui.weak("The microphone opens only when you ask. Nothing is recorded.");
        asked
    }
}
