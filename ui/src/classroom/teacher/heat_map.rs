//! Pupils by tasks. Every cell also says its mark in figures, with a tick for a pass.

use app::classroom::{Assignment, Counting, Report, Row, Sitting};
use app::store::Id;
use egui::{Align2, Color32, FontId, Painter, Rect, ScrollArea, Sense, Ui, vec2};
use game::assignment::Task;
use game::theory::Naming;

use crate::classroom::names::{labelled, widest};
use crate::pixels::{fitted, part};
use crate::theme::{c64, palette};
use crate::widgets::control;

const ROW: f32 = 30.0;
const HEADER: f32 = 36.0;
const NARROWEST_CELL: f32 = 60.0;
const NAME_SIZE: f32 = 14.0;

struct Cell {
    state: State,
    is_late: bool,
}

#[derive(Clone, Copy)]
enum State {
    Empty,
    /// Nothing counts but what ended in "Not me".
    Disputed,
    Begun {
        done: u8,
        count: u8,
    },
    Marked {
        percent: u8,
        has_passed: bool,
    },
    /// A total with tasks still to do.
    Partial {
        percent: u8,
    },
}

/// Where a row's name and cells go.
struct Columns {
    name: f32,
    cell: f32,
}

impl Columns {
    fn name(&self, line: Rect) -> Rect {
        line.with_max_x(line.left() + self.name - 4.0)
    }

    fn cell(&self, line: Rect, index: usize) -> Rect {
        let corner = line.min + vec2(self.name + self.cell * index as f32, 0.0);
        Rect::from_min_size(corner, vec2(self.cell, line.height())).shrink(1.0)
    }
}

/// Returns the pupil whose row was chosen.
pub(super) fn show(
    ui: &mut Ui,
    report: &Report,
    assignment: &Assignment,
    counting: Counting,
    naming: Naming,
) -> Option<Id> {
    let (colours, cells) = (palette(ui.ctx()), assignment.tasks.len() as f32 + 1.0);
    let room = ui.available_width() - 18.0;
    let labels = labelled(ui.ctx(), report.rows.iter().map(|row| &row.pupil));
    let widest = widest(
        ui,
        labels.iter().map(|it| &*it.0),
        FontId::proportional(NAME_SIZE),
    );
    let spare = (room - cells * NARROWEST_CELL).clamp(150.0, 400.0);
    let name = (widest + 12.0).clamp((room * 0.32).clamp(150.0, 260.0).min(spare), spare);
    let columns = Columns {
        name,
        cell: ((room - name) / cells).max(NARROWEST_CELL),
    };
    let width = name + columns.cell * cells;
    let mut chosen = None;
    ScrollArea::horizontal().show(ui, |ui| {
        ui.set_width(width + 16.0);
        ui.spacing_mut().item_spacing.y = 0.0;
        header(ui, &columns, width, assignment, naming);
        ScrollArea::vertical().auto_shrink(false).show_rows(
            ui,
            ROW,
            report.rows.len(),
            |ui, shown| {
                for (row, (label, _)) in report.rows[shown.clone()].iter().zip(&labels[shown]) {
                    let (_, line) = ui.allocate_space(vec2(width, ROW));
                    let cells = row_cells(row, assignment, counting);
                    let words: Vec<_> = cells.iter().map(Cell::words).collect();
                    let response = control(
                        ui,
                        line.shrink(2.0),
                        &format!("{label}: {}", words.join(", ")),
                    );
                    if response.hovered() {
                        ui.painter().rect_filled(line, 2.0, colours.raised);
                    }
                    text(
                        ui.painter(),
                        label,
                        columns.name(line),
                        Align2::LEFT_CENTER,
                        NAME_SIZE,
                        colours.text,
                    );
                    for (index, cell) in cells.iter().enumerate() {
                        cell.paint(ui, columns.cell(line, index));
                    }
                    let remarks = row.standing(assignment, counting).remarks();
                    let help = [&**label, &remarks].join("\n");
                    let response = response.on_hover_text(help.trim_end());
                    chosen = response.clicked().then_some(row.pupil.key).or(chosen);
                }
            },
        );
    });
    chosen
}

fn header(ui: &mut Ui, columns: &Columns, width: f32, assignment: &Assignment, naming: Naming) {
    let ((_, line), colours) = (ui.allocate_space(vec2(width, HEADER)), palette(ui.ctx()));
    let hint = part(columns.name(line), [0.0, 1.0], [0.45, 0.95]);
    text(
        ui.painter(),
        "Pick a row for its attempts",
        hint,
        Align2::LEFT_CENTER,
        11.0,
        colours.muted,
    );
    let of_task = |task: &Task| {
        (
            task.topic.name(),
            task.format.name(),
            format!("{}. {}", task.title(naming), task.terms()),
        )
    };
    let total = ("Total", "%", "The mean of the tasks".to_owned());
    for (index, (top, bottom, help)) in assignment
        .tasks
        .iter()
        .map(of_task)
        .chain([total])
        .enumerate()
    {
        let rect = columns.cell(line, index).shrink2(vec2(2.0, 0.0));
        text(
            ui.painter(),
            top,
            part(rect, [0.0, 1.0], [0.0, 0.5]),
            Align2::CENTER_CENTER,
            12.0,
            colours.accent,
        );
        text(
            ui.painter(),
            bottom,
            part(rect, [0.0, 1.0], [0.45, 0.95]),
            Align2::CENTER_CENTER,
            11.0,
            colours.muted,
        );
        let response = ui.interact(rect, ui.make_persistent_id(index), Sense::hover());
        response.widget_info(|| egui::WidgetInfo::labeled(egui::Role::Label, true, &help));
        response.on_hover_text(&help);
    }
}

