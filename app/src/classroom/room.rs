//! The classroom as the screens use it. Nothing here waits for a disk but [`Classroom::flush`].

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, TryRecvError};

use super::clerk::{Clerk, View};
use super::{Class, Desk, Error, Place, Report, Role};
use crate::store::{Gauge, Phase, REFRESH_INTERVAL, Unwritten, Worker};

type Job = Box<dyn FnOnce(&mut Clerk) -> Result<Option<String>, Error> + Send>;

/// How the last thing that was asked for went.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Notice {
    Done(String),
    Failed(String),
}

#[derive(Default)]
pub struct Classroom {
    pub(super) home: Option<PathBuf>,
    /// Before the clerk, since its thread can be joined only once this is dropped.
    watch: Option<Watch>,
    waker: Option<Arc<dyn Fn() + Send + Sync>>,
    clerk: Option<(Worker<Job, View>, Receiver<Notice>)>,
    view: View,
    gauge: Gauge,
    /// Whether the work in hand was asked for, and is not just a look for news.
    awaited: bool,
    /// The class has been closed, though the thread may not have said so yet.
    pub(super) is_closed: bool,
    pub(super) is_unlocked: bool,
    pub(super) notice: Option<Notice>,
    pub(super) desk: Option<Desk>,
}

/// The thread is looking at the class folder for news, until either side hangs up.
struct Watch {
    _wanted: Sender<()>,
    running: Receiver<()>,
}

impl Classroom {
    /// `wake` is called, on another thread, when the open class changes and a frame is needed.
    pub fn set_waker(&mut self, wake: impl Fn() + Send + Sync + 'static) {
        self.waker = Some(Arc::new(wake));
    }

    /// A computer that has never used the classroom gets no thread and no folder.
    pub(crate) fn open_storage(&mut self, data_folder: &Path) {
        if self.home.insert(data_folder.join("classroom")).exists() {
            self.ask(|_| Ok(None));
        }
    }

    pub(super) fn ask(
        &mut self,
        job: impl FnOnce(&mut Clerk) -> Result<Option<String>, Error> + Send + 'static,
    ) {
        let Some(home) = &self.home else {
            return self.fail(Error::NoDataFolder);
        };
        let (worker, _) = self
            .clerk
            .get_or_insert_with(|| start(home.clone(), self.gauge.clone()));
        self.gauge.begin(Phase::Reading, 0);
        worker.ask(Box::new(job));
        (self.awaited, self.notice, self.watch) = (true, None, None);
    }

    /// Takes in the thread's news. The folder is watched only while `is_on_screen`, or while answers
    /// wait to be written.
    pub(crate) fn poll(&mut self, is_on_screen: bool) {
        let Some((worker, notices)) = &mut self.clerk else {
            return;
        };
        let has_ended = |it: &mut Watch| it.running.try_recv() == Err(TryRecvError::Disconnected);
        let had_stranded = !self.view.stranded.is_empty();
        self.awaited |= self
            .watch
            .take_if(|it| has_ended(it) || !(is_on_screen || had_stranded))
            .is_some();
        if let Some(view) = worker.news() {
            self.view = view;
        }
        for notice in notices.try_iter() {
            // Of several that come together, a failure must not be covered by a success.
            if !matches!(
                (&self.notice, &notice),
                (Some(Notice::Failed(_)), Notice::Done(_))
            ) {
                self.notice = Some(notice);
            }
        }
        let has_stranded = !self.view.stranded.is_empty();
        if had_stranded && !has_stranded {
            self.notice = Some(Notice::Done("Your answers are saved now".to_owned()));
        }
        if !worker.is_busy() {
            (self.awaited, self.is_closed) = (false, false);
            if has_stranded || is_on_screen && self.view.open.is_some() {
                self.watch = Some(watch(worker, self.waker.clone()));
            }
        }
        if let (Some(desk), Some((_, class))) = (&mut self.desk, &self.view.open) {
            desk.poll(class);
        }
    }

    /// Blocks until everything is written and has been read afresh.
    pub(crate) fn flush(&mut self) {
        if let Some(desk) = &mut self.desk {
            desk.flush();
        }
        self.watch = None;
        if let Some((worker, _)) = &mut self.clerk {
            worker.ask(Box::new(|_| Ok(None)));
            worker.wait();
        }
        self.poll(false);
    }

