use std::collections::VecDeque;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use jiff::Timestamp;

use super::keeper::{Keeper, Report, Request, Status};
use super::{Damage, Entry, Id, Raw, Record, Stamp, Worker};

/// How often a log that is being polled looks for others' entries and retries a failed write.
pub(crate) const REFRESH_INTERVAL: Duration = Duration::from_secs(2);

/// What is derived from a log's entries, taken in order.
///
/// It is built on the log's thread, so a long log costs a frame nothing.
pub trait Summary<R>: Default + Clone + Send + 'static {
    fn add(&mut self, entry: &Entry<R>);
}

/// The plainest summary: the entries themselves.
impl<R: Record> Summary<R> for Vec<Entry<R>> {
    fn add(&mut self, entry: &Entry<R>) {
        self.push(entry.clone());
    }
}

/// Entries that are only in memory, and where they belong.
#[derive(Debug, Clone)]
pub struct Unwritten {
    /// Empty if the log was never opened.
    pub folder: PathBuf,
    pub outbox: Option<PathBuf>,
    pub entries: Vec<Entry<Raw>>,
}

impl PartialEq for Unwritten {
    fn eq(&self, other: &Self) -> bool {
        (self.entries.iter().map(Entry::stamp)).eq(other.entries.iter().map(Entry::stamp))
    }
}

/// A log behind a screen: only [`flush`](Self::flush), opening another folder and dropping wait
/// for a disk.
///
/// It starts in memory, with no thread. Once opened it writes what it was given before, follows
/// what other processes write, and keeps any record that it cannot write until it can.
pub struct Log<R: Record, S: Summary<R> = Vec<Entry<R>>> {
    last_stamp: Stamp,
    summary: S,
    /// In the summary here, but not yet in one from the thread.
    pending: VecDeque<Entry<R>>,
    /// The thread has these, and could not write them.
    unwritten: Vec<Entry<R>>,
    folder: PathBuf,
    outbox: Option<PathBuf>,
    worker: Option<Worker<Request<R>, Report<R, S>>>,
    /// `None` until the folder has been read once.
    revision: Option<u64>,
    status: Status,
    refreshed: Instant,
    /// Whether the work in hand was asked for, and is not just a look for news.
    awaited: bool,
}

impl<R: Record, S: Summary<R>> Default for Log<R, S> {
    fn default() -> Self {
        Self {
            last_stamp: Stamp {
                writer: Id::random(),
                sequence: 0,
            },
            summary: S::default(),
            pending: VecDeque::new(),
            unwritten: Vec::new(),
            folder: PathBuf::new(),
            outbox: None,
            worker: None,
            revision: None,
            status: Status::default(),
            refreshed: Instant::now(),
            awaited: false,
        }
    }
}

impl<R: Record, S: Summary<R>> Log<R, S> {
    /// Starts loading `folder`, which is made on the first write, and any copies of it that a
    /// synced drive has made.
    pub fn open(&mut self, folder: &Path) {
        self.start(folder, None);
    }

    /// Like [`open`](Self::open), for a drive that can be out of reach; the folder's parent must
    /// exist to count as in reach. Meanwhile records go to `outbox`, a local folder that serves this
    /// log alone, and are sent from there by this or any later run.
    pub fn open_with_outbox(&mut self, folder: &Path, outbox: &Path) {
        self.start(folder, Some(outbox));
    }

    fn start(&mut self, folder: &Path, outbox: Option<&Path>) {
        if self.worker.is_some() {
            *self = Self::default();
        }
        (self.folder, self.outbox) = (folder.to_owned(), outbox.map(Path::to_owned));
        let mut keeper = Keeper::<R, S>::new(folder, outbox);
        let mut worker = Worker::start(move |requests| keeper.serve(requests));
        worker.ask(Request::Refresh);
        for entry in &self.pending {
            worker.ask(Request::Append(entry.clone()));
        }
        self.worker = Some(worker);
        self.refreshed = Instant::now();
        self.awaited = true;
    }

