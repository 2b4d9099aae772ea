//! The staves while they are written on: the notes, the gaps, the cursor and what is sounding.

use egui::{Color32, Painter, Rect, Shape, Stroke, StrokeKind, Ui, vec2};
use game::drill::{Heard, Phase};
use game::editor::{Manuscript, WrittenNote};
use game::notation::{Layout, Role, Symbol};
use game::score::{Head, Length, Score};
use game::work::Whose;

use super::layout::WritingScreen;
use super::{Panel, pointer};
use crate::comparison::note_at;
use crate::games::context::PlayContext;
use crate::games::keys::cell;
use crate::handheld::is_handheld;
use crate::notation::{HIGHLIGHT, INK, SELECTED_INK, ScoreView};
use crate::theme::{c64, palette, rgb};
use crate::widgets::describe;

/// The least and the most points to a staff space.
const SPACES_PX: [f32; 2] = [7.0, 15.0];
/// Little enough for eight bars on two lines. A crowded bar takes room from the others.
const SPACES_TO_A_CROTCHET: f32 = 4.2;
const CURSOR_TINT: Color32 = rgb(0xbdf0ec);
const GIVEN_INK: Color32 = c64::DARK_GREY;
const GHOST_INK: Color32 = rgb(0x8f96e0);

/// A manuscript, engraved in its place.
pub(super) struct Page {
    pub(super) score: ScoreView,
    /// For each part.
    pub(super) notes: Vec<Vec<WrittenNote>>,
    engraved: Score,
}

impl Page {
    /// With the bars around `places`, if there is no room for all.
    fn new(ui: &Ui, manuscript: &Manuscript, places: [Length; 2], rect: Rect, scale: f32) -> Self {
        let mut engraved = manuscript.blank().clone();
        let notes = Vec::from_iter((0..engraved.parts.len()).map(|part| manuscript.written(part)));
        for ((part, written), given) in engraved
            .parts
            .iter_mut()
            .zip(&notes)
            .zip(manuscript.given())
        {
            part.line.notes = written.iter().map(|it| it.note).collect();
            if let Some(pitch) = given.filter(|_| written[0].entered_at.is_none()) {
                part.line.notes[0].head = Head::Pitch(pitch);
            }
        }
        let layout = |score| {
            Layout::of(score)
                .numbered()
                .for_writing(SPACES_TO_A_CROTCHET)
        };
        let layouts = [&layout(manuscript.blank()), &layout(&engraved)];
        let spaces = SPACES_PX.map(|space| space * scale);
        let score = ScoreView::page(ui, layouts, engraved.bars, places, rect, spaces);
        Self {
            score,
            notes,
            engraved,
        }
    }

    /// The written notes of what was entered at `place`.
    fn entered_at(&self, part: usize, place: Option<Length>) -> Vec<usize> {
        let notes = 0..self.notes[part].len();
        notes
            .filter(|&it| place.is_some() && self.notes[part][it].entered_at == place)
            .collect()
    }

    fn paint_sounding(&self, painter: &Painter, Heard { whose, place }: Heard) {
        if whose == Whose::Yours {
            for (index, part) in self.engraved.parts.iter().enumerate() {
                let note = note_at(&part.line, place);
                note.into_iter()
                    .for_each(|note| self.score.highlight(painter, index, note));
            }
        } else if let Some((_, bar)) = self.score.bars().iter().find(|it| it.0 == place) {
            painter.rect_filled(*bar, 4.0, HIGHLIGHT.gamma_multiply(0.4));
        }
    }

    /// A band with a wedge at each end.
    fn paint_cursor(&self, painter: &Painter, part: usize, place: Length) {
        let is_at_the_end = place == self.engraved.bars.length();
        if !self
            .score
            .shows(place - Length::of_ticks(is_at_the_end.into()))
        {
            return;
        }
        let (middle, space) = (self.score.point(part, place, None), self.score.space);
        let width = if is_at_the_end { 0.8 } else { 2.0 };
        let band = Rect::from_center_size(middle, vec2(width, 6.4) * space);
        painter.rect_filled(band, 2.0, CURSOR_TINT);
        for (edge, out) in [(band.center_top(), -1.0), (band.center_bottom(), 1.0)] {
            let corners = [[0.0, -0.4], [0.6 * out, 0.4], [-0.6 * out, 0.4]];
            let corners = corners.map(|[x, y]| edge + vec2(x, y * out) * space);
            painter.add(Shape::convex_polygon(
                corners.to_vec(),
                SELECTED_INK,
                Stroke::NONE,
            ));
        }
    }

