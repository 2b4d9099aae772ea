//! Reads a class's logs and makes its report.

use std::collections::HashMap;

use game::assignment::MarkSchemes;

use super::copies::oddity;
use super::work::Work;
use super::{Class, Error, Pupil, Record, Report, Row, Sitting, Waiting};
use crate::counted;
use crate::platform::{JobProgress, Location, Phase};
use crate::store::{self, Entry, Id};

/// Marks a class again and again, reading only the files that have changed.
#[derive(Debug, Default)]
pub(super) struct Marker {
    logs: HashMap<Id, LastRead<Sitting>>,
    waiting: LastRead<Waiting>,
    schemes: MarkSchemes,
}

/// What some folders held, when their files had these lengths.
#[derive(Debug)]
struct LastRead<T> {
    lengths: Vec<(Location, u64)>,
    found: Vec<T>,
    problems: Vec<String>,
}

impl<T> Default for LastRead<T> {
    fn default() -> Self {
        Self {
            lengths: Vec::new(),
            found: Vec::new(),
            problems: Vec::new(),
        }
    }
}

impl<T> LastRead<T> {
    /// Calls `read` with what was found before, if a file has changed or there was a problem.
    fn refresh(
        &mut self,
        folders: &[Location],
        read: impl FnOnce(&[T], &mut Vec<String>) -> Vec<T>,
    ) {
        let measured = |path: Location| path.bytes().map(|it| (path, it));
        let listed = folders.iter().map(|it| store::list(it));
        let (lengths, is_whole) = match listed.collect::<Result<Vec<_>, _>>() {
            Ok(paths) => (
                Vec::from_iter(paths.into_iter().flatten().filter_map(measured)),
                true,
            ),
            Err(_) => (Vec::new(), false),
        };
        if lengths != self.lengths || !is_whole || !self.problems.is_empty() {
            self.problems.clear();
            self.found = read(&self.found, &mut self.problems);
            self.lengths = lengths;
        }
    }
}

impl Marker {
    pub(super) fn report(
        &mut self,
        class: &Class,
        progress: &JobProgress,
    ) -> Result<Report, Error> {
        let mut problems = class.problems.clone();
        let logs = class.logs(&mut problems)?;
        let (mut sittings, mut moved_away) = (Vec::new(), HashMap::<Id, Vec<Sitting>>::new());
        progress.begin(Phase::Reading, class.pupils().len() as u64);
        for pupil in class.pupils() {
            let (log, folders) = (self.logs.entry(pupil.key).or_default(), &logs[&pupil.key]);
            log.refresh(folders, |before, problems| {
                sittings_in(folders, pupil, before, &mut self.schemes, problems)
            });
            problems.extend_from_slice(&log.problems);
            let (own, others) = class.sort_out(log.found.clone(), pupil.key);
            for sitting in others {
                moved_away.entry(sitting.id).or_default().push(sitting);
            }
            sittings.push(own);
            progress.advance(1);
        }
        // Answers can reach the old log after a move: from an outbox, or a pupil still at work.
        for sitting in sittings.iter_mut().flatten() {
            for copy in moved_away.get(&sitting.id).into_iter().flatten() {
                sitting.answers.complete_from(&copy.answers);
                sitting.ended = sitting.ended.max(copy.ended);
                sitting.mark_afresh(&mut self.schemes);
            }
        }
        let pupils = class.pupils().iter().cloned().zip(sittings);
        let rows = pupils.map(|(pupil, sittings)| Row::new(class, pupil, sittings));
        let unmatched = class.folders_called("unmatched")?;
        (self.waiting).refresh(&unmatched, |_, problems| class.waiting(problems));
        problems.extend_from_slice(&self.waiting.problems);
        let waiting = self.waiting.found.clone();
        Ok(Report::new(class, rows.collect(), waiting, problems))
    }
}

/// All that can be read and marked of several copies of a pupil's log.
fn sittings_in(
    folders: &[Location],
    pupil: &Pupil,
    before: &[Sitting],
    schemes: &mut MarkSchemes,
    problems: &mut Vec<String>,
) -> Vec<Sitting> {
    let (mut entries, mut unknown) = (Vec::<Entry<Record>>::new(), 0);
    for folder in folders {
        let files = store::list(folder).unwrap_or_default();
        problems.extend(files.iter().filter_map(|it| oddity(it)));
        let mut contents = store::read(folder);
        entries.append(&mut contents.entries);
        unknown += contents.unknown;
        problems.extend(contents.damage.iter().map(ToString::to_string));
    }
    if folders.len() > 1 {
        entries.sort_by_key(Entry::position);
    }
    let work = Work::of(&entries);
    if let lines @ 1.. = unknown + work.unusable(schemes) {
        problems.push(format!(
            "Not counted: {} of the work of {pupil}, damaged or from a newer Chordcentration",
            counted(lines, "line")
        ));
    }
    work.into_marked(before, schemes)
}

impl Class {
    pub fn report(&self) -> Result<Report, Error> {
        self.report_with(&JobProgress::default())
    }

    pub fn report_with(&self, progress: &JobProgress) -> Result<Report, Error> {
        Marker::default().report(self, progress)
    }

    /// One pupil's row, from their own log alone.
    pub(super) fn row_of(&self, pupil: &Pupil, problems: &mut Vec<String>) -> Row {
        let (log, schemes) = ([self.results_of(pupil.key)], &mut MarkSchemes::default());
        let sittings = sittings_in(&log, pupil, &[], schemes, problems);
        Row::new(self, pupil.clone(), self.sort_out(sittings, pupil.key).0)
    }

    /// Of the sittings in a pupil's log, their own and those that were moved to someone else.
    pub(super) fn sort_out(
        &self,
        mut sittings: Vec<Sitting>,
        pupil: Id,
    ) -> (Vec<Sitting>, Vec<Sitting>) {
        let moved = &self.register.moved;
        for sitting in &mut sittings {
            sitting.is_void = self.register.voided.contains(&sitting.id);
            // The teacher has said whose it is.
            sitting.is_disowned &= !moved.contains_key(&sitting.id);
        }
        let is_own = |sitting: &Sitting| moved.get(&sitting.id).is_none_or(|&to| to == pupil);
        sittings.into_iter().partition(is_own)
    }
}
