//! What the class has been set, and the ready-made assignments.

use app::classroom::{Assignment, Filed};
use app::{counted, file_stem};
use egui::{Align2, Ui, vec2};
use game::Kind;
use game::assignment::Task;
use game::topic::Topic;

use super::Office;
use crate::Wanted;
use crate::classroom::art::thumbnail;
use crate::classroom::parts::{
    WHOLE_ROOM, button, button_for, line, note, scrolling, strong, tinted,
};
use crate::dates::{due, today};
use crate::pixels::{fitted, framed, lettering, part};
use crate::theme::palette;
use crate::widgets::{Button, closing_button, confirm, control, describe, dialog, heading, panel};

pub(super) struct AssignmentsTab {
    ready_made: Vec<Assignment>,
    /// A task's title and code, shown large.
    on_the_board: Option<(String, String)>,
    removing: Option<Filed>,
}

impl Default for AssignmentsTab {
    fn default() -> Self {
        Self {
            ready_made: Assignment::ready_made(),
            on_the_board: None,
            removing: None,
        }
    }
}

impl AssignmentsTab {
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) {
        let set = office.class.assignments();
        let buttons = |ui: &mut Ui| {
            for (name, screen) in WHOLE_ROOM.into_iter().rev() {
                office.exit = button(ui, name).then_some(screen).or(office.exit);
            }
            ui.separator();
            [button(ui, "Open a file…"), button(ui, "Build my own")]
        };
        let [open, build] = line(ui, 36.0, buttons, |ui| {
            strong(ui, counted(set.len(), "assignment"), 17.0);
        });
        if build {
            office.edit(
                Assignment::new("", vec![Task::new(Kind::Drill, Topic::INTERVALS, 1)]),
                None,
            );
        }
        if let Some(file) =
            Wanted::File(&["toml"])
                .titled("An assignment")
                .one(ui, office.shell, open)
        {
            office.open_assignment(&file);
        }
        scrolling(ui, |ui| {
            for filed in set {
                self.card(ui, office, filed);
            }
            heading(ui, "Ready-made, from first lessons to advanced", 16.0);
            self.shelf(ui, office);
        });
        self.dialogs(ui, office);
    }

    fn card(&mut self, ui: &mut Ui, office: &mut Office<'_>, filed: &Filed) {
        let (assignment, title) = (&filed.assignment, &filed.assignment.title);
        panel(ui, "", |ui| {
            let buttons = |ui: &mut Ui| {
                let clicked = ["Remove", "Edit", "Give out…"].map(|it| button_for(ui, it, title));
                tinted(
                    ui,
                    due(assignment.due, today(ui.ctx())),
                    palette(ui.ctx()).cool,
                );
                clicked
            };
            let clicked = line(ui, 36.0, buttons, |ui| drop(strong(ui, title, 19.0)));
            let file_name = format!("{}.toml", file_stem(title, "-"));
            let place = Wanted::Destination(&file_name).titled("The file for home");
            if let Some(file) = place.one(ui, office.shell, clicked[2]) {
                office.room.give_out(assignment, file);
            }
            match clicked {
                [true, ..] => self.removing = Some(filed.clone()),
                [_, true, _] => office.edit(assignment.clone(), Some(filed.file_name.clone())),
                _ => {}
            }
            for task in &assignment.tasks {
                let title = task.title(office.naming);
                let code = |ui: &mut Ui| {
                    task.code().filter(|code| {
                        let button =
                            ui.add(Button::new("Code").value(code).min_size(vec2(210.0, 0.0)));
                        button
                            .on_hover_text("Show it large, for the board")
                            .clicked()
                    })
                };
                let shown = line(ui, 38.0, code, |ui| {
                    let (_, rect) = ui.allocate_space(vec2(57.0, 38.0));
                    thumbnail(ui.painter(), rect, task.format);
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        ui.label(&title);
                        note(ui, task.terms());
                    });
                });
                self.on_the_board = shown.map(|code| (title, code)).or(self.on_the_board.take());
            }
        });
    }

    fn shelf(&self, ui: &mut Ui, office: &mut Office<'_>) {
        const COLUMNS: usize = 4;
        let (colours, width) = (palette(ui.ctx()), ui.available_width());
        for (row, assignments) in self.ready_made.chunks(COLUMNS).enumerate() {
            let (_, band) = ui.allocate_space(vec2(width, (width / 5.5).clamp(150.0, 200.0)));
            for (column, assignment) in assignments.iter().enumerate() {
                let across = [column, column + 1].map(|edge| edge as f32 / COLUMNS as f32);
                let rect =
                    part(band.expand2(vec2(4.0, 0.0)), across, [0.0, 1.0]).shrink2(vec2(4.0, 0.0));
                let tile = control(ui, rect, &format!("Set {}", assignment.title));
                let edge = if tile.hovered() {
                    colours.accent
                } else {
                    colours.outline
                };
                framed(ui.painter(), rect, 2.0, edge, colours.panel);
                let inside = |across, down| part(rect.shrink(10.0), across, down);
                let number = (row * COLUMNS + column + 1).to_string();
                lettering(
                    ui.painter(),
                    &number,
                    inside([0.0, 0.4], [0.0, 0.38]),
                    Align2::LEFT_CENTER,
                    colours.accent,
                );
                let game = assignment
                    .tasks
                    .iter()
                    .map(|it| it.format)
                    .rfind(|&it| it != Kind::Drill);
                thumbnail(
                    ui.painter(),
                    inside([0.5, 1.0], [0.0, 0.4]),
                    game.unwrap_or(Kind::Drill),
                );
                fitted(
                    ui.painter(),
                    &assignment.title,
                    inside([0.0, 1.0], [0.46, 0.6]),
                    Align2::LEFT_CENTER,
                    colours.text,
                );
                let mut topics: Vec<_> =
                    assignment.tasks.iter().map(|it| it.topic.name()).collect();
                topics.dedup();
                let room = inside([0.0, 1.0], [0.64, 1.0]);
                let font = egui::FontId::proportional(12.0);
                let words =
                    ui.painter()
                        .layout(topics.join(", "), font, colours.muted, room.width());
                ui.painter().galley(room.min, words, colours.muted);
                if tile.clicked() {
                    office.edit(assignment.clone(), None);
                }
            }
        }
    }

    fn dialogs(&mut self, ui: &Ui, office: &mut Office<'_>) {
        if let Some((title, code)) = &self.on_the_board {
            let stays = dialog(ui.ctx(), "Type this code", 1000.0, |ui| {
                ui.vertical_centered(|ui| {
                    strong(ui, title, 19.0);
                    let (_, rect) = ui.allocate_space(vec2(ui.available_width(), 130.0));
                    fitted(ui.painter(), code, rect, Align2::CENTER_CENTER, palette(ui.ctx()).text);
                    describe(ui, rect, code);
                    note(ui, "Open Classroom, pick your name, and type it at the top. Small letters will do.");
                    !closing_button(ui, "Close")
                })
                .inner
            });
            self.on_the_board.take_if(|_| stays != Some(true));
        }
        if let Some(filed) = &self.removing {
            let question = format!(
                "Pupils will no longer see “{}”. Its results are kept.",
                filed.assignment.title
            );
            let answer = confirm(ui.ctx(), "Remove?", &question);
            if let Some(filed) = self
                .removing
                .take_if(|_| answer.is_some())
                .filter(|_| answer == Some(true))
            {
                office.room.withdraw(filed.file_name);
            }
        }
    }
}
