//! How loud the engine's own output has been. It is all that is kept while nothing listens.

use super::filter::{ClapBand, ClickNotches, Filter};
use super::slots::{self, Slots};
use crate::cell::{CELL, Stereo};

/// A laptop's speakers may give nothing below this.
const SPEAKERS_LOWEST_HZ: f64 = 300.0;
/// The notches leave less than this share of a click's power.
const LEFT_OF_A_CLICK: f32 = 0.2;

#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Powers {
    pub all: f32,
    /// What any speakers would give.
    pub audible: f32,
    /// What is left by the [`ClickNotches`], and what of that lies in the [`ClapBand`].
    pub notched: f32,
    pub clap_like: f32,
}

pub(crate) struct Played {
    slots: Slots<Powers>,
    slots_per_sample: f64,
    speakers: Filter,
    notches: ClickNotches,
    clap_band: ClapBand,
}

impl Played {
    pub(crate) fn new(sample_rate: f32) -> Self {
        let rate = f64::from(sample_rate);
        Self {
            slots: Slots::new(),
            slots_per_sample: slots::PER_SECOND as f64 / rate,
            speakers: Filter::new(SPEAKERS_LOWEST_HZ, rate),
            notches: ClickNotches::new(rate),
            clap_band: ClapBand::new(rate),
        }
    }

    /// Unless it `is_listened_to`, the sound is not filtered, and the worst is assumed of it.
    pub(crate) fn push(&mut self, cell: &Stereo, at_sample: u64, is_listened_to: bool) {
        let mono: [f32; CELL] = std::array::from_fn(|it| (cell[0][it] + cell[1][it]) / 2.0);
        let all = energy(&mono);
        let [audible, notched, clap_like] = match is_listened_to {
            true => self.filtered(&mono),
            false => [0.0, all, all],
        };
        let share = self.slots_per_sample as f32;
        let slot = (self.slots).entry((at_sample as i64 as f64 * self.slots_per_sample) as i64);
        slot.all += share * all;
        slot.audible += share * audible;
        slot.notched += share * notched;
        slot.clap_like += share * clap_like;
    }

    fn filtered(&mut self, sound: &[f32; CELL]) -> [f32; 3] {
        let audible = sound.map(|it| self.speakers.split(super::sound(it))[1] as f32);
        let notched = sound.map(|it| self.notches.run(super::sound(it)) as f32);
        let clap_like = notched.map(|it| self.clap_band.run(it.into()) as f32);
        [audible, notched, clap_like].map(|it| energy(&it))
    }

    pub(super) fn at(&self, slot: i64) -> Powers {
        self.slots.get(slot).unwrap_or_default()
    }

    /// Whether it holds the metronome and little else.
    pub(super) fn is_click(&self, slot: i64) -> bool {
        // A click may only begin as the slot ends.
        let (this, next) = (self.at(slot), self.at(slot + 1));
        this.notched + next.notched < LEFT_OF_A_CLICK * (this.all + next.all)
    }
}

fn energy(sound: &[f32; CELL]) -> f32 {
    let mut sums = [0.0; 4];
    for four in sound.as_chunks::<4>().0 {
        sums = std::array::from_fn(|lane| sums[lane] + four[lane] * four[lane]);
    }
    sums.iter().sum()
}
