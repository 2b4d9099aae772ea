//! Where everything goes. The answer key is the sheet itself filled in, so that the two can be laid
//! side by side for marking.

mod grid;

use std::ops::Range;

use super::fonts::Weight;
use super::page::{BLACK, GREY, Page, RED};
use super::text::{Line, Typesetter, reads_leftwards};
use super::{Side, Worksheet, wording};
use grid::Grid;

/// 15 mm, which any printer can reach.
const MARGIN: f32 = 42.0;
const FOOT: f32 = 46.0;
const TITLE_SIZE: f32 = 19.0;
const BODY_SIZE: f32 = 9.5;
/// From one baseline to the next, in ems.
const LEADING: f32 = 1.4;
/// Under the title: the lines for a name and a mark.
const FORM_HEIGHT: f32 = 67.0;
const RUNNING_HEAD_HEIGHT: f32 = 30.0;

/// A strip across the page that is never split.
enum Band {
    Words(Vec<Line>),
    Questions { section: usize, range: Range<usize> },
}

pub(super) struct Layout<'a> {
    worksheet: &'a Worksheet,
    typesetter: Typesetter,
    size: [f32; 2],
    title: Vec<Line>,
    /// One for each section.
    grids: Vec<Grid>,
    /// Each page's bands, with their tops.
    pages: Vec<Vec<(f32, Band)>>,
}

impl<'a> Layout<'a> {
    pub(super) fn new(worksheet: &'a Worksheet) -> Self {
        let typesetter = Typesetter::new(&worksheet.title_fonts);
        let size = worksheet.order.options.paper.size();
        let width = size[0] - 2.0 * MARGIN;
        let words = worksheet.title.split(' ');
        let grids = worksheet.sections.iter();
        let mut layout = Self {
            title: typesetter.paragraph(words, Weight::Bold, TITLE_SIZE, width),
            grids: grids.map(|it| Grid::new(&it.questions, width)).collect(),
            pages: Vec::new(),
            worksheet,
            typesetter,
            size,
        };
        layout.pages = layout.paginate();
        layout
    }

    pub(super) fn page_count(&self) -> usize {
        self.pages.len()
    }

    pub(super) fn page(&self, index: usize, side: Side) -> Page {
        let mut page = Page::default();
        if index == 0 {
            self.first_head(&mut page, side);
        } else {
            self.running_head(&mut page, side);
        }
        for (top, band) in &self.pages[index] {
            match band {
                Band::Words(lines) => {
                    let mut y = *top;
                    for line in lines {
                        y += line.size * LEADING;
                        page.text(line.clone(), [MARGIN, y], BLACK);
                    }
                }
                Band::Questions { section, range } => {
                    for (question, column) in range.clone().zip(0..) {
                        let corner = [MARGIN + self.grids[*section].left(column), *top];
                        self.question(&mut page, (*section, question), corner, side);
                    }
                }
            }
        }
        self.foot(&mut page, index);
        page
    }

    fn paginate(&self) -> Vec<Vec<(f32, Band)>> {
        let (mut pages, mut bands) = (Vec::new(), Vec::new());
        let mut y = self.title_bottom() + FORM_HEIGHT;
        for (section, grid) in self.grids.iter().enumerate() {
            let mut introduction = Some(self.introduction(section));
            let count = self.worksheet.sections[section].questions.exercises().len();
            for first in (0..count).step_by(grid.columns) {
                // A heading stays with its first questions.
                let lines = introduction.take();
                let above = lines.as_deref().map_or(0.0, |lines| height(lines) + 12.0);
                if y + above + grid.row_height() > self.size[1] - FOOT {
                    pages.push(std::mem::take(&mut bands));
                    y = MARGIN + RUNNING_HEAD_HEIGHT;
                }
                bands.extend(lines.map(|lines| (y + 4.0, Band::Words(lines))));
                let range = first..count.min(first + grid.columns);
                bands.push((y + above, Band::Questions { section, range }));
                y += above + grid.row_height();
            }
        }
        pages.push(bands);
        pages
    }

