//! What has been entered in one part, with gaps where nothing has, and how it is written out.

use std::ops::Range;

use super::Refusal;
use crate::score::{Bars, Head, Length, Line, Note, Speller, Value};

/// Every edge in a beat of triplets is on one of these.
const TRIPLET_SEMIQUAVER: Length = Length::of_ticks(Length::TICKS_PER_CROTCHET / 6);

/// A note or a rest as it was entered. Over a bar line it takes several written notes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub start: Length,
    pub length: Length,
    pub head: Head,
    /// To the next, which then follows at once and has the same head.
    pub is_tied: bool,
}

impl Entry {
    pub(super) fn end(&self) -> Length {
        self.start + self.length
    }

    fn has_a_triplet_edge(&self) -> bool {
        is_only_for_triplets(self.start) || is_only_for_triplets(self.end())
    }

    fn may_be_tied_to(&self, next: &Self) -> bool {
        self.head != Head::Rest && self.end() == next.start && self.head.sounds_like(next.head)
    }

    /// Refuses a move that would make triplets of plain notes, or take triplets off their beat.
    fn move_to(&mut self, start: Length) -> Result<(), Refusal> {
        let unit = match self.has_a_triplet_edge() {
            true => Length::CROTCHET,
            false => Length::SEMIQUAVER,
        };
        let is_in_step = (start - self.start).is_multiple_of(unit);
        self.start = start;
        is_in_step.then_some(()).ok_or(Refusal::SplitTriplet)
    }
}

pub(super) fn is_only_for_triplets(place: Length) -> bool {
    !place.is_multiple_of(Length::SEMIQUAVER)
}

/// One note or rest on the page.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct WrittenNote {
    pub start: Length,
    pub note: Note,
    /// Where the note that it is a part of was entered. `None` is a rest that stands for a gap.
    pub entered_at: Option<Length>,
}

/// In order, and never overlapping.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub(super) struct Entries {
    pub all: Vec<Entry>,
}

impl Entries {
    pub(super) fn starting_at(&self, place: Length) -> Option<usize> {
        self.all.iter().position(|entry| entry.start == place)
    }

    pub(super) fn ending_at(&self, place: Length) -> Option<usize> {
        self.all.iter().position(|entry| entry.end() == place)
    }

    pub(super) fn before(&self, place: Length) -> &[Entry] {
        &self.all[..self.all.partition_point(|entry| entry.start < place)]
    }

    pub(super) fn end(&self) -> Length {
        self.all.last().map_or(Length::ZERO, Entry::end)
    }

    /// The entry at `index`, with all that are tied to it.
    pub(super) fn tied_with(&self, index: usize) -> Range<usize> {
        let is_tied = |entry: &&Entry| entry.is_tied;
        let (before, after) = self.all.split_at(index);
        index - before.iter().rev().take_while(is_tied).count()
            ..index + after.iter().take_while(is_tied).count() + 1
    }

    pub(super) fn may_tie(&self, index: usize) -> bool {
        matches!(self.all.get(index..index + 2), Some([entry, next]) if entry.may_be_tied_to(next))
    }

    pub(super) fn drop_loose_ties(&mut self) {
        for index in 0..self.all.len() {
            self.all[index].is_tied &= self.may_tie(index);
        }
    }

    fn edges(&self) -> impl Iterator<Item = Length> {
        self.all.iter().flat_map(|entry| [entry.start, entry.end()])
    }

    /// Whether the beat that holds `place` is in triplets.
    pub(super) fn has_triplets_at(&self, place: Length, bars: Bars) -> bool {
        let beat = bars.beat_around(place);
        (self.edges()).any(|edge| is_only_for_triplets(edge) && beat.contains(&edge))
    }

    /// Takes the place of one that starts there, and shortens or covers those that follow.
    pub(super) fn write_over(&mut self, entry: Entry, bars: Bars) {
        let (mut end, beat) = (entry.end(), bars.beat_around(entry.end()));
        // What is left of a beat that was divided in the other way would make no sense.
        if end != beat.start && is_only_for_triplets(end) != self.has_triplets_at(end, bars) {
            end = beat.end;
        }
        let first = self.before(entry.start).len();
        let is_left = |old: &Entry| old.start != entry.start && old.end() > end;
        let shortened = |old: Entry| Entry {
            start: old.start.max(end),
            length: old.end() - old.start.max(end),
            ..old
        };
        let later = self.all.split_off(first).into_iter();
        self.all.push(entry);
        self.all.extend(later.filter(is_left).map(shortened));
    }

