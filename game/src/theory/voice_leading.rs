//! Four-part writing by the rules of the harmony class.
//!
//! Every allowed voicing of every chord is listed, each move between two has a cost, and the
//! cheapest path through the progression wins.

use std::ops::RangeInclusive;

use super::{Interval, Numeral, Pitch};

/// Bass, tenor, alto and soprano.
type Voicing = [Pitch; 4];

/// Narrower than a choir's, since the result is transposed by up to a tritone either way.
const RANGES: [RangeInclusive<u8>; 4] = [41..=57, 52..=67, 57..=72, 62..=77];
const BASS: usize = 0;
const SOPRANO: usize = 3;
/// The MIDI note that the soprano is kept near.
const SOPRANO_MIDDLE: u8 = 69;
/// Over a bass below this MIDI note, close intervals turn to mud.
const MUDDY_BELOW: u8 = 48;

// Costs are in semitones of motion.
const FORBIDDEN: u32 = 10_000;
const AUGMENTED_STEP: u32 = 60;
const UNRESOLVED: u32 = 40;
const HIDDEN_PARALLEL: u32 = 25;
const OTHER_SOPRANO: u32 = 20;
const OVERLAP: u32 = 12;
const LEAP: u32 = 6;
const DOUBLED_THIRD: u32 = 5;
const DOUBLED_FIFTH: u32 = 3;

/// Voices `progression` in the key on C.
///
/// `soprano` asks for the root (0), third (1) or fifth (2) on top of the first chord, and is
/// followed unless that would break a rule.
pub(crate) fn lead_voices(progression: &[Numeral], soprano: usize) -> Vec<Voicing> {
    lead(progression, soprano, 0)
}

/// The same, with the voices' ranges lying around the first bass note as they do around C.
pub(crate) fn lead_voices_from_bass(progression: &[Numeral], soprano: usize) -> Vec<Voicing> {
    let bass = |first: &Numeral| first.tones().nth(first.inverted.into());
    let above_c = progression
        .first()
        .and_then(bass)
        .map_or(0, Interval::semitones);
    lead(progression, soprano, (above_c + 5).rem_euclid(12) as i8 - 5)
}

/// `lift` moves the voices' ranges by so many semitones.
fn lead(progression: &[Numeral], soprano: usize, lift: i8) -> Vec<Voicing> {
    let Some(&first) = progression.first() else {
        return Vec::new();
    };
    let wanted = first.tones().nth(soprano);
    let mut paths: Vec<(u32, Vec<Voicing>)> = voicings(first, lift)
        .map(|(cost, voicing)| {
            let is_wanted = Some(degree(voicing[SOPRANO])) == wanted;
            (cost + u32::from(!is_wanted) * OTHER_SOPRANO, vec![voicing])
        })
        .collect();
    for (index, pair) in progression.windows(2).enumerate() {
        paths = voicings(pair[1], lift)
            .filter_map(|(own_cost, next)| {
                let (cost, path) = paths
                    .iter()
                    .map(|(cost, path)| (cost + move_cost(pair[0], path[index], next), path))
                    .min_by_key(|&(cost, _)| cost)?;
                Some((cost + own_cost, [path.as_slice(), &[next]].concat()))
            })
            .collect();
    }
    let cheapest = paths.into_iter().min_by_key(|&(cost, _)| cost);
    cheapest.map(|(_, path)| path).unwrap_or_default()
}

fn degree(pitch: Pitch) -> Interval {
    (pitch - Pitch::MIDDLE_C).simple()
}

/// The key's leading note, or a raised note that leads to another chord's root.
fn leads_upwards(degree: Interval) -> bool {
    degree == Interval::MAJOR_7 || degree.alteration() > 0
}

