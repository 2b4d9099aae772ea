//! One pupil's attempts, and the marks that they add up to.

use std::cmp::Reverse;
use std::collections::HashMap;

use game::assignment::Task;
use jiff::Timestamp;

use super::{Assignment, Class, Pupil, Sitting};
use crate::counted;

/// Which of a pupil's attempts at a task is their result.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    First,
    #[default]
    Best,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Row {
    pub pupil: Pupil,
    /// Oldest first, those that do not count too.
    pub sittings: Vec<Sitting>,
    /// By an assignment's title, and then by a task's [work](Task::work).
    credits: HashMap<String, HashMap<Task, Credit>>,
}

#[derive(Debug, Clone, PartialEq)]
struct Credit {
    deadline: Option<Timestamp>,
    /// Places among the row's sittings.
    sittings: Vec<usize>,
}

/// A pupil's mark for an assignment, with all that must be shown beside it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct Standing {
    /// The mean over the tasks, rounded down, with nothing for a task that was not started. `None`
    /// if none was.
    pub percent: Option<u8>,
    /// Whether an attempt that counts was ended after the due date.
    pub is_late: bool,
    /// How many tasks are unfinished or not started, once any is started.
    pub tasks_not_done: usize,
    /// Whether an attempt ended in "Not me", and waits for the teacher.
    pub is_disputed: bool,
}

impl Standing {
    /// Such as "late; 2 tasks are not done". Empty if there is nothing to say.
    pub fn remarks(self) -> String {
        let late = self.is_late.then(|| "late".to_owned());
        let unfinished = self.not_done().map(|it| format!("unfinished: {it}"));
        let disputed = (self.is_disputed).then(|| "“Not me” work is not counted".to_owned());
        Vec::from_iter([late, unfinished, disputed].into_iter().flatten()).join("; ")
    }

    /// "2 tasks are not done".
    pub fn not_done(self) -> Option<String> {
        let verb = if self.tasks_not_done == 1 {
            "is"
        } else {
            "are"
        };
        let tasks = (self.tasks_not_done > 0).then(|| counted(self.tasks_not_done, "task"))?;
        Some(format!("{tasks} {verb} not done"))
    }
}

impl Row {
    /// Files each of a pupil's sittings under what it counts for in `class`.
    pub(super) fn new(class: &Class, pupil: Pupil, sittings: Vec<Sitting>) -> Self {
        let mut credits = HashMap::<String, HashMap<Task, Credit>>::new();
        for (place, sitting) in sittings.iter().enumerate() {
            let mut file = |title: &str, task: &Task, deadline| {
                let tasks = credits.entry(title.to_owned()).or_default();
                let sittings = Vec::new();
                let credit = (tasks.entry(task.work())).or_insert(Credit { deadline, sittings });
                credit.sittings.push(place);
            };
            let found = class.credit(sitting);
            if found.is_empty() {
                file(Assignment::OTHER_WORK, &sitting.task, None);
            }
            for (assignment, task) in found {
                file(&assignment.title, task, class.deadline(assignment));
            }
        }
        Self {
            pupil,
            sittings,
            credits,
        }
    }

    fn credit(&self, assignment: &Assignment, task: &Task) -> Option<&Credit> {
        self.credits.get(&assignment.title)?.get(&task.work())
    }

    /// Every sitting at a task, oldest first, whether or not it counts.
    pub fn sittings_at(
        &self,
        assignment: &Assignment,
        task: &Task,
    ) -> impl DoubleEndedIterator<Item = &Sitting> + use<'_> {
        let places = self.credit(assignment, task).map(|it| &it.sittings);
        places.into_iter().flatten().map(|&it| &self.sittings[it])
    }

    /// Those that count, oldest first.
    pub fn attempts(
        &self,
        assignment: &Assignment,
        task: &Task,
    ) -> impl Iterator<Item = &Sitting> + use<'_> {
        self.sittings_at(assignment, task).filter(|it| it.counts())
    }

    pub fn result(
        &self,
        assignment: &Assignment,
        task: &Task,
        counting: Counting,
    ) -> Option<&Sitting> {
        let mut attempts = self.attempts(assignment, task);
        match counting {
            Counting::First => attempts.next(),
            // Of equals the earliest, so that practising on makes no mark late.
            Counting::Best => {
                attempts.min_by_key(|it| (Reverse((it.mark.right, it.mark.is_finished)), it.ended))
            }
        }
    }

    pub fn is_late(&self, assignment: &Assignment, task: &Task, sitting: &Sitting) -> bool {
        let deadline = self.credit(assignment, task).and_then(|it| it.deadline);
        deadline.is_some_and(|deadline| sitting.ended > deadline)
    }

    /// The one mark that every screen, report and gradebook shows.
    pub fn standing(&self, assignment: &Assignment, counting: Counting) -> Standing {
        const ROUNDING_ERROR: f64 = 1e-9;
        let (mut standing, mut sum, mut finished) = (Standing::default(), None, 0);
        for task in &assignment.tasks {
            standing.is_disputed |= self.sittings_at(assignment, task).any(Sitting::is_disputed);
            if let Some(sitting) = self.result(assignment, task, counting) {
                *sum.get_or_insert(0.0) += sitting.mark.fraction();
                finished += usize::from(sitting.mark.is_finished);
                standing.is_late |= self.is_late(assignment, task, sitting);
            }
        }
        let tasks = assignment.tasks.len();
        standing.percent = sum.map(|sum| (100.0 * sum / tasks as f64 + ROUNDING_ERROR) as u8);
        if sum.is_some() && assignment.title != Assignment::OTHER_WORK {
            standing.tasks_not_done = tasks - finished;
        }
        standing
    }

    /// The tasks to show for this pupil under `assignment`: under other work, their own too.
    pub fn tasks_under(&self, assignment: &Assignment) -> Vec<Task> {
        let mut tasks = assignment.tasks.clone();
        if assignment.title == Assignment::OTHER_WORK {
            let own = self.other_work().tasks.into_iter();
            tasks.extend(own.filter(|task| !assignment.has(task)));
        }
        tasks
    }

    /// The tasks that were begun and are in no assignment, oldest first.
    pub fn other_work(&self) -> Assignment {
        let credits = self.credits.get(Assignment::OTHER_WORK).into_iter();
        let begun = |credit: &Credit| {
            let mut places = credit.sittings.iter().copied();
            places.find(|&it| self.sittings[it].mark.done > 0)
        };
        let mut firsts = Vec::from_iter(credits.flat_map(HashMap::values).filter_map(begun));
        firsts.sort_unstable();
        let tasks = firsts.into_iter().map(|it| self.sittings[it].task.clone());
        Assignment::new(Assignment::OTHER_WORK, tasks.collect())
    }
}