    /// A section's heading, instructions and choices.
    fn introduction(&self, section: usize) -> Vec<Line> {
        let (section, width) = (&self.worksheet.sections[section], self.right() - MARGIN);
        let set = |words: &mut dyn Iterator<Item = &str>, weight, size| {
            self.typesetter.paragraph(words, weight, size, width)
        };
        let mut lines = Vec::new();
        if section.title != self.worksheet.title {
            lines.extend(set(&mut section.title.split(' '), Weight::Bold, 12.0));
        }
        let instructions = wording::instructions(&section.questions);
        lines.extend(set(
            &mut instructions.split(' '),
            Weight::Regular,
            BODY_SIZE,
        ));
        let choices = wording::choices(&section.questions, self.worksheet.order.naming);
        let mut choices = choices.iter().map(String::as_str);
        lines.extend(set(&mut choices, Weight::Regular, BODY_SIZE));
        lines
    }

    fn first_head(&self, page: &mut Page, side: Side) {
        let (right, mut y) = (self.right(), MARGIN - 10.0);
        for line in &self.title {
            y += line.size * LEADING;
            if reads_leftwards(&self.worksheet.title) {
                page.text_ending(line.clone(), [right, y], BLACK);
            } else {
                page.text(line.clone(), [MARGIN, y], BLACK);
            }
        }
        y += 28.0;
        if side == Side::Answers {
            let label = self.typesetter.line("Answer key", Weight::Bold, 14.0);
            page.text(label, [MARGIN, y], RED);
        } else {
            let answers = self.worksheet.exercises();
            let marks: usize = answers.map(|(it, _)| it.question.answer.len()).sum();
            let end = page.text_ending(self.body(&format!("/ {marks}")), [right, y], BLACK);
            self.field(page, "Name", [MARGIN, end - 215.0], y);
            self.field(page, "Date", [end - 203.0, end - 82.0], y);
            self.field(page, "Mark", [end - 70.0, end - 4.0], y);
        }
        page.rule([MARGIN, right], y + 10.0, 1.5, BLACK);
        page.text(self.body(wording::HOW_IT_GOES), [MARGIN, y + 27.0], BLACK);
        page.text(
            self.body(wording::HOW_IT_IS_MARKED),
            [MARGIN, y + 40.0],
            BLACK,
        );
    }

    /// Later pages may come loose, so each has a name on it too.
    fn running_head(&self, page: &mut Page, side: Side) {
        let (right, y) = (self.right(), MARGIN + 10.0);
        let title = self
            .typesetter
            .line(&self.worksheet.title, Weight::Bold, 11.0);
        page.text(title.within(right - MARGIN - 200.0), [MARGIN, y], BLACK);
        if side == Side::Answers {
            let label = self.typesetter.line("Answer key", Weight::Bold, 11.0);
            page.text_ending(label, [right, y], RED);
        } else {
            self.field(page, "Name", [right - 188.0, right], y);
        }
        page.rule([MARGIN, right], y + 10.0, 1.0, BLACK);
    }

    fn foot(&self, page: &mut Page, index: usize) {
        let small = |text: String| self.typesetter.line(&text, Weight::Regular, 7.5);
        let (y, seed) = (self.size[1] - FOOT + 16.0, self.worksheet.order.seed);
        page.text(
            small(format!("Chordcentration  ·  Set {seed}")),
            [MARGIN, y],
            GREY,
        );
        let place = format!("Page {} of {}", index + 1, self.page_count());
        page.text_ending(small(place), [self.right(), y], GREY);
    }

    /// A label and a line to write on.
    fn field(&self, page: &mut Page, label: &str, [left, right]: [f32; 2], y: f32) {
        let start = page.text(self.body(label), [left, y], BLACK);
        page.rule([start + 5.0, right], y + 2.0, 0.6, GREY);
    }

    fn body(&self, text: &str) -> Line {
        self.typesetter.line(text, Weight::Regular, BODY_SIZE)
    }

    fn title_bottom(&self) -> f32 {
        MARGIN - 10.0 + height(&self.title)
    }

    fn right(&self) -> f32 {
        self.size[0] - MARGIN
    }
}

fn height(lines: &[Line]) -> f32 {
    lines.iter().map(|line| line.size * LEADING).sum()
}
