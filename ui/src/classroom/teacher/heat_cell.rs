//! One mark of the heat map. It also says its mark in figures, with a tick for a pass.

use app::classroom::{Assignment, Breach, Counting, Expectation, PupilResults};
use egui::text::{LayoutJob, TextWrapping};
use egui::{Align2, Color32, FontId, Rect, Ui, Vec2, vec2};
use game::assignment::Task;

use crate::pixels::{CENTRE, WHOLE, fitted, part};
use crate::theme::{c64, palette};

pub(super) const GAP_PX: f32 = 2.0;
pub(super) const CORNER_RADIUS_PX: f32 = 2.0;
pub(super) const TEXT_MARGIN_PX: Vec2 = vec2(GAP_PX, 0.0);
pub(super) const HINT_SIZE_PX: f32 = 11.0;
const REMARK_SIZE_PX: f32 = 10.0;
/// In a taller cell the words grow no larger.
const WORDS_HEIGHT_PX: f32 = 28.0;

pub(super) struct Cell {
    state: CellState,
    is_late: bool,
    /// What else the teacher should know, in a word or two.
    note: Option<&'static str>,
}

#[derive(Clone, Copy)]
enum CellState {
    Empty,
    /// With the reason.
    NotExpected(&'static str),
    /// Nothing counts but what ended in "Not me".
    Disputed,
    /// So many questions done, of so many.
    Begun(u8, u8),
    /// With its percentage, as the next two.
    Passed(u8),
    Failed(u8),
    /// A total with tasks still to do.
    Partial(u8),
}

/// One for each task, and then the total.
pub(super) fn cells_of(
    results: &PupilResults,
    assignment: &Assignment,
    counting: Counting,
) -> Vec<Cell> {
    let total = results.mark(assignment, counting);
    let empty = match total.expectation {
        Expectation::Usual | Expectation::Extended(_) => CellState::Empty,
        Expectation::Excused => CellState::NotExpected("excused"),
        Expectation::NotSet => CellState::NotExpected("not set"),
    };
    let cell = |task: &Task| {
        let results = results.at(assignment, task);
        let result = results.result(counting);
        let state = match result.map(|it| &it.mark) {
            None if results.is_disputed() => CellState::Disputed,
            None => empty,
            Some(mark) if !mark.is_finished => CellState::Begun(mark.done, task.count),
            Some(mark) if task.is_passed_by(mark) => CellState::Passed(mark.percent()),
            Some(mark) => CellState::Failed(mark.percent()),
        };
        let is_late = result.is_some_and(|it| results.is_late(it));
        let note = results.breaches().next().map(|breach| match breach {
            Breach::BeforeOpening => "too early",
            Breach::OverLimit => "over limit",
        });
        let note = note.or(result.and_then(|it| it.manner()));
        Cell {
            state,
            is_late,
            note,
        }
    };
    let state = match total.percent {
        None => empty,
        Some(percent) if total.tasks_not_done > 0 => CellState::Partial(percent),
        Some(percent) if total.is_passed => CellState::Passed(percent),
        Some(percent) => CellState::Failed(percent),
    };
    let (tasks, is_late) = (assignment.tasks.iter().map(cell), total.is_late);
    let note = matches!(total.expectation, Expectation::Extended(_)).then_some("extension");
    tasks
        .chain([Cell {
            state,
            is_late,
            note,
        }])
        .collect()
}

impl Cell {
    pub(super) fn words(&self) -> String {
        let words = match self.state {
            CellState::Empty => "not started".to_owned(),
            CellState::NotExpected(why) => why.to_owned(),
            CellState::Disputed => "said “Not me”".to_owned(),
            CellState::Begun(done, count) => format!("{done} of {count} done"),
            CellState::Passed(percent) => format!("{percent}% passed"),
            CellState::Failed(percent) => format!("{percent}%"),
            CellState::Partial(percent) => format!("{percent}% unfinished"),
        };
        let note = self.note.map(|it| format!(" ({it})")).unwrap_or_default();
        words + if self.is_late { " late" } else { "" } + &note
    }

    pub(super) fn paint(&self, ui: &Ui, rect: Rect) {
        const PADDING_PX: Vec2 = vec2(GAP_PX, 6.0);
        let (colours, painter) = (palette(ui), ui.painter());
        let (words, ink) = match self.state {
            CellState::Empty => ("·".to_owned(), colours.muted),
            CellState::NotExpected(why) => {
                return text(ui, why, rect, CENTRE, HINT_SIZE_PX, colours.muted);
            }
            CellState::Disputed => ("Not me".to_owned(), colours.bad),
            CellState::Begun(done, count) => (format!("{done} of {count}"), colours.text),
            CellState::Passed(percent) => (format!("{percent} ✓"), c64::BLACK),
            CellState::Failed(percent) => (percent.to_string(), c64::BLACK),
            CellState::Partial(percent) => (percent.to_string(), colours.text),
        };
        let fill = |rect, colour| _ = painter.rect_filled(rect, CORNER_RADIUS_PX, colour);
        fill(rect, colours.well);
        match self.state {
            CellState::Empty | CellState::NotExpected(_) | CellState::Disputed => {}
            CellState::Begun(done, count) => {
                let share = f32::from(done) / f32::from(count);
                fill(part(rect, [0.0, share], WHOLE), colours.raised);
            }
            CellState::Passed(percent) | CellState::Failed(percent) => fill(rect, heat(percent)),
            CellState::Partial(_) => fill(rect, colours.raised),
        }
        let rect = Rect::from_center_size(rect.center(), vec2(rect.width(), WORDS_HEIGHT_PX));
        let so_far = matches!(self.state, CellState::Partial(_)).then_some("so far");
        let remarks = [self.is_late.then_some("late"), so_far, self.note];
        let remark = Vec::from_iter(remarks.into_iter().flatten()).join(", ");
        if remark.is_empty() {
            return fitted(painter, &words, rect.shrink2(PADDING_PX), CENTRE, ink);
        }
        let [above, below] = [[0.0, 0.57], [0.52, 0.98]].map(|down| part(rect, WHOLE, down));
        fitted(painter, &words, above, CENTRE, ink);
        text(
            ui,
            &remark,
            below.expand2(TEXT_MARGIN_PX),
            CENTRE,
            REMARK_SIZE_PX,
            ink,
        );
    }
}

/// Red up to 30%, yellow at 65% and green at 100%.
pub(super) fn heat(percent: u8) -> Color32 {
    match (f32::from(percent) - 65.0) / 35.0 {
        below @ ..0.0 => c64::YELLOW.lerp_to_gamma(c64::LIGHT_RED, (-below).min(1.0)),
        above => c64::YELLOW.lerp_to_gamma(c64::LIGHT_GREEN.lerp_to_gamma(c64::GREEN, 0.45), above),
    }
}

/// One line, cut short if need be.
pub(super) fn text(ui: &Ui, words: &str, rect: Rect, align: Align2, size: f32, colour: Color32) {
    let (font, room) = (FontId::proportional(size), rect.shrink2(TEXT_MARGIN_PX));
    let mut job = LayoutJob::simple_singleline(words.to_owned(), font, colour);
    job.wrap = TextWrapping::truncate_at_width(room.width());
    let galley = ui.painter().layout_job(job);
    let place = align.align_size_within_rect(galley.size(), room);
    ui.painter().galley(place.min, galley, colour);
}
