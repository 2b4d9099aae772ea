//! A document that any number of programs keep open and change.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::{Error, Merge, REFRESH_INTERVAL, Versioned, Worker, in_turn, load, save};

/// What a [`Document`] can hold.
pub trait Content: Versioned + Merge + Default + PartialEq + Send + 'static {}

impl<T: Versioned + Merge + Default + PartialEq + Send + 'static> Content for T {}

/// A file of settings, saved off the calling thread.
///
/// Saving applies this program's changes to what the file holds by then, so another program's stay.
/// A change that cannot be written is tried again, lastly on dropping.
#[derive(Default)]
pub struct Document<T: Content> {
    path: Option<PathBuf>,
    value: T,
    /// The value that the file was last known or told to hold.
    base: T,
    /// The changes that the thread has been given, and how many of them are in the file.
    changes: u64,
    saved_changes: u64,
    /// The file as last seen, until [`poll`](Self::poll) has taken it in.
    stored: Option<T>,
    set_aside: Option<String>,
    problem: Option<String>,
    refreshed: Option<Instant>,
    worker: Option<Worker<Request<T>, Report<T>>>,
}

enum Request<T> {
    Change { from: T, to: T },
    Refresh,
}

struct Report<T> {
    saved_changes: u64,
    /// `None` if there is no file.
    stored: Result<Option<T>, String>,
    set_aside: Option<String>,
}

/// The half that runs on the thread.
struct Writer<T> {
    path: PathBuf,
    /// The value before the first change that is not in the file, and after the last.
    unsaved: Option<(T, T)>,
    changes: u64,
    saved_changes: u64,
    set_aside: Option<String>,
}

impl<T: Content> Document<T> {
    /// Reads the file, or takes the default. A damaged one is set aside and named as a problem.
    pub fn open(path: &Path) -> Self {
        let mut it = Self::default();
        let stored = load_or_set_aside::<T>(path, &mut it.set_aside);
        it.problem = stored.as_ref().err().map(describe);
        it.base = stored.ok().flatten().unwrap_or_default();
        (it.path, it.value, it.refreshed) =
            (Some(path.to_owned()), it.base.clone(), Some(Instant::now()));
        it
    }

    pub(crate) fn is_open(&self) -> bool {
        self.path.is_some()
    }

    /// Takes a value that reaches the file only along with the next change.
    pub(crate) fn assume(&mut self, value: T) {
        self.value = value;
    }

    /// As it was last read or given to [`save`](Self::save).
    pub fn value(&self) -> &T {
        &self.value
    }

    /// Starts saving whatever differs from [`value`](Self::value).
    pub fn save(&mut self, value: &T) {
        if *value == self.value {
            return;
        }
        self.value = value.clone();
        if self.is_open() {
            let (from, to) = (
                std::mem::replace(&mut self.base, value.clone()),
                value.clone(),
            );
            self.changes += 1;
            self.ask(Request::Change { from, to });
        }
    }

    /// The value, for as long as the file lacks a change to it.
    pub fn unsaved(&self) -> Option<&T> {
        (self.saved_changes < self.changes).then_some(&self.value)
    }

    /// Now and then tries a failed save again. Call this or [`poll`](Self::poll) every frame.
    pub fn retry(&mut self) {
        self.take_report();
        if self.unsaved().is_some() && self.is_due() {
            self.refresh();
        }
    }

    /// The same, and gives the new value when another program has changed the file.
    pub fn poll(&mut self) -> Option<T> {
        self.take_report();
        let stored = self.stored.take();
        if self.is_due() {
            self.refresh();
        }
        self.value = stored.filter(|stored| self.unsaved().is_none() && *stored != self.value)?;
        self.base = self.value.clone();
        Some(self.value.clone())
    }

    /// Reads the file again and retries a failed save now, without waiting for the result.
    fn refresh(&mut self) {
        self.ask(Request::Refresh);
    }

    /// Blocks until the file has been read afresh, and every change is written or has failed.
    pub fn flush(&mut self) {
        self.refresh();
        self.worker.iter_mut().for_each(Worker::wait);
        self.take_report();
    }

