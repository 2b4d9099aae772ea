use super::*;
use crate::activity::{Activity, Effects, Surroundings};
use crate::chordcentration::CardView::FaceDown;
use crate::drill::{Drill, Feedback};
use crate::hippo_teeth::rhythm_tests::Drummer;
use crate::input::Action;
use crate::piece::Piece;
use crate::testing::{act, notes_to_sing, passages, rendition_of, send, write};
use crate::theory::Naming;
use crate::topic::{Item, Topic};
use crate::work::{Take, Work};
use crate::{Game, Kind};

pub(super) fn every_task() -> impl Iterator<Item = Task> {
    let levels = Topic::all().flat_map(Topic::levels);
    levels.flat_map(|level| {
        let activities = Kind::FOR_TASKS.into_iter();
        let suited = activities.filter(move |activity| activity.suits(level.topic));
        suited.map(move |activity| Task::new(activity, level.topic, level.number))
    })
}

fn run(activity: &mut dyn Activity, ticks: u32, out: &mut Effects) {
    for _ in 0..ticks {
        activity.heard(out);
        activity.tick(out);
    }
}

fn piece_marked_by_note(drill: &Drill) -> Option<Box<Piece>> {
    let piece = drill.exercise().unwrap().question.piece.clone();
    piece.filter(|it| it.form.is_marked_by_note())
}

fn faultless(piece: &Piece) -> Work {
    if piece.form.is_written() {
        return Work::Written(piece.answer());
    }
    if piece.form.is_sung() {
        return Work::Sung(rendition_of(piece, &notes_to_sing(piece)));
    }
    let onsets = piece.score.onsets().into_iter();
    Work::Tapped(Take {
        crotchet_us: 720_000,
        taps_ms: onsets.map(|it| it.ticks() * 30).collect(),
    })
}

/// Gives the right answer to the next question, and returns what the activity reported.
fn answer_rightly(round: &mut Game, key: &[Vec<Item>], number: usize) -> Answer {
    let out = &mut Effects::default();
    let choose = |among: &[Item], item: &Item| {
        Action::Choose(among.iter().position(|it| it == item).unwrap())
    };
    match round {
        Game::Drill(drill) => {
            drill.heard(out);
            match piece_marked_by_note(drill) {
                Some(piece) if piece.form.is_written() => write(drill, &piece.answer(), out),
                Some(piece) => drill.take_work(faultless(&piece), out),
                None => {
                    for item in &key[number] {
                        let choice = choose(&drill.exercise().unwrap().choices, item);
                        act(drill.as_mut(), choice, out);
                    }
                }
            }
            act(drill.as_mut(), Action::Submit, out);
        }
        Game::HotAndCold(game) => {
            let items = Vec::from_iter(game.view(None).symbols.iter().map(|it| it.item));
            for item in &key[number] {
                act(game, choose(&items, item), out);
            }
            act(game, Action::Submit, out);
            assert!(game.is_won());
        }
        Game::HippoTeeth(game) if game.view().pulse.is_some() => {
            let mut drummer = Drummer::new(game.clone());
            drummer.until(|it| it.game.may_replay());
            let tooth = game
                .view()
                .items
                .iter()
                .position(|it| *it == key[number][0]);
            drummer.spray(tooth.unwrap(), 0.0);
            out.attempts = drummer.attempts;
        }
        Game::HippoTeeth(game) => {
            while !game.may_replay() {
                run(game, 1, out);
            }
            let tooth = choose(&game.view().items, &key[number][0]);
            act(game, tooth, out);
            run(game, 80, out);
        }
        Game::Chordcentration(game) => {
            let cards = game.view(None).cards;
            let first = cards.iter().position(|it| *it == FaceDown).unwrap();
            let second = key.iter().rposition(|card| *card == key[first]).unwrap();
            for place in [first, second] {
                act(game, Action::Choose(place), out);
                run(game, 60, out);
            }
        }
        other => panic!("no way to answer a {} task", other.kind()),
    }
    Answer::of(out).unwrap()
}

#[test]
fn every_task_can_be_stopped_after_each_answer_and_still_earn_full_marks() {
    for (task, variation) in every_task().zip(1..) {
        let count = task.least_count().max(3);
        let task = Task { count, ..task };
        assert_eq!(task.check(), Ok(()), "{task:?}");
        let (key, mut answers) = (task.answer_key(variation), Answers::default());
        while let Some(mut round) = task.round(Feedback::Given, variation, &answers) {
            let number = answers.next_number();
            answers.give(number, answer_rightly(&mut round, &key, number.into()));
        }
        let mark = task.mark(variation, &answers);
        assert_eq!((mark.percent(), mark.is_finished), (100, true), "{task:?}");
    }
}

#[test]
fn pupils_get_the_same_items_in_another_order_and_key() {
    for task in every_task() {
        let keys = [1, 2, 3, 4].map(|variation| task.answer_key(variation));
        assert!(keys.iter().any(|key| *key != keys[0]), "{task:?}");
        let sorted = keys.map(|mut key| {
            key.sort();
            key
        });
        assert!(sorted.iter().all(|key| *key == sorted[0]), "{task:?}");
    }
    let task = Task::new(Kind::Drill, Topic::FUNCTIONS, 2);
    let keys = |pupil| Vec::from_iter(task.exercises(pupil).iter().map(|it| it.question.key));
    assert_ne!(keys(1), keys(2));
}

