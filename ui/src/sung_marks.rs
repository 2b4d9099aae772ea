//! Sung notes on their staff, with the voice's path over them and under each how it came out.

use egui::text::LayoutJob;
use egui::{Align, Color32, Painter, Pos2, Rangef, Rect, Shape, Stroke, Ui, pos2, vec2};
use game::notation::Layout;
use game::score::Length;
use game::theory::Naming;
use game::work::{RenderedNote, RenditionMarks};

use crate::notation::{HIGHLIGHT, INK, OUT_INK, RIGHT_INK, ScoreView, WRONG_INK, paper};
use crate::theme::{bold, c64, palette, rgb};
use crate::widgets::describe;

/// In staff spaces. A third then reaches the next line, as it does on the staff.
const SEMITONE_SPACES: f32 = 0.3;
const SIGNS_SPACES: f32 = 1.4;
/// How far the band of what is in tune reaches on either side of a note, in semitones.
const BAND: f32 = 0.6;
const BAND_INK: Color32 = rgb(0xcdeec0);
const VOICE_INK: Color32 = rgb(0x1478ff);
/// With more notes than this, those that are in tune get only their sign.
const FEW_NOTES: usize = 4;

/// On paper that fills `rect`. Where a note has none of the `traces`, its pitch is drawn level.
/// `sounding` is the place that is being played.
pub(crate) fn show(
    ui: &mut Ui,
    rect: Rect,
    marks: &RenditionMarks,
    traces: &[Vec<f32>],
    naming: Naming,
    sounding: Option<Length>,
) {
    paper(ui.painter(), rect, palette(ui).outline);
    let layout = Layout::of(&marks.score).justified().with_headroom(0.5);
    let lane = |space: f32| SIGNS_SPACES * space + 2.4 * words_px(space);
    let lines = ScoreView::with_lanes(ui, &layout, rect.shrink(6.0), lane);
    let written = &marks.score.parts[0].line;
    let starts = Vec::from_iter(written.timed().map(|it| it.0));
    let ink_of = |written: usize| {
        let is_there =
            |it: &&RenderedNote| (it.tone.start..it.tone.end()).contains(&starts[written]);
        match marks.notes.iter().find(is_there) {
            Some(note) if !note.is_given && !note.is_in_tune => Some(WRONG_INK),
            Some(_) => None,
            None => Some(c64::GREY),
        }
    };
    for (index, line) in lines.iter().enumerate() {
        let system = &line.engraving.systems[index];
        let [above, below] = system.down.map(|y| line.at([0.0, y]).y);
        let painter = ui.painter().with_clip_rect(rect.shrink(3.0));
        let notes = marks.notes.iter().enumerate();
        let notes = Vec::from_iter(notes.filter(|it| system.span.contains(&it.1.tone.start)));
        let place_of = |note: &RenderedNote| {
            let head = line.point(0, note.tone.start, note.tone.pitch);
            let end = note.tone.end().min(system.span.end).crotchets();
            let right = line.at([system.x(end), 0.0]).x - 1.1 * line.space;
            (
                head,
                Rangef::new(
                    head.x - 0.6 * line.space,
                    right.max(head.x + 0.6 * line.space),
                ),
            )
        };
        for &(_, note) in &notes {
            let (head, across) = place_of(note);
            if sounding.is_some_and(|it| (note.tone.start..note.tone.end()).contains(&it)) {
                painter.rect_filled(Rect::from_x_y_ranges(across, above..=below), 4.0, HIGHLIGHT);
            }
            let down = Rangef::point(head.y).expand((BAND * SEMITONE_SPACES * line.space).max(2.0));
            painter.rect_filled(Rect::from_x_y_ranges(across, down), 0.0, BAND_INK);
        }
        let own_line = Rect::from_x_y_ranges(rect.x_range(), above..=below);
        line.paint_notes(&painter.with_clip_rect(own_line), |_, note| ink_of(note));
        for &(number, note) in &notes {
            let (head, across) = place_of(note);
            let level = note.cents.map(|it| [f32::from(it) / 100.0; 2]);
            let trace = traces
                .get(number)
                .filter(|it| it.len() > 1)
                .map(Vec::as_slice);
            if let Some(heights) = trace.or(level.as_ref().map(|it| &it[..])) {
                path(&painter, heights, (across, head.y), line.space);
            }
            let middle = pos2(head.x, below + SIGNS_SPACES * line.space / 2.0);
            sign(&painter, note, middle, 0.45 * line.space.max(8.0));
        }
        // The faults are written first, where there is not room for all.
        let mut remarked = Vec::from_iter(notes.iter().map(|it| it.1));
        remarked.sort_by_key(|note| {
            note.is_given || note.is_in_tune && note.timing_in_words().is_none()
        });
        let mut taken: Vec<Rect> = Vec::new();
        for note in remarked {
            let (words, size) = (words(note, marks, naming), words_px(line.space));
            let mut job = LayoutJob::simple(words, bold(size), ink(note), f32::INFINITY);
            job.halign = Align::Center;
            let text = painter.layout_job(job);
            let inside = rect.x_range().shrink(text.size().x / 2.0 + 5.0);
            let x = place_of(note).0.x.min(inside.max).max(inside.min);
            let top = pos2(x, below + SIGNS_SPACES * line.space);
            let room = text.rect.translate(top.to_vec2()).expand(1.0);
            if !text.is_empty() && taken.iter().all(|it| !it.intersects(room)) {
                taken.push(room);
                painter.galley(top, text, INK);
            }
        }
    }
    describe(ui, rect, &marks.note_by_note(naming));
}

