use super::Edit::{
    Accidental, Clear, Delete, Dot, Erase, Go, Insert, Redo, Rest, Step, Tie, Triplet, Undo,
};
use super::*;
use crate::Dice;
use crate::piece::Form;
use crate::score::{Bars, Base, Length, Metre, Part, Score};
use crate::testing::{asked_in_bars, piece_of};
use crate::theory::{Clef, Key, Letter, Naming};

/// Two bars that start on the G above middle C, or for a drum if there is no `key`.
fn piece(metre: Metre, key: Option<Key>) -> Piece {
    let part = Part {
        clef: key.map(|_| Clef::Treble),
        line: key.map_or("x:4", |_| "G4:4").parse().unwrap(),
    };
    let (bars, parts) = (Bars::new(metre, 2), vec![part]);
    Piece::new(Form::Write, Score { bars, key, parts }, 60)
}

fn in_g() -> Editor {
    Editor::new(&piece(Metre::THREE_FOUR, Some(Key::MAJORS[7])))
}

/// Letters are notes and digits are values, from 3 for a semiquaver.
fn edit_of(key: char) -> Edit {
    match key {
        'A'..='G' => Edit::Letter(*Letter::ALL.iter().find(|it| it.as_char() == key).unwrap()),
        '3'..='7' => Edit::Value(Base::ALL[usize::from(b'7' - key as u8)]),
        'r' => Rest,
        '.' => Dot,
        '~' => Tie,
        't' => Triplet,
        '#' => Accidental(1),
        'n' => Accidental(0),
        '^' => Step(1),
        'v' => Step(-1),
        '8' => Step(7),
        'i' => Insert,
        'e' => Erase,
        'x' => Delete,
        '<' => Go(Jump::Back),
        '>' => Go(Jump::On),
        '|' => Go(Jump::BarOn),
        '[' => Go(Jump::Start),
        _ => panic!("{key} is no edit"),
    }
}

fn typed(mut editor: Editor, keys: &str) -> Editor {
    for key in keys.chars() {
        assert_eq!(editor.apply(edit_of(key)), Ok(()), "{key} of {keys}");
    }
    editor
}

fn line(editor: &Editor) -> String {
    editor.manuscript().score().parts[0].line.to_string()
}

#[track_caller]
fn assert_writes(cases: &[(&str, &str)]) {
    for (keys, notes) in cases {
        assert_eq!(line(&typed(in_g(), keys)), *notes, "{keys}");
    }
}

#[test]
fn a_letter_is_written_in_the_nearest_octave_and_in_the_key() {
    assert_writes(&[
        ("GCDF", "G4:4 C5:4 D5:4 F#5:4"),
        ("GD8r4E", "G4:4 D5:4 r:4 E5:8"),
        ("Gv", "F#4:4"),
    ]);
}

#[test]
fn an_accidental_holds_for_its_line_until_the_bar_line() {
    assert_writes(&[
        ("GC#CC", "G4:4 C#5:4 C#5:4 C5:4"),
        ("FnG<v>>F", "F4:4 F4:4 r:4 F#4:4"),
        ("GGC#~C", "G4:4 G4:4 C#5:4~ C#5:4 C5:4"),
    ]);
}

#[test]
fn a_note_over_a_bar_line_is_split_and_tied_and_stays_one_note() {
    assert_writes(&[
        ("GA6B", "G4:4 A4:4 B4:4~ B4:4"),
        ("GA6B^.", "G4:4 A4:4 C5:4~ C5:2"),
        ("GA6B[x", "A4:4 B4:2"),
        ("GA6Be", "G4:4 A4:4"),
    ]);
}

#[test]
fn a_tie_writes_its_second_note_or_joins_two_that_are_there() {
    assert_writes(&[
        ("G4~^", "A4:4~ A4:8"),
        ("GG[~", "G4:4~ G4:4"),
        ("G~[~", "G4:4 G4:4"),
        ("G~eA", "G4:4 A4:4"),
    ]);
}

#[test]
fn a_change_of_value_moves_no_other_note() {
    assert_writes(&[
        ("GAB[.", "G4:4. A4:8 B4:4"),
        ("GAB[4", "G4:8 r:8 A4:4 B4:4"),
        ("GAB[6", "G4:2 B4:4"),
        ("G..", "G4:4"),
    ]);
}

