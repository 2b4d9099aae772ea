//! A piano made of decaying sine waves, with no samples.
//!
//! `voicing` says which ones a blow starts, `modes` runs them, and a `Note` is one blow's worth. It
//! knows nothing of keys and pedals but which dampers they lift.

mod modes;
mod note;
mod voicing;

pub(crate) use note::Place;
use note::{Note, State};
pub(crate) use voicing::Blow;

use crate::cell::Span;

/// Notes that have given way to others fade out in these.
const SPARE_NOTES: usize = 8;

pub(crate) struct Piano {
    notes: Box<[Note]>,
    is_active: bool,
}

impl Piano {
    /// It rings with up to `notes` at once.
    pub(crate) fn new(notes: usize, sample_rate: f32) -> Self {
        Self {
            notes: vec![Note::silent(sample_rate); notes + SPARE_NOTES].into(),
            is_active: false,
        }
    }

    /// Starts a note `offset` samples into the cell. It takes over from one on the same key, and is
    /// no quieter than that one has become; or else, if all are in use, from the faintest.
    pub(crate) fn strike(&mut self, channel: u8, blow: Blow, detune_semitones: f32, offset: usize) {
        let is_same_key = |note: &Note| (note.channel, note.blow.note) == (channel, blow.note);
        let ringing = self.notes.iter().filter(|note| note.is_ringing()).count();
        let is_full = ringing + SPARE_NOTES >= self.notes.len();
        // The bits of positive floats are in the same order as their values.
        let replaced = (self.notes.iter_mut())
            .filter(|note| note.is_ringing() && (is_full || is_same_key(note)))
            .min_by_key(|it| {
                (
                    !is_same_key(it),
                    it.state == State::Open,
                    it.power.to_bits(),
                )
            });
        let mut least_power = 0.0;
        if let Some(note) = replaced {
            if is_same_key(note) && note.state == State::Open {
                least_power = note.power;
            }
            note.turn(State::Cut, offset);
        }
        let free = (self.notes.iter_mut().filter(|note| !note.is_ringing()))
            .min_by_key(|note| (note.state != State::Silent, note.power.to_bits()));
        if let Some(note) = free {
            note.channel = channel;
            note.strike(blow, detune_semitones, least_power, offset);
            self.is_active = true;
        }
    }

    /// Moves the dampers. `is_lifted` is asked of each channel and note that rings.
    pub(crate) fn damp(&mut self, offset: usize, is_lifted: impl Fn(u8, u8) -> bool) {
        for note in self.notes.iter_mut().filter(|note| note.is_ringing()) {
            let state = match is_lifted(note.channel, note.blow.note) {
                true => State::Open,
                false => State::Damped,
            };
            note.turn(state, offset);
        }
    }

    /// Quickly ends notes, without a click. `is_ended` is asked of each channel and note that
    /// rings, and told whether its damper is lifted.
    pub(crate) fn cut(&mut self, offset: usize, is_ended: impl Fn(u8, u8, bool) -> bool) {
        for note in self.notes.iter_mut().filter(|note| note.is_ringing()) {
            if is_ended(note.channel, note.blow.note, note.state == State::Open) {
                note.turn(State::Cut, offset);
            }
        }
    }

    pub(crate) fn is_active(&self) -> bool {
        self.is_active
    }

    pub(crate) fn is_sounding_on(&self, channel: u8) -> bool {
        (self.notes.iter()).any(|note| note.state != State::Silent && note.channel == channel)
    }

    pub(crate) fn reset(&mut self) {
        self.notes
            .iter_mut()
            .for_each(|it| it.state = State::Silent);
        self.is_active = false;
    }

    /// Adds the cell to the left and right of `sum`, and returns whether any note goes on. `place`
    /// is asked of each channel and note that sounds.
    pub(crate) fn render(&mut self, place: impl Fn(u8, u8) -> Place, sum: &mut [Span; 2]) -> bool {
        if std::mem::take(&mut self.is_active) {
            for note in self.notes.iter_mut().filter(|it| it.state != State::Silent) {
                note.render(place(note.channel, note.blow.note), sum);
                self.is_active |= note.state != State::Silent;
            }
        }
        self.is_active
    }
}
