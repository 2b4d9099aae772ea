//! What sound outputs and inputs have in common: their lists, formats and faults.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering::Relaxed};
use std::time::{Duration, Instant};

use cpal::traits::DeviceTrait;
use cpal::{Device, Error, ErrorKind};

use super::renderer::MOST_BACKDATING;

/// Longer than a sound server or a Bluetooth headset takes to wake.
pub(super) const STALL: Duration = Duration::from_secs(4);
const LATENCY_WAVERING: Duration = Duration::from_millis(15);

/// Those of `devices` that are worth offering, by name.
pub(super) fn list(devices: Result<impl Iterator<Item = Device>, Error>) -> Vec<(String, Device)> {
    let mut cards: Vec<(String, Device)> = Vec::new();
    for device in devices.into_iter().flatten() {
        let (Ok(id), Ok(description)) = (device.id(), device.description()) else {
            continue;
        };
        let name = description.name();
        let is_plumbing = cfg!(target_os = "linux") && is_alsa_plumbing(id.id());
        if !is_plumbing && cards.iter().all(|(listed, _)| listed != name) {
            cards.push((name.to_owned(), device));
        }
    }
    cards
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
pub(super) struct Health {
    has_run: AtomicBool,
    failed: AtomicBool,
    /// The stream must be made anew even if it plays on. Windows says so when its default output
    /// changes, as when headphones are plugged in, and leaves the stream on the old one.
    is_outdated: AtomicBool,
    /// Between the latest buffer's last sample and its sound in the air.
    latency_us: AtomicU32,
}

impl Health {
    pub(super) fn note_buffer(&self, latency: Duration) {
        (self.latency_us).store(latency.min(MOST_BACKDATING).as_micros() as u32, Relaxed);
        self.has_run.store(true, Relaxed);
        self.failed.store(false, Relaxed);
    }

    pub(super) fn note_error(&self, kind: ErrorKind) {
        match kind {
            ErrorKind::Xrun | ErrorKind::DeviceChanged | ErrorKind::RealtimeDenied => {}
            ErrorKind::StreamInvalidated => self.is_outdated.store(true, Relaxed),
            _ => self.failed.store(true, Relaxed),
        }
    }

    /// It is left as it was last `told` unless it has really changed, since news wakes the window.
    pub(super) fn latency(&self, told: Duration) -> Duration {
        let latency = Duration::from_micros(self.latency_us.load(Relaxed).into());
        match latency.abs_diff(told) > LATENCY_WAVERING {
            true => latency,
            false => told,
        }
    }

    /// Whether the device has stopped calling back: at once after a fault, and otherwise in
    /// time. A fault that it plays on through, as sound servers report under load, is no loss.
    pub(super) fn is_lost(&self, last_run: &mut Instant) -> bool {
        let has_run = self.has_run.swap(false, Relaxed);
        if has_run {
            *last_run = Instant::now();
        }
        self.is_outdated.load(Relaxed)
            || !has_run && (self.failed.load(Relaxed) || last_run.elapsed() > STALL)
    }
}

/// The generic function `build` for the samples of a `format`, or else returns an error.
macro_rules! for_format {
    ($format:expr, $build:ident) => {{
        use cpal::SampleFormat;
        match $format {
            SampleFormat::F32 => $build::<f32>,
            SampleFormat::F64 => $build::<f64>,
            SampleFormat::I8 => $build::<i8>,
            SampleFormat::I16 => $build::<i16>,
            SampleFormat::I24 => $build::<cpal::I24>,
            SampleFormat::I32 => $build::<i32>,
            SampleFormat::I64 => $build::<i64>,
            SampleFormat::U8 => $build::<u8>,
            SampleFormat::U16 => $build::<u16>,
            SampleFormat::U24 => $build::<cpal::U24>,
            SampleFormat::U32 => $build::<u32>,
            SampleFormat::U64 => $build::<u64>,
            _ => return Err(cpal::ErrorKind::UnsupportedConfig.into()),
        }
    }};
}
pub(super) use for_format;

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
            health.note_buffer(Duration::ZERO);
            assert_eq!(health.is_lost(&mut Instant::now()), is_lost_if_playing);
        }
    }
}