#[test]
fn pitches_can_be_hung_on_a_rhythm() {
    assert_writes(&[
        ("G.4G5G[GAB", "G4:4. A4:8 B4:4"),
        ("GGG[4.A", "A4:8. r:16 G4:4 G4:4"),
        ("GGG[G4AB", "G4:4 A4:8 B4:8 G4:4"),
    ]);
}

#[test]
fn inserting_and_deleting_move_notes_only_as_far_as_a_gap() {
    assert_writes(&[
        ("GB|D[>iA", "G4:4 A4:4 B4:4 D5:4"),
        ("GB|D[x", "B4:4 r:4 r:4 D5:4"),
        ("G|DC[>x", "G4:4 D4:4 C4:4"),
        ("G|D[>AB", "G4:4 A4:4 B4:4 D4:4"),
    ]);
}

#[test]
fn triplets_last_to_the_end_of_their_beat() {
    assert_writes(&[
        ("tGABC", "G4:8t A4:8t B4:8t C5:8"),
        ("t5G4A", "G4:4t A4:8t"),
        ("t5GAB", "G4:4t A4:8t~ A4:8t B4:4t"),
        ("tGAB[4", "G4:8"),
        ("4GA[tB", "B4:8t"),
        ("tGAB<<e>", "G4:8t r:8t B4:8t"),
    ]);
}

#[test]
fn what_cannot_be_written_is_refused_with_its_reason() {
    for (keys, last, why) in [
        ("6G.G.", 'A', Refusal::AtTheEnd),
        ("6G.G", 'A', Refusal::PastTheEnd),
        ("GGGGGG[i", 'A', Refusal::PastTheEnd),
        ("tG6", 'A', Refusal::UnfinishedTriplet),
        ("tG", 't', Refusal::UnfinishedTriplet),
        ("3Gt", 'A', Refusal::SplitTriplet),
        ("tGAB5C[", 'x', Refusal::SplitTriplet),
        ("GtGAB[i4", 'A', Refusal::SplitTriplet),
        ("3G", '.', Refusal::NoDot),
        ("GA[", '~', Refusal::NoTie),
        ("r", '~', Refusal::NoTie),
        ("", 'e', Refusal::NoNote),
        ("G88", '8', Refusal::OffTheStaff),
    ] {
        let mut editor = typed(in_g(), keys);
        let before = editor.clone();
        assert_eq!(editor.apply(edit_of(last)), Err(why), "{keys}");
        assert_eq!(editor, before);
    }
    let mut compound = Editor::new(&piece(Metre::SIX_EIGHT, None));
    assert_eq!(compound.apply(Triplet), Err(Refusal::NoTriplets));
}

#[test]
fn a_drum_takes_one_press_a_note() {
    let editor = typed(Editor::new(&piece(Metre::FOUR_FOUR, None)), "544r55.4t444");
    assert_eq!(line(&editor), "x:4 x:8 x:8 r:4 x:4~ x:8 x:8 x:8t x:8t x:8t");
}

#[test]
fn a_pointer_writes_where_the_bar_is_free_and_selects_before_it_moves_a_note() {
    let put = |editor: &mut Editor, ticks, steps| {
        let (part, place) = (0, Length::of_ticks(ticks));
        editor.apply(Edit::Put { part, place, steps }).unwrap();
        line(editor)
    };
    let editor = &mut in_g();
    assert_eq!(put(editor, 60, 4), "G4:4");
    assert_eq!(put(editor, 130, 3), "G4:4 r:4 r:4 F#4:4");
    assert_eq!(put(editor, 10, 5), "G4:4 r:4 r:4 F#4:4");
    assert_eq!(put(editor, 10, 5), "A4:4 r:4 r:4 F#4:4");
    assert_eq!(put(editor, 75, 7), "A4:4 r:4 r:4 C5:4");
}

#[test]
fn each_edit_is_said_with_its_bar_beat_pitch_and_value() {
    for (keys, words) in [
        ("G4AF.", "Bar 1, beat 2 and 1/2: dotted quaver F♯4."),
        ("GA6B", "Bar 1, beat 3: crotchet B4 tied to crotchet B4."),
        ("G|", "Bar 2, beat 1: empty."),
        ("tGA", "Bar 1, beat 1 and 1/3: triplet quaver A4."),
        ("G6", "Next: minim."),
    ] {
        let last = edit_of(keys.chars().last().unwrap());
        let said = typed(in_g(), keys)
            .manuscript()
            .words_after(last, Naming::default());
        assert_eq!(said, words);
    }
}

