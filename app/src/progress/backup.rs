//! One file that holds everything a person has.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use super::profiles::Profiles;
use super::{Error, HALL_OF_FAME, Profile};
use crate::counted;
use crate::store::{self, Damage, Entry, Output, Raw};

const FORMAT: &str = store::BACKUP_MARK;
const VERSION: u32 = 1;
/// Room for about three million answers.
const LIMIT_MEGABYTES: u64 = 500;
const FILE_LIMIT_MEGABYTES: u64 = 20;

pub(super) const SETTINGS: [&str; 3] = ["settings.json", "plugin-settings.json", "live-patch.json"];
/// The folders of the data folder that hold files of the person's own making.
const FOLDERS: [&str; 1] = ["patches"];

#[derive(Serialize, Deserialize)]
struct Header {
    format: String,
    version: u32,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Backup {
    format: String,
    version: u32,
    made: Timestamp,
    /// Texts by their path in the data folder, with `/` after a folder.
    pub(super) files: BTreeMap<String, String>,
    pub(super) hall_of_fame: Vec<Entry<Raw>>,
    /// Progress made before there was a profile.
    pub(super) unnamed: Vec<Entry<Raw>>,
    pub(super) profiles: Vec<Person>,
}

#[derive(Serialize, Deserialize)]
pub(super) struct Person {
    pub(super) profile: Profile,
    pub(super) entries: Vec<Entry<Raw>>,
}

/// What went into a backup.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct BackedUp {
    pub profiles: usize,
    /// Answers, scores and whatever else the logs hold.
    pub records: usize,
    /// Settings and patches.
    pub files: usize,
    /// What could not be included, and why.
    pub skipped: Vec<String>,
}

/// Writes every profile, the Hall of Fame, the settings and the user's patches to `file`.
pub fn back_up(home: &Path, file: &Path) -> Result<BackedUp, Error> {
    let mut skipped = Vec::new();
    let mut read = |folder: &Path| {
        let contents = store::read_raw(folder)?;
        skipped.extend(contents.damage.iter().map(Damage::to_string));
        Ok::<_, Error>(contents.entries)
    };
    let profiles = Profiles::of(home);
    // Read first, since its files may be on their way to a profile.
    let unnamed = read(&profiles.log(None))?;
    let person = |profile: Profile| {
        let entries = read(&profiles.log(Some(profile.id)))?;
        Ok(Person { profile, entries })
    };
    let people = profiles.list()?.into_iter().map(person);
    let backup = Backup {
        format: FORMAT.to_owned(),
        version: VERSION,
        made: Timestamp::now(),
        profiles: people.collect::<Result<_, Error>>()?,
        unnamed,
        hall_of_fame: read(&home.join(HALL_OF_FAME))?,
        files: own_files(home, &mut skipped)?,
    };
    let json = serde_json::to_string_pretty(&backup);
    let json = json.map_err(|cause| store::Error::writing(file)(cause.into()))? + "\n";
    if json.len() as u64 > LIMIT_MEGABYTES * 1_000_000 {
        // Better to say so now than when it is needed.
        let (path, megabytes) = (file.to_owned(), LIMIT_MEGABYTES);
        return Err(store::Error::TooLarge { path, megabytes }.into());
    }
    Output::for_backup(file)?.write(json.as_bytes())?;
    let in_profiles: usize = backup.profiles.iter().map(|it| it.entries.len()).sum();
    Ok(BackedUp {
        profiles: backup.profiles.len(),
        records: in_profiles + backup.unnamed.len() + backup.hall_of_fame.len(),
        files: backup.files.len(),
        skipped,
    })
}

fn own_files(home: &Path, skipped: &mut Vec<String>) -> Result<BTreeMap<String, String>, Error> {
    let mut names = SETTINGS.map(str::to_owned).to_vec();
    for folder in FOLDERS {
        for path in store::list(&home.join(folder))? {
            let name = path.file_name().unwrap_or_default().display();
            names.push(format!("{folder}/{name}"));
        }
    }
    let mut files = BTreeMap::new();
    for name in names {
        let path = home.join(&name);
        let is_plain = is_own_file(&name) && !fs::metadata(&path).is_ok_and(|it| it.is_dir());
        let bytes = is_plain.then(|| store::read_limited(&path, FILE_LIMIT_MEGABYTES));
        match bytes.map(|bytes| bytes.map(String::from_utf8)) {
            Some(Ok(Ok(text))) => drop(files.insert(name, text)),
            Some(Err(error)) if error.is_missing() => {}
            Some(Err(error)) => skipped.push(error.to_string()),
            _ => skipped.push(format!("{} is not a patch", path.display())),
        }
    }
    Ok(files)
}

/// Whether a backup may hold this path. Nothing else is ever written from one.
fn is_own_file(path: &str) -> bool {
    let is_plain = |name: &str| {
        let is_special = |c: char| matches!(c, '/' | '\\' | ':') || c.is_control();
        !name.is_empty() && !name.starts_with('.') && !name.contains(is_special)
    };
    match path.split_once('/') {
        Some((folder, name)) => FOLDERS.contains(&folder) && is_plain(name),
        None => SETTINGS.contains(&path),
    }
}

impl Backup {
    /// Reads and checks the whole file, so that a bad one restores nothing.
    pub(super) fn open(file: &Path) -> Result<Self, Error> {
        let bytes = store::read_limited(file, LIMIT_MEGABYTES)?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let path = file.to_owned();
        let damaged = |cause: String| store::Error::Damaged {
            path: file.to_owned(),
            cause,
        };
        match serde_json::from_str::<Header>(&text) {
            Ok(header) if header.format != FORMAT => return Err(Error::NotABackup(path)),
            Ok(header) if header.version > VERSION => Err(store::Error::Newer { path })?,
            Err(_) if !text.contains(FORMAT) => return Err(Error::NotABackup(path)),
            _ => {}
        }
        let backup: Self = serde_json::from_str(&text).map_err(|it| damaged(it.to_string()))?;
        if let Some(stray) = backup.files.keys().find(|path| !is_own_file(path)) {
            Err(damaged(format!("{stray:?} is no setting or patch")))?;
        }
        Ok(backup)
    }
}

impl std::fmt::Display for BackedUp {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let profiles = counted(self.profiles, "profile");
        let records = counted(self.records, "result");
        let files = counted(self.files, "file");
        write!(
            f,
            "Backed up {profiles}, {records} and {files} of settings and patches."
        )?;
        self.skipped.iter().try_for_each(|it| write!(f, "\n{it}."))
    }
}
