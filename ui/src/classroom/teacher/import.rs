//! What was understood of a class list, to be corrected before it is kept.

use app::classroom::roster::{self, ClassList, ColumnRole, Roster, SkipReason};
use app::classroom::{Class, Enrolment, IdentityAnswers, Pupil, PupilChange};
use app::table::{Encoding, column_letters};
use egui::{Frame, Margin, Panel, ScrollArea, TextWrapMode, Ui, Vec2, vec2};
use game::counted;

use super::context::Teacher;
use super::identity_questions;
use crate::classroom::controls::{
    BODY_TEXT_PX, LIST_MARGIN_PX, SUBHEADING_HEIGHT_PX, line, note, select, strong, tinted,
    toolbar, warning,
};
use crate::navigation::goes_back;
use crate::theme::palette;
use crate::widgets::{button, button_for, heading, main_button, page, scrolling};

const COLUMNS_WIDTH_PX: f32 = 250.0;
const COLUMNS_MARGIN_PX: Margin = Margin {
    right: 10,
    ..Margin::ZERO
};
const PUPILS_MARGIN_PX: Margin = Margin {
    left: 12,
    ..Margin::ZERO
};
const MOST_COLUMNS: usize = 200;
const MOST_FINDINGS_HEIGHT_PX: f32 = 130.0;
const TEXT_GAP_PX: f32 = 2.0;
const ROW_HEIGHT_PX: f32 = 34.0;
const CHANGE_SIZE_PX: Vec2 = vec2(140.0, ROW_HEIGHT_PX);

pub(super) struct ImportPage {
    roster: Roster,
    answers: IdentityAnswers,
    wrong_encoding: Option<roster::Error>,
    /// `None` after a correction, until the list is read again.
    reading: Option<Reading>,
}

/// A row, its block unless all are meant, and whether it is a pupil's.
type RowChoice = (usize, Option<usize>, bool);

enum Reading {
    Understood(ClassList, Enrolment),
    /// Why not, and the row that could be left out.
    Refused(String, Option<usize>),
}

impl ImportPage {
    pub(super) fn new(roster: Roster) -> Self {
        Self {
            roster,
            answers: IdentityAnswers::default(),
            wrong_encoding: None,
            reading: None,
        }
    }

    /// Returns whether it stays open.
    pub(super) fn show(&mut self, ui: &mut Ui, teacher: &mut Teacher<'_>) -> bool {
        let reading = (self.reading.take()).unwrap_or_else(|| self.read(teacher.class));
        let (mut is_corrected, mut is_answered, mut is_done) = (false, false, false);
        page(ui, "Is this right?", |ui| {
            let side = Panel::left("columns").frame(Frame::new().inner_margin(COLUMNS_MARGIN_PX));
            let side = side.exact_size(COLUMNS_WIDTH_PX).resizable(false);
            side.show(ui, |ui| {
                heading(ui, "Columns", SUBHEADING_HEIGHT_PX);
                scrolling(ui, LIST_MARGIN_PX, |ui| {
                    is_corrected = self.source(ui) || self.columns(ui);
                });
            });
            let pupils = Frame::new().inner_margin(PUPILS_MARGIN_PX);
            let pupils = pupils.show(ui, |ui| match &reading {
                Reading::Understood(list, enrolment) => {
                    is_done = self.summary(ui, list, enrolment);
                    if is_done {
                        teacher.classroom.enrol(list.clone(), self.answers.clone());
                    }
                    is_answered = identity_questions::of_list(ui, enrolment, &mut self.answers);
                    rows(ui, list, enrolment)
                }
                Reading::Refused(why, row) => {
                    warning(ui, why);
                    self.doubt(ui);
                    let advice = "Correct the columns here, or the file itself.";
                    note(ui, format!("Nothing has been imported. {advice}"));
                    let row = (*row)?;
                    button(ui, &format!("Leave out row {row}")).then_some((row, None, false))
                }
            });
            if let Some((row, block, is_pupil)) = pupils.inner {
                self.roster.choose_row(row, block, is_pupil);
                is_corrected = true;
            }
        });
        if is_corrected {
            // They go by places in the list, which a correction moves.
            self.answers.same_as.clear();
        }
        self.reading = Some(reading).filter(|_| !is_corrected && !is_answered);
        !goes_back(ui) && !is_done
    }

    fn read(&self, class: &Class) -> Reading {
        match self.roster.read() {
            Err(error) => Reading::Refused(error.to_string(), error.row()),
            Ok(list) => match class.enrolment(&list, &self.answers) {
                Ok(enrolment) => Reading::Understood(list, enrolment),
                Err(error) => Reading::Refused(error.to_string(), None),
            },
        }
    }

    /// Returns whether to import.
    fn summary(&self, ui: &mut Ui, list: &ClassList, enrolment: &Enrolment) -> bool {
        let text = format!("Import {}", counted(enrolment.pupils.len(), "pupil"));
        let is_settled = enrolment.in_doubt().next().is_none();
        let import = |ui: &mut Ui| ui.add_enabled_ui(is_settled, |ui| main_button(ui, &text));
        let import = toolbar(ui, import, |ui| heading(ui, "Pupils", SUBHEADING_HEIGHT_PX));
        note(ui, enrolment.summary());
        let findings = ScrollArea::vertical().id_salt("findings");
        findings.max_height(MOST_FINDINGS_HEIGHT_PX).show(ui, |ui| {
            ui.spacing_mut().item_spacing.y = TEXT_GAP_PX;
            self.doubt(ui);
            list.warnings().iter().for_each(|it| warning(ui, it));
            for finding in list.findings.iter().filter(|it| !it.is_guess()) {
                note(ui, finding.to_string());
            }
        });
        import.inner
    }

