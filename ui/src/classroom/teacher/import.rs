//! What was understood of a class list, to be corrected before it is kept.

use app::classroom::{Answers, Change, Class, Enrolment};
use app::counted;
use app::platform::Location;
use app::roster::{self, ClassList, ColumnRole, Roster, SkipReason};
use app::table::{Encoding, column_letters};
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
    answers: Answers,
    wrong_encoding: Option<roster::Error>,
    /// `None` after a correction, until the list is read again.
    outcome: Option<Outcome>,
}

/// A row, its block unless all are meant, and whether it is a pupil's.
type Choice = (usize, Option<usize>, bool);

enum Outcome {
    Read(ClassList, Enrolment),
    /// Why not, and the row that could be left out.
    Refused(String, Option<usize>),
}

impl Import {
    pub(super) fn open(path: &Location) -> Result<Self, roster::Error> {
        Roster::open(path).map(Self::new)
    }

    pub(super) fn pasted(text: &str) -> Result<Self, roster::Error> {
        Roster::from_bytes(text.as_bytes()).map(Self::new)
    }

    fn new(roster: Roster) -> Self {
        Self {
            roster,
            answers: Answers::default(),
            wrong_encoding: None,
            outcome: None,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) -> bool {
        let outcome = self
            .outcome
            .take()
            .unwrap_or_else(|| self.read(office.class));
        let (mut is_corrected, mut is_answered, mut is_done) = (false, false, false);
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
                        self.guesses(ui, reading);
                        if is_done {
                            office.room.enrol(reading.clone(), self.answers.clone());
                        }
                        is_answered = doubts::ask_each(ui, enrolment, &mut self.answers);
                        rows(ui, reading, enrolment)
                    }
                    Outcome::Refused(why, row) => {
                        warning(ui, why);
                        self.doubt(ui);
                        note(ui, "Nothing has been imported. Correct the columns here, or the file itself.");
                        row.filter(|row| button(ui, &format!("Leave out row {row}"))).map(|row| (row, None, false))
                    }
                };
                if let Some((row, block, is_pupil)) = toggled {
                    self.roster.choose_row(row, block, is_pupil);
                    is_corrected = true;
                }
            });
        });
        if is_corrected {
            // They go by places in the list, which a correction moves.
            self.answers.same_as.clear();
        }
        self.outcome = Some(outcome).filter(|_| !is_corrected && !is_answered);
        !back && !is_done
    }

    fn read(&self, class: &Class) -> Outcome {
        match self.roster.read() {
            Err(error) => Outcome::Refused(error.to_string(), error.row()),
            Ok(reading) => match class.enrolment(&reading, self.answers.clone()) {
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
        clicked
    }

    fn doubt(&self, ui: &mut Ui) {
        if let Some(doubt) = self.roster.doubt() {
            warning(ui, format!("{doubt}. Check the choices on the left."));
        }
    }

    fn guesses(&self, ui: &mut Ui, reading: &ClassList) {
        let room = ScrollArea::vertical().id_salt("guesses").max_height(130.0);
        room.show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = 2.0;
            self.doubt(ui);
            reading.warnings().iter().for_each(|it| warning(ui, it));
            for finding in reading.findings.iter().filter(|it| !it.is_guess()) {
                note(ui, finding.to_string());
            }
        });
    }

    /// Returns whether another sheet or encoding was chosen.
    fn source(&mut self, ui: &mut Ui) -> bool {
        let width = ui.available_width();
        let sheets = Vec::from_iter(
            self.roster
                .sheets()
                .map(|it| format!("Sheet: {it}"))
                .enumerate(),
        );
        let mut sheet = self.roster.sheet();
        if sheets.len() > 1 && select(ui, "Sheet", width, &mut sheet, sheets) {
            self.roster.choose_sheet(sheet);
            return true;
        }
        let Some(mut encoding) = self.roster.encoding().filter(|it| !it.is_unicode()) else {
            return false;
        };
        let is_listed = Encoding::choices().any(|it| it.0 == encoding);
        let listed = Encoding::choices().map(|(it, letters)| (it, format!("Letters: {letters}")));
        let choices =
            listed.chain((!is_listed).then(|| (encoding, format!("Letters: {encoding}"))));
        if !select(
            ui,
            "Encoding",
            width,
            &mut encoding,
            Vec::from_iter(choices),
        ) {
            return false;
        }
        self.wrong_encoding = self.roster.choose_encoding(encoding).err();
        true
    }

    /// Returns whether anything was corrected.
    fn columns(&mut self, ui: &mut Ui) -> bool {
        if self.source(ui) {
            return true;
        }
        self.wrong_encoding.iter().for_each(|it| warning(ui, it));
        let width = ui.available_width();
        let mut corrected = None;
        for (index, mut column) in self.roster.columns().into_iter().enumerate().take(200) {
            let title = match column.heading {
                "" => format!("Column {}", column_letters(index)),
                heading => heading.to_owned(),
            };
            ui.push_id(index, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.style_mut().wrap_mode = Some(egui::TextWrapMode::Truncate);
                match column.heading {
                    "" => strong(ui, &title, 14.0),
                    _ => strong(ui, format!("{}  {title}", column_letters(index)), 14.0),
                };
                if !column.examples.is_empty() {
                    note(ui, column.examples.join(" · "));
                }
                let roles = ColumnRole::ALL.iter().map(|&role| (role, role.label()));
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

/// The pupils, and then the rows that are none. Returns a row to leave out or to take in.
fn rows(ui: &mut Ui, reading: &ClassList, enrolment: &Enrolment) -> Option<Choice> {
    let (colours, count, mut toggled) = (palette(ui.ctx()), reading.pupils.len(), None);
    let list = ScrollArea::vertical().auto_shrink(false);
    list.show_rows(ui, ROW, count + reading.skipped.len(), |ui, shown| {
        for index in shown {
            let Some((pupil, change)) = enrolment.pupils.get(index) else {
                let skipped = &reading.skipped[index - count];
                let take = |ui: &mut Ui| match skipped.why {
                    SkipReason::LeftOut => button_for(ui, "Take back", &skipped.text),
                    SkipReason::Note | SkipReason::Repeat => false,
                    _ => button_for(ui, "Take in", &skipped.text),
                };
                if line(ui, ROW, take, |ui| drop(note(ui, skipped.to_string()))) {
                    toggled = Some((skipped.row, Some(skipped.block), true));
                }
                continue;
            };
            let listed = &reading.pupils[index];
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
                if listed.oddity.is_some() {
                    tinted(ui, "⚠", colours.bad);
                }
                ui.add(Label::new(&pupil.name));
                if pupil.has_school_id() {
                    note(ui, &pupil.id);
                }
            };
            if line(ui, ROW, leave_out, name) {
                toggled = Some((listed.row, Some(listed.block), false));
            }
        }
    });
    toggled
}
