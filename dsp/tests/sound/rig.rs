//! An engine stepped by hand, with everything that it puts out kept.

use dsp::{Chip, Engine, Midi, Note, Patch, Phrase, Remote, Report, Role, Waveform};
use nice_assert_no_alloc::assert_no_alloc;

pub(crate) const RATE: f32 = 48_000.0;
/// Where the limiter starts to work.
pub(crate) const CEILING: f32 = 0.97;
pub(crate) const CHIPS: [(Chip, &str); 2] = [(Chip::Mos6581, "6581"), (Chip::Mos8580, "8580")];

/// A saw at full level for as long as it is held.
pub(crate) const ORGAN: Patch = Patch {
    decay_step: 0,
    sustain_step: 15,
    release_step: 0,
    ..Patch::PLAIN
};

/// The smoothest wave, in which any click stands out.
pub(crate) const SOFT: Patch = Patch {
    waveform: Waveform::Triangle,
    ..ORGAN
};

pub(crate) struct Rig {
    pub(crate) engine: Engine,
    pub(crate) remote: Remote,
    pub(crate) left: Vec<f32>,
    pub(crate) right: Vec<f32>,
    /// What went out, with its sample.
    pub(crate) sent: Vec<(usize, Midi)>,
    pub(crate) is_port_open: bool,
    pub(crate) block: usize,
}

impl Rig {
    pub(crate) fn new(patch: Patch) -> Self {
        Self::at(RATE, patch)
    }

    pub(crate) fn at(rate: f32, patch: Patch) -> Self {
        let (mut engine, remote) = dsp::engine(rate);
        engine.set_patch(&patch);
        Self {
            engine,
            remote,
            left: Vec::new(),
            right: Vec::new(),
            sent: Vec::with_capacity(4096),
            is_port_open: true,
            block: 512,
        }
    }

    pub(crate) fn midi(&mut self, event: Midi) -> &mut Self {
        assert_no_alloc(|| self.engine.midi(event));
        self
    }

    pub(crate) fn press(&mut self, notes: impl IntoIterator<Item = u8>) -> &mut Self {
        for note in notes {
            self.midi(Midi::NoteOn {
                note,
                velocity: 1.0,
            });
        }
        self
    }

    pub(crate) fn lift(&mut self, note: u8) -> &mut Self {
        self.midi(Midi::NoteOff { note })
    }

    /// Renders `samples` more, and returns their left channel.
    pub(crate) fn run(&mut self, samples: usize) -> &[f32] {
        let start = self.left.len();
        // Not zeros, so that a sample that the engine leaves alone is noticed.
        self.left.resize(start + samples, f32::NAN);
        self.right.resize(start + samples, f32::NAN);
        let blocks = self.left[start..]
            .chunks_mut(self.block)
            .zip(self.right[start..].chunks_mut(self.block));
        for (index, (left, right)) in blocks.enumerate() {
            let port = |offset, event| {
                if self.is_port_open {
                    self.sent.push((start + index * self.block + offset, event));
                }
                self.is_port_open
            };
            assert_no_alloc(|| self.engine.render(left, right, port));
        }
        &self.left[start..]
    }

    pub(crate) fn seconds(&mut self, seconds: f32) -> &[f32] {
        self.run((seconds * self.remote.sample_rate()).round() as usize)
    }

    /// Lets a change settle, and returns the next `samples`.
    pub(crate) fn settled(&mut self, samples: usize) -> &[f32] {
        self.seconds(0.15);
        self.run(samples)
    }

    pub(crate) fn reports(&mut self) -> Vec<Report> {
        std::iter::from_fn(|| self.remote.poll()).collect()
    }

    pub(crate) fn latency(&self) -> usize {
        self.engine.latency_samples() as usize
    }
}

pub(crate) fn note(midi_pitch: u8, start_beats: f32, length_beats: f32) -> Note {
    Note {
        midi_pitch,
        start_beats,
        length_beats,
        velocity: 0.8,
    }
}

/// At 120 bpm, where a beat is 24,000 samples.
pub(crate) fn question(notes: impl IntoIterator<Item = Note>) -> Phrase {
    Phrase::new(Role::Question, SOFT, 120.0, notes)
}

pub(crate) fn effect(notes: impl IntoIterator<Item = Note>) -> Phrase {
    Phrase::new(Role::Effect, SOFT, 120.0, notes)
}

/// Whether `sound`, a few cycles of a plain wave, is within a tenth of a semitone of `note`.
pub(crate) fn is_at(sound: &[f32], note: impl Into<f64>) -> bool {
    (12.0 * (ears::frequency(RATE, sound) / ears::hz(note)).log2()).abs() < 0.1
}

/// How far `one` is from `other`, in dB against `other`.
pub(crate) fn difference_db(one: &[f32], other: &[f32]) -> f64 {
    assert_eq!(one.len(), other.len());
    let difference = Vec::from_iter(one.iter().zip(other).map(|(one, other)| one - other));
    ears::db(ears::rms(&difference) / ears::rms(other))
}

/// A song that is playing.
pub(crate) fn song(tempo_bpm: f64, position_beats: f64) -> Option<dsp::Transport> {
    Some(dsp::Transport {
        playing: true,
        tempo_bpm,
        position_beats,
    })
}
