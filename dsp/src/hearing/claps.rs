//! Claps: bursts that leap out of what came just before, and then fall away as no note or noise does.

use std::ops::Range;

use super::filter::Filter;

/// A clap's energy lies above this, and a room's boom and most of a voice's below.
const LOWEST_HZ: f64 = 900.0;
/// Milliseconds that are kept, and the one among them that is judged.
const KEPT: usize = 108;
const NOW: usize = 28;
const BEFORE: Range<usize> = 0..NOW - 1;
const BURST: Range<usize> = NOW..NOW + 4;
const AFTER: Range<usize> = NOW + 22..NOW + 36;
/// Where the vowel after a consonant has begun.
const LATER: Range<usize> = NOW + 30..KEPT;
const LAST: Range<usize> = NOW + 62..KEPT;

// As ratios of power.
const LEAP: f32 = 4.5;
const FALL: f32 = 2.5;
/// Several people who clap together take longer to fall away, and must leap and fall by these.
const TOGETHER: [f32; 2] = [50.0, 5.0];
/// Under the loudest of late, where it is a rustle or the sound of lips.
const FAINTEST: f32 = 1e-3;
const FAINTEST_BESIDE_A_VOICE: f32 = 3e-3;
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
    /// Their power in each of the latest milliseconds, the oldest first.
    powers: [[f32; KEPT]; 2],
    /// The lower one's over the latest hundred or so, and the most that it has been of late.
    voice: f32,
    loudest_voice: f32,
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
            powers: [[0.0; KEPT]; 2],
            voice: 0.0,
            loudest_voice: 0.0,
            elapsed_ms: 0,
            last_clap_ms: None,
            loudest: 0.0,
            loudest_echo: 0.0,
        }
    }

    /// Gives each clap that `samples` decide, in milliseconds from the first sample of all.
    pub fn push(&mut self, samples: &[f32], mut heard: impl FnMut(u64)) {
        for &sample in samples {
            let clap = self.next(super::sound(sample), |_| false);
            clap.into_iter().for_each(&mut heard);
        }
    }

    /// A burst that `is_own` is no clap, and makes no clap seem faint.
    pub(super) fn next(&mut self, sample: f64, is_own: impl FnOnce(u64) -> bool) -> Option<u64> {
        let bands = self.bands.split(sample);
        self.energies = [0, 1].map(|band| self.energies[band] + bands[band].powi(2));
        self.samples += 1.0;
        if self.samples < self.samples_per_ms {
            return None;
        }
        for (powers, energy) in self.powers.iter_mut().zip(self.energies) {
            powers.copy_within(1.., 0);
            powers[KEPT - 1] = (energy / self.samples_per_ms) as f32;
        }
        self.voice += (self.powers[0][KEPT - 1] - self.voice) / 100.0;
        (self.samples, self.energies) = (self.samples - self.samples_per_ms, [0.0; 2]);
        self.elapsed_ms += 1;
        self.judge(is_own)
    }

    /// What has been heard of late was no voice, beside which a clap might seem faint.
    pub(super) fn disown(&mut self) {
        (self.voice, self.loudest_voice) = (0.0, 0.0);
    }

    fn judge(&mut self, is_own: impl FnOnce(u64) -> bool) -> Option<u64> {
        self.loudest = (self.loudest * LOUDEST_KEEPS).max(SILENCE);
        self.loudest_voice = (self.loudest_voice * LOUDEST_KEEPS).max(self.voice.max(SILENCE));
        self.loudest_echo = (self.loudest_echo * ECHO_KEEPS).max(SILENCE);
        let now_ms = self.elapsed_ms.checked_sub((KEPT - NOW) as u64)?;
        let [low, high] = &self.powers;
        let mean_of = |powers: &[f32]| powers.iter().sum::<f32>() / powers.len() as f32;
        let mean = |span: Range<usize>| mean_of(&high[span]);
        let burst = mean(BURST);
        let is_its_start = high[NOW] > burst / 3.0;
        if !is_its_start || burst <= LEAP * mean(BEFORE) {
            return None;
        }
        // Two hands do not meet all at once.
        let peak = (0..8).map(|late| mean(BURST.start + late..BURST.end + late));
        let peak = peak.fold(0.0, f32::max);
        let falls = peak > FALL * mean(AFTER)
            || peak > TOGETHER[0] * mean(BEFORE) && peak > TOGETHER[1] * mean(LAST);
        // A consonant is a burst too, but a vowel lies beside it.
        let is_clap = falls
            && ([BEFORE, LATER, LAST].into_iter()).all(|span| peak > mean_of(&low[span]))
            && peak > FAINTEST_BESIDE_A_VOICE * self.loudest_voice
            && peak > self.loudest_echo.max(FAINTEST * self.loudest)
            && self
                .last_clap_ms
                .is_none_or(|last| now_ms - last >= SHORTEST_GAP_MS)
            && !is_own(now_ms);
        is_clap.then(|| {
            (self.last_clap_ms, self.loudest_echo) = (Some(now_ms), peak);
            self.loudest = self.loudest.max(peak);
            now_ms
        })
    }
}
