//! A manuscript in words, for a screen reader and for the line under the staff.

use super::entries::Entry;
use super::{Edit, Manuscript};
use crate::notation::{bar_name, note_in_words};
use crate::score::{Bars, Head, Length};
use crate::theory::Naming;

/// "Bar 2, beat 3 and 1/2".
fn place_name(bars: Bars, place: Length, naming: Naming) -> String {
    let (beat, in_bar) = (bars.beat_around(place), bars.place_in_bar(place));
    let number = bars.metre.beats().partition_point(|it| it.start <= in_bar);
    let whole = format!("{}, beat {number}", bar_name(bars, place, naming));
    // A length is written as a fraction of a crotchet.
    match Length::CROTCHET * (place - beat.start).ticks() / (beat.end - beat.start).ticks() {
        Length::ZERO => whole,
        share => format!("{whole} and {share}"),
    }
}

impl Manuscript {
    /// "Upper part" or "Lower part", where there are two.
    fn part_name(&self, part: usize) -> Option<&'static str> {
        (self.parts.len() > 1).then_some(if part == 0 {
            "Upper part"
        } else {
            "Lower part"
        })
    }

    /// Where the cursor is, and what has just been written or moved to.
    pub fn cursor_words(&self, naming: Naming) -> String {
        self.words_of(self.in_hand(), naming)
    }

    /// `None` is the gap at the cursor.
    fn words_of(&self, entry: Option<Entry>, naming: Naming) -> String {
        let (part, bars) = (self.cursor.part, self.bars());
        let place = entry.map_or(self.cursor.place, |entry| entry.start);
        let written = self.written(part).into_iter();
        let notes = written.filter(|it| it.entered_at == Some(place));
        let names = Vec::from_iter(notes.map(|it| note_in_words(it.note, self.blank.key, naming)));
        let joint = match entry.map(|entry| entry.head) {
            Some(Head::Rest) => " and ",
            _ => " to ",
        };
        let words = match entry {
            None if place == bars.length() => "The end.".to_owned(),
            None => format!("{}: empty.", place_name(bars, place, naming)),
            Some(_) => format!(
                "{}: {}.",
                place_name(bars, place, naming),
                names.join(joint)
            ),
        };
        match self.part_name(part) {
            Some(part) => format!("{part}. {words}"),
            None => words,
        }
    }

    /// Each part of each bar, with its notes and its gaps.
    pub fn bars_in_words(&self, naming: Naming) -> Vec<String> {
        let mut bars = Vec::new();
        for part in 0..self.parts.len() {
            let (written, name) = (self.written(part), self.part_name(part));
            let part = name.map(|name| format!("{name}. ")).unwrap_or_default();
            for measure in self.bars().measures() {
                let notes = written.iter().filter(|it| measure.contains(&it.start));
                let mut names = Vec::from_iter(notes.map(|it| match it.entered_at {
                    Some(_) => note_in_words(it.note, self.blank.key, naming),
                    None => "empty".to_owned(),
                }));
                names.dedup_by(|one, other| one == "empty" && other == "empty");
                let bar = bar_name(self.bars(), measure.start, naming);
                bars.push(format!("{part}{bar}: {}.", names.join(", ")));
            }
        }
        bars
    }

    /// What `edit` has just done.
    pub(crate) fn words_after(&self, edit: Edit, naming: Naming) -> String {
        let (pen, cursor) = (self.pen, self.cursor_words(naming));
        let next = format!("Next: {}.", pen.value().name(naming));
        let is_resized = self.at_cursor().is_some() && !self.cursor.has_written && !pen.inserts;
        match edit {
            Edit::Value(_) if self.is_for_drum() || is_resized => cursor,
            Edit::Pick(_) | Edit::Value(_) | Edit::Triplet => next,
            Edit::Rest if pen.is_rest => "Next: a rest. Choose its value.".to_owned(),
            Edit::Rest if self.is_for_drum() => "Next: a note.".to_owned(),
            Edit::Insert if pen.inserts => "The next note pushes the others on.".to_owned(),
            Edit::Insert => "The next note writes over what is there.".to_owned(),
            Edit::Erase => format!("Erased. {cursor}"),
            Edit::Delete => format!("Deleted. {cursor}"),
            Edit::Clear => format!("Cleared. {cursor}"),
            Edit::Undo => format!("Undone. {cursor}"),
            Edit::Redo => format!("Redone. {cursor}"),
            Edit::Step(_) | Edit::Accidental(_) | Edit::Dot => {
                self.words_of(self.target().map(|it| self.entries().all[it]), naming)
            }
            _ => cursor,
        }
    }
}
