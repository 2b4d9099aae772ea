//! Reads a MIDI keyboard as chords and as buttons.

use crate::activity::{Control, ticks};

/// The octave from C2 works as a gamepad.
pub const CONTROLS: [(u8, Control); 12] = [
    (36, Control::Left),
    (37, Control::Back),
    (38, Control::Right),
    (39, Control::Pause),
    (40, Control::Up),
    (41, Control::Down),
    (42, Control::ReplayContext),
    (43, Control::Confirm),
    (44, Control::Count),
    (45, Control::Erase),
    (46, Control::Hint),
    (47, Control::Replay),
];

/// The keys of [`CONTROLS`], a bit each.
pub const CONTROL_KEYS: u128 = 0xfff << CONTROLS[0].0;

/// Long enough for the fingers of one chord to land.
const SETTLE: u32 = ticks(84);
/// The longest silence inside a rolled chord, without and with the pedal.
const ROLL: u32 = ticks(500);
const PEDALLED_ROLL: u32 = ticks(1200);

/// Gathers key presses into chords, however they are rolled, overlapped or pedalled.
#[derive(Debug, Default)]
pub struct Hands {
    held: Vec<u8>,
    chord: Vec<u8>,
    /// Keys still down from the chord before. They are common tones only while they stay down.
    carried: Vec<u8>,
    pedal: bool,
    since_press: u32,
    state: Offer,
    /// A key that went down alone and has stayed alone.
    lone: Option<u8>,
}

#[derive(Debug, Default, PartialEq, Eq)]
enum Offer {
    Settling,
    #[default]
    Declined,
    Taken,
}

impl Hands {
    pub fn press(&mut self, note: u8) {
        self.held.retain(|&held| held != note);
        let rolling = self.since_press <= if self.pedal { PEDALLED_ROLL } else { ROLL };
        let struck_again = self.chord.contains(&note);
        let doubles = self.chord.iter().any(|other| other % 12 == note % 12);
        let goes_on = match self.state {
            Offer::Taken => rolling && doubles,
            _ => rolling || !self.held.is_empty(),
        };
        if struck_again || !goes_on {
            self.chord.clone_from(&self.held);
            self.carried.clone_from(&self.held);
            self.state = Offer::Settling;
        } else if self.state == Offer::Declined {
            self.state = Offer::Settling;
        }
        self.lone = self.held.is_empty().then_some(note);
        self.held.push(note);
        self.chord.push(note);
        self.since_press = 0;
    }

    /// Returns the control of a key in `silent_keys` that was tapped alone. Played with others,
    /// the same key is a chord's bass.
    pub fn release(&mut self, note: u8, silent_keys: u128) -> Option<Control> {
        self.held.retain(|&held| held != note);
        if self.carried.contains(&note) && self.state != Offer::Taken {
            self.carried.retain(|&carried| carried != note);
            self.chord.retain(|&member| member != note);
            self.state = Offer::Settling;
        }
        self.lone.take_if(|lone| *lone == note)?;
        let (_, control) = CONTROLS.into_iter().find(|&(key, _)| key == note)?;
        (silent_keys >> note & 1 == 1).then(|| {
            self.chord.clear();
            control
        })
    }

    /// Forgets every key, though not the pedal.
    pub fn lift(&mut self) {
        *self = Self {
            pedal: self.pedal,
            ..Self::default()
        };
    }

    pub fn set_pedal(&mut self, down: bool) {
        self.pedal = down;
    }

    /// Whether a chord is about to be offered, so that ticks must keep coming.
    pub fn is_settling(&self) -> bool {
        self.state == Offer::Settling
    }

    /// Accounts for ticks that passed while nothing needed them.
    pub fn skip(&mut self, ticks: u32) {
        self.since_press = self.since_press.saturating_add(ticks);
    }

    /// Advances a tick, and offers a chord that has settled to `take`.
    pub fn tick(&mut self, silent_keys: u128, mut take: impl FnMut(&[u8]) -> bool) {
        self.skip(1);
        if !self.is_settling() || self.since_press < SETTLE {
            return;
        }
        let mut offer = |notes: &[u8]| {
            notes
                .iter()
                .any(|note| silent_keys >> (note & 127) & 1 == 0)
                && take(notes)
        };
        // A slip that has been let go of does not spoil the chord that is held.
        let slipped = self.held.len() < self.chord.len();
        let taken = offer(&self.chord) || slipped && offer(&self.held);
        self.state = if taken { Offer::Taken } else { Offer::Declined };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Plays "+60" (press), "-60" (release), "P" (pedal down) and waits in milliseconds, and
    /// returns the triads heard as pitch classes.
    fn triads(script: &str) -> Vec<Vec<u8>> {
        let (mut hands, mut heard) = (Hands::default(), Vec::new());
        for word in script.split(' ').chain(["2000"]) {
            match word.split_at(1) {
                ("P", _) => hands.set_pedal(true),
                ("+", note) => hands.press(note.parse().unwrap()),
                ("-", note) => drop(hands.release(note.parse().unwrap(), CONTROL_KEYS)),
                _ => (0..ticks(word.parse().unwrap())).for_each(|_| {
                    hands.tick(CONTROL_KEYS, |notes| {
                        let mut classes: Vec<u8> = notes.iter().map(|note| note % 12).collect();
                        classes.sort_unstable();
                        classes.dedup();
                        let known = [C, F].iter().any(|triad| classes == triad);
                        heard.extend(known.then_some(classes));
                        known
                    });
                }),
            }
        }
        heard
    }

    const C: [u8; 3] = [0, 4, 7];
    const F: [u8; 3] = [0, 5, 9];

    #[test]
    fn a_chord_shorter_than_a_tick_is_heard() {
        assert_eq!(triads("+64 +67 +72 -64 -67 -72"), [C]);
    }

    #[test]
    fn a_roll_over_two_octaves_is_one_chord() {
        assert_eq!(triads("+48 150 +52 150 +55 150 +60 150 +64 150 +67"), [C]);
    }

    #[test]
    fn the_pedal_holds_a_slow_roll_together() {
        let roll = "+60 -60 800 +64 -64 800 +67 -67";
        assert!(triads(roll).is_empty());
        assert_eq!(triads(&format!("P {roll}")), [C]);
    }

    #[test]
    fn the_pedal_does_not_blur_two_chords() {
        assert_eq!(
            triads("P +60 +64 +67 200 -60 -64 -67 100 +65 +69 +72"),
            [C, F]
        );
    }

    #[test]
    fn a_chord_struck_twice_is_heard_twice() {
        assert_eq!(
            triads("+60 +64 +67 150 -60 -64 -67 100 +60 +64 +67"),
            [C, C]
        );
    }

    #[test]
    fn a_held_common_tone_belongs_to_both_chords() {
        assert_eq!(triads("+60 +64 +67 700 +65 +69 150 -64 -67"), [C, F]);
    }

    #[test]
    fn a_slip_that_is_let_go_is_forgotten() {
        assert_eq!(triads("+62 100 -62 +60 +64 +67"), [C]);
    }

    #[test]
    fn a_control_key_is_a_button_alone_and_a_bass_note_in_a_chord() {
        let mut hands = Hands::default();
        hands.press(43);
        assert_eq!(hands.release(43, CONTROL_KEYS), Some(Control::Confirm));
        hands.press(36);
        hands.press(64);
        assert_eq!(hands.release(36, CONTROL_KEYS), None);
        assert_eq!(triads("+36 +64 +67"), [C]);
    }
}
