//! Gamepads and MIDI keyboards. Their presses go to the game if one is being played, and otherwise
//! to the screen, to move its focus.

use dsp::Midi;
use game::activity::{Control, Input};
use game::midi_keys::{CONTROL_KEYS, Hands};

use super::{Home, Session};
use crate::{Game, Pause, Screen};

#[derive(Debug, Default)]
pub(super) struct Controls {
    hands: Hands,
    navigation: Vec<Control>,
    /// A note was played on this screen with Answer with MIDI off.
    has_ignored_a_note: bool,
}

impl Controls {
    /// Drops whatever was pressed for a screen or a moment that has passed.
    pub(super) fn forget(&mut self) {
        self.lift_hands();
        self.navigation.clear();
        self.has_ignored_a_note = false;
    }

    pub(super) fn lift_hands(&mut self) {
        self.hands.lift();
    }

    pub(super) fn is_settling(&self) -> bool {
        self.hands.is_settling()
    }

    pub(super) fn skip(&mut self, ticks: u64) {
        self.hands.skip(ticks.try_into().unwrap_or(u32::MAX));
    }
}

impl Session {
    /// A button on gamepad number `pad`, counted from 0.
    pub fn press(&mut self, pad: usize, control: Control) {
        let out_of_turn =
            matches!(self.game(), Some(Game::Chordcentration(game)) if !game.listens_to(pad));
        if !(out_of_turn && self.is_playing() && control.input().is_some()) {
            self.control(control);
        }
    }

    /// A button that belongs to no one player.
    pub fn control(&mut self, control: Control) {
        let afterglow = self.live_play().is_some_and(|play| play.afterglow > 0);
        match (control, control.input()) {
            (Control::Pause, _) if self.paused().is_some() => self.resume(),
            (Control::Pause, _) if self.is_playing() => self.pause(Pause::Asked),
            (_, Some(input)) if self.is_playing() => self.input(input),
            (_, Some(_)) if afterglow => self.prolong_afterglow(),
            (Control::Replay | Control::ReplayContext, Some(input)) => self.input(input),
            _ => self.controls.navigation.push(control),
        }
    }

    /// The next press that is for the screen's buttons. Take one a frame, so that the focus moves
    /// between them.
    pub fn take_navigation(&mut self) -> Option<Control> {
        let presses = &mut self.controls.navigation;
        (!presses.is_empty()).then(|| presses.remove(0))
    }

    /// The MIDI keys, a bit each, that are controls here and make no sound.
    pub fn silent_keys(&self) -> u128 {
        match self.leaves_midi_to_song() {
            true => 0,
            false => self.control_keys(),
        }
    }

    /// Why notes do not play the game on the screen, when someone may expect them to.
    pub fn why_midi_does_not_answer(&self) -> Option<&'static str> {
        match self.settings.midi_answers {
            _ if !self.is_playing() => None,
            true if self.leaves_midi_to_song() => Some("Stop the song to answer with MIDI"),
            false if self.controls.has_ignored_a_note => {
                Some("Answer with MIDI is off in Settings")
            }
            _ => None,
        }
    }

    /// The engine applies this itself, so that it holds from the song's first sample.
    fn leaves_midi_to_song(&self) -> bool {
        self.sound.is_song_playing() && !self.settings.midi_answers_during_song
    }

    /// The keys that are controls whenever notes are the player's.
    pub(super) fn control_keys(&self) -> u128 {
        match self.live_play() {
            _ if !self.listens_to_midi() => 0,
            Some(play) if self.is_playing() => play.game.activity().silent_keys(),
            _ => CONTROL_KEYS,
        }
    }

    /// In a DAW the track's notes must never start or resume a game, so there MIDI counts only
    /// inside one.
    fn listens_to_midi(&self) -> bool {
        let on_the_way_to_a_game = matches!(
            self.screen,
            Screen::Title | Screen::Welcome | Screen::Home | Screen::Menu(_) | Screen::Play(_)
        );
        self.settings.midi_answers
            && (self.live_play().is_some() || self.home == Home::Desktop && on_the_way_to_a_game)
    }

    pub(super) fn take_midi(&mut self, event: Midi) {
        match event {
            Midi::Sustain(down) => self.controls.hands.set_pedal(down),
            Midi::ResetControllers => self.controls.hands.set_pedal(false),
            Midi::NoteOn { .. } if !self.settings.midi_answers => {
                self.controls.has_ignored_a_note = true;
            }
            _ if !self.listens_to_midi() => {}
            Midi::NoteOn { note, .. } => {
                self.controls.hands.press(note);
                self.input(Input::Note(note));
            }
            Midi::NoteOff { note } | Midi::Choke { note } => {
                let silent_keys = self.control_keys();
                if let Some(control) = self.controls.hands.release(note, silent_keys) {
                    self.control(control);
                }
            }
            Midi::AllNotesOff | Midi::AllSoundOff => self.controls.lift_hands(),
            _ => {}
        }
    }

    pub(super) fn tick_hands(&mut self) {
        let (mut hands, silent_keys) = (
            std::mem::take(&mut self.controls.hands),
            self.control_keys(),
        );
        hands.tick(silent_keys, |notes| {
            self.act(|activity, out| activity.play(notes, out)) == Some(true)
        });
        self.controls.hands = hands;
    }
}
