//! Marks sung notes against those that were asked for, in any octave and in free time.

use super::notes::{IN_TUNE_CENTS, SungNote};
use super::pairing::Pairing;

/// A note may be further out by as much as the rest of the take leans its way, up to this.
const MOST_LEAN_CENTS: f32 = 20.0;
/// Fewer other notes have no tuning of their own.
const FEWEST_FOR_LEAN: usize = 2;

/// How one of the notes that were asked for was sung.
#[derive(Debug, Clone, PartialEq)]
pub struct SungMark {
    pub sung: SungNote,
    /// A whole number, from the nearest octave of the note. Flat is negative.
    pub cents: f32,
    pub is_right: bool,
}

impl SungMark {
    /// For each of the `asked` MIDI notes. `None` is one that was not heard.
    pub fn of(sung: &[SungNote], asked: &[u8]) -> Vec<Option<Self>> {
        Self::moved(sung, asked, 0.0)
    }

    /// The same for a take that may start on any pitch. Also gives how many semitones above the
    /// `asked` notes it was sung, within a tritone or so; each mark's `cents` are from there.
    pub fn from_any_pitch(sung: &[SungNote], asked: &[u8]) -> (Vec<Option<Self>>, f32) {
        let cost = |above: f32| Pairing::of(&lowered(sung, above), asked).cost;
        let rough = least((-12..12).map(|it| it as f32 / 2.0), cost);
        // The tuning is that of one of the notes. One midway would excuse a semitone's error.
        let marks = Self::moved(sung, asked, rough);
        let errors = || marks.iter().flatten().map(|it| it.cents);
        let distance = |from: f32| errors().map(|it| (it - from).abs().min(100.0)).sum();
        let above = rough + least(errors(), distance) / 100.0;
        (Self::moved(sung, asked, above), above)
    }

    /// Which notes of a take are right, by their cents alone. `None` was not heard.
    pub fn are_right(cents: &[Option<i16>]) -> Vec<bool> {
        let is_near = |it: &f32| it.abs() <= IN_TUNE_CENTS + MOST_LEAN_CENTS;
        let near = |it: &Option<i16>| it.map(f32::from).filter(is_near);
        // Wrong notes say nothing of the tuning, so that one of them moves no other mark.
        let count = cents.iter().filter_map(near).count();
        let sum: f32 = cents.iter().filter_map(near).sum();
        let is_right = |cents: f32| {
            let lean = match count > FEWEST_FOR_LEAN {
                true => cents.signum() * (sum - cents) / (count - 1) as f32,
                false => 0.0,
            };
            cents.abs() <= IN_TUNE_CENTS + lean.max(0.0)
        };
        Vec::from_iter(cents.iter().map(|it| near(it).is_some_and(is_right)))
    }

    fn moved(sung: &[SungNote], asked: &[u8], above: f32) -> Vec<Option<Self>> {
        let lowered = lowered(sung, above);
        let places = Pairing::of(&lowered, asked).places;
        let error = |(place, &note): (&Option<usize>, &u8)| {
            place.map(|it| lowered[it].cents_from(note).round() as i16)
        };
        let cents = Vec::from_iter(places.iter().zip(asked).map(error));
        let mark = |(note, is_right): (usize, bool)| {
            Some(Self {
                sung: sung[places[note]?].clone(),
                cents: cents[note]?.into(),
                is_right,
            })
        };
        Vec::from_iter(Self::are_right(&cents).into_iter().enumerate().map(mark))
    }
}

fn lowered(sung: &[SungNote], semitones: f32) -> Vec<SungNote> {
    let mut notes = sung.to_vec();
    notes.iter_mut().for_each(|it| it.pitch -= semitones);
    notes
}

/// The first of those that cost least, or 0.
fn least(values: impl Iterator<Item = f32>, cost: impl Fn(f32) -> f32) -> f32 {
    let costed = values.map(|it| (it, cost(it)));
    (costed.min_by(|a, b| a.1.total_cmp(&b.1))).map_or(0.0, |it| it.0)
}
