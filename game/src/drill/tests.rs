use std::time::Duration;

use super::*;
use crate::activity::{Activity, Effects, Surroundings};
use crate::chords::Chord;
use crate::cue::{Passage, Reveal};
use crate::input::{Action, Direction};
use crate::testing::{passages, send};
use crate::topic::Step;

fn recipe(topic: &str, level: u8) -> Recipe {
    Recipe::from(&Topic::find(topic).unwrap().level(level).unwrap())
}

fn started(mut drill: Drill) -> Drill {
    drill.resume(&mut Effects::default());
    drill.heard(&mut Effects::default());
    drill
}

fn set_work(exercises: Vec<Exercise>, replays: Option<u32>) -> Drill {
    Drill::resumed(exercises, |_| None, replays, Feedback::Given)
}

fn set_work_on(topic: &str, level: u8) -> Drill {
    started(set_work(recipe(topic, level).exercises(6, 1, 1), None))
}

/// Tells the drill of surroundings that are the usual ones but for `change`.
fn tell(drill: &mut Drill, change: impl FnOnce(&mut Surroundings)) {
    let mut surroundings = Surroundings::default();
    change(&mut surroundings);
    drill.follow(&surroundings);
}

fn played_for(drill: &mut Drill, action: Action) -> Option<Passage> {
    passage(&send(drill, &[action])).cloned()
}

fn wait(drill: &mut Drill, milliseconds: u32) -> Effects {
    let mut out = Effects::default();
    (0..ticks(milliseconds)).for_each(|_| drill.tick(&mut out));
    out
}

fn passage(effects: &Effects) -> Option<&Passage> {
    passages(effects).first().copied()
}

fn view(drill: &Drill) -> View<'_> {
    drill.view(Naming::default(), None).unwrap()
}

fn question(drill: &Drill) -> Question {
    drill.exercise().unwrap().question.clone()
}

/// The choice that is `off` places from the right one for step `slot`.
fn choice(drill: &Drill, slot: usize, off: usize) -> Action {
    let (asked, choices) = (question(drill).answer[slot], drill.choices());
    let right = choices.iter().position(|&item| item == asked).unwrap();
    Action::Choose((right + off) % choices.len())
}

fn strike(drill: &mut Drill, step: &Step, up: u8, then_wait: u32) {
    let notes = Vec::from_iter(step.midi_notes().iter().map(|note| note + up));
    strike_notes(drill, &notes);
    wait(drill, then_wait);
}

fn strike_notes(drill: &mut Drill, notes: &[u8]) {
    for &note in notes {
        send(drill, &[Action::Note(note)]);
    }
    drill.take_chord(&Chord::from(notes), &mut Effects::default());
}

#[test]
fn a_question_shows_nothing_until_it_is_answered() {
    let mut drill = set_work_on("functions", 2);
    let reveal = |drill: &mut Drill| played_for(drill, Action::Replay).unwrap().reveal;
    assert_eq!(reveal(&mut drill), Reveal::Nothing);
    let right = choice(&drill, 0, 0);
    let attempts = send(&mut drill, &[right]).attempts;
    assert!(matches!(&attempts[..], [attempt] if attempt.is_right() && attempt.choices == 3));
    assert_eq!(reveal(&mut drill), Reveal::Notes);
    assert!(send(&mut drill, &[right]).attempts.is_empty());
}

#[test]
fn a_screen_gets_neither_the_question_nor_a_tried_choice_until_it_is_marked() {
    let mut drill = set_work_on("triads", 3);
    drill.habits.try_first = true;
    send(&mut drill, &[Action::Choose(0)]);
    let revealed = |drill: &Drill| view(drill).exercise.revealed.cloned();
    assert_eq!((revealed(&drill), view(&drill).other), (None, None));
    assert!(view(&drill).shown_notes().is_empty());
    send(&mut drill, &[Action::Submit]);
    assert_eq!(revealed(&drill), Some(question(&drill)));
    assert_eq!(
        view(&drill).shown_notes(),
        question(&drill).steps[0].midi_notes()
    );
}

