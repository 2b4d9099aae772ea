//! The keyboard, which an editor with the focus shares with its host.

use app::{Command, Screen, Slot};
use game::Kind;
use support::display::Desk;

use crate::rig::{Instance, in_each_format_on_a_display};
use crate::scene::{self, Player, board};

const SAVE: (char, bool) = ('s', true);
const SPACE: (char, bool) = (' ', false);
const F1: (char, bool) = ('\u{ffbe}', false);

/// Strikes the keys and then Ctrl+S, and returns those that the host has heard before the Ctrl+S.
fn heard(desk: &Desk, player: &mut Player, keys: &[(char, bool)]) -> Vec<(char, bool)> {
    player.record(0.5);
    for &(character, with_control) in keys.iter().chain([&SAVE]) {
        desk.strike(character, with_control);
    }
    let mut heard = Vec::new();
    player.editor.wait(&mut player.plugin, "Ctrl+S", |_| {
        heard.extend(desk.keys_heard());
        heard.last() == Some(&SAVE)
    });
    heard.pop();
    heard
}

fn at(desk: &Desk, screen: Screen) -> Player<'_> {
    let mut plugin = Instance::new();
    plugin.load(&scene::state(|session| session.run(Command::Open(screen))));
    let mut player = Player::at(desk, plugin, 0);
    player.editor.click([2.0, 2.0]);
    player.settle();
    player
}

#[test]
fn space_starts_the_song_and_not_the_game_whose_button_has_the_focus() {
    in_each_format_on_a_display(|desk| {
        let mut player = at(desk, Screen::Home);
        let keys = [SPACE, ('r', false), ('z', true)];
        assert_eq!(heard(desk, &mut player, &keys), keys);
        player.settle();
        assert_eq!(scene::session(&mut player.plugin).screen(), Screen::Home);
    });
}

#[test]
fn a_menu_has_the_function_key_that_it_shows() {
    in_each_format_on_a_display(|desk| {
        let mut player = at(desk, Screen::Menu(Slot::Own(Kind::Chordcentration)));
        assert_eq!(heard(desk, &mut player, &[F1, ('q', true)]), [('q', true)]);
        let has_begun = |it: &mut Instance| scene::session(it).game().is_some();
        (player.editor).wait(&mut player.plugin, "the game", has_begun);
    });
}

#[test]
fn a_game_keeps_its_own_keys_while_it_is_played() {
    in_each_format_on_a_display(|desk| {
        let mut player = Player::resuming(desk, &board(|_| {}));
        let keys = [('b', false), (',', false), ('c', true)];
        assert_eq!(heard(desk, &mut player, &keys), keys[1..]);
        player.await_sound();
        assert_eq!(player.face_up().len(), 1);

        player.plugin.load(&board(|_| {}));
        player.settle();
        let keys = [('b', false), SPACE];
        assert_eq!(heard(desk, &mut player, &keys), keys);
    });
}

#[test]
fn the_synth_keeps_the_keys_that_play_and_a_text_field_all_that_type() {
    in_each_format_on_a_display(|desk| {
        let mut player = at(desk, Screen::Synth);
        desk.strike('a', false);
        (player.editor).wait(&mut player.plugin, "a note", |it| it.tape.peak() > 0.01);
        let keys = [('q', false), SPACE];
        assert_eq!(heard(desk, &mut player, &keys), keys);

        let session = scene::session(&mut player.plugin);
        player.click(session, "Save");
        player.record(1.0);
        let keys = [('q', false), SPACE, ('a', true)];
        assert_eq!(heard(desk, &mut player, &keys), []);
    });
}
