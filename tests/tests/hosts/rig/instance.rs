//! A track with the plugin on it.

use std::collections::VecDeque;

use serde_json::Value;

use super::alone;
use super::calls::Call;
use super::plugin::{Event, Note, Plugin, Port, Setup, Side, Song};
use super::tape::{NoteOut, Tape};

pub(crate) struct Instance {
    pub(super) plugin: Box<dyn Plugin>,
    setup: Setup,
    /// With their places on the tape.
    queued: Vec<(usize, Event)>,
    /// `None` for a host with no transport.
    pub(crate) song: Option<Song>,
    /// Whether the plugin's MIDI out is routed back into it, a block later.
    pub(crate) echoes: bool,
    /// The host leaves the plugin uncalled, with no word to it, until the track has an event.
    pub(crate) is_asleep: bool,
    /// The display's scale, if the host gives it before the editor is attached.
    pub(crate) opening_scale: Option<f64>,
    /// What is still to come to each channel of the side input.
    pub(crate) side_sound: VecDeque<f32>,
    pub(crate) tape: Tape,
}

impl Instance {
    pub(crate) const SAMPLE_RATE: f64 = 48_000.0;

    /// Loaded but not activated, as in a scan.
    pub(crate) fn idle() -> Self {
        Self::idle_in("Test host")
    }

    pub(crate) fn idle_in(host_name: &'static str) -> Self {
        Self {
            plugin: alone::load(host_name),
            setup: Setup {
                sample_rate: Self::SAMPLE_RATE,
                block_frames: 512,
                offline: false,
                side: Side::Absent,
            },
            queued: Vec::new(),
            song: None,
            echoes: false,
            is_asleep: false,
            opening_scale: None,
            side_sound: VecDeque::new(),
            tape: Tape::default(),
        }
    }

    pub(crate) fn new() -> Self {
        let mut instance = Self::idle();
        instance.set_offline(false);
        instance
    }

    pub(crate) fn set_up(&mut self, sample_rate: f64, block_frames: usize) {
        (self.setup.sample_rate, self.setup.block_frames) = (sample_rate, block_frames);
        self.plugin.activate(self.setup);
    }

    pub(crate) fn set_offline(&mut self, offline: bool) {
        self.setup.offline = offline;
        self.plugin.activate(self.setup);
    }

    pub(crate) fn connect(&mut self, side: Side) {
        self.setup.side = side;
        self.plugin.activate(self.setup);
    }

    pub(crate) fn audio_ports(&mut self) -> Vec<Port> {
        self.plugin.audio_ports()
    }

    /// Begins or ends a bounce with no new set-up and no reset.
    pub(crate) fn switch_mode(&mut self, offline: bool) {
        self.plugin.switch_mode(offline);
    }

    /// What the plugin has asked of the host since this was last called.
    pub(crate) fn take_calls(&mut self) -> Vec<Call> {
        self.plugin.take_calls()
    }

    pub(crate) fn has_endless_tail(&mut self) -> bool {
        self.plugin.has_endless_tail()
    }

    pub(crate) fn id(&mut self) -> String {
        self.plugin.id()
    }

    pub(crate) fn parameter_ids(&mut self) -> Vec<(String, u32)> {
        self.plugin.parameters()
    }

    pub(crate) fn reset(&mut self) {
        self.plugin.reset();
    }

    pub(crate) fn name(&mut self) -> String {
        self.plugin.name()
    }

    pub(crate) fn latency(&mut self) -> usize {
        self.plugin.latency()
    }

    pub(crate) fn samples(&self, seconds: f64) -> usize {
        (seconds * self.setup.sample_rate) as usize
    }

    pub(crate) fn save(&mut self) -> Value {
        serde_json::from_slice(&self.plugin.save()).unwrap()
    }

    pub(crate) fn load(&mut self, state: &Value) {
        assert!(self.accepts(state.to_string().as_bytes()));
    }

    pub(crate) fn accepts(&mut self, state: &[u8]) -> bool {
        self.plugin.load(state)
    }

    /// Each parameter's name and value, as a DAW lists them.
    pub(crate) fn parameters(&mut self) -> Vec<(String, String)> {
        let parameters = self.plugin.parameters().into_iter();
        parameters
            .map(|(name, id)| (name, self.plugin.shown_value(id)))
            .collect()
    }

