//! One pupil's attempts, and the marks that they add up to.

use std::collections::HashMap;

use game::assignment::Task;
use jiff::Timestamp;

use crate::classroom::{
    Assignment, AssignmentId, ClassContents, Counting, Pupil, TaskAttempt, TaskResults,
};

#[derive(Debug, Clone, PartialEq)]
pub struct PupilResults {
    pub pupil: Pupil,
    /// Oldest first, those that do not count too.
    pub attempts: Vec<TaskAttempt>,
    /// By assignment, and then by a task's [work](Task::work).
    credits: HashMap<AssignmentId, HashMap<Task, Credit>>,
}

/// The attempts that count for one task.
#[derive(Debug, Default, Clone, PartialEq)]
struct Credit {
    deadline: Option<Timestamp>,
    /// Among the pupil's attempts.
    places: Vec<usize>,
}

/// A pupil's mark for an assignment, with all that must be shown beside it.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub struct AssignmentMark {
    /// The mean over the tasks, rounded down, with nothing for a task that was not started. `None`
    /// if none was.
    pub percent: Option<u8>,
    /// Whether every task is passed.
    pub is_passed: bool,
    /// Whether an attempt that counts was ended after the due date.
    pub is_late: bool,
    /// How many tasks are unfinished or not started, once any is started.
    pub tasks_not_done: usize,
    /// Whether an attempt ended in "Not me", and waits for the teacher.
    pub is_disputed: bool,
}

impl AssignmentMark {
    /// Such as "late; 2 tasks are not done". Empty if there is nothing to say.
    pub fn remarks(self) -> String {
        let late = self.is_late.then(|| "late".to_owned());
        let unfinished = self.not_done().map(|it| format!("unfinished: {it}"));
        let disputed = (self.is_disputed).then(|| "“Not me” work is not counted".to_owned());
        Vec::from_iter([late, unfinished, disputed].into_iter().flatten()).join("; ")
    }

    /// "2 tasks are not done".
    pub fn not_done(self) -> Option<String> {
        match self.tasks_not_done {
            0 => None,
            1 => Some("1 task is not done".to_owned()),
            tasks => Some(format!("{tasks} tasks are not done")),
        }
    }
}

impl PupilResults {
    /// Files each of a pupil's attempts under what it counts for in `class`.
    pub(crate) fn new(class: &ClassContents, pupil: Pupil, attempts: Vec<TaskAttempt>) -> Self {
        let mut credits = HashMap::<_, HashMap<Task, Credit>>::new();
        for (place, attempt) in attempts.iter().enumerate() {
            let mut file = |id, task: &Task, deadline| {
                let tasks = credits.entry(id).or_default();
                let credit = tasks.entry(task.work()).or_default();
                credit.deadline = credit.deadline.or(deadline);
                credit.places.push(place);
            };
            let found = class.credit(attempt);
            if found.is_empty() {
                file(AssignmentId::OtherWork, &attempt.task, None);
            }
            for (assignment, task) in found {
                file(assignment.id(), task, class.deadline(assignment));
            }
        }
        Self {
            pupil,
            attempts,
            credits,
        }
    }

    pub fn at(&self, assignment: &Assignment, task: &Task) -> TaskResults<'_> {
        let tasks = self.credits.get(&assignment.id());
        let credit = tasks.and_then(|it| it.get(&task.work()));
        credit.map_or_else(TaskResults::default, |credit| TaskResults {
            attempts: credit.places.iter().map(|&it| &self.attempts[it]).collect(),
            deadline: credit.deadline,
        })
    }

    /// The first task with no finished attempt that counts.
    pub fn next_task<'a>(&self, assignment: &'a Assignment) -> Option<&'a Task> {
        let is_done = |task| (self.at(assignment, task).counted()).any(|it| it.mark.is_finished);
        assignment.tasks.iter().find(|&task| !is_done(task))
    }

    /// The one mark that every screen, report and gradebook shows.
    pub fn mark(&self, assignment: &Assignment, counting: Counting) -> AssignmentMark {
        const ROUNDING_ERROR: f64 = 1e-9;
        let mut total = AssignmentMark::default();
        let (mut sum, mut finished, mut passed) = (None, 0, 0);
        for task in &assignment.tasks {
            let results = self.at(assignment, task);
            total.is_disputed |= results.is_disputed();
            if let Some(attempt) = results.result(counting) {
                *sum.get_or_insert(0.0) += attempt.mark.fraction();
                finished += usize::from(attempt.mark.is_finished);
                passed += usize::from(task.is_passed_by(&attempt.mark));
                total.is_late |= results.is_late(attempt);
            }
        }
        let tasks = assignment.tasks.len();
        total.percent = sum.map(|sum| (100.0 * sum / tasks as f64 + ROUNDING_ERROR) as u8);
        total.is_passed = passed == tasks;
        if sum.is_some() && !assignment.is_other_work {
            total.tasks_not_done = tasks - finished;
        }
        total
    }

    /// The tasks to show for this pupil under `assignment`: under other work, their own too.
    pub fn tasks_under(&self, assignment: &Assignment) -> Vec<Task> {
        let mut tasks = assignment.tasks.clone();
        if assignment.is_other_work {
            let is_shared = |task: &Task| assignment.tasks.iter().any(|it| it.is_same_work(task));
            let own = self.other_work().tasks.into_iter();
            tasks.extend(own.filter(|task| !is_shared(task)));
        }
        tasks
    }

    /// The tasks that were begun and are in no assignment, oldest first.
    pub(crate) fn other_work(&self) -> Assignment {
        let credits = self.credits.get(&AssignmentId::OtherWork).into_iter();
        let begun = |credit: &Credit| {
            let mut places = credit.places.iter().copied();
            places.find(|&it| self.attempts[it].mark.done > 0)
        };
        let mut firsts = Vec::from_iter(credits.flat_map(HashMap::values).filter_map(begun));
        firsts.sort_unstable();
        let tasks = firsts.into_iter().map(|it| self.attempts[it].task.clone());
        Assignment::other_work(tasks.collect())
    }
}
