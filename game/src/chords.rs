//! Hears piano keys as chords, and as buttons.

use std::time::Duration;

use crate::input::Control;
use crate::time::{tick_at, ticks};

/// Long enough for the fingers of one chord to land.
const SETTLE_TICKS: u32 = ticks(150);
/// The longest silence inside a rolled chord, without and with the pedal.
const ROLL: Duration = Duration::from_millis(500);
const PEDALLED_ROLL: Duration = Duration::from_millis(1200);

/// Gathers key presses into chords, however they are rolled, overlapped or pedalled.
#[derive(Debug, Default)]
pub struct Recogniser {
    held: Vec<u8>,
    rolled: Vec<u8>,
    struck: Vec<u8>,
    /// Keys still down from the chord before. They are common tones only while they stay down.
    carried: Vec<u8>,
    pedal: bool,
    last_press: Duration,
    /// Counted from when a key is told of, since the rest of its chord may come as late.
    quiet_ticks: u32,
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

/// MIDI notes that have settled, in the order played.
#[derive(Debug, Default, Clone)]
pub struct Chord {
    /// The last to go down together.
    pub(crate) struck: Vec<u8>,
    /// All that the player may have meant, the likeliest first.
    readings: Vec<Vec<u8>>,
}

impl Chord {
    /// The first thing that `name` makes of it.
    pub(crate) fn find<T>(&self, name: impl Fn(&[u8]) -> Option<T>) -> Option<T> {
        self.readings.iter().find_map(|notes| name(notes))
    }
}

#[cfg(test)]
impl From<&[u8]> for Chord {
    fn from(notes: &[u8]) -> Self {
        let (struck, readings) = (notes.to_vec(), vec![notes.to_vec()]);
        Self { struck, readings }
    }
}

impl Recogniser {
    pub fn press(&mut self, note: u8, at: Duration) {
        self.held.retain(|&held| held != note);
        let silence = at.saturating_sub(std::mem::replace(&mut self.last_press, at));
        let rolling = silence <= if self.pedal { PEDALLED_ROLL } else { ROLL };
        let struck_again = self.rolled.contains(&note);
        let doubles = self.rolled.iter().any(|other| other % 12 == note % 12);
        let goes_on = match self.state {
            Offer::Taken => rolling && doubles,
            _ => rolling || !self.held.is_empty(),
        };
        if struck_again || !goes_on {
            self.rolled.clone_from(&self.held);
            self.carried.clone_from(&self.held);
            self.state = Offer::Settling;
        } else if self.state == Offer::Declined {
            self.state = Offer::Settling;
        }
        if tick_at(silence) >= SETTLE_TICKS.into() {
            self.struck.clear();
        }
        self.quiet_ticks = 0;
        self.lone = self.held.is_empty().then_some(note);
        self.held.push(note);
        self.rolled.push(note);
        self.struck.push(note);
    }

    /// Returns the control of a key in `silent_keys` that was tapped alone. Played with others,
    /// the same key is a chord's bass.
    pub fn release(&mut self, note: u8, silent_keys: u128) -> Option<Control> {
        self.held.retain(|&held| held != note);
        if self.carried.contains(&note) && self.state != Offer::Taken {
            self.carried.retain(|&carried| carried != note);
            self.rolled.retain(|&member| member != note);
            self.state = Offer::Settling;
        }
        self.lone.take_if(|lone| *lone == note)?;
        let control = Control::of_key(note).filter(|_| silent_keys >> note & 1 == 1)?;
        self.rolled.clear();
        self.struck.clear();
        Some(control)
    }

    /// Lets go of every key, none as a button. A chord that is settling is still offered.
    pub fn release_all(&mut self) {
        for note in std::mem::take(&mut self.held) {
            self.release(note, 0);
        }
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

    /// Advances a tick, and offers a chord that has settled. Say if it is [used up](Self::use_up).
    pub fn tick(&mut self, silent_keys: u128) -> Option<Chord> {
        self.quiet_ticks = self.quiet_ticks.saturating_add(1);
        if !self.is_settling() || self.quiet_ticks < SETTLE_TICKS {
            return None;
        }
        self.state = Offer::Declined;
        // A slip that has been let go of does not spoil the chord that is held.
        let mut readings = vec![self.rolled.clone(), self.held.clone()];
        readings.retain(|notes| notes.iter().any(|it| silent_keys >> (it & 127) & 1 == 0));
        let struck = self.struck.clone();
        Some(Chord { struck, readings })
    }

    /// Further notes that only double the chord last offered make no new one.
    pub fn use_up(&mut self) {
        self.state = Offer::Taken;
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::input::CONTROL_KEYS;

    /// Plays "+60" (press), "-60" (release), "P" (pedal down) and waits in milliseconds, and
    /// returns the triads heard as pitch classes.
    fn triads(script: &str) -> Vec<[u8; 3]> {
        let mut now = Duration::ZERO;
        let (mut keys, mut heard) = (Recogniser::default(), Vec::new());
        for word in script.split(' ').chain(["2000"]) {
            match word.split_at(1) {
                ("P", _) => keys.set_pedal(true),
                ("+", note) => keys.press(note.parse().unwrap(), now),
                ("-", note) => drop(keys.release(note.parse().unwrap(), CONTROL_KEYS)),
                _ => {
                    let milliseconds: u32 = word.parse().unwrap();
                    now += Duration::from_millis(milliseconds.into());
                    let triad = |notes: &[u8]| {
                        let classes = BTreeSet::from_iter(notes.iter().map(|note| note % 12));
                        [C, F].into_iter().find(|triad| classes.iter().eq(triad))
                    };
                    let chord = (0..ticks(milliseconds)).find_map(|_| keys.tick(CONTROL_KEYS));
                    if let Some(triad) = chord.and_then(|it| it.find(triad)) {
                        keys.use_up();
                        heard.push(triad);
                    }
                }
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
        let mut keys = Recogniser::default();
        keys.press(43, Duration::ZERO);
        assert_eq!(keys.release(43, CONTROL_KEYS), Some(Control::Confirm));
        keys.press(36, Duration::ZERO);
        keys.press(64, Duration::ZERO);
        assert_eq!(keys.release(36, CONTROL_KEYS), None);
        assert_eq!(triads("+36 +64 +67"), [C]);
    }
}
