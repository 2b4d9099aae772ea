//! Where things are in a class folder. What a synced drive or a person has copied or renamed there
//! is counted where it can be, and always named.

use std::collections::HashMap;

use crate::classroom::{Error, Register};
use crate::platform::Location;
use crate::store::layout::{ASSIGNMENTS, CLASS_HEADER, REGISTER, RESULTS, UNMATCHED};
use crate::store::{self, Id, copies_of, has_log_extension, id_in_name, with_copies};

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
    for name in [REGISTER, RESULTS, UNMATCHED, ASSIGNMENTS, CLASS_HEADER] {
        for copy in copies_of(&class.join(name))?.iter().map(Location::name) {
            warnings.push(match name {
                // A teacher may keep drafts under such a name, and they are not set.
                ASSIGNMENTS | CLASS_HEADER => format!(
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
pub(super) fn oddity(file: &Location) -> Option<String> {
    let what = if is_system_file(file) {
        return None;
    } else if !has_log_extension(file) {
        "no .jsonl file, so nothing in it is counted"
    } else if file.bytes() == Some(0) {
        "empty, so something may be missing. Put it back from a copy, or delete it"
    } else {
        return None;
    };
    Some(format!("{file} is {what}"))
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
    for place in files_in(class.join(RESULTS))? {
        let (key, name, parent) = (id_in_name(&place), place.name(), place.parent().name());
        if key.is_some_and(|key| register.removed.contains(&key)) || is_system_file(&place) {
            continue;
        }
        let Some(key) = key.filter(|it| place.is_folder() && logs.contains_key(it)) else {
            problems.push(format!(
                "“{parent}/{name}” belongs to no pupil in the register, and is not counted"
            ));
            continue;
        };
        if name != key.to_string() {
            problems.push(format!(
                "“{parent}/{name}” is counted as results of {}. \
                 Move what is in it to “results/{key}”",
                register.pupil(key).ok_or(Error::NoSuchPupil)?
            ));
        }
        logs.entry(key).or_default().push(place);
    }
    Ok(logs)
}

/// What Windows leaves in any folder.
fn is_system_file(place: &Location) -> bool {
    ["desktop.ini", "thumbs.db"].contains(&&*place.name().to_lowercase())
}
