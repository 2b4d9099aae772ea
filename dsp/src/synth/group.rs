//! Eight voices and their filters, which run side by side.

use super::controls::Controls;
use super::filter::{self, Filters};
use super::voice::Voice;
use crate::cell::Span;
use crate::lanes::{LANES, add, fours, fours_mut};

/// Voices are filtered in groups of two SIMD vectors.
pub(super) const GROUP: usize = 2 * LANES;

pub(super) struct Group {
    pub(super) voices: [Voice; GROUP],
    pub(super) filters: [Filters; 2],
}

pub(super) fn voices(groups: &mut [Group]) -> impl Iterator<Item = &mut Voice> {
    groups.iter_mut().flat_map(|group| &mut group.voices)
}

impl Group {
    /// Adds a cell to `sum`, and returns whether any voice goes on sounding.
    pub(super) fn render(
        &mut self,
        controls: &Controls,
        unfiltered: &mut [[Span; LANES]; 2],
        sum: &mut Span,
    ) -> bool {
        let Some(last) = self.voices.iter().rposition(|voice| voice.is_active) else {
            return false;
        };
        let tone = &controls.levels.tone;
        let sets = last / LANES + 1;
        for (voice, out) in self
            .voices
            .iter_mut()
            .zip(unfiltered[..sets].as_flattened_mut())
        {
            if !voice.is_active {
                out.fill(0.0);
                continue;
            }
            voice.render(controls, out);
            if tone.is_bypassed() {
                fours_mut(sum)
                    .zip(fours(out))
                    .for_each(|(four, more)| add(four, more));
            }
        }

        if tone.is_bypassed() {
            self.filters.iter_mut().for_each(Filters::clear_all);
        } else {
            for (filters, voices) in self.filters[..sets]
                .iter_mut()
                .zip(self.voices.as_chunks::<LANES>().0)
            {
                filters.tune(
                    voices.each_ref().map(|voice| voice.cutoff),
                    tone.damping,
                    controls.voice_rate,
                );
            }
            match (sets, &mut self.filters) {
                (1, [first, _]) => filter::run(std::array::from_mut(first), tone, unfiltered, sum),
                (_, both) => filter::run(both, tone, unfiltered, sum),
            }
        }

        let mut goes_on = false;
        for (index, voice) in self.voices.iter_mut().enumerate() {
            let (filters, lane) = (&mut self.filters[index / LANES], index % LANES);
            if voice.is_active && voice.has_ended() && !filters.is_ringing(lane) {
                voice.is_active = false;
                filters.clear(lane);
            }
            goes_on |= voice.is_active;
        }
        goes_on
    }
}