/// Every complete, uncrossed, well-spaced voicing, with what its doubling and spacing cost.
fn voicings(numeral: Numeral, lift: i8) -> impl Iterator<Item = (u32, Voicing)> {
    let tones: Vec<Interval> = numeral.tones().collect();
    let [basses, tenors, altos, sopranos] = RANGES.map(|range| {
        let octaves =
            |&tone: &Interval| (-2..=1).map(move |n| Pitch::MIDDLE_C + tone.plus_octaves(n));
        let pitches = tones.iter().flat_map(octaves);
        pitches
            .filter(|pitch| range.contains(&height(*pitch, lift)))
            .collect::<Vec<_>>()
    });
    let bass_tone = tones[usize::from(numeral.inverted)];
    let mut found = Vec::new();
    for &bass in basses.iter().filter(|&&bass| degree(bass) == bass_tone) {
        for &tenor in &tenors {
            for &alto in &altos {
                for &soprano in &sopranos {
                    let voicing = [bass, tenor, alto, soprano];
                    let cost = voicing_cost(numeral, &tones, voicing, lift);
                    found.extend(cost.map(|cost| (cost, voicing)));
                }
            }
        }
    }
    found.into_iter()
}

/// Where `pitch` stands against the ranges.
fn height(pitch: Pitch, lift: i8) -> u8 {
    pitch.midi().saturating_add_signed(-lift)
}

fn voicing_cost(numeral: Numeral, tones: &[Interval], voicing: Voicing, lift: i8) -> Option<u32> {
    let gap = |lower: usize| (voicing[lower + 1] - voicing[lower]).semitones();
    let is_spaced =
        (3..=19).contains(&gap(0)) && (1..=12).contains(&gap(1)) && (1..=12).contains(&gap(2));
    if !is_spaced {
        return None;
    }
    let mut cost = u32::from(height(voicing[SOPRANO], lift).abs_diff(SOPRANO_MIDDLE)) / 3;
    if height(voicing[BASS], lift) < MUDDY_BELOW && gap(0) < 7 {
        cost += LEAP;
    }
    for (place, &tone) in tones.iter().enumerate() {
        let voices = voicing.iter().filter(|&&pitch| degree(pitch) == tone);
        cost += match (voices.count(), place) {
            (0, _) => return None,
            (1, _) => 0,
            _ if leads_upwards(tone) => return None,
            (_, 0) => 0,
            (_, 1) if numeral.inverted && numeral.chord[1] == Interval::MINOR_3 => 0,
            (_, 1) => DOUBLED_THIRD,
            _ => DOUBLED_FIFTH,
        };
    }
    Some(cost)
}

fn move_cost(leaving: Numeral, from: Voicing, to: Voicing) -> u32 {
    let moves: [Interval; 4] = std::array::from_fn(|voice| to[voice] - from[voice]);
    let seventh = leaving.tones().nth(3);
    let mut cost = 0;
    for (voice, step) in moves.into_iter().enumerate() {
        let distance = u32::from(step.semitones().unsigned_abs());
        cost += match (voice, distance) {
            (BASS, 0..=7) => distance / 3,
            (BASS, _) => distance + LEAP,
            (_, 0..=4) => distance,
            _ => distance + LEAP,
        };
        let rising = if step.steps() < 0 { -step } else { step };
        if rising.steps() > 0 && rising.alteration() > 0 {
            cost += AUGMENTED_STEP;
        }
        if Some(degree(from[voice])) == seventh && !(-1..=0).contains(&step.steps()) {
            cost += UNRESOLVED;
        }
        let resolution = degree(from[voice] + Interval::MINOR_2);
        let could_resolve = to.iter().any(|&pitch| degree(pitch) == resolution);
        if leads_upwards(degree(from[voice])) && could_resolve && step != Interval::MINOR_2 {
            cost += if voice == SOPRANO { UNRESOLVED } else { LEAP };
        }
    }
    for upper in 1..4 {
        if to[upper - 1].midi() > from[upper].midi() || to[upper].midi() < from[upper - 1].midi() {
            cost += OVERLAP;
        }
        for lower in 0..upper {
            let apart = |voicing: Voicing| (voicing[upper] - voicing[lower]).semitones() % 12;
            if !matches!(apart(to), 0 | 7) {
                continue;
            }
            let (low, high) = (moves[lower].semitones(), moves[upper].semitones());
            if apart(from) == apart(to) && low != 0 && high != 0 {
                cost += FORBIDDEN;
            } else if (lower, upper) == (BASS, SOPRANO) && low * high > 0 && high.abs() > 2 {
                cost += HIDDEN_PARALLEL;
            }
        }
    }
    cost
}
