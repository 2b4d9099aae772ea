//! One assignment's marks, and what waits for the teacher's word.

use app::classroom::{
    Assignment, AssignmentId, Counting, HAND_IN_EXTENSION, Report, UnconfirmedWork, UnmatchedHandIn,
};
use app::file_stem;
use egui::Ui;
use game::assignment::Task;
use game::counted;

use super::attempts::AttemptsDialog;
use super::context::{Destination, Teacher};
use super::heat_map;
use super::insights::{confused, not_started};
use crate::Wanted;
use crate::classroom::controls::{
    LIST_DIALOG_WIDTH_PX, counting_switch, folded, folds, list, note, rest_or, select,
    tight_toolbar, warning, warning_with, with_side,
};
use crate::classroom::{names, pasting};
use crate::handheld::is_narrow;
use crate::widgets::{Button, button, button_for, closable_dialog, confirm, main_button, panel};

const SIDE_SHARE: f32 = 0.3;
const LEAST_SIDE_WIDTH_PX: f32 = 230.0;
const MOST_SIDE_WIDTH_PX: f32 = 340.0;
const MOST_TITLE_WIDTH_PX: f32 = 360.0;
const LEAST_ROOMY_WIDTH_PX: f32 = 1000.0;
const PASTE: &str = "Paste hand-ins…";
const SWITCH_WIDTH_PX: f32 = 150.0;

#[derive(Default)]
pub(super) struct ResultsTab {
    shown: Option<AssignmentId>,
    counting: Counting,
    attempts: Option<AttemptsDialog>,
    matching: Option<UnmatchedHandIn>,
    discarding: Option<UnmatchedHandIn>,
    refusing: Option<UnconfirmedWork>,
    shows_problems: bool,
    search: String,
    pasted: Option<String>,
}

impl ResultsTab {
    pub(super) fn show(&mut self, ui: &mut Ui, teacher: &mut Teacher<'_>) {
        let Some(report) = &teacher.classroom.report().cloned() else {
            return;
        };
        let chosen = (report.assignments.iter()).find(|it| Some(it.id()) == self.shown);
        let assignment = chosen.or_else(|| report.latest_assignment());
        self.shown = assignment.map(Assignment::id);
        self.tools(ui, teacher, report, assignment);
        self.hand_ins(ui, teacher, &report.waiting);
        self.unconfirmed(ui, teacher, &report.unconfirmed);
        self.disputes(ui, report);
        self.problems(ui, &report.problems);
        let Some(assignment) = assignment else {
            let words = "Set an assignment, and the marks appear here as your pupils work.";
            return note(ui, words);
        };
        let (confusions, naming) = (report.confusions(assignment), teacher.naming);
        let insights = |ui: &mut Ui| {
            panel(ui, "Not started", |ui| not_started(ui, report, assignment));
            if assignment.tasks.iter().all(Task::is_marked_by_note) {
                let words = "Pick a pupil's row to see what they wrote, tapped or sang.";
                return panel(ui, "Their work", |ui| note(ui, words));
            }
            if let Some(new) = panel(ui, "Most confused", |ui| confused(ui, &confusions, naming)) {
                teacher.next = Some(Destination::Editor(new, None));
            }
        };
        let width =
            (ui.available_width() * SIDE_SHARE).clamp(LEAST_SIDE_WIDTH_PX, MOST_SIDE_WIDTH_PX);
        let marks = |ui: &mut Ui| heat_map::show(ui, report, assignment, self.counting, naming);
        if let (Some(pupil), ()) = with_side(ui, width, marks, |ui| list(ui, insights)) {
            self.attempts = Some(AttemptsDialog::of(pupil));
        }
        (self.attempts).take_if(|dialog| !dialog.show(ui, teacher, report, assignment));
    }

    fn tools(
        &mut self,
        ui: &mut Ui,
        teacher: &mut Teacher<'_>,
        report: &Report,
        assignment: Option<&Assignment>,
    ) {
        let buttons = |ui: &mut Ui| {
            let [fills, exports, pastes] = folded(ui, "Results", |ui| {
                let [fills, exports] = ["Fill my gradebook…", "Export…"].map(|text| {
                    ui.add_enabled(assignment.is_some(), Button::new(text))
                        .clicked()
                });
                // The titles need the room in a small window.
                let is_tight = !folds(ui) && ui.content_rect().width() < LEAST_ROOMY_WIDTH_PX;
                let paste = ui.add(Button::new(if is_tight { "Paste…" } else { PASTE }));
                [fills, exports, paste.accessible_name(PASTE).clicked()]
            });
            [fills, exports, pastes, button(ui, "Hand-ins…")]
        };
        let mut titles = |ui: &mut Ui| {
            let titles = (report.assignments.iter()).map(|it| (Some(it.id()), &it.title));
            let width = (ui.available_width() - SWITCH_WIDTH_PX).min(MOST_TITLE_WIDTH_PX);
            select(
                ui,
                "Assignment",
                rest_or(ui, width),
                &mut self.shown,
                titles,
            );
        };
        if assignment.is_some() && is_narrow(ui) {
            titles(ui);
        }
        let [fills, exports, pastes, receives] = tight_toolbar(ui, buttons, |ui| {
            if assignment.is_some() {
                if !is_narrow(ui) {
                    titles(ui);
                }
                counting_switch(ui, &mut self.counting);
            }
        });
        let gradebook = Wanted::File(&["csv", "tsv", "txt"]).titled("Your gradebook's export");
        if let Some((file, assignment)) = gradebook.one(ui, teacher.shell, fills).zip(assignment) {
            let gradebook = Destination::Gradebook(file, assignment.clone(), self.counting);
            teacher.next = Some(gradebook);
        }
        let file_name = format!("{}-results.csv", file_stem(teacher.class.name(), "-"));
        let export = Wanted::Destination(&file_name).titled("All results, for Excel");
        if let Some(file) = export.one(ui, teacher.shell, exports) {
            teacher.classroom.export_report(file);
        }
        let hand_ins =
            Wanted::Files(&[HAND_IN_EXTENSION, "txt", "html"]).titled("Your pupils' hand-ins");
        let files = hand_ins.all(ui, teacher.shell, receives);
        if !files.is_empty() {
            teacher.classroom.receive(files);
        }
        if pastes {
            self.pasted = Some(String::new());
        }
        if let Some(text) = pasting::HAND_INS.show(ui, &mut self.pasted) {
            teacher.classroom.receive_pasted(text);
        }
    }

