mod craft;
mod layouts;
mod steps;
mod text;

use super::{Engraving, Glyph, Point, Shape};
use crate::Dice;
use crate::score::{Bars, Length, Part, Score};
use crate::theory::{Clef, Key};
use crate::topic::Topic;

/// In G major and the treble clef, or for a drum, with as many bars as `notes` begin.
fn score(metre: &str, notes: &str) -> Score {
    let is_drum = notes.contains('x');
    let part = Part {
        clef: (!is_drum).then_some(Clef::Treble),
        line: notes.parse().unwrap(),
    };
    let mut bars = Bars::new(metre.parse().unwrap(), 16);
    bars.count = bars.bar_of(part.line.length() - Length::of_ticks(1)) as u8 + 1;
    Score {
        bars,
        key: (!is_drum).then_some(Key::MAJORS[7]),
        parts: vec![part],
    }
}

/// So many from each level that is in bars.
fn composed(count: usize) -> Vec<Score> {
    let (mut dice, mut scores) = (Dice::new(1), Vec::new());
    for level in (Topic::all().filter(|it| it.is_in_bars())).flat_map(Topic::levels) {
        for item in level.items.iter().cycle().take(count) {
            let question = item.ask_among(&level.items, &level.conditions, &mut dice);
            scores.push(question.piece.unwrap().score);
        }
    }
    scores
}

/// Those of one note, each with its origin.
fn glyphs(engraving: &Engraving, part: usize, note: usize) -> Vec<(Glyph, Point)> {
    let own = (engraving.symbols.iter()).filter(|it| it.part == part && it.step == Some(note));
    let glyphs = own.filter_map(|symbol| match symbol.shape {
        Shape::Glyph { glyph, at, .. } => Some((glyph, at)),
        _ => None,
    });
    glyphs.collect()
}
