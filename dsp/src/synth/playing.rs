//! How keys become voices: polyphony and stealing, mono legato, and the arpeggio.

use super::Synth;
use super::bank::CHIP_VOICES;
use super::keys::{Hold, Key, Keys};
use super::voice::{Strike, Voice};
use crate::midi::NoteSet;
use crate::{Address, Arpeggio, ChipMode, Instrument, Midi, ModSource, Patch};

/// What a key is given. Held notes are released when it changes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Voicing {
    AnyVoice,
    ChipVoice,
    SingleVoice,
    Piano,
    Kit,
}

impl Voicing {
    pub(super) fn of(patch: &Patch) -> Self {
        let takes_turns = patch.arpeggio != Arpeggio::Off || patch.tables.plays_held_keys();
        match patch.instrument {
            Instrument::Piano => Self::Piano,
            Instrument::Kit => Self::Kit,
            Instrument::Sid if patch.mono || takes_turns => Self::SingleVoice,
            Instrument::Sid if patch.chip_mode != ChipMode::Off => Self::ChipVoice,
            Instrument::Sid => Self::AnyVoice,
        }
    }
}

impl Synth {
    /// Plays a checked message, `offset` samples into the cell being gathered.
    pub(crate) fn midi(&mut self, address: Address, event: Midi, offset: usize) {
        match event {
            Midi::NoteOn { note, velocity } => {
                let key = Key {
                    channel: address.channel.unwrap_or(0),
                    note,
                    note_id: address.note_id,
                };
                self.press(key, velocity, offset);
            }
            Midi::NoteOff { note } => self.keys.lift(address, Some(note)),
            Midi::AllNotesOff => self.keys.lift(address, None),
            Midi::Choke { note } => self.choke(address, Some(note), offset),
            Midi::AllSoundOff => self.choke(address, None, offset),
            Midi::PolyPressure { note, pressure } => {
                self.keys.set_pressure(address, Some(note), pressure);
            }
            _ => self.control(address, event, offset),
        }
        self.keys.follow_pedals(&self.performance.channels);
        self.move_dampers(offset);
        self.follow_keys(offset);
        self.follow_pressure();
        self.controls.chord.follow(self.keys.held());
    }

    pub(crate) fn held_notes(&self) -> NoteSet {
        self.keys.held()
    }

    fn control(&mut self, address: Address, event: Midi, offset: usize) {
        for (number, channel) in (0..).zip(&mut self.performance.channels) {
            if address.channel.is_none_or(|it| it == number) {
                if event == Midi::Sostenuto(true) && !channel.is_sostenuto_down {
                    self.keys.catch(number);
                }
                channel.control(event, self.patch.bend_range_semitones);
            }
        }
        if event == Midi::ResetControllers {
            self.keys.set_pressure(address, None, 0.0);
        }
        self.change(offset);
    }

    fn press(&mut self, key: Key, velocity: f32, offset: usize) {
        let (new, old) = (&self.patch, &self.controls.patch);
        let starts_differently = || {
            Voicing::of(new) != self.voicing
                || (new.hard_restart, new.tables) != (old.hard_restart, old.tables)
        };
        if !self.is_active {
            self.wake();
        } else if self.is_changed && starts_differently() {
            // A note that comes with a new patch must not be started by the old one.
            self.aim(offset);
        }
        if !self.is_sounding_on(key.channel) {
            // Or a note that is bent before it starts would slide in from the last one's bend.
            self.controls.settle_wheels(key.channel, &self.performance);
        }
        self.keys.press(key);
        self.feeds_delay = true;
        self.strikes += 1;
        let pitch = f32::from(key.note);
        let strike = Strike {
            key,
            velocity,
            from: self.last_pitch.replace(pitch).unwrap_or(pitch),
            offset,
            order: self.strikes,
        };
        match self.voicing {
            Voicing::AnyVoice => self.strike_best(strike, self.sid.voices.len()),
            Voicing::ChipVoice => self.strike_best(strike, CHIP_VOICES),
            Voicing::SingleVoice => self.strike_single(strike),
            Voicing::Piano => self.strike_piano(key, velocity, offset),
            Voicing::Kit => self.kit.strike(strike, &self.controls.patch),
        }
    }

    fn is_sounding_on(&mut self, channel: u8) -> bool {
        self.sid
            .sounding()
            .any(|voice| voice.key.channel == channel)
            || self.piano.is_sounding_on(channel)
            || self.kit.is_sounding_on(channel)
    }

