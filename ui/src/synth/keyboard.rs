//! The keys at the foot of the screen, played by pointer or from the computer's keyboard.

use app::Session;
use dsp::Midi;
use egui::{Key, Rect, Role, Sense, Ui, WidgetInfo};

use crate::claims::claim_keys;
use crate::theme::c64;
use crate::widgets::{Piano, focus_ring, has_note};

/// An octave and a bit, laid out like a piano.
const TYPING_KEYS: [Key; 15] = {
    use Key::*;
    [A, W, S, E, D, F, T, G, Y, H, U, J, K, O, L]
};
const LOWEST: u8 = 24;
const HIGHEST: u8 = 96;
const VELOCITY: f32 = 0.8;
const LABEL: &str = "Keyboard: the letters from A to L play, and Z and X change octave";

/// The engine hears of a key within this time, and its sound then keeps the frames coming.
const KEY_TO_SOUND_SECONDS: f64 = 0.25;
const FRAME_SECONDS: f32 = 0.03;

pub(super) struct Keyboard {
    /// A bit for each MIDI note that is down.
    held: u128,
    /// The note of the first typing key.
    base: u8,
    repaint_until_seconds: f64,
}

impl Default for Keyboard {
    fn default() -> Self {
        Self {
            held: 0,
            base: 60,
            repaint_until_seconds: 0.0,
        }
    }
}

impl Keyboard {
    pub(super) fn show(&mut self, ui: &Ui, rect: Rect, session: &mut Session, takes_typing: bool) {
        let piano = Piano {
            rect,
            notes: LOWEST..=HIGHEST,
        };
        let id = ui.make_persistent_id("keyboard");
        let response = ui.interact(rect, id, Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), LABEL));
        let pointed = match response.interact_pointer_pos() {
            Some(at) => piano
                .note_at(at)
                .filter(|_| response.is_pointer_button_down_on() || response.clicked()),
            None => response.clicked().then_some(self.base),
        };
        let typed = if takes_typing { self.typed(ui) } else { 0 };
        let wanted = typed | pointed.map_or(0, |note| 1 << note);

        let now = ui.input(|input| input.time);
        if wanted != self.held {
            self.hold(wanted, session);
            self.repaint_until_seconds = now + KEY_TO_SOUND_SECONDS;
        }
        if now < self.repaint_until_seconds {
            ui.request_repaint_after_secs(FRAME_SECONDS);
        }

        let sounding = self.held | session.sound.listening().played_notes;
        let lit = |note: u8| has_note(sounding, note).then_some(c64::CYAN);
        let legend = |note: u8| {
            let key = TYPING_KEYS.get(usize::from(note.checked_sub(self.base)?))?;
            Some(key.name().to_owned())
        };
        piano.paint(ui.painter(), lit, legend);
        focus_ring(ui, &response);
    }

    fn typed(&mut self, ui: &Ui) -> u128 {
        claim_keys(ui, TYPING_KEYS.into_iter().chain([Key::Z, Key::X]));
        ui.input(|input| {
            if input.modifiers.command || input.modifiers.alt {
                return 0;
            }
            if input.key_pressed(Key::Z) && self.base > LOWEST {
                self.base -= 12;
            }
            if input.key_pressed(Key::X) && self.base + 12 < HIGHEST {
                self.base += 12;
            }
            // A tap may begin and end within one frame.
            let down = (self.base..)
                .zip(TYPING_KEYS)
                .filter(|&(_, key)| input.key_down(key) || input.key_pressed(key));
            down.fold(0, |notes, (note, _)| notes | 1 << note)
        })
    }

    /// Sounds exactly these notes. New ones start before old ones end, so a slide is legato.
    pub(super) fn hold(&mut self, wanted: u128, session: &mut Session) {
        let notes = |set: u128| (0..128).filter(move |&note| has_note(set, note));
        for note in notes(wanted & !self.held) {
            let velocity = VELOCITY;
            session.sound.key(Midi::NoteOn { note, velocity });
        }
        for note in notes(self.held & !wanted) {
            session.sound.key(Midi::NoteOff { note });
        }
        self.held = wanted;
    }
}
