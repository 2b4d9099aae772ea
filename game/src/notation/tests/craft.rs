//! What an engraver would check.

use std::collections::HashMap;

use kurbo::Shape as _;

use super::{composed, glyphs, score};
use crate::Dice;
use crate::notation::grouping::Beaming::*;
use crate::notation::staff::in_signature;
use crate::notation::written::WrittenPart;
use crate::notation::{Engraving, Glyph, Layout, Role, Shape, Symbol};
use crate::score::{Bars, Base, Head, Length, Line, Note, Score, Tone, Value};

fn written(metre: &str, notes: &str) -> WrittenPart {
    WrittenPart::of(&score(metre, notes), 0)
}

/// Wild leaps, accidentals, rests and ties, as a pupil may write them.
fn scribbled(dice: &mut Dice) -> Score {
    let metre = dice.pick(&["2/4", "3/4", "4/4", "6/8", "7/8"]).unwrap();
    let (mut score, mut tones) = (score(metre, "r:4"), Vec::<Tone>::new());
    score.bars.count = 3;
    let pitches = [
        "A3", "C#4", "Eb4", "F4", "G4", "Ab4", "B4", "C##5", "E5", "G#5", "Bb5",
    ];
    for beat in score.bars.beats() {
        let is_triplet = score.bars.metre.is_simple() && dice.pick(&[true, false, false]).unwrap();
        let unit = Length::CROTCHET / if is_triplet { 3 } else { 4 };
        let starts = (0..).map(|it| beat.start + unit * it);
        for start in starts.take_while(|&it| it < beat.end) {
            let pitch = dice.pick(&pitches).unwrap().parse().ok();
            match (dice.pick(&[0, 1, 1, 1, 2, 2, 2]).unwrap(), tones.last_mut()) {
                (0, _) => {}
                (1, Some(last)) if last.end() == start => last.length += unit,
                _ => tones.push(Tone {
                    start,
                    length: unit,
                    pitch,
                }),
            }
        }
    }
    score.parts[0].line = Line::spelled(&tones, score.bars);
    score
}

/// Composed and scribbled scores, in print at two widths and with room to write.
fn engraved() -> impl Iterator<Item = (Score, Engraving)> {
    let (mut scores, mut dice) = (composed(8), Dice::new(2));
    scores.extend((0..150).map(|_| scribbled(&mut dice)));
    scores.into_iter().flat_map(|score| {
        let layout = Layout::of(&score).numbered();
        let roomy = layout.clone().for_writing(4.0);
        let all = [
            layout.engrave(0.0),
            layout.engrave(80.0),
            roomy.engrave(90.0),
        ];
        all.map(|engraving| (score.clone(), engraving))
    })
}

fn stem_of(symbol: &Symbol) -> Option<([f32; 2], [f32; 2])> {
    let is_stem = symbol.role == Role::Value && matches!(symbol.shape, Shape::Rule { .. });
    is_stem.then(|| symbol.shape.bounds())
}

fn may_touch(one: &Symbol, other: &Symbol) -> bool {
    let is_rule = |it: &Symbol| matches!(it.shape, Shape::Rule { .. });
    let (min, max) = one.shape.bounds();
    let is_own = (one.part, one.step) == (other.part, other.step);
    let is_head = |it: &Symbol| {
        matches!(it.shape, Shape::Glyph { glyph, .. }
            if matches!(glyph, Glyph::BlackHead | Glyph::HollowHead | Glyph::WholeNote))
    };
    match (one.role, other.shape) {
        // Bar lines cross only staff lines and ties.
        (Role::Staff, Shape::Tie { .. }) => is_rule(one),
        // The figures of a time signature meet at the middle line.
        (
            Role::Staff,
            Shape::Glyph {
                glyph: Glyph::Digit(_),
                at,
                scale: 1.0,
            },
        ) if max[1] < at[1] && !is_rule(one) => true,
        (Role::Staff, _) => {
            is_rule(one) && max[0] - min[0] > 1.0 || other.role == Role::Staff && is_rule(other)
        }
        (Role::Ledger, _) => is_own && (is_head(other) || stem_of(other).is_some()),
        (Role::Value, Shape::Beam { .. }) => is_rule(one),
        (Role::Value, Shape::Glyph { glyph, .. }) => {
            is_own && is_rule(one) && (is_head(other) || glyph.is_flag())
        }
        // The pieces of a bracket.
        (Role::Link, _) => is_own && is_rule(one) && is_rule(other),
        _ => false,
    }
}

