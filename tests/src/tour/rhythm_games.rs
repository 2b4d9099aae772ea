//! The three games with rhythms.

use app::{Command, Screen};
use egui::Key;
use game::Game;
use game::hippo_teeth::STEPS_PER_BEAT;
use game::input::Action;

use super::{Visitor, pairs};
use crate::Rig;

/// Waits for Hippo Teeth's drums to come to so many steps after a beat.
pub fn wait_for_step(rig: &mut Rig, step: u32) {
    let is_there = |rig: &mut Rig| match rig.session().game() {
        Some(Game::HippoTeeth(game)) => game.view().steps % STEPS_PER_BEAT == step,
        _ => panic!("Hippo Teeth is not on the screen"),
    };
    rig.wait_until(|rig| !is_there(rig));
    rig.wait_until(is_there);
}

fn choose_rhythms(rig: &mut Rig, game: &str, set: &str) {
    rig.open(Screen::Home);
    rig.click(&format!("{game} options"));
    rig.key(Key::F2);
    rig.click("Topic");
    rig.click(set);
}

pub(super) fn rhythm_games(rig: &mut Rig, visit: Visitor<'_>) {
    rig.frame_rate = 15;
    choose_rhythms(rig, "Chordcentration", "8. Everything");
    visit("sets", rig);
    rig.click("Done");
    rig.key(Key::F4);
    visit("menu", rig);
    rig.key(Key::F1);
    let pairs = pairs(rig);
    for place in [pairs[0][0], pairs[0][1], pairs[1][0]] {
        rig.session().run(Command::Act(Action::Choose(place)));
        rig.wait_for_rest();
    }
    rig.session().run(Command::Act(Action::Choose(pairs[2][0])));
    rig.wait(1.0);
    visit("cards", rig);

    choose_rhythms(rig, "Hot and Cold", "3. Dots");
    rig.click("Done");
    rig.key(Key::F1);
    for guess in ["**++", "*!$$", "#>+!"] {
        rig.type_text(guess);
        rig.key(Key::Y);
    }
    rig.type_text("$>");
    visit("bar", rig);

    choose_rhythms(rig, "Hippo Teeth", "4. Compound time");
    rig.click("Done");
    rig.key(Key::F1);
    rig.wait_for(", the worm");
    for (step, tooth) in [(0, Key::Num1), (2, Key::Num2)] {
        wait_for_step(rig, step);
        rig.strike(tooth);
        rig.step();
    }
    wait_for_step(rig, 0);
    visit("teeth", rig);
}
