//! The cells of one section's questions. They are all of one size, so that none gives a hint.

use std::time::Duration;

use game::notation::{Engraving, Mark, Point};
use game::quiz::{Clue, Written};
use game::topic::Question;

use super::Layout;
use crate::worksheet::fonts::Weight;
use crate::worksheet::page::{BLACK, GREY, Page, RED};
use crate::worksheet::{Side, audio, clock_time, wording};

/// Between staff lines: a staff of 9 mm, as in a school manuscript book.
const SPACE: f32 = 6.4;
/// In staff spaces: room for two ledger lines, whatever the answers need.
const LEAST_OVERHANG: f32 = 2.6;
/// For the number and the time.
const GUTTER: f32 = 30.0;
const COLUMN_GAP: f32 = 20.0;
const CAPTION_HEIGHT: f32 = 9.0;
const ANSWER_HEIGHT: f32 = 21.0;
const ROW_GAP: f32 = 9.0;
const WIDEST_BOX: f32 = 38.0;

pub(super) struct Grid {
    pub(super) columns: usize,
    cell_width: f32,
    /// From the top of a cell to its top staff line, and from there to the foot of the music.
    above: f32,
    below: f32,
}

impl Grid {
    pub(super) fn new(questions: &Written, width: f32) -> Self {
        let all = || questions.exercises().iter().map(|it| &it.question);
        let tightest: Vec<Engraving> = all().map(|it| questions.filled(it, 0.0)).collect();
        let most = |measure: &dyn Fn(&Engraving) -> f32| {
            SPACE * tightest.iter().map(measure).fold(0.0, f32::max)
        };
        let half = (width - COLUMN_GAP) / 2.0;
        // Handwriting takes more room than print.
        let handwritten = (12.0 + 5.5 * questions.most_steps() as f32) * SPACE;
        let is_narrow = most(&|it| it.size[0]).max(handwritten) <= half - GUTTER;
        let has_caption = matches!(questions.clue(), Clue::Key | Clue::Root);
        Self {
            columns: if is_narrow { 2 } else { 1 },
            cell_width: if is_narrow { half } else { width },
            above: most(&|it| staff_lines(it)[0].max(LEAST_OVERHANG))
                + if has_caption { CAPTION_HEIGHT } else { 0.0 },
            below: most(&|it| {
                let [top, bottom] = staff_lines(it);
                it.size[1].max(bottom + LEAST_OVERHANG) - top
            }),
        }
    }

    pub(super) fn row_height(&self) -> f32 {
        self.above + self.below + ANSWER_HEIGHT + ROW_GAP
    }

    pub(super) fn left(&self, column: u8) -> f32 {
        f32::from(column) * (self.cell_width + COLUMN_GAP)
    }
}

/// The y of the top and bottom staff lines.
fn staff_lines(engraving: &Engraving) -> [f32; 2] {
    let fixed = engraving.marks.iter().filter(|mark| mark.step.is_none());
    let lines = fixed.map(|mark| mark.shape.bounds());
    let lines = lines.filter(|(min, max)| max[0] - min[0] > engraving.size[0] / 2.0);
    lines.fold([f32::MAX, 0.0], |[top, bottom], (min, max)| {
        [top.min(min[1]), bottom.max(max[1])]
    })
}

impl Layout<'_> {
    /// Draws question `index` of a section in the cell whose top left corner is given.
    pub(super) fn question(
        &self,
        page: &mut Page,
        (section, index): (usize, usize),
        [left, top]: Point,
        side: Side,
    ) {
        let (grid, section) = (&self.grids[section], &self.worksheet.sections[section]);
        let (questions, place) = (&section.questions, section.offset + index);
        let question = &questions.exercises()[index].question;
        let (span, staff_top) = ([left + GUTTER, left + grid.cell_width], top + grid.above);

        let number = self
            .typesetter
            .line(&(place + 1).to_string(), Weight::Bold, 12.0);
        page.text(number, [left, staff_top + 10.0], BLACK);
        let tick = audio::seconds(self.worksheet.timings[place].tick);
        let time = clock_time(Duration::from_secs_f64(tick));
        let time = self.typesetter.line(&time, Weight::Regular, 7.0);
        page.text(time.within(GUTTER - 3.0), [left, staff_top + 22.0], GREY);
        let naming = self.worksheet.order.naming;
        if let Some(caption) = wording::caption(questions.clue(), question, naming) {
            page.text(
                self.body(&caption),
                [span[0], top + CAPTION_HEIGHT + 2.0],
                BLACK,
            );
        }

        let width = (span[1] - span[0]) / SPACE;
        let music = match side {
            Side::Questions => questions.blank(question, width),
            Side::Answers => questions.filled(question, width),
        };
        let has_lone_clue =
            questions.clue() == Clue::FirstNote && question.steps[0].pitches.len() == 1;
        let ink = |mark: &Mark| match mark.step {
            Some(step) if side == Side::Answers && (step > 0 || !has_lone_clue) => RED,
            _ => BLACK,
        };
        let corner = [span[0], staff_top - staff_lines(&music)[0] * SPACE];
        page.music(&music, corner, SPACE, ink);

        let columns: Vec<f32> = music.columns.iter().map(|x| span[0] + x * SPACE).collect();
        let bottom = staff_top + grid.below + ANSWER_HEIGHT;
        self.answer(page, question, (span, &columns), bottom, side);
    }

    /// A line for one answer, or a box under each note or chord of a phrase.
    fn answer(
        &self,
        page: &mut Page,
        question: &Question,
        (span, columns): ([f32; 2], &[f32]),
        bottom: f32,
        side: Side,
    ) {
        let written = |item, width| {
            let words = wording::answer(item, question, self.worksheet.order.naming);
            let line = || {
                self.typesetter
                    .line(&words, Weight::Bold, 10.5)
                    .within(width)
            };
            (side == Side::Answers).then(line)
        };
        if let [item] = question.answer[..] {
            page.rule(span, bottom, 0.6, GREY);
            if let Some(line) = written(item, span[1] - span[0]) {
                page.text(line, [span[0], bottom - 4.5], RED);
            }
            return;
        }
        let strides = columns.windows(2).map(|pair| pair[1] - pair[0] - 2.0);
        let half = strides.fold(WIDEST_BOX, f32::min) / 2.0;
        for (index, &item) in question.answer.iter().enumerate() {
            let middle = columns[question.part(index).start];
            let top = bottom - ANSWER_HEIGHT + 1.0;
            page.frame([middle - half, top], [middle + half, bottom], GREY);
            if let Some(line) = written(item, 2.0 * half - 4.0) {
                page.text_centred(line, [middle, bottom - 6.0], RED);
            }
        }
    }
}
