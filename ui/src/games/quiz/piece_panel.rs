//! The middle of a quiz, for a question in bars: what is given, and then the engraved answer.

use egui::{Color32, Painter, Rect, StrokeKind, Ui};
use game::notation::{Layout, in_words};
use game::piece::{Form, Given, Piece, SungForm};
use game::quiz::{Phase, PieceView, Stage, View};
use game::score::{Length, Score};

use super::{panel, patterns};
use crate::games::context::PlayContext;
use crate::games::keys::hold_focus;
use crate::notation::{HIGHLIGHT, INK, ScoreView, paper};
use crate::pixels::{CENTRE, framed, legible, lettered, part};
use crate::theme::{c64, palette};
use crate::widgets::Room;

/// Of the panel's height, and at most of its width.
const CAPTION_SHARES: [f32; 2] = [0.17, 0.09];
const LEAST_CAPTION_PX: f32 = 24.0;
const GAP_PX: f32 = 4.0;
/// A staff space is at most this share of the paper's height.
const LARGEST_SPACE: f32 = 1.0 / 9.0;

pub(super) fn show(
    ui: &mut Ui,
    cx: &mut PlayContext<'_>,
    view: &View<'_>,
    piece: &PieceView<'_>,
    room: Rect,
) {
    let (painter, colours) = (&ui.painter().clone(), palette(ui));
    let (caption, naming) = (caption(view.phase, piece), view.exercise.naming);
    let mut below = Room::new(room, GAP_PX);
    let height = (room.height() * CAPTION_SHARES[0]).min(room.width() * CAPTION_SHARES[1]);
    let (strip, sheet) = (below.top(height.max(LEAST_CAPTION_PX)), below.rest);
    let head = |words: &str, is_answer: bool| {
        let edge = if is_answer {
            colours.good
        } else {
            colours.outline
        };
        framed(painter, strip, 3.0, edge, colours.well);
        let place = part(strip, [0.02, 0.98], [0.16, 0.84]);
        match is_answer {
            true => legible(painter, words, place, CENTRE, colours.good),
            false => lettered(painter, words, place, CENTRE, colours.text),
        }
    };
    let place = piece.stage.and_then(Stage::place);
    // A screen reader must not speak over the music, so these words do not follow it.
    let words = match (&piece.revealed, &piece.given) {
        (revealed, Given::Patterns(_)) => {
            let answer = revealed.as_ref().map(|it| it.1.as_str());
            head(answer.unwrap_or(&caption), answer.is_some());
            answer.map_or("The patterns".to_owned(), |it| format!("Answer: {it}"))
        }
        (Some((whole, answer)), _) => {
            match whole.score.key.filter(|_| whole.form.is_written()) {
                Some(key) => head(&format!("{answer} in {}", naming.key(key)), true),
                None => head(answer, true),
            }
            paper(painter, sheet, colours.good);
            revealed(painter, whole, piece.stage, sheet);
            format!("Answer: {answer}. {}", in_words(&whole.score, naming))
        }
        (None, Given::Nothing) => {
            panel::cards(painter, &["?".to_owned()], place.map(|_| 0), &caption, room);
            "A tune over drums".to_owned()
        }
        (None, &Given::Bars(count)) => {
            let numbers = Vec::from_iter((1..=count).map(|it| it.to_string()));
            panel::cards(painter, &numbers, piece.sounding_bar, &caption, room);
            format!("A tune of {count} bars, played twice")
        }
        (None, Given::Score(score)) => {
            head(&caption, false);
            let layout = match piece.form {
                Form::AgainstScore => Layout::of(score).numbered(),
                _ => Layout::of(score),
            };
            open(painter, &layout, score, place, sheet);
            in_words(score, naming)
        }
        (
            None,
            Given::Staves {
                blank,
                first_pitches,
            },
        ) => {
            match blank.key {
                Some(key) => head(&format!("In {}. {caption}", naming.key(key)), false),
                None => head(&caption, false),
            }
            let layout = Layout::of(blank).given(first_pitches).justified();
            open(painter, &layout, blank, place, sheet);
            in_words(blank, naming)
        }
    };
    // It holds the focus, so that Space goes on whatever was clicked last.
    hold_focus(ui, room, &words);
    if let Given::Patterns(all) = piece.given {
        patterns::show(ui, cx, piece, all, sheet);
    }
}