    /// A gap has a faint stroke for each beat, as in a chart. A given pitch is a head with no stem.
    fn paint_notes(&self, painter: &Painter, (in_part, selected): (usize, &[usize])) {
        let space = self.score.space;
        let is_gap = |part: usize, note: usize| self.notes[part][note].entered_at.is_none();
        let is_rest = |part: usize, note: usize| {
            self.engraved.parts[part].line.notes[note].head == Head::Rest
        };
        for (part, notes) in self.notes.iter().enumerate() {
            for (note, WrittenNote { start, .. }) in notes.iter().enumerate() {
                if is_gap(part, note) && is_rest(part, note) && self.score.shows(*start) {
                    let middle = self.score.point(part, *start, None);
                    let slant = vec2(0.35, -0.6) * space;
                    painter
                        .line_segment([middle - slant, middle + slant], (0.2 * space, c64::GREY));
                }
            }
        }
        self.score.paint_with(
            painter,
            |&Symbol {
                 part, step, role, ..
             }| match (step, role) {
                (Some(note), Role::Head) if is_gap(part, note) && !is_rest(part, note) => GIVEN_INK,
                (Some(note), Role::Head | Role::Value) if is_gap(part, note) => {
                    Color32::TRANSPARENT
                }
                (Some(note), Role::Head | Role::Value)
                    if part == in_part && selected.contains(&note) =>
                {
                    SELECTED_INK
                }
                _ => INK,
            },
        );
        let rects = selected
            .iter()
            .filter_map(|&note| self.score.note_rect(in_part, note));
        for rect in rects.map(|rect| rect.expand(0.3 * space)) {
            painter.rect_stroke(rect, 3.0, (1.0, SELECTED_INK), StrokeKind::Outside);
        }
    }

    /// Only the note that its manuscript has in hand.
    fn paint_ghost(&self, painter: &Painter, manuscript: &Manuscript) {
        let part = manuscript.cursor.part;
        let notes = self.entered_at(part, manuscript.selected());
        self.score.paint_with(painter, |symbol| {
            let is_ghost = symbol.part == part && symbol.step.is_some_and(|it| notes.contains(&it));
            match is_ghost && symbol.role != Role::Link {
                true => GHOST_INK,
                false => Color32::TRANSPARENT,
            }
        });
    }
}

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    screen: &WritingScreen<'_>,
    panel: &Panel,
) {
    let (staff, colours, scale) = (screen.staff, palette(ui), screen.drill.scale);
    let (manuscript, painter) = (
        staff.manuscript,
        &ui.painter().with_clip_rect(panel.sheet.expand(2.0)),
    );
    let (cursor, is_asking) = (manuscript.cursor, screen.drill.view.phase == Phase::Asking);
    panel.head(
        ui,
        (screen.drill.view.exercise.prompt, colours.accent),
        &staff.facts,
    );

    // The question must not turn the page under somebody who is writing.
    let places = match staff.heard.filter(|heard| heard.whose == Whose::Yours) {
        Some(heard) => [heard.place; 2],
        None => [manuscript.place_in_hand(), cursor.place],
    };
    let page = Page::new(ui, manuscript, places, panel.sheet, scale);
    staff
        .heard
        .into_iter()
        .for_each(|heard| page.paint_sounding(painter, heard));
    let words = manuscript.cursor_words(cx.naming);
    let response = cell(ui, panel.sheet, &format!("Staff. {words}"), true);
    if is_asking {
        page.paint_cursor(painter, cursor.part, cursor.place);
    }
    let selected = page.entered_at(cursor.part, manuscript.selected().filter(|_| is_asking));
    page.paint_notes(painter, (cursor.part, &selected));
    if is_asking && let Some(ghost) = pointer::follow(ui, cx, &response, &page, manuscript) {
        Page::new(ui, &ghost, places, panel.sheet, scale).paint_ghost(painter, &ghost);
    }
    for bar in manuscript.bars_in_words(cx.naming) {
        describe(ui, panel.sheet, &bar);
    }

    let sung = screen.drill.view.sung.as_ref();
    let singing = sung.filter(|it| it.outcome.is_none());
    let singing = singing.and_then(|it| it.words(cx.naming));
    match &staff.remark {
        _ if !is_asking => panel.say(
            ui,
            "Answer taken. Marks come at the end of the test.",
            colours.muted,
        ),
        Some(remark) => panel.say(ui, &format!("⚠ {remark}"), colours.bad),
        None if let Some(words) = singing => panel.say(ui, &words, colours.text),
        None if manuscript.is_empty() && sung.is_some() => {
            let opening = staff.opening.as_deref().unwrap_or_default();
            let advice = "Choose a value, then sing or write. Sing in any octave.";
            panel.say(ui, &format!("{opening} {advice}"), colours.muted);
        }
        None if manuscript.is_empty() => {
            panel.say(ui, &advice(ui, staff.opening.as_deref()), colours.muted);
        }
        None => panel.say(ui, &words, colours.muted),
    }
}

fn advice(ui: &Ui, opening: Option<&str>) -> String {
    match (opening, is_handheld(ui)) {
        (None, _) => "Press a value to write each note.".to_owned(),
        (Some(opening), true) => {
            format!("{opening} Choose a value, then press Note or a piano key.")
        }
        (Some(opening), false) => {
            format!("{opening} Choose a value, then click the staff, type A to G, or play.")
        }
    }
}
