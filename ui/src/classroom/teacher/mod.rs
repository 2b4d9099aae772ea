//! The teacher's side: pupils, assignments and results.

mod assignments;
mod attempts;
mod doubts;
mod editor;
mod gradebook;
mod heat_map;
mod import;
mod insights;
mod pupils;
mod results;

use app::classroom::{
    Assignment, AssignmentFile, Class, Classroom, Date, Error, HAND_IN_EXTENSION, Role,
};
use app::platform::{Job, Location};
use app::{Command, Screen, Session};
use egui::{TextEdit, Ui, vec2};
use game::theory::Naming;

use super::parts::{button, form, main_button, note, sheet, sheet_with, warning};
use crate::Shell;
use crate::navigation::entered;
use crate::widgets::{Button, DefaultFocus, centred, panel};

#[derive(Default)]
pub(super) struct TeacherSide {
    /// `None` until the class has been seen, which decides where to begin.
    tab: Option<Tab>,
    page: Option<Page>,
    /// A page whose file is being read.
    coming: Job<Page, Error>,
    pupils: pupils::PupilsTab,
    assignments: assignments::AssignmentsTab,
    results: results::ResultsTab,
    /// A PIN being typed, to unlock the class or to lock it.
    pin: Option<String>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Tab {
    Pupils,
    Assignments,
    Results,
}

/// What covers the tabs until it is done or left.
enum Page {
    Import(import::Import),
    Editor(editor::Editor),
    Gradebook(Box<gradebook::Filling>),
}

/// What every part of this side works with.
struct Office<'a> {
    room: &'a mut Classroom,
    shell: &'a mut dyn Shell,
    class: &'a Class,
    naming: Naming,
    today: Date,
    /// The page to turn to.
    next: Option<Page>,
    coming: &'a mut Job<Page, Error>,
    /// The screen to leave for, with the class still open.
    exit: Option<Screen>,
}

impl Office<'_> {
    /// Turns to the page that `read` makes of a file, once it has been read.
    fn turn_to<E: Into<Error>>(&mut self, read: impl FnOnce() -> Result<Page, E> + Send + 'static) {
        *self.coming = self.room.read(|| read().map_err(Into::into));
    }

    fn edit(&mut self, assignment: Assignment, replacing: Option<String>) {
        self.room.notice = None;
        self.next = Some(Page::Editor(editor::Editor::new(
            assignment, replacing, self.today,
        )));
    }

    fn open_assignment(&mut self, file: &Location) {
        match AssignmentFile::open(file) {
            Ok(AssignmentFile { assignment, note }) => {
                self.room.notice = None;
                let editor = editor::Editor::new(assignment, None, self.today).with_note(note);
                self.next = Some(Page::Editor(editor));
            }
            Err(error) => self.room.fail(error),
        }
    }
}

impl TeacherSide {
    pub(super) fn show(
        &mut self,
        ui: &mut Ui,
        session: &mut Session,
        shell: &mut dyn Shell,
        class: &Class,
    ) {
        let naming = session.settings().naming;
        let mut coming = std::mem::take(&mut self.coming);
        match coming.poll() {
            Some(Ok(page)) if self.page.is_none() => self.page = Some(page),
            Some(Err(why)) => session.classroom.fail(why),
            _ => {}
        }
        let office = &mut Office {
            room: &mut session.classroom,
            shell,
            class,
            naming,
            today: session.platform.clock.today(),
            next: None,
            coming: &mut coming,
            exit: None,
        };
        if office.room.is_locked() {
            return self.locked(ui, office);
        }
        let stays = match &mut self.page {
            Some(Page::Import(page)) => page.show(ui, office),
            Some(Page::Editor(page)) => page.show(ui, office),
            Some(Page::Gradebook(page)) => page.show(ui, office),
            None => {
                self.tabs(ui, office);
                self.take_drops(office.shell.take_dropped(ui.ctx()), office);
                true
            }
        };
        if !stays || office.next.is_some() {
            if matches!(self.page, Some(Page::Editor(_))) {
                self.tab = Some(Tab::Assignments);
            }
            self.page = office.next.take();
            ui.ctx().request_repaint();
        }
        if let Some(screen) = office.exit {
            session.run(Command::Open(screen));
        }
        self.coming = coming;
    }

