//! Keeps a screen's copy of something that is stored up to date.

use std::sync::Arc;
use std::time::Duration;

use crate::platform::{Clock, Interrupted, Job, JobFn, JobProgress, Platform, Worker};

/// The rest after a look, before others' news is looked for and a failed write is tried again.
const LOOK_INTERVAL: Duration = Duration::from_secs(2);

/// The half that touches files, and so runs only in jobs.
pub(crate) trait Source: Send + 'static {
    type View: Send;

    /// Writes what is waiting, reads what is new, and tells its whole state.
    fn look(&mut self, job: &JobProgress) -> Self::View;
}

/// Runs jobs on a [`Source`], and has it look after them and now and then.
pub(crate) struct Follower<S: Source> {
    worker: Worker<S>,
    /// Only the latest matters, so a burst of changes is written together.
    look: Job<S::View>,
    /// Whether that look follows a change, and is not just for news.
    is_awaited: bool,
    clock: Arc<dyn Clock>,
    next_look: Duration,
}

impl<S: Source> Follower<S> {
    pub(crate) fn new(platform: &Platform, source: S) -> Self {
        Self {
            worker: Worker::new(&*platform.executor, source),
            look: Job::default(),
            is_awaited: false,
            clock: Arc::clone(&platform.clock),
            next_look: platform.clock.uptime() + LOOK_INTERVAL,
        }
    }

    pub(crate) fn start<T: Send + 'static, E: From<Interrupted> + Send + 'static>(
        &mut self,
        work: impl JobFn<S, T, E>,
    ) -> Job<T, E> {
        let job = self.worker.start(work);
        self.look_again();
        job
    }

    /// A job with no result of its own.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut S) + Send + 'static) {
        self.start::<(), Interrupted>(|source, _| {
            change(source);
            Ok(())
        });
    }

    pub(crate) fn look_again(&mut self) {
        let next = self.worker.start(|source, job| Ok(source.look(job)));
        std::mem::replace(&mut self.look, next).cancel();
        self.is_awaited = true;
    }

    /// The view, when there is one that follows every job. If it `watches`, it looks for news,
    /// but never as it gives a view, so that whoever has one can drop it without waiting.
    pub(crate) fn poll(&mut self, watches: bool) -> Option<Result<S::View, Interrupted>> {
        let (view, now) = (self.look.poll(), self.clock.uptime());
        if view.is_some() {
            (self.is_awaited, self.next_look) = (false, now + LOOK_INTERVAL);
        } else if watches && !self.look.is_pending() && now >= self.next_look {
            self.look_again();
            self.is_awaited = false;
        }
        view
    }

    /// Blocks until [`poll`](Self::poll) has the view.
    pub(crate) fn finish(&self) {
        self.worker.finish();
    }

    /// Whether a screen should poll again soon.
    pub(crate) fn is_awaited(&self) -> bool {
        self.is_awaited
    }

    /// How far a look has come. Without one, dropping it waits for no disk.
    pub(crate) fn looking(&self) -> Option<&JobProgress> {
        self.look.progress()
    }
}
