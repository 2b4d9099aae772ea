//! One assignment's marks, and what waits for the teacher's word.

use app::classroom::{Assignment, Counting, HAND_IN_EXTENSION, Report, Waiting};
use app::{counted, file_stem};
use egui::{Frame, Margin, Panel, Ui};

use super::attempts::Attempts;
use super::gradebook::Filling;
use super::insights::{confused, not_started};
use super::{Office, Page, heat_map};
use crate::Wanted;
use crate::classroom::names;
use crate::classroom::parts::{
    button, button_for, line, main_button, note, scrolling, select, warning,
};
use crate::widgets::{Button, closing_button, confirm, dialog};

#[derive(Default)]
pub(super) struct ResultsTab {
    /// The title of the assignment on show.
    title: Option<String>,
    counting: Counting,
    attempts: Option<Attempts>,
    matching: Option<Waiting>,
    discarding: Option<Waiting>,
    shows_problems: bool,
    search: String,
}

impl ResultsTab {
    pub(super) fn show(&mut self, ui: &mut Ui, office: &mut Office<'_>) {
        let Some(report) = office.room.report().cloned() else {
            return;
        };
        let assignment = self.chosen(&report);
        self.tools(ui, office, &report, assignment);
        self.hand_ins(ui, office, &report);
        self.disputes(ui, &report);
        self.problems(ui, &report.problems);
        let Some(assignment) = assignment else {
            note(
                ui,
                "Set an assignment, and the marks appear here as your pupils work.",
            );
            return;
        };
        let width = (ui.available_width() * 0.3).clamp(230.0, 340.0);
        let side = Panel::right("insights").frame(Frame::new().inner_margin(Margin {
            left: 6,
            ..Margin::ZERO
        }));
        side.exact_size(width)
            .resizable(false)
            .show_separator_line(false)
            .show(ui, |ui| {
                scrolling(ui, |ui| {
                    not_started(ui, &report, assignment);
                    confused(ui, office, &report.confusions(assignment));
                });
            });
        if let Some(pupil) = heat_map::show(ui, &report, assignment, self.counting, office.naming) {
            self.attempts = Some(Attempts::of(pupil));
        }
        self.attempts
            .take_if(|attempts| !attempts.show(ui, office, &report, assignment));
    }