    /// Why the file cannot be written or read just now, or else that a damaged one was set aside.
    pub fn problem(&self) -> Option<String> {
        self.problem.clone().or_else(|| self.set_aside.clone())
    }

    fn is_due(&self) -> bool {
        let is_busy = self.worker.as_ref().is_some_and(Worker::is_busy);
        !is_busy
            && self
                .refreshed
                .is_some_and(|it| it.elapsed() >= REFRESH_INTERVAL)
    }

    fn ask(&mut self, request: Request<T>) {
        let Some(path) = &self.path else { return };
        let start = || {
            let mut writer = Writer {
                path: path.clone(),
                unsaved: None,
                changes: 0,
                saved_changes: 0,
                set_aside: None,
            };
            Worker::start(move |requests| writer.serve(requests))
        };
        self.worker.get_or_insert_with(start).ask(request);
        self.refreshed = Some(Instant::now());
    }

    fn take_report(&mut self) {
        if let Some(report) = self.worker.as_mut().and_then(Worker::news) {
            self.saved_changes = report.saved_changes;
            self.set_aside = report.set_aside.or(self.set_aside.take());
            self.problem = report.stored.as_ref().err().cloned();
            self.stored = report.stored.ok().flatten();
        }
    }
}

impl<T: Content> Drop for Document<T> {
    fn drop(&mut self) {
        if self.unsaved().is_some() {
            // One last try, which the worker finishes before it is joined.
            self.refresh();
        }
    }
}

impl<T: Content> Writer<T> {
    fn serve(&mut self, requests: Vec<Request<T>>) -> Report<T> {
        for request in requests {
            if let Request::Change { from, to } = request {
                let base = self.unsaved.take().map_or(from, |(base, _)| base);
                self.unsaved = Some((base, to));
                self.changes += 1;
            }
        }
        let stored = match &self.unsaved {
            Some((base, ours)) => apply(&self.path, base, ours, &mut self.set_aside).map(Some),
            None => load(&self.path),
        };
        if stored.is_ok() {
            (self.unsaved, self.saved_changes) = (None, self.changes);
        }
        Report {
            saved_changes: self.saved_changes,
            stored: stored.map_err(|error| describe(&error)),
            set_aside: self.set_aside.clone(),
        }
    }
}

/// Applies the changes from `base` to `ours` to a file, and returns what it then holds.
pub(crate) fn apply<T: Content>(
    path: &Path,
    base: &T,
    ours: &T,
    set_aside: &mut Option<String>,
) -> Result<T, Error> {
    in_turn(path.parent().unwrap_or(path), || {
        let merged = match load_or_set_aside(path, set_aside)? {
            Some(theirs) => T::merge(base, ours, &theirs),
            None => ours.clone(),
        };
        save(path, &merged).map(|()| merged)
    })
}

/// A damaged file is renamed to the first free one of `NAME.bad-1`, `NAME.bad-2` and so on, and
/// `note` says so. One that cannot be read, or is from a newer release, may be sound, and stays.
fn load_or_set_aside<T: Content>(
    path: &Path,
    note: &mut Option<String>,
) -> Result<Option<T>, Error> {
    match load(path) {
        Err(error @ (Error::Damaged { .. } | Error::TooLarge { .. })) => {
            let mut names = (1..).map(|number| path.with_added_extension(format!("bad-{number}")));
            let aside = names.find(|name| !name.exists()).unwrap_or_default();
            if fs::rename(path, &aside).is_err() {
                return Err(error);
            }
            *note = Some(format!("{error}. It was set aside as {}.", aside.display()));
            Ok(None)
        }
        loaded => loaded,
    }
}

fn describe(error: &Error) -> String {
    match error {
        Error::Write { .. } => {
            format!("{error}. Your changes are held in memory until saving works.")
        }
        Error::Newer { .. } => {
            format!("{error}. It is left as it is, so changes will not be kept.")
        }
        _ => format!("{error}."),
    }
}
