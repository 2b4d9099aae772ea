//! Sound cards, opened at their own sample rate, format and channel count.

use std::sync::Arc;
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, StreamTrait};
use cpal::{Device, Error, FromSample, SizedSample, StreamConfig};

use super::renderer::{Connections, Renderer};
use super::sound_card::{Health, STALL, for_format};

/// A playing device. Dropping it stops the sound.
pub(super) struct Output {
    _stream: cpal::Stream,
    health: Arc<Health>,
    last_rendered: Instant,
}

impl Output {
    pub(super) fn open(device: &Device) -> Result<(Self, Connections), Error> {
        let supported = device.default_output_config()?;
        let config = supported.config();
        let (renderer, connections) = Renderer::new(config.sample_rate);
        let build = for_format!(supported.sample_format(), build);
        let health = Arc::<Health>::default();
        let stream = build(device, config, renderer, Arc::clone(&health))?;
        stream.play()?;
        let output = Self {
            _stream: stream,
            health,
            last_rendered: Instant::now(),
        };
        Ok((output, connections))
    }

    pub(super) fn latency(&self, told: Duration) -> Duration {
        self.health.latency(told)
    }

    pub(super) fn is_lost(&mut self) -> bool {
        self.health.is_lost(&mut self.last_rendered)
    }
}

fn build<T: SizedSample + FromSample<f32>>(
    device: &Device,
    config: StreamConfig,
    mut renderer: Renderer,
    health: Arc<Health>,
) -> Result<cpal::Stream, Error> {
    let faults = Arc::clone(&health);
    device.build_output_stream(
        config,
        move |buffer: &mut [T], info| {
            let times = info.timestamp();
            let wait = times.playback.duration_since(times.callback);
            renderer.fill(buffer, config.channels.into(), Instant::now() + wait);
            let frames = buffer.len() as u32 / u32::from(config.channels);
            health.note_buffer(wait + Duration::from_secs(frames.into()) / config.sample_rate);
        },
        move |error| faults.note_error(error.kind()),
        Some(STALL),
    )
}
