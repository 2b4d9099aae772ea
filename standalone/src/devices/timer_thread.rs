//! A thread that repeats a step until it is dropped.

use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

pub(super) struct TimerThread(Option<(Sender<()>, JoinHandle<()>)>);

impl TimerThread {
    /// Each step returns how long to wait before the next.
    pub(super) fn start(mut step: impl FnMut() -> Duration + Send + 'static) -> Self {
        let (alive, watch) = mpsc::channel();
        let thread =
            thread::spawn(
                move || while watch.recv_timeout(step()) == Err(RecvTimeoutError::Timeout) {},
            );
        Self(Some((alive, thread)))
    }
}

impl Drop for TimerThread {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            // A panic there has already been printed.
            let _ = thread.join();
        }
    }
}
