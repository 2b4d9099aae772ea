//! How keys become voices: polyphony and stealing, mono legato, and the arpeggio.

use super::voice::{Strike, Voice};
use super::{Group, Synth};
use crate::midi::NoteSet;
use crate::{Arpeggio, Midi};

impl Synth {
    /// Plays a checked message, `offset` samples into the cell being gathered.
    pub(crate) fn midi(&mut self, event: Midi, offset: usize) {
        match event {
            Midi::NoteOn { note, velocity } => return self.press(note, velocity, offset),
            Midi::PitchBend(bend) => {
                self.performance.bend = bend;
                return self.change(offset);
            }
            Midi::ModWheel(depth) => {
                self.performance.wheel = depth;
                return self.change(offset);
            }
            Midi::NoteOff { note } => self.keys.lift(note),
            Midi::Sustain(is_down) => self.keys.set_pedal(is_down),
            Midi::AllNotesOff => self.keys.lift_all(),
            Midi::AllSoundOff => self.fade_out(),
        }
        self.follow_lifted_keys(offset);
    }

    pub(crate) fn held_notes(&self) -> NoteSet {
        self.keys.held()
    }

    pub(super) fn is_single_voiced(&self) -> bool {
        self.controls.patch.mono || self.controls.patch.arpeggio != Arpeggio::Off
    }

    fn press(&mut self, note: u8, velocity: f32, offset: usize) {
        if !self.is_active {
            self.wake();
        }
        let order = self.keys.press(note);
        let from = self.last_pitch.replace(note.into()).unwrap_or(note.into());
        let strike = Strike {
            note,
            velocity,
            from,
            offset,
            order,
        };
        if !self.is_single_voiced() {
            if let Some(voice) = best_voice(&mut self.groups, note) {
                voice.strike(strike, &self.controls);
            }
            return;
        }
        let patch = &self.controls.patch;
        let voice = &mut self.groups[0].voices[0];
        if !voice.is_held() {
            // Only notes that overlap glide, so the fingers choose which ones do.
            voice.strike(
                Strike {
                    from: note.into(),
                    ..strike
                },
                &self.controls,
            );
            self.arpeggio_frames = 0.0;
        } else if patch.arpeggio == Arpeggio::Off {
            voice.slide(voice.pitch(), note, patch.glide_ms);
        }
    }

    fn follow_lifted_keys(&mut self, offset: usize) {
        let held = self.keys.held();
        match self.keys.latest() {
            Some(note) if self.is_single_voiced() => {
                let patch = &self.controls.patch;
                let voice = &mut self.groups[0].voices[0];
                if patch.arpeggio == Arpeggio::Off && voice.is_held() && !held.has(voice.note) {
                    voice.slide(voice.pitch(), note, patch.glide_ms);
                    self.last_pitch = Some(note.into());
                }
            }
            _ => self.release_voices(offset, |note| !held.has(note)),
        }
    }

    pub(super) fn release_voices(&mut self, offset: usize, is_lifted: impl Fn(u8) -> bool) {
        for voice in
            voices(&mut self.groups).filter(|voice| voice.is_held() && is_lifted(voice.note))
        {
            voice.release(offset, &self.controls);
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
            if let Some(next) = self.keys.held().after(voice.note) {
                voice.slide(next.into(), next, 0.0);
            }
        }
        self.arpeggio_frames += frames_per_second * self.controls.cell_seconds;
    }
}

pub(super) fn voices(groups: &mut [Group]) -> impl Iterator<Item = &mut Voice> {
    groups.iter_mut().flat_map(|group| &mut group.voices)
}

/// The voice already on this note; else the first free one, which keeps the SIMD lanes full; else
/// the quietest released one; else the oldest.
fn best_voice(groups: &mut [Group], note: u8) -> Option<&mut Voice> {
    voices(groups).min_by_key(|voice| match voice {
        _ if !voice.is_active => (1, 0),
        _ if voice.note == note => (0, 0),
        // The bits of positive floats are in the same order as their values.
        _ if !voice.is_held() => (2, voice.level().to_bits().into()),
        _ => (3, voice.order),
    })
}
