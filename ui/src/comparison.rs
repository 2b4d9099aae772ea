//! A written answer above the right one, with a sign over each note.

use egui::{Align2, Color32, Painter, Rect, Ui, pos2, vec2};
use game::drill::Heard;
use game::notation::Layout;
use game::score::{Head, Length, Line};
use game::theory::Naming;
use game::work::{Comparison, Sign, Whose};

use crate::notation::{INK, RIGHT_INK, ScoreView, WRONG_INK};
use crate::theme::{bold, c64, rgb};
use crate::widgets::{Room, describe};

/// The least points to a staff space, and the most for each point of a label's size.
const LEAST_SPACE_PX: f32 = 6.0;
const LARGEST_SPACE_SHARE: f32 = 1.2;
const HEADROOM_SPACES: f32 = 2.0;
/// The width of the staves' names, for each point of their size.
const MARGIN_LETTERS: f32 = 3.6;
const LEAST_TEXT_PX: f32 = 10.5;
const RIGHT_TINT: Color32 = rgb(0xe4f5d8);

/// Which bars matter, where there may not be room for all.
#[derive(Clone, Copy)]
pub(crate) struct Focus {
    pub(crate) bar: usize,
    pub(crate) heard: Option<Heard>,
}

/// Paints it in `rect`, which is on paper. With no `focus` it is whole, however small that makes it.
pub(crate) fn show(
    ui: &mut Ui,
    rect: Rect,
    comparison: &Comparison,
    naming: Naming,
    focus: Option<Focus>,
) -> ScoreView {
    let (bars, painter) = (comparison.below.bars, &ui.painter().clone());
    let (layout, text_size) = (layout(comparison), text_size(rect));
    let mut room = Room::new(rect, 0.0);
    let margin = room.left(MARGIN_LETTERS * text_size);
    let heard = focus.and_then(|focus| focus.heard);
    let place = heard.map_or(bars.downbeat(focus.map_or(0, |it| it.bar)), |it| it.place);
    let spaces = [
        focus.map_or(0.0, |_| LEAST_SPACE_PX),
        LARGEST_SPACE_SHARE * text_size,
    ];
    let score = ScoreView::page(ui, [&layout; 2], bars, [place; 2], room.rest, spaces);

    for system in &score.engraving.systems {
        for (staff, ends) in comparison.staves.iter().zip(&system.staves) {
            let [top, bottom] = ends.map(|y| score.at([0.0, y]).y);
            let right = score.rect().left() - 4.0;
            let band = Rect::from_x_y_ranges(
                right - margin.width() + 2.0..=score.rect().right(),
                top..=bottom,
            );
            let (name, ink) = match staff.whose {
                Whose::Yours => (comparison.writer, INK),
                Whose::Right => ("Right", RIGHT_INK),
                Whose::Other => ("Other", c64::DARK_GREY),
            };
            if staff.whose == Whose::Right {
                painter.rect_filled(
                    band.expand2([2.0, 1.2 * score.space].into()),
                    4.0,
                    RIGHT_TINT,
                );
            }
            painter.text(
                pos2(right, band.center().y),
                Align2::RIGHT_CENTER,
                name,
                bold(text_size),
                ink,
            );
        }
    }
    for (part, (staff, line)) in comparison.staves.iter().zip(comparison.lines()).enumerate() {
        let is_played = |it: &Heard| {
            it.whose == staff.whose || it.whose == Whose::Other && staff.whose != Whose::Yours
        };
        if let Some(note) = heard
            .filter(is_played)
            .and_then(|it| note_at(line, it.place))
        {
            score.highlight(painter, part, note);
        }
    }
    score.paint_notes(painter, |part, note| {
        let staff = comparison.staves.get(part)?;
        let is_wrong = staff
            .signs
            .iter()
            .any(|(notes, sign)| notes.contains(&note) && *sign != Sign::Right);
        let other = (staff.whose == Whose::Other).then_some(c64::DARK_GREY);
        is_wrong.then_some(WRONG_INK).or(other)
    });
    paint_signs(painter, &score, comparison);
    for bar in 0..bars.count.into() {
        describe(ui, rect, &comparison.bar_in_words(bar, naming));
    }
    score
}

/// Whether all of its bars can be read in `rect`.
pub(crate) fn is_whole_in(rect: Rect, comparison: &Comparison) -> bool {
    let room = rect.size() - vec2(MARGIN_LETTERS * text_size(rect), 0.0);
    let length = ScoreView::bars_to_a_page(
        &layout(comparison),
        comparison.below.bars,
        room,
        LEAST_SPACE_PX,
    )
    .0;
    length == usize::from(comparison.below.bars.count)
}

fn layout(comparison: &Comparison) -> Layout {
    let layout = Layout::of(&comparison.above).above(&comparison.below);
    layout.numbered().with_headroom(HEADROOM_SPACES)
}

fn text_size(rect: Rect) -> f32 {
    (rect.width() / 64.0).clamp(LEAST_TEXT_PX, 18.0)
}

/// The note that sounds at `place`.
pub(crate) fn note_at(line: &Line, place: Length) -> Option<usize> {
    line.timed().position(|(start, note)| {
        note.head != Head::Rest && (start..start + note.value.length()).contains(&place)
    })
}

/// What the signs mean that it has, other than the tick.
pub(crate) fn legend(comparison: &Comparison) -> String {
    let signs = || comparison.staves.iter().flat_map(|staff| &staff.signs);
    let faults = [
        Sign::WrongPitch,
        Sign::WrongRhythm,
        Sign::BothWrong,
        Sign::Extra,
        Sign::Missing,
    ];
    let present = faults
        .into_iter()
        .filter(|&fault| signs().any(|it| it.1 == fault));
    Vec::from_iter(present.map(|sign| format!("{}\u{a0}{}", mark(sign), sign.name()))).join("    ")
}

fn mark(sign: Sign) -> char {
    match sign {
        Sign::Right => '✓',
        Sign::WrongPitch => '↕',
        Sign::WrongRhythm => '↔',
        Sign::BothWrong => '✗',
        Sign::Extra => '+',
        Sign::Missing => '?',
    }
}

fn paint_signs(painter: &Painter, score: &ScoreView, comparison: &Comparison) {
    let font = bold((1.7 * score.space).max(LEAST_TEXT_PX));
    for (part, (staff, line)) in comparison.staves.iter().zip(comparison.lines()).enumerate() {
        let starts = Vec::from_iter(line.timed().map(|it| it.0));
        for (notes, sign) in staff
            .signs
            .iter()
            .filter(|it| score.shows(starts[it.0.start]))
        {
            let start = starts[notes.start];
            // In a row, clear of every note, beam and bracket of its staff.
            let system = &score.engraving.systems[score.engraving.locate(start.crotchets()).0];
            let is_here = |note: usize| starts.get(note).is_some_and(|it| system.span.contains(it));
            let symbols = score.engraving.symbols.iter();
            let ink = symbols.filter(|it| it.part == part && it.step.is_some_and(is_here));
            let top = ink
                .map(|it| it.shape.bounds().0[1])
                .fold(system.staves[part][0], f32::min);
            let at = pos2(score.point(part, start, None).x, score.at([0.0, top]).y);
            let ink = if *sign == Sign::Right {
                RIGHT_INK
            } else {
                WRONG_INK
            };
            painter.text(at, Align2::CENTER_BOTTOM, mark(*sign), font.clone(), ink);
        }
    }
}
