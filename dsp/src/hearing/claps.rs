//! Claps: bursts that leap out of what came just before, and then fall away as no note or noise does.

use std::ops::Range;

use super::filter::Filter;

/// A clap's energy lies above this, and a room's boom and most of a voice's below.
const LOWEST_HZ: f64 = 900.0;
/// Milliseconds that are kept, and the one among them that is judged.
const KEPT: usize = 64;
const NOW: usize = 28;
const BEFORE: Range<usize> = 0..NOW - 1;
const BURST: Range<usize> = NOW..NOW + 4;
const AFTER: Range<usize> = NOW + 22..KEPT;

// As ratios of power.
const LEAP: f32 = 4.5;
const FALL: f32 = 2.5;
/// Under the loudest of late, where it is a rustle.
const FAINTEST: f32 = 1e-3;
const SILENCE: f32 = 1e-8;
/// That loudest falls by 2 dB a second.
const LOUDEST_KEEPS: f32 = 0.9995;

/// No hands clap again so soon.
const SHORTEST_GAP_MS: u64 = 55;
/// What is softer than a clap by 9 dB for each 100 ms since is its echo from a wall.
const ECHO_KEEPS: f32 = 0.98;

pub struct ClapFinder {
    bands: Filter,
    samples_per_ms: f64,
    /// Of the millisecond that is being gathered.
    samples: f64,
    /// Below [`LOWEST_HZ`] and above.
    energies: [f64; 2],
    /// The power of each of the latest milliseconds, the oldest first.
    powers: [f32; KEPT],
    /// The power below them, over the latest ten or so.
    low_power: f32,
    elapsed_ms: u64,
    last_clap_ms: Option<u64>,
    loudest: f32,
    loudest_echo: f32,
}

impl ClapFinder {
    pub const LOOK_AHEAD_SECONDS: f32 = (KEPT - NOW) as f32 / 1000.0;

    pub fn new(sample_rate: f32) -> Self {
        let rate = super::usable(sample_rate);
        Self {
            bands: Filter::new(LOWEST_HZ, rate),
            samples_per_ms: rate / 1000.0,
            samples: 0.0,
            energies: [0.0; 2],
            low_power: 0.0,
            powers: [0.0; KEPT],
            elapsed_ms: 0,
            last_clap_ms: None,
            loudest: 0.0,
            loudest_echo: 0.0,
        }
    }

    /// Gives each clap that `samples` decide, in milliseconds from the first sample of all.
    pub fn push(&mut self, samples: &[f32], mut heard: impl FnMut(u64)) {
        for &sample in samples {
            let bands = self.bands.split(super::sound(sample));
            self.energies = [0, 1].map(|band| self.energies[band] + bands[band].powi(2));
            self.samples += 1.0;
            if self.samples >= self.samples_per_ms {
                let [low, high] = self.energies.map(|it| (it / self.samples_per_ms) as f32);
                self.powers.copy_within(1.., 0);
                self.powers[KEPT - 1] = high;
                self.low_power += (low - self.low_power) / 10.0;
                (self.samples, self.energies) = (self.samples - self.samples_per_ms, [0.0; 2]);
                self.elapsed_ms += 1;
                self.judge().into_iter().for_each(&mut heard);
            }
        }
    }

    fn judge(&mut self) -> Option<u64> {
        self.loudest = (self.loudest * LOUDEST_KEEPS).max(SILENCE);
        self.loudest_echo = (self.loudest_echo * ECHO_KEEPS).max(SILENCE);
        let now_ms = self.elapsed_ms.checked_sub((KEPT - NOW) as u64)?;
        let mean =
            |span: Range<usize>| self.powers[span.clone()].iter().sum::<f32>() / span.len() as f32;
        let burst = mean(BURST);
        let is_its_start = self.powers[NOW] > burst / 3.0;
        if !is_its_start || burst <= LEAP * mean(BEFORE) {
            return None;
        }
        // Two hands do not meet all at once.
        let peak = (0..8).map(|late| mean(BURST.start + late..BURST.end + late));
        let peak = peak.fold(0.0, f32::max);
        // A consonant is a burst too, but a vowel follows it.
        let is_clap = peak > FALL * mean(AFTER)
            && peak > self.low_power
            && peak > self.loudest_echo.max(FAINTEST * self.loudest)
            && self
                .last_clap_ms
                .is_none_or(|last| now_ms - last >= SHORTEST_GAP_MS);
        is_clap.then(|| {
            (self.last_clap_ms, self.loudest_echo) = (Some(now_ms), peak);
            self.loudest = self.loudest.max(peak);
            now_ms
        })
    }
}
