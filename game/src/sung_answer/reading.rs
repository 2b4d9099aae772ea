//! Which of the choices some sung notes name. A voice folds what it cannot reach, so it says less of
//! octaves than a keyboard does.

use super::tunings;
use crate::theory::Key;
use crate::topic::{Item, Motion, Question, Step, Topic};

/// What some pitches come to.
#[derive(Debug, PartialEq)]
pub(crate) struct Reading<T> {
    pub answer: T,
    /// The MIDI notes that they were taken for.
    pub notes: Vec<u8>,
    /// More notes could make another answer of it.
    pub may_go_on: bool,
}

/// What may be sung.
#[derive(Clone, Copy)]
pub(crate) struct Offer<'a> {
    pub choices: &'a [Item],
    pub key: Key,
    /// Of it, only the first note and the way that it goes are looked at.
    pub question: Option<&'a Question>,
    /// Up to so many choices may be sung in a row.
    pub room: usize,
    /// Or just so many, for a whole answer over again.
    pub whole: Option<usize>,
}

impl<'a> Offer<'a> {
    pub(crate) fn one_of(choices: &'a [Item], key: Key) -> Self {
        Self {
            choices,
            key,
            question: None,
            room: 1,
            whole: None,
        }
    }

    /// The places among the choices of what was sung, in order.
    pub(crate) fn read(&self, pitches: &[f32]) -> Option<Reading<Vec<usize>>> {
        let topic = self.choices.first()?.topic();
        let read = |notes: Vec<u8>| {
            let answer = self.row(&notes)?;
            let may_go_on = topic.is_played_as_a_run() || self.is_part_of_another(*answer.last()?);
            Some(Reading {
                answer,
                notes,
                may_go_on,
            })
        };
        let mut readings = tunings(pitches, !is_rooted(topic)).into_iter();
        readings.find_map(read)
    }

    /// A note that comes again is another step of a tune, but more of the same in a chord. Either is
    /// the other, if that makes the answer just long enough.
    fn row(&self, notes: &[u8]) -> Option<Vec<usize>> {
        let is_exact = |row: &&Vec<usize>| row.len() == self.room || Some(row.len()) == self.whole;
        let (first, topic) = (self.choices[0], self.choices[0].topic());
        if is_rooted(topic) || topic.is_played_as_a_run() {
            return Some(vec![self.one(notes)?]).filter(|it| self.room > 0 || is_exact(&it));
        }
        let is_tune = plain_notes(first, self.key).len() == 1;
        let rows = [is_tune, !is_tune].map(|parts_repeats| self.parted(notes, parts_repeats));
        let mut rows = rows.iter().flatten();
        let exact = rows.clone().find(is_exact);
        exact.or(rows.find(|it| it.len() <= self.room)).cloned()
    }

    /// All of `notes` as one choice after another: as many as can be if it `parts_repeats`.
    fn parted(&self, notes: &[u8], parts_repeats: bool) -> Option<Vec<usize>> {
        // For each place, the choices from there to the end.
        let mut rests = vec![None; notes.len() + 1];
        rests[notes.len()] = Some(Vec::new());
        for start in (0..notes.len()).rev() {
            let up_to = |end: usize| {
                let rest = rests[end].as_deref()?;
                Some([&[self.one(&notes[start..end])?], rest].concat())
            };
            let mut rows = (start + 1..=notes.len()).filter_map(up_to);
            rests[start] = match parts_repeats {
                true => rows.next(),
                false => rows.next_back(),
            };
        }
        rests.swap_remove(0)
    }

    fn one(&self, notes: &[u8]) -> Option<usize> {
        let (topic, mut different) = (self.choices[0].topic(), Vec::new());
        for &note in notes {
            different.extend((!different.contains(&note)).then_some(note));
        }
        match different[..] {
            [first, second] if topic == Topic::INTERVALS => self.interval(first, second),
            [first, ..] if is_rooted(topic) => {
                let folded_up = |&note: &u8| first + (note + 12 - first % 12) % 12;
                let on_first = self.played(&Vec::from_iter(different.iter().map(folded_up)));
                match self.played(&different) {
                    // A scale starts on its tonic, whichever way it goes.
                    _ if topic.is_played_as_a_run() => on_first,
                    as_sung if different.is_sorted_by(|a, b| a > b) => as_sung,
                    // Otherwise its lowest note may be one that was out of reach above.
                    as_sung => as_sung.filter(|_| as_sung == on_first),
                }
            }
            [_] => {
                let outsider = self.choices.iter().position(|it| it.is_outsider());
                self.played(notes).or(outsider)
            }
            _ => self.played(notes),
        }
    }

    /// Its second note may be in another octave, where that is plain from the choices or the question.
    fn interval(&self, first: u8, second: u8) -> Option<usize> {
        let is_folded = self.question.is_some_and(|it| {
            let starts_alike = it
                .first_note()
                .is_some_and(|it| it.midi() % 12 == first % 12);
            starts_alike && (it.motion() == Motion::Down) != (second < first)
        });
        let span = match first.abs_diff(second) {
            span if is_folded => 12 - span % 12,
            span => span,
        };
        let mut spans = [Some(span), span.checked_add(12), span.checked_sub(12)].into_iter();
        spans.find_map(|span| self.played(&[0, span?]))
    }

    fn played(&self, notes: &[u8]) -> Option<usize> {
        (self.choices.iter()).position(|it| it.is_played_by(self.key, notes))
    }

    /// As a triad may be of a seventh chord.
    fn is_part_of_another(&self, choice: usize) -> bool {
        let notes = plain_notes(self.choices[choice], self.key);
        let top = notes.iter().copied().max().unwrap_or(0);
        (top + 1..top + 12).any(|added| {
            let longer = self.played(&[&notes[..], &[added]].concat());
            longer.is_some_and(|it| it != choice)
        })
    }
}

/// Whether it may be sung from any note.
pub(super) fn is_rooted(topic: Topic) -> bool {
    topic.is_relative() && !topic.has_key()
}

pub(super) fn plain_notes(item: Item, key: Key) -> Vec<u8> {
    let steps = Question::sequence(&[item], key).steps;
    steps.iter().flat_map(Step::midi_notes).collect()
}