#[test]
fn picking_a_step_plays_it_unless_replays_are_limited() {
    for limit in [None, Some(1)] {
        let mut drill = started(set_work(recipe("melodies", 2).exercises(1, 1, 1), limit));
        let out = send(&mut drill, &[Action::Point(1)]);
        assert_eq!(passage(&out).is_some(), limit.is_none());
        assert_eq!((view(&drill).slot, drill.replays_left()), (1, limit));
    }
}

#[test]
fn a_miss_plays_yours_then_the_right_one_from_the_same_note() {
    for level in [4, 6] {
        for seed in 0..40 {
            let exercises = recipe("intervals", level).exercises(1, seed, 0);
            let mut drill = started(set_work(exercises, None));
            let (asked, wrong) = (question(&drill), choice(&drill, 0, 1));
            let steps = played_for(&mut drill, wrong).unwrap().steps;
            let notes = Vec::from_iter(steps.iter().flat_map(Step::midi_notes));
            assert!(drill.marked()[0].given[0].is_played_by(asked.key, &notes[..2]));
            assert!(asked.answer[0].is_played_by(asked.key, &notes[2..]));
            assert_eq!(
                (notes[0], notes[1] > notes[0]),
                (notes[2], notes[3] > notes[2])
            );
        }
    }
}

#[test]
fn the_cadence_the_whole_and_each_step_can_be_replayed() {
    let mut drill = set_work_on("progressions", 2);
    let asked = question(&drill);
    let mut heard = |input| played_for(&mut drill, input).unwrap().steps;
    assert_eq!(heard(Action::ReplayContext), asked.context);
    assert_eq!(heard(Action::ReplayPart(2)), asked.steps[2..3]);
    assert_eq!(heard(Action::Replay), [asked.context, asked.steps].concat());
}

#[test]
fn a_chord_is_arpeggiated_from_its_bass_after_answering() {
    let mut drill = set_work_on("functions", 2);
    assert!(send(&mut drill, &[Action::ReplaySlowly]).cues.is_empty());
    send(&mut drill, &[Action::Choose(0)]);
    let steps = played_for(&mut drill, Action::ReplaySlowly).unwrap().steps;
    let singly = Vec::from_iter(steps[..4].iter().map(|step| step.pitches[0]));
    assert_eq!(singly, question(&drill).steps[0].pitches);
}

#[test]
fn replays_run_out_but_resuming_is_free() {
    let mut drill = started(set_work(recipe("degrees", 1).exercises(2, 1, 1), Some(1)));
    assert!(played_for(&mut drill, Action::Replay).is_some());
    assert!(played_for(&mut drill, Action::Replay).is_none());
    let mut out = Effects::default();
    drill.resume(&mut out);
    assert!(passage(&out).is_some());
    drill.heard(&mut out);
    send(&mut drill, &[Action::Choose(0)]);
    send(&mut drill, &[Action::Confirm]);
    assert_eq!(
        (drill.marked()[0].replays, drill.replays_left()),
        (1, Some(1))
    );
}

#[test]
fn trying_first_counts_only_the_confirmed_answer() {
    let mut drill = set_work_on("triads", 3);
    tell(&mut drill, |it| it.preferences.habits.try_first = true);
    for input in [choice(&drill, 0, 1), choice(&drill, 0, 0)] {
        let out = send(&mut drill, &[input]);
        assert!(out.attempts.is_empty() && passage(&out).is_some());
    }
    assert!(send(&mut drill, &[Action::Confirm]).attempts[0].is_right());
}

#[test]
fn each_step_of_a_phrase_is_marked_and_can_be_changed_first() {
    let mut drill = set_work_on("melodies", 2);
    let inputs = [
        choice(&drill, 0, 1),
        choice(&drill, 1, 0),
        choice(&drill, 2, 1),
        Action::Point(0),
        choice(&drill, 0, 0),
    ];
    for input in inputs {
        assert!(send(&mut drill, &[input]).attempts.is_empty());
    }
    let attempts = send(&mut drill, &[Action::Submit]).attempts;
    let marks = Vec::from_iter(attempts.iter().map(|it| it.is_right()));
    assert_eq!(marks, [true, true, false]);
}

