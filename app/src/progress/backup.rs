//! Gathers what a data folder holds into a backup.

use std::collections::BTreeMap;
use std::io::{BufRead, BufReader};
use std::{fmt, iter};

use jiff::Timestamp;

use super::backup_file::{Backup, FileKind, LIMIT_BYTES, LogKind};
use super::profiles::Profiles;
use super::{Error, HALL_OF_FAME, Profile};
use crate::counted;
use crate::platform::{JobProgress, Location, Phase};
use crate::store::{self, Damage, Output, Unwritten, layout};

const HOMEWORK: &str = "classroom/homework";
const OUTBOX: &str = "classroom/outbox";

/// What went into a backup.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct BackedUp {
    pub profiles: usize,
    /// Answers, scores and whatever else the logs of progress hold.
    pub records: usize,
    /// Settings and patches.
    pub files: usize,
    /// Whether there was homework, or answers that wait to be sent to a class.
    pub has_class_work: bool,
    /// What could not be included, and why.
    pub skipped: Vec<String>,
}

/// Whose log a folder holds.
enum Owner {
    Person(Option<Profile>),
    HallOfFame,
    /// With its path in the data folder.
    Class(String),
}

/// Writes every profile, the Hall of Fame, the settings, the patches and a pupil's class work to
/// `file`. What cannot be read is left out and named.
pub fn back_up(
    home: &Location,
    file: &Location,
    now: Timestamp,
    progress: &JobProgress,
) -> Result<BackedUp, Error> {
    Output::for_backup(file)?;
    let mut gatherer = Gatherer::new(home, progress);
    let logs = [gatherer.progress_logs(), gatherer.class_logs()];
    let logs: Vec<_> = logs.into_iter().flatten().collect();
    let files = [gatherer.own_files(), gatherer.homework_files()].concat();
    if is_past_the_limit(&logs, files.iter().map(|name| home.join(name))) {
        return Err(Error::TooMuch);
    }
    progress.begin(
        Phase::Reading,
        logs.iter().map(|(_, it)| store::log_bytes(it)).sum(),
    );
    let mut backup = Backup::new(now);
    gatherer.read(logs, files, &mut backup);

    let is_own = |name: &&String| !name.starts_with(HOMEWORK);
    let backed_up = BackedUp {
        profiles: backup.profiles.len(),
        records: backup.results().count(),
        files: backup.files.keys().filter(is_own).count(),
        has_class_work: !backup.class_work.is_empty(),
        skipped: gatherer.skipped,
    };
    if backup.entries().next().is_none() && backup.files.is_empty() && backup.profiles.is_empty() {
        return Err(Error::NothingToBackUp(home.clone(), backed_up.skipped));
    }
    // An outbox's folder stays when its files have been sent.
    let was_sent =
        |outbox: &str| store::read_raw(&home.join(outbox)).is_ok() && home.join(outbox).is_folder();
    backup.save(file, was_sent, progress)?;
    Ok(backed_up)
}

impl Backup {
    /// Adds answers for a class that could be written nowhere, and the homework that they may be for.
    pub(crate) fn add_unwritten_class_work(&mut self, home: &Location, logs: Vec<Unwritten>) {
        let in_home = |folder: &Location| {
            let parts = folder
                .path()
                .strip_prefix(home)
                .ok()?
                .iter()
                .map(|it| it.to_str());
            let path = parts.collect::<Option<Vec<_>>>()?.join("/");
            LogKind::of(&path).map(|_| path)
        };
        for log in logs {
            if let Some(path) = log.places.iter().find_map(in_home) {
                self.class_work.entry(path).or_default().extend(log.entries);
            }
        }
        if !self.class_work.is_empty() {
            let progress = JobProgress::default();
            let mut gatherer = Gatherer::new(home, &progress);
            let (logs, files) = (gatherer.class_logs(), gatherer.homework_files());
            gatherer.read(logs, files, self);
        }
    }

    /// Writes a backup that was put together by hand.
    pub(crate) fn save_as(self, file: &Location) -> Result<(), Error> {
        self.save(file, |_| false, &JobProgress::default())
    }
}

struct Gatherer<'a> {
    home: &'a Location,
    progress: &'a JobProgress,
    skipped: Vec<String>,
}

impl<'a> Gatherer<'a> {
    fn new(home: &'a Location, progress: &'a JobProgress) -> Self {
        Self {
            home,
            progress,
            skipped: layout::unread_copies(home),
        }
    }

    fn or_skip<T: Default>(&mut self, outcome: Result<T, store::Error>) -> T {
        let skip = |error: &store::Error| self.skipped.push(error.to_string());
        outcome.inspect_err(skip).unwrap_or_default()
    }

    fn progress_logs(&mut self) -> Vec<(Owner, Location)> {
        let profiles = Profiles::of(self.home);
        let listed = self.or_skip(profiles.list());
        let log = |profile: Option<Profile>| {
            let folder = profiles.log(profile.as_ref().map(|it| it.id));
            (Owner::Person(profile), folder)
        };
        // The unnamed log first, since its files may be on their way to a profile.
        let people = iter::once(None).chain(listed.into_iter().map(Some));
        let hall_of_fame = (Owner::HallOfFame, self.home.join(HALL_OF_FAME));
        people.map(log).chain([hall_of_fame]).collect()
    }

