//! How loud a microphone is, before any filter.

use super::remote::{Link, Report};

#[derive(Default)]
pub(super) struct Meter {
    peak: f32,
    samples: u32,
}

impl Meter {
    pub(super) fn push(&mut self, samples: &[f32], sample_rate: f32, link: &mut Link) {
        let stretch = (sample_rate as u32 / Report::LEVELS_PER_SECOND).max(1);
        for sample in samples {
            self.peak = self.peak.max(sample.abs());
            self.samples += 1;
            if self.samples >= stretch {
                let peak = std::mem::take(self).peak.min(1.0);
                link.report(Report::Level { peak });
            }
        }
    }
}
