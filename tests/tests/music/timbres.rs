//! Which voice a question is asked in.

use std::collections::{HashMap, HashSet};

use app::{Command, NewGame, Screen};
use dsp::TeachingVoice;
use egui::Key;
use game::Timbre;
use game::drill::{Exercise, Recipe};
use game::topic::Topic;
use support::Rig;

use crate::levels;

#[test]
fn a_voice_changes_nothing_else_in_a_question() {
    for level in levels().step_by(4) {
        let asked = |voice| {
            let recipe = Recipe {
                voice,
                ..Recipe::from(&level)
            };
            let voiceless = |it| Exercise { voice: None, ..it };
            Vec::from_iter(recipe.exercises(3, 5, 1).into_iter().map(voiceless))
        };
        assert_eq!(asked(Some(Timbre::Mixed)), asked(None));
    }
}

#[test]
fn mixed_voices_change_at_every_question_and_say_nothing_of_the_answer() {
    let recipe = Recipe {
        voice: Some(Timbre::Mixed),
        ..Recipe::from(&Topic::TRIADS.level(1).unwrap())
    };
    let mut majors = HashMap::<TeachingVoice, Vec<f32>>::new();
    for seed in 0..300 {
        let asked = recipe.exercises(9, seed, 0);
        assert!(asked.array_windows().all(|[a, b]| a.voice != b.voice));
        for exercise in asked {
            let is_major = exercise.question.answer[0] == recipe.items[0];
            (majors.entry(exercise.voice.unwrap()).or_default()).push(is_major.into());
        }
    }
    assert_eq!(majors.len(), TeachingVoice::ALL.len());
    for (voice, majors) in majors {
        let share = majors.iter().sum::<f32>() / majors.len() as f32;
        assert!((0.4..0.6).contains(&share), "{voice:?}: {share}");
    }
}

#[test]
fn the_setting_gives_a_drill_the_piano_or_a_mix_and_rotation_keeps_to_the_sid() {
    let mut rig = Rig::new();
    rig.frame_rate = 10;
    let mut heard = |setting: &str, questions: usize| {
        rig.open(Screen::Settings);
        rig.click(setting);
        let recipe = Recipe::from(&Topic::TRIADS.level(1).unwrap());
        rig.session().run(Command::Start(NewGame::Drill(recipe)));
        rig.settle();
        if rig.shows("I know these") {
            rig.click("I know these");
        }
        let ask = |_| {
            let voice = rig.voice_of(|it| it.key(Key::R));
            rig.key(Key::Num1);
            if rig.shows("Next") {
                rig.click("Next");
            }
            voice
        };
        HashSet::<_>::from_iter((0..questions).map(ask))
    };
    assert_eq!(heard("Piano", 2), [TeachingVoice::Piano].into());
    let mixed = heard("Mixed", 3);
    assert!(mixed.len() == 3 && mixed.contains(&TeachingVoice::Piano));
    assert_eq!(heard("Rotate them", 6), TeachingVoice::SID.into());
}