    fn class_logs(&mut self) -> Vec<(Owner, Location)> {
        let mut paths = self.logs_in(&format!("{HOMEWORK}/results"));
        paths.push(format!("{HOMEWORK}/register"));
        for class in self.logs_in(OUTBOX) {
            paths.extend(self.logs_in(&class));
            for copy in self.or_skip(layout::copies_of(&self.home.join(class))) {
                if !self.or_skip(store::list(&copy)).is_empty() {
                    (self.skipped).push(format!("{copy} is a renamed folder of answers, and is left out. Open the class to send them"));
                }
            }
        }
        let log = |path: String| (Owner::Class(path.clone()), self.home.join(path));
        paths.into_iter().map(log).collect()
    }

    fn logs_in(&mut self, folder: &str) -> Vec<String> {
        let ids = self.or_skip(store::logs_in(&self.home.join(folder)));
        ids.iter().map(|id| format!("{folder}/{id}")).collect()
    }

    fn own_files(&mut self) -> Vec<String> {
        let settings = [
            layout::SETTINGS,
            layout::PLUGIN_SETTINGS,
            layout::LIVE_PATCH,
        ];
        [
            settings.map(str::to_owned).into(),
            self.files_in(layout::PATCHES),
        ]
        .concat()
    }

    fn homework_files(&mut self) -> Vec<String> {
        let mut names = self.files_in(&format!("{HOMEWORK}/assignments"));
        names.push(format!("{HOMEWORK}/class.json"));
        names
    }

    fn files_in(&mut self, folder: &str) -> Vec<String> {
        let name = |path: Location| format!("{folder}/{}", path.name());
        let paths = self.or_skip(store::list(&self.home.join(folder)));
        paths.into_iter().map(name).collect()
    }

    fn read(&mut self, logs: Vec<(Owner, Location)>, files: Vec<String>, backup: &mut Backup) {
        for (owner, folder) in logs {
            let mut contents = store::gather(&folder, self.progress);
            self.skipped
                .extend(contents.damage.iter().map(Damage::to_string));
            let entries = match owner {
                Owner::Person(profile) => backup.entries_of(profile.as_ref()),
                Owner::HallOfFame => &mut backup.hall_of_fame,
                Owner::Class(_) if contents.entries.is_empty() => continue,
                Owner::Class(path) => backup.class_work.entry(path).or_default(),
            };
            entries.append(&mut contents.entries);
        }
        for name in files {
            if let Some(text) = self.or_skip(read_text(self.home, &name)) {
                backup.files.insert(name, text);
            }
        }
    }
}

/// Only what a restore would accept. `None` if there is no such file.
fn read_text(home: &Location, name: &str) -> Result<Option<String>, store::Error> {
    let path = home.join(name);
    let stray = || store::Error::damaged(&path, "it is no patch, setting or assignment");
    let kind = FileKind::of(name)
        .filter(|_| !path.is_folder())
        .ok_or_else(stray)?;
    let Some(bytes) = store::read_own(&path)? else {
        return Ok(None);
    };
    let text = String::from_utf8(bytes).map_err(|_| stray())?;
    kind.check(&text, &path).map(|()| Some(text))
}

/// Measures without parsing, so that too much is refused before it fills the memory.
fn is_past_the_limit(logs: &[(Owner, Location)], files: impl Iterator<Item = Location>) -> bool {
    /// No entry is shorter.
    const SHORTEST_LINE: u64 = 80;
    let length = |path: &Location| path.bytes().unwrap_or(0);
    let is_taken = |bytes: &u64| *bytes <= store::OWN_LIMIT_MEGABYTES * 1_000_000;
    let mut bytes: u64 = files.map(|it| length(&it)).filter(is_taken).sum();
    let mut to_count = Vec::new();
    for (owner, folder) in logs {
        // A backup spreads an entry over eight lines, indented by its depth in the file.
        let spaces_an_entry = match owner {
            Owner::Person(None) | Owner::HallOfFame => 58,
            Owner::Class(_) => 74,
            Owner::Person(Some(_)) => 90,
        };
        // Of a file and its copies only the longest counts.
        let mut paths = store::log_files(folder);
        paths.sort_by_cached_key(length);
        let original = |path: Location| (layout::id_in_name(&path).ok_or(path.to_string()), path);
        for path in BTreeMap::from_iter(paths.into_iter().map(original)).into_values() {
            bytes += length(&path);
            to_count.push((path, spaces_an_entry));
        }
    }
    let at_most = |(path, spaces): &(Location, u64)| length(path) / SHORTEST_LINE * spaces;
    if bytes + to_count.iter().map(at_most).sum::<u64>() <= LIMIT_BYTES {
        return false;
    }
    for (path, spaces) in to_count {
        let Some(Ok(file)) = path.is_file().then(|| path.open()) else {
            continue;
        };
        let mut file = BufReader::new(file);
        while bytes <= LIMIT_BYTES
            && let Ok(length @ 1..) = file.skip_until(b'\n')
        {
            bytes += if length as u64 >= SHORTEST_LINE {
                spaces
            } else {
                0
            };
        }
    }
    bytes > LIMIT_BYTES
}

impl fmt::Display for BackedUp {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let profiles = counted(self.profiles, "profile");
        let records = counted(self.records, "result");
        let files = counted(self.files, "file");
        write!(
            f,
            "Backed up {profiles}, {records} and {files} of settings and patches"
        )?;
        match self.has_class_work {
            true => write!(f, ", with your class work."),
            false => write!(f, "."),
        }
    }
}
