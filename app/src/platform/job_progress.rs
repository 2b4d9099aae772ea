use std::io::{self, Read, Write};
use std::sync::Arc;

use parking_lot::Mutex;

/// What a long piece of work is doing.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    #[default]
    Reading,
    Comparing,
    Writing,
}

impl Phase {
    pub fn label(self) -> &'static str {
        match self {
            Self::Reading => "Reading",
            Self::Comparing => "Comparing with the earlier backup",
            Self::Writing => "Writing",
        }
    }
}

/// How far a job has come, and whether it is still wanted. Its clones share both.
#[derive(Debug, Default, Clone)]
pub struct JobProgress(Arc<Mutex<State>>);

#[derive(Debug, Default)]
struct State {
    phase: Phase,
    done: u64,
    total: u64,
    is_cancelled: bool,
}

impl JobProgress {
    pub fn phase(&self) -> Phase {
        self.0.lock().phase
    }

    /// How much of the phase is done, and of how much.
    pub fn counts(&self) -> (u64, u64) {
        let state = self.0.lock();
        (state.done, state.total)
    }

    /// The same, from 0 to 1.
    pub fn share(&self) -> f32 {
        let (done, total) = self.counts();
        (done as f32 / total.max(1) as f32).min(1.0)
    }

    pub(super) fn cancel(&self) {
        self.0.lock().is_cancelled = true;
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.lock().is_cancelled
    }

    /// `total` is in whatever unit the phase then advances by.
    pub(crate) fn begin(&self, phase: Phase, total: u64) {
        let mut state = self.0.lock();
        (state.phase, state.done, state.total) = (phase, 0, total);
    }

    pub(crate) fn advance(&self, amount: usize) {
        self.0.lock().done += amount as u64;
    }

    /// A reader or writer that advances the progress by the bytes that pass through it.
    pub(crate) fn counting<T>(&self, inner: T) -> ByteCounter<'_, T> {
        ByteCounter { inner, job: self }
    }
}

pub(crate) struct ByteCounter<'a, T> {
    inner: T,
    job: &'a JobProgress,
}

impl<T: Read> Read for ByteCounter<'_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.inner.read(buffer)).inspect(|&length| self.job.advance(length))
    }
}

impl<T: Write> Write for ByteCounter<'_, T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.inner.write(bytes)).inspect(|&length| self.job.advance(length))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
