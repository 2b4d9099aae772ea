//! The tasks that a class has been set over time, which let results outlive a change of assignment.

use game::assignment::Task;
use serde::{Deserialize, Serialize};

use super::{Assignment, Class, Filed};

/// A task as it has been set at some time.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Edition {
    /// The assignment's title then.
    pub(super) assignment: String,
    pub(super) task: Task,
    /// The seed that it came with. It gets another if the class has had that work before.
    pub(super) given_seed: u8,
}

impl Edition {
    /// Whether `task` is this one as it was in its file, which pupils may have been sent.
    pub(super) fn was_given_as(&self, task: &Task) -> bool {
        task.seed == self.given_seed && self.task.is_same_work(&task.with_seed(self.task.seed))
    }
}

impl Class {
    /// The latest first.
    pub(super) fn editions(&self) -> impl Iterator<Item = &Edition> + Clone {
        self.register.editions.iter().rev()
    }

    pub(super) fn is_noted(&self, title: &str) -> bool {
        self.editions().any(|it| it.assignment == title)
    }

    /// The tasks of `assignment`, each with a seed of its own. Those in `kept` keep theirs.
    pub(super) fn seeded(
        &self,
        assignment: &Assignment,
        others: &[&Filed],
        mut kept: Vec<Edition>,
    ) -> Vec<Edition> {
        let title = &assignment.title;
        let is_own = |task: &Task| {
            let mut editions = self.editions();
            editions.any(|it| it.assignment == *title && it.task.has_same_questions(task))
        };
        let past = self.editions().map(|it| &it.task).filter(|it| !is_own(it));
        let present = others.iter().flat_map(|it| &it.assignment.tasks);
        let mut taken = Vec::from_iter(past.chain(present).cloned());
        let mut editions = Vec::new();
        for task in &assignment.tasks {
            let is_same = |it: &Edition| it.task.is_same_work(task) || it.was_given_as(task);
            let asks_the_same = |it: &Edition| {
                [it.task.seed, it.given_seed].contains(&task.seed)
                    && it.task.has_same_questions(&task.with_seed(it.task.seed))
            };
            let place = (kept.iter().position(is_same)).or(kept.iter().position(asks_the_same));
            let (seed, given_seed) = match place.map(|it| kept.remove(it)) {
                Some(edition) => (edition.task.seed, edition.given_seed),
                None => {
                    let mut seeds = (0..=u8::MAX).map(|step| task.seed.wrapping_add(step));
                    let is_free = |&seed: &u8| {
                        // A new seed must not be one that another task of the file came with.
                        let given = assignment.tasks.iter().filter(|_| seed != task.seed);
                        let mut rivals =
                            (taken.iter().chain(given)).chain(kept.iter().map(|it| &it.task));
                        !rivals.any(|it| it.has_same_questions(&task.with_seed(seed)))
                    };
                    (seeds.find(is_free).unwrap_or(task.seed), task.seed)
                }
            };
            taken.push(task.with_seed(seed));
            editions.push(Edition {
                assignment: title.clone(),
                task: task.with_seed(seed),
                given_seed,
            });
        }
        editions
    }

    /// How each task of a set assignment was noted, or would have been.
    pub(super) fn editions_of(&self, assignment: &Assignment) -> Vec<Edition> {
        let edition = |task: &Task| {
            let mut own = self
                .editions()
                .filter(|it| it.assignment == assignment.title);
            let noted = own.find(|it| it.task.is_same_work(task));
            Edition {
                assignment: assignment.title.clone(),
                task: task.clone(),
                given_seed: noted.map_or(task.seed, |it| it.given_seed),
            }
        };
        assignment.tasks.iter().map(edition).collect()
    }

    pub(super) fn unnoted(&self, editions: Vec<Edition>) -> Vec<Edition> {
        let mut new = Vec::new();
        for edition in editions {
            if !self.register.editions.contains(&edition) && !new.contains(&edition) {
                new.push(edition);
            }
        }
        new
    }
}
