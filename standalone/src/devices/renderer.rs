//! The audio thread's side: an engine, with rings for MIDI in and out. Nothing here allocates or
//! locks.

use std::time::{Duration, Instant};

use cpal::{FromSample, Sample};
use dsp::{Address, Engine, Midi, Remote};
use rtrb::{Consumer, Producer, RingBuffer};

const CHUNK_FRAMES: usize = 256;
const RING_EVENTS: usize = 4096;

pub(super) type Addressed = (Address, Midi);

/// A MIDI event, and when its sample reaches the speaker.
pub(super) type Timed = (Instant, Midi);

/// The other threads' ends of a [`Renderer`].
pub(super) struct Leads {
    pub(super) remote: Remote,
    pub(super) midi_in: Producer<Addressed>,
    pub(super) midi_out: Consumer<Timed>,
}

pub(super) struct Renderer {
    engine: Engine,
    sample_period: Duration,
    midi_in: Consumer<Addressed>,
    midi_out: Producer<Timed>,
}

impl Renderer {
    pub(super) fn new(sample_rate: u32) -> (Self, Leads) {
        let (engine, remote) = dsp::engine(sample_rate as f32);
        let (to_engine, midi_in) = RingBuffer::new(RING_EVENTS);
        let (midi_out, from_engine) = RingBuffer::new(RING_EVENTS);
        let renderer = Self {
            engine,
            sample_period: Duration::from_secs(1) / sample_rate,
            midi_in,
            midi_out,
        };
        let leads = Leads {
            remote,
            midi_in: to_engine,
            midi_out: from_engine,
        };
        (renderer, leads)
    }

    /// Fills an interleaved buffer whose first frame will be heard at `heard`.
    pub(super) fn fill<T>(&mut self, buffer: &mut [T], channels: usize, mut heard: Instant)
    where
        T: Sample + FromSample<f32>,
    {
        while let Ok((address, event)) = self.midi_in.pop() {
            self.engine.midi_to(address, event);
        }
        let [mut left, mut right] = [[0.0; CHUNK_FRAMES]; 2];
        for chunk in buffer.chunks_mut(CHUNK_FRAMES * channels) {
            let frames = chunk.len() / channels;
            let (left, right) = (&mut left[..frames], &mut right[..frames]);
            self.engine.render(left, right, |frame, event| {
                let due = heard + self.sample_period * frame as u32;
                self.midi_out.push((due, event)).is_ok()
            });
            heard += self.sample_period * frames as u32;

            for (frame, (&left, &right)) in chunk.chunks_mut(channels).zip(left.iter().zip(&*right))
            {
                match frame {
                    [mono] => *mono = T::from_sample((left + right) / 2.0),
                    [first, second, rest @ ..] => {
                        (*first, *second) = (T::from_sample(left), T::from_sample(right));
                        rest.fill(T::EQUILIBRIUM);
                    }
                    [] => {}
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const FRAMES: usize = 1000;

    fn held_note<T: Sample + FromSample<f32>>(channels: usize) -> Vec<T> {
        let (mut renderer, mut leads) = Renderer::new(44_100);
        let (note, velocity) = (69, 1.0);
        let event = (Address::channel(0), Midi::NoteOn { note, velocity });
        leads.midi_in.push(event).unwrap();
        let mut buffer = vec![T::from_sample(0.9); FRAMES * channels];
        renderer.fill(&mut buffer, channels, Instant::now());
        buffer
    }

    #[test]
    fn every_channel_count_and_format_gets_the_same_sound() {
        let stereo = held_note::<f32>(2);
        let (mono, surround) = (held_note::<i16>(1), held_note::<u16>(6));
        assert!(stereo.iter().any(|sample| sample.abs() > 0.01));
        for frame in 0..FRAMES {
            let (left, right) = (stereo[2 * frame], stereo[2 * frame + 1]);
            assert_eq!(mono[frame], i16::from_sample((left + right) / 2.0));
            assert_eq!(
                surround[6 * frame..][..6],
                [left, right, 0.0, 0.0, 0.0, 0.0].map(u16::from_sample)
            );
        }
    }
}
