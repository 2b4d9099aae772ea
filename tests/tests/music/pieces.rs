//! Metres, patterns and changes, through the real screen and by their sound.

use app::{Command, NewGame, ShellKind};
use dsp::TeachingVoice;
use ears::rms;
use egui::Key;
use game::Dice;
use game::drill::{Phase, Recipe};
use game::input::Action;
use game::score::Length;
use game::topic::Topic;
use support::Rig;
use support::tour::{answer_labels, drill, exercise, hear_out, start_level, view};

use crate::painted;
use crate::rendering::render;

fn at_level(topic: &str, level: u8) -> Rig {
    let mut rig = Rig::at_home_screen(ShellKind::Desktop);
    start_level(&mut rig, topic, level);
    rig
}

#[test]
fn a_pattern_is_chosen_by_mouse_or_by_key_and_rated() {
    let mut rig = at_level("rhythms", 4);
    assert!(rig.shows("Which pattern?") && !rig.shows("Cadence"));
    hear_out(&mut rig);
    let right = answer_labels(&mut rig, 0).remove(0);
    rig.click(&right);
    assert!(rig.shows("RIGHT!") && !rig.shows("Compare"));
    rig.click("Next");
    hear_out(&mut rig);
    let heard = exercise(&drill(&mut rig))
        .question
        .piece
        .unwrap()
        .heard_pattern();
    rig.key(if heard == Some(0) {
        Key::Num2
    } else {
        Key::Num1
    });
    assert!(rig.shows("NOT QUITE") && rig.shows("Compare"));
    let tally = rig.session().progress.learner().tally(Topic::RHYTHMS);
    assert_eq!((tally.right, tally.asked), (1, 2));
}

#[test]
fn a_change_is_followed_bar_by_bar_and_then_put_in_words() {
    let mut rig = at_level("changes", 1);
    let mut bars = Vec::new();
    rig.wait_until(|rig| {
        let step = rig.session().sound.listening().step;
        let drill = drill(rig);
        bars.extend(
            drill
                .view(Default::default(), step)
                .unwrap()
                .exercise
                .sounding_bar,
        );
        bars.dedup();
        bars.len() == 4
    });
    assert_eq!(bars, [0, 1, 0, 1]);
    let right = answer_labels(&mut rig, 0).remove(0);
    rig.click(&right);
    assert!(rig.shows(" in place of ") && rig.shows("As it was") && rig.shows("Compare"));
}

#[test]
fn nothing_on_the_screen_tells_a_metre_and_no_note_answers_it() {
    let (mut rig, mut seen, mut asked) = (at_level("metres", 8), Vec::new(), Vec::new());
    while asked.len() < 4 {
        rig.play(&[60, 64, 67]);
        assert_eq!(view(&drill(&mut rig)).phase, Phase::Asking);
        seen.push((painted(&rig), rig.labels()));
        asked.push(exercise(&drill(&mut rig)).question.answer);
        asked.dedup();
        let recipe = Recipe::from(&Topic::METRES.level(8).unwrap());
        rig.session().run(Command::Start(NewGame::Drill(recipe)));
        rig.session().run(Command::Act(Action::SkipIntroductions));
        rig.settle();
    }
    assert!(seen.iter().all(|it| *it == seen[0]));
}

/// The bass drum is the only sound under 100 Hz, so a listener can count from it.
#[test]
fn the_bass_drum_marks_every_downbeat_of_a_metre_and_nothing_else() {
    const RATE: f32 = 8_000.0;
    let mut dice = Dice::new(2);
    let level = Topic::METRES.level(8).unwrap();
    for item in Topic::METRES.items() {
        let question = item.ask_among(&level.items, &level.conditions, &mut dice);
        let (tempo, bars) = (
            question.crotchets_per_minute().unwrap(),
            question.piece.as_ref().unwrap().score.bars,
        );
        assert_eq!(bars.metre.to_string(), item.id());
        let mut sound = render(&question.steps, TeachingVoice::default(), tempo, RATE);
        for _ in 0..4 {
            let mut low = 0.0;
            sound.iter_mut().for_each(|sample| {
                low += 0.07 * (*sample - low);
                *sample = low;
            });
        }
        let bass = |place: Length| {
            let start = (place.crotchets() * 60.0 / tempo * RATE) as usize;
            rms(&sound[start + 240..start + 800])
        };
        let (downbeats, others): (Vec<_>, Vec<_>) = question
            .places()
            .partition(|&it| bars.place_in_bar(it) == Length::ZERO);
        let softest = downbeats.into_iter().map(bass).fold(f64::MAX, f64::min);
        let loudest = others.into_iter().map(bass).fold(0.0, f64::max);
        assert!(
            softest > 2.0 * loudest,
            "{item}: {softest} against {loudest}"
        );
    }
}