#[test]
fn a_cursor_and_one_button_are_enough() {
    let mut drill = set_work_on("progressions", 1);
    let (fire, right) = (Action::Confirm, Action::Move(Direction::Right));
    send(&mut drill, &[fire, right, fire, right, fire, fire]);
    assert_eq!(drill.marked()[0].given, drill.exercise().unwrap().choices);
}

#[test]
fn every_level_that_is_not_in_bars_is_answered_by_playing_it_back_an_octave_up() {
    let topics = Topic::all().filter(|topic| !topic.is_in_bars());
    for level in topics.flat_map(Topic::levels) {
        let mut drill = set_work(Recipe::from(&level).exercises(14, 3, 3), None);
        while !drill.is_over() {
            drill = started(drill);
            let asked = question(&drill);
            let count = if level.topic == Topic::KEYS {
                1
            } else {
                asked.steps.len()
            };
            asked.steps[..count]
                .iter()
                .for_each(|step| strike(&mut drill, step, 12, 400));
            wait(&mut drill, 1000);
            if drill.needs_checking() {
                send(&mut drill, &[Action::Submit]);
            }
            assert_eq!(drill.phase(), Phase::Marked, "{asked:?}");
            assert!(drill.marked().last().unwrap().is_right(), "{asked:?}");
            send(&mut drill, &[Action::Confirm]);
        }
    }
}

#[test]
fn a_chord_may_be_picked_out_slowly_after_one_that_was_no_answer() {
    let mut drill = set_work_on("sevenths", 3);
    strike_notes(&mut drill, &[60, 61, 62]);
    wait(&mut drill, 300);
    assert!(view(&drill).played_a_stray && drill.marked().is_empty());
    for &pitch in question(&drill).steps[0].pitches.iter().rev() {
        strike(&mut drill, &Step::new([pitch], 1.0), 2, 1500);
    }
    assert!(drill.marked()[0].is_right());
}

#[test]
fn playing_along_with_the_cadence_is_no_answer() {
    let mut drill = set_work_on("degrees", 3);
    send(&mut drill, &[Action::Replay]);
    let asked = question(&drill);
    strike(&mut drill, &asked.steps[0], 12, 500);
    assert!(drill.marked().is_empty());
    let first_asked = Some(asked.context.len());
    tell(&mut drill, |it| it.sounding_step = first_asked);
    strike(&mut drill, &asked.steps[0], 12, 500);
    assert!(drill.marked()[0].is_right());
}

#[test]
fn a_right_answer_can_move_on_by_itself_and_a_miss_waits() {
    for (off, phase) in [(0, Phase::Asking), (1, Phase::Marked)] {
        let mut drill = set_work_on("triads", 1);
        tell(&mut drill, |it| it.preferences.habits.move_on = true);
        let input = choice(&drill, 0, off);
        send(&mut drill, &[input]);
        wait(&mut drill, 2000);
        assert_eq!((drill.phase(), drill.is_running()), (phase, false));
    }
}

#[test]
fn new_items_are_played_and_explained_first() {
    let mut drill = Drill::new(recipe("triads", 1), 5, &Learner::default(), Dice::new(1));
    let mut out = Effects::default();
    drill.resume(&mut out);
    for item in recipe("triads", 1).items {
        assert_eq!(drill.phase(), Phase::Introducing(item));
        assert!(item.is_played_by(Key::C_MAJOR, &passage(&out).unwrap().steps[0].midi_notes()));
        assert!(out.announcements[0].contains(item.hint()));
        out = send(&mut drill, &[Action::Confirm]);
    }
    assert_eq!(drill.phase(), Phase::Asking);
}

#[test]
fn pitch_has_a_deadline_that_starts_when_the_note_has_sounded() {
    let mut drill = set_work(recipe("pitch", 2).exercises(1, 1, 1), None);
    assert!(wait(&mut drill, 5000).attempts.is_empty());
    assert!(send(&mut drill, &[Action::Replay]).cues.is_empty());
    drill.heard(&mut Effects::default());
    assert!(wait(&mut drill, 2900).attempts.is_empty());
    let late = wait(&mut drill, 200).attempts;
    assert!(late[0].is_plain_miss && !late[0].is_right());
}

