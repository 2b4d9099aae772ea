//! One small alteration to a tune.

use super::harmony::scale;
use crate::piece::Style;
use crate::score::{Bars, Length, Tone};
use crate::theory::{Mode, Pitch};

/// What changes, and in which bar, from 0.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Change {
    Pitch(u8),
    Rhythm(u8),
}

impl Change {
    pub(super) fn bar(self) -> u8 {
        let (Self::Pitch(bar) | Self::Rhythm(bar)) = self;
        bar
    }

    /// Every way of making it: a tone's place in `tune`, and what it becomes.
    pub(super) fn ways(
        self,
        tune: &[Tone],
        bars: Bars,
        mode: Mode,
        style: &Style,
    ) -> Vec<(usize, Tone)> {
        let is_in_bar = |&index: &usize| bars.bar_of(tune[index].start) == usize::from(self.bar());
        let ways = (1..tune.len()).filter(is_in_bar).flat_map(|index| {
            let tones = match self {
                Self::Pitch(_) => repitched(tune, index, mode, style),
                Self::Rhythm(_) => moved(tune[index - 1], tune[index], bars, style),
            };
            tones.into_iter().map(move |tone| (index, tone))
        });
        ways.collect()
    }
}

/// `tune` with one of the [ways](Change::ways) taken. The note before makes room, or fills it.
pub(super) fn changed(tune: &[Tone], (index, tone): (usize, Tone)) -> Vec<Tone> {
    let mut changed = tune.to_vec();
    changed[index - 1].length += tone.start - tune[index].start;
    changed[index] = tone;
    changed
}

/// By a third for a beginner and later by a step, within the key, and never the closing tonic.
fn repitched(tune: &[Tone], index: usize, mode: Mode, style: &Style) -> Vec<Tone> {
    let tone = tune[index];
    let is_clear = tone.length >= Length::QUAVER && index + 1 < tune.len();
    let Some(pitch) = tone.pitch.filter(|_| is_clear) else {
        return Vec::new();
    };
    let size = if style.widest_leap > 2 { 1 } else { 2 };
    let moved = [-size, size].map(|by| {
        let steps = pitch.staff_steps() + by;
        let degree = scale(mode)[steps.rem_euclid(7) as usize];
        Tone {
            pitch: Some(Pitch::MIDDLE_C + degree.plus_octaves(steps.div_euclid(7))),
            ..tone
        }
    });
    moved.to_vec()
}

/// Up to a beat sooner or later, in the level's own note values, and within its bar.
fn moved(before: Tone, tone: Tone, bars: Bars, style: &Style) -> Vec<Tone> {
    let grid = match style.cells.iter().any(|cell| cell.is_in_quarters()) {
        true => Length::SEMIQUAVER,
        false => Length::QUAVER,
    };
    let bar = bars.bar_of(tone.start);
    let is_plain = |start: Length, end: Length| {
        let beat = bars.beat_around(start);
        style.syncopates || start == beat.start || end <= beat.end
    };
    let fits = |&start: &Length| {
        start != tone.start
            && before.end() == tone.start
            && (before.start < start && start < tone.end())
            && bars.bar_of(before.start) == bar
            && bars.bar_of(start) == bar
            && is_plain(before.start, start)
            && is_plain(start, tone.end())
    };
    let reach = bars.metre.beat().ticks() / grid.ticks();
    let starts = (-reach..=reach).map(|steps| tone.start + grid * steps);
    let at = |start| Tone {
        start,
        length: tone.end() - start,
        ..tone
    };
    starts.filter(fits).map(at).collect()
}
