use super::*;
use crate::Dice;
use crate::microphone::VoiceRange;
use crate::piece::{Form, SungForm};
use crate::testing::{asked_in_bars, notes_to_sing, piece_of, rendition_of};
use crate::theory::{CadenceNames, Clef, Naming};

const RANGES: [[u8; 2]; 4] = [[60, 74], [45, 62], [40, 52], [57, 84]];

fn pieces(suits: fn(Form) -> bool, count: usize) -> Vec<Piece> {
    let questions = asked_in_bars(suits, count).into_iter().flat_map(|it| it.1);
    questions.map(|it| piece_of(&it).clone()).collect()
}

fn is_in_tempo(form: Form) -> bool {
    matches!(form, Form::Sung(it) if it.is_in_tempo())
}

fn marks(piece: &Piece, notes: &[(f32, f32)]) -> RenditionMarks {
    rendition_of(piece, notes).marks(piece)
}

fn lost(marks: &RenditionMarks) -> [u32; 2] {
    [marks.pitch(), marks.timing().unwrap_or_default()].map(|it| it.asked - it.right)
}

#[test]
fn a_question_lies_in_any_voice_on_a_staff_that_suits_and_keeps_its_marks() {
    for (level, questions) in asked_in_bars(Form::is_sung, 6) {
        for (asked, [lowest, highest]) in questions
            .iter()
            .flat_map(|it| RANGES.map(|range| (it, range)))
        {
            let mut question = asked.clone();
            question.fit_voice(VoiceRange { lowest, highest });
            let (piece, name) = (
                piece_of(&question),
                format!("{} {}", level.topic, level.number),
            );
            let notes = piece.sung_notes();
            let (low, high) = (*notes.iter().min().unwrap(), *notes.iter().max().unwrap());
            let too_wide = (high - low).saturating_sub(highest - lowest).div_ceil(2);
            // A tune gives up a semitone for an easier key.
            let slack = too_wide + u8::from(piece.sung_form().unwrap().is_tune());
            let is_inside = low + slack >= lowest && high <= highest + slack;
            assert!(
                is_inside || piece.score.parts.len() == 2,
                "{name}: {notes:?} for {lowest}"
            );
            for part in &piece.score.parts {
                let fits =
                    |it| part.clef.unwrap().ledger_lines(it) <= 4 && it.name.sharps().abs() <= 2;
                assert!(part.line.pitches().all(fits), "{name}: {}", part.line);
            }
            assert!(highest > 52 || piece.score.parts.last().unwrap().clef == Some(Clef::Bass));
            assert!(question.is_coherent() && question.answer == asked.answer);

            let work = Work::Sung(rendition_of(piece, &notes_to_sing(piece)));
            let total = work.marks(piece_of(asked)).total;
            assert!(total.right == total.asked && total.asked > 0, "{name}");
        }
    }
}

#[test]
fn one_wrong_note_costs_one_mark_and_one_that_is_fifty_cents_out_costs_none() {
    for piece in pieces(|it| matches!(it, Form::Sung(it) if it.is_tune()), 4) {
        let mut notes = notes_to_sing(&piece);
        notes.iter_mut().for_each(|it| it.0 -= 12.0);
        notes[1].0 += 0.5;
        let near = marks(&piece, &notes);
        assert!(
            near.is_faultless(),
            "{}",
            near.note_by_note(Naming::default())
        );
        notes[1].0 += 5.5;
        let wrong = marks(&piece, &notes);
        assert_eq!((lost(&wrong), wrong.notes[1].is_in_tune), ([1, 0], false));
    }
}

#[test]
fn pitch_and_timing_are_marked_apart_at_the_singers_own_pace() {
    for piece in pieces(is_in_tempo, 6) {
        let right = notes_to_sing(&piece);
        let changed = |change: &dyn Fn(usize, f32) -> f32| {
            let notes = right
                .iter()
                .enumerate()
                .map(|(index, it)| (it.0, change(index, it.1)));
            lost(&marks(&piece, &Vec::from_iter(notes)))
        };
        assert_eq!(
            changed(&|_, start| 0.3 + 1.15 * start),
            [0, 0],
            "steadily slow"
        );
        let count = right.len() as u32 - 1;
        assert_eq!(
            changed(&|_, start| 2.0 * start),
            [0, count],
            "at half the speed"
        );
        if count > 5 {
            let hesitant = changed(&|index, start| start + if index >= 3 { 0.9 } else { 0.0 });
            assert_eq!(hesitant, [0, 1], "{}", piece.score.parts[0].line);
        }
    }
}