    fn doubt(&self, ui: &mut Ui) {
        if let Some(doubt) = self.roster.doubt() {
            warning(ui, format!("{doubt}. Check the choices on the left."));
        }
    }

    /// Returns whether another sheet or encoding was chosen.
    fn source(&mut self, ui: &mut Ui) -> bool {
        let (width, mut sheet) = (ui.available_width(), self.roster.sheet());
        let sheets = self.roster.sheets().map(|it| format!("Sheet: {it}"));
        let sheets = Vec::from_iter(sheets.enumerate());
        if sheets.len() > 1 && select(ui, "Sheet", width, &mut sheet, sheets) {
            self.roster.choose_sheet(sheet);
            return true;
        }
        let Some(mut encoding) = self.roster.encoding().filter(|it| !it.is_unicode()) else {
            return false;
        };
        let is_listed = Encoding::choices().any(|it| it.0 == encoding);
        let listed = Encoding::choices().map(|(it, letters)| (it, format!("Letters: {letters}")));
        let own = (!is_listed).then(|| (encoding, format!("Letters: {encoding}")));
        let is_chosen = select(ui, "Encoding", width, &mut encoding, listed.chain(own));
        if is_chosen {
            self.wrong_encoding = self.roster.choose_encoding(encoding).err();
        }
        is_chosen
    }

    /// Returns whether a column's use was corrected.
    fn columns(&mut self, ui: &mut Ui) -> bool {
        self.wrong_encoding.iter().for_each(|it| warning(ui, it));
        let (width, mut corrected) = (ui.available_width(), None);
        for (mut column, index) in self.roster.columns().into_iter().zip(0..MOST_COLUMNS) {
            let letters = column_letters(index);
            let (name, title) = match column.heading {
                "" => (format!("Column {letters}"), format!("Column {letters}")),
                heading => (heading.to_owned(), format!("{letters}  {heading}")),
            };
            let label = format!("Use of {name}");
            ui.push_id(index, |ui| {
                ui.spacing_mut().item_spacing.y = TEXT_GAP_PX;
                ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
                strong(ui, title, BODY_TEXT_PX);
                if !column.examples.is_empty() {
                    note(ui, column.examples.join(" · "));
                }
                let roles = ColumnRole::ALL.iter().map(|&role| (role, role.label()));
                if select(ui, &label, width, &mut column.role, roles) {
                    corrected = Some((index, column.role));
                }
            });
        }
        if let Some((index, role)) = corrected {
            self.roster.set_role(index, role);
        }
        corrected.is_some()
    }
}

/// The pupils, and then the rows that are none. Returns a row to leave out or to take in.
fn rows(ui: &mut Ui, list: &ClassList, enrolment: &Enrolment) -> Option<RowChoice> {
    let (count, mut chosen) = (list.pupils.len(), None);
    let area = ScrollArea::vertical().auto_shrink(false);
    area.show_rows(
        ui,
        ROW_HEIGHT_PX,
        count + list.skipped.len(),
        |ui, shown| {
            for index in shown {
                if let Some(listed) = list.pupils.get(index) {
                    if pupil_row(ui, &enrolment.pupils[index], listed.oddity.is_some()) {
                        chosen = Some((listed.row, Some(listed.block), false));
                    }
                    continue;
                }
                let skipped = &list.skipped[index - count];
                let take = |ui: &mut Ui| match skipped.why {
                    SkipReason::LeftOut => button_for(ui, "Take back", &skipped.text),
                    SkipReason::Note | SkipReason::Repeat => false,
                    _ => button_for(ui, "Take in", &skipped.text),
                };
                if line(ui, ROW_HEIGHT_PX, take, |ui| note(ui, skipped.to_string())) {
                    chosen = Some((skipped.row, Some(skipped.block), true));
                }
            }
        },
    );
    chosen
}

/// Returns whether to leave it out.
fn pupil_row(ui: &mut Ui, (pupil, change): &(Pupil, PupilChange), is_odd: bool) -> bool {
    let colours = palette(ui);
    let (words, colour) = match change {
        PupilChange::New => ("new".to_owned(), colours.good),
        PupilChange::Updated(was) => (format!("was {was}"), colours.accent),
        PupilChange::Unsure(known) => (format!("⚠ {}?", known[0]), colours.bad),
        PupilChange::Same => ("unchanged".to_owned(), colours.muted),
    };
    let leave_out = |ui: &mut Ui| {
        ui.add_space(2.0 * TEXT_GAP_PX);
        let clicked = button_for(ui, "Leave out", &pupil.name);
        ui.allocate_ui(CHANGE_SIZE_PX, |ui| {
            ui.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
            tinted(ui, words, colour)
        });
        clicked
    };
    line(ui, ROW_HEIGHT_PX, leave_out, |ui| {
        if is_odd {
            tinted(ui, "⚠", colours.bad);
        }
        ui.label(&pupil.name);
        if pupil.has_school_id() {
            note(ui, &pupil.id);
        }
    })
}
