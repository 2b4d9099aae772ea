//! The pupil who is at this computer. Nothing remembers them, so each launch asks who it is.

use std::sync::Arc;

use game::Game;
use game::assignment::{Answer, Answers, MarkSchemes, Task};

use super::class_store::outbox;
use super::work::Work;
use super::{Assignment, Class, Counting, Date, Pupil, Record, Role, Row, Sitting, Source};
use crate::platform::{Location, Platform};

use crate::store::{self, Id, Log, Unwritten};

pub struct SignIn {
    /// The pupil's own attempts. No classmate's log is ever read.
    row: Row,
    class: Arc<Class>,
    log: Log<Record, Work>,
    outbox: Location,
    is_at_home: bool,
    /// The row is behind the log.
    is_stale: bool,
    pub(super) live: Option<Live>,
    /// The sittings answered in since the name was picked.
    touched: Vec<Id>,
}

/// The sitting that is being played.
pub(super) struct Live {
    id: Id,
    pub(super) task: Task,
    pub(super) answers: Answers,
}

/// Where a pupil's answers are.
#[derive(Debug, Clone)]
pub enum SaveState {
    InClass,
    /// On this computer until the class is in reach again.
    Unsent,
    AtHome,
    /// Nowhere yet, for this reason. It is tried again and again.
    Unsaved(Arc<store::Error>),
}

impl SignIn {
    /// `home` is the classroom's part of the data folder.
    pub(super) fn new(
        pupil: Pupil,
        (role, class): (Role, &Arc<Class>),
        home: &Location,
        platform: &Platform,
    ) -> Self {
        let (mut log, outbox) = (Log::new(platform), outbox(home, class.id(), pupil.key));
        log.open_with_outbox(&class.results_of(pupil.key), &outbox);
        Self {
            row: Row::new(class, pupil, Vec::new()),
            class: Arc::clone(class),
            log,
            outbox,
            is_at_home: role == Role::AtHome,
            is_stale: true,
            live: None,
            touched: Vec::new(),
        }
    }

    pub fn pupil(&self) -> &Pupil {
        &self.row.pupil
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    /// Until then it is not known what has been done already.
    pub fn is_loaded(&self) -> bool {
        self.log.is_loaded()
    }

    /// What was set, and then the pupil's other work. What is finished and past makes way.
    pub fn assignments(&self, today: Date) -> Vec<Assignment> {
        let set = self
            .class
            .assignments()
            .iter()
            .map(|it| it.assignment.clone());
        let other = Some(self.row.other_work()).filter(|it| !it.tasks.is_empty());
        let mut all = Vec::from_iter(set.chain(other));
        all.sort_by_cached_key(|it| {
            let standing = self.row.standing(it, Counting::Best);
            let is_done = standing.percent.is_some() && standing.tasks_not_done == 0;
            is_done && it.due.is_some_and(|due| due < today)
        });
        all
    }

    /// The attempt that starting `task` would go on with.
    pub fn unfinished(&self, assignment: &Assignment, task: &Task) -> Option<&Sitting> {
        let is_open = |it: &&Sitting| !(it.mark.is_finished || it.is_void || it.is_disowned);
        self.row.sittings_at(assignment, task).rfind(is_open)
    }

    /// The task that is being played, and how many of its questions are behind.
    pub fn progress(&self) -> Option<(&Task, u8)> {
        let live = self.live.as_ref()?;
        Some((&live.task, live.answers.next_number()))
    }

    pub fn save_state(&self) -> SaveState {
        match self.log.problem() {
            Some(problem) if self.log.unsaved() > 0 => SaveState::Unsaved(Arc::clone(problem)),
            _ if self.is_at_home => SaveState::AtHome,
            _ if self.log.has_unsent() => SaveState::Unsent,
            _ => SaveState::InClass,
        }
    }

    pub(super) fn unwritten(&self) -> Option<Unwritten> {
        self.log.unwritten()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.log.is_busy()
    }

    pub(crate) fn is_removed(&self) -> bool {
        self.log.is_deleted()
    }

    pub(super) fn flush(&mut self) {
        self.log.flush();
        self.is_stale = true;
    }

    /// Once the pupil has left, only the writing goes on.
    pub(super) fn poll_log(&mut self) {
        self.log.poll();
    }

    pub(super) fn retry(&mut self) {
        self.log.refresh();
    }

    pub(super) fn has_answered(&self) -> bool {
        !self.touched.is_empty()
    }

    /// Points out to the teacher what was answered under the wrong name.
    pub(super) fn disown(&mut self) {
        for sitting in std::mem::take(&mut self.touched) {
            self.record(Record::Disowned { sitting });
        }
    }

    /// The logs that hold all of the pupil's work, once it is written.
    pub(super) fn written_logs(&mut self) -> [Location; 2] {
        self.flush();
        self.catch_up();
        [
            self.outbox.clone(),
            self.class.results_of(self.row.pupil.key),
        ]
    }

    pub(super) fn poll(&mut self, class: &Arc<Class>) {
        self.is_stale |= self.log.poll() || !Arc::ptr_eq(class, &self.class);
        self.class = Arc::clone(class);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            let work = self.log.summary().clone();
            let sittings = work.into_marked(&self.row.sittings, &mut MarkSchemes::default());
            let (own, _) = self.class.sort_out(sittings, self.row.pupil.key);
            self.row = Row::new(&self.class, self.row.pupil.clone(), own);
        }
    }

    /// The assignment that a code from the board stands for.
    pub(super) fn assignment_of(&self, task: &Task) -> Assignment {
        let holder = self.class.holders(task).first().map(|it| it.0.clone());
        holder.unwrap_or_else(|| self.row.other_work())
    }

    /// Goes on with the unfinished attempt at `task`, or else begins one with the id `fresh`.
    pub(super) fn begin(&mut self, assignment: &Assignment, task: &Task, fresh: Id) {
        self.catch_up();
        let open = self.unfinished(assignment, task).map(|it| Live {
            id: it.id,
            task: it.task.clone(),
            answers: it.answers.clone(),
        });
        self.live = Some(open.unwrap_or_else(|| {
            self.record(Record::Began {
                sitting: fresh,
                desk: self.row.pupil.key,
                task: task.clone(),
                source: match &*assignment.title {
                    Assignment::OTHER_WORK => Source::Code,
                    title => Source::Assignment(title.to_owned()),
                },
            });
            Live {
                id: fresh,
                task: task.clone(),
                answers: Answers::default(),
            }
        }));
    }

    pub(crate) fn next_round(&self) -> Option<Game> {
        let live = self.live.as_ref()?;
        live.task.round(live.id.into(), &live.answers)
    }

    /// Records the answer to the next question.
    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(live) = &mut self.live else { return };
        let (sitting, number) = (live.id, live.answers.next_number());
        live.answers.give(number, answer.clone());
        if !self.touched.contains(&sitting) {
            self.touched.push(sitting);
        }
        self.record(Record::Answered {
            sitting,
            number,
            answer,
        });
    }

    fn record(&mut self, record: Record) {
        self.log.append(record);
        self.is_stale = true;
    }
}
