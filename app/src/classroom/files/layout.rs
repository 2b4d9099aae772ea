//! Where things are in a class folder. What a synced drive or a person has copied or renamed there
//! is counted where it can be, and always named.

use std::collections::HashMap;

use crate::classroom::{Error, Register};
use crate::platform::Location;
use crate::store::layout::{copies_of, has_log_extension, id_in_name};
use crate::store::{self, Id};

pub(super) const HEADER: &str = "class.json";
pub(super) const REGISTER: &str = "register";
pub(super) const ASSIGNMENTS: &str = "assignments";
/// A log for each pupil, or the tombstone of one who was removed.
pub(super) const RESULTS: &str = "results";
/// Hand-ins that wait to be matched to a pupil.
pub(super) const UNMATCHED: &str = "unmatched";

/// `folder`, and then those beside it such as `folder (1)` or `Copy of folder`.
pub(super) fn with_copies(folder: Location) -> Result<Vec<Location>, Error> {
    let copies = copies_of(&folder)?;
    Ok([vec![folder], copies].concat())
}

/// What is in `folder` and its copies.
pub(super) fn files_in(folder: Location) -> Result<Vec<Location>, Error> {
    let mut files = Vec::new();
    for folder in with_copies(folder)? {
        files.extend(store::list(&folder)?);
    }
    Ok(files)
}

/// Fails if there are pupils or results in a folder that has no header.
pub(super) fn check_no_class_files(class: &Location) -> Result<(), Error> {
    for part in [REGISTER, RESULTS].map(|it| class.join(it)) {
        if part.is_folder() && (store::list(&part)?.iter()).any(|it| id_in_name(it).is_some()) {
            return Err(Error::NoHeader(class.clone()));
        }
    }
    Ok(())
}

pub(super) fn warnings_of_copies(class: &Location) -> Result<Vec<String>, Error> {
    let mut warnings = Vec::new();
    for name in [REGISTER, RESULTS, UNMATCHED, ASSIGNMENTS, HEADER] {
        for copy in copies_of(&class.join(name))?.iter().map(Location::name) {
            warnings.push(match name {
                // A teacher may keep drafts under such a name, and they are not set.
                ASSIGNMENTS | HEADER => format!(
                    "“{copy}” looks like a copy of “{name}”, and is not read. \
                     Put it in its place, or move it away"
                ),
                _ => format!(
                    "The folder “{copy}” is read as part of “{name}”. Move what is in it there"
                ),
            });
        }
    }
    Ok(warnings)
}

/// A warning for a file in a log's folder that is empty, or is not read as part of the log.
pub(super) fn oddity(path: &Location) -> Option<String> {
    let what = if is_system_file(path) {
        return None;
    } else if !has_log_extension(path) {
        "no .jsonl file, so nothing in it is counted"
    } else if path.bytes() == Some(0) {
        "empty, so something may be missing. Put it back from a copy, or delete it"
    } else {
        return None;
    };
    Some(format!("{path} is {what}"))
}

/// The folders that hold each pupil's results. Whatever else lies among them is a problem.
pub(super) fn logs(
    class: &Location,
    register: &Register,
    problems: &mut Vec<String>,
) -> Result<HashMap<Id, Vec<Location>>, Error> {
    let mut logs = HashMap::from_iter(register.pupils.iter().map(|it| (it.key, Vec::new())));
    let folders = with_copies(class.join(RESULTS))?;
    if !logs.is_empty() && !folders.iter().any(Location::is_folder) {
        problems.push("The class's folder “results” is missing, with any marks in it".into());
    }
    for path in files_in(class.join(RESULTS))? {
        let (key, name, parent) = (id_in_name(&path), path.name(), path.parent().name());
        if key.is_some_and(|key| register.removed.contains(&key)) || is_system_file(&path) {
            continue;
        }
        let Some(key) = key.filter(|it| path.is_folder() && logs.contains_key(it)) else {
            problems.push(format!(
                "“{parent}/{name}” belongs to no pupil in the register, and is not counted"
            ));
            continue;
        };
        if name != key.to_string() {
            problems.push(format!(
                "“{parent}/{name}” is counted as results of {}. \
                 Move what is in it to “results/{key}”",
                register.pupil(key)?
            ));
        }
        logs.entry(key).or_default().push(path);
    }
    Ok(logs)
}

/// What Windows leaves in any folder.
fn is_system_file(path: &Location) -> bool {
    ["desktop.ini", "thumbs.db"].contains(&&*path.name().to_lowercase())
}
