//! Between the host's note events and the engine's MIDI.

use dsp::{Address, Midi};
use nice_plug::midi::{Channel, Key, VoiceID};
use nice_plug::prelude::{NoteEvent, Plugin, ProcessContext};

pub(crate) fn from_host(event: NoteEvent<()>) -> Option<(Address, Midi)> {
    let midi = match event {
        NoteEvent::NoteOn { key, velocity, .. } => Midi::NoteOn {
            note: key.number()?,
            velocity,
        },
        NoteEvent::NoteOff { key, .. } => match key {
            Key::Number(note) => Midi::NoteOff { note },
            Key::Wildcard => Midi::AllNotesOff,
        },
        NoteEvent::Choke { key, .. } => match key {
            Key::Number(note) => Midi::Choke { note },
            Key::Wildcard => Midi::AllSoundOff,
        },
        NoteEvent::MidiPitchBend { value, .. } => Midi::pitch_wheel(value),
        NoteEvent::MidiCC { cc, value, .. } => Midi::Controller { number: cc, value },
        NoteEvent::MidiChannelPressure { pressure, .. } => Midi::ChannelPressure(pressure),
        NoteEvent::MidiProgramChange { program, .. } => Midi::ProgramChange(program),
        // VST3's note expressions have no pressure, so a note's expression stands for it.
        NoteEvent::PolyPressure {
            key,
            voice_id,
            pressure,
            ..
        }
        | NoteEvent::PolyExpression {
            key,
            voice_id,
            expression: pressure,
            ..
        } => match (key, voice_id) {
            (Key::Number(note), _) => Midi::PolyPressure { note, pressure },
            (Key::Wildcard, VoiceID::Wildcard) => Midi::ChannelPressure(pressure),
            (Key::Wildcard, VoiceID::ID(_)) => return None,
        },
        _ => return None,
    };
    Some((address(event)?, midi))
}

fn address(event: NoteEvent<()>) -> Option<Address> {
    match event {
        NoteEvent::NoteOn {
            channel, voice_id, ..
        }
        | NoteEvent::NoteOff {
            channel, voice_id, ..
        }
        | NoteEvent::PolyPressure {
            channel, voice_id, ..
        }
        | NoteEvent::PolyExpression {
            channel, voice_id, ..
        }
        | NoteEvent::Choke {
            channel, voice_id, ..
        } => Some(Address {
            channel: channel.number(),
            note_id: voice_id.id(),
        }),
        NoteEvent::MidiPitchBend { channel, .. }
        | NoteEvent::MidiCC { channel, .. }
        | NoteEvent::MidiChannelPressure { channel, .. }
        | NoteEvent::MidiProgramChange { channel, .. } => Some(Address::channel(channel)),
        _ => None,
    }
}

/// It outlives engines, so that no note hangs when the host restarts the plugin.
#[derive(Default)]
pub(crate) struct MidiOut {
    /// The notes, a bit each, that are on at the other end.
    sounding: u128,
    /// Those of them that an earlier engine started.
    orphans: u128,
}

impl MidiOut {
    pub(crate) fn orphaned(mut self) -> Self {
        self.orphans = self.sounding;
        self
    }

    pub(crate) fn end_orphans<P: Plugin>(&mut self, host: &mut impl ProcessContext<P>) {
        while self.orphans != 0 {
            let note = self.orphans.trailing_zeros() as u8;
            if !self.send(host, 0, Midi::NoteOff { note }) {
                return;
            }
        }
    }

    /// Returns whether the host took it.
    pub(crate) fn send<P: Plugin>(
        &mut self,
        host: &mut impl ProcessContext<P>,
        sample: usize,
        midi: Midi,
    ) -> bool {
        let (timing, voice_id, channel) = (sample as u32, VoiceID::Wildcard, Channel::Number(0));
        let (event, sounding) = match midi {
            Midi::NoteOn { note, velocity } => {
                let key = Key::Number(note);
                let on = NoteEvent::NoteOn {
                    timing,
                    voice_id,
                    channel,
                    key,
                    velocity,
                };
                (on, self.sounding | 1 << note)
            }
            Midi::NoteOff { note } => {
                let (key, velocity) = (Key::Number(note), 0.0);
                let off = NoteEvent::NoteOff {
                    timing,
                    voice_id,
                    channel,
                    key,
                    velocity,
                };
                (off, self.sounding & !(1 << note))
            }
            _ => return true,
        };
        let is_sent = host.try_send_event(event).is_ok();
        if is_sent {
            self.sounding = sounding;
            self.orphans &= sounding;
        }
        is_sent
    }
}
