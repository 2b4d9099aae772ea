//! The games on a phone, played by finger.

use app::{Command, NewGame, Screen, ShellKind, Slot};
use egui::{Event, Modifiers, PointerButton, Pos2, TouchDeviceId, TouchId, TouchPhase, Vec2, vec2};
use game::chordcentration::{Faces, Opponent, Options, letter};
use game::input::Action;
use game::record::Skill;
use game::topic::Topic;
use game::{Kind, TopicLevel};
use support::{Rig, tour};

use crate::hippo;

const PHONE: Vec2 = vec2(360.0, 740.0);
/// What is left of a phone by its browser's bars and a pupil's name, and a larger phone whole.
const ODD_SIZES: [Vec2; 4] = [
    vec2(360.0, 572.0),
    vec2(740.0, 252.0),
    vec2(390.0, 844.0),
    vec2(844.0, 390.0),
];

fn on_a_phone(kind: Kind) -> Rig {
    let mut rig = Rig::at_home_screen(ShellKind::Browser);
    rig.shell().is_touch = true;
    rig.resize(PHONE);
    start(&mut rig, kind);
    rig
}

fn start(rig: &mut Rig, kind: Kind) {
    rig.session().run(Command::Start(NewGame::Own(kind)));
    rig.settle();
}

fn middle(rig: &Rig, label: &str) -> Pos2 {
    rig.control(label).rect().center()
}

/// A finger lands or lifts. As in a browser, only the first is also the pointer.
pub(crate) fn finger(rig: &mut Rig, number: u64, pos: Pos2, phase: TouchPhase) {
    let events = &mut rig.harness.input_mut().events;
    if number == 0 {
        events.push(Event::PointerButton {
            pos,
            button: PointerButton::Primary,
            pressed: phase == TouchPhase::Start,
            modifiers: Modifiers::NONE,
        });
    }
    events.push(Event::Touch {
        device_id: TouchDeviceId(0),
        id: TouchId(number),
        phase,
        pos,
        force: None,
    });
    rig.step();
}

pub(crate) fn tap(rig: &mut Rig, label: &str) {
    let place = middle(rig, label);
    finger(rig, 0, place, TouchPhase::Start);
    finger(rig, 0, place, TouchPhase::End);
    rig.settle();
}

fn hunting() -> Rig {
    let mut rig = on_a_phone(Kind::HippoTeeth);
    rig.wait_until(|rig| hippo(rig).view().worm.is_some());
    rig
}

#[track_caller]
fn assert_fits(rig: &mut Rig, what: &str) {
    for size in ODD_SIZES {
        let misfits = rig.on_handheld(size, |rig| rig.misfits());
        assert!(misfits.is_empty(), "{what} at {size}: {misfits:#?}");
    }
}

#[test]
fn a_tooth_is_sprayed_as_the_finger_lands() {
    let mut rig = hunting();
    let tooth = middle(&rig, "Tooth 3");
    finger(&mut rig, 0, tooth, TouchPhase::Start);
    let view = hippo(&mut rig).view();
    assert_eq!((view.vet, view.cloud.map(|it| it.column)), (2, Some(2)));
}

#[test]
fn a_tap_moves_the_vet_one_tooth_and_so_does_a_click() {
    let mut rig = hunting();
    tap(&mut rig, "Tooth 1");
    tap(&mut rig, "Right");
    assert_eq!(hippo(&mut rig).view().vet, 1);
    rig.click("Right");
    assert_eq!(hippo(&mut rig).view().vet, 2);
}

#[test]
fn one_thumb_sprays_while_the_other_is_down() {
    let mut rig = hunting();
    let [left, spray] = ["Left", "Spray"].map(|it| middle(&rig, it));
    finger(&mut rig, 0, left, TouchPhase::Start);
    finger(&mut rig, 1, spray, TouchPhase::Start);
    assert_eq!(hippo(&mut rig).view().cloud.map(|it| it.column), Some(0));
}

#[test]
fn a_finger_on_the_pause_dialog_does_not_reach_the_teeth() {
    let mut rig = hunting();
    tap(&mut rig, "Pause");
    let before = hippo(&mut rig).view().vet;
    tap(&mut rig, "Resume");
    let view = hippo(&mut rig).view();
    assert!(!rig.shows("Paused"));
    assert_eq!((view.vet, view.cloud), (before, None));
}

#[test]
fn the_cards_stand_four_across_for_a_finger_and_six_for_the_arrows() {
    let mut rig = on_a_phone(Kind::Chordcentration);
    let is_under_a = |rig: &Rig, card| (middle(rig, card).x - middle(rig, "Card A").x).abs() < 1.0;
    assert!(is_under_a(&rig, "Card E") && rig.shows("Tap a card"));
    tap(&mut rig, "Card X");
    assert!(rig.shows("Card X, face up"));
    rig.shell().is_touch = false;
    rig.settle();
    assert!(is_under_a(&rig, "Card G") && rig.shows("Click it again"));
}

