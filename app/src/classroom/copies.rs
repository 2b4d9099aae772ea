//! What a synced drive or a person has copied or renamed in a class folder. It is counted where it
//! can be, and always named.

use std::collections::HashMap;

use super::{Class, Error};
use crate::platform::Location;
use crate::store::layout::{copies_of, id_in_name};
use crate::store::{self, Id};

/// What Windows leaves in any folder.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];

/// A warning for a file in a log's folder that is empty, or is not read as part of the log.
pub(super) fn oddity(path: &Location) -> Option<String> {
    let name = path.name().to_lowercase();
    if SYSTEM_FILES.contains(&&*name) {
        None
    } else if !store::layout::has_log_extension(path) {
        Some(format!(
            "{path} is no .jsonl file, so nothing in it is counted"
        ))
    } else {
        let is_empty = path.bytes() == Some(0);
        is_empty.then(|| format!("{path} is empty, so something may be missing. Put it back from a copy, or delete it"))
    }
}

impl Class {
    /// The folder called `name`, and then those such as `name (1)` or `Copy of name`.
    pub(super) fn folders_called(&self, name: &str) -> Result<Vec<Location>, Error> {
        let own = self.folder.join(name);
        let copies = copies_of(&own)?;
        Ok([own].into_iter().chain(copies).collect())
    }

    pub(super) fn name_copies(&mut self) -> Result<(), Error> {
        for name in ["register", "results", "unmatched"] {
            for copy in copies_of(&self.folder.join(name))? {
                let copy = copy.name();
                self.complain(format!(
                    "The folder “{copy}” is read as part of “{name}”. Move what is in it there"
                ));
            }
        }
        // A teacher may keep drafts under such a name, and they are not set.
        for name in ["assignments", "class.json"] {
            for copy in copies_of(&self.folder.join(name))? {
                let copy = copy.name();
                self.complain(format!("“{copy}” looks like a copy of “{name}”, and is not read. Put it in its place, or move it away"));
            }
        }
        Ok(())
    }

    /// The folders that hold each pupil's results. Whatever else lies among them is a problem.
    pub(super) fn logs(
        &self,
        problems: &mut Vec<String>,
    ) -> Result<HashMap<Id, Vec<Location>>, Error> {
        let mut logs = HashMap::from_iter(self.pupils().iter().map(|it| (it.key, Vec::new())));
        let folders = self.folders_called("results")?;
        if !self.pupils().is_empty() && !folders.iter().any(|it| it.is_folder()) {
            problems.push("The class's folder “results” is missing, with any marks in it".into());
        }
        for folder in &folders {
            for path in store::list(folder)? {
                let (name, parent) = (path.name(), folder.name());
                let key = id_in_name(&path);
                let is_erased = key.is_some_and(|key| self.register.removed.contains(&key));
                if is_erased || SYSTEM_FILES.contains(&&*name.to_lowercase()) {
                    continue;
                }
                match key
                    .filter(|_| path.is_folder())
                    .map(|it| (it, logs.get_mut(&it)))
                {
                    Some((key, Some(found))) => {
                        if name != key.to_string() {
                            problems.push(format!(
                                "“{parent}/{name}” is counted as results of {}. \
                                 Move what is in it to “results/{key}”",
                                self.pupil(key)?
                            ));
                        }
                        found.push(path);
                    }
                    _ => problems.push(format!(
                        "“{parent}/{name}” belongs to no pupil in the register, and is not counted"
                    )),
                }
            }
        }
        Ok(logs)
    }
}
