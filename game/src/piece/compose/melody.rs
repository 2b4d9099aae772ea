//! Pitches for a rhythm. Each habit of tonal melody is a cost for breaking it, and the cheapest line
//! is taken. So any set of degrees gives a tune, and the best that it can.

use std::ops::RangeInclusive;

use super::harmony::{Harmony, Member, alteration, scale};
use super::outline::Outline;
use super::search::cheapest;
use crate::Dice;
use crate::score::{Length, Tone};
use crate::theory::{Interval, Mode, Pitch};

/// Done only where the degrees on offer leave no other way.
const FORBIDDEN: i32 = 1000;
/// The most that chance adds to the cost of a pitch. It outweighs a taste, and never a rule.
const CHANCE: usize = 44;
/// For each step off the phrase's shape.
const OFF_SHAPE: i32 = 6;
/// Heights at even times through a phrase, in tenths of its range: two arches, a fall and a dip.
const SHAPES: [[i16; 4]; 4] = [[2, 6, 10, 3], [3, 10, 6, 2], [8, 10, 4, 2], [6, 0, 8, 3]];

/// What the parts of one piece share.
pub(super) struct Setting<'a> {
    pub outline: &'a Outline,
    pub harmony: Harmony<'a>,
    pub mode: Mode,
    pub widest_leap: i16,
}

