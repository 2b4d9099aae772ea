//! Time, pausing, volumes and records, which all games share.

use std::time::Duration;

use app::{Command, NewGame, Play, Screen, ShellKind, Slot};
use dsp::Midi;
use ears::peak;
use egui::Key;
use game::hippo_teeth::Bonus;
use game::input::Control;
use game::topic::{Attempt, Topic};
use game::{Game, Kind, TopicLevel};
use support::{Rig, SAMPLE_RATE};

use crate::{hippo, roots, sound_of};

fn hippo_teeth(by_ear: bool) -> Rig {
    let mut rig = Rig::new();
    rig.session()
        .change_settings(|settings| settings.games.set_by_ear(Kind::HippoTeeth, by_ear));
    rig.session()
        .run(Command::Start(NewGame::Own(Kind::HippoTeeth)));
    rig.settle();
    rig
}

/// The notes land between frames, and each is shorter than a frame.
#[test]
fn the_same_seed_and_timed_inputs_give_the_same_game_at_any_frame_rate() {
    let game_at = |frame_rate: usize| {
        let mut rig = hippo_teeth(false);
        let (rate, mut dice) = (SAMPLE_RATE as usize, game::Dice::new(7));
        let frames = (1..=16 * frame_rate).map(|frame| (frame * rate / frame_rate, None));
        let taps = (0..80).map(|tap| {
            (
                tap * rate / 5 + dice.below(rate / 6),
                dice.pick(&[36, 38, 43]),
            )
        });
        let mut timeline: Vec<_> = taps.chain(frames).collect();
        timeline.sort();
        let mut now = 0;
        for (at, tap) in timeline {
            rig.render(at - std::mem::replace(&mut now, at));
            match tap {
                Some(note) => {
                    rig.engine.midi(Midi::NoteOn {
                        note,
                        velocity: 1.0,
                    });
                    rig.engine.midi(Midi::NoteOff { note });
                }
                None => rig.step_without_audio(0.0),
            }
        }
        hippo(&mut rig)
    };
    let game = game_at(60);
    assert!(game.view().score > 0 && game.view().steps > 80);
    assert_eq!(game_at(30), game);
    assert_eq!(game_at(144), game);
}

#[test]
fn leaving_a_game_cuts_its_sound_and_coming_back_finds_it_paused() {
    let mut rig = Rig::new();
    rig.click("Play Chordcentration");
    let card = roots(&sound_of(&mut rig, |rig| rig.key(Key::A)), 3);
    rig.key(Key::A);
    rig.key(Key::Escape);
    assert_eq!(sound_of(&mut rig, |rig| rig.key(Key::Escape)), [0.0; 0]);
    rig.click("Continue Chordcentration");
    assert!(rig.shows("Paused") && rig.shows("Card A, face up"));
    assert_eq!(
        roots(&sound_of(&mut rig, |rig| rig.click("Resume")), 3),
        card
    );
}

#[test]
fn a_paused_game_stands_still() {
    let mut rig = hippo_teeth(false);
    rig.wait(3.0);
    rig.key(Key::P);
    let before = hippo(&mut rig);
    rig.key(Key::Num1);
    rig.wait(3.0);
    assert_eq!(hippo(&mut rig), before);
    rig.key(Key::P);
    rig.wait(1.0);
    assert!(hippo(&mut rig).view().steps > before.view().steps);
}

#[test]
fn a_game_pauses_and_says_why_when_frames_or_samples_stop() {
    let mut rig = hippo_teeth(false);
    rig.wait(3.0);
    let before = hippo(&mut rig);
    rig.engine.midi(Midi::NoteOn {
        note: 43,
        velocity: 1.0,
    });
    rig.engine.midi(Midi::NoteOff { note: 43 });
    rig.render(10 * SAMPLE_RATE as usize);
    rig.settle();
    assert_eq!(hippo(&mut rig), before);
    assert!(rig.shows("the computer was busy, or the window was hidden"));

    rig.click("Resume");
    (0..20).for_each(|_| rig.step_without_audio(0.1));
    assert!(rig.shows("The sound stopped: the computer was busy") && !rig.shows("track"));

    let mut rig = Rig::at_home_screen(ShellKind::Plugin);
    rig.click("Play Hippo Teeth");
    (0..20).for_each(|_| rig.step_without_audio(0.1));
    assert!(rig.shows("the computer was busy, or the track is not active"));
}

#[test]
fn spraying_on_as_hippo_teeth_ends_leaves_the_result_and_the_chords_missed() {
    type Spray = fn(&mut Rig);
    let sprays: [Spray; 4] = [
        |rig| rig.key(Key::Space),
        |rig| rig.harness.key_down(Key::Enter),
        |rig| rig.pad(Control::Confirm),
        |rig| rig.play(&[43]),
    ];
    for spray in sprays {
        let mut rig = hippo_teeth(true);
        rig.frame_rate = 10;
        // The vet stays under IV, so the first worm in another tooth is never caught.
        while rig.session().play().is_some_and(Play::is_playing) {
            spray(&mut rig);
            rig.wait(1.0);
        }
        let (ended, misses) = (hippo(&mut rig), hippo(&mut rig).view().misses);
        for _ in 0..5 {
            spray(&mut rig);
            rig.wait(1.0);
        }
        assert_eq!(hippo(&mut rig).view().steps, ended.view().steps);
        let missed = ended.view().items[ended.view().worm.unwrap()];
        assert_eq!(misses, [(missed, 1)]);
        assert!(rig.shows("Game over") && rig.shows(&format!("Missed: {} ×1", missed.id())));
        rig.wait_for("Play again");
    }
}

