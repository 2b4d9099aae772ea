//! A voice in place of a keyboard, Hippo Teeth by voice, and claps.

use app::Screen;
use egui::Key;
use game::Game;
use game::hippo_teeth::View;
use game::tapping::Device;

use super::{Visitor, drill, exercise, start_level};
use crate::{Hand, Rig};

/// Waits until the product is silent, and a voice would be heard.
pub fn wait_to_sing(rig: &mut Rig) {
    let is_open = |rig: &mut Rig| {
        let game = rig.session().game();
        game.is_some_and(|it| it.activity().sung_view().is_some())
    };
    rig.settle();
    rig.wait_until(|rig| is_open(rig) && rig.session().sound.passages_left() == 0);
    rig.wait(0.6);
}

pub fn teeth(rig: &mut Rig) -> View {
    match rig.session().game() {
        Some(Game::HippoTeeth(game)) => game.view(),
        other => panic!("{other:?} is on the screen"),
    }
}

/// The worm's MIDI note in the octave under middle C's, in a game of leaps.
pub fn note_of_worm(rig: &mut Rig) -> f32 {
    let view = teeth(rig);
    let (tonic, worm) = view.tonic.zip(view.worm).expect("a worm in a key");
    f32::from(48 + tonic.pitch_class() + [0, 4, 7][worm])
}

pub fn start_teeth_by_voice(rig: &mut Rig, visit: Visitor<'_>) {
    rig.open(Screen::Home);
    rig.click("Hippo Teeth options");
    rig.key(Key::F3);
    rig.key(Key::F3);
    visit("teeth-menu", rig);
    rig.key(Key::F1);
}

pub(super) fn by_voice(rig: &mut Rig, visit: Visitor<'_>) {
    rig.frame_rate = 10;
    start_teeth_by_voice(rig, visit);
    visit("teeth-waiting", rig);
    rig.use_microphone();
    rig.wait_until(|rig| teeth(rig).status == "Sing!");
    rig.wait(0.6);
    let note = note_of_worm(rig);
    rig.room.sing(note - 0.3, 2.0);
    rig.wait(0.5);
    visit("teeth-holding", rig);
    rig.room.coming.clear();

    start_level(rig, "triads", 3);
    wait_to_sing(rig);
    rig.sing(&[57.0, 60.0]);
    rig.room.sing(64.2, 1.0);
    rig.wait(0.4);
    visit("singing", rig);
    rig.wait_for("Check it");
    visit("chosen", rig);

    start_level(rig, "dictation", 1);
    wait_to_sing(rig);
    let given = exercise(&drill(rig)).question.first_note();
    let given = f32::from(given.expect("a tune").midi());
    rig.sing(&[given, given]);
    visit("staff", rig);

    start_level(rig, "clapping", 2);
    let (due, hand) = (rig.start_take(), Hand::on(Device::Claps));
    let claps = Vec::from_iter(due.iter().map(|it| it + 0.08 * (it - due[0])));
    rig.tap_at(hand, &claps[..4]);
    visit("clapping", rig);
    rig.tap_out(hand, &claps[4..]);
    visit("clapped", rig);
    rig.click("Calibrate");
    rig.click("Tap pad");
    visit("calibrating-claps", rig);
}
