//! MIDI keyboards: the chosen one, or else all that are plugged in.

use std::sync::{Arc, Mutex, PoisonError};

use dsp::Midi;
use midir::{MidiInput, MidiInputConnection, MidiInputPort};
use rtrb::Producer;

use super::Choice;
use super::midi_ports::{self, CLIENT, Port};

/// Where every keyboard's thread puts its events.
struct Inlet {
    engine: Mutex<Option<Producer<Midi>>>,
    on_event: Box<dyn Fn() + Send + Sync>,
}

impl Inlet {
    fn push(&self, event: Midi) {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        if engine.as_mut().is_some_and(|ring| ring.push(event).is_ok()) {
            (self.on_event)();
        }
    }
}

pub(super) struct MidiIn {
    /// `None` on a system without MIDI.
    lister: Option<MidiInput>,
    inlet: Arc<Inlet>,
    connections: Vec<(Port<MidiInputPort>, MidiInputConnection<()>)>,
}

impl MidiIn {
    pub(super) fn new(on_event: impl Fn() + Send + Sync + 'static) -> Self {
        let (engine, on_event) = (Mutex::default(), Box::new(on_event));
        Self {
            lister: MidiInput::new(CLIENT).ok(),
            inlet: Arc::new(Inlet { engine, on_event }),
            connections: Vec::new(),
        }
    }

    pub(super) fn plug(&mut self, ring: Producer<Midi>) {
        *(self.inlet.engine.lock()).unwrap_or_else(PoisonError::into_inner) = Some(ring);
    }

    /// Connects to what has been plugged in, and lets go of what has gone.
    pub(super) fn tend(&mut self, chosen: Option<&str>) -> Choice {
        let mut ports: Vec<_> = self.lister.iter().flat_map(midi_ports::list).collect();
        let names = ports.iter().map(|it| it.name.clone()).collect();
        ports.retain(|it| chosen.is_none_or(|name| name == it.name));

        let before = self.connections.len();
        self.connections.retain(|(port, _)| ports.contains(port));
        if self.connections.len() < before {
            // The keys that were down will never come up.
            self.inlet.push(Midi::AllNotesOff);
        }
        for port in ports {
            if self.connections.iter().all(|(open, _)| *open != port) {
                let connection = self.connect(&port.port);
                self.connections.extend(connection.map(|it| (port, it)));
            }
        }
        let open: Vec<_> = self.connections.iter().map(|(it, _)| &*it.name).collect();
        let in_use = (!open.is_empty()).then(|| open.join(", "));
        Choice { names, in_use }
    }

    fn connect(&self, port: &MidiInputPort) -> Option<MidiInputConnection<()>> {
        let inlet = Arc::clone(&self.inlet);
        let receive = move |_, message: &[u8], _: &mut ()| {
            if let Some(event) = parse(message) {
                inlet.push(event);
            }
        };
        MidiInput::new(CLIENT)
            .ok()?
            .connect(port, "In", receive, ())
            .ok()
    }
}

/// Every channel is listened to.
fn parse(message: &[u8]) -> Option<Midi> {
    let &[status, first, second] = message else {
        return None;
    };
    let (note, amount) = (first, f32::from(second) / 127.0);
    match status >> 4 {
        0x8 => Some(Midi::NoteOff { note }),
        0x9 => Some(Midi::NoteOn {
            note,
            velocity: amount,
        }),
        0xB => Midi::control_change(first, amount),
        0xE => {
            let position = f32::from(second) * 128.0 + f32::from(first);
            Some(Midi::pitch_wheel(position / 16_383.0))
        }
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn messages_on_any_channel_are_understood() {
        let (note, velocity) = (60, 1.0);
        for (message, meaning) in [
            (&[0x93, 60, 127][..], Some(Midi::NoteOn { note, velocity })),
            (&[0x8F, 60, 64], Some(Midi::NoteOff { note })),
            (&[0xB0, 64, 64], Some(Midi::Sustain(true))),
            (&[0xB0, 64, 63], Some(Midi::Sustain(false))),
            (&[0xB0, 123, 0], Some(Midi::AllNotesOff)),
            (&[0xE0, 0, 64], Some(Midi::PitchBend(0.0))),
            (&[0xE0, 127, 127], Some(Midi::PitchBend(1.0))),
            (&[0xC0, 5], None),
            (&[0xFE], None),
        ] {
            assert_eq!(parse(message), meaning, "{message:x?}");
        }
    }
}
