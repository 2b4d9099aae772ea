//! Which assignment an attempt counts for, and by when it had to be done.

use std::collections::BTreeSet;

use game::assignment::Task;
use jiff::Timestamp;
use jiff::civil::Date;
use jiff::tz::{Offset, TimeZone};

use super::register::Note;
use super::{Assignment, Class, Sitting, Source};

/// Where the teacher's time zone is not known, work is late once its day has ended everywhere.
const LAST_ZONE: Offset = Offset::constant(-12);

/// A task of an assignment that is set now.
pub(super) type SetTask<'a> = (&'a Assignment, &'a Task);

impl Class {
    /// What a sitting counts for. Nothing means other work. There are several only where files
    /// with one task were copied into the folder, and the sitting does not say which it was.
    pub(super) fn credit(&self, sitting: &Sitting) -> Vec<SetTask<'_>> {
        let task = &sitting.task;
        let chosen = self.register.credited.get(&sitting.id);
        if let Some(found) = chosen
            .map(|it| self.holders(it))
            .filter(|it| !it.is_empty())
        {
            return found;
        }
        if let Some(title) = self.known_title(sitting) {
            return Vec::from_iter(self.credit_under(title, task));
        }
        if self.foreign_title(sitting).is_some() {
            return Vec::new();
        }
        let mut holders = self.holders(task);
        // One that was noted has come to share the task with one that was there before.
        let is_noted = |it: &SetTask| self.is_noted(&it.0.title);
        if holders.len() > 1 && !holders.iter().all(is_noted) {
            holders.retain(|it| !is_noted(it));
        }
        if !holders.is_empty() {
            return holders;
        }
        let earlier = self.editions().find(|it| it.task.is_same_work(task));
        Vec::from_iter(earlier.and_then(|it| self.credit_under(&it.assignment, task)))
    }

    /// The title of work that was done elsewhere, for an assignment that this class has not had.
    pub(super) fn foreign_title<'a>(&self, sitting: &'a Sitting) -> Option<&'a str> {
        let Source::Assignment(title) = &sitting.source else {
            return None;
        };
        (self.known_title(sitting).is_none() && self.pupil(sitting.desk).is_err()).then_some(title)
    }

    /// For a sitting that does not say where it came from: the task that it was most likely sent
    /// home for, if that is not the very task that it names.
    pub(super) fn likely_credit(&self, sitting: &Sitting) -> Option<SetTask<'_>> {
        if sitting.source != Source::Unknown {
            return None;
        }
        let task = &sitting.task;
        let mut given = self.editions().filter(|it| it.was_given_as(task));
        let latest = given.find_map(|it| self.credit_under(&it.assignment, &it.task));
        let mut accepting = self.set_tasks().filter(|it| it.1.accepts(task));
        let only = accepting.next().filter(|_| accepting.next().is_none());
        latest.or(only).filter(|it| !it.1.is_same_work(task))
    }

    /// The last moment at which work on an assignment is on time, wherever it is looked at.
    pub(super) fn deadline(&self, assignment: &Assignment) -> Option<Timestamp> {
        let (due, offsets) = (assignment.due?, &self.register.utc_offsets_seconds);
        let nearest = offsets.range(..=due).next_back().or(offsets.iter().next());
        let offset = nearest.and_then(|(_, &seconds)| Offset::from_seconds(seconds).ok());
        offset.unwrap_or(LAST_ZONE).to_timestamp(end_of(due)).ok()
    }

    /// This computer's time zone, for each due date that has none yet, a `new` one included.
    pub(super) fn zone_notes(&self, new: Option<Date>) -> Vec<Note> {
        let dates = self.assignments.iter().filter_map(|it| it.assignment.due);
        let mut dates = BTreeSet::from_iter(dates.chain(new));
        dates.retain(|due| !self.register.utc_offsets_seconds.contains_key(due));
        let note = |due| {
            let end = end_of(due).to_zoned_datetime(TimeZone::system()).ok()?;
            let utc_offset_seconds = end.offset().seconds();
            Some(Note::Zone {
                due,
                utc_offset_seconds,
            })
        };
        dates.into_iter().filter_map(note).collect()
    }

    pub(super) fn holders(&self, task: &Task) -> Vec<SetTask<'_>> {
        Vec::from_iter(self.set_tasks().filter(|it| it.1.is_same_work(task)))
    }

    fn set_tasks(&self) -> impl Iterator<Item = SetTask<'_>> + Clone {
        let assignments = self.assignments.iter().map(|filed| &filed.assignment);
        assignments.flat_map(|it| it.tasks.iter().map(move |task| (it, task)))
    }

    fn known_title<'a>(&self, sitting: &'a Sitting) -> Option<&'a str> {
        let Source::Assignment(title) = &sitting.source else {
            return None;
        };
        let is_known = (self.assignments.iter()).any(|it| it.assignment.title == *title)
            || self.is_noted(title);
        is_known.then_some(title)
    }

    /// What has become of `task` of the assignment that had this `title`.
    fn credit_under(&self, title: &str, task: &Task) -> Option<SetTask<'_>> {
        let named = self.assignments.iter().map(|filed| &filed.assignment);
        let named = named.filter(|it| it.title == title);
        let mut own = named.flat_map(|it| it.tasks.iter().map(move |task| (it, task)));
        if let Some(found) = own.clone().find(|it| it.1.is_same_work(task)) {
            return Some(found);
        }
        let mut editions = self.editions().filter(|it| it.assignment == title);
        let Some(edition) = editions.find(|it| it.task.is_same_work(task) || it.was_given_as(task))
        else {
            // The file was edited by hand, or got its new seed before editions were noted.
            let was_taken = !self.holders(task).is_empty();
            let fits = |set: &Task| {
                set.accepts(task) || was_taken && set.accepts(&task.with_seed(set.seed))
            };
            return own.find(|it| fits(it.1));
        };
        // A task is noted under each title that its assignment has had.
        let task = &edition.task;
        let renamings = self.editions().filter(|it| it.task.is_same_work(task));
        let titles = Vec::from_iter(renamings.map(|it| &it.assignment));
        let mut heirs = self.set_tasks().filter(|it| titles.contains(&&it.0.title));
        let same = heirs.clone().find(|it| it.1.is_same_work(task));
        // Its file may also have been retitled by hand.
        let is_unnoted = |it: &SetTask| !self.is_noted(&it.0.title);
        let retitled = || self.holders(task).into_iter().find(is_unnoted);
        (same.or_else(|| heirs.find(|it| it.1.accepts(task)))).or_else(retitled)
    }
}

fn end_of(day: Date) -> jiff::civil::DateTime {
    day.to_datetime(jiff::civil::Time::MAX)
}