fn caption(phase: Phase, piece: &PieceView<'_>) -> String {
    let words = match (piece.stage, piece.form) {
        (Some(Stage::CountIn(beat)), _) => return format!("Count-in: {beat}"),
        (Some(Stage::Key), _) => "Here is the key",
        (Some(Stage::Original(_)), _) => "First time",
        (Some(Stage::Piece(_)), Form::PlayedTwice) => "Second time",
        (Some(Stage::Clapping(_)), Form::Sung(_)) => "Sing!",
        (Some(Stage::Clapping(_)), _) => "Clap!",
        (Some(Stage::Pause), _) => "Ready?",
        (Some(_), _) => "Listen",
        (None, _) if phase == Phase::Unheard => "Ready?",
        (None, Form::Sung(SungForm::AtSight)) => "Sing it together",
        (None, form) if form.is_tapped() || form.is_sung() => "Was that it?",
        (None, form) if form.is_written() => "Write it down",
        (None, _) => "What did you hear?",
    };
    words.to_owned()
}

fn fitted(painter: &Painter, layout: &Layout, sheet: Rect) -> ScoreView {
    let room = part(sheet, [0.025, 0.975], [0.05, 0.95]);
    ScoreView::fit(painter.ctx(), layout, room, room.height() * LARGEST_SPACE)
}

/// What is given, with a band behind the bar that starts at `place`.
fn open(painter: &Painter, layout: &Layout, score: &Score, place: Option<Length>, sheet: Rect) {
    paper(painter, sheet, palette(painter.ctx()).outline);
    let music = fitted(painter, layout, sheet);
    let mut measures = score.bars.measures().into_iter().zip(music.measure_rects());
    if let Some((_, bar)) = measures.find(|it| Some(it.0.start) == place) {
        painter.rect_filled(bar, 4.0, HIGHLIGHT);
    }
    music.paint(painter, INK);
}

/// A changed tune stands under its original, with a frame round the note in each. A part that was
/// not asked for is grey.
fn revealed(painter: &Painter, piece: &Piece, stage: Option<Stage>, sheet: Rect) {
    let (layout, first_part) = match &piece.original {
        Some(original) => (Layout::of(original).above(&piece.score).numbered(), 1),
        None => (Layout::of(&piece.score), 0),
    };
    let music = fitted(painter, &layout, sheet);
    match (stage, &piece.original) {
        (Some(Stage::Piece(place)), _) => light(painter, &music, &piece.score, first_part, place),
        (Some(Stage::Original(place)), Some(original)) => {
            light(painter, &music, original, 0, place);
        }
        _ => {}
    }
    let difference = piece.difference();
    let changed = difference
        .iter()
        .flat_map(|it| [it.original_notes.start, it.notes.start]);
    for rect in changed
        .enumerate()
        .filter_map(|(part, note)| music.note_rect(part, note))
    {
        let (frame, edge) = (
            rect.expand(0.4 * music.space),
            (0.2 * music.space, c64::RED),
        );
        painter.rect_stroke(frame, 4.0, edge, StrokeKind::Outside);
    }
    let is_asked = |part: usize| piece.original.is_some() || piece.asked_parts().contains(&part);
    music.paint_with(painter, |symbol| match symbol.step {
        Some(_) if !is_asked(symbol.part) => Color32::GRAY,
        _ => INK,
    });
}

/// Lights the notes of `score` that sound at `place`. Its parts are those from `first_part` on.
pub(super) fn light(
    painter: &Painter,
    music: &ScoreView,
    score: &Score,
    first_part: usize,
    place: Length,
) {
    for (index, part) in score.parts.iter().enumerate() {
        music.highlight_at(painter, first_part + index, &part.line, place);
    }
}
