//! The assignments that a class has been set.

use serde::{Deserialize, Serialize};

use super::editions::Edition;
use super::register::Note;
use super::{Assignment, Class, Error};
use crate::file_stem;
use crate::store::{self, Id};
use crate::text::{folded, tidied};

/// The digits that end the name of a file made here, so that two of one title never meet.
const TAG_DIGITS: usize = 6;

/// An assignment in a class folder.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Filed {
    pub file_name: String,
    pub assignment: Assignment,
}

impl Filed {
    fn stem(&self) -> &str {
        let name = &self.file_name;
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Whether `copy` is named as a synced drive or a file manager names a copy of this file.
    fn is_original_of(&self, copy: &Self) -> bool {
        let tag = self.stem().rsplit_once('-').map_or("", |(_, tag)| tag);
        let has_tag = tag.len() == TAG_DIGITS && tag.bytes().all(|it| it.is_ascii_hexdigit());
        copy.stem().contains(self.stem()) && (has_tag || self.has_title(&copy.assignment.title))
    }

    fn has_title(&self, title: &str) -> bool {
        folded(&self.assignment.title) == folded(title)
    }
}

impl Class {
    /// A file that cannot be read is named among the problems, and does not hide the others.
    pub(super) fn read_assignments(&mut self) -> Result<(), Error> {
        let mut paths = store::list(&self.folder.join("assignments"))?;
        // A copy's name is longer than its original's.
        paths.sort_by_cached_key(|path| path.name().len());
        self.assignments.clear();
        let mut titles = Vec::new();
        for path in paths {
            let file_name = path.name();
            let is_toml = path.has_extension("toml");
            match is_toml.then(|| Assignment::open(&path)) {
                Some(Ok(assignment)) => self.keep(
                    Filed {
                        file_name,
                        assignment,
                    },
                    &mut titles,
                ),
                Some(Err(error)) => self.complain(format!("{file_name} was left out. {error}")),
                None if file_name.contains(".toml") => self.complain(format!(
                    "{file_name} was left out, since its name does not end in .toml"
                )),
                None => {}
            }
        }
        self.assignments.sort_by_cached_key(|filed| {
            let Assignment { due, title, .. } = &filed.assignment;
            (due.is_none(), *due, folded(title))
        });
        Ok(())
    }

    /// Adds an assignment, unless it is a conflicted copy. `titles` are those kept so far, folded.
    fn keep(&mut self, filed: Filed, titles: &mut Vec<String>) {
        let (title, name) = (folded(&filed.assignment.title), &filed.file_name);
        let original = (self.assignments.iter()).find(|it| it.is_original_of(&filed));
        let namesake = titles.iter().position(|it| *it == title);
        match (original, namesake.map(|place| &self.assignments[place])) {
            (Some(original), _) if original.has_title(&title) => {
                let original = &original.file_name;
                return self.complain(format!(
                    "“{name}” is a copy of “{original}”, and is not used. Keep one of the two"
                ));
            }
            (Some(Filed { file_name, .. }), _) => self.complain(format!(
                "“{name}” is a copy of “{file_name}” with another title. Both are set: \
                 remove one, or give the copy a name of its own"
            )),
            (None, Some(Filed { file_name, .. })) => self.complain(format!(
                "“{name}” and “{file_name}” have the same title. Remove or retitle one"
            )),
            (None, None) => {}
        }
        titles.push(title);
        self.assignments.push(filed);
    }

    /// The assignment with this title, in any letter case.
    pub fn assignment(&self, title: &str) -> Result<&Assignment, Error> {
        let found = Vec::from_iter(self.assignments.iter().filter(|it| it.has_title(title)));
        match found[..] {
            [only] => Ok(&only.assignment),
            [] => Err(Error::NoSuchAssignment {
                wanted: title.to_owned(),
                found: Vec::from_iter(
                    self.assignments
                        .iter()
                        .map(|it| it.assignment.title.clone()),
                ),
            }),
            _ => Err(Error::SeveralAssignments {
                title: title.to_owned(),
                files: found.iter().map(|it| it.file_name.clone()).collect(),
            }),
        }
    }

    /// Sets an assignment, in place of the one with its title.
    pub fn assign_by_title(&mut self, assignment: Assignment) -> Result<(), Error> {
        let earlier = (self.assignments.iter()).find(|it| it.has_title(&assignment.title));
        let replacing = earlier.map(|filed| filed.file_name.clone());
        self.assign(assignment, replacing.as_deref())
    }

    /// Sets an assignment, in place of the one in the file called `replacing`.
    ///
    /// A task that the class has had under another title gets another seed, so that it has new
    /// questions and a code of its own. The register keeps how it came, for hand-ins.
    pub fn assign(
        &mut self,
        mut assignment: Assignment,
        replacing: Option<&str>,
    ) -> Result<(), Error> {
        assignment.title = tidied(&assignment.title);
        assignment.check()?;
        let (replaced, others): (Vec<_>, Vec<_>) =
            (self.assignments.iter()).partition(|it| Some(&*it.file_name) == replacing);
        if others.iter().any(|it| it.has_title(&assignment.title)) {
            return Err(Error::SameTitle(assignment.title));
        }
        let earlier = replaced.first().map(|it| &it.assignment);
        let mut editions = earlier.map_or(Vec::new(), |it| self.editions_of(it));
        let renamed = editions.clone().into_iter().map(|it| Edition {
            assignment: assignment.title.clone(),
            ..it
        });
        let renamed = Vec::from_iter(renamed);
        let new = self.seeded(&assignment, &others, renamed.clone());
        assignment.tasks = new.iter().map(|it| it.task.clone()).collect();
        editions.extend(renamed.into_iter().chain(new));

        let zones = self.zone_notes(assignment.due);
        let notes = self
            .unnoted(editions)
            .into_iter()
            .map(Note::Set)
            .chain(zones);
        self.note(notes)?;
        self.file(&assignment, replacing)
    }

    /// Keeps what a pupil has brought home exactly as it is, in place of an earlier edition.
    pub(super) fn take_home(&mut self, assignment: &Assignment) -> Result<(), Error> {
        let is_earlier = |old: &Assignment| {
            let has_heir = |task| {
                assignment
                    .tasks
                    .iter()
                    .any(|it| it.has_same_questions(task))
            };
            old.title == assignment.title && old.tasks.iter().any(has_heir)
        };
        let earlier = (self.assignments.iter()).find(|it| is_earlier(&it.assignment));
        let replacing = earlier.map(|filed| filed.file_name.clone());
        self.file(assignment, replacing.as_deref())
    }

    fn file(&mut self, assignment: &Assignment, replacing: Option<&str>) -> Result<(), Error> {
        let folder = self.folder.join("assignments");

        let tag = &Id::random().to_string()[..TAG_DIGITS];
        let path = match replacing {
            Some(name) => folder.join(name),
            None => folder.join(format!("{}-{tag}.toml", file_stem(&assignment.title, "-"))),
        };
        store::put(&path, assignment.to_toml().as_bytes())?;
        self.read_assignments()
    }

    /// Its results stay, as other work.
    pub fn withdraw(&mut self, file_name: &str) -> Result<(), Error> {
        let filed = self.assignments.iter().find(|it| it.file_name == file_name);
        let editions = filed.map_or(Vec::new(), |it| self.editions_of(&it.assignment));
        self.note(self.unnoted(editions).into_iter().map(Note::Set))?;
        let path = self.folder.join("assignments").join(file_name);
        store::remove(&path)?;
        self.read_assignments()
    }
}
