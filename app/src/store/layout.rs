//! Where the product keeps its own files, and the names that a synced drive gives to copies of them.

use std::path::{self, Component, Path};

use super::{Error, Id, file};
use crate::platform::Location;

pub(crate) const SETTINGS: &str = "settings.json";
pub(crate) const PLUGIN_SETTINGS: &str = "plugin-settings.json";
pub(crate) const LIVE_PATCH: &str = "live-patch.json";
pub(crate) const GAMES: &str = "games.json";
pub(crate) const PATCHES: &str = "patches";
pub(crate) const PROFILES: &str = "profiles";
pub(crate) const CLASSROOM: &str = "classroom";
/// The one table that belongs to the machine and not to a profile; also its folder's name.
pub const HALL_OF_FAME: &str = "hall-of-fame";

/// A folder that the product shares with whatever else a person puts there.
struct Layout {
    /// Any of these shows that a folder is of this kind.
    signs: &'static [&'static str],
    files: &'static [&'static str],
    folders: &'static [&'static str],
}

const DATA_FOLDER: Layout = Layout {
    signs: &[
        LIVE_PATCH,
        PLUGIN_SETTINGS,
        "profiles/unnamed",
        "profiles/last-used.json",
        "classroom/places.json",
    ],
    files: &[SETTINGS, PLUGIN_SETTINGS, LIVE_PATCH, GAMES],
    folders: &[PATCHES, PROFILES, CLASSROOM, HALL_OF_FAME],
};

const CLASS_FOLDER: Layout = Layout {
    signs: &["class.json"],
    files: &["class.json"],
    folders: &["register", "assignments", "results", "unmatched"],
};

impl Layout {
    /// Whether `place` is, or would be, one of the product's own in `folder`, which is of this kind.
    fn claims(&self, folder: &Location, place: &Location) -> bool {
        let Some(Some(first)) = place
            .path()
            .strip_prefix(folder)
            .ok()
            .map(|it| it.iter().next())
        else {
            return false;
        };
        // Many drives ignore case. `settings.json.old` is the product's too.
        let name = first.to_string_lossy().to_lowercase();
        let is_copy = |own: &&str| is_copy_of(&folder.join(first), &folder.join(own));
        let is_own_kind = place.has_extension("toml") || place.has_extension("handin");
        self.files.iter().any(|file| name.starts_with(file))
            || self.folders.contains(&&*name)
            || is_own_kind && place.exists() && self.folders.iter().any(is_copy)
    }

    /// The same where one of its files or folders is a link to somewhere else.
    fn links_to(&self, folder: &Location, target: &Location) -> bool {
        let mut names = self.files.iter().chain(self.folders);
        names.any(|name| target.path().starts_with(folder.join(name).resolved()))
    }
}

/// The data folder or class folder among whose own files `path` is, if any.
pub(super) fn owner_of(path: &Location) -> Option<Location> {
    let target = path.resolved();
    let is_in_use = |home: &Location| {
        DATA_FOLDER.claims(&home.resolved(), &target) || DATA_FOLDER.links_to(home, &target)
    };
    // As typed too, since a link on the way may lead out of the folder that owns it.
    let is_direct = |it: &Path| !it.components().any(|part| part == Component::ParentDir);
    let typed = path::absolute(path)
        .ok()
        .filter(|it| is_direct(it))
        .map(|it| path.with_path(it));
    let by_signs = |path: &Location| {
        let owns = |folder: &Location| {
            [DATA_FOLDER, CLASS_FOLDER].iter().any(|layout| {
                layout.claims(folder, path)
                    && layout.signs.iter().any(|it| folder.join(it).exists())
            })
        };
        path.path()
            .ancestors()
            .map(|it| path.with_path(it))
            .find(owns)
    };
    // A log is known wherever it is: its folder may have been renamed, or have lost its sign.
    let is_log = target.exists() && id_in_name(&target).is_some() && has_log_extension(&target);
    (path
        .files()
        .data_folder()
        .map(|it| path.with_path(it))
        .filter(is_in_use))
    .or_else(|| [&target].into_iter().chain(&typed).find_map(by_signs))
    .or_else(|| is_log.then(|| target.parent()))
}

/// The id that a log's file or folder is named for, whatever a synced drive has added to the name.
pub(crate) fn id_in_name(path: &Location) -> Option<Id> {
    let name = path.name();
    let mut words = name.split(|it: char| !it.is_alphanumeric());
    words.find_map(|word| word.parse().ok())
}

/// Whether a file in a log's folder is part of the log. Some drives mark a copy after its extension.
pub(crate) fn has_log_extension(path: &Location) -> bool {
    path.name().to_ascii_lowercase().contains(".jsonl")
}

/// Whether `path` is named as a copy of `original` beside it would be: `NAME (1)`,
/// `Copy of NAME`, `NAME-LAPTOP.json`, `NAME (conflicted copy).json` and the like.
pub(crate) fn is_copy_of(path: &Location, original: &Location) -> bool {
    let [name, stem] = [path.path().file_name(), original.path().file_stem()]
        .map(|it| it.unwrap_or_default().to_string_lossy().to_lowercase());
    let rest = name.trim_start_matches("copy of ").strip_prefix(&stem);
    path != original
        && rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        && match original.path().extension() {
            Some(extension) => path.path().extension() == Some(extension),
            None => path.is_folder(),
        }
}

/// The [copies](is_copy_of) of a file or folder.
pub(crate) fn copies_of(original: &Location) -> Result<Vec<Location>, Error> {
    let mut paths = file::list(&original.parent())?;
    paths.retain(|path| is_copy_of(path, original));
    Ok(paths)
}

/// A warning for each copy in the data folder that is not read. Copies of logs are.
pub(crate) fn unread_copies(home: &Location) -> Vec<String> {
    let names = DATA_FOLDER.files.iter().chain(DATA_FOLDER.folders);
    let homework = ["", "/assignments", "/register", "/results"];
    let homework = homework.map(|part| format!("{CLASSROOM}/homework{part}"));
    let names = names.copied().filter(|&name| name != HALL_OF_FAME);
    let mut warnings = Vec::new();
    for name in names.chain(homework.iter().map(String::as_str)) {
        let copies = copies_of(&home.join(name)).unwrap_or_default().into_iter();
        warnings.extend(copies.map(|copy| {
                        format!("{copy} looks like a copy of {name}, and is not read. Put it in its place, or move it away")
        }));
    }
    warnings
}

/// Whether a log has a tombstone.
pub fn is_deleted(folder: &Location) -> bool {
    tombstone(folder).exists()
}

pub(super) fn tombstone(folder: &Location) -> Location {
    folder.with_added_extension("deleted")
}
