//! Where the product keeps its own files, and the names that a synced drive gives to copies of them.

use std::path::{self, Component, Path, PathBuf};

use super::{Error, Id, file};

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

/// Where settings and progress live: `CHORDCENTRATION_HOME`, or else the platform's data folder.
pub fn data_folder() -> Option<PathBuf> {
    match std::env::var_os("CHORDCENTRATION_HOME") {
        Some(home) if !home.is_empty() => Some(home.into()),
        _ => directories::ProjectDirs::from("", "", "Chordcentration")
            .map(|folders| folders.data_dir().to_owned()),
    }
}

impl Layout {
    /// Whether `path` is, or would be, one of the product's own in `folder`, which is of this kind.
    fn claims(&self, folder: &Path, path: &Path) -> bool {
        let Some(Some(first)) = path.strip_prefix(folder).ok().map(|it| it.iter().next()) else {
            return false;
        };
        // Many drives ignore case. `settings.json.old` is the product's too.
        let name = first.to_string_lossy().to_lowercase();
        let is_copy = |own: &&str| is_copy_of(&folder.join(first), &folder.join(own));
        let is_own_kind = (path.extension()).is_some_and(|it| it == "toml" || it == "handin");
        self.files.iter().any(|file| name.starts_with(file))
            || self.folders.contains(&&*name)
            || is_own_kind && path.exists() && self.folders.iter().any(is_copy)
    }

    /// The same where one of its files or folders is a link to somewhere else.
    fn links_to(&self, folder: &Path, target: &Path) -> bool {
        let mut names = self.files.iter().chain(self.folders);
        names.any(|name| target.starts_with(file::resolve(&folder.join(name))))
    }
}

/// The data folder or class folder among whose own files `path` is, if any.
pub(super) fn owner_of(path: &Path) -> Option<PathBuf> {
    let target = file::resolve(path);
    let is_in_use = |home: &PathBuf| {
        DATA_FOLDER.claims(&file::resolve(home), &target) || DATA_FOLDER.links_to(home, &target)
    };
    // As typed too, since a link on the way may lead out of the folder that owns it.
    let is_direct = |it: &PathBuf| !it.components().any(|part| part == Component::ParentDir);
    let typed = path::absolute(path).ok().filter(is_direct);
    let by_signs = |path: &PathBuf| {
        let owns = |folder: &&Path| {
            [DATA_FOLDER, CLASS_FOLDER].iter().any(|layout| {
                layout.claims(folder, path)
                    && layout.signs.iter().any(|it| folder.join(it).exists())
            })
        };
        path.ancestors().find(owns).map(Path::to_owned)
    };
    // A log is known wherever it is: its folder may have been renamed, or have lost its sign.
    let is_log = target.exists() && id_in_name(&target).is_some() && has_log_extension(&target);
    (data_folder().filter(is_in_use))
        .or_else(|| [&target].into_iter().chain(&typed).find_map(by_signs))
        .or_else(|| target.parent().filter(|_| is_log).map(Path::to_owned))
}

/// The id that a log's file or folder is named for, whatever a synced drive has added to the name.
pub(crate) fn id_in_name(path: &Path) -> Option<Id> {
    let name = path.file_name()?.to_string_lossy();
    let mut words = name.split(|it: char| !it.is_alphanumeric());
    words.find_map(|word| word.parse().ok())
}

/// Whether a file in a log's folder is part of the log. Some drives mark a copy after its extension.
pub(crate) fn has_log_extension(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.to_ascii_lowercase().contains(".jsonl")
}

/// Whether `path` is named as a copy of `original` beside it would be: `NAME (1)`,
/// `Copy of NAME`, `NAME-LAPTOP.json`, `NAME (conflicted copy).json` and the like.
pub(crate) fn is_copy_of(path: &Path, original: &Path) -> bool {
    let [name, stem] = [path.file_name(), original.file_stem()]
        .map(|it| it.unwrap_or_default().to_string_lossy().to_lowercase());
    let rest = name.trim_start_matches("copy of ").strip_prefix(&stem);
    path != original
        && rest.is_some_and(|rest| !rest.starts_with(char::is_alphanumeric))
        && match original.extension() {
            Some(extension) => path.extension() == Some(extension),
            None => path.is_dir(),
        }
}

/// The [copies](is_copy_of) of a file or folder.
pub(crate) fn copies_of(original: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut paths = file::list(original.parent().unwrap_or(original))?;
    paths.retain(|path| is_copy_of(path, original));
    Ok(paths)
}

/// A warning for each copy in the data folder that is not read. Copies of logs are.
pub(crate) fn unread_copies(home: &Path) -> Vec<String> {
    let names = DATA_FOLDER.files.iter().chain(DATA_FOLDER.folders);
    let homework = ["", "/assignments", "/register", "/results"];
    let homework = homework.map(|part| format!("{CLASSROOM}/homework{part}"));
    let names = names.copied().filter(|&name| name != HALL_OF_FAME);
    let mut warnings = Vec::new();
    for name in names.chain(homework.iter().map(String::as_str)) {
        let copies = copies_of(&home.join(name)).unwrap_or_default().into_iter();
        warnings.extend(copies.map(|copy| {
            let copy = copy.display();
            format!("{copy} looks like a copy of {name}, and is not read. Put it in its place, or move it away")
        }));
    }
    warnings
}