#[test]
fn a_winner_with_no_esc_key_can_leave_the_hall_of_fame_unsigned() {
    let mut rig = on_a_phone(Kind::Chordcentration);
    rig.frame_rate = 10;
    rig.session()
        .change_settings(|it| it.games.chordcentration.skill = Skill::Hard);
    start(&mut rig, Kind::Chordcentration);
    for place in tour::pairs(&mut rig).into_iter().flatten() {
        tap(&mut rig, &format!("Card {}", letter(place)));
        rig.wait_for_rest();
    }
    rig.wait_for("A new high score!");
    assert_fits(&mut rig, "signing");
    let before = rig.session().progress.hall_of_fame().champions().len();
    tap(&mut rig, "No, thanks");
    assert!(rig.shows("Play again"));
    assert_eq!(
        rig.session().progress.hall_of_fame().champions().len(),
        before
    );
}

#[test]
fn every_board_of_cards_fits_what_is_left_of_a_phone() {
    let mut rig = on_a_phone(Kind::Chordcentration);
    rig.frame_rate = 10;
    let topics = [None, Some(Topic::INTERVALS), Some(Topic::FUNCTIONS)];
    let opponents = [Opponent::Nobody, Opponent::SecondPlayer, Opponent::Computer];
    for (pairs, opponent) in Options::BOARDS.into_iter().zip(opponents) {
        for (number, topic) in topics.into_iter().enumerate() {
            let last_level = |topic: Topic| TopicLevel {
                topic,
                level: topic.levels().len() as _,
            };
            rig.session().change_settings(|it| {
                let options = &mut it.games.chordcentration;
                (options.pairs, options.opponent) = (pairs, opponent);
                (options.faces, options.topic_level) =
                    (Faces::ColoursAndNames, topic.map(last_level));
            });
            start(&mut rig, Kind::Chordcentration);
            tap(&mut rig, "Card B");
            assert_fits(&mut rig, &format!("cards-{pairs}-{number}"));
        }
    }
}

#[test]
fn six_teams_and_their_podium_fit() {
    let mut rig = Rig::new();
    rig.frame_rate = 10;
    rig.session().change_settings(|it| it.projector.teams = 6);
    rig.open(Screen::Menu(Slot::Projector));
    for button in ["Chordcentration", "Start"] {
        rig.click(button);
    }
    assert!(rig.shows("Team 6, score 0"));
    assert_fits(&mut rig, "teams");
    for place in tour::pairs(&mut rig).into_iter().flatten() {
        rig.session().run(Command::Act(Action::Choose(place)));
        rig.wait_for_rest();
    }
    rig.wait_for("Play again");
    assert_fits(&mut rig, "podium");
}

#[test]
fn hot_and_cold_fits_through_all_ten_turns() {
    let mut rig = on_a_phone(Kind::HotAndCold);
    for turn in 1..=10 {
        (0..4).for_each(|_| tap(&mut rig, "Symbol 1"));
        if turn == 10 {
            assert_fits(&mut rig, "asking");
        }
        tap(&mut rig, "YES");
        if turn == 9 {
            assert_fits(&mut rig, "guessing");
        }
    }
    rig.wait_for("Play again");
    assert!(rig.shows("Row 10: star I, star I, star I, star I"));
    assert_fits(&mut rig, "lost");
}

#[test]
fn a_topic_fits_the_symbols_and_the_teeth() {
    let mut rig = on_a_phone(Kind::HippoTeeth);
    rig.frame_rate = 10;
    let topic_level = Some(TopicLevel {
        topic: Topic::TRIADS,
        level: 2,
    });
    rig.session().change_settings(|it| {
        let (code, teeth) = (&mut it.games.hot_and_cold, &mut it.games.hippo_teeth);
        (code.by_ear, code.topic_level) = (true, topic_level);
        (teeth.mode, teeth.topic_level) = (game::hippo_teeth::Mode::ByEar, topic_level);
    });
    start(&mut rig, Kind::HotAndCold);
    for label in ["Symbol 1", "Symbol 2", "Symbol 1", "Symbol 2", "YES"] {
        tap(&mut rig, label);
    }
    assert_fits(&mut rig, "symbols");
    start(&mut rig, Kind::HippoTeeth);
    rig.wait_for("Which tooth?");
    assert_fits(&mut rig, "teeth");
    rig.wait_for("Play again");
    assert_fits(&mut rig, "result");
}

#[test]
fn the_ways_into_a_game_fit() {
    let mut rig = Rig::at_home_screen(ShellKind::Browser);
    let menu = Screen::Menu(Slot::Own(Kind::Chordcentration));
    for (name, screen) in [
        ("home", Screen::Home),
        ("menu", menu),
        ("welcome", Screen::Welcome),
    ] {
        rig.open(screen);
        assert_fits(&mut rig, name);
    }
}
