//! The assignments that a class has been set.

use std::fs;
use std::path::PathBuf;

use game::assignment::Task;
use serde::{Deserialize, Serialize};

use super::{Assignment, Class, Error};
use crate::store::{self, Id};
use crate::text::folded;

/// An assignment in a class folder.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Filed {
    pub file_name: String,
    pub assignment: Assignment,
}

/// A title or name as the start of a file's name: letters and digits only, so never a path.
pub fn file_stem(text: &str) -> String {
    let words = text.split(|character: char| !character.is_alphanumeric());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let stem: String = words.join("-").chars().take(50).collect();
    if stem.is_empty() {
        "untitled".to_owned()
    } else {
        stem
    }
}

impl Class {
    /// A file that cannot be read is named among the problems, and does not hide the others.
    pub(super) fn read_assignments(&mut self) -> Result<(), Error> {
        self.assignments.clear();
        for path in store::list(&self.assignments_folder())? {
            if !path
                .extension()
                .is_some_and(|end| end.eq_ignore_ascii_case("toml"))
            {
                continue;
            }
            let file_name = path.file_name().unwrap_or_default().display().to_string();
            match Assignment::open(&path) {
                Ok(assignment) => self.assignments.push(Filed {
                    file_name,
                    assignment,
                }),
                Err(error) => self
                    .problems
                    .push(format!("{file_name} was left out. {error}")),
            }
        }
        self.assignments
            .sort_by_cached_key(|Filed { assignment, .. }| {
                (
                    assignment.due.is_none(),
                    assignment.due,
                    folded(&assignment.title),
                )
            });
        Ok(())
    }

    /// The assignment with this title, in any letter case.
    pub fn assignment(&self, title: &str) -> Result<&Assignment, Error> {
        let all = || self.assignments.iter().map(|filed| &filed.assignment);
        let found = all().find(|it| folded(&it.title) == folded(title));
        found.ok_or_else(|| Error::NoSuchAssignment {
            wanted: title.to_owned(),
            found: all().map(|it| it.title.clone()).collect(),
        })
    }

    /// Sets an assignment, in place of the one in the file called `replacing`.
    ///
    /// Results belong to a task and not to its title, so a task that is already set gets another
    /// seed and is new work.
    pub fn assign(
        &mut self,
        mut assignment: Assignment,
        replacing: Option<&str>,
    ) -> Result<(), Error> {
        assignment.check()?;
        let (replaced, others): (Vec<_>, Vec<_>) =
            (self.assignments.iter()).partition(|it| Some(&*it.file_name) == replacing);
        if others
            .iter()
            .any(|it| folded(&it.assignment.title) == folded(&assignment.title))
        {
            return Err(Error::SameTitle(assignment.title));
        }
        let mut set: Vec<Task> = others
            .iter()
            .flat_map(|it| it.assignment.tasks.clone())
            .collect();
        for task in &mut assignment.tasks {
            let was_set = |it: &&Filed| it.assignment.has(task) && !set.contains(task);
            let tries = if replaced.iter().any(was_set) {
                0
            } else {
                u8::MAX
            };
            for _ in 0..tries {
                if set.iter().any(|other| other.is_same_work(task)) {
                    task.seed = task.seed.wrapping_add(1);
                }
            }
            set.push(task.clone());
        }
        self.file(&assignment, replacing)
    }

    /// Keeps what a pupil has brought home exactly as it is, in place of an earlier edition.
    pub(super) fn take_home(&mut self, assignment: &Assignment) -> Result<(), Error> {
        let earlier = self.assignments.iter().find(
            |Filed {
                 assignment: old, ..
             }| {
                old.title == assignment.title && assignment.tasks.iter().any(|task| old.has(task))
            },
        );
        let replacing = earlier.map(|filed| filed.file_name.clone());
        self.file(assignment, replacing.as_deref())
    }

    fn file(&mut self, assignment: &Assignment, replacing: Option<&str>) -> Result<(), Error> {
        let folder = self.assignments_folder();
        fs::create_dir_all(&folder).map_err(store::Error::writing(&folder))?;
        let tag = u64::from(Id::random()) >> 40;
        let fresh = format!("{}-{tag:06x}.toml", file_stem(&assignment.title));
        let path = folder.join(replacing.unwrap_or(&fresh));
        store::replace(&path, assignment.to_toml().as_bytes())?;
        self.read_assignments()
    }

    /// Its results stay, as other work.
    pub(super) fn withdraw(&mut self, file_name: &str) -> Result<(), Error> {
        let path = self.assignments_folder().join(file_name);
        fs::remove_file(&path).map_err(store::Error::writing(&path))?;
        self.read_assignments()
    }

    /// Those of `tasks` that are in no assignment, each once: codes, and tasks since changed.
    pub fn other_work<'a>(&self, tasks: impl IntoIterator<Item = &'a Task>) -> Option<Assignment> {
        let mut other = Assignment::new("Codes and other work", Vec::new());
        for task in tasks {
            if !self.assignments.iter().any(|it| it.assignment.has(task)) && !other.has(task) {
                other.tasks.push(task.clone());
            }
        }
        (!other.tasks.is_empty()).then_some(other)
    }

    fn assignments_folder(&self) -> PathBuf {
        self.folder.join("assignments")
    }
}

impl Assignment {
    pub fn has(&self, task: &Task) -> bool {
        self.tasks.iter().any(|own| own.is_same_work(task))
    }
}