    /// At first the one that was last worked on.
    fn chosen<'a>(&mut self, report: &'a Report) -> Option<&'a Assignment> {
        let named = report
            .assignments
            .iter()
            .find(|it| Some(&it.title) == self.title.as_ref());
        let last_worked = |it: &&Assignment| {
            let attempts = report
                .rows
                .iter()
                .flat_map(|row| it.tasks.iter().flat_map(|task| row.attempts(it, task)));
            attempts.map(|sitting| sitting.date()).max()
        };
        let chosen = named.or_else(|| report.assignments.iter().rev().max_by_key(last_worked));
        self.title = chosen.map(|it| it.title.clone());
        chosen
    }

    fn tools(
        &mut self,
        ui: &mut Ui,
        office: &mut Office<'_>,
        report: &Report,
        assignment: Option<&Assignment>,
    ) {
        let buttons = |ui: &mut Ui| {
            let mut enabled = |text| {
                ui.add_enabled(assignment.is_some(), Button::new(text))
                    .clicked()
            };
            [
                enabled("Fill my gradebook…"),
                enabled("Export…"),
                button(ui, "Hand-ins…"),
            ]
        };
        let clicked = line(ui, 36.0, buttons, |ui| {
            if assignment.is_some() {
                let titles = report
                    .assignments
                    .iter()
                    .map(|it| (Some(it.title.clone()), &it.title));
                select(
                    ui,
                    "Assignment",
                    (ui.available_width() - 150.0).min(360.0),
                    &mut self.title,
                    titles,
                );
                counting_switch(ui, &mut self.counting);
            }
        });
        let [fills, exports, receives] = clicked;
        let gradebook = Wanted::File(&["csv", "tsv", "txt"]).titled("Your gradebook's export");
        if let Some(assignment) = assignment
            && let Some(file) = gradebook.one(ui, office.shell, fills)
        {
            let (assignment, counting) = (assignment.clone(), self.counting);
            office.turn_to(move || {
                Filling::open(file, &assignment, counting)
                    .map(Box::new)
                    .map(Page::Gradebook)
            });
        }
        let file_name = format!("{}-results.csv", file_stem(office.class.name(), "-"));
        let report = Wanted::Destination(&file_name).titled("All results, for Excel");
        if let Some(file) = report.one(ui, office.shell, exports) {
            office.room.export_report(file);
        }
        let hand_ins = Wanted::Files(&[HAND_IN_EXTENSION]).titled("Your pupils' hand-ins");
        let files = hand_ins.all(ui, office.shell, receives);
        if !files.is_empty() {
            office.room.receive(files);
        }
    }

    /// Leads to one pupil at a time whose work ended in "Not me".
    fn disputes(&mut self, ui: &mut Ui, report: &Report) {
        let Some(row) = report.disputed().next() else {
            return;
        };
        let name = &row.pupil.name;
        let words = format!("Work under {name} ended in “Not me”. It counts for nobody yet");
        let decide = |ui: &mut Ui| button_for(ui, "Decide", name);
        if line(ui, 36.0, decide, |ui| warning(ui, words)) {
            let mut assignments = report.assignments.iter();
            let disputed = assignments.find(|it| row.standing(it, self.counting).is_disputed);
            self.title = disputed
                .or(report.assignments.last())
                .map(|it| it.title.clone());
            self.attempts = Some(Attempts::of(row.pupil.key));
        }
    }

    fn problems(&mut self, ui: &mut Ui, problems: &[String]) {
        match problems {
            [] => self.shows_problems = false,
            [only] => warning(ui, only),
            [first, ..] => {
                let all = |ui: &mut Ui| button(ui, &format!("Show all {}", problems.len()));
                self.shows_problems |= line(ui, 36.0, all, |ui| warning(ui, first));
            }
        }
        if self.shows_problems {
            let stays = dialog(ui.ctx(), "In the class folder", 640.0, |ui| {
                problems.iter().for_each(|problem| warning(ui, problem));
                !closing_button(ui, "Close")
            });
            self.shows_problems = stays == Some(true);
        }
    }

    /// Asks about one waiting hand-in at a time.
    fn hand_ins(&mut self, ui: &mut Ui, office: &mut Office<'_>, report: &Report) {
        if let Some(first) = report.waiting.first() {
            let (name, answers) = (&first.name, counted(first.answers, "answer"));
            let words = format!(
                "Who is “{name}”? Handed in {answers} (1 of {} to match)",
                report.waiting.len()
            );
            let buttons = |ui: &mut Ui| {
                [
                    button_for(ui, "Discard", name),
                    main_button(ui, "Match to a pupil"),
                ]
            };
            match line(ui, 36.0, buttons, |ui| warning(ui, words)) {
                [true, _] => self.discarding = Some(first.clone()),
                [_, true] => self.matching = Some(first.clone()),
                _ => {}
            }
        }
        if let Some(waiting) = self.matching.clone() {
            let name = &waiting.name;
            let question = format!("Which pupil is “{name}”? Their later hand-ins will follow.");
            if let Some(pupil) = names::pick(
                ui.ctx(),
                "Match",
                &question,
                office.class.pupils(),
                &mut self.search,
            ) {
                self.matching = None;
                if pupil.is_some() {
                    office.room.match_hand_in(waiting, pupil);
                }
            }
        }
        if let Some(waiting) = self.discarding.clone()
            && let Some(yes) = confirm(ui.ctx(), "Discard?", "This hand-in will count for nobody.")
        {
            self.discarding = None;
            if yes {
                office.room.match_hand_in(waiting, None);
            }
        }
    }
}

pub(super) fn counting_switch(ui: &mut Ui, counting: &mut Counting) {
    for (it, name) in [(Counting::First, "First"), (Counting::Best, "Best")] {
        let button = ui.add(Button::new(name).selected(*counting == it));
        let name = format!("{name} attempt");
        if button.accessible_name(&name).on_hover_text(name).clicked() {
            *counting = it;
        }
    }
}
