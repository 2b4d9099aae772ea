//! The pupil's side: who it is, and then their tasks.

mod bar;
mod tasks;

use app::classroom::{Class, Classroom, Role};
use app::{Command, Session};
use egui::Ui;

pub(crate) use bar::name_bar;

use super::parts::{button, field, main_button, note, sheet, sheet_with, warning};
use super::{art, names};
use crate::navigation::entered;
use crate::widgets::{DefaultFocus, centred, heading};
use crate::{Shell, Wanted};

#[derive(Default)]
pub(super) struct PupilSide {
    search: String,
    /// The name being typed at home.
    name: String,
    /// Whether that name is on its way into the list.
    is_signing: bool,
    code: String,
}

impl PupilSide {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        shell: &mut dyn Shell,
        role: Role,
        class: &Class,
    ) {
        let is_at_home = role == Role::AtHome;
        let mut files = shell.take_dropped(ui.ctx());
        if session.classroom.signed_in().is_none() {
            self.code.clear();
            let room = &mut session.classroom;
            if sheet(ui, class.name(), |ui| self.who(ui, room, class, is_at_home)) {
                room.close();
            }
        } else {
            let open = |ui: &mut Ui| {
                let is_asked = is_at_home && button(ui, "Open an assignment…");
                files.extend(
                    Wanted::File(&["toml"])
                        .titled("The file from your teacher")
                        .one(ui, shell, is_asked),
                );
            };
            let list = |ui: &mut Ui| {
                centred(ui, 900.0, |ui| {
                    tasks::show(ui, session, is_at_home, &mut self.code);
                });
            };
            if sheet_with(ui, class.name(), open, list) {
                session.run(Command::SignOut);
            }
        }
        if is_at_home && !files.is_empty() {
            session.classroom.open_homework(files);
        }
    }

    fn who(&mut self, ui: &mut Ui, room: &mut Classroom, class: &Class, is_at_home: bool) {
        if is_at_home {
            art::show(ui, art::pupils, 160.0);
        }
        ui.vertical_centered(|ui| heading(ui, "Who are you?", 32.0));
        if room.out_of_reach().is_some() {
            warning(
                ui,
                "The class folder is out of reach. You can still work: your answers are sent later.",
            );
        }
        if is_at_home {
            centred(ui, 440.0, |ui| self.sign(ui, room, class));
        } else if class.pupils().is_empty() {
            note(ui, "Your teacher has not added any names yet.");
        }
        if let Some(pupil) = names::grid(ui, class.pupils(), &mut self.search) {
            self.search.clear();
            room.sign_in(pupil.key);
        }
    }

    fn sign(&mut self, ui: &mut Ui, room: &mut Classroom, class: &Class) {
        note(ui, "Type your whole name, as your teacher knows it.");
        let signed = ui.horizontal(|ui| {
            let name = field(ui, "Your name", &mut self.name, 320.0).default_focus();
            main_button(ui, "That's me") || entered(&name)
        });
        match class.pupil_called(&self.name) {
            Some(pupil) if signed.inner || self.is_signing => {
                (self.is_signing, self.name) = Default::default();
                room.sign_in(pupil.key);
            }
            None if signed.inner && !self.is_signing => {
                self.is_signing = true;
                room.put_pupil(None, String::new(), self.name.clone());
            }
            _ => self.is_signing &= room.is_busy(),
        }
    }
}
