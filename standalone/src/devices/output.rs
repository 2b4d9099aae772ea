//! Sound cards, opened at their own sample rate, format and channel count.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use cpal::traits::{DeviceTrait, HostTrait, StreamTrait};
use cpal::{Device, Error, ErrorKind, FromSample, SampleFormat, SizedSample, StreamConfig};

use super::renderer::{Connections, MOST_BACKDATING, Renderer};

/// Longer than a sound server or a Bluetooth headset takes to wake.
const STALL: Duration = Duration::from_secs(4);

/// The outputs worth offering, by name.
pub(super) fn list(host: &cpal::Host) -> Vec<(String, Device)> {
    let mut outputs: Vec<(String, Device)> = Vec::new();
    for device in host.output_devices().into_iter().flatten() {
        let (Ok(id), Ok(description)) = (device.id(), device.description()) else {
            continue;
        };
        let name = description.name();
        let is_plumbing = cfg!(target_os = "linux") && is_alsa_plumbing(id.id());
        if !is_plumbing && outputs.iter().all(|(listed, _)| listed != name) {
            outputs.push((name.to_owned(), device));
        }
    }
    outputs
}

/// ALSA lists each card in a dozen guises, and its converters as if they were devices.
fn is_alsa_plumbing(id: &str) -> bool {
    const NOT_DEVICES: [&str; 10] = [
        "default",
        "sysdefault",
        "null",
        "oss",
        "lavrate",
        "samplerate",
        "speex",
        "speexrate",
        "upmix",
        "vdownmix",
    ];
    match id.split_once(':') {
        Some((guise, _card)) => guise != "plughw",
        None => NOT_DEVICES.contains(&id),
    }
}

/// What the device's callbacks have seen since it was last asked.
#[derive(Default)]
struct Health {
    rendered: AtomicBool,
    failed: AtomicBool,
    /// The stream must be made anew even if it plays on. Windows says so when its default output
    /// changes, as when headphones are plugged in, and leaves the stream on the old one.
    is_outdated: AtomicBool,
    /// Until the end of the latest buffer is heard.
    latency_us: AtomicU32,
}

impl Health {
    fn note_buffer(&self) {
        self.rendered.store(true, Relaxed);
        self.failed.store(false, Relaxed);
    }

    fn note_error(&self, kind: ErrorKind) {
        match kind {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            ErrorKind::StreamInvalidated => self.is_outdated.store(true, Relaxed),
            _ => self.failed.store(true, Relaxed),
        }
    }

    /// Whether the device has stopped asking for sound: at once after a fault, and otherwise in
    /// time. A fault that it plays on through, as sound servers report under load, is no loss.
    fn is_lost(&self, last_rendered: &mut Instant) -> bool {
        let has_rendered = self.rendered.swap(false, Relaxed);
        if has_rendered {
            *last_rendered = Instant::now();
        }
        self.is_outdated.load(Relaxed)
            || !has_rendered && (self.failed.load(Relaxed) || last_rendered.elapsed() > STALL)
    }
}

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
        let build = match supported.sample_format() {
            SampleFormat::F32 => build::<f32>,
            SampleFormat::F64 => build::<f64>,
            SampleFormat::I8 => build::<i8>,
            SampleFormat::I16 => build::<i16>,
            SampleFormat::I24 => build::<cpal::I24>,
            SampleFormat::I32 => build::<i32>,
            SampleFormat::I64 => build::<i64>,
            SampleFormat::U8 => build::<u8>,
            SampleFormat::U16 => build::<u16>,
            SampleFormat::U24 => build::<cpal::U24>,
            SampleFormat::U32 => build::<u32>,
            SampleFormat::U64 => build::<u64>,
            _ => return Err(ErrorKind::UnsupportedConfig.into()),
        };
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

    pub(super) fn latency(&self) -> Duration {
        Duration::from_micros(self.health.latency_us.load(Relaxed).into())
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
            let latency = wait + Duration::from_secs(frames.into()) / config.sample_rate;
            (health.latency_us).store(latency.min(MOST_BACKDATING).as_micros() as u32, Relaxed);
            health.note_buffer();
        },
        move |error| faults.note_error(error.kind()),
        Some(STALL),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stream_that_plays_on_is_given_up_only_when_the_system_has_left_it_behind() {
        for (kind, is_lost_if_playing, is_lost_if_silent) in [
            (ErrorKind::StreamInvalidated, true, true),
            (ErrorKind::DeviceNotAvailable, false, true),
            (ErrorKind::BackendError, false, true),
            (ErrorKind::DeviceChanged, false, false),
            (ErrorKind::RealtimeDenied, false, false),
            (ErrorKind::Xrun, false, false),
        ] {
            let health = Health::default();
            health.note_error(kind);
            assert_eq!(health.is_lost(&mut Instant::now()), is_lost_if_silent);
            health.note_buffer();
            assert_eq!(health.is_lost(&mut Instant::now()), is_lost_if_playing);
        }
    }
}