#[test]
fn questions_and_effects_have_their_own_volumes_and_effects_can_be_off() {
    let level = |by_card: bool, change: fn(&mut app::Settings)| {
        let mut rig = Rig::new();
        rig.session().change_settings(change);
        rig.click(if by_card {
            "Play Chordcentration"
        } else {
            "Play Hippo Teeth"
        });
        rig.key(Key::A);
        rig.wait(3.0);
        peak(&rig.recording)
    };
    assert!(level(true, |settings| settings.effect_volume = 0.0) > 0.1);
    assert_eq!(level(true, |settings| settings.question_volume = 0.0), 0.0);
    assert!(level(false, |settings| settings.question_volume = 0.0) > 0.02);
    assert_eq!(level(false, |settings| settings.effect_volume = 0.0), 0.0);
    assert_eq!(level(false, |settings| settings.effects = false), 0.0);
}

#[test]
fn the_title_tune_can_be_switched_off() {
    let mut rig = Rig::new();
    rig.click("Settings");
    rig.click("Title tune");
    let mut rig = rig.restart();
    rig.wait_until(|rig| rig.session().screen() == Screen::Home);
    assert_eq!(peak(&rig.recording), 0.0);
}

#[test]
fn no_effect_sounds_over_a_chord_that_must_be_named() {
    let replay = |effects: bool| {
        let mut rig = hippo_teeth(true);
        rig.session()
            .change_settings(|settings| settings.effects = effects);
        rig.wait_for("Which tooth?");
        rig.wait(2.0);
        rig.key(Key::R);
        rig.recording.clear();
        rig.key(Key::Space);
        rig.wait(0.2);
        rig.recording
    };
    let (with, without) = (replay(true), replay(false));
    let added: Vec<_> = with
        .iter()
        .zip(&without)
        .map(|(with, without)| with - without)
        .collect();
    assert!(
        peak(&without) > 0.1 && peak(&added) < 0.001,
        "{}",
        peak(&added)
    );
}

/// Sprays each tooth in turn until one worm has been found.
fn find_a_worm(rig: &mut Rig) {
    rig.wait_for("Which tooth?");
    for tooth in [Key::Num1, Key::Num2, Key::Num3] {
        if hippo(rig).view().bonus == Bonus::WormsToGo(15) {
            rig.key(tooth);
            rig.wait_until(|rig| hippo(rig).view().cloud.is_some());
            rig.wait_until(|rig| hippo(rig).view().cloud.is_none());
        }
    }
}

#[test]
fn a_by_ear_answer_feeds_the_rating_unless_there_was_no_sound() {
    for (audible, answers) in [(true, 1), (false, 0)] {
        let mut rig = hippo_teeth(true);
        let (engine, remote) = dsp::engine(SAMPLE_RATE);
        rig.engine = engine;
        rig.session().attach(remote, audible);
        rig.settle();
        rig.click("Resume");
        find_a_worm(&mut rig);
        assert_eq!(rig.session().progress.answers(), answers);
    }
}

#[test]
fn the_hippos_teeth_are_what_the_player_confuses_most() {
    let mut rig = Rig::new();
    let topic_level = TopicLevel {
        topic: Topic::INTERVALS,
        level: 6,
    };
    let items = topic_level.level().items;
    let confused = [items[1], items[3], items[items.len() - 1]];
    for answered in [confused[1], confused[2]].repeat(4) {
        rig.session()
            .progress
            .answered(Attempt::new(confused[0], answered, items.len()));
    }
    rig.session()
        .change_settings(|settings| settings.games.hippo_teeth.topic_level = Some(topic_level));
    rig.click("Play Hippo Teeth");
    assert_eq!(hippo(&mut rig).view().items, confused);
}

#[test]
fn each_mode_keeps_its_own_record_on_disk() {
    let mut rig = Rig::new();
    rig.click("Play Hot and Cold");
    // A copy of the game tells the secret, and the real one is then solved without a hint.
    let Some(Game::HotAndCold(mut copy)) = rig.session().game().cloned() else {
        unreachable!()
    };
    while copy.view(None).solution.is_none() {
        use game::activity::{Activity, Effects};
        use game::input::Action;
        let guess = [Action::Choose(0); 4].into_iter().chain([Action::Submit]);
        guess.for_each(|input| copy.handle(input.at(Duration::ZERO), &mut Effects::default()));
    }
    let secret = copy.view(None).solution.unwrap().secret;
    let secret = secret.map(|symbol| game::hot_and_cold::SIGNS[symbol]);
    rig.type_text(&String::from_iter(secret));
    rig.key(Key::Y);
    rig.wait_for("New record: 1 turn!");

    let mut rig = rig.restart();
    rig.open(Screen::Menu(Slot::Own(Kind::HotAndCold)));
    assert!(rig.shows("1 turn"));
    rig.key(Key::F3);
    assert!(rig.shows("None yet"));
}
