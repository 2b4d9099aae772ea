use super::*;
use crate::piece::Form;
use crate::score::{Line, Metre, Part};
use crate::theory::{Clef, Key};

fn score(text: &str) -> Score {
    let line: Line = text.parse().unwrap();
    let is_pitched = line.pitches().next().is_some();
    Score {
        bars: Bars::new(Metre::FOUR_FOUR, 2),
        key: is_pitched.then_some(Key::C_MAJOR),
        parts: vec![Part {
            clef: is_pitched.then_some(Clef::Treble),
            line,
        }],
    }
}

/// The marks lost for pitch, and for rhythm.
fn lost(written: &str, right: &str) -> [u32; 2] {
    let marks = &PartMarks::of(&score(written), &score(right))[0];
    [marks.pitch(), marks.rhythm()].map(|it| it.asked - it.right)
}

const TUNE: &str = "C4:4 D4:8 E4:8 F#4:4. G4:8 A4:2 G4:4 C4:4";
const DRUM: &str = "x:4 x:8 x:8 x:4. x:8 x:2 x:4 x:4";

#[test]
fn two_spellings_of_one_sound_are_one_answer() {
    let respelled = "C4:8~ C4:8 D4:8 E4:8 Gb4:4~ Gb4:8 G4:8 A4:4~ A4:4 G4:4 C4:8";
    assert_eq!(lost(respelled, TUNE), [0, 0]);
    let with_rests = "x:8 r:8 x:16 r:16 x:8 x:4 r:8 x:8 x:4 r:4 x:4 x:16";
    assert_eq!(lost(with_rests, DRUM), [0, 0]);
}

#[test]
fn a_rest_is_not_a_held_note_where_notes_are_held() {
    assert_eq!(lost(&TUNE.replace("A4:2", "A4:4 r:4"), TUNE), [0, 1]);
}

#[test]
fn one_slip_costs_one_note() {
    for (from, to, cost) in [
        ("E4:8", "F4:8", [1, 0]),
        ("E4:8", "E5:8", [1, 0]),
        ("F#4:4.", "F#4:4", [0, 1]),
        ("A4:2", "A4:4 A4:4", [0, 1]),
        ("C4:4 D4:8", "r:8 C4:8 D4:8", [0, 1]),
        (" G4:4 C4:4", " G4:4", [1, 1]),
    ] {
        assert_eq!(lost(&TUNE.replace(from, to), TUNE), cost, "{to}");
    }
}

#[test]
fn what_comes_after_a_gap_still_earns_its_marks() {
    assert_eq!(lost("r:1 A4:2 G4:4 C4:4", TUNE), [4, 5]);
}

#[test]
fn a_gap_costs_only_the_note_that_is_left_out_and_a_rest_too_many_costs_one() {
    assert_eq!(lost(&TUNE.replace("E4:8", "r:8"), TUNE), [1, 1]);
    let late = "C4:4 r:8 D4:8 E4:8 F#4:4. G4:8 A4:2 G4:4 C4:8";
    assert_eq!(lost(late, TUNE), [0, 1]);
}

#[test]
fn a_whole_part_may_be_in_another_octave_or_key() {
    assert_eq!(lost(&TUNE.replace("4:", "3:"), TUNE), [0, 0]);
    let mut in_d = score("D4:4 E4:8 F#4:8 G#4:4. A4:8 B4:2 A4:4 D4:4");
    in_d.key = Some(Key::MAJORS[2]);
    let marks = Work::Written(in_d).marks(&Piece::new(Form::Write, score(TUNE), 80));
    assert_eq!((marks.total.right, marks.total.asked), (15, 15));
}

#[test]
fn a_staff_full_of_notes_earns_nothing() {
    let scale = "C4:16 D4:16 E4:16 F#4:16 G4:16 A4:16 G4:16 C4:16 ".repeat(4);
    assert_eq!(lost(&scale, TUNE), [7, 8]);
}

fn tapped(taps_ms: &[i32]) -> TapMarks {
    let take = Take {
        crotchet_us: 800_000,
        taps_ms: taps_ms.to_vec(),
    };
    take.marks(&score(DRUM))
}

#[test]
fn one_missed_extra_or_late_tap_costs_one_note() {
    let right = |taps: &[i32]| tapped(taps).total().right;
    assert_eq!(right(&[0, 800, 1200, 1600, 2800, 3200, 4800, 5600]), 8);
    assert_eq!(right(&[0, 800, 1600, 2800, 3200, 4800, 5600]), 7);
    assert_eq!(right(&[800, 1200, 1600, 2800, 3200, 4800, 5600]), 7);
    assert_eq!(right(&[0, 400, 800, 1200, 1600, 2800, 3200, 4800, 5600]), 7);
    assert_eq!(right(&[0, 800, 1200, 1600, 2400, 3200, 4800, 5600]), 7);
}

#[test]
fn each_tap_is_early_or_late_once_the_steady_lag_is_taken_off() {
    let marks = tapped(&[250, 1020, 1450, 1850, 3250, 3450, 5050, 5850]);
    assert_eq!(marks.offset_ms, 250);
    assert_eq!(marks.notes[1].1, TapMark::InTime { error_ms: -30 });
    assert_eq!(marks.notes[4].1, TapMark::OutOfTime { error_ms: 200 });
}

#[test]
fn tapping_with_the_count_in_and_on_the_closing_downbeat_is_no_fault() {
    let marks = tapped(&[
        -1600, -800, 0, 800, 1200, 1600, 2800, 3200, 4800, 5600, 6400,
    ]);
    assert_eq!(marks.total().right, 8);
}

#[test]
fn a_triplet_is_not_short_long_short() {
    let rhythm = |figure| score(&format!("x:4 {figure} x:2 x:4 x:4 x:2"));
    let figures = [
        ("x:8t x:8t x:8t", [1067, 1333]),
        ("x:16 x:8 x:16", [1000, 1400]),
    ];
    for (asked, _) in figures {
        for (tapped, [second, third]) in figures {
            let take = Take {
                crotchet_us: 800_000,
                taps_ms: vec![0, 800, second, third, 1600, 3200, 4000, 4800],
            };
            let right = take.marks(&rhythm(asked)).total().right;
            assert_eq!(right, if asked == tapped { 8 } else { 7 });
        }
    }
}

#[test]
fn damaged_work_earns_nothing() {
    let piece = Piece::new(Form::TapBack, score(DRUM), 80);
    let absurd = Take {
        crotchet_us: 0,
        taps_ms: vec![i32::MAX, i32::MIN],
    };
    for work in [Work::Tapped(absurd), Work::Written(score(DRUM))] {
        let marks = work.marks(&piece);
        assert_eq!((marks.total.right, marks.total.asked), (0, 8));
        assert_eq!(marks.bars, [false, false]);
    }
}