    /// Asks about one pupil's at a time.
    fn unconfirmed(&mut self, ui: &mut Ui, teacher: &mut Teacher<'_>, all: &[UnconfirmedWork]) {
        if let Some(work) = all.first() {
            let buttons = |ui: &mut Ui| {
                ["Discard", "Count them"].map(|it| button_for(ui, it, &work.pupil.name))
            };
            match warning_with(ui, work, buttons) {
                [true, _] => self.refusing = Some(work.clone()),
                [_, true] => teacher.classroom.confirm(work.clone(), true),
                _ => {}
            }
        }
        if let Some(work) = self.refusing.take() {
            match confirm(ui, "Discard?", "These answers will count for nobody.") {
                None => self.refusing = Some(work),
                Some(false) => {}
                Some(true) => teacher.classroom.confirm(work, false),
            }
        }
    }

    /// Leads to one pupil at a time whose work ended in "Not me".
    fn disputes(&mut self, ui: &mut Ui, report: &Report) {
        let Some(results) = report.disputed().next() else {
            return;
        };
        let name = &results.pupil.name;
        let words = format!("Work under {name} ended in “Not me”. It counts for nobody yet");
        let decide = |ui: &mut Ui| button_for(ui, "Decide", name);
        if warning_with(ui, words, decide) {
            let mut assignments = report.assignments.iter();
            let disputed = assignments.find(|it| results.mark(it, self.counting).is_disputed);
            self.shown = disputed.or(report.assignments.last()).map(Assignment::id);
            self.attempts = Some(AttemptsDialog::of(results.pupil.key));
        }
    }

    fn problems(&mut self, ui: &mut Ui, problems: &[String]) {
        match problems {
            [] => self.shows_problems = false,
            [only] => warning(ui, only),
            [first, ..] => {
                let all = |ui: &mut Ui| button(ui, &format!("Show all {}", problems.len()));
                self.shows_problems |= warning_with(ui, first, all);
            }
        }
        let all = |ui: &mut Ui| problems.iter().for_each(|problem| warning(ui, problem));
        self.shows_problems = self.shows_problems
            && closable_dialog(
                ui,
                "In the class folder",
                LIST_DIALOG_WIDTH_PX,
                "Close",
                all,
            );
    }

    /// Asks about one waiting hand-in at a time.
    fn hand_ins(&mut self, ui: &mut Ui, teacher: &mut Teacher<'_>, waiting: &[UnmatchedHandIn]) {
        if let Some(first) = waiting.first() {
            let (name, answers, all) =
                (&first.name, counted(first.answers, "answer"), waiting.len());
            let words = format!("Who is “{name}”? Handed in {answers} (1 of {all} to match)");
            let buttons = |ui: &mut Ui| {
                let discards = button_for(ui, "Discard", name);
                [discards, main_button(ui, "Match to a pupil")]
            };
            match warning_with(ui, words, buttons) {
                [true, _] => self.discarding = Some(first.clone()),
                [_, true] => self.matching = Some(first.clone()),
                _ => {}
            }
        }
        if let Some(hand_in) = self.matching.take() {
            let (name, pupils) = (&hand_in.name, teacher.class.pupils());
            let question = format!("Which pupil is “{name}”? Their later hand-ins will follow.");
            match names::pick(ui, "Match", &question, pupils, &mut self.search) {
                None => self.matching = Some(hand_in),
                Some(None) => {}
                Some(pupil) => teacher.classroom.match_hand_in(hand_in, pupil),
            }
        }
        if let Some(hand_in) = self.discarding.take() {
            match confirm(ui, "Discard?", "This hand-in will count for nobody.") {
                None => self.discarding = Some(hand_in),
                Some(false) => {}
                Some(true) => teacher.classroom.match_hand_in(hand_in, None),
            }
        }
    }
}
