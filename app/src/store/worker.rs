use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::thread::{self, JoinHandle};

/// A thread that serves requests in batches and answers each batch with its whole state, so only
/// the latest answer matters. Dropping it serves what is left and joins the thread.
pub(crate) struct Worker<Request, State> {
    requests: Option<Sender<Request>>,
    answers: Receiver<(usize, State)>,
    thread: Option<JoinHandle<()>>,
    unanswered: usize,
    latest: Option<State>,
    lost: bool,
}

impl<Request: Send + 'static, State: Send + 'static> Worker<Request, State> {
    pub(crate) fn start(mut serve: impl FnMut(Vec<Request>) -> State + Send + 'static) -> Self {
        let (requests, inbox) = mpsc::channel();
        let (outbox, answers) = mpsc::channel();
        let work = move || {
            while let Ok(first) = inbox.recv() {
                let batch: Vec<_> = [first].into_iter().chain(inbox.try_iter()).collect();
                let _ = outbox.send((batch.len(), serve(batch)));
            }
        };
        Self {
            requests: Some(requests),
            answers,
            // If it cannot start, the channels close and `is_lost` tells.
            thread: thread::Builder::new().name("files".into()).spawn(work).ok(),
            unanswered: 0,
            latest: None,
            lost: false,
        }
    }

    pub(crate) fn ask(&mut self, request: Request) {
        if let Some(requests) = &self.requests {
            let _ = requests.send(request);
        }
        self.unanswered += 1;
        self.collect();
    }

    /// The newest state, if one has come since the last call. Never blocks.
    pub(crate) fn news(&mut self) -> Option<State> {
        self.collect();
        self.latest.take()
    }

    /// Blocks until every request is answered.
    pub(crate) fn wait(&mut self) {
        while self.unanswered > 0 && !self.lost {
            match self.answers.recv() {
                Ok(answer) => self.keep(answer),
                Err(_) => self.lost = true,
            }
        }
    }

    /// Whether there is news to come or to be fetched.
    pub(crate) fn is_busy(&self) -> bool {
        (self.unanswered > 0 && !self.lost) || self.latest.is_some()
    }

    /// Whether the thread could not start, or has died.
    pub(crate) fn is_lost(&self) -> bool {
        self.lost
    }

    fn collect(&mut self) {
        loop {
            match self.answers.try_recv() {
                Ok(answer) => self.keep(answer),
                Err(why) => return self.lost = why == TryRecvError::Disconnected,
            }
        }
    }

    fn keep(&mut self, (served, state): (usize, State)) {
        self.unanswered -= served;
        self.latest = Some(state);
    }
}

impl<Request, State> Drop for Worker<Request, State> {
    fn drop(&mut self) {
        // A plugin's code is unloaded soon after, so no thread may outlive its owner.
        self.requests = None;
        if let Some(thread) = self.thread.take() {
            let _ = thread.join();
        }
    }
}