impl Setting<'_> {
    /// A tune of `degrees`, on middle C, which favours the `wanted` one.
    pub(super) fn tune(
        &self,
        rhythm: &[Tone],
        degrees: &[Interval],
        wanted: Option<Interval>,
        dice: &mut Dice,
    ) -> Vec<Tone> {
        let range = match degrees.iter().map(|it| it.steps()).max() {
            Some(highest @ ..=4) => 0..=highest,
            _ if dice.chance(1, 2) => -1..=7,
            _ => -3..=5,
        };
        let pitches = within(&range, degrees);
        let shapes = [(); 2].map(|()| SHAPES[dice.below(SHAPES.len())]);
        let alone = |tone: &Tone, pitch: Interval| {
            let height = self.height(&shapes, &range, tone.start);
            let is_favoured = wanted == Some(pitch.simple()) || alteration(pitch, self.mode) != 0;
            self.against_the_chord(tone, pitch)
                + OFF_SHAPE * i32::from((pitch.steps() - height).abs())
                - 10 * i32::from(is_favoured)
        };
        let moving = |index: usize, from: Interval, to: Interval| {
            let pair = [&rhythm[index - 1], &rhythm[index]];
            self.melodic_move(pair, from, to) + self.unresolved(from, to)
        };
        self.line(rhythm, &pitches, alone, moving, dice)
    }

    /// A bass under `tune`, in whichever octave.
    pub(super) fn bass(&self, rhythm: &[Tone], tune: &[Tone], dice: &mut Dice) -> Vec<Tone> {
        let pitches = within(&(-4..=5), &scale(self.mode));
        let above = |tone: &Tone, pitch: Interval| {
            let tune = tone.pitch.map(|it| it - Pitch::MIDDLE_C);
            tune.map(|it| (it.semitones() - pitch.semitones()).rem_euclid(12))
        };
        let under = |bass: &Tone| {
            let span = bass.start..bass.end();
            (tune.iter()).filter(move |it| it.start < span.end && span.start < it.end())
        };
        let alone = |tone: &Tone, pitch: Interval| {
            let is_edge = tone.start == Length::ZERO || self.outline.endings.contains(&tone.start);
            let is_cadence = tone.start == self.outline.dominant();
            let in_chord = match self.member(tone, pitch) {
                Some(Member::Root) => 0,
                Some(Member::Third) if is_cadence => 50,
                _ if self.outline.endings.last() == Some(&tone.start) => 4 * FORBIDDEN,
                _ if is_edge || is_cadence => FORBIDDEN / 4,
                Some(Member::Third) => 12,
                Some(Member::Fifth) | None if self.is_on_a_beat(tone.start) => 42,
                Some(Member::Fifth) | None => 0,
            };
            let against = |over: &Tone| {
                let is_stressed = over.start <= tone.start || self.is_on_a_beat(over.start);
                match above(over, pitch) {
                    Some(1 | 2 | 5 | 6 | 10 | 11) if over.start <= tone.start => FORBIDDEN,
                    Some(1 | 2 | 5 | 6 | 10 | 11) if is_stressed => 70,
                    Some(0) if is_stressed && !is_edge => 25,
                    _ => 0,
                }
            };
            in_chord + under(tone).map(against).sum::<i32>()
        };
        let moving = |index: usize, from: Interval, to: Interval| {
            let arriving = under(&rhythm[index]).next().and_then(|it| above(it, to));
            let over = || under(&rhythm[index - 1]);
            let mut leaving = over().take(1).chain(over().next_back());
            let is_parallel = matches!(arriving, Some(0 | 7))
                && from.simple() != to.simple()
                && leaving.any(|it| above(it, from) == arriving);
            let leap = to + -from;
            let size = match leap.steps().abs() {
                _ if is_awkward(leap) => FORBIDDEN,
                0 => 26,
                1 => 0,
                2..=4 => 10,
                7 => 30,
                _ => FORBIDDEN / 2,
            };
            size + self.unresolved(from, to) + FORBIDDEN * i32::from(is_parallel)
        };
        self.line(rhythm, &pitches, alone, moving, dice)
    }

    fn line(
        &self,
        rhythm: &[Tone],
        pitches: &[Interval],
        alone: impl Fn(&Tone, Interval) -> i32,
        moving: impl Fn(usize, Interval, Interval) -> i32,
        dice: &mut Dice,
    ) -> Vec<Tone> {
        let (chances, count) = (self.chances(rhythm, pitches.len(), dice), pitches.len());
        // Tabled, since the search asks for each many times.
        let table = |(index, tone): (usize, &Tone)| {
            let own = Vec::from_iter(pitches.iter().map(|&pitch| alone(tone, pitch)));
            let cost = |state: usize| {
                let (from, to) = (state / count, state % count);
                let arriving = (index > 0).then(|| moving(index, pitches[from], pitches[to]));
                own[to] + chances[index][to] + arriving.unwrap_or(0)
            };
            Vec::from_iter((0..count * count).map(cost))
        };
        let tables = Vec::from_iter(rhythm.iter().enumerate().map(table));
        let path = cheapest(rhythm.len(), count, |index, [earlier, previous], choice| {
            let three = earlier.zip(previous).map(|(a, b)| [a, b, choice]);
            tables[index][previous.unwrap_or(0) * count + choice]
                + three.map_or(0, |three| turn(three.map(|it| pitches[it].steps())))
        });
        let pitched = |(tone, choice): (&Tone, usize)| Tone {
            pitch: Some(Pitch::MIDDLE_C + pitches[choice]),
            ..*tone
        };
        rhythm.iter().zip(path).map(pitched).collect()
    }

    /// A bar that comes again has the same luck, and so the same tune as far as its chord allows.
    fn chances(&self, rhythm: &[Tone], pitches: usize, dice: &mut Dice) -> Vec<Vec<i32>> {
        let (bars, mut chances) = (self.outline.bars, Vec::<Vec<i32>>::new());
        for tone in rhythm {
            let bar = bars.bar_of(tone.start);
            let start = tone.start - bars.metre.bar() * (bar - self.outline.models[bar]) as i32;
            let model = rhythm.iter().position(|it| it.start == start);
            let again = model.and_then(|index| chances.get(index).cloned());
            let fresh = || Vec::from_iter((0..pitches).map(|_| dice.below(CHANCE) as i32));
            chances.push(again.unwrap_or_else(fresh));
        }
        chances
    }

    /// Where the phrase's shape is at `place`, in steps above the tonic.
    fn height(&self, shapes: &[[i16; 4]; 2], range: &RangeInclusive<i16>, place: Length) -> i16 {
        let span = (self.outline.bars.length() / self.outline.endings.len() as i32).ticks();
        let (phrase, along) = (place.ticks() / span, place.ticks() % span * 3);
        let (leg, share) = ((along / span) as usize, along % span);
        let mut shape = shapes[phrase as usize].map(i32::from);
        shape[0] = shapes[0][0].into();
        let tenths = shape[leg] * span + (shape[leg + 1] - shape[leg]) * share;
        let steps = i32::from(range.end() - range.start()) * tenths;
        range.start() + ((steps + 5 * span) / (10 * span)) as i16
    }

    fn against_the_chord(&self, tone: &Tone, pitch: Interval) -> i32 {
        let bars = self.outline.bars;
        let is_last = self.outline.endings.last() == Some(&tone.start);
        let is_edge = tone.start == Length::ZERO || self.outline.endings.contains(&tone.start);
        let is_stressed =
            bars.place_in_bar(tone.start) == Length::ZERO || tone.length > bars.metre.beat();
        match self.member(tone, pitch) {
            // The bass wants that note for itself.
            Some(Member::Root) if self.is_dominant(tone) => 40,
            Some(Member::Root) => 0,
            Some(_) if is_last => FORBIDDEN / 2,
            Some(_) => 0,
            None if is_edge => FORBIDDEN,
            None if self.is_dominant(tone) => FORBIDDEN / 4,
            None if is_stressed => 60,
            None if self.is_on_a_beat(tone.start) => 18,
            None => 0,
        }
    }

    fn melodic_move(&self, tones: [&Tone; 2], from: Interval, to: Interval) -> i32 {
        let (leap, is_quick) = (to + -from, tones[0].length < Length::QUAVER);
        let is_closing = self.outline.endings.last() == Some(&tones[1].start);
        let strays = [(tones[0], from), (tones[1], to)].into_iter();
        let strays = strays
            .filter(|(tone, it)| self.member(tone, *it).is_none())
            .count() as i32;
        match leap.steps().abs() {
            steps if steps > self.widest_leap || is_awkward(leap) => FORBIDDEN,
            0 | 2.. if is_closing => 70 + 60 * strays,
            0 => 20,
            1 => 0,
            2 => 3 + 14 * strays + 12 * i32::from(is_quick),
            steps => 2 * i32::from(steps) + 36 * strays + 50 * i32::from(is_quick),
        }
    }

    /// A sharpened note rises by a step, and a flattened one falls. The leading note would rise.
    fn unresolved(&self, from: Interval, to: Interval) -> i32 {
        let steps = (to + -from).steps();
        match alteration(from, self.mode).signum() {
            0 if from.simple() == Interval::MAJOR_7 && steps != 1 => 16,
            0 => 0,
            way if way == steps && alteration(to, self.mode) == 0 => 0,
            _ => FORBIDDEN / 4,
        }
    }

    /// What `pitch` would be in the chord that `tone` is heard over.
    fn member(&self, tone: &Tone, pitch: Interval) -> Option<Member> {
        let place = if self.is_dominant(tone) {
            self.outline.dominant()
        } else {
            tone.start
        };
        self.harmony.at(place).member(pitch, self.mode)
    }

    fn is_dominant(&self, tone: &Tone) -> bool {
        tone.start > Length::ZERO && (tone.start..tone.end()).contains(&self.outline.dominant())
    }

    fn is_on_a_beat(&self, place: Length) -> bool {
        self.outline.bars.beat_around(place).start == place
    }
}

/// Of three notes in a row: a leap is followed by a step back, and a line does not stand or rock.
fn turn([first, second, third]: [i16; 3]) -> i32 {
    let (before, after) = (second - first, third - second);
    match (before.abs(), before.signum() * after) {
        (0, _) if after == 0 => 50,
        (3.., -1) | (0, _) => 0,
        (3.., 1..) => 45,
        (3.., _) => 12,
        (2, 3..) => 20,
        _ if first == third => 14,
        _ => 0,
    }
}

/// Augmented or diminished.
fn is_awkward(leap: Interval) -> bool {
    let rising = if leap.steps() < 0 { -leap } else { leap };
    match rising.simple().steps() {
        0 | 3 | 4 => rising.alteration() != 0,
        _ => !(-1..=0).contains(&rising.alteration()),
    }
}

/// Each of `degrees` in every octave in which it lies within `range`, from the lowest.
fn within(range: &RangeInclusive<i16>, degrees: &[Interval]) -> Vec<Interval> {
    let octaves = (-1..=1).flat_map(|octave| degrees.iter().map(move |it| it.plus_octaves(octave)));
    octaves.filter(|it| range.contains(&it.steps())).collect()
}