fn share_ink(one: &Shape, other: &Shape) -> bool {
    let (outline, other) = (one.outline(), other.outline());
    let common = outline.bounding_box().intersect(other.bounding_box());
    let along = |from: f64, to: f64| {
        let count = ((to - from) / 0.07).ceil();
        (0..count as usize).map(move |it| from + (to - from) * (it as f64 + 0.5) / count)
    };
    let mut points = along(common.x0, common.x1)
        .flat_map(|x| along(common.y0, common.y1).map(move |y| kurbo::Point::new(x, y)));
    points.any(|point| outline.contains(point) && other.contains(point))
}

#[test]
fn nothing_collides_and_all_is_inside_the_size() {
    let mut faults = Vec::new();
    for (score, engraving) in engraved() {
        let boxes = Vec::from_iter(engraving.symbols.iter().map(|it| (it, it.shape.bounds())));
        for (index, &(one, (min, max))) in boxes.iter().enumerate() {
            let is_inside =
                |axis: usize| min[axis] > -0.01 && max[axis] < engraving.size[axis] + 0.01;
            assert!(is_inside(0) && is_inside(1), "{one:?} of {score:?}");
            for &(other, (other_min, other_max)) in &boxes[..index] {
                let meet = |axis: usize| min[axis] < other_max[axis] && other_min[axis] < max[axis];
                if meet(0)
                    && meet(1)
                    && !may_touch(one, other)
                    && !may_touch(other, one)
                    && share_ink(&one.shape, &other.shape)
                {
                    faults.push(format!("{one:?} {other:?} {}", score.parts[one.part].line));
                }
            }
        }
    }
    assert!(
        faults.is_empty(),
        "{}:\n{}",
        faults.len(),
        faults[..faults.len().min(20)].join("\n")
    );
}

#[test]
fn every_stem_ends_in_as_many_beams_or_flags_as_its_value_has() {
    for (score, engraving) in engraved() {
        for symbol in &engraving.symbols {
            let Some((min, max)) = stem_of(symbol) else {
                continue;
            };
            let (part, index) = (symbol.part, symbol.step.unwrap());
            let own = glyphs(&engraving, part, index);
            let (head, x) = (own[0].1[1], (min[0] + max[0]) / 2.0);
            let tip = if head > (min[1] + max[1]) / 2.0 {
                min[1]
            } else {
                max[1]
            };
            let beams = engraving.symbols.iter().filter_map(|it| match it.shape {
                Shape::Beam { from, to } if (from[0]..to[0]).contains(&x) => {
                    Some(from[1] + (to[1] - from[1]) * (x - from[0]) / (to[0] - from[0]))
                }
                _ => None,
            });
            let beams = Vec::from_iter(beams.filter(|y| (min[1] - 0.1..max[1] + 0.1).contains(y)));
            let flags = own.iter().map(|it| match it.0 {
                Glyph::FlagUp | Glyph::FlagDown => 1,
                Glyph::TwoFlagsUp | Glyph::TwoFlagsDown => 2,
                _ => 0,
            });
            let line = &score.parts[part].line;
            let wanted = line.notes[index].value.base.flags();
            assert_eq!(
                beams.len() + flags.sum::<usize>(),
                wanted,
                "{index} of {line}"
            );
            assert!(
                beams.is_empty() || beams.iter().any(|y| (y - tip).abs() < 0.05),
                "{line}"
            );
            assert!(
                beams.iter().all(|y| (y - head).abs() > 2.0),
                "{index} of {line}"
            );
            let middle = engraving.point(part, line.timed().nth(index).unwrap().0, None)[1];
            let reaches_middle = (tip - middle) * (tip - head).signum() > -0.3;
            assert!(
                reaches_middle && (tip - head).abs() > 2.7,
                "{index} of {line}"
            );
        }
    }
}

