//! The class's names, and the ways to bring them in.

use app::counted;
use app::store::Id;
use egui::{ScrollArea, TextEdit, Ui};

use super::import::Import;
use super::{Office, Page};
use crate::Wanted;
use crate::classroom::names;
use crate::classroom::parts::{button, field, form, line, note, strong};
use crate::navigation::entered;
use crate::widgets::{Button, DefaultFocus, confirm, panel};

#[derive(Default)]
pub(super) struct PupilsTab {
    search: String,
    asking: Option<Asking>,
}

enum Asking {
    Pasting(String),
    /// A pupil to correct, or with no key to add.
    Editing {
        key: Option<Id>,
        id: String,
        name: String,
    },
    Removing {
        key: Id,
        name: String,
    },
}

impl PupilsTab {
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) {
        let pupils = office.class.pupils();
        let buttons = |ui: &mut Ui| {
            let import = Button::new("Import a class list…");
            let import = if pupils.is_empty() {
                import.primary()
            } else {
                import
            };
            [
                button(ui, "Add one"),
                button(ui, "Paste names"),
                ui.add(import).clicked(),
            ]
        };
        let clicked = line(ui, 36.0, buttons, |ui| {
            strong(ui, counted(pupils.len(), "pupil"), 17.0);
        });
        let list = Wanted::File(app::roster::EXTENSIONS).titled("A class list");
        if let Some(file) = list.one(ui, office.shell, clicked[2]) {
            office.turn_to(move || Import::open(&file).map(Page::Import));
        }
        match clicked {
            [true, ..] => {
                let (key, id, name) = Default::default();
                self.asking = Some(Asking::Editing { key, id, name });
            }
            [_, true, _] => self.asking = Some(Asking::Pasting(String::new())),
            _ => {}
        }
        if pupils.is_empty() {
            panel(ui, "Bring in your class", |ui| {
                ui.label("Import or drop a list from Canvas, Moodle, PowerSchool, Google Classroom or \
                    Excel, or paste the names. You see what was understood before anything is kept.");
                note(ui, "Only a name and an id are kept for each pupil.");
            });
        } else {
            note(
                ui,
                format!(
                    "Pupils choose Classroom, Open my class, and pick {}",
                    office.class.folder()
                ),
            );
        }
        if let Some(pupil) = names::grid(ui, pupils, &mut self.search) {
            let id = if pupil.has_school_id() {
                pupil.id.clone()
            } else {
                String::new()
            };
            self.asking = Some(Asking::Editing {
                key: Some(pupil.key),
                id,
                name: pupil.name.clone(),
            });
        }
        self.asking = self
            .asking
            .take()
            .and_then(|asking| ask(ui, office, asking));
    }
}

/// Returns what is still to be asked.
fn ask(ui: &Ui, office: &mut Office<'_>, mut asking: Asking) -> Option<Asking> {
    let mut removing = None;
    let answer = match &mut asking {
        Asking::Pasting(text) => form(ui.ctx(), "Paste names", "Continue", |ui| {
            note(ui, "One pupil a line, or cells copied from a spreadsheet.");
            ScrollArea::vertical().max_height(280.0).show(ui, |ui| {
                let names = TextEdit::multiline(text)
                    .desired_rows(12)
                    .desired_width(f32::INFINITY);
                ui.add(names).accessible_name("Names").default_focus();
            });
            false
        }),
        Asking::Editing { key, id, name } => form(ui.ctx(), "Pupil", "Save", |ui| {
            let fields = [
                field(ui, "Name, given name first", name, f32::INFINITY).default_focus(),
                field(ui, "School id, if there is one", id, f32::INFINITY),
            ];
            removing = key
                .filter(|_| button(ui, "Remove from the class…"))
                .map(|key| (key, name.clone()));
            fields.iter().any(entered)
        }),
        Asking::Removing { name, .. } => {
            let question =
                format!("{name} and all their results will be erased. This cannot be undone.");
            confirm(ui.ctx(), "Remove?", &question)
        }
    };
    match (answer, asking) {
        (None, asking) => {
            return Some(removing.map_or(asking, |(key, name)| Asking::Removing { key, name }));
        }
        (Some(false), _) => {}
        (_, Asking::Pasting(text)) => {
            office.turn_to(move || Import::pasted(&text).map(Page::Import));
        }
        (_, Asking::Editing { key, id, name }) => office.room.put_pupil(key, id, name),
        (_, Asking::Removing { key, .. }) => office.room.remove_pupil(key),
    }
    None
}
