//! Every pupil's attempts, marked from their recorded answers.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::{Path, PathBuf};

use game::assignment::{Format, Task};
use game::topic::Item;

use super::work::Work;
use super::{Assignment, Class, Error, Pupil, Sitting, Waiting};
use crate::store::{self, Id};

/// Which of a pupil's attempts at a task is their result.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    First,
    #[default]
    Best,
}

#[derive(Debug, Default, Clone, PartialEq)]
#[non_exhaustive]
pub struct Report {
    /// In the order of the class's pupils.
    pub rows: Vec<Row>,
    /// The class's assignments, and then any other work.
    pub assignments: Vec<Assignment>,
    /// Hand-ins whose name is not on the roster.
    pub waiting: Vec<Waiting>,
    /// What could not be read, in words.
    pub problems: Vec<String>,
}

#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Row {
    pub pupil: Pupil,
    /// Oldest first, void ones too.
    pub sittings: Vec<Sitting>,
}

/// Two items that the class mixes up.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct Confusion {
    pub pair: [Item; 2],
    pub times: u32,
    pub pupils: usize,
    /// The level at which it happened most.
    level: u8,
}

impl Row {
    /// Those that count, oldest first.
    pub fn attempts<'a>(&'a self, task: &'a Task) -> impl Iterator<Item = &'a Sitting> {
        let counts = |it: &&Sitting| !it.is_void && it.mark.done > 0 && it.task.is_same_work(task);
        self.sittings.iter().filter(counts)
    }

    pub fn result<'a>(&'a self, task: &'a Task, counting: Counting) -> Option<&'a Sitting> {
        let mut attempts = self.attempts(task);
        match counting {
            Counting::First => attempts.next(),
            Counting::Best => attempts.max_by_key(|it| (it.mark.right, it.mark.is_finished)),
        }
    }

    /// The mean over the tasks, from 0 to 1, with nothing for a task that was not started. `None` if
    /// none was.
    pub fn total(&self, assignment: &Assignment, counting: Counting) -> Option<f64> {
        let results = assignment
            .tasks
            .iter()
            .filter_map(|task| self.result(task, counting));
        let sum = results
            .map(|it| it.mark.fraction())
            .reduce(|sum, it| sum + it)?;
        Some(sum / assignment.tasks.len() as f64)
    }

    /// The [total](Self::total), rounded down as a task's mark is.
    pub fn percent(&self, assignment: &Assignment, counting: Counting) -> Option<u8> {
        const ROUNDING_ERROR: f64 = 1e-9;
        Some((100.0 * self.total(assignment, counting)? + ROUNDING_ERROR) as u8)
    }
}

impl Report {
    pub fn not_started<'a>(
        &'a self,
        assignment: &'a Assignment,
    ) -> impl Iterator<Item = &'a Pupil> {
        let is_idle = |row: &&Row| row.total(assignment, Counting::First).is_none();
        self.rows.iter().filter(is_idle).map(|row| &row.pupil)
    }

    /// Those that catch the most pupils come first.
    pub fn confusions(&self, assignment: &Assignment) -> Vec<Confusion> {
        let mut tallies = BTreeMap::<[Item; 2], (BTreeSet<Id>, BTreeMap<u8, u32>)>::new();
        for row in &self.rows {
            for sitting in assignment.tasks.iter().flat_map(|task| row.attempts(task)) {
                let outsider = sitting.task.topic.outsider();
                let is_pair = |pair: &&[Item; 2]| outsider.is_none_or(|it| !pair.contains(&it));
                for &[one, other] in sitting.mark.confusions.iter().filter(is_pair) {
                    let (pupils, levels) =
                        tallies.entry([one.min(other), one.max(other)]).or_default();
                    pupils.insert(row.pupil.key);
                    *levels.entry(sitting.task.level).or_default() += 1;
                }
            }
        }
        let mut confusions =
            Vec::from_iter(
                tallies
                    .into_iter()
                    .map(|(pair, (pupils, levels))| Confusion {
                        pair,
                        times: levels.values().sum(),
                        pupils: pupils.len(),
                        level: levels.iter().max_by_key(|it| it.1).map_or(1, |it| *it.0),
                    }),
            );
        confusions.sort_by_key(|it| Reverse((it.pupils, it.times)));
        confusions
    }
}

impl Confusion {
    /// A drill on just these two, asked as they were when they were confused.
    pub fn task(&self) -> Task {
        let mut task = Task::new(Format::Drill, self.pair[0].topic(), self.level);
        task.items = self.pair.to_vec();
        task
    }
}

/// Marks a class again and again, reading only the logs that have changed.
#[derive(Debug, Default)]
pub(super) struct Marker(HashMap<Id, Marked>);

#[derive(Debug, Default)]
struct Marked {
    lengths: Vec<(PathBuf, u64)>,
    sittings: Vec<Sitting>,
    damage: Vec<String>,
}

impl Marked {
    fn refresh(&mut self, log: &Path) -> Result<(), store::Error> {
        let measured = |path: PathBuf| Some((path.clone(), path.metadata().ok()?.len()));
        let lengths: Vec<_> = store::list(log)?.into_iter().filter_map(measured).collect();
        if lengths != self.lengths {
            let contents = store::read(log)?;
            self.sittings = Work::of(&contents.entries).marked(&self.sittings);
            self.damage = contents.damage.iter().map(ToString::to_string).collect();
            self.lengths = lengths;
        }
        Ok(())
    }
}

impl Marker {
    pub(super) fn report(&mut self, class: &Class) -> Result<Report, Error> {
        let mut report = Report {
            problems: class.problems.clone(),
            ..Report::default()
        };
        let mut moved_away = Vec::new();
        for pupil in class.pupils() {
            let marked = self.0.entry(pupil.key).or_default();
            marked.refresh(&class.results_of(pupil.key))?;
            report.problems.extend_from_slice(&marked.damage);
            let (own, others) = class.sort_out(marked.sittings.clone(), pupil.key);
            moved_away.extend(others);
            report.rows.push(Row {
                pupil: pupil.clone(),
                sittings: own,
            });
        }
        // Answers can reach the old log after a move: from an outbox, or a pupil still at work.
        for sitting in report.rows.iter_mut().flat_map(|row| &mut row.sittings) {
            let id = sitting.id;
            for copy in moved_away.iter().filter(|copy| copy.id == id) {
                sitting.answers.complete_from(&copy.answers);
                sitting.mark_afresh();
            }
        }
        let sittings = report.rows.iter().flat_map(|row| &row.sittings);
        let other = class.other_work(sittings.filter(|it| it.mark.done > 0).map(|it| &it.task));
        let set = class.assignments.iter().map(|it| it.assignment.clone());
        report.assignments = set.chain(other).collect();
        report.waiting = class.waiting(&mut report.problems)?;
        Ok(report)
    }
}

impl Class {
    pub fn report(&self) -> Result<Report, Error> {
        Marker::default().report(self)
    }

    /// Of the sittings in a pupil's log, their own and those that were moved to someone else.
    pub(super) fn sort_out(
        &self,
        mut sittings: Vec<Sitting>,
        pupil: Id,
    ) -> (Vec<Sitting>, Vec<Sitting>) {
        for sitting in &mut sittings {
            sitting.is_void = self.register.voided.contains(&sitting.id);
            // The teacher has put right what "Not me" pointed out.
            sitting.is_disowned &= sitting.desk == pupil;
        }
        let is_own = |sitting: &Sitting| self.register.owner(sitting.id, pupil) == pupil;
        sittings.into_iter().partition(is_own)
    }
}