#[test]
fn a_reader_who_keeps_accidentals_for_a_bar_finds_the_right_pitches() {
    for (score, engraving) in engraved() {
        for (part, staff) in score.parts.iter().enumerate() {
            let (mut in_force, mut last) = (HashMap::new(), 0);
            for (index, (start, note)) in staff.line.timed().enumerate() {
                let Head::Pitch(pitch) = note.head else {
                    continue;
                };
                let own = glyphs(&engraving, part, index);
                let [top, _] =
                    engraving.systems[engraving.locate(start.crotchets()).0].staves[part];
                let place = ((own[0].1[1] - top) * 2.0).round() as i16;
                assert_eq!(place, staff.clef.unwrap().place(pitch));
                let line_in_bar = (start - score.bars.place_in_bar(start), place);
                let sign =
                    (-2..=2).find(|&it| own.iter().any(|own| own.0 == Glyph::accidental(it)));
                in_force.extend(sign.map(|sharps| (line_in_bar, sharps)));
                if index == 0 || !staff.line.is_held_over(index - 1) {
                    let by_key = in_signature(pitch.name.letter(), score.key.unwrap().signature());
                    last = *in_force.get(&line_in_bar).unwrap_or(&by_key);
                }
                assert_eq!(last, pitch.name.sharps(), "{index} of {}", staff.line);
            }
        }
    }
}

#[test]
fn accidentals_are_written_once_a_bar_with_a_courtesy_after_it() {
    for (notes, expected) in [
        ("F#4:4 F4:4 F4:4 F#4:4", ". 0 . 1"),
        ("C#5:2 C#5:2 C#5:1 C5:1 C5:1", "1 . 1 0 ."),
        ("C#5:1~ C#5:2 C#5:2", "1 . 1"),
        ("C#5:1~ C#5:2 C5:2", "1 . 0"),
        ("C#5:1 D5:1 C5:1", "1 . ."),
        ("C#5:2 C4:2", "1 0"),
        ("C#5:2~ Db5:2", "1 -1"),
    ] {
        let signs = written("4/4", notes).notes.into_iter();
        let signs = signs.map(|it| it.accidental.map_or(".".to_owned(), |it| it.to_string()));
        assert_eq!(Vec::from_iter(signs).join(" "), expected, "{notes}");
    }
}

#[test]
fn beams_show_the_beats_and_stop_at_rests() {
    let groups =
        |metre, notes| Vec::from_iter(written(metre, notes).beamed.iter().map(|it| it.len()));
    assert_eq!(groups("3/4", "x:8 x:8 x:8 x:8 x:8 x:8"), [2, 2, 2]);
    assert_eq!(groups("6/8", "x:8 x:8 x:8 x:8 x:8 x:8"), [3, 3]);
    assert_eq!(groups("7/8", "x:8 x:8 x:8 x:8 x:8 x:8 x:8"), [2, 2, 3]);
    assert_eq!(groups("6/8", "x:8 r:8 x:8 r:8 x:8 x:8"), [2]);
    assert_eq!(groups("2/4", "x:8 x:4 x:16 x:16"), [2]);
}

#[test]
fn a_stub_points_to_the_note_that_completes_it() {
    let second_beams = |metre, notes| {
        let notes = written(metre, notes).notes.into_iter();
        Vec::from_iter(notes.filter_map(|it| it.beams.get(1).copied()))
    };
    assert_eq!(
        second_beams("2/4", "x:16 x:8 x:16"),
        [StubToRight, StubToLeft]
    );
    assert_eq!(second_beams("6/8", "x:8. x:16 x:8"), [StubToLeft]);
    assert_eq!(second_beams("6/8", "x:8 x:16 x:8."), [StubToRight]);
}

