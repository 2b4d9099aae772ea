//! Microphones, opened at their own sample rate, format and channel count.

use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{Device, Error, Sample, SizedSample, StreamConfig};

use super::sound_card::{Health, STALL, for_format};
use super::sound_in::ToEngine;

/// How long a channel's power is remembered.
const MEMORY_SECONDS: f32 = 0.5;
/// Another channel takes over once it has so many times the power.
const CLEARLY_LOUDER: f32 = 2.0;

/// It is locked only to plug in a new engine, and the callback never waits for that.
pub(super) type Lead = Arc<Mutex<Option<ToEngine>>>;

/// An open microphone. Dropping it closes the device.
pub(super) struct Input {
    _stream: cpal::Stream,
    health: Arc<Health>,
    last_heard: Instant,
}

impl Input {
    pub(super) fn open(device: &Device, lead: Lead) -> Result<Self, Error> {
        let supported = device.default_input_config()?;
        let build = for_format!(supported.sample_format(), build);
        let health = Arc::<Health>::default();
        let stream = build(device, supported.config(), lead, Arc::clone(&health))?;
        stream.play()?;
        Ok(Self {
            _stream: stream,
            health,
            last_heard: Instant::now(),
        })
    }

    pub(super) fn latency(&self, told: Duration) -> Duration {
        self.health.latency(told)
    }

    pub(super) fn is_lost(&mut self) -> bool {
        self.health.is_lost(&mut self.last_heard)
    }
}

fn build<T: SizedSample>(
    device: &Device,
    config: StreamConfig,
    lead: Lead,
    health: Arc<Health>,
) -> Result<cpal::Stream, Error>
where
    f32: cpal::FromSample<T>,
{
    let faults = Arc::clone(&health);
    let mut channels = Channels::new(config.channels, config.sample_rate);
    device.build_input_stream(
        config,
        move |buffer: &[T], info| {
            let samples = channels.loudest(buffer);
            let length = Duration::from_secs(samples.len() as u64) / config.sample_rate;
            if let Ok(Some(engine)) = lead.try_lock().as_deref_mut() {
                engine.send(samples, config.sample_rate);
            }
            let times = info.timestamp();
            let age_of_first = times.callback.duration_since(times.capture);
            health.note_buffer(age_of_first.saturating_sub(length));
        },
        move |error| faults.note_error(error.kind()),
        Some(STALL),
    )
}

/// Finds the channel that the singer is on. A mix would bury one of an interface's many, hide its
/// clipping, and cancel the opposed pair that some laptops have.
struct Channels {
    powers: Box<[f32]>,
    in_use: usize,
    sample_rate: f32,
}

impl Channels {
    fn new(count: u16, sample_rate: u32) -> Self {
        Self {
            powers: vec![0.0; count.max(1).into()].into(),
            in_use: 0,
            sample_rate: sample_rate as f32,
        }
    }

    fn loudest<'a, T: Sample>(
        &mut self,
        interleaved: &'a [T],
    ) -> impl ExactSizeIterator<Item = f32> + use<'a, T>
    where
        f32: cpal::FromSample<T>,
    {
        let frames = interleaved.chunks_exact(self.powers.len());
        let channel = |index: usize| frames.clone().map(move |it| f32::from_sample(it[index]));
        let kept = (-(frames.len() as f32) / self.sample_rate / MEMORY_SECONDS).exp();
        for (index, power) in self.powers.iter_mut().enumerate() {
            // Unlike `clamp`, this turns a driver's NaN into a number.
            *power = *power * kept + channel(index).map(|it| (it * it).min(1.0)).sum::<f32>();
        }
        for index in 0..self.powers.len() {
            if self.powers[index] > CLEARLY_LOUDER * self.powers[self.in_use] {
                self.in_use = index;
            }
        }
        channel(self.in_use)
    }
}

#[cfg(test)]
mod tests {
    use cpal::FromSample;
    use dsp::hearing::Heard;
    use dsp::{Mix, Report};

    use super::super::renderer::Renderer;
    use super::*;

    /// The last pitch and peak that an engine at 48 kHz reports of a 220 Hz tone on each channel.
    fn heard<T: Sample + FromSample<f32>>(gains: &[f32], sample_rate: u32) -> (f32, f32)
    where
        f32: FromSample<T>,
    {
        let (mut renderer, mut connections) = Renderer::new(48_000);
        connections.remote.set_mix(Mix {
            listens: true,
            ..Mix::default()
        });
        let turn = std::f32::consts::TAU * 220.0 / sample_rate as f32;
        let frame = |at: u32| gains.iter().map(move |it| it * (turn * at as f32).sin());
        let sound = Vec::from_iter((0..sample_rate).flat_map(frame).map(T::from_sample));
        let mut channels = Channels::new(gains.len() as u16, sample_rate);
        for buffer in sound.chunks(sample_rate as usize / 50 * gains.len()) {
            (connections.sound_in).send(channels.loudest(buffer), sample_rate);
            renderer.fill(&mut [0.0_f32; 960], 1, Instant::now());
        }
        let (mut hz, mut level) = (0.0, 0.0);
        while let Some(report) = connections.remote.poll() {
            match report {
                Report::Level { peak } => level = peak,
                Report::Heard {
                    heard: Heard::Moment(moment),
                    ..
                } => hz = moment.hz.unwrap_or(0.0),
                _ => {}
            }
        }
        (hz, level)
    }

    #[test]
    fn a_voice_reaches_the_engine_whole_in_any_format_and_on_any_channel() {
        for (hz, peak) in [
            heard::<i16>(&[0.5], 16_000),
            heard::<u8>(&[0.5, -0.5], 44_100),
            heard::<i32>(&[0.0, 0.001, 0.0, 0.0, 0.5, 0.0], 96_000),
        ] {
            assert!((hz - 220.0).abs() < 1.0, "{hz} Hz");
            assert!((peak - 0.5).abs() < 0.01, "a peak of {peak}");
        }
    }
}
