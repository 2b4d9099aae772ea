//! Which sung note stands for each one that was asked for.

use super::notes::{IN_TUNE_CENTS, SungNote};

// What a sung note costs, by what it is taken for. A wrong note costs less than an extra one and a
// missing one, so that it stays in its place and moves no other.
const WRONG: f32 = 0.6;
const EXTRA: f32 = 0.9;
/// For a piece that a consonant broke off the note before or after.
const BROKEN_OFF: f32 = 0.5;
const MISSING: f32 = 1.0;
const STARTING_OVER: f32 = 0.8;
/// A note that is shorter than so many moments costs less to pass over, and more as a wrong one.
const FULL_LENGTH: f32 = 30.0;
/// A singer who starts over on another note first stops for so many moments.
const PAUSE: usize = 25;

pub(super) struct Pairing {
    /// For each note that was asked for, a place among those sung.
    pub places: Vec<Option<usize>>,
    pub cost: f32,
}

#[derive(Clone, Copy)]
enum Move {
    Start,
    Pair,
    PassOver,
    Miss,
}

impl Pairing {
    /// In order, and at the least cost.
    pub(super) fn of(sung: &[SungNote], asked: &[u8]) -> Self {
        // From 0 for a note in tune to 1 for one that is a semitone out or more.
        let wrongness = |place: usize, note: usize| {
            ((sung[place].cents_from(asked[note]).abs() - 30.0) / 70.0).clamp(0.0, 1.0)
        };
        let length = |place: usize| sung[place].moments.len() as f32 / FULL_LENGTH;
        let pairing = |place: usize, note: usize| {
            wrongness(place, note) * (MISSING + (WRONG - MISSING) * length(place).min(1.0))
        };
        let passing_over = |place: usize, notes_done: usize| {
            let beside = notes_done.saturating_sub(1)..asked.len().min(notes_done + 1);
            let wrongness = beside.map(|it| wrongness(place, it)).fold(1.0, f32::min);
            let is_put_right =
                (sung.get(place + 1).zip(asked.get(notes_done))).is_some_and(|(next, &note)| {
                    next.is_in_tune_with(note) && length(place + 1) >= length(place)
                });
            let length = length(place).min(if is_put_right { 1.0 } else { f32::MAX });
            BROKEN_OFF * length.min(1.0) * (1.0 - wrongness) + EXTRA * length * wrongness
        };

        // The least cost of the first so many of each, and its last move.
        let width = asked.len() + 1;
        let mut best = vec![(0.0, Move::Start); (sung.len() + 1) * width];
        for here in 1..best.len() {
            let (places, notes) = (here / width, here % width);
            let after = |back: usize, cost: f32, last: Move| (best[here - back].0 + cost, last);
            let paired = || pairing(places - 1, notes - 1);
            let ways = [
                (places > 0 && notes > 0).then(|| after(width + 1, paired(), Move::Pair)),
                (places > 0).then(|| after(width, passing_over(places - 1, notes), Move::PassOver)),
                (notes > 0).then(|| after(1, MISSING, Move::Miss)),
                (notes == 0 && may_start_over(sung, places, asked.len()))
                    .then_some((STARTING_OVER, Move::Start)),
            ];
            let cheapest = ways
                .into_iter()
                .flatten()
                .min_by(|a, b| a.0.total_cmp(&b.0));
            best[here] = cheapest.unwrap_or(best[here]);
        }

        let (mut places, mut here) = (vec![None; asked.len()], best.len() - 1);
        let cost = best[here].0;
        // Those passed over after so many of the notes asked.
        let mut passed = vec![Vec::new(); width];
        loop {
            match best[here].1 {
                Move::Start => break,
                Move::Pair => {
                    here -= width + 1;
                    places[here % width] = Some(here / width);
                }
                Move::PassOver => {
                    here -= width;
                    passed[here % width].push(here / width);
                }
                Move::Miss => here -= 1,
            }
        }
        refuse_hunting(sung, asked, &passed, &mut places);
        Self { places, cost }
    }
}

/// Once, after no more than a whole attempt: on the same note as before, or after a pause.
fn may_start_over(sung: &[SungNote], place: usize, asked: usize) -> bool {
    let is_fresh_start = |note: &SungNote| {
        note.moments.start >= sung[place - 1].moments.end + PAUSE
            || 100.0 * (note.pitch - sung[0].pitch).abs() <= IN_TUNE_CENTS
    };
    place <= asked + asked / 2 && sung.get(place).is_some_and(is_fresh_start)
}

/// Whoever runs through every note also sings the right ones. So in a take with many stray notes,
/// a note that those beside it outlast gives way to the longest of them.
fn refuse_hunting(
    sung: &[SungNote],
    asked: &[u8],
    passed: &[Vec<usize>],
    places: &mut [Option<usize>],
) {
    let length = |place: &usize| sung[*place].moments.len();
    let strays_after = |(done, passed): (usize, &Vec<usize>)| {
        let beside = &asked[done.saturating_sub(1)..asked.len().min(done + 1)];
        let is_stray = |it: &usize| !beside.iter().any(|&note| sung[*it].is_in_tune_with(note));
        Vec::from_iter(passed.iter().copied().filter(is_stray))
    };
    let strays = Vec::from_iter(passed.iter().enumerate().map(strays_after));
    let stray_time: usize = strays.iter().flatten().map(length).sum();
    if 3 * stray_time <= places.iter().flatten().map(length).sum() {
        return;
    }
    for (place, beside) in places.iter_mut().zip(strays.windows(2)) {
        let beside = beside.concat();
        let time: usize = beside.iter().map(length).sum();
        if beside.len() > 1 && place.is_some_and(|it| length(&it) < time) {
            *place = beside.into_iter().max_by_key(length);
        }
    }
}
