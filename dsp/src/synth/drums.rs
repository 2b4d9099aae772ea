//! Drums as the chip's player routines made them: a burst of noise, and then a falling triangle.

use super::noise::{Noise, SHIFTS_PER_CYCLE};
use crate::Drum;
use crate::cell::{INAUDIBLE, Mixdown, OVERSAMPLING, Span};
use crate::drum::METRONOME_HZ;
use crate::output::{Bus, Sends};

/// Short enough to be a cut, and long enough not to click.
const FADE_OUT_MS: f32 = 2.0;

#[derive(Debug, Clone, Copy)]
enum Wave {
    Noise,
    Triangle,
}

/// A row of a drum's table: the waveform, its pitch in hertz, and its milliseconds. The last lasts.
type Row = (Wave, f32, f32);

/// Each dies away soon, so that the next of four to a beat is heard as a new stroke.
struct Table {
    rows: &'static [Row],
    level: f32,
    /// To fall by 8.7 dB.
    decay_ms: f32,
}

impl Drum {
    fn table(self) -> Table {
        use Wave::*;
        let (rows, level, decay_ms): (&[Row], _, _) = match self {
            // It starts high, or a laptop's speakers would give nothing of it.
            Self::Kick => (
                &[
                    (Noise, 900.0, 3.0),
                    (Triangle, 260.0, 10.0),
                    (Triangle, 170.0, 20.0),
                    (Triangle, 110.0, 20.0),
                    (Triangle, 72.0, 0.0),
                ],
                0.42,
                45.0,
            ),
            Self::Snare => (
                &[
                    (Noise, 1100.0, 8.0),
                    (Triangle, 300.0, 12.0),
                    (Noise, 700.0, 0.0),
                ],
                0.36,
                26.0,
            ),
            Self::Hat => (&[(Noise, 2600.0, 0.0)], 0.2, 12.0),
            Self::Click => (&[(Triangle, METRONOME_HZ[0], 0.0)], 0.36, 10.0),
            Self::Bell => (&[(Triangle, METRONOME_HZ[1], 0.0)], 0.42, 16.0),
        };
        Table {
            rows,
            level,
            decay_ms,
        }
    }
}

/// One drum, which a new stroke cuts.
struct Voice {
    table: Table,
    /// A stroke in the cell that is being gathered: its sample at the voices' rate, and its level.
    stroke: Option<(usize, f32)>,
    level: f32,
    /// What the level is multiplied by at each sample.
    decay: f32,
    row: usize,
    row_ms: f32,
    /// In cycles, or for noise in shifts.
    phase: f32,
    noise: Noise,
}

impl Voice {
    fn is_active(&self) -> bool {
        self.stroke.is_some() || self.level > INAUDIBLE
    }

    fn render(&mut self, sample_ms: f32, sum: &mut Span) {
        for (index, sample) in sum.iter_mut().enumerate() {
            if let Some((_, level)) = self.stroke.take_if(|stroke| stroke.0 <= index) {
                (self.level, self.decay) = (level, (-sample_ms / self.table.decay_ms).exp());
                (self.row, self.row_ms, self.phase, self.noise) = (0, 0.0, 0.0, Noise::new(0));
            }
            if self.level > INAUDIBLE {
                *sample += self.level * self.next(sample_ms);
                self.level *= self.decay;
            }
        }
    }

    fn next(&mut self, sample_ms: f32) -> f32 {
        let (wave, hz, ms) = self.table.rows[self.row];
        self.row_ms += sample_ms;
        if self.row_ms >= ms && self.row + 1 < self.table.rows.len() {
            (self.row, self.row_ms) = (self.row + 1, self.row_ms - ms);
        }
        let cycles = hz * sample_ms / 1000.0;
        match wave {
            Wave::Noise => {
                self.phase += cycles * SHIFTS_PER_CYCLE as f32;
                (0..self.phase as u32).for_each(|_| self.noise.shift());
                self.phase = self.phase.fract();
                self.noise.value()
            }
            Wave::Triangle => {
                self.phase = (self.phase + cycles).fract();
                1.0 - 4.0 * ((self.phase + 0.25).fract() - 0.5).abs()
            }
        }
    }
}

pub(crate) struct Drums {
    voices: [Voice; Drum::ALL.len()],
    sample_ms: f32,
    /// Kept, since every player is asked in every cell.
    is_active: bool,
}

impl Drums {
    pub(crate) fn new(sample_rate: f32) -> Self {
        let voice = |drum: Drum| Voice {
            table: drum.table(),
            stroke: None,
            level: 0.0,
            decay: 0.0,
            row: 0,
            row_ms: 0.0,
            phase: 0.0,
            noise: Noise::new(0),
        };
        Self {
            voices: Drum::ALL.map(voice),
            is_active: false,
            sample_ms: 1000.0 / (sample_rate * OVERSAMPLING as f32),
        }
    }

    /// `offset` samples into the cell. A stroke keeps its `gain`, being too short to need another.
    pub(crate) fn strike(&mut self, drum: Drum, gain: f32, offset: usize) {
        let voice = &mut self.voices[drum as usize];
        voice.stroke = Some((offset * OVERSAMPLING, gain * voice.table.level));
        self.is_active = true;
    }

    pub(crate) fn fade_out(&mut self) {
        for voice in &mut self.voices {
            (voice.stroke, voice.decay) = (None, (-self.sample_ms / FADE_OUT_MS).exp());
        }
    }

    pub(crate) fn reset(&mut self) {
        for voice in &mut self.voices {
            (voice.stroke, voice.level) = (None, 0.0);
        }
        self.is_active = false;
    }

    pub(crate) fn is_active(&self) -> bool {
        self.is_active
    }

    /// Adds the cell that was being gathered to `bus`.
    pub(crate) fn render(&mut self, bus: &mut Bus) {
        if self.is_active {
            let mut sum = Mixdown::silence();
            for voice in self.voices.iter_mut().filter(|voice| voice.is_active()) {
                voice.render(self.sample_ms, &mut sum.centre);
            }
            bus.add(&mut sum, 1.0, 1.0, Sends::default());
            self.is_active = self.voices.iter().any(Voice::is_active);
        }
    }
}
