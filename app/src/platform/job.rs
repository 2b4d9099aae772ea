//! The one way to do slow work behind a screen.

use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};

use parking_lot::Mutex;

use super::{Executor, JobProgress, Queue};

/// Runs jobs one after another, on a state that only they touch. Dropping it finishes them.
pub struct Worker<State = ()> {
    state: Arc<Mutex<State>>,
    queue: Box<dyn Queue>,
}

/// Work that was started, until its result is taken. The default is one that is over. Dropping it
/// lets the work go on.
pub struct Job<T, E = Interrupted> {
    result: Option<Receiver<Result<T, E>>>,
    progress: JobProgress,
}

/// What a job does with its worker's state `S`.
pub trait JobFn<S, T, E>: FnOnce(&mut S, &JobProgress) -> Result<T, E> + Send + 'static {}

impl<S, T, E, F: FnOnce(&mut S, &JobProgress) -> Result<T, E> + Send + 'static> JobFn<S, T, E>
    for F
{
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Interrupted {
    #[error("It was stopped before it was finished")]
    Cancelled,
    /// Its thread could not start, or has died.
    #[error("Saving has stopped; restart Chordcentration")]
    Lost,
}

impl<State: Send + 'static> Worker<State> {
    pub fn new(executor: &dyn Executor, state: State) -> Self {
        let (state, queue) = (Arc::new(Mutex::new(state)), executor.queue());
        Self { state, queue }
    }

    pub fn start<T: Send + 'static, E: From<Interrupted> + Send + 'static>(
        &self,
        work: impl JobFn<State, T, E>,
    ) -> Job<T, E> {
        let ((send, result), progress) = (mpsc::channel(), JobProgress::default());
        let (state, shared) = (Arc::clone(&self.state), progress.clone());
        self.queue.push(Box::new(move || {
            // Nobody listens if the job was dropped.
            let _ = send.send(match shared.is_cancelled() {
                true => Err(Interrupted::Cancelled.into()),
                false => work(&mut state.lock(), &shared),
            });
        }));
        let result = Some(result);
        Job { result, progress }
    }

    /// Blocks until every job has its result.
    pub fn finish(&self) {
        self.queue.finish();
    }
}

impl<T, E: From<Interrupted>> Job<T, E> {
    /// The result, once, when it has come. Never blocks.
    pub fn poll(&mut self) -> Option<Result<T, E>> {
        let result = match self.result.as_ref()?.try_recv() {
            Ok(result) => result,
            Err(TryRecvError::Empty) => return None,
            Err(TryRecvError::Disconnected) => Err(Interrupted::Lost.into()),
        };
        self.result = None;
        Some(result)
    }
}

impl<T, E> Job<T, E> {
    /// Whether its result is still to be taken.
    pub fn is_pending(&self) -> bool {
        self.result.is_some()
    }

    /// How far it has come, while it is pending.
    pub fn progress(&self) -> Option<&JobProgress> {
        self.is_pending().then_some(&self.progress)
    }

    /// Work that has not begun never does, and work that looks at its progress stops early.
    pub fn cancel(&self) {
        self.progress.cancel();
    }
}

impl<T, E> Default for Job<T, E> {
    fn default() -> Self {
        let (result, progress) = Default::default();
        Self { result, progress }
    }
}
