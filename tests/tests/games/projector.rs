//! The quiz and Chordcentration for a whole room.

use app::{Command, NewGame, QuestionSet, Screen, Slot};
use egui::Key;
use game::input::Action;
use game::topic::Topic;
use game::{Game, TopicLevel};
use support::{Rig, tour};

fn setup() -> Rig {
    let mut rig = Rig::new();
    rig.frame_rate = 10;
    rig.open(Screen::Menu(Slot::Projector));
    rig
}

fn scores(rig: &mut Rig) -> Vec<String> {
    let Some(Game::Quiz(quiz)) = rig.session().game() else {
        panic!("no quiz is showing");
    };
    let line = |(name, points)| format!("{name} {points}");
    quiz.teams().scores().map(line).collect()
}

#[test]
fn a_finished_quiz_takes_its_last_points_and_no_key_wipes_them() {
    let mut rig = setup();
    rig.click("Start");
    rig.key(Key::Num1);
    while !rig.shows("Play again") {
        rig.key(Key::Space);
    }
    rig.wait(3.0);
    for key in [Key::Space, Key::Enter, Key::PageDown, Key::Num2] {
        rig.key(key);
    }
    rig.click("A point for Team 2");
    rig.key(Key::Space);
    assert!(rig.shows("Place 1: Team 2, ") && rig.shows("Place 2: Team 1, 1"));

    rig.click("Previous");
    assert!(rig.shows("Question 10 of 10"));
    rig.click("Finish");
    rig.click("Play again");
    assert_eq!(scores(&mut rig), ["Team 1 0", "Team 2 0"]);
}

#[test]
fn a_quiz_that_was_left_is_replaced_only_after_a_yes() {
    let mut rig = setup();
    rig.click("Start");
    rig.key(Key::Num2);
    rig.key(Key::Escape);
    rig.click("Chordcentration");
    rig.click("Start");
    assert!(rig.shows("The quiz that you left, and its scores, will be lost."));
    rig.key(Key::Escape);
    rig.click("Continue");
    assert_eq!(scores(&mut rig), ["Team 1 0", "Team 2 1"]);

    rig.key(Key::Escape);
    rig.click("Start");
    rig.key(Key::Y);
    assert!(rig.shows("call out two letters"));
}

#[test]
fn final_standings_that_were_left_are_replaced_only_after_a_yes() {
    let mut rig = setup();
    rig.click("Start");
    rig.key(Key::Num2);
    (0..30).for_each(|_| rig.key(Key::Space));
    assert!(rig.shows("Place 1: Team 2, 1"));
    rig.key(Key::Escape);
    rig.click("Start");
    assert!(rig.shows("The quiz that you left, and its scores, will be lost."));
    rig.key(Key::N);
    rig.click("Continue");
    assert!(rig.shows("Place 1: Team 2, 1"));
}

#[test]
fn a_corrected_name_reaches_the_game_in_hand_and_one_too_long_is_explained() {
    for (game, shown) in [
        ("Quiz", "A point for The Mighty Domin"),
        ("Chordcentration", "The Mighty Domin, call out"),
    ] {
        let mut rig = setup();
        rig.click(game);
        rig.click("Start");
        rig.key(Key::Escape);
        rig.click("Name of team 1");
        rig.type_text("The Mighty");
        assert!(!rig.shows("at most 16"));
        rig.type_text(" Dominants");
        assert!(rig.shows("A name has at most 16 characters"));
        rig.click("Continue");
        assert!(rig.shows(shown), "{:#?}", rig.labels());
    }
}

#[test]
fn the_balance_rule_stands_over_the_cards_and_under_the_winner_and_keys_are_no_letters() {
    const RULE: &str = "A pair lifts a team's meter and lowers the other's";
    let mut rig = setup();
    rig.session().change_settings(|settings| {
        (settings.projector.cards.pairs, settings.tempo_bpm) = (12, 200.0);
    });
    rig.click("Chordcentration");
    rig.click("Start");
    let mut labels = Vec::new();
    for place in tour::pairs(&mut rig).into_iter().flatten() {
        assert!(rig.shows(RULE));
        rig.session().run(Command::Act(Action::Choose(place)));
        while rig.session().is_animating() {
            labels.extend(rig.labels());
            rig.wait(0.5);
        }
    }
    assert!(rig.shows("Winner: Team 1!") && rig.shows(RULE));
    for name in [", F major", ", A♭ major or G♯"] {
        assert!(labels.iter().any(|label| label.ends_with(name)), "{name}");
    }
}

#[test]
fn a_drawn_quiz_goes_to_a_tie_break_and_closes_with_its_questions() {
    let mut rig = setup();
    for label in ["3", "Ask", "Cadences", "Done", "Start"] {
        rig.click(label);
    }
    for key in [Key::Num1, Key::Num3, Key::Space] {
        rig.key(key);
    }
    assert!(!rig.shows("Chords: "));
    rig.key(Key::Space);
    assert!(rig.shows("Chords: "));
    (0..28).for_each(|_| rig.key(Key::Space));
    assert!(rig.shows("It's a draw!"));
    rig.click("Tie-break");
    assert!(rig.shows("Tie-break 1. Which cadence?") && rig.shows("Team 2 sits out"));

    let mut rig = rig.restart();
    rig.open(Screen::Menu(Slot::Projector));
    rig.click("Continue");
    for key in [Key::Space, Key::Space, Key::Num2, Key::Num3, Key::Space] {
        rig.key(key);
    }
    assert_eq!(scores(&mut rig), ["Team 1 1", "Team 2 0", "Team 3 2"]);
    rig.click("Questions");
    let rows = rig
        .labels()
        .into_iter()
        .filter(|it| it.contains(" of 10: "));
    assert_eq!(rows.filter(|it| it.contains("erfect cadence")).count(), 10);
    rig.wait_for_rest();
    rig.click("Question 4 of 10");
    assert!(rig.session().is_animating(), "it is played again");
    rig.click("Next page");
    assert!(rig.shows("Tie-break 1: "));
    rig.key(Key::Q);
    assert!(rig.shows("Winner: Team 3!"));
}