    /// Adds a record. It is in the summary at once, and safe when [`unsaved`](Self::unsaved) says so.
    pub fn append(&mut self, record: R) -> Stamp {
        self.last_stamp.sequence += 1;
        // The thread gives it its counter, having read the folder; until then it comes last.
        let entry = Entry::new(self.last_stamp, u64::MAX, Timestamp::now(), record);
        self.summary.add(&entry);
        self.pending.push_back(entry.clone());
        self.ask(Request::Append(entry));
        self.last_stamp
    }

    pub fn summary(&self) -> &S {
        &self.summary
    }

    /// Takes in the thread's news; true if anything changed. Call it every frame.
    pub fn poll(&mut self) -> bool {
        let Some(worker) = &mut self.worker else {
            return false;
        };
        let news = worker.news();
        if !worker.is_busy() {
            self.awaited = false;
            if self.refreshed.elapsed() >= REFRESH_INTERVAL {
                self.refreshed = Instant::now();
                worker.ask(Request::Refresh);
            }
        }
        news.is_some_and(|report| self.take(report))
    }

    fn take(&mut self, report: Report<R, S>) -> bool {
        let changed = self.revision != Some(report.revision) || self.status != report.status;
        self.pending
            .retain(|entry| entry.stamp().sequence > report.sequence);
        self.summary = report.summary;
        for entry in &self.pending {
            self.summary.add(entry);
        }
        self.revision = Some(report.revision);
        (self.status, self.unwritten) = (report.status, report.unwritten);
        changed
    }

    /// Looks for others' entries and retries failed writes now, without waiting for the result.
    pub fn refresh(&mut self) {
        self.refreshed = Instant::now();
        self.ask(Request::Refresh);
    }

    /// Blocks until the folder has been read afresh and every record is written or has failed.
    pub fn flush(&mut self) {
        self.refresh();
        if let Some(worker) = &mut self.worker {
            worker.wait();
        }
        self.poll();
    }

    fn ask(&mut self, request: Request<R>) {
        if let Some(worker) = &mut self.worker {
            worker.ask(request);
            self.awaited = true;
        }
    }

    /// Whether loading or writing is under way, so that a screen should poll again soon.
    pub fn is_busy(&self) -> bool {
        self.awaited
    }

    /// Whether dropping it would neither wait for a disk nor lose a record.
    pub(crate) fn is_at_rest(&self) -> bool {
        self.unsaved() == 0 && !self.worker.as_ref().is_some_and(Worker::is_busy)
    }

    pub fn is_loaded(&self) -> bool {
        self.revision.is_some()
    }

    /// How many of the last appended records are not yet written and synced.
    pub fn unsaved(&self) -> usize {
        self.pending.len() + self.unwritten.len()
    }

    /// Those records, if there are any, to be kept somewhere else.
    pub fn unwritten(&self) -> Option<Unwritten> {
        let entries = self.unwritten.iter().chain(&self.pending);
        (self.unsaved() > 0).then(|| Unwritten {
            folder: self.folder.clone(),
            outbox: self.outbox.clone(),
            entries: entries.filter_map(Entry::to_raw).collect(),
        })
    }

    /// Whether records are waiting in the outbox.
    pub fn has_unsent(&self) -> bool {
        self.status.has_unsent
    }

    /// Whether the folder has a tombstone. The log is then empty and stays so.
    pub fn is_deleted(&self) -> bool {
        self.status.deleted
    }

    /// Why the log cannot be written or wholly read just now. It clears when a retry works.
    pub fn problem(&self) -> Option<&str> {
        if self.worker.as_ref().is_some_and(Worker::is_lost) {
            return Some("Saving has stopped; restart Chordcentration");
        }
        self.status.problem.as_deref()
    }

    pub fn damage(&self) -> &[Damage] {
        &self.status.damage
    }
}

impl<R: Record, S: Summary<R>> Drop for Log<R, S> {
    fn drop(&mut self) {
        if self.unsaved() > 0 {
            // One last try, which the worker finishes before it is joined.
            self.refresh();
        }
    }
}
