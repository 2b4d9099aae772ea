//! Sends the questions' notes to a MIDI port, each when its sample is heard.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use dsp::Midi;
use midir::{MidiOutput, MidiOutputConnection, MidiOutputPort};
use rtrb::Consumer;

use super::Choice;
use super::midi_ports::{self, CLIENT};
use super::renderer::Timed;
use super::repeater::Repeater;

/// A port of our own that a DAW or a soft synth can listen to. Windows has no such thing.
const OWN_PORT: Option<&str> = if cfg!(unix) {
    Some("Virtual port")
} else {
    None
};

/// Shorter than a device's buffer, so that a note is seen before it is due.
const LOOK_AHEAD: Duration = Duration::from_millis(2);
/// With no port, notes need only be cleared away now and then.
const REST: Duration = Duration::from_millis(250);

pub(super) struct MidiOut {
    /// `None` on a system without MIDI.
    lister: Option<MidiOutput>,
    /// The name that is connected, and its port unless that is our own.
    connected: Option<(String, Option<MidiOutputPort>)>,
    line: Arc<Mutex<Line<MidiOutputConnection>>>,
    _sender: Repeater,
}

impl MidiOut {
    pub(super) fn new() -> Self {
        let line = Arc::new(Mutex::new(Line::new()));
        let sending = Arc::clone(&line);
        Self {
            lister: MidiOutput::new(CLIENT).ok(),
            connected: None,
            line,
            _sender: Repeater::start(move || lock(&sending).send_due(Instant::now())),
        }
    }

    pub(super) fn plug(&mut self, ring: Consumer<Timed>) {
        lock(&self.line).plug(ring);
    }

    pub(super) fn tend(&mut self, chosen: Option<&str>) -> Choice {
        let others = self.lister.iter().flat_map(midi_ports::list);
        let own = OWN_PORT.filter(|_| self.lister.is_some());
        let ports: Vec<_> = (others.map(|it| (it.name, Some(it.port))))
            .chain(own.map(|name| (name.to_owned(), None)))
            .collect();
        let names = ports.iter().map(|(name, _)| name.clone()).collect();

        let wanted = ports.into_iter().find(|(name, _)| Some(&**name) == chosen);
        if wanted != self.connected {
            let connection = wanted.as_ref().and_then(|(_, port)| connect(port.as_ref()));
            self.connected = wanted.filter(|_| connection.is_some());
            lock(&self.line).connect(connection);
        }
        let in_use = self.connected.as_ref().map(|(name, _)| name.clone());
        Choice { names, in_use }
    }
}

fn connect(port: Option<&MidiOutputPort>) -> Option<MidiOutputConnection> {
    let midi = MidiOutput::new(CLIENT).ok()?;
    match port {
        Some(port) => midi.connect(port, "Out").ok(),
        #[cfg(unix)]
        None => midir::os::unix::VirtualOutput::create_virtual(midi, "Out").ok(),
        #[cfg(not(unix))]
        None => None,
    }
}

fn lock<T>(line: &Mutex<T>) -> MutexGuard<'_, T> {
    line.lock().unwrap_or_else(PoisonError::into_inner)
}

trait Wire {
    fn put(&mut self, message: [u8; 3]);
}

impl Wire for MidiOutputConnection {
    fn put(&mut self, message: [u8; 3]) {
        // A port that has gone is noticed when the ports are next listed.
        let _ = self.send(&message);
    }
}

/// From an engine to a port. When either is replaced, or the app ends, no note is left hanging.
struct Line<W: Wire> {
    engine: Option<Consumer<Timed>>,
    wire: Option<W>,
    sounding: BTreeSet<u8>,
}

impl<W: Wire> Line<W> {
    fn new() -> Self {
        Self {
            engine: None,
            wire: None,
            sounding: BTreeSet::new(),
        }
    }

    fn plug(&mut self, engine: Consumer<Timed>) {
        self.end_all();
        self.engine = Some(engine);
    }

    fn connect(&mut self, wire: Option<W>) {
        self.end_all();
        self.wire = wire;
    }

    /// Returns how long to wait before the next call.
    fn send_due(&mut self, now: Instant) -> Duration {
        while let Some(engine) = &mut self.engine
            && let Ok(&(due, event)) = engine.peek()
        {
            if due > now && self.wire.is_some() {
                return due - now;
            }
            let _ = engine.pop();
            self.send(event);
        }
        if self.wire.is_some() {
            LOOK_AHEAD
        } else {
            REST
        }
    }

    fn send(&mut self, event: Midi) {
        let Some(wire) = &mut self.wire else { return };
        match event {
            Midi::NoteOn { note, velocity } => {
                self.sounding.insert(note);
                wire.put([0x90, note, (velocity * 127.0).round().max(1.0) as u8]);
            }
            Midi::NoteOff { note } if self.sounding.remove(&note) => wire.put([0x80, note, 0]),
            _ => {}
        }
    }

    fn end_all(&mut self) {
        for note in self.sounding.clone() {
            self.send(Midi::NoteOff { note });
        }
    }
}

impl<W: Wire> Drop for Line<W> {
    fn drop(&mut self) {
        self.end_all();
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::{Sender, channel};

    use rtrb::RingBuffer;

    use super::*;

    impl Wire for Sender<[u8; 3]> {
        fn put(&mut self, message: [u8; 3]) {
            self.send(message).unwrap();
        }
    }

    #[test]
    fn a_note_goes_out_when_due_and_ends_however_the_line_is_broken() {
        type Break = fn(&mut Line<Sender<[u8; 3]>>);
        let breaks: [Break; 3] = [
            |line| line.plug(RingBuffer::new(1).1),
            |line| line.connect(None),
            |line| *line = Line::new(),
        ];
        for break_line in breaks {
            let ((mut engine, ring), (wire, port)) = (RingBuffer::new(1), channel());
            let mut line = Line::new();
            line.plug(ring);
            line.connect(Some(wire));
            let (now, wait) = (Instant::now(), Duration::from_millis(7));
            let (note, velocity) = (60, 1.0);
            engine
                .push((now + wait, Midi::NoteOn { note, velocity }))
                .unwrap();

            assert_eq!(line.send_due(now), wait);
            assert_eq!(port.try_iter().count(), 0);
            line.send_due(now + wait);
            break_line(&mut line);
            assert_eq!(
                Vec::from_iter(port.try_iter()),
                [[0x90, 60, 127], [0x80, 60, 0]]
            );
        }
    }
}
