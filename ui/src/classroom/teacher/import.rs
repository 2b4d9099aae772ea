//! What was understood of a class list, to be corrected before it is kept.

use std::path::Path;

use app::classroom::{Change, Class, Enrolment};
use app::counted;
use app::identity::Trust;
use app::roster::{self, Reading, Role, Roster, Skip};
use egui::{Frame, Label, Margin, Panel, ScrollArea, Ui, vec2};

use super::{Office, doubts};
use crate::classroom::parts::{
    button, button_for, line, main_button, note, scrolling, select, sheet, strong, tinted, warning,
};
use crate::theme::palette;
use crate::widgets::heading;

const ROW: f32 = 34.0;

pub(super) struct Import {
    roster: Roster,
    sheet: usize,
    trust: Trust,
    /// `None` after a correction, until the list is read again.
    outcome: Option<Outcome>,
}

enum Outcome {
    Read(Reading, Enrolment),
    /// Why not, and the row that could be left out.
    Refused(String, Option<usize>),
}

impl Import {
    pub(super) fn open(path: &Path) -> Result<Self, roster::Error> {
        Roster::open(path).map(Self::new)
    }

    pub(super) fn pasted(text: &str) -> Result<Self, roster::Error> {
        Roster::from_bytes(text.as_bytes()).map(Self::new)
    }

    fn new(roster: Roster) -> Self {
        let shown = roster.table().sheet();
        let sheet = roster
            .sheets()
            .position(|it| Some(it) == shown)
            .unwrap_or(0);
        Self {
            roster,
            sheet,
            trust: Trust::Neither,
            outcome: None,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) -> bool {
        let outcome = self
            .outcome
            .take()
            .unwrap_or_else(|| self.read(office.class));
        let (mut is_corrected, mut is_done) = (false, false);
        let back = sheet(ui, "Is this right?", |ui| {
            let side = Panel::left("columns").frame(Frame::new().inner_margin(Margin {
                right: 10,
                ..Margin::ZERO
            }));
            side.exact_size(250.0).resizable(false).show(ui, |ui| {
                heading(ui, "Columns", 16.0);
                scrolling(ui, |ui| is_corrected = self.columns(ui));
            });
            Frame::new().inner_margin(Margin { left: 12, ..Margin::ZERO }).show(ui, |ui| {
                let toggled = match &outcome {
                    Outcome::Read(reading, enrolment) => {
                        is_done = self.headline(ui, enrolment);
                        if is_done {
                            office.room.enrol(reading.clone(), self.trust);
                        }
                        let questions = Vec::from_iter(enrolment.questions());
                        is_corrected |= doubts::ask(ui, &questions, &mut self.trust);
                        rows(ui, reading, enrolment)
                    }
                    Outcome::Refused(why, row) => {
                        warning(ui, why);
                        note(ui, "Nothing has been imported. Correct the columns here, or the file itself.");
                        row.filter(|row| button(ui, &format!("Leave out row {row}"))).map(|row| (row, true))
                    }
                };
                if let Some((row, left_out)) = toggled {
                    self.roster.leave_out(row, left_out);
                    is_corrected = true;
                }
            });
        });
        self.outcome = Some(outcome).filter(|_| !is_corrected);
        !back && !is_done
    }

    fn read(&self, class: &Class) -> Outcome {
        match self.roster.read() {
            Err(error) => Outcome::Refused(error.to_string(), error.row()),
            Ok(reading) => match class.enrolment(&reading, self.trust) {
                Ok(enrolment) => Outcome::Read(reading, enrolment),
                Err(error) => Outcome::Refused(error.to_string(), None),
            },
        }
    }

    /// Returns whether to import.
    fn headline(&self, ui: &mut Ui, enrolment: &Enrolment) -> bool {
        let import = |ui: &mut Ui| {
            let text = format!("Import {}", counted(enrolment.pupils.len(), "pupil"));
            let is_settled = enrolment.questions().next().is_none();
            (ui.add_enabled_ui(is_settled, |ui| main_button(ui, &text))).inner
        };
        let clicked = line(ui, 36.0, import, |ui| drop(heading(ui, "Pupils", 16.0)));
        note(ui, enrolment.summary());
        match self.roster.doubt() {
            Some(roster::Error::SeveralSheets(_)) => {
                warning(ui, "Several sheets hold pupils. Is this the one?");
            }
            Some(_) => warning(
                ui,
                "The columns have no headings. Does the given name come first?",
            ),
            None => {}
        }
        clicked
    }

    /// Returns whether anything was corrected.
    fn columns(&mut self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        let sheets: Vec<_> = self
            .roster
            .sheets()
            .map(|it| format!("Sheet: {it}"))
            .collect();
        if sheets.len() > 1
            && select(
                ui,
                "Sheet",
                width,
                &mut self.sheet,
                sheets.into_iter().enumerate(),
            )
        {
            self.roster.choose_sheet(self.sheet);
            return true;
        }
        let mut corrected = None;
        for (index, mut column) in self.roster.columns().into_iter().enumerate().take(200) {
            let title = match column.heading {
                "" => format!("Column {}", index + 1),
                heading => heading.to_owned(),
            };
            ui.push_id(index, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                strong(ui, &title, 14.0);
                if !column.examples.is_empty() {
                    note(ui, column.examples.join(" · "));
                }
                let roles = Role::ALL.iter().map(|&role| (role, role.label()));
                if select(
                    ui,
                    &format!("Use of {title}"),
                    width,
                    &mut column.role,
                    roles,
                ) {
                    corrected = Some((index, column.role));
                }
            });
        }
        corrected
            .map(|(index, role)| self.roster.set_role(index, role))
            .is_some()
    }
}

/// The pupils, and then the rows that are none. Returns a row to leave out or to take back.
fn rows(ui: &mut Ui, reading: &Reading, enrolment: &Enrolment) -> Option<(usize, bool)> {
    let (colours, count, mut toggled) = (palette(ui.ctx()), reading.pupils.len(), None);
    let list = ScrollArea::vertical().auto_shrink(false);
    list.show_rows(ui, ROW, count + reading.skipped.len(), |ui, shown| {
        for index in shown {
            let Some((pupil, change)) = enrolment.pupils.get(index) else {
                let skipped = &reading.skipped[index - count];
                let take = |ui: &mut Ui| {
                    skipped.why == Skip::LeftOut && button_for(ui, "Take back", &skipped.text)
                };
                let words = format!(
                    "Row {} is {}: {}",
                    skipped.row,
                    skipped.why.label(),
                    skipped.text
                );
                if line(ui, ROW, take, |ui| drop(note(ui, words))) {
                    toggled = Some((skipped.row, false));
                }
                continue;
            };
            let leave_out = |ui: &mut Ui| {
                ui.add_space(4.0);
                let clicked = button_for(ui, "Leave out", &pupil.name);
                let (words, colour) = match change {
                    Change::New => ("new".to_owned(), colours.good),
                    Change::Updated(was) => (format!("was {was}"), colours.accent),
                    Change::Unsure(known) => (format!("⚠ {}?", known[0]), colours.bad),
                    Change::Same => ("unchanged".to_owned(), colours.muted),
                };
                ui.allocate_ui(vec2(140.0, ROW), |ui| {
                    ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                    tinted(ui, words, colour)
                });
                clicked
            };
            let name = |ui: &mut Ui| {
                ui.add(Label::new(&pupil.name));
                if pupil.has_school_id() {
                    note(ui, &pupil.id);
                }
            };
            if line(ui, ROW, leave_out, name) {
                toggled = Some((reading.pupils[index].row, true));
            }
        }
    });
    toggled
}
