//! Dates a press by the sound that was heard as it was made.

mod delays;
mod sample_clock;

use std::time::Duration;

use game::tapping::Device;

pub(crate) use delays::Delays;
pub(crate) use sample_clock::SampleClock;

use crate::store::Document;

/// What a press was made on, and when by the [`Clock`](crate::platform::Clock).
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Stamp {
    pub device: Device,
    pub uptime: Duration,
}

/// What a shell knows of where its sound goes.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct SoundOutput {
    /// Empty if it is not known.
    pub name: String,
    /// From rendering a sample to hearing it, so far as the system says.
    pub latency: Duration,
}

#[derive(Default)]
pub(crate) struct Timing {
    pub(crate) clock: SampleClock,
    pub(crate) delays: Document<Delays>,
    pub(crate) output: SoundOutput,
    /// The picture keeps with the delay of this one.
    pub(crate) last_device: Device,
}

impl Timing {
    /// The time of the sample that the system says was at the speaker.
    pub(crate) fn at_speaker(&self, uptime: Duration) -> Duration {
        self.clock.at(uptime).saturating_sub(self.output.latency)
    }

    /// That time, less the calibrated delay of `device`.
    pub(crate) fn corrected(&self, device: Device, at: Duration) -> Duration {
        let delay_ms = self.delays.value().to_take_off(&self.output.name, device);
        let delay = Duration::from_millis(delay_ms.unsigned_abs().into());
        match delay_ms < 0 {
            true => at + delay,
            false => at.saturating_sub(delay),
        }
    }

    /// From rendering a sample to its sounding. What all calibrated devices share is the output's.
    pub(crate) fn output_delay(&self) -> Duration {
        let delays_ms = self.delays.value().of(&self.output.name).map(|it| it.1);
        let shared_ms = delays_ms.min().unwrap_or(0).max(0);
        self.output.latency + Duration::from_millis(shared_ms.unsigned_abs().into())
    }

    /// The time of the sample that reaches the ear.
    pub(crate) fn heard(&self, uptime: Duration) -> Duration {
        let at = self.at_speaker(uptime).min(self.clock.rendered);
        self.corrected(self.last_device, at).min(at)
    }
}