fn turn(rig: &mut Rig, places: [usize; 2]) {
    for place in places {
        rig.session().run(Command::Act(Action::Choose(place)));
        rig.wait_for_rest();
    }
}

fn miss(rig: &mut Rig) {
    let pairs = tour::pairs(rig);
    turn(rig, [pairs[0][0], pairs[1][0]]);
}

fn find(rig: &mut Rig, count: usize) {
    for pair in tour::pairs(rig).into_iter().take(count) {
        turn(rig, pair);
    }
}

#[test]
fn every_team_has_its_turn_and_a_draw_on_most_pairs_is_played_off() {
    let mut rig = setup();
    rig.session().change_settings(|it| it.tempo_bpm = 200.0);
    for label in ["Chordcentration", "5", "Most pairs", "Start"] {
        rig.click(label);
    }
    for (team, pairs) in [
        (1, 0),
        (2, 3),
        (3, 0),
        (4, 0),
        (5, 0),
        (1, 0),
        (2, 0),
        (3, 0),
    ] {
        assert!(rig.shows(&format!("Team {team}, call out")), "{team}");
        find(&mut rig, pairs);
        miss(&mut rig);
    }
    let mut rig = rig.restart();
    rig.open(Screen::Menu(Slot::Projector));
    rig.click("Continue");
    assert!(rig.shows("Team 2, score 3") && rig.shows("Team 4, score 0, is up"));
    find(&mut rig, 3);
    rig.wait_for("Tie-break");
    assert!(rig.shows("Place 1: Team 2, 3") && rig.shows("Place 1: Team 4, 3"));

    rig.click("Tie-break");
    assert!(rig.shows("Team 3, score 0, sits out"));
    for team in [2, 4] {
        assert!(rig.shows(&format!("Team {team}, call out")), "{team}");
        miss(&mut rig);
    }
    find(&mut rig, 1);
    assert!(rig.shows("Winner: Team 2!") && rig.shows("Place 2: Team 4, 3"));
}

fn quiz_of(topic: Topic, level: u8) -> Rig {
    let mut rig = setup();
    let (topic_level, count) = (TopicLevel { topic, level }, 1);
    let questions = QuestionSet::Level { topic_level, count };
    rig.session()
        .run(Command::Start(NewGame::ProjectorQuiz(questions)));
    rig.settle();
    rig
}

#[test]
fn every_form_in_bars_is_asked_revealed_played_off_and_listed() {
    for (topic, level, prompt, given, answer) in [
        (
            Topic::METRES,
            1,
            "Which metre?",
            "Choice: Three time",
            " time, ",
        ),
        (
            Topic::RHYTHMS,
            1,
            "Which pattern?",
            "Pattern C: 4/4 time",
            "Answer: Pattern ",
        ),
        (
            Topic::RHYTHMS,
            2,
            "clap it back",
            "Nothing is written",
            "Bar 2: ",
        ),
        (
            Topic::RHYTHMS,
            3,
            "Clap this rhythm",
            "Bar 4: ",
            "4 bars of ",
        ),
        (
            Topic::RHYTHM_DICTATION,
            1,
            "Write the rhythm",
            "Nothing is written",
            "1 bar of 4/4",
        ),
        (
            Topic::CHANGES,
            1,
            "What changed?",
            "2 bars, played twice",
            " in place of ",
        ),
        (
            Topic::CHANGES,
            4,
            "differs from the score",
            "Bar 2: ",
            " bar ",
        ),
        (
            Topic::DICTATION,
            4,
            "Write the tune",
            "Bass clef. Nothing is written",
            "Bar 4: ",
        ),
        (
            Topic::TWO_PART,
            3,
            "Write the lower part",
            "Bass clef. Nothing is written",
            "Upper part: ",
        ),
    ] {
        let mut rig = quiz_of(topic, level);
        rig.key(Key::Space);
        assert!(rig.shows(prompt) && rig.shows(given), "{:#?}", rig.labels());
        assert!(!rig.shows("Answer: "));
        rig.key(Key::Space);
        let mut labels = rig.labels().into_iter();
        assert!(
            labels.any(|it| it.contains("Answer: ") && it.contains(answer)),
            "{topic} {level}"
        );
        rig.key(Key::Space);
        rig.click("Tie-break");
        assert!(rig.shows("Tie-break 1. ") && rig.shows(prompt) && rig.shows(given));
        for key in [Key::Space, Key::Space, Key::Num2, Key::Space, Key::Q] {
            rig.key(key);
        }
        rig.wait_for_rest();
        rig.click("Tie-break 1: ");
        assert!(rig.session().is_animating(), "it is played again");
    }
}
