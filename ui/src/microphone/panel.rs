//! The microphone's part of Settings.

use app::{Command, Session, ShellKind};
use egui::{Ui, vec2};

use super::sign::meter;
use super::{Sign, range_in_words};
use crate::pixels::framed;
use crate::theme::{c64, palette};
use crate::widgets::{Button, button, problem};

/// What it shows, read before the settings are borrowed.
pub(crate) struct MicrophonePanel {
    sign: Sign,
    level: f32,
    range: String,
    trouble: Option<String>,
    is_in_host: bool,
}

impl MicrophonePanel {
    pub(crate) fn of(session: &Session) -> Self {
        let range = session.voice_range();
        Self {
            sign: Sign::of(session),
            level: session.microphone_level(),
            range: match range.map(|it| range_in_words(it, session.settings().naming)) {
                Some(range) => format!("Your range: {range}"),
                None => "Your range has not been checked".to_owned(),
            },
            trouble: session.microphone_trouble().map(str::to_owned),
            is_in_host: session.shell == ShellKind::Plugin,
        }
    }

    /// For the header, since the panel can be scrolled out of sight.
    pub(crate) fn show_sign(&self, ui: &mut Ui) {
        if self.sign.is_lit() {
            self.sign.add(ui);
        }
    }

    pub(crate) fn show(&self, ui: &mut Ui) -> Option<Command> {
        if self.is_in_host {
            ui.label("Send a microphone's track to this plugin's sidechain.");
        }
        let (is_tested, mut asked) = (self.sign.is_lit(), None);
        ui.horizontal(|ui| {
            let test = ui.add(Button::new("Test the level").selected(is_tested));
            asked = test
                .clicked()
                .then_some(Command::TestMicrophone(!is_tested));
            let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 20.0));
            framed(ui.painter(), rect, 2.0, palette(ui).outline, c64::BLACK);
            meter(ui.painter(), rect.shrink(5.0), self.level);
        });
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