fn drawn(recipe: Recipe, count: usize) -> Vec<Exercise> {
    let mut drill = Drill::new(recipe, count, &Learner::default(), Dice::new(5));
    send(&mut drill, &[Action::SkipIntroductions]);
    while !drill.is_over() {
        drill.heard(&mut Effects::default());
        send(&mut drill, &[Action::Choose(0)]);
        send(&mut drill, &[Action::Confirm]);
    }
    drill.marked.into_iter().map(|it| it.exercise).collect()
}

#[test]
fn pitch_leaps_changes_voice_and_slips_in_strangers() {
    let asked = drawn(recipe("pitch", 1), 300);
    let note = |exercise: &Exercise| exercise.question.steps[0].midi_notes()[0];
    for pair in asked.windows(2) {
        assert!(note(&pair[0]).abs_diff(note(&pair[1])) > 12);
    }
    for exercise in &asked {
        let expected = if note(exercise) % 12 == 5 {
            "F"
        } else {
            "other"
        };
        assert_eq!(exercise.question.answer[0].id(), expected);
    }
    let notes: BTreeSet<u8> = asked.iter().map(note).collect();
    assert!(notes.is_superset(&[53, 65, 77].into()));
    let pitch_classes = BTreeSet::from_iter(notes.iter().map(|note| note % 12));
    assert_eq!(pitch_classes, (3..=7).collect());
    let voices = BTreeSet::from_iter(asked.iter().map(|it| it.voice.unwrap().id()));
    assert!(voices.len() >= 4);
}

#[test]
fn answers_repeat_but_not_for_long_and_keys_vary() {
    let asked = drawn(recipe("functions", 1), 400);
    let runs = asked.chunk_by(|a, b| a.question.answer == b.question.answer);
    assert_eq!(runs.clone().map(<[_]>::len).max(), Some(4));
    assert!((180..=240).contains(&runs.count()));
    let keys = BTreeSet::from_iter(asked.iter().map(|it| it.question.key));
    assert_eq!(keys.len(), 12);
}

#[test]
fn a_custom_drill_keeps_to_its_settings() {
    let mut recipe = Recipe::custom(Topic::DEGREES);
    (recipe.tonics, recipe.tempo_bpm) = (vec![2, 10], Some(9000.0));
    recipe.voice = Some(crate::Timbre::One(dsp::TeachingVoice::Reed));
    recipe.conditions.register = crate::topic::Register::Low;
    for exercise in drawn(recipe.clone(), 40) {
        assert!(recipe.tonics.contains(&exercise.question.key.pitch_class()));
        assert!(exercise.question.mean_pitch() < 60);
        assert_eq!(
            (exercise.voice, exercise.tempo_bpm),
            (Some(dsp::TeachingVoice::Reed), Some(240.0))
        );
    }
}

#[test]
fn no_setting_empties_the_pool() {
    for topic in Topic::all() {
        let mut recipe = Recipe::custom(topic);
        for item in topic.items().into_iter().cycle().take(40) {
            recipe.toggle(item);
        }
        for item in recipe.choices() {
            recipe.toggle(item);
        }
        assert!(recipe.choices().len() >= 2);
        recipe.items = vec!["keys/C".parse().unwrap()];
        (recipe.tonics, recipe.conditions.length) = (vec![200], 0);
        for exercise in recipe.exercises(3, 1, 1) {
            assert!(exercise.choices.len() >= 2 && !exercise.question.steps.is_empty());
        }
    }
}