fn any_edit(bars: Bars, dice: &mut Dice) -> Edit {
    let place = Length::of_ticks(dice.below(bars.length().ticks() as usize + 20) as i32 - 10);
    let (part, steps) = (dice.below(3), dice.below(60) as i16 - 30);
    let others = [
        Edit::Note,
        Edit::Key(dice.below(256) as u8),
        Edit::Point { part, place },
        Edit::Put { part, place, steps },
        Go(Jump::OtherPart),
        Go(Jump::BarBack),
        Go(Jump::End),
        Step(steps),
    ];
    match dice.below(100) {
        0 if dice.chance(1, 5) => Clear,
        ..25 => dice.pick(&others).unwrap(),
        _ => edit_of(
            dice.pick(b"ACEG3344567r..~ttt#n^v8iiex<<>|[")
                .unwrap()
                .into(),
        ),
    }
}

#[test]
fn any_edits_keep_the_bars_whole_and_can_be_undone_and_redone() {
    let dice = &mut Dice::new(16);
    for question in asked_in_bars(Form::is_written, 2)
        .iter()
        .flat_map(|it| &it.1)
    {
        let piece = piece_of(question);
        let (mut editor, bars) = (Editor::new(piece), piece.score.bars);
        let mut history = vec![editor.manuscript().parts.clone()];
        for _ in 0..150 {
            let _ = editor.apply(any_edit(bars, dice));
            let manuscript = editor.manuscript();
            history.push(manuscript.parts.clone());
            assert!(manuscript.is_coherent(piece), "{manuscript:?}");
            let part = manuscript.cursor.part;
            let written = manuscript.written(part);
            let ends = written.iter().map(|it| it.start + it.note.value.length());
            let edges = Vec::from_iter([Length::ZERO].into_iter().chain(ends));
            assert!(
                written
                    .iter()
                    .map(|it| it.start)
                    .chain([bars.length()])
                    .eq(edges.clone())
            );
            assert!(
                bars.measures().iter().all(|it| edges.contains(&it.end)),
                "{written:?}"
            );
        }
        let stored: Editor =
            serde_json::from_str(&serde_json::to_string(&editor).unwrap()).unwrap();
        assert_eq!(stored.manuscript(), editor.manuscript());
        history.dedup();
        assert!(history.len() > 10);
        for earlier in history.iter().rev().skip(1) {
            assert_eq!(
                (editor.apply(Undo), &editor.manuscript().parts),
                (Ok(()), earlier)
            );
        }
        assert_eq!(editor.apply(Undo), Err(Refusal::NothingToUndo));
        while editor.apply(Redo).is_ok() {}
        assert_eq!(stored.manuscript(), editor.manuscript());
    }
}

#[test]
fn a_staff_holds_no_more_than_can_be_stored_and_played() {
    let mut piece = piece(Metre::FIVE_FOUR, None);
    piece.score.bars.count = 8;
    let mut editor = Editor::new(&piece);
    let refusal = loop {
        if !editor.manuscript().pen.is_triplet {
            editor.apply(Triplet).unwrap();
        }
        if let Err(why) = editor.apply(Edit::Value(Base::Semiquaver)) {
            break why;
        }
    };
    assert_eq!(refusal, Refusal::TooManyNotes);
    assert!(line(&editor).parse::<crate::score::Line>().is_ok());
}

#[test]
fn unfinished_work_is_read_as_it_was_first_stored() {
    let stored = r#"{"manuscript": {
        "staves": {"bars": {"metre": "3/4", "count": 2, "upbeat_ticks": 0}, "key": null,
            "parts": [{"clef": null, "notes": ""}]},
        "given": [null],
        "parts": [{"entries": [
            {"start_ticks": 0, "ticks": 24, "head": "rest", "is_tied": false},
            {"start_ticks": 48, "ticks": 48, "head": "drum", "is_tied": false}]}],
        "cursor": {"part": 0, "place_ticks": 96, "has_written": true},
        "pen": {"value": "minim", "is_triplet": false, "is_rest": false, "inserts": false,
            "is_picked": false}}}"#;
    let editor: Editor = serde_json::from_str(stored).unwrap();
    assert!(
        editor
            .manuscript()
            .is_coherent(&piece(Metre::THREE_FOUR, None))
    );
    assert_eq!(line(&editor), "r:4 r:4 x:4~ x:4");
}
