//! A class's marks, and what they show of the class.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, HashMap};

use game::Kind;
use game::assignment::Task;
use game::topic::Item;

use super::{Assignment, Class, Counting, Pupil, Row, Sitting, Waiting};
use crate::store::Id;

#[derive(Debug, Default, Clone, PartialEq)]
pub struct Report {
    /// In the order of the class's pupils.
    pub rows: Vec<Row>,
    /// The class's assignments, and then any other work, of which each row may have more.
    pub assignments: Vec<Assignment>,
    /// Hand-ins that could not safely be given to a pupil.
    pub waiting: Vec<Waiting>,
    /// What could not be read or does not belong, in words.
    pub problems: Vec<String>,
}

/// Two items that the class mixes up.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Confusion {
    pub pair: [Item; 2],
    pub times: u32,
    pub pupils: usize,
    /// The level at which it happened most.
    level: u8,
}

impl Report {
    pub(super) fn new(
        class: &Class,
        rows: Vec<Row>,
        waiting: Vec<Waiting>,
        problems: Vec<String>,
    ) -> Self {
        let set = class.assignments.iter().map(|it| it.assignment.clone());
        Self {
            assignments: set.chain(other_work(&rows)).collect(),
            rows,
            waiting,
            problems,
        }
    }

    /// The pupils with work that ended in "Not me", which counts for nobody until the teacher says.
    pub fn disputed(&self) -> impl Iterator<Item = &Row> {
        (self.rows.iter()).filter(|row| row.sittings.iter().any(Sitting::is_disputed))
    }

    pub fn not_started<'a>(
        &'a self,
        assignment: &'a Assignment,
    ) -> impl Iterator<Item = &'a Pupil> {
        let is_idle = |row: &&Row| row.standing(assignment, Counting::First).percent.is_none();
        self.rows.iter().filter(is_idle).map(|row| &row.pupil)
    }

    /// Those that catch the most pupils come first.
    pub fn confusions(&self, assignment: &Assignment) -> Vec<Confusion> {
        let mut tallies = BTreeMap::<[Item; 2], (BTreeSet<Id>, BTreeMap<u8, u32>)>::new();
        for row in &self.rows {
            for sitting in assignment
                .tasks
                .iter()
                .flat_map(|task| row.attempts(assignment, task))
            {
                let is_pair = |pair: &&[Item; 2]| {
                    sitting
                        .task
                        .topic
                        .outsider()
                        .is_none_or(|it| !pair.contains(&it))
                };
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
        let mut task = Task::new(Kind::Drill, self.pair[0].topic(), self.level);
        task.items = self.pair.to_vec();
        task
    }
}

/// The tasks in no assignment, as one more. Past an assignment's limit, only those that most
/// pupils share are in it.
fn other_work(rows: &[Row]) -> Option<Assignment> {
    let (mut tasks, mut doers) = (Vec::new(), HashMap::<Task, usize>::new());
    for task in rows.iter().flat_map(|row| row.other_work().tasks) {
        let doers = doers.entry(task.work()).or_default();
        tasks.extend((*doers == 0).then_some(task));
        *doers += 1;
    }
    if tasks.len() > Assignment::TASK_LIMIT {
        tasks.retain(|task| doers[&task.work()] > 1);
        tasks.sort_by_cached_key(|task| Reverse(doers[&task.work()]));
        tasks.truncate(Assignment::TASK_LIMIT);
    }
    (!doers.is_empty()).then(|| Assignment::new(Assignment::OTHER_WORK, tasks))
}