#[test]
fn pupils_get_the_same_items_in_another_order_and_key() {
    for recipe in [recipe("intervals", 4), recipe("progressions", 3)] {
        let [mut one, mut other] = [1, 2].map(|pupil| recipe.exercises(12, 7, pupil));
        let answer = |exercise: &Exercise| exercise.question.answer.clone();
        assert!(one.iter().map(answer).ne(other.iter().map(answer)));
        one.sort_by_key(answer);
        other.sort_by_key(answer);
        assert!(one.iter().map(answer).eq(other.iter().map(answer)));
        let differs = |(a, b): &(&Exercise, &Exercise)| a.question.key != b.question.key;
        assert!(one.iter().zip(&other).filter(differs).count() >= 8);
    }
}

#[test]
fn a_saved_session_goes_on_as_it_would_have() {
    let mut drill =
        Drill::practise_now(&Learner::default(), Experience::Some, 0, None, Dice::new(2));
    let step = |drill: &mut Drill| {
        tell(drill, |it| it.elapsed = Duration::from_secs(2));
        drill.heard(&mut Effects::default());
        let piece = question(drill)
            .piece
            .filter(|it| it.form.is_marked_by_note());
        match piece.filter(|_| drill.phase() == Phase::Asking) {
            Some(piece) => drill.take_work(Work::none_for(&piece), &mut Effects::default()),
            None => drop(send(drill, &[Action::Confirm])),
        }
    };
    (0..50).for_each(|_| step(&mut drill));
    let mut restored: Drill =
        serde_json::from_str(&serde_json::to_string(&drill).unwrap()).unwrap();
    assert!(restored.is_coherent());
    while !drill.is_over() {
        [&mut drill, &mut restored].into_iter().for_each(step);
    }
    assert!(restored.is_over() && drill.marked().len() > 30);
    assert_eq!(restored.marked(), drill.marked());
}

#[test]
fn a_damaged_drill_is_refused() {
    let saved = serde_json::to_value(set_work_on("melodies", 2)).unwrap();
    for (field, value) in [
        ("slot", 9.into()),
        ("cursor", 99.into()),
        ("phase", "marked".into()),
        ("exercise", serde_json::Value::Null),
    ] {
        let mut damaged = saved.clone();
        damaged[field] = value;
        let drill: Drill = serde_json::from_value(damaged).unwrap();
        assert!(!drill.is_coherent(), "{field}");
    }
    assert!(set_work(Vec::new(), None).is_over());
}

#[test]
fn no_answer_is_taken_before_the_question_has_begun() {
    let mut drill = set_work(recipe("degrees", 1).exercises(2, 1, 1), None);
    drill.resume(&mut Effects::default());
    let browse = Action::Move(Direction::Right);
    for input in [Action::Confirm, Action::Choose(0), browse, Action::Confirm] {
        assert!(send(&mut drill, &[input]).attempts.is_empty());
    }
    let first_asked = Some(question(&drill).context.len());
    tell(&mut drill, |it| it.sounding_step = first_asked);
    assert_eq!(send(&mut drill, &[Action::Choose(0)]).attempts.len(), 1);
}

#[test]
fn resumed_set_work_counts_on_from_where_it_was_left() {
    let exercises = recipe("triads", 1).exercises(4, 1, 1);
    let given =
        |index: usize| (index != 2).then(|| (exercises[index].question.answer.clone(), None));
    let mut drill = started(Drill::resumed(
        exercises.clone(),
        given,
        None,
        Feedback::Given,
    ));
    assert_eq!((drill.marked().len(), drill.source.length()), (3, Some(4)));
    assert_eq!(drill.exercise(), Some(&exercises[2]));
    let right = choice(&drill, 0, 0);
    assert_eq!(send(&mut drill, &[right]).attempts.len(), 1);
    send(&mut drill, &[Action::Confirm]);
    assert!(drill.is_over() && drill.summary().total.right == 4);
}

#[test]
fn only_ones_own_drill_can_be_finished_early() {
    let own = Drill::new(recipe("triads", 1), 6, &Learner::default(), Dice::new(1));
    for (mut drill, can_finish) in [(own, true), (set_work_on("triads", 1), false)] {
        assert_eq!(view(&drill).offers.contains(&Action::Finish), can_finish);
        send(&mut drill, &[Action::Finish]);
        assert_eq!(drill.is_over(), can_finish);
    }
}