    pub(super) fn has_unsaved_work(&self) -> bool {
        matches!(&self.page, Some(Page::Editor(editor)) if editor.is_changed())
    }

    fn tabs(&mut self, ui: &mut Ui, office: &mut Office<'_>) {
        let (class, mut clicked) = (office.class, [false; 2]);
        let mut tab = self
            .tab
            .unwrap_or(match (class.pupils(), class.assignments()) {
                ([], _) => Tab::Pupils,
                (_, []) => Tab::Assignments,
                _ => Tab::Results,
            });
        let buttons =
            |ui: &mut Ui| clicked = [button(ui, "Let pupils in here"), button(ui, "PIN…")];
        let back = sheet_with(ui, class.name(), buttons, |ui| {
            ui.horizontal(|ui| {
                let size = vec2((ui.available_width() - 16.0) / 3.0, 38.0);
                for (it, step, name) in [
                    (Tab::Pupils, "1", "Pupils"),
                    (Tab::Assignments, "2", "Assignments"),
                    (Tab::Results, "3", "Results"),
                ] {
                    let button = Button::new(format!("{step}  {name}")).selected(tab == it);
                    if ui
                        .add(button.min_size(size))
                        .accessible_name(name)
                        .clicked()
                    {
                        office.room.notice = None;
                        tab = it;
                    }
                }
            });
            if let Some(why) = office.room.out_of_reach() {
                warning(ui, format!("This is the class as it was last seen. {why}"));
            }
            ui.push_id(tab as u8, |ui| match tab {
                Tab::Pupils => self.pupils.show(ui, office),
                Tab::Assignments => self.assignments.show(ui, office),
                Tab::Results => self.results.show(ui, office),
            });
            self.change_pin(ui, office.room);
        });
        self.tab = Some(tab);
        match clicked {
            [true, _] => office
                .room
                .open_class(class.folder().to_owned(), Role::Pupil),
            [_, true] => self.pin = Some(String::new()),
            _ if back => office.room.close(),
            _ => {}
        }
    }

    fn take_drops(&mut self, files: Vec<Location>, office: &mut Office<'_>) {
        match &files[..] {
            [] => {}
            [file] if file.has_extension("toml") => office.open_assignment(file),
            [file] if !file.has_extension(HAND_IN_EXTENSION) => {
                self.tab = Some(Tab::Pupils);
                let file = file.clone();
                office.turn_to(move || import::Import::open(&file).map(Page::Import));
            }
            _ => {
                self.tab = Some(Tab::Results);
                office.room.receive(files);
            }
        }
    }

    fn change_pin(&mut self, ui: &Ui, room: &mut Classroom) {
        let Some(pin) = &mut self.pin else { return };
        let answer = form(ui.ctx(), "Teacher's PIN", "Set the PIN", |ui| {
            note(
                ui,
                "It keeps pupils out of these screens on a shared computer. It does not lock \
                the folder itself. Leave it empty for no PIN.",
            );
            pin_field(ui, pin)
        });
        if let Some(pin) = self
            .pin
            .take_if(|_| answer.is_some())
            .filter(|_| answer == Some(true))
        {
            room.set_pin(pin);
        }
    }

    fn locked(&mut self, ui: &mut Ui, office: &mut Office<'_>) {
        let back = sheet(ui, office.class.name(), |ui| {
            centred(ui, 360.0, |ui| {
                ui.add_space(60.0);
                panel(ui, "Teachers only", |ui| {
                    if pin_field(ui, self.pin.get_or_insert_default()) | main_button(ui, "Unlock") {
                        office.room.unlock(&self.pin.take().unwrap_or_default());
                    }
                });
            });
        });
        if back {
            office.room.close();
        }
    }
}

/// Returns whether Return was pressed.
fn pin_field(ui: &mut Ui, pin: &mut String) -> bool {
    let field = TextEdit::singleline(pin)
        .password(true)
        .hint_text("PIN")
        .margin(7);
    entered(
        &ui.add(field.desired_width(f32::INFINITY))
            .accessible_name("PIN")
            .default_focus(),
    )
}
