use std::io::{self, Read, Write};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU8, AtomicU64};

/// What a long piece of work is doing.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Reading,
    Comparing,
    Writing,
}

impl Phase {
    const ALL: [Self; 3] = [Self::Reading, Self::Comparing, Self::Writing];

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
pub struct JobProgress(Arc<Count>);

#[derive(Debug, Default)]
struct Count {
    phase: AtomicU8,
    done: AtomicU64,
    total: AtomicU64,
    is_cancelled: AtomicBool,
}

impl JobProgress {
    /// The phase, and how much of it is done, from 0 to 1.
    pub fn reading(&self) -> (Phase, f32) {
        let (done, total) = self.counts();
        let share = done as f32 / total.max(1) as f32;
        let phase = Phase::ALL[usize::from(self.0.phase.load(Relaxed))];
        (phase, share.min(1.0))
    }

    /// How much of the phase is done, and of how much.
    pub fn counts(&self) -> (u64, u64) {
        (self.0.done.load(Relaxed), self.0.total.load(Relaxed))
    }

    pub(super) fn cancel(&self) {
        self.0.is_cancelled.store(true, Relaxed);
    }

    pub(crate) fn is_cancelled(&self) -> bool {
        self.0.is_cancelled.load(Relaxed)
    }

    /// `total` is in whatever unit the phase then advances by.
    pub(crate) fn begin(&self, phase: Phase, total: u64) {
        self.0.done.store(0, Relaxed);
        self.0.total.store(total, Relaxed);
        self.0.phase.store(phase as u8, Relaxed);
    }

    pub(crate) fn advance(&self, amount: usize) {
        self.0.done.fetch_add(amount as u64, Relaxed);
    }

    /// A reader or writer that advances the progress by the bytes that pass through it.
    pub(crate) fn counting<T>(&self, inner: T) -> Counting<'_, T> {
        Counting {
            inner,
            progress: self,
        }
    }
}

pub(crate) struct Counting<'a, T> {
    inner: T,
    progress: &'a JobProgress,
}

impl<T: Read> Read for Counting<'_, T> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        (self.inner.read(buffer)).inspect(|&length| self.progress.advance(length))
    }
}

impl<T: Write> Write for Counting<'_, T> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        (self.inner.write(bytes)).inspect(|&length| self.progress.advance(length))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.inner.flush()
    }
}
