//! How keys become voices: polyphony and stealing, mono legato, and the arpeggio.

use super::Synth;
use super::group::{Group, voices};
use super::keys::{Hold, Key, Keys};
use super::voice::{Strike, Voice};
use crate::midi::NoteSet;
use crate::{Address, Arpeggio, Instrument, Midi};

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
            Midi::Choke { note } => return self.choke(address, Some(note), offset),
            Midi::AllSoundOff => return self.choke(address, None, offset),
            _ => self.control(address, event, offset),
        }
        self.follow_keys(offset);
    }

    pub(crate) fn held_notes(&self) -> NoteSet {
        self.keys.held()
    }

    pub(super) fn is_single_voiced(&self) -> bool {
        self.controls.patch.mono || self.controls.patch.arpeggio != Arpeggio::Off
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
        self.change(offset);
    }

    fn press(&mut self, key: Key, velocity: f32, offset: usize) {
        if !self.is_active {
            self.wake();
        }
        let is_on_channel = |voice: &mut Voice| voice.is_active && voice.key.channel == key.channel;
        if !voices(&mut self.groups).any(is_on_channel) && !self.piano.is_sounding_on(key.channel) {
            // Or a note that is bent before it starts would slide in from the last one's bend.
            self.controls.settle_wheels(key.channel, &self.performance);
        }
        self.keys.press(key);
        if self.controls.patch.instrument == Instrument::Piano {
            return self.strike_piano(key, velocity, offset);
        }
        self.strikes += 1;
        let pitch = f32::from(key.note);
        let strike = Strike {
            key,
            velocity,
            from: self.last_pitch.replace(pitch).unwrap_or(pitch),
            offset,
            order: self.strikes,
        };
        if !self.is_single_voiced() {
            if let Some(voice) = best_voice(&mut self.groups, &self.keys, key) {
                voice.strike(strike, &self.controls);
            }
            return;
        }
        let patch = &self.controls.patch;
        let voice = &mut self.groups[0].voices[0];
        if !voice.is_held() {
            // Only notes that overlap glide, so the fingers choose which ones do.
            let from = pitch;
            voice.strike(Strike { from, ..strike }, &self.controls);
            self.arpeggio_frames = 0.0;
        } else if patch.arpeggio == Arpeggio::Off {
            voice.slide(voice.pitch(), key, patch.glide_ms);
        }
    }

    fn choke(&mut self, address: Address, note: Option<u8>, offset: usize) {
        self.keys.choke(address, note);
        self.choke_piano(address, note, offset);
        let has_single_voice = self.is_single_voiced() && self.groups[0].voices[0].is_held();
        for (index, voice) in voices(&mut self.groups).enumerate() {
            let is_ended = match index {
                0 if has_single_voice => self.keys.held().is_empty(),
                _ if voice.is_held() => self.keys.hold(voice.key).is_none(),
                _ => voice.is_active && voice.key.is_at(address, note),
            };
            if is_ended {
                voice.choke(offset, &self.controls);
            }
        }
        self.follow_keys(offset);
    }

    /// Releases the voices that nothing holds, or moves a single voice to the note that leads.
    fn follow_keys(&mut self, offset: usize) {
        self.keys.follow_pedals(&self.performance.channels);
        self.move_dampers(offset);
        let is_single_voiced = self.is_single_voiced();
        let (patch, first) = (&self.controls.patch, &mut self.groups[0].voices[0]);
        if is_single_voiced && let Some(lead) = self.keys.lead(first.key) {
            let is_legato = patch.arpeggio == Arpeggio::Off && first.is_held();
            if is_legato && !lead.shares_voice_with(first.key) {
                first.slide(first.pitch(), lead, patch.glide_ms);
                self.last_pitch = Some(lead.note.into());
            }
            return;
        }
        for voice in voices(&mut self.groups) {
            if voice.is_held() && self.keys.hold(voice.key).is_none() {
                voice.release(offset, &self.controls);
            }
        }
    }

    pub(super) fn release_voices(&mut self) {
        for voice in voices(&mut self.groups).filter(|voice| voice.is_held()) {
            voice.release(0, &self.controls);
        }
    }

    pub(super) fn advance_arpeggio(&mut self) {
        let frames_per_second = match self.controls.patch.arpeggio {
            Arpeggio::Off => return,
            Arpeggio::Pal => 50.0,
            Arpeggio::Ntsc => 60.0,
        };
        let frames_per_note = f32::from(self.controls.patch.arpeggio_frames);
        if self.arpeggio_frames >= frames_per_note {
            self.arpeggio_frames %= frames_per_note;
            let voice = &mut self.groups[0].voices[0];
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

fn best_voice<'a>(groups: &'a mut [Group], keys: &Keys, key: Key) -> Option<&'a mut Voice> {
    voices(groups).min_by_key(|voice| match voice {
        _ if !voice.is_active => Loss::Free,
        _ if voice.key.shares_voice_with(key) => Loss::SameKey,
        _ if !voice.is_held() => Loss::Tail {
            level_bits: voice.level().to_bits(),
        },
        _ => Loss::Note {
            hold: keys.hold(voice.key),
            order: voice.order,
        },
    })
}
