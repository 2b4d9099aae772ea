//! The preview of a gradebook with one column filled.

use app::classroom::{Assignment, Counting};
use app::gradebook::{self, FilledCopy, FilledLine, Gradebook, PupilMark};
use app::identity::Trust;
use app::platform::Location;
use app::{counted, file_stem};
use egui::{ScrollArea, Ui};

use super::results::counting_switch;
use super::{Office, doubts};
use crate::Wanted;
use crate::classroom::parts::{field, line, note, select, sheet_with, strong, tinted, warning};
use crate::theme::palette;
use crate::widgets::{Button, centred, panel};

pub(super) struct Filling {
    file: Location,
    gradebook: Gradebook,
    assignment: Assignment,
    counting: Counting,
    trust: Trust,
    /// `None` until the teacher has chosen.
    column: Option<gradebook::MarkColumn>,
    /// Full marks, as the file states them or the teacher types them.
    points: String,
    /// The marks that the preview was made from, and the preview.
    preview: Option<(Vec<PupilMark>, Result<FilledCopy, String>)>,
    is_saving: bool,
}

impl Filling {
    pub(super) fn open(
        file: Location,
        assignment: &Assignment,
        counting: Counting,
    ) -> Result<Self, gradebook::Error> {
        let gradebook = Gradebook::open(&file)?;
        let column = gradebook.column(&assignment.title).ok().cloned();
        Ok(Self {
            points: stated_points(column.as_ref()),
            column,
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
        if self.is_saving
            && office
                .room
                .notice
                .as_ref()
                .is_some_and(|it| !it.is_failure())
        {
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
        if let Some((_, Ok(filled))) = &self.preview {
            let name = self.file.name();
            let (stem, end) = name.rsplit_once('.').unwrap_or((&name, "csv"));
            let name = format!("{}-filled.{end}", file_stem(stem, "-"));
            if let Some(copy) =
                Wanted::Destination(&name)
                    .titled("The filled copy")
                    .one(ui, office.shell, save)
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
            let filled = self.fill(column.clone(), &marks);
            self.preview = Some((marks, filled));
        }
    }

    fn fill(
        &self,
        mut column: gradebook::MarkColumn,
        marks: &[PupilMark],
    ) -> Result<FilledCopy, String> {
        if self.points != stated_points(Some(&column)) {
            column.points = Ok(gradebook::parse_points(&self.points)?);
        }
        let filled = self.gradebook.fill(&column, marks, self.trust);
        filled.map_err(|error| error.to_string())
    }

    /// Returns whether the column or its points changed.
    fn choices(&mut self, ui: &mut Ui) -> bool {
        let before = (self.column.clone(), self.points.clone());
        strong(ui, format!("Marks from “{}”", self.assignment.title), 17.0);
        line(
            ui,
            36.0,
            |_| {},
            |ui| {
                ui.label("Into");
                let columns = self.gradebook.columns();
                let mut index =
                    (self.column.as_ref()).and_then(|own| columns.iter().position(|it| it == own));
                let unchosen = index.is_none().then_some((None, "Choose a column"));
                let options = columns
                    .iter()
                    .enumerate()
                    .map(|(index, it)| (Some(index), it.heading.as_str()));
                if select(
                    ui,
                    "Column",
                    260.0,
                    &mut index,
                    unchosen.into_iter().chain(options),
                ) {
                    self.column = index.map(|index| columns[index].clone());
                    self.points = stated_points(self.column.as_ref());
                }
                if self.column.is_some() {
                    ui.label("out of");
                    field(ui, "Full marks", &mut self.points, 110.0);
                }
                counting_switch(ui, &mut self.counting);
            },
        );
        if let Some(first) = self.gradebook.warnings().first() {
            match self.gradebook.warnings().len() - 1 {
                0 => warning(ui, first),
                more => warning(ui, format!("{first}. And {more} more.")),
            }
        }
        (&self.column, &self.points) != (&before.0, &before.1)
    }
}

fn stated_points(column: Option<&gradebook::MarkColumn>) -> String {
    let points = column.and_then(|it| it.points.as_ref().ok());
    points.map_or(String::new(), f64::to_string)
}

fn preview(ui: &mut Ui, filled: &FilledCopy) {
    let count = |is: fn(&FilledLine) -> bool| filled.lines.iter().filter(|line| is(line)).count();
    let (marks, overwritten) = (
        count(|line| line.after.is_some()),
        count(FilledLine::overwrites),
    );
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
                    None => match &it.withheld {
                        Some(mark) => {
                            tinted(ui, format!("stays {before}, not {mark}"), colours.accent)
                        }
                        None => note(ui, format!("no result, stays {before}")),
                    },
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
