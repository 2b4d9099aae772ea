//! The preview of a gradebook with one column filled.

use std::path::PathBuf;

use app::classroom::{Assignment, Counting, Notice, file_stem};
use app::counted;
use app::gradebook::{self, Filled, Gradebook, Line, Mark};
use app::identity::Trust;
use egui::{DragValue, ScrollArea, Ui, vec2};

use super::results::counting_switch;
use super::{Office, doubts};
use crate::classroom::parts::{line, note, select, sheet_with, strong, tinted, warning};
use crate::theme::palette;
use crate::widgets::{Button, centred, panel};

pub(super) struct Filling {
    file: PathBuf,
    gradebook: Gradebook,
    assignment: Assignment,
    counting: Counting,
    trust: Trust,
    /// A copy, since its points can be corrected. `None` until the teacher has chosen.
    column: Option<gradebook::Column>,
    /// The marks that the preview was made from, and the preview.
    preview: Option<(Vec<Mark>, Result<Filled, String>)>,
    is_saving: bool,
}

impl Filling {
    pub(super) fn open(
        file: PathBuf,
        assignment: &Assignment,
        counting: Counting,
    ) -> Result<Self, gradebook::Error> {
        let gradebook = Gradebook::open(&file)?;
        let only = gradebook
            .columns()
            .first()
            .filter(|_| gradebook.columns().len() == 1);
        Ok(Self {
            column: gradebook.column(&assignment.title).ok().or(only).cloned(),
            file,
            gradebook,
            assignment: assignment.clone(),
            counting,
            trust: Trust::Neither,
            preview: None,
            is_saving: false,
        })
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) -> bool {
        if self.is_saving && matches!(office.room.notice(), Some(Notice::Done(_))) {
            return false;
        }
        self.update_preview(office);
        let (is_ready, mut save) = (matches!(self.preview, Some((_, Ok(_)))), false);
        let buttons = |ui: &mut Ui| {
            save = ui
                .add_enabled(is_ready, Button::new("Save a copy…").primary())
                .clicked();
        };
        let back = sheet_with(ui, "Fill my gradebook", buttons, |ui| {
            centred(ui, 860.0, |ui| {
                let mut is_changed = panel(ui, "", |ui| self.choices(ui));
                match &self.preview {
                    Some((_, Ok(filled))) => {
                        is_changed |= doubts::ask(ui, &filled.questions, &mut self.trust);
                        preview(ui, filled);
                    }
                    Some((_, Err(why))) => warning(ui, why),
                    None => drop(note(ui, "Choose the column that these marks go into.")),
                }
                self.preview.take_if(|_| is_changed);
            });
        });
        if let Some((_, Ok(filled))) = self.preview.as_ref().filter(|_| save) {
            let stem = file_stem(&self.file.file_stem().unwrap_or_default().to_string_lossy());
            let end = self
                .file
                .extension()
                .map_or("csv".into(), |it| it.to_string_lossy());
            if let Some(copy) = office
                .shell
                .pick_destination("The filled copy", &format!("{stem}-filled.{end}"))
            {
                self.is_saving = true;
                office
                    .room
                    .save_gradebook(filled.clone(), self.file.clone(), copy);
            }
        }
        !back
    }

    fn update_preview(&mut self, office: &Office<'_>) {
        let Some((column, report)) = self.column.as_ref().zip(office.room.report()) else {
            return;
        };
        let marks = report.marks(&self.assignment, self.counting);
        if self
            .preview
            .as_ref()
            .is_none_or(|(before, _)| *before != marks)
        {
            let filled = self.gradebook.fill(column, &marks, self.trust);
            self.preview = Some((marks, filled.map_err(|error| error.to_string())));
        }
    }

    /// Returns whether the column or its points changed.
    fn choices(&mut self, ui: &mut Ui) -> bool {
        let before = self.column.clone();
        strong(ui, format!("Marks from “{}”", self.assignment.title), 17.0);
        line(
            ui,
            36.0,
            |_| {},
            |ui| {
                ui.label("Into");
                let columns = self.gradebook.columns();
                let mut index = (self.column.as_ref())
                    .and_then(|own| columns.iter().position(|it| it.heading == own.heading));
                let unchosen = index.is_none().then_some((None, "Choose a column"));
                let options = columns
                    .iter()
                    .enumerate()
                    .map(|(index, it)| (Some(index), it.heading.as_str()));
                if select(
                    ui,
                    "Column",
                    300.0,
                    &mut index,
                    unchosen.into_iter().chain(options),
                ) {
                    self.column = index.map(|index| columns[index].clone());
                }
                if let Some(column) = &mut self.column {
                    let points = DragValue::new(&mut column.points)
                        .range(0.0..=100_000.0)
                        .prefix("out of ");
                    ui.add_sized(vec2(110.0, 28.0), points)
                        .accessible_name("Points");
                }
                counting_switch(ui, &mut self.counting);
            },
        );
        if self
            .column
            .as_ref()
            .is_some_and(|column| column.points_are_assumed)
        {
            warning(
                ui,
                "The file does not say what this column is out of. Check the points.",
            );
        }
        self.column != before
    }
}

fn preview(ui: &mut Ui, filled: &Filled) {
    let count = |is: fn(&Line) -> bool| filled.lines.iter().filter(|line| is(line)).count();
    let (marks, overwritten) = (count(|line| line.after.is_some()), count(Line::overwrites));
    note(
        ui,
        format!(
            "{} will be written. Every other cell stays as it is, and so does your own file.",
            counted(marks, "mark")
        ),
    );
    if overwritten > 0 {
        warning(
            ui,
            format!(
                "{} that you had entered will be replaced.",
                counted(overwritten, "mark")
            ),
        );
    }
    if !filled.unmatched.is_empty() {
        let names = &filled.unmatched[..filled.unmatched.len().min(10)];
        warning(
            ui,
            format!(
                "No row fits {}: {}",
                counted(filled.unmatched.len(), "pupil"),
                names.join(", ")
            ),
        );
    }
    let colours = palette(ui.ctx());
    ScrollArea::vertical().auto_shrink(false).show_rows(
        ui,
        24.0,
        filled.lines.len(),
        |ui, shown| {
            for it in &filled.lines[shown] {
                let before = if it.before.is_empty() {
                    "empty"
                } else {
                    &it.before
                };
                let change = |ui: &mut Ui| match &it.after {
                    Some(after) if it.overwrites() => {
                        tinted(ui, format!("⚠ {before} → {after}"), colours.bad)
                    }
                    Some(after) => tinted(ui, format!("{before} → {after}"), colours.good),
                    None => note(ui, format!("no result, stays {before}")),
                };
                line(ui, 24.0, change, |ui| {
                    ui.label(&it.pupil.name);
                    if it.pupil.id != it.pupil.name {
                        note(ui, &it.pupil.id);
                    }
                    if !it.remarks.is_empty() {
                        tinted(ui, &it.remarks, colours.accent);
                    }
                });
                let bottom = ui.cursor().top() - 4.0;
                ui.painter()
                    .hline(ui.max_rect().x_range(), bottom, (1.0, colours.raised));
            }
        },
    );
}
