//! The way in: as a pupil, as the teacher, or to the projector and worksheets.

use app::classroom::{Classroom, Error, HAND_IN_EXTENSION, Role};
use app::platform::Location;
use app::{Command, Screen, Session};
use egui::{Ui, vec2};

use super::art;
use super::parts::{WHOLE_ROOM, field, form, line, note, scrolling, sheet};
use crate::navigation::entered;
use crate::stage::Stage;
use crate::widgets::{Button, DefaultFocus, centred, heading, panel};
use crate::{Shell, Wanted};

const ROW: f32 = 40.0;

#[derive(Default)]
pub(super) struct Entrance {
    /// The name of a new class, while it is asked for.
    naming: Option<String>,
}

impl Entrance {
    pub(super) fn show(&mut self, ui: &mut Ui, session: &mut Session, shell: &mut dyn Shell) {
        let mut wanted = None;
        let back = sheet(ui, "Classroom", |ui| {
            let room = &mut session.classroom;
            let art_height = (ui.available_height() - 330.0).clamp(110.0, 210.0);
            centred(ui, 1040.0, |ui| {
                scrolling(ui, |ui| {
                    ui.add_enabled_ui(!room.is_busy(), |ui| {
                        ui.columns_const(|[left, right]| {
                            door(left, "I am a pupil", art::pupils, art_height, |ui| {
                                pupil(ui, room, shell);
                            });
                            door(
                                right,
                                "I am the teacher",
                                art::blackboard,
                                art_height,
                                |ui| {
                                    wanted = self.teacher(ui, room, shell);
                                },
                            );
                        });
                    });
                });
            });
            self.name_class(ui, room, shell);
            take_drops(shell.take_dropped(ui.ctx()), room);
        });
        if let Some(screen) = wanted.or(back.then_some(Screen::Home)) {
            session.classroom.notice = None;
            session.run(Command::Open(screen));
        }
    }

    /// Returns the screen to go to.
    fn teacher(
        &mut self,
        ui: &mut Ui,
        room: &mut Classroom,
        shell: &mut dyn Shell,
    ) -> Option<Screen> {
        note(ui, "Set work and get the marks back. No accounts.");
        let has_classes = places(ui, room, Role::Teacher, "Teach");
        if wide(ui, "New class…", !has_classes) {
            self.naming = Some(String::new());
        }
        let is_asked = wide(ui, "Open a class to teach…", false);
        if let Some(folder) = Wanted::Folder
            .titled("The class's folder")
            .one(ui, shell, is_asked)
        {
            room.open_class(folder, Role::Teacher);
        }
        note(ui, "Or teach the whole room from this computer.");
        ui.columns(WHOLE_ROOM.len(), |columns| {
            let ways = columns.iter_mut().zip(WHOLE_ROOM);
            ways.filter_map(|(ui, (name, screen))| wide(ui, name, false).then_some(screen))
                .last()
        })
    }

    fn name_class(&mut self, ui: &Ui, room: &mut Classroom, shell: &mut dyn Shell) {
        let Some(name) = &mut self.naming else { return };
        let answer = form(ui.ctx(), "New class", "Choose where to keep it…", |ui| {
            let is_entered = entered(
                &field(
                    ui,
                    "Name of the class, such as 7B Music",
                    name,
                    f32::INFINITY,
                )
                .default_focus(),
            );
            note(
                ui,
                "A class is a folder. Keep it where your pupils' computers can reach it: a network \
                or synced drive, or a USB stick. Whoever can open the folder can read the marks.",
            );
            is_entered
        });
        let is_named = !name.trim().is_empty();
        let place = Wanted::Folder.titled("Where to make the class's folder");
        if let Some(parent) = place.one(ui, shell, answer == Some(true) && is_named) {
            room.create_class(parent, name.clone());
            self.naming = None;
        } else if answer == Some(true) && !is_named {
            room.fail(Error::NoName);
        } else if answer == Some(false) {
            self.naming = None;
        }
    }
}

fn door(
    ui: &mut Ui,
    title: &str,
    picture: fn(&Stage),
    height: f32,
    contents: impl FnOnce(&mut Ui),
) {
    panel(ui, "", |ui| {
        art::show(ui, picture, height);
        heading(ui, title, 24.0);
        contents(ui);
    });
}

fn pupil(ui: &mut Ui, room: &mut Classroom, shell: &mut dyn Shell) {
    note(ui, "Pick your name and see what is due.");
    let has_classes = places(ui, room, Role::Pupil, "Join");
    let is_asked = wide(ui, "Open my class…", !has_classes);
    if let Some(folder) = Wanted::Folder
        .titled("Your class's folder")
        .one(ui, shell, is_asked)
    {
        room.open_class(folder, Role::Pupil);
    }
    note(ui, "Or work without the class's folder.");
    if wide(ui, "Homework, or a code", false) {
        room.open_homework(Vec::new());
    }
}

/// A button for each class that was opened here in this role. Returns whether there are any.
fn places(ui: &mut Ui, room: &mut Classroom, role: Role, verb: &str) -> bool {
    let mut places = room.known_classes().to_vec();
    places.retain(|place| place.role == role);
    for (place, number) in places.iter().zip(0..) {
        let (name, mut open) = (&place.name, false);
        let forget = |ui: &mut Ui| {
            let cross = ui.add(Button::new("×").min_size(vec2(ROW, ROW)));
            let cross = cross.accessible_name(format!("Take {name} off this list"));
            cross
                .on_hover_text("Take it off this list. Its folder stays")
                .clicked()
        };
        let button = |ui: &mut Ui| {
            let button =
                Button::new(format!("{verb} {name}")).min_size(vec2(ui.available_width(), ROW));
            let response = ui.add(if number == 0 {
                button.primary()
            } else {
                button
            });
            open = response
                .on_hover_text(place.folder().display().to_string())
                .clicked();
        };
        if line(ui, ROW, forget, button) {
            room.forget(place.clone());
        } else if open {
            room.open_known(place);
        }
    }
    !places.is_empty()
}

fn wide(ui: &mut Ui, text: &str, is_primary: bool) -> bool {
    let button = Button::new(text).min_size(vec2(ui.available_width(), ROW));
    ui.add(if is_primary { button.primary() } else { button })
        .clicked()
}

fn take_drops(files: Vec<Location>, room: &mut Classroom) {
    match &files[..] {
        [] => {}
        [folder] if folder.is_folder() => room.open_class(folder.clone(), Role::Pupil),
        [first, ..] if first.has_extension("toml") => room.open_homework(files),
        [first, ..] if first.has_extension(HAND_IN_EXTENSION) => {
            room.fail(Error::DroppedOutside("the hand-ins"));
        }
        _ => room.fail(Error::DroppedOutside("the class list")),
    }
}