    /// Sets a parameter to what a person would type, `delay` samples from now.
    pub(crate) fn automate(&mut self, delay: usize, name: &str, text: &str) {
        let found = self.plugin.parameters().into_iter().find(|it| it.0 == name);
        let (_, id) = found.unwrap_or_else(|| panic!("there is no parameter {name}"));
        let value = self.plugin.typed_value(id, text);
        let value = value.unwrap_or_else(|| panic!("{name} cannot be {text}"));
        self.queue(delay, Event::Parameter { id, value });
    }

    pub(crate) fn send(&mut self, delay: usize, message: [u8; 3]) {
        self.queue(delay, Event::Midi(message));
    }

    pub(crate) fn send_note(&mut self, delay: usize, note: Note) {
        self.queue(delay, Event::Note(note));
    }

    pub(crate) fn press(&mut self, note: Note, pressure: f64) {
        self.queue(0, Event::Press(note, pressure));
    }

    pub(crate) fn presets(&mut self) -> Vec<String> {
        self.plugin.presets()
    }

    pub(crate) fn load_preset(&mut self, place: usize) {
        self.plugin.load_preset(place);
    }

    /// Plays a note, `delay` samples from now and for `length` samples.
    pub(crate) fn strike(&mut self, delay: usize, key: u8, length: usize) {
        self.send(delay, [0x90, key, 64]);
        self.send(delay + length, [0x80, key, 0]);
    }

    fn queue(&mut self, delay: usize, event: Event) {
        let at = self.tape.left.len() + delay;
        let place = self.queued.partition_point(|&(other, _)| other <= at);
        self.queued.insert(place, (at, event));
    }

    /// Hands over the tape so far and starts a new one.
    pub(crate) fn cut(&mut self) -> Tape {
        for (at, _) in &mut self.queued {
            *at -= self.tape.left.len();
        }
        std::mem::take(&mut self.tape)
    }

    /// Renders as fast as it can, as a bounce does, and hands over the tape.
    pub(crate) fn render(&mut self, seconds: f64) -> Tape {
        let end = self.tape.left.len() + self.samples(seconds);
        while self.tape.left.len() < end {
            self.process(self.setup.block_frames.min(end - self.tape.left.len()));
        }
        self.cut()
    }

    /// Renders one block and returns its length in seconds.
    pub(crate) fn step(&mut self) -> f64 {
        self.process(self.setup.block_frames);
        self.setup.block_frames as f64 / self.setup.sample_rate
    }

    fn process(&mut self, frames: usize) {
        let start = self.tape.left.len();
        let due = self.queued.extract_if(.., |(at, _)| *at < start + frames);
        let events: Vec<_> = due.map(|(at, event)| (at - start, event)).collect();
        self.is_asleep &= events.is_empty();
        if self.is_asleep {
            self.tape.left.resize(start + frames, 0.0);
            return self.tape.right.resize(start + frames, 0.0);
        }
        // Stale samples, which the plugin must write over.
        let mut channels = [vec![0.5; frames], vec![0.5; frames]];
        let sound = Vec::from_iter((0..frames).map(|_| self.side_sound.pop_front().unwrap_or(0.0)));
        let mut side = match self.setup.side {
            Side::Absent => None,
            Side::Inactive => Some(Vec::new()),
            Side::Mono => Some(vec![sound]),
            Side::Stereo => Some(vec![sound; 2]),
        };
        let notes = (self.plugin).process(&events, self.song, side.as_deref_mut(), &mut channels);

        self.tape.left.extend(&channels[0]);
        self.tape.right.extend(&channels[1]);
        for note in notes {
            self.tape.notes.push(NoteOut {
                at: start + note.at,
                ..note
            });
            if self.echoes {
                self.send(
                    note.at,
                    [if note.is_on { 0x90 } else { 0x80 }, note.key, 102],
                );
            }
        }
        if let Some(song) = self.song.as_mut().filter(|song| song.playing) {
            song.beats += frames as f64 / self.setup.sample_rate * song.tempo_bpm / 60.0;
            song.beats %= song.loop_beats.unwrap_or(f64::INFINITY);
        }
    }
}
