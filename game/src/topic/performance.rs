//! The steps that play a score, and those that count it in.

use std::collections::BTreeSet;

use dsp::Drum;

use super::Step;
use crate::piece::Form;
use crate::score::{Bars, Length, Score, Tone};

/// On a downbeat, on another beat, and between beats.
const VELOCITIES: [f32; 3] = [0.95, 0.8, 0.7];
const SUBDIVISION_VELOCITY: f32 = 0.35;

impl Step {
    /// A step for each place at which something is struck, and for each bar line.
    pub fn performing(score: &Score, form: Form) -> Vec<Self> {
        let bars = score.bars;
        let from_the_bass = score.parts.iter().rev();
        let tones = Vec::from_iter(from_the_bass.flat_map(|part| part.line.tones()));
        let backing = backing(bars, form, &tones);
        let starts = (tones.iter().map(|tone| tone.start))
            .chain(bars.measures().into_iter().map(|it| it.start))
            .chain(backing.iter().map(|it| it.0));
        let step = |start: Length, beats: f32| {
            let mut step = Self::rest(beats);
            step.velocity = VELOCITIES[weakness(bars, start)];
            for tone in tones.iter().filter(|tone| tone.start == start) {
                step.pitches.extend(tone.pitch);
                (step.held_beats).extend(tone.pitch.map(|_| tone.length.crotchets()));
                (step.drums).extend(tone.pitch.is_none().then_some(Drum::Snare));
            }
            let under = backing.iter().filter(|it| it.0 == start);
            step.drums.extend(under.map(|it| it.1));
            step
        };
        at_each(starts.collect(), bars.length(), step)
    }

    /// A bar of clicks, or two if it has only two beats, and then all of a bar before the upbeat.
    /// In all it takes whole crotchets up to the downbeat, which so falls on a beat of a host's song.
    pub fn count_in(bars: Bars) -> Vec<Self> {
        let whole = if bars.metre.beats().len() > 2 { 1 } else { 2 };
        let counted = Bars::new(bars.metre, whole + u8::from(bars.upbeat > Length::ZERO));
        let wait = (Length::ZERO - counted.length()) % Length::CROTCHET;
        let wait = (wait > Length::ZERO).then(|| Self::rest(wait.crotchets()));
        let clicks = Self::clicks(counted, counted.length() - bars.upbeat);
        wait.into_iter().chain(clicks).collect()
    }

    /// The pause between a tune and the same with its change.
    pub(crate) fn between_playings() -> Self {
        Self::rest(2.0)
    }

    /// A metronome from the start of `bars` up to `end`. Where a beat is not a crotchet, the quavers
    /// click softly too.
    pub fn clicks(bars: Bars, end: Length) -> Vec<Self> {
        let quavers = (0..end.ticks()).step_by(Length::QUAVER.ticks() as usize);
        let is_counted = |&start: &Length| !bars.metre.is_simple() || weakness(bars, start) < 2;
        let counted = BTreeSet::from_iter(quavers.map(Length::of_ticks).filter(is_counted));
        let step = |start: Length, beats: f32| match weakness(bars, start) {
            _ if !counted.contains(&start) => Self::rest(beats),
            0 => Self::of_drum(Drum::Bell, beats),
            1 => Self::of_drum(Drum::Click, beats),
            _ => Self {
                velocity: SUBDIVISION_VELOCITY,
                ..Self::of_drum(Drum::Click, beats)
            },
        };
        let starts = counted.iter().copied().chain([Length::ZERO]);
        at_each(starts.collect(), end, step)
    }
}

/// 0 on a downbeat, 1 on another beat, and 2 between beats.
fn weakness(bars: Bars, place: Length) -> usize {
    usize::from(bars.place_in_bar(place) != Length::ZERO)
        + usize::from(bars.beat_around(place).start != place)
}

/// The drums that keep time. Whatever is to be tapped, written or compared is heard alone.
fn backing(bars: Bars, form: Form, tones: &[Tone]) -> Vec<(Length, Drum)> {
    let drum = |start: Length| match (form, bars.place_in_bar(start)) {
        (Form::Cells, _) => Some(Drum::Kick),
        // Only with a note, so that all that is heard is written.
        (Form::Counted, _) if tones.iter().all(|tone| tone.start != start) => None,
        (Form::Counted, Length::ZERO) => Some(Drum::Kick),
        (Form::Counted, place) if Some(place) == bars.metre.middle() => Some(Drum::Snare),
        (Form::Counted, _) => Some(Drum::Hat),
        _ => None,
    };
    let beats = bars.beats().into_iter().map(|beat| beat.start);
    beats.filter_map(|it| Some((it, drum(it)?))).collect()
}

/// A step from each of `starts` to the next, or to the `end`.
fn at_each(starts: BTreeSet<Length>, end: Length, step: impl Fn(Length, f32) -> Step) -> Vec<Step> {
    let ends = starts.iter().skip(1).chain([&end]);
    let spans = starts.iter().zip(ends);
    (spans.map(|(&start, &end)| step(start, (end - start).crotchets()))).collect()
}
