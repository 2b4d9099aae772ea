//! One assignment's marks, who has not started, and what the class confuses.

use app::classroom::{
    Assignment, Confusion, Counting, HAND_IN_EXTENSION, Report, Waiting, file_stem,
};
use app::counted;
use app::store::Id;
use egui::{Frame, Margin, Panel, Ui, vec2};

use super::attempts::Attempts;
use super::gradebook::Filling;
use super::{Office, Page, heat_map};
use crate::classroom::names;
use crate::classroom::parts::{
    button, button_for, line, main_button, note, scrolling, select, strong, tinted, warning,
};
use crate::pixels::part;
use crate::theme::palette;
use crate::widgets::{Button, confirm, panel};

const PAIRS_SHOWN: usize = 4;
const NAMES_SHOWN: usize = 12;

#[derive(Default)]
pub(super) struct ResultsTab {
    /// The title of the assignment on show.
    title: Option<String>,
    counting: Counting,
    attempts: Option<Attempts>,
    matching: Option<Waiting>,
    discarding: Option<Id>,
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
        if let Some(problem) = report.problems.first() {
            let more = report.problems.len() - 1;
            warning(
                ui,
                if more == 0 {
                    problem.clone()
                } else {
                    format!("{problem}, and {more} more")
                },
            );
        }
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
                .flat_map(|row| it.tasks.iter().flat_map(|task| row.attempts(task)));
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
        match (clicked, assignment) {
            ([true, ..], Some(assignment)) => {
                if let Some(file) = office
                    .shell
                    .pick_file("Your gradebook's export", &["csv", "tsv", "txt"])
                {
                    let filling = Filling::open(file, assignment, self.counting);
                    office.turn_to(filling.map(Box::new).map(Page::Gradebook));
                }
            }
            ([_, true, _], _) => {
                let file_name = format!("{}-results.csv", file_stem(office.class.name()));
                if let Some(path) = office
                    .shell
                    .pick_destination("All results, for Excel", &file_name)
                {
                    office.room.export_report(path);
                }
            }
            ([.., true], _) => {
                let files =
                    (office.shell).pick_files("Your pupils' hand-ins", &[HAND_IN_EXTENSION]);
                if !files.is_empty() {
                    office.room.receive(files);
                }
            }
            _ => {}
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
                [true, _] => self.discarding = Some(first.desk),
                [_, true] => self.matching = Some(first.clone()),
                _ => {}
            }
        }
        if let Some(Waiting { desk, name, .. }) = self.matching.clone() {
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
                    office.room.match_hand_in(desk, pupil);
                }
            }
        }
        if let Some(desk) = self.discarding
            && let Some(yes) = confirm(ui.ctx(), "Discard?", "This hand-in will count for nobody.")
        {
            self.discarding = None;
            if yes {
                office.room.match_hand_in(desk, None);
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

fn not_started(ui: &mut Ui, report: &Report, assignment: &Assignment) {
    let idle: Vec<_> = report
        .not_started(assignment)
        .map(|pupil| pupil.name.as_str())
        .collect();
    panel(ui, "Not started", |ui| {
        if idle.is_empty() {
            tinted(ui, "✓ Everyone has begun", palette(ui.ctx()).good);
            return;
        }
        strong(
            ui,
            format!("{} of {}", idle.len(), counted(report.rows.len(), "pupil")),
            15.0,
        );
        let more = if idle.len() > NAMES_SHOWN {
            ", …"
        } else {
            ""
        };
        note(ui, idle[..idle.len().min(NAMES_SHOWN)].join(", ") + more);
    });
}

fn confused(ui: &mut Ui, office: &mut Office<'_>, confusions: &[Confusion]) {
    let worst = &confusions[..confusions.len().min(PAIRS_SHOWN)];
    panel(ui, "Most confused", |ui| {
        let Some(first) = worst.first() else {
            note(ui, "No mix-ups so far.");
            return;
        };
        for confusion in worst {
            ui.scope(|ui| {
                ui.spacing_mut().item_spacing.y = 3.0;
                let [one, other] = confusion.pair.map(|item| item.label(office.naming));
                let pupils = |ui: &mut Ui| drop(note(ui, counted(confusion.pupils, "pupil")));
                let [full, other_full] = confusion.pair.map(|item| item.full_name(office.naming));
                let help = format!(
                    "{full} and {other_full}, {}",
                    counted(confusion.times as usize, "time")
                );
                line(ui, 18.0, pupils, |ui| {
                    strong(ui, format!("{one} ↔ {other}"), 14.0).on_hover_text(help);
                });
                let (_, bar) = ui.allocate_space(vec2(ui.available_width(), 6.0));
                let (colours, share) = (
                    palette(ui.ctx()),
                    confusion.pupils as f32 / first.pupils as f32,
                );
                ui.painter().rect_filled(bar, 1.0, colours.well);
                ui.painter()
                    .rect_filled(part(bar, [0.0, share], [0.0, 1.0]), 1.0, colours.bad);
            });
        }
        if ui
            .add(
                Button::new("Set these pairs")
                    .primary()
                    .min_size(vec2(ui.available_width(), 0.0)),
            )
            .clicked()
        {
            let title = format!(
                "Tricky pairs, {}",
                app::classroom::date_today().strftime("%-d %b")
            );
            office.edit(
                Assignment::new(title, worst.iter().map(Confusion::task).collect()),
                None,
            );
        }
    });
}
