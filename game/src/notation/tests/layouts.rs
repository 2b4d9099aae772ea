//! Spacing, line breaks, and finding one's way in a score.

use super::{composed, glyphs, score};
use crate::notation::{Engraving, Glyph, Layout, Role, Shape};
use crate::score::{Head, Length, Score};

fn bars_per_line(engraving: &Engraving) -> Vec<usize> {
    engraving
        .systems
        .iter()
        .map(|it| it.measures.len())
        .collect()
}

fn cut_short(score: &Score, notes: usize) -> Score {
    let mut short = score.clone();
    (short.parts.iter_mut()).for_each(|part| part.line.notes.truncate(notes));
    short
}

#[test]
fn a_longer_note_has_more_room_but_not_in_proportion() {
    let tune = score("4/4", "x:16 x:16 x:8 x:4 x:2 x:1");
    let engraving = Layout::of(&tune).engrave(200.0);
    let xs = Vec::from_iter((1..6).map(|note| glyphs(&engraving, 0, note)[0].1[0]));
    let gaps = Vec::from_iter(xs.windows(2).map(|it| it[1] - it[0]));
    let grows = |pair: &[f32]| (1.2..1.9).contains(&(pair[1] / pair[0]));
    assert!(gaps.windows(2).all(grows), "{gaps:?}");
}

#[test]
fn lines_are_equally_long_and_equally_full() {
    let mut tune = score("2/4", &"x:4 ".repeat(16));
    let lines = |tune: &Score, width| bars_per_line(&Layout::of(tune).engrave(width));
    assert_eq!(lines(&tune, 100.0), [8]);
    assert_eq!(lines(&tune, 60.0), [4, 4]);
    assert_eq!(lines(&tune, 25.0), [2, 2, 2, 2]);
    tune.bars.upbeat = Length::CROTCHET;
    assert_eq!(lines(&tune, 60.0), [5, 4]);
    assert_eq!(lines(&tune, 0.0), [2, 1, 1, 1, 1, 1, 1, 1]);
    for score in composed(2) {
        let engraving = Layout::of(&score).justified().engrave(70.0);
        for system in &engraving.systems {
            assert!(
                (system.measures.last().unwrap().1[1] - 70.0).abs() < 0.01,
                "{score:?}"
            );
        }
    }
}

#[test]
fn a_score_is_fitted_to_a_phone_on_more_lines_than_to_a_projector() {
    for score in composed(2).iter().filter(|it| it.bars.count == 8) {
        let lines = [[340.0, 400.0], [1800.0, 400.0]].map(|room| {
            let (engraving, space) = Layout::of(score).fit(room, 30.0, &f32::floor);
            assert!((0..2).all(|axis| engraving.size[axis] * space < room[axis] + 0.01));
            assert!(space >= 5.0, "{space} for {score:?}");
            engraving.systems.len()
        });
        assert!(lines[0] > lines[1], "{score:?}");
    }
}

#[test]
fn every_note_is_found_by_its_time_and_by_pointing_at_it() {
    for score in composed(3) {
        let layout = Layout::of(&score);
        for engraving in [layout.engrave(50.0), layout.for_writing(7.0).engrave(50.0)] {
            for (part, staff) in score.parts.iter().enumerate() {
                let notes = staff.line.timed().enumerate();
                for (index, (start, note)) in notes.filter(|it| it.1.1.head != Head::Rest) {
                    let (pitch, [left, y]) =
                        (note.head.pitch(), glyphs(&engraving, part, index)[0].1);
                    let point = engraving.point(part, start, pitch);
                    assert!((point[0] - left - 0.59).abs() < 0.01 && (point[1] - y).abs() < 0.01);
                    let spot = engraving.spot(point).unwrap();
                    assert_eq!(
                        (spot.part, spot.note, spot.place),
                        (part, Some(index), start)
                    );
                    assert_eq!(
                        spot.pitch.map(|it| it.staff_steps()),
                        pitch.map(|it| it.staff_steps())
                    );
                }
            }
        }
    }
}

#[test]
fn pointing_past_what_is_written_finds_a_time_and_a_pitch_of_the_key() {
    let mut tune = score("4/4", "G4:4 A4:8t");
    tune.bars.count = 2;
    let engraving = Layout::of(&tune).for_writing(7.0).engrave(90.0);
    let place = Length::QUAVER * 11;
    let spot = engraving
        .spot(engraving.point(0, place, "F5".parse().ok()))
        .unwrap();
    assert_eq!(
        (spot.note, spot.place, spot.pitch),
        (None, place, "F#5".parse().ok())
    );
}

#[test]
fn bar_lines_and_staves_stay_put_while_a_score_is_written() {
    for score in composed(2) {
        let frame = |notes| {
            let layout = Layout::of(&cut_short(&score, notes)).numbered();
            let systems = layout.for_writing(7.0).engrave(80.0).systems;
            Vec::from_iter(systems.into_iter().map(|it| (it.measures, it.staves)))
        };
        for notes in [1, 2, 7, usize::MAX] {
            assert_eq!(frame(notes), frame(0), "{score:?}");
        }
    }
}

#[test]
fn a_given_pitch_is_a_bare_head_until_a_pitch_is_written() {
    let tune = score("2/4", "r:4 C#4:4");
    let given = |notes| {
        let layout = Layout::of(&cut_short(&tune, notes)).given(&["C#4".parse().ok()]);
        let symbols = layout.engrave(50.0).symbols.into_iter();
        let given = symbols.filter(|it| it.step.is_none() && it.role != Role::Staff);
        Vec::from_iter(given.map(|it| it.role))
    };
    assert_eq!(given(0), [Role::Ledger, Role::Head, Role::Head]);
    assert_eq!(given(1), given(0));
    assert!(given(2).is_empty());
}

#[test]
fn scores_that_are_compared_share_their_columns() {
    let right = score("2/4", "G4:16 A4:16 Bb4:8 C6:4 D5:2 G4:2");
    let yours = Score {
        bars: right.bars,
        ..score("2/4", "G4:4 A3:4 D5:4")
    };
    let both = Layout::of(&yours).above(&right).engrave(30.0);
    assert_eq!(glyphs(&both, 0, 1)[0].1[0], glyphs(&both, 1, 3)[0].1[0]);
    assert!(both.systems.iter().all(|it| it.staves.len() == 2));
}

#[test]
fn only_the_bars_that_are_asked_for_are_shown() {
    let tune = score("2/4", "x:2 x:2 x:2 x:2");
    let engraving = Layout::of(&tune).showing(1..3).engrave(80.0);
    let is_shown = [0, 1, 2, 3].map(|note| engraving.note_bounds(0, note).is_some());
    assert_eq!(is_shown, [false, true, true, false]);
}

#[test]
fn a_bare_cell_and_a_sign_have_no_staff() {
    let cell = score("3/8", "x:8. x:16 x:8");
    let sign = Engraving::of_note(cell.parts[0].line.notes[0]);
    let is_dot = |shape| {
        matches!(
            shape,
            Shape::Glyph {
                glyph: Glyph::Dot,
                ..
            }
        )
    };
    for engraving in [Layout::of(&cell).bare().engrave(0.0), sign] {
        assert!(engraving.symbols.iter().all(|it| it.role != Role::Staff));
        assert!(engraving.symbols.iter().any(|it| is_dot(it.shape)));
    }
}