#[test]
fn only_first_answers_to_real_questions_are_marked() {
    let task = Task {
        count: 4,
        ..Task::new(Kind::Drill, Topic::TRIADS, 1)
    };
    let (key, mut answers) = (task.answer_key(7), Answers::default());
    let wrong = *key.iter().flatten().find(|&&it| it != key[1][0]).unwrap();
    answers.give(0, Answer::Items(key[0].repeat(3)));
    answers.give(1, Answer::Items(vec![wrong]));
    answers.give(1, Answer::Items(key[1].clone()));
    answers.give(2, Answer::Cards([0, 1]));
    answers.give(99, Answer::Items(key[3].clone()));
    let mark = task.mark(7, &answers);
    assert_eq!((mark.right, mark.out_of, mark.done), (1, 4, 3));
    assert!(!mark.is_finished);
    assert_eq!(mark.confusions, vec![[key[1][0], wrong]]);
}

#[test]
fn a_board_ends_when_its_turns_run_out_and_a_pair_counts_once() {
    let task = Task {
        count: 4,
        ..Task::new(Kind::Chordcentration, Topic::TRIADS, 3)
    };
    let (key, mut answers) = (task.answer_key(7), Answers::default());
    let twin = key.iter().rposition(|card| *card == key[0]).unwrap() as u8;
    for (number, turn) in (0..).zip([[0, twin], [twin, 0], [1, 1]]) {
        answers.give(number, Answer::Cards(turn));
    }
    assert_eq!(task.mark(7, &answers).right, 1);
    let mut round = task.round(Feedback::Given, 7, &answers).unwrap();
    answers.give(3, answer_rightly(&mut round, &key, 3));
    assert!(matches!(round, Game::Chordcentration(game) if game.verdict() == "Out of turns!"));
    let mark = task.mark(7, &answers);
    assert_eq!((mark.percent(), mark.is_finished), (50, true));
}

#[test]
fn replays_are_limited_in_every_activity() {
    for kind in Kind::FOR_TASKS {
        let task = Task {
            replays: Some(2),
            ..Task::new(kind, Topic::FUNCTIONS, 2)
        };
        let mut game = task.round(Feedback::Given, 1, &Answers::default()).unwrap();
        let (activity, out) = (game.activity_mut(), &mut Effects::default());
        if kind == Kind::Chordcentration {
            act(activity, Action::Choose(0), out);
        }
        run(activity, 130, out);
        let mut out = Effects::default();
        for _ in 0..5 {
            act(activity, Action::Replay, &mut out);
            activity.heard(&mut out);
        }
        assert_eq!(passages(&out).len(), 2, "{kind:?}");
    }
}

#[test]
fn a_set_secret_gives_no_hint_before_the_first_guess() {
    let task = Task::new(Kind::HotAndCold, Topic::FUNCTIONS, 2);
    let Some(Game::HotAndCold(mut game)) = task.round(Feedback::Given, 1, &Answers::default())
    else {
        panic!("no game");
    };
    send(&mut game, &[Action::Hint]);
    assert!(!game.is_running() && !game.view(None).offers_hint);
}

#[test]
fn only_the_activities_for_tasks_can_be_set() {
    for &activity in Kind::ALL {
        let task = Task::new(activity, Topic::TRIADS, 1);
        let is_for_tasks = Kind::FOR_TASKS.contains(&activity);
        assert_eq!(task.check().is_ok(), is_for_tasks, "{activity}");
        assert_eq!(
            task.round(Feedback::Given, 1, &Answers::default())
                .is_some(),
            is_for_tasks
        );
    }
}

/// All that a player can see and hear of a test, whose every step they answer with `choice`.
fn sat_as_a_test(task: &Task, choice: usize) -> Vec<String> {
    let round = task.round(Feedback::Withheld, 7, &Answers::default());
    let Some(Game::Drill(mut drill)) = round else {
        panic!("no drill")
    };
    let mut surroundings = Surroundings::default();
    surroundings.preferences.habits.try_first = true;
    drill.follow(&surroundings);
    let mut shown = Vec::new();
    while let Some(steps) = drill
        .view(Naming::default(), None)
        .map(|it| it.entries.len())
    {
        drill.heard(&mut Effects::default());
        let mut chosen = send(&mut *drill, &vec![Action::Choose(choice); steps]);
        if let Some(piece) = piece_marked_by_note(&drill) {
            let work = [Work::none_for(&piece), faultless(&piece)][choice].clone();
            drill.take_work(work, &mut chosen);
        }
        let asks = [
            Action::Submit,
            Action::Compare,
            Action::ReplaySlowly,
            Action::Replay,
            Action::Choose(0),
        ];
        let out = send(&mut *drill, &asks);
        assert!(passages(&chosen).is_empty() && passages(&out).is_empty());
        let is_rated = !chosen.work.as_ref().is_some_and(Work::was_not_heard);
        let rated = if is_rated { steps } else { 0 };
        assert_eq!(chosen.attempts.len() + out.attempts.len(), rated);
        let view = drill.view(Naming::default(), None).unwrap();
        assert!(view.marked.is_none() && view.total.is_none() && view.shown_notes().is_empty());
        shown.push(format!(
            "{:?}",
            (view.phase, view.offers, view.place, drill.is_running())
        ));
        let onward = send(&mut *drill, &[Action::Next]);
        shown.push(format!(
            "{:?}",
            (
                out.cues,
                out.announcements,
                onward.cues,
                onward.announcements
            )
        ));
    }
    shown
}

#[test]
fn a_test_looks_and_sounds_the_same_whatever_is_answered() {
    for mut task in every_task().filter(|it| it.activity.suits_a_test()) {
        task.count = 4;
        let [first, second] = [0, 1].map(|choice| sat_as_a_test(&task, choice));
        assert_eq!((first.len(), &first), (8, &second), "{task:?}");
    }
}

#[test]
fn no_game_is_dealt_as_a_test() {
    for task in every_task().filter(|it| it.activity != Kind::Drill) {
        assert_eq!(task.round(Feedback::Withheld, 7, &Answers::default()), None);
    }
}
