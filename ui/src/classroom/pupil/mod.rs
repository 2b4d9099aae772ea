//! The pupil's side: who it is, and then their tasks.

mod bar;
mod tasks;

use app::classroom::{ASSIGNMENT_EXTENSION, Class, Classroom, Role};
use app::{Command, Session};
use egui::Ui;

pub(crate) use bar::name_bar;

use super::controls::{field, note, warning};
use super::{art, names};
use crate::navigation::{entered, goes_back};
use crate::widgets::{DefaultFocus, button, centred, heading, main_button, page, page_with};
use crate::{Shell, Wanted};

const TASKS_WIDTH_PX: f32 = 900.0;
const ART_HEIGHT_PX: f32 = 160.0;
const HEADING_HEIGHT_PX: f32 = 32.0;
const NAME_FORM_WIDTH_PX: f32 = 440.0;
const NAME_FIELD_WIDTH_PX: f32 = 320.0;

#[derive(Default)]
pub(super) struct PupilSide {
    search: String,
    /// The name being typed at home.
    name: String,
    code: String,
}

impl PupilSide {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        let Some((role, class)) = session.classroom.class() else {
            return;
        };
        let (class, is_at_home) = (&class.clone(), role == Role::AtHome);
        let mut files = shell.take_dropped(ui);
        if session.classroom.signed_in().is_none() {
            self.code.clear();
            page(ui, class.name(), |ui| {
                self.ask_who(ui, &mut session.classroom, class, is_at_home);
            });
            if goes_back(ui) {
                session.classroom.close();
            }
        } else {
            self.name.clear();
            let open = |ui: &mut Ui| {
                let is_asked = is_at_home && button(ui, "Open an assignment…");
                let dialog =
                    Wanted::File(&[ASSIGNMENT_EXTENSION]).titled("The file from your teacher");
                files.extend(dialog.one(ui, shell, is_asked));
            };
            let tasks = |ui: &mut Ui| tasks::show(ui, session, is_at_home, &mut self.code);
            page_with(ui, class.name(), open, |ui| {
                centred(ui, TASKS_WIDTH_PX, tasks);
            });
            if goes_back(ui) {
                session.run(Command::SignOut);
            }
        }
        if is_at_home && !files.is_empty() {
            session.classroom.open_homework(files);
        }
    }

    fn ask_who(&mut self, ui: &mut Ui, classroom: &mut Classroom, class: &Class, is_at_home: bool) {
        if is_at_home {
            art::show(ui, art::pupils, ART_HEIGHT_PX);
        }
        ui.vertical_centered(|ui| heading(ui, "Who are you?", HEADING_HEIGHT_PX));
        if classroom.out_of_reach().is_some() {
            let comfort = "You can still work: your answers are sent later.";
            warning(ui, format!("The class folder is out of reach. {comfort}"));
        }
        if is_at_home && centred(ui, NAME_FORM_WIDTH_PX, |ui| self.ask_name(ui)) {
            classroom.sign_in_as(&self.name);
        } else if !is_at_home && class.pupils().is_empty() {
            note(ui, "Your teacher has not added any names yet.");
        }
        if let Some(pupil) = names::grid(ui, class.pupils(), &mut self.search) {
            self.search.clear();
            classroom.sign_in(pupil.key);
        }
    }

    /// Returns whether it was given.
    fn ask_name(&mut self, ui: &mut Ui) -> bool {
        note(ui, "Type your whole name, as your teacher knows it.");
        let row = ui.horizontal(|ui| {
            let name = field(ui, "Your name", &mut self.name, NAME_FIELD_WIDTH_PX).default_focus();
            main_button(ui, "That's me") || entered(&name)
        });
        row.inner
    }
}