#[test]
fn only_the_last_levels_may_start_on_any_pitch() {
    for piece in pieces(is_in_tempo, 2) {
        let higher = Vec::from_iter(notes_to_sing(&piece).iter().map(|it| (it.0 + 3.3, it.1)));
        let keys = Vec::from_iter(higher.iter().map(|it| (it.0 as u8, it.1)));
        let is_free = piece.sung_form() == Some(SungForm::FromAnyPitch);
        assert_eq!(marks(&piece, &higher).is_faultless(), is_free);
        assert_eq!(
            Rendition::played(&piece, &keys)
                .marks(&piece)
                .is_faultless(),
            is_free
        );
    }
}

#[test]
fn a_note_is_said_to_be_flat_or_sharp_as_a_teacher_would() {
    let piece = pieces(|it| it == Form::Sung(SungForm::Degree), 1).remove(0);
    let said = |semitones: f32, cadences| {
        let naming = Naming {
            cadences,
            ..Naming::default()
        };
        marks(&piece, &[(notes_to_sing(&piece)[0].0 + semitones, 0.0)]).in_words(naming)
    };
    for (semitones, words) in [
        (12.1, "In tune"),
        (-0.4, "A little flat"),
        (0.7, "Too sharp"),
        (-1.1, "A semitone too low"),
        (-10.0, "A tone too high"),
        (7.0, "A fourth too low"),
    ] {
        assert_eq!(said(semitones, CadenceNames::British), words);
    }
    assert_eq!(said(2.0, CadenceNames::American), "A whole step too high");
}

#[test]
fn stored_work_is_read_as_it_was_written() {
    let stored = r#"{"sung":{"cents":[0,-100,null],"starts":[0,103,null],"played":true}}"#;
    let work = Work::Sung(Rendition {
        cents: vec![Some(0), Some(-100), None],
        starts: vec![Some(0), Some(103), None],
        is_played: true,
    });
    assert_eq!(serde_json::to_string(&work).unwrap(), stored);
    assert_eq!(serde_json::from_str::<Work>(stored).unwrap(), work);
}

#[test]
fn stored_work_that_nobody_could_have_sung_earns_nothing() {
    for piece in pieces(Form::is_sung, 1) {
        let wild = Rendition {
            cents: [Some(i16::MIN), Some(i16::MAX)].repeat(500),
            starts: [Some(i32::MAX), Some(i32::MIN)].repeat(500),
            is_played: true,
        };
        let others = [
            Work::Sung(wild),
            Work::Tapped(Take::default()),
            Work::Written(piece.answer()),
        ];
        let worth = Work::none_for(&piece).marks(&piece).total;
        assert!(worth.right == 0 && others.iter().all(|it| it.marks(&piece).total == worth));
    }
}

/// What each earns at its best level, in a child's range. Each sings as many notes as are asked.
#[test]
fn singing_without_listening_stays_near_chance() {
    const SCALE: [f32; 8] = [0.0, 2.0, 4.0, 5.0, 7.0, 9.0, 11.0, 12.0];
    type Strategy = fn(usize, f32, &mut Dice) -> f32;
    let strategies: [(&str, Strategy); 4] = [
        ("a drone", |_, _, _| 67.0),
        ("a drone on the first note", |_, first, _| first),
        ("a scale", |index, _, _| 60.0 + SCALE[index % 8]),
        ("any notes", |_, _, dice| {
            60.0 + 12.0 * dice.fraction() as f32
        }),
    ];
    let (mut dice, levels) = (Dice::new(1), asked_in_bars(Form::is_sung, 36));
    for (name, strategy) in strategies {
        let (mut all, mut best) = (Tally::default(), (0.0, String::new()));
        for (level, questions) in &levels {
            let mut earned = |question: &crate::topic::Question| {
                let mut piece = piece_of(question).clone();
                piece.fit_voice(VoiceRange {
                    lowest: 60,
                    highest: 74,
                });
                let asked = piece.sung_notes();
                let is_given = piece.sung_form().unwrap().gives_first_note();
                let first = if is_given { asked[0].into() } else { 62.0 };
                let note = |index: usize| (strategy(index, first, &mut dice), index as f32);
                marks(&piece, &Vec::from_iter((0..asked.len()).map(note))).pitch()
            };
            let tally: Tally = questions.iter().map(&mut earned).sum();
            all = [all, tally].into_iter().sum();
            if tally.share().unwrap() > best.0 {
                best = (
                    tally.share().unwrap(),
                    format!("{} {}", level.topic, level.number),
                );
            }
        }
        let share = all.share().unwrap();
        println!(
            "{name}: {share:.2} of all pitch marks, and at best {:.2} in {}",
            best.0, best.1
        );
        assert!(share < 0.25 && best.0 < 0.4, "{name}");
    }
}
