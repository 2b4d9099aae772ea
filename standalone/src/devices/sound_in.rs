//! The ring that carries a microphone's sound to the engine, each on a clock of its own.

use std::sync::Arc;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use dsp::Engine;
use rtrb::{Consumer, Producer, RingBuffer};

/// More than the longest buffer of an output.
const RING_SAMPLES: usize = 1 << 15;

pub(super) fn ring(sample_rate: u32) -> (ToEngine, FromMicrophone) {
    let (producer, consumer) = RingBuffer::new(RING_SAMPLES);
    let sample_rate = Arc::new(AtomicU32::new(sample_rate));
    let to_engine = ToEngine {
        samples: producer,
        sample_rate: Arc::clone(&sample_rate),
    };
    let from_microphone = FromMicrophone {
        samples: consumer,
        sample_rate,
    };
    (to_engine, from_microphone)
}

pub(super) struct ToEngine {
    samples: Producer<f32>,
    sample_rate: Arc<AtomicU32>,
}

impl ToEngine {
    /// What finds no room is dropped.
    pub(super) fn send(&mut self, samples: impl ExactSizeIterator<Item = f32>, sample_rate: u32) {
        self.sample_rate.store(sample_rate, Relaxed);
        let room = self.samples.slots().min(samples.len());
        if let Ok(chunk) = self.samples.write_chunk_uninit(room) {
            chunk.fill_from_iter(samples);
        }
    }
}

pub(super) struct FromMicrophone {
    samples: Consumer<f32>,
    sample_rate: Arc<AtomicU32>,
}

impl FromMicrophone {
    pub(super) fn pass_to(&mut self, engine: &mut Engine) {
        if let Ok(chunk) = self.samples.read_chunk(self.samples.slots()) {
            let sample_rate = self.sample_rate.load(Relaxed) as f32;
            let (first, second) = chunk.as_slices();
            engine.hear(first, sample_rate);
            if !second.is_empty() {
                engine.hear(second, sample_rate);
            }
            chunk.commit_all();
        }
    }
}