    fn strike_best(&mut self, strike: Strike, voices: usize) {
        let voices = self.sid.voices.iter().take(voices).enumerate();
        let best = voices.min_by_key(|(_, voice)| Loss::of(voice, &self.keys, strike.key));
        if let Some((index, _)) = best {
            self.sid.take(index).strike(strike, &self.controls);
        }
    }

    fn strike_single(&mut self, strike: Strike) {
        let (patch, voice) = (&self.controls.patch, self.sid.take(0));
        if !voice.is_held() {
            // Only notes that overlap glide, so the fingers choose which ones do.
            let from = strike.key.note.into();
            voice.strike(Strike { from, ..strike }, &self.controls);
            self.arpeggio_frames = 0.0;
        } else if patch.arpeggio == Arpeggio::Off {
            voice.slide(voice.pitch(), strike.key, patch.glide_ms);
        }
    }

    fn choke(&mut self, address: Address, note: Option<u8>, offset: usize) {
        self.keys.choke(address, note);
        let is_single = self.voicing == Voicing::SingleVoice;
        for (index, voice) in self.sid.voices.iter_mut().enumerate() {
            let is_ended = match index {
                0 if is_single && voice.is_held() => self.keys.held().is_empty(),
                _ if voice.is_held() => self.keys.hold(voice.key).is_none(),
                _ => voice.is_active && voice.key.is_at(address, note),
            };
            if is_ended {
                voice.choke(offset, &self.controls);
            }
        }
        self.choke_piano(address, note, offset);
        self.kit.cut(offset, |_, key| key.is_at(address, note));
    }

    /// Releases the voices that nothing holds, or moves a single voice to the note that leads.
    fn follow_keys(&mut self, offset: usize) {
        let (patch, first) = (&self.controls.patch, &mut self.sid.voices[0]);
        if self.voicing == Voicing::SingleVoice
            && let Some(lead) = self.keys.lead(first.key)
        {
            let is_legato = patch.arpeggio == Arpeggio::Off && first.is_held();
            if is_legato && !lead.shares_voice_with(first.key) {
                first.slide(first.pitch(), lead, patch.glide_ms);
                self.last_pitch = Some(lead.note.into());
            }
            return;
        }
        for voice in self.sid.sounding() {
            if voice.is_held() && self.keys.hold(voice.key).is_none() {
                voice.release(offset, &self.controls);
            }
        }
    }

    fn follow_pressure(&mut self) {
        if self.patch.uses(ModSource::Pressure) {
            let is_own = self.voicing != Voicing::SingleVoice;
            for voice in self.sid.sounding() {
                voice.pressure = self.keys.pressure(is_own.then_some(voice.key));
            }
        }
    }

    pub(super) fn release_voices(&mut self, offset: usize) {
        for voice in self.sid.sounding().filter(|voice| voice.is_held()) {
            voice.release(offset, &self.controls);
        }
    }

    #[inline]
    pub(super) fn advance_arpeggio(&mut self) {
        let frames_per_second = match self.controls.patch.arpeggio {
            Arpeggio::Pal if self.voicing == Voicing::SingleVoice => 50.0,
            Arpeggio::Ntsc if self.voicing == Voicing::SingleVoice => 60.0,
            _ => return,
        };
        let frames_per_note = f32::from(self.controls.patch.arpeggio_frames);
        if self.arpeggio_frames >= frames_per_note {
            self.arpeggio_frames %= frames_per_note;
            let voice = &mut self.sid.voices[0];
            if let Some(next) = self.keys.after(voice.key.note) {
                voice.slide(next.note.into(), next, 0.0);
            }
        }
        self.arpeggio_frames += frames_per_second * self.controls.cell_seconds;
    }
}

/// What a new note would take from a voice, least first.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Loss {
    /// It is on the same key already.
    SameKey,
    /// The first free voice is taken, which keeps the SIMD lanes full.
    Free,
    /// The bits of positive floats are in the same order as their values.
    Tail {
        level_bits: u32,
    },
    Note {
        hold: Option<Hold>,
        order: u64,
    },
}

impl Loss {
    fn of(voice: &Voice, keys: &Keys, key: Key) -> Self {
        match voice {
            _ if !voice.is_active => Self::Free,
            _ if voice.key.shares_voice_with(key) => Self::SameKey,
            _ if !voice.is_held() => Self::Tail {
                level_bits: voice.level().to_bits(),
            },
            _ => Self::Note {
                hold: keys.hold(voice.key),
                order: voice.order,
            },
        }
    }
}
