//! A rhythm with each tap shown under its note: to the left if it was early, to the right if late.

use egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Ui, pos2, vec2};
use game::notation::{Layout, in_words};
use game::score::Score;
use game::theory::Naming;
use game::work::{TapMark, TapMarks};

use crate::notation::{INK, OUT_INK, RIGHT_INK, ScoreView, WRONG_INK, paper};
use crate::pixels::text_width;
use crate::theme::{bold, c64, palette, rgb};
use crate::widgets::describe;

/// It reads on paper.
const EXTRA_INK: Color32 = rgb(0x8a2fa8);

/// Under each line of the score, in staff spaces: the signs, and then their words.
const SIGNS_SPACES: f32 = 1.6;
const WORDS_SPACES: f32 = 1.3;
const LEAST_WORDS_PX: f32 = 10.0;
/// How far from its note a tap is drawn when it is only just in time, and at the most.
const WINDOW_SPACES: f32 = 0.9;
const FURTHEST_SPACES: f32 = 2.0;

#[derive(Clone, Copy)]
enum Sign {
    Note(TapMark),
    Extra,
}

/// On paper that fills `rect`. `place` is where it is being played, in crotchets.
pub(crate) fn show(ui: &mut Ui, rect: Rect, score: &Score, marks: &TapMarks, place: Option<f32>) {
    paper(ui.painter(), rect, palette(ui).outline);
    let (layout, mut room) = (Layout::of(score).justified(), rect.shrink(8.0));
    if room.height() > 130.0 {
        let height = (room.height() * 0.07).clamp(14.0, 28.0);
        legend(ui.painter(), room.with_min_y(room.bottom() - height));
        room.max.y -= height + 4.0;
    }
    let lane = |space: f32| SIGNS_SPACES * space + words_px(space) + 2.0;
    let notes = marks
        .notes
        .iter()
        .map(|&(place, it)| (place, Sign::Note(it)));
    let mut signs = Vec::from_iter(notes.chain(marks.extras.iter().map(|&it| (it, Sign::Extra))));
    signs.sort_by_key(|it| it.0);
    for (index, line) in ScoreView::with_lanes(ui, &layout, room, lane)
        .iter()
        .enumerate()
    {
        let (system, space) = (&line.engraving.systems[index], line.space);
        let [above, below] = system.down.map(|y| line.at([0.0, y]).y);
        let band = Rect::from_x_y_ranges(rect.x_range(), above..=below);
        let (painter, x) = (ui.painter(), |crotchets| {
            line.at([system.x(crotchets), 0.0]).x
        });
        let is_here = |crotchets| line.engraving.locate(crotchets).0 == index;
        if let Some(x) = place.filter(|&it| is_here(it)).map(x) {
            painter.vline(x, above..=below + lane(space), (space, c64::YELLOW));
        }
        line.paint(&painter.with_clip_rect(band), INK);
        let (y, mut words_end) = (below + SIGNS_SPACES * space / 2.0, f32::MIN);
        for &(place, sign) in signs.iter().filter(|it| is_here(it.0.crotchets())) {
            let note = pos2(x(place.crotchets()), y);
            let tap = note + vec2(sign.spaces_late(marks.window_ms) * space, 0.0);
            if let Sign::Note(_) = sign {
                let foot = note - vec2(0.0, 0.9 * space);
                painter.line(vec![foot, note, tap], Stroke::new(1.0, c64::GREY));
            }
            sign.paint(painter, tap, 0.5 * space.max(7.0));
            let font = bold(words_px(space).round());
            let left = tap.x - text_width(painter, sign.word(), font.clone()) / 2.0;
            if !matches!(sign, Sign::Note(TapMark::InTime { .. })) && left > words_end {
                let corner = pos2(left, below + SIGNS_SPACES * space);
                let words = painter.text(corner, Align2::LEFT_TOP, sign.word(), font, sign.ink());
                words_end = words.right() + 2.0;
            }
        }
    }
    let rhythm = in_words(score, Naming::default());
    describe(ui, rect, &format!("{} {rhythm}", marks.note_by_note()));
}

fn words_px(space: f32) -> f32 {
    (WORDS_SPACES * space).clamp(LEAST_WORDS_PX, 22.0)
}

fn legend(painter: &Painter, row: Rect) {
    let out = |error_ms| Sign::Note(TapMark::OutOfTime { error_ms });
    let in_time = Sign::Note(TapMark::InTime { error_ms: 0 });
    let signs = [
        in_time,
        out(-1),
        out(1),
        Sign::Note(TapMark::Missed),
        Sign::Extra,
    ];
    let stride = (row.width() / signs.len() as f32).min(6.0 * row.height());
    let size = (stride / 5.6).min(0.85 * row.height()).floor();
    for (sign, place) in signs.into_iter().zip([-2.3, -1.3, -0.3, 0.7, 1.7]) {
        let middle = row.center() + vec2(place * stride, 0.0);
        sign.paint(painter, middle, 0.36 * size);
        let start = middle + vec2(0.7 * size, 0.0);
        painter.text(
            start,
            Align2::LEFT_CENTER,
            sign.word(),
            bold(size),
            sign.ink(),
        );
    }
}

impl Sign {
    fn word(self) -> &'static str {
        match self {
            Self::Note(mark) => mark.word(),
            Self::Extra => "extra",
        }
    }

    fn ink(self) -> Color32 {
        match self {
            Self::Note(TapMark::InTime { .. }) => RIGHT_INK,
            Self::Note(TapMark::OutOfTime { .. }) => OUT_INK,
            Self::Note(TapMark::Missed) => WRONG_INK,
            Self::Extra => EXTRA_INK,
        }
    }

    fn spaces_late(self, window_ms: i32) -> f32 {
        match self {
            Self::Note(TapMark::InTime { error_ms } | TapMark::OutOfTime { error_ms }) => {
                let spaces = WINDOW_SPACES * error_ms as f32 / window_ms.max(1) as f32;
                spaces.clamp(-FURTHEST_SPACES, FURTHEST_SPACES)
            }
            Self::Note(TapMark::Missed) | Self::Extra => 0.0,
        }
    }

    fn paint(self, painter: &Painter, middle: Pos2, radius: f32) {
        let (ink, at) = (self.ink(), |x: f32, y: f32| middle + radius * vec2(x, y));
        let stroke = |x, y| Shape::line_segment([at(x, y), at(-x, -y)], (0.5 * radius, ink));
        painter.add(match self {
            Self::Note(TapMark::InTime { .. }) => Shape::circle_filled(middle, 0.9 * radius, ink),
            Self::Note(TapMark::OutOfTime { error_ms }) => {
                let way = error_ms.signum() as f32;
                let corners = vec![
                    at(1.2 * way, 0.0),
                    at(-way, 1.1 * way),
                    at(-way, -1.1 * way),
                ];
                Shape::convex_polygon(corners, ink, Stroke::NONE)
            }
            Self::Note(TapMark::Missed) => Shape::Vec(vec![stroke(0.9, 0.9), stroke(0.9, -0.9)]),
            Self::Extra => Shape::Vec(vec![stroke(1.1, 0.0), stroke(0.0, 1.1)]),
        });
    }
}