fn words_px(space: f32) -> f32 {
    space.clamp(10.0, 18.0).round()
}

fn words(note: &RenderedNote, marks: &RenditionMarks, naming: Naming) -> String {
    let is_plain = note.is_spot_on() && (marks.is_played || marks.notes.len() > FEW_NOTES);
    let pitch = match note.is_given {
        true => Some("given".to_owned()),
        false => (!is_plain).then(|| note.pitch_in_words(naming)),
    };
    let timing = note.timing_in_words().map(str::to_owned);
    let words = Vec::from_iter(pitch.into_iter().chain(timing)).join(", ");
    // On two short lines, so that more fit side by side.
    words
        .replacen(" too ", "\ntoo ", 1)
        .replacen("little ", "little\n", 1)
}

fn ink(note: &RenderedNote) -> Color32 {
    match note.timing_in_words() {
        _ if note.is_given => c64::DARK_GREY,
        _ if !note.is_in_tune => WRONG_INK,
        Some(_) => OUT_INK,
        None => RIGHT_INK,
    }
}

/// `heights` in semitones above `y`, spread `across`.
fn path(painter: &Painter, heights: &[f32], (across, y): (Rangef, f32), space: f32) {
    let step = (heights.len() as f32 / across.span().max(2.0) * 2.0).ceil() as usize;
    let point = |(index, height): (usize, &f32)| {
        let x = egui::lerp(across, index as f32 / (heights.len() - 1) as f32);
        pos2(x, y - height.clamp(-7.0, 7.0) * SEMITONE_SPACES * space)
    };
    let points = heights.iter().enumerate().step_by(step.max(1)).map(point);
    painter.line(
        points.collect(),
        Stroke::new((0.2 * space).max(2.0), VOICE_INK),
    );
}

/// A disc for a note in tune, a cross for one left out, and else an arrowhead the way that it was out.
fn sign(painter: &Painter, note: &RenderedNote, middle: Pos2, radius: f32) {
    let (ink, at) = (ink(note), |x: f32, y: f32| middle + radius * vec2(x, y));
    let stroke = |x, y| Shape::line_segment([at(x, y), at(-x, -y)], (0.5 * radius, ink));
    painter.add(match note.cents {
        _ if note.is_given => Shape::circle_stroke(middle, 0.7 * radius, (1.5, ink)),
        None => Shape::Vec(vec![stroke(0.9, 0.9), stroke(0.9, -0.9)]),
        Some(_) if note.is_in_tune => Shape::circle_filled(middle, 0.9 * radius, ink),
        Some(cents) => {
            let way = -f32::from(cents.signum());
            let corners = vec![
                at(0.0, 1.1 * way),
                at(-1.1 * way, -way),
                at(1.1 * way, -way),
            ];
            Shape::convex_polygon(corners, ink, Stroke::NONE)
        }
    });
}