    /// Answers that are only in memory.
    pub(crate) fn unwritten(&self) -> Vec<Unwritten> {
        let at_desk = self.desk.as_ref().and_then(Desk::unwritten);
        self.view.stranded.iter().cloned().chain(at_desk).collect()
    }

    pub fn is_busy(&self) -> bool {
        self.awaited || self.desk.as_ref().is_some_and(Desk::is_busy)
    }

    /// How far what was asked for has got, from 0 to 1, for as long as it takes.
    pub fn progress(&self) -> Option<f32> {
        self.awaited.then(|| self.gauge.reading().1)
    }

    /// The classes that have been opened on this computer, the latest first.
    pub fn places(&self) -> &[Place] {
        &self.view.places
    }

    /// The open class, and who has it open.
    pub fn class(&self) -> Option<(Role, &Arc<Class>)> {
        let (role, class) = self.view.open.as_ref().filter(|_| !self.is_closed)?;
        Some((*role, class))
    }

    /// `None` unless a teacher has the class open and has given its PIN. It is the same `Arc` for as
    /// long as nothing changes.
    pub fn report(&self) -> Option<&Arc<Report>> {
        self.class()?;
        self.view.report.as_ref().filter(|_| !self.is_locked())
    }

    /// Whether the teacher's side waits for the class's PIN.
    pub fn is_locked(&self) -> bool {
        !self.is_unlocked && matches!(self.class(), Some((Role::Teacher, class)) if class.has_pin())
    }

    pub fn unlock(&mut self, pin: &str) {
        self.is_unlocked = self.class().is_some_and(|(_, class)| class.opens_with(pin));
        self.notice = (!self.is_unlocked).then(|| Notice::Failed("That is not the PIN".to_owned()));
    }

    /// Why the open class is shown as it was last seen, if it is.
    pub fn out_of_reach(&self) -> Option<&str> {
        self.view.out_of_reach.as_deref()
    }

    /// The pupil who is at this computer.
    pub fn desk(&self) -> Option<&Desk> {
        self.desk.as_ref()
    }

    pub fn notice(&self) -> Option<&Notice> {
        self.notice.as_ref()
    }

    pub fn dismiss_notice(&mut self) {
        self.notice = None;
    }

    pub(crate) fn withdraw_failure(&mut self, error: &Error) {
        self.notice
            .take_if(|it| *it == Notice::Failed(error.to_string()));
    }

    pub fn fail(&mut self, why: impl ToString) {
        self.notice = Some(Notice::Failed(why.to_string()));
    }
}

fn watch(worker: &mut Worker<Job, View>, waker: Option<Arc<dyn Fn() + Send + Sync>>) -> Watch {
    let ((wanted, is_wanted), (is_running, running)) = (mpsc::channel(), mpsc::channel());
    worker.ask(Box::new(move |clerk| {
        let before = clerk.view.clone();
        while is_wanted.recv_timeout(REFRESH_INTERVAL) == Err(RecvTimeoutError::Timeout) {
            clerk.refresh();
            if clerk.view != before {
                drop(is_running);
                waker.inspect(|wake| wake());
                break;
            }
        }
        Ok(None)
    }));
    Watch {
        _wanted: wanted,
        running,
    }
}

fn start(home: PathBuf, gauge: Gauge) -> (Worker<Job, View>, Receiver<Notice>) {
    let (mut clerk, (tell, notices)) = (Clerk::new(home, gauge), mpsc::channel());
    let mut worker = Worker::start(move |jobs: Vec<Job>| {
        let outcomes: Vec<_> = jobs.into_iter().map(|job| job(&mut clerk)).collect();
        clerk.refresh();
        for outcome in outcomes.into_iter().filter_map(Result::transpose) {
            let _ =
                tell.send(outcome.map_or_else(|it| Notice::Failed(it.to_string()), Notice::Done));
        }
        clerk.view.clone()
    });
    worker.ask(Box::new(|clerk| clerk.start().map(|()| None)));
    (worker, notices)
}
