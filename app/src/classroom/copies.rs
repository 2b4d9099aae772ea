//! What a synced drive or a person has copied or renamed in a class folder. It is counted where it
//! can be, and always named.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::{Class, Error};
use crate::store::{self, Id};

/// What Windows leaves in any folder.
const SYSTEM_FILES: [&str; 2] = ["desktop.ini", "thumbs.db"];

pub(super) fn file_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The sixteen digits in a name such as `64e65fab86624234 (1)`.
pub(super) fn key_in(name: &str) -> Option<Id> {
    let mut runs = name.split(|it: char| !it.is_ascii_hexdigit());
    runs.find_map(|run| run.parse().ok())
}

impl Class {
    /// The folder called `name`, and then those such as `name (1)` or `Copy of name`.
    pub(super) fn folders_called(&self, name: &str) -> Result<Vec<PathBuf>, Error> {
        let own = self.folder.join(name);
        let mut copies = store::list(&self.folder)?;
        copies.retain(|it| *it != own && file_name(it).contains(name) && it.is_dir());
        Ok([own].into_iter().chain(copies).collect())
    }

    pub(super) fn name_copies(&mut self) -> Result<(), Error> {
        for name in ["assignments", "register", "results", "unmatched"] {
            for copy in &self.folders_called(name)?[1..] {
                let copy = file_name(copy);
                self.complain(format!(
                    "The folder “{copy}” is read as part of “{name}”. Move what is in it there"
                ));
            }
        }
        for name in store::list(&self.folder)?.iter().map(|it| file_name(it)) {
            if name.contains("class") && name.contains(".json") && name != "class.json" {
                self.complain(format!(
                    "“{name}” is a copy of class.json, and is not used. Keep one of the two"
                ));
            }
        }
        Ok(())
    }

    /// The folders that hold each pupil's results. Whatever else lies among them is a problem.
    pub(super) fn logs(
        &self,
        problems: &mut Vec<String>,
    ) -> Result<HashMap<Id, Vec<PathBuf>>, Error> {
        let mut logs = HashMap::from_iter(self.pupils().iter().map(|it| (it.key, Vec::new())));
        let folders = self.folders_called("results")?;
        if !self.pupils().is_empty() && !folders.iter().any(|it| it.is_dir()) {
            problems.push("The class's folder “results” is missing, with any marks in it".into());
        }
        for folder in &folders {
            for path in store::list(folder)? {
                let (name, parent) = (file_name(&path), file_name(folder));
                let key = key_in(&name);
                let is_erased = key.is_some_and(|key| self.register.removed.contains(&key));
                if is_erased || SYSTEM_FILES.contains(&&*name.to_lowercase()) {
                    continue;
                }
                match key
                    .filter(|_| path.is_dir())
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
