use std::fs::File;
use std::io::{BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use super::header::{self, Header};

const MOST_MINUTES: u64 = 10;
const RATES_HZ: std::ops::RangeInclusive<u32> = 8_000..=384_000;
const BLOCK_FRAMES: usize = 4096;

/// A WAV file that is read a block at a time, so that its length takes no memory.
pub(super) struct Recording {
    path: PathBuf,
    header: Header,
    file: BufReader<File>,
}

impl Recording {
    pub(super) fn open(path: &Path) -> Result<Self> {
        let name = path.display();
        ensure!(!path.is_dir(), "{name} is a folder, and no WAV file");
        let file = File::open(path).with_context(|| format!("{name} cannot be opened"))?;
        // A pipe has no length.
        let metadata = Some(file.metadata()?).filter(|it| it.is_file());
        let mut file = BufReader::new(file);
        let header = Header::read(&mut file).map_err(|error| anyhow!("{name} {error}"))?;
        let (rate, (lowest, highest)) = (header.format.rate, RATES_HZ.into_inner());
        ensure!(
            RATES_HZ.contains(&rate),
            "{name} has {rate} samples a second, and the limits are {lowest} and {highest}"
        );
        // An empty recording has the size of a streamed one, but only its tags follow.
        let has_tags = file.fill_buf()?.starts_with(b"LIST");
        ensure!(
            header.sound_bytes.is_some() || !has_tags,
            "{name} holds no sound"
        );
        let recording = Self {
            path: path.to_owned(),
            header,
            file,
        };
        if let Some(metadata) = metadata {
            recording.check_length(metadata.len().saturating_sub(recording.header.bytes))?;
        }
        Ok(recording)
    }

    pub(super) fn sample_rate(&self) -> f32 {
        self.header.format.rate as f32
    }

    fn most_bytes(&self) -> u64 {
        let format = self.header.format;
        MOST_MINUTES * 60 * u64::from(format.rate) * format.frame_bytes() as u64
    }

    /// `found` is how many bytes follow the header.
    fn check_length(&self, found: u64) -> Result<()> {
        let (name, bytes) = (
            self.path.display(),
            self.header.sound_bytes.unwrap_or(found),
        );
        ensure!(
            bytes <= self.most_bytes(),
            "{name} is longer than the limit of {MOST_MINUTES} minutes"
        );
        ensure!(bytes <= found, "{name} is cut short or damaged");
        ensure!(
            bytes >= self.header.format.frame_bytes() as u64,
            "{name} holds no sound"
        );
        Ok(())
    }

    /// Gives the mix of its channels, and then so many `seconds` of silence.
    pub(super) fn play(mut self, seconds: f32, mut hear: impl FnMut(&[f32])) -> Result<()> {
        let format = self.header.format;
        let most = self.header.sound_bytes.unwrap_or(u64::MAX);
        let most = most.min(self.most_bytes() + 1);
        let (mut sound, mut mixer) = ((&mut self.file).take(most), Mixer::new(format.channels));
        loop {
            let bytes = header::next(&mut sound, BLOCK_FRAMES * format.frame_bytes())
                .with_context(|| format!("{} cannot be read", self.path.display()))?;
            if bytes.is_empty() {
                break;
            }
            let samples = bytes.chunks_exact(format.sample_bytes).map(format.decode);
            hear(&mixer.mix(&Vec::from_iter(samples)));
        }
        let found = most - sound.limit();
        self.check_length(found)?;
        hear(&vec![0.0; (seconds * self.sample_rate()) as usize]);
        Ok(())
    }
}

/// Takes the mean of channels, having turned over any that is wired to cancel the others.
struct Mixer {
    /// For each channel: its product with the sum of those before it, and the energy of the two.
    likeness: Vec<(f64, f64)>,
}

impl Mixer {
    fn new(channels: usize) -> Self {
        Self {
            likeness: vec![(0.0, 0.0); channels],
        }
    }

    fn mix(&mut self, interleaved: &[f32]) -> Vec<f32> {
        let channels = self.likeness.len();
        let mut mix = vec![0.0; interleaved.len() / channels];
        for (channel, (product, energy)) in self.likeness.iter_mut().enumerate() {
            let sample = |it: &[f32]| Some(it[channel]).filter(|it| it.is_finite());
            let frames = interleaved.chunks_exact(channels);
            let samples = frames.map(|it| sample(it).unwrap_or(0.0) / channels as f32);
            for (&sum, sample) in mix.iter().zip(samples.clone()) {
                *product += f64::from(sum * sample);
                *energy += f64::from(sum * sum + sample * sample);
            }
            let sign = if *product < -*energy / 4.0 { -1.0 } else { 1.0 };
            (mix.iter_mut().zip(samples)).for_each(|(sum, sample)| *sum += sign * sample);
        }
        mix
    }
}
