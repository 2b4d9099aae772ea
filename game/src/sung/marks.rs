//! Marks sung notes against those that were asked for, in any octave and in free time.

use super::notes::{SungNote, median};

/// A conservatory's jury passes notes that are further out than this, but not many of them.
const IN_TUNE_CENTS: f32 = 60.0;
/// A take may be this flat or sharp throughout, and a note this far from the rest.
const DRIFT_CENTS: f32 = 50.0;
/// No drift excuses this.
const ANOTHER_NOTE_CENTS: f32 = 90.0;
/// Fewer have no tuning of their own to be judged by.
const FEWEST_FOR_DRIFT: usize = 3;

// What each moment of a sung note costs, by what the note is taken for. A long wrong note so
// outweighs a right one that the voice only passed through.
const AS_RIGHT: f32 = -0.1;
const AS_WRONG: f32 = 0.3;
const AS_NOTHING: f32 = 1.0;
/// What a note that was never sung costs.
const MISSING: f32 = 30.0;

/// How one of the notes that were asked for was sung.
#[derive(Debug, Clone, PartialEq)]
pub struct SungMark {
    pub sung: SungNote,
    /// From the nearest octave of the note. Flat is negative.
    pub cents: f32,
    pub is_right: bool,
}

impl SungMark {
    /// For each of the `asked` MIDI notes. `None` is one that was not heard.
    pub fn of(sung: &[SungNote], asked: &[u8]) -> Vec<Option<Self>> {
        let pairs = Vec::from_iter(asked.iter().zip(pair(sung, asked)));
        let error = |&(&note, place): &(&u8, Option<usize>)| Some(cents(&sung[place?], note));
        let errors = Vec::from_iter(pairs.iter().filter_map(error));
        let drift = Some(median(&errors))
            .filter(|it| errors.len() >= FEWEST_FOR_DRIFT && it.abs() <= DRIFT_CENTS);
        let mark = |pair: &(&u8, Option<usize>)| {
            let cents = error(pair)?;
            let is_with_the_rest = drift.is_some_and(|it| (cents - it).abs() <= DRIFT_CENTS);
            Some(Self {
                sung: sung[pair.1?].clone(),
                cents,
                is_right: cents.abs() <= IN_TUNE_CENTS
                    || is_with_the_rest && cents.abs() < ANOTHER_NOTE_CENTS,
            })
        };
        pairs.iter().map(mark).collect()
    }
}

fn cents(sung: &SungNote, asked: u8) -> f32 {
    100.0 * ((sung.pitch - f32::from(asked) + 6.0).rem_euclid(12.0) - 6.0)
}

/// Which sung note stands for each one asked, in order and at the least cost.
fn pair(sung: &[SungNote], asked: &[u8]) -> Vec<Option<usize>> {
    // From 0 for a note in tune to 1 for one that is a semitone out or more.
    let wrongness = |place: usize, note: usize| {
        ((cents(&sung[place], asked[note]).abs() - 30.0) / 70.0).clamp(0.0, 1.0)
    };
    let length = |place: usize| sung[place].moments.len() as f32;
    let taken =
        |place, note| length(place) * (AS_RIGHT + (AS_WRONG - AS_RIGHT) * wrongness(place, note));
    // What a consonant broke off the note before or after is part of that note.
    let passed_over = |place: usize, notes_done: usize| {
        let beside = notes_done.saturating_sub(1)..asked.len().min(notes_done + 1);
        length(place)
            * AS_NOTHING
            * beside
                .map(|note| wrongness(place, note))
                .fold(1.0, f32::min)
    };

    // The least cost of the first so many of each, and how many of each its last move took.
    let width = asked.len() + 1;
    let mut best = vec![(0.0, [0, 0]); (sung.len() + 1) * width];
    for here in 1..best.len() {
        let (places, notes) = (here / width, here % width);
        let ways = [
            (places > 0 && notes > 0).then(|| (taken(places - 1, notes - 1), [1, 1])),
            (places > 0).then(|| (passed_over(places - 1, notes), [1, 0])),
            (notes > 0).then_some((MISSING, [0, 1])),
        ];
        let total = |(cost, back): (f32, [usize; 2])| {
            (cost + best[here - back[0] * width - back[1]].0, back)
        };
        let ways = ways.into_iter().flatten().map(total);
        best[here] = ways.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
    }

    let (mut pairs, mut here) = (vec![None; asked.len()], best.len() - 1);
    while here > 0 {
        let back @ [places, notes] = best[here].1;
        here -= places * width + notes;
        if back == [1, 1] {
            pairs[here % width] = Some(here / width);
        }
    }
    pairs
}