#[test]
fn the_note_furthest_from_the_middle_line_turns_the_stems() {
    let notes = written("4/4", "A4:4 B4:4 C5:8 E4:8 G4:8 E5:8").notes;
    let are_up = Vec::from_iter(notes.iter().map(|it| it.is_stem_up));
    assert_eq!(are_up, [true, false, true, true, false, false]);
}

#[test]
fn a_triplet_has_a_bracket_unless_a_beam_joins_it() {
    for (notes, figures, has_bracket) in [
        ("x:8t x:8t x:8t x:8t x:8t x:8t", 2, false),
        ("x:4t x:4t x:4t", 1, true),
        ("x:4t x:8t r:8t x:8t x:8t", 2, true),
        ("x:16t x:16t x:16t x:8", 1, true),
        ("x:8t x:16t x:16t x:8t", 1, false),
    ] {
        let symbols = Layout::of(&score("2/4", notes)).engrave(50.0).symbols;
        let links = || {
            symbols
                .iter()
                .filter(|it| it.role == Role::Link)
                .map(|it| it.shape)
        };
        let found = links()
            .filter(|it| matches!(it, Shape::Glyph { .. }))
            .count();
        let found = (found, links().any(|it| matches!(it, Shape::Rule { .. })));
        assert_eq!(found, (figures, has_bracket), "{notes}");
    }
}

#[test]
fn a_tie_curves_away_from_the_stems_and_is_cut_in_two_by_a_line_break() {
    let arches = |notes, width| {
        let symbols = Layout::of(&score("2/4", notes)).engrave(width).symbols;
        Vec::from_iter(symbols.iter().filter_map(|it| match it.shape {
            Shape::Tie { from, to, arch } if to[0] > from[0] + 1.0 => Some(arch.signum()),
            _ => None,
        }))
    };
    assert_eq!(arches("E4:2~ E4:2 E5:2~ E5:2", 80.0), [1.0, -1.0]);
    assert_eq!(arches("E4:2~ E4:2", 0.0), [1.0, 1.0]);
    assert!(arches("E4:2~ G4:2", 80.0).is_empty());
}

#[test]
fn whatever_a_file_holds_is_engraved_without_a_panic() {
    let mut dice = Dice::new(3);
    let pitch = |name: &str| Head::Pitch(name.parse().unwrap());
    let heads = [
        Head::Rest,
        Head::Drum,
        pitch("C0"),
        pitch("B4"),
        pitch("F##8"),
    ];
    for count in 0..300 {
        let mut note = || Note {
            head: dice.pick(&heads).unwrap(),
            value: Value {
                base: dice
                    .pick(&[Base::ALL[count % 5], Base::Semiquaver])
                    .unwrap(),
                is_dotted: dice.pick(&[true, false]).unwrap(),
                is_triplet: dice.pick(&[true, false]).unwrap(),
            },
            is_tied: dice.pick(&[true, false]).unwrap(),
        };
        let mut score = score(["1/4", "5/8", "24/8"][count % 3], ["r:4", "x:4"][count % 2]);
        score.parts[0].line.notes = (0..count % 40).map(|_| note()).collect();
        score.bars = Bars {
            count: 4,
            upbeat: Length::of_ticks(count as i32 % 23),
            ..score.bars
        };
        for layout in [Layout::of(&score), Layout::of(&score).for_writing(5.0)] {
            let (engraving, _) = layout.fit([count as f32; 2], 10.0, &|it| it.max(2.0));
            let corners = engraving.symbols.iter().map(|it| it.shape.bounds());
            assert!(
                corners
                    .flat_map(|it| [it.0, it.1])
                    .flatten()
                    .all(f32::is_finite)
            );
            assert!(engraving.spot([-5.0, 1e6]).is_some());
        }
    }
}
