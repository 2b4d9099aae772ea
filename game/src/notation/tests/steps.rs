use crate::Dice;
use crate::notation::*;
use crate::theory::Key;
use crate::topic::{Step, Topic};

fn engrave(notes: &str, key: Option<Key>) -> Engraving {
    let step = |chord: &str| Step::new(chord.split(' ').map(|note| note.parse().unwrap()), 1.0);
    let steps: Vec<Step> = notes.split('|').map(step).collect();
    Engraving::on(Staves::suiting(&steps), &steps, key, 0.0)
}

/// Each glyph with its x and its lines and spaces below the top line.
fn glyphs(engraving: &Engraving, step: Option<usize>) -> Vec<(Glyph, f32, i32)> {
    let top = engraving.symbols[0].shape.bounds().0[1];
    let glyph = |symbol: &Symbol| match symbol.shape {
        Shape::Glyph { glyph, at, .. } if symbol.step == step => {
            Some((glyph, at[0], ((at[1] - top) * 2.0).round() as i32))
        }
        _ => None,
    };
    engraving.symbols.iter().filter_map(glyph).collect()
}

fn places(engraving: &Engraving, step: Option<usize>, kind: Glyph) -> Vec<i32> {
    let found = glyphs(engraving, step)
        .into_iter()
        .filter(|glyph| glyph.0 == kind);
    found.map(|glyph| glyph.2).collect()
}

#[test]
fn signatures_stand_on_their_customary_lines() {
    let f_sharp = engrave("F#4", Some(Key::MAJORS[6]));
    assert_eq!(places(&f_sharp, None, Glyph::Sharp), [0, 3, -1, 2, 5, 1]);
    assert!(places(&f_sharp, Some(0), Glyph::Sharp).is_empty());
    let e_flat = engrave("Eb3", Some(Key::MAJORS[3]));
    assert_eq!(places(&e_flat, None, Glyph::BassClef), [2]);
    assert_eq!(places(&e_flat, None, Glyph::Flat), [6, 3, 7]);
    assert_eq!(places(&e_flat, Some(0), Glyph::WholeNote), [3]);
}

#[test]
fn accidentals_contradict_the_signature_and_are_cancelled() {
    let tune = engrave("B4|C5|Bb4|Bb4|F##4", Some(Key::MINORS[0]));
    let sign = |step| glyphs(&tune, Some(step)).get(1).map(|glyph| glyph.0);
    let expected = [
        Some(Glyph::Natural),
        None,
        Some(Glyph::Flat),
        None,
        Some(Glyph::DoubleSharp),
    ];
    assert_eq!([0, 1, 2, 3, 4].map(sign), expected);
}

#[test]
fn notes_off_the_staff_get_ledger_lines() {
    let tune = engrave("D4|C4|B3|A3|G5|A5|C6", None);
    let ledgers = |step| {
        let is_ledger = |symbol: &&Symbol| {
            symbol.step == Some(step) && matches!(symbol.shape, Shape::Rule { .. })
        };
        tune.symbols.iter().filter(is_ledger).count()
    };
    assert_eq!([0, 1, 2, 3, 4, 5, 6].map(ledgers), [0, 1, 1, 2, 0, 1, 2]);
}

#[test]
fn the_upper_note_of_a_second_stands_to_the_right() {
    let heads = glyphs(&engrave("F4 G4 B4 D5", None), Some(0));
    assert!(heads[1].1 > heads[0].1 + 1.0);
    assert_eq!([heads[2].1, heads[3].1], [heads[0].1; 2]);
}

#[test]
fn every_question_is_written_in_full_with_nothing_colliding() {
    let mut dice = Dice::new(1);
    for level in (Topic::all().filter(|it| !it.is_in_bars())).flat_map(Topic::levels) {
        for &item in level.items.iter().cycle().take(40) {
            let question = item.ask_among(&level.items, &level.conditions, &mut dice);
            let engraving = Engraving::of(&question, 20.0);
            for (index, step) in question.steps.iter().enumerate() {
                assert_eq!(
                    places(&engraving, Some(index), Glyph::WholeNote).len(),
                    step.pitches.len()
                );
            }
            let signs = engraving
                .symbols
                .iter()
                .filter_map(|symbol| match symbol.shape {
                    Shape::Glyph { glyph, .. } => Some((glyph, symbol.shape.bounds())),
                    _ => None,
                });
            let signs: Vec<_> = signs.collect();
            for (index, (glyph, (min, max))) in signs.iter().enumerate() {
                assert!(
                    (0..2).all(|axis| min[axis] > -0.01 && max[axis] < engraving.size[axis] + 0.01)
                );
                // Neighbouring note heads touch, by design.
                let slack = if *glyph == Glyph::WholeNote {
                    0.13
                } else {
                    0.0
                };
                for (_, (other_min, other_max)) in &signs[..index] {
                    let apart = |axis: usize| {
                        min[axis] + slack >= other_max[axis] || other_min[axis] + slack >= max[axis]
                    };
                    assert!(apart(0) || apart(1), "{question:?}");
                }
            }
        }
    }
}
