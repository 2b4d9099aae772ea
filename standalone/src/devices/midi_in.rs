//! MIDI keyboards: the chosen one, or else all that are plugged in.

use std::cmp::Ordering;
use std::sync::{Arc, Mutex, PoisonError};

use dsp::{Address, Midi};
use midir::{MidiInput, MidiInputConnection, MidiInputPort};
use rtrb::Producer;

use super::Choice;
use super::midi_ports::{self, CLIENT, Port};
use super::renderer::Addressed;

/// For when the note-offs and the pedals' releases will never come.
const LET_GO: [Addressed; 2] = [
    (Address::EVERYTHING, Midi::ResetControllers),
    (Address::EVERYTHING, Midi::AllNotesOff),
];

/// Where every keyboard's thread puts its events.
struct Inlet {
    engine: Mutex<Option<Producer<Addressed>>>,
    on_event: Box<dyn Fn() + Send + Sync>,
}

impl Inlet {
    fn push(&self, event: Addressed) {
        let mut engine = self.engine.lock().unwrap_or_else(PoisonError::into_inner);
        let Some(ring) = engine.as_mut() else { return };
        // A ring that fills ends in letting go, since what is dropped may be a note-off.
        let events = match ring.slots().cmp(&LET_GO.len()) {
            Ordering::Greater => &[event][..],
            Ordering::Equal => &LET_GO,
            Ordering::Less => return,
        };
        for &event in events {
            ring.push(event).ok();
        }
        (self.on_event)();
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

    pub(super) fn plug(&mut self, ring: Producer<Addressed>) {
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
            LET_GO.into_iter().for_each(|event| self.inlet.push(event));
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

fn parse(message: &[u8]) -> Option<Addressed> {
    let &[status, first, second] = message else {
        return None;
    };
    let (note, amount) = (first, f32::from(second) / 127.0);
    let event = match status >> 4 {
        0x8 => Midi::NoteOff { note },
        0x9 => Midi::NoteOn {
            note,
            velocity: amount,
        },
        0xB => Midi::control_change(first, amount)?,
        0xE => {
            let position = f32::from(second) * 128.0 + f32::from(first);
            Midi::pitch_wheel(position / 16_383.0)
        }
        _ => return None,
    };
    Some((Address::channel(status & 0xF), event))
}

#[cfg(test)]
mod tests {
    use std::time::Instant;

    use support::ears::{frequency, frequency_of};

    use super::super::renderer::Renderer;
    use super::*;

    const RATE: u32 = 48_000;

    /// What still sounds a second after `messages` have come in, all within one buffer.
    fn sound_after(messages: &[[u8; 3]]) -> Vec<f32> {
        let (mut renderer, leads) = Renderer::new(RATE);
        let inlet = Inlet {
            engine: Mutex::new(Some(leads.midi_in)),
            on_event: Box::new(|| {}),
        };
        for event in messages.iter().filter_map(|message| parse(message)) {
            inlet.push(event);
        }
        let mut sound = vec![0.0; 3 * RATE as usize / 2];
        renderer.fill(&mut sound, 1, Instant::now());
        sound.split_off(RATE as usize)
    }

    #[test]
    fn a_keyboards_channels_have_their_own_notes_pedals_and_bend_range() {
        let sound = sound_after(&[
            [0xB3, 101, 0],
            [0xB3, 100, 0],
            [0xB3, 6, 12],
            [0xE3, 127, 127],
            [0x93, 57, 100],
            [0xB3, 66, 127],
            [0x93, 57, 0],
            [0x9F, 57, 100],
            [0x8F, 57, 64],
            [0xBF, 121, 0],
        ]);
        let ratio = frequency(&sound, RATE.into()) / frequency_of(69);
        assert!((ratio - 1.0).abs() < 1e-3, "{ratio}");
    }

    #[test]
    fn a_flood_that_fills_the_ring_leaves_no_note_hanging() {
        let flood = [
            vec![[0xB5, 64, 127], [0x95, 69, 100]],
            vec![[0xB5, 1, 0]; 10_000],
            vec![[0x85, 69, 0], [0xB5, 64, 0]],
        ];
        assert!(sound_after(&flood.concat()).iter().all(|&it| it == 0.0));
    }

    #[test]
    fn messages_on_any_channel_are_understood() {
        let (note, velocity) = (60, 1.0);
        for (message, meaning) in [
            (
                &[0x93, 60, 127][..],
                Some((3, Midi::NoteOn { note, velocity })),
            ),
            (&[0x8F, 60, 64], Some((15, Midi::NoteOff { note }))),
            (&[0xB0, 64, 64], Some((0, Midi::Sustain(true)))),
            (&[0xB0, 64, 63], Some((0, Midi::Sustain(false)))),
            (&[0xB0, 123, 0], Some((0, Midi::AllNotesOff))),
            (&[0xE0, 0, 64], Some((0, Midi::PitchBend(0.0)))),
            (&[0xE0, 127, 127], Some((0, Midi::PitchBend(1.0)))),
            (&[0xC0, 5], None),
            (&[0xFE], None),
        ] {
            let meaning = meaning.map(|(channel, event)| (Address::channel(channel), event));
            assert_eq!(parse(message), meaning, "{message:x?}");
        }
    }
}
