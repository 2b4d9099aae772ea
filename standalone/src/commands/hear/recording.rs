use std::fs::File;
use std::io::BufReader;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use hound::{SampleFormat, WavReader};

const MOST_MINUTES: u32 = 10;
const RATES_HZ: std::ops::RangeInclusive<u32> = 8_000..=384_000;

/// A WAV file that is read a sample at a time, so that its length takes no memory.
pub(super) struct Recording {
    path: PathBuf,
    reader: WavReader<BufReader<File>>,
}

impl Recording {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let name = path.display();
        let file = File::open(path).with_context(|| format!("{name} cannot be opened"))?;
        let reader = WavReader::new(BufReader::new(file))
            .with_context(|| format!("{name} is no WAV file of 8, 16, 24 or 32 bits"))?;
        let (rate, (lowest, highest)) = (reader.spec().sample_rate, RATES_HZ.into_inner());
        ensure!(
            RATES_HZ.contains(&rate),
            "{name} has {rate} samples a second, and the limits are {lowest} and {highest}"
        );
        ensure!(
            reader.duration() <= MOST_MINUTES * 60 * rate,
            "{name} is longer than the limit of {MOST_MINUTES} minutes"
        );
        ensure!(reader.duration() > 0, "{name} holds no sound");
        Ok(Self {
            path: path.to_owned(),
            reader,
        })
    }

    pub(super) fn sample_rate(&self) -> f32 {
        self.reader.spec().sample_rate as f32
    }

    /// Gives the mean of its channels, and then so many `seconds` of silence.
    pub(super) fn play(mut self, seconds: f32, mut hear: impl FnMut(&[f32])) -> Result<()> {
        let (spec, silence) = (self.reader.spec(), (seconds * self.sample_rate()) as usize);
        let full_scale = 2_f32.powi(i32::from(spec.bits_per_sample) - 1);
        let scaled = |sample: hound::Result<i32>| sample.map(|it| it as f32 / full_scale);
        let samples: Box<dyn Iterator<Item = hound::Result<f32>>> = match spec.sample_format {
            SampleFormat::Float => Box::new(self.reader.samples()),
            SampleFormat::Int => Box::new(self.reader.samples().map(scaled)),
        };
        let (channels, mut sum) = (usize::from(spec.channels), 0.0);
        for (index, sample) in samples.enumerate() {
            sum += sample
                .with_context(|| format!("{} is cut short or damaged", self.path.display()))?;
            if index % channels == channels - 1 {
                hear(&[std::mem::take(&mut sum) / channels as f32]);
            }
        }
        hear(&vec![0.0; silence]);
        Ok(())
    }
}