/// One line, cut short if need be.
fn text(painter: &Painter, words: &str, rect: Rect, align: Align2, size: f32, colour: Color32) {
    let mut job = egui::text::LayoutJob::simple_singleline(
        words.to_owned(),
        FontId::proportional(size),
        colour,
    );
    job.wrap = egui::text::TextWrapping::truncate_at_width(rect.width() - 4.0);
    let galley = painter.layout_job(job);
    let place = align.align_size_within_rect(galley.size(), rect.shrink2(vec2(2.0, 0.0)));
    painter.galley(place.min, galley, colour);
}

fn row_cells(row: &Row, assignment: &Assignment, counting: Counting) -> Vec<Cell> {
    let cell = |task: &Task| {
        let result = row.result(assignment, task, counting);
        let state = match result.map(|it| &it.mark) {
            None if row.sittings_at(assignment, task).any(Sitting::is_disputed) => State::Disputed,
            None => State::Empty,
            Some(mark) if !mark.is_finished => State::Begun {
                done: mark.done,
                count: task.count,
            },
            Some(mark) => State::Marked {
                percent: mark.percent(),
                has_passed: task.is_passed_by(mark),
            },
        };
        let is_late = result.is_some_and(|it| row.is_late(assignment, task, it));
        Cell { state, is_late }
    };
    let mut cells: Vec<_> = assignment.tasks.iter().map(cell).collect();
    let has_passed = (cells.iter()).all(|it| {
        matches!(
            it.state,
            State::Marked {
                has_passed: true,
                ..
            }
        )
    });
    let standing = row.standing(assignment, counting);
    let state = match standing.percent {
        None => State::Empty,
        Some(percent) if standing.tasks_not_done > 0 => State::Partial { percent },
        Some(percent) => State::Marked {
            percent,
            has_passed,
        },
    };
    let is_late = standing.is_late;
    cells.push(Cell { state, is_late });
    cells
}

impl Cell {
    fn words(&self) -> String {
        let words = match self.state {
            State::Empty => "not started".to_owned(),
            State::Disputed => "said “Not me”".to_owned(),
            State::Begun { done, count } => format!("{done} of {count} done"),
            State::Marked {
                percent,
                has_passed: true,
            } => format!("{percent}% passed"),
            State::Marked { percent, .. } => format!("{percent}%"),
            State::Partial { percent } => format!("{percent}% unfinished"),
        };
        words + if self.is_late { " late" } else { "" }
    }

    fn paint(&self, ui: &Ui, rect: Rect) {
        let (colours, painter) = (palette(ui.ctx()), ui.painter());
        painter.rect_filled(rect, 2.0, colours.well);
        let (words, ink) = match self.state {
            State::Empty => ("·".to_owned(), colours.muted),
            State::Disputed => ("Not me".to_owned(), colours.bad),
            State::Begun { done, count } => {
                let share = f32::from(done) / f32::from(count);
                painter.rect_filled(part(rect, [0.0, share], [0.0, 1.0]), 2.0, colours.raised);
                (format!("{done} of {count}"), colours.text)
            }
            State::Marked {
                percent,
                has_passed,
            } => {
                painter.rect_filled(rect, 2.0, heat(percent));
                let tick = if has_passed { " ✓" } else { "" };
                (format!("{percent}{tick}"), c64::BLACK)
            }
            State::Partial { percent } => {
                painter.rect_filled(rect, 2.0, colours.raised);
                (percent.to_string(), colours.text)
            }
        };
        let remark = match (self.state, self.is_late) {
            (State::Partial { .. }, true) => "late, so far",
            (State::Partial { .. }, false) => "so far",
            (_, true) => "late",
            (_, false) => {
                let room = rect.shrink2(vec2(2.0, 6.0));
                return fitted(painter, &words, room, Align2::CENTER_CENTER, ink);
            }
        };
        let [above, below] = [[0.0, 0.57], [0.52, 0.98]].map(|down| part(rect, [0.0, 1.0], down));
        fitted(painter, &words, above, Align2::CENTER_CENTER, ink);
        painter.text(
            below.center(),
            Align2::CENTER_CENTER,
            remark,
            FontId::proportional(10.0),
            ink,
        );
    }
}

/// Red up to 30%, yellow at 65% and green at 100%.
fn heat(percent: u8) -> Color32 {
    match (f32::from(percent) - 65.0) / 35.0 {
        below @ ..0.0 => c64::YELLOW.lerp_to_gamma(c64::LIGHT_RED, (-below).min(1.0)),
        above => c64::YELLOW.lerp_to_gamma(c64::LIGHT_GREEN.lerp_to_gamma(c64::GREEN, 0.45), above),
    }
}