    /// Pushes what follows later, until gaps have taken up its length.
    pub(super) fn insert(&mut self, entry: Entry) -> Result<(), Refusal> {
        let first = self.before(entry.start).len();
        self.all.insert(first, entry);
        let mut end = entry.end();
        for later in &mut self.all[first + 1..] {
            later.move_to(later.start.max(end))?;
            end = later.end();
        }
        Ok(())
    }

    /// Moves the entries that follow the `gap`, as far as the next gap, up to its start.
    pub(super) fn close(&mut self, gap: Range<Length>) -> Result<(), Refusal> {
        let (first, mut next) = (self.before(gap.end).len(), gap.end);
        for later in &mut self.all[first..] {
            if later.start != next {
                break;
            }
            next = later.end();
            later.move_to(later.start - (gap.end - gap.start))?;
        }
        Ok(())
    }

    /// Where a cursor can stand: on each entry, on each beat of a gap, and at the very end.
    pub(super) fn stops(&self, bars: Bars) -> Vec<Length> {
        let is_inside = |place: &Length| {
            let last = self.before(*place).last();
            last.is_some_and(|entry| *place < entry.end())
        };
        let beats = bars.beats().into_iter().map(|beat| beat.start);
        let free = beats.filter(|beat| !is_inside(beat));
        let mut stops = Vec::from_iter(free.chain(self.edges()).chain([bars.length()]));
        stops.sort_unstable();
        stops.dedup();
        stops
    }

    /// Whether those that were read from a file are in order, and within the bars.
    pub(super) fn are_in_order(&self, bars: Bars) -> bool {
        let within = Length::ZERO..=bars.length();
        let is_sane = |it: &Entry| {
            within.contains(&it.start) && within.contains(&it.length) && it.length > Length::ZERO
        };
        let is_tie_sound = |index: usize| !self.all[index].is_tied || self.may_tie(index);
        self.all.iter().all(is_sane)
            && self.edges().is_sorted()
            && (0..self.all.len()).all(is_tie_sound)
    }

    /// Whether they can be written out.
    pub(super) fn check(&self, bars: Bars) -> Result<(), Refusal> {
        if self.end() > bars.length() {
            return Err(Refusal::PastTheEnd);
        }
        for edge in self.edges().filter(|&edge| is_only_for_triplets(edge)) {
            let beat = bars.beat_around(edge);
            let is_whole = Length::ZERO <= beat.start && beat.end <= bars.length();
            let mut others = self.edges().filter(|other| beat.contains(other));
            if !bars.metre.is_simple() {
                return Err(Refusal::NoTriplets);
            } else if !is_whole || others.any(|it| !it.is_multiple_of(TRIPLET_SEMIQUAVER)) {
                return Err(Refusal::SplitTriplet);
            }
        }
        let fits = self.written(bars).len() <= Line::MOST_NOTES;
        fits.then_some(()).ok_or(Refusal::TooManyNotes)
    }

    /// Notes that fill the bars. An entry keeps its value unless a bar line or triplets divide it.
    pub(super) fn written(&self, bars: Bars) -> Vec<WrittenNote> {
        let (speller, mut written) = (Speller::new(bars, self.edges()), Vec::new());
        for pair in self.stops(bars).windows(2) {
            let (mut start, end) = (pair[0], pair[1]);
            let entry = self.starting_at(start).map(|index| self.all[index]);
            let head = entry.map_or(Head::Rest, |entry| entry.head);
            let is_undivided = bars.place_in_bar(start) + (end - start) <= bars.metre.bar()
                && !speller.is_in_triplets(start)
                && !speller.is_in_triplets(end - Length::of_ticks(1));
            let is_tied = false;
            let mut notes = match Value::lasting(end - start, false).filter(|_| is_undivided) {
                Some(value) => vec![Note {
                    head,
                    value,
                    is_tied,
                }],
                None => speller.notes(head, start..end),
            };
            if let Some((last, entry)) = notes.last_mut().zip(entry) {
                last.is_tied = entry.is_tied;
            }
            for note in notes {
                let entered_at = entry.map(|entry| entry.start);
                written.push(WrittenNote {
                    start,
                    note,
                    entered_at,
                });
                start += note.value.length();
            }
        }
        written
    }
}
