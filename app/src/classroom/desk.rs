//! The pupil who is at this computer. Nothing remembers them, so each launch asks who it is.

use std::path::PathBuf;
use std::sync::Arc;

use game::Game;
use game::assignment::{Answer, Answers, MarkSchemes, Task};

use super::clerk::outbox;
use super::work::Work;
use super::{
    Assignment, Class, Classroom, Counting, Pupil, Record, Role, Row, Sitting, Source, hand_in,
};
use crate::day::date_today;
use crate::store::{Id, Log, Unwritten};

pub(super) type Journal = Log<Record, Work>;

pub struct Desk {
    /// The pupil's own attempts. No classmate's log is ever read.
    row: Row,
    class: Arc<Class>,
    journal: Journal,
    outbox: PathBuf,
    is_at_home: bool,
    /// The row is behind the journal.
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
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Keeping {
    InClass,
    /// On this computer until the class is in reach again.
    Unsent,
    AtHome,
    /// Nowhere yet, for this reason. It is tried again and again.
    Unsaved(String),
}

impl Desk {
    pub fn pupil(&self) -> &Pupil {
        &self.row.pupil
    }

    pub fn row(&self) -> &Row {
        &self.row
    }

    /// Until then it is not known what has been done already.
    pub fn is_loaded(&self) -> bool {
        self.journal.is_loaded()
    }

    /// What was set, and then the pupil's other work. What is finished and past makes way.
    pub fn assignments(&self) -> Vec<Assignment> {
        let set = self
            .class
            .assignments()
            .iter()
            .map(|it| it.assignment.clone());
        let other = Some(self.row.other_work()).filter(|it| !it.tasks.is_empty());
        let (mut all, today) = (Vec::from_iter(set.chain(other)), date_today());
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

    pub fn keeping(&self) -> Keeping {
        match self.journal.problem() {
            Some(problem) if self.journal.unsaved() > 0 => Keeping::Unsaved(problem.to_owned()),
            _ if self.is_at_home => Keeping::AtHome,
            _ if self.journal.has_unsent() => Keeping::Unsent,
            _ => Keeping::InClass,
        }
    }

    pub(super) fn unwritten(&self) -> Option<Unwritten> {
        self.journal.unwritten()
    }

    pub(super) fn is_busy(&self) -> bool {
        self.journal.is_busy()
    }

    pub(crate) fn is_removed(&self) -> bool {
        self.journal.is_deleted()
    }

    pub(super) fn flush(&mut self) {
        self.journal.flush();
        self.is_stale = true;
    }

    pub(super) fn poll(&mut self, class: &Arc<Class>) {
        self.is_stale |= self.journal.poll() || !Arc::ptr_eq(class, &self.class);
        self.class = Arc::clone(class);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            let work = self.journal.summary().clone();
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
        self.journal.append(record);
        self.is_stale = true;
    }
}

impl Classroom {
    /// Seats a pupil of the open class.
    pub fn take_desk(&mut self, key: Id) {
        self.leave_desk();
        let Some(((role, class), home)) = self.class().zip(self.home.as_ref()) else {
            return;
        };
        let Ok(pupil) = class.pupil(key).cloned() else {
            return;
        };
        let (mut journal, outbox) = (Journal::default(), outbox(home, class.id(), key));
        journal.open_with_outbox(&class.results_of(key), &outbox);
        self.desk = Some(Desk {
            row: Row::new(class, pupil, Vec::new()),
            class: Arc::clone(class),
            journal,
            outbox,
            is_at_home: role == Role::AtHome,
            is_stale: true,
            live: None,
            touched: Vec::new(),
        });
        self.notice = None;
    }

    /// Returns whether there is a pupil to begin it.
    pub(crate) fn begin_task(&mut self, task: &Task, assignment: Option<Assignment>) -> bool {
        let Some(desk) = self.desk.as_mut().filter(|it| it.is_loaded()) else {
            return false;
        };
        let assignment = assignment.unwrap_or_else(|| desk.assignment_of(task));
        desk.begin(&assignment, task, Id::random());
        self.notice = None;
        true
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        if let Some(desk) = &mut self.desk {
            desk.answer(answer);
        }
    }

    pub(crate) fn end_task(&mut self) {
        if let Some(desk) = &mut self.desk {
            desk.live = None;
        }
    }

    /// "Not me": leaves, and points out to the teacher what was answered under the wrong name. It
    /// counts for nobody until the teacher says whose it is.
    pub(crate) fn disown_desk(&mut self) {
        if let Some(desk) = &mut self.desk {
            for sitting in std::mem::take(&mut desk.touched) {
                desk.record(Record::Disowned { sitting });
            }
        }
        self.leave_desk();
    }

    /// "Finish": leaves, and says where the answers are once they are safe.
    pub(crate) fn leave_desk(&mut self) {
        let Some(mut desk) = self.desk.take() else {
            return;
        };
        self.ask(move |clerk| {
            desk.journal.flush();
            let words = match desk.keeping() {
                Keeping::Unsaved(problem) => {
                    clerk.stranded.push(desk.journal);
                    return Err(super::Error::Unsaved(problem));
                }
                Keeping::InClass => "Your answers are saved in the class folder",
                Keeping::Unsent => "Your answers are kept on this computer, and will be sent later",
                Keeping::AtHome => {
                    "Your answers are saved. Your teacher gets them when you hand in"
                }
            };
            Ok((!desk.touched.is_empty()).then(|| words.to_owned()))
        });
    }

    /// Writes all of the pupil's work to one file for the teacher.
    pub fn hand_in(&mut self, path: PathBuf) {
        let Some(desk) = &mut self.desk else { return };
        desk.flush();
        desk.catch_up();
        let open = |it: Assignment| {
            let words = desk.row.standing(&it, Counting::Best).not_done()?;
            Some(format!(". In “{}”, {words}", it.title))
        };
        let open = String::from_iter(desk.assignments().into_iter().filter_map(open));
        let pupil = desk.row.pupil.clone();
        let logs = [desk.outbox.clone(), desk.class.results_of(pupil.key)];
        self.ask(move |_| {
            hand_in::write(&pupil, &logs, &path)?;
            Ok(Some(format!(
                "Saved {}. Send it to your teacher{open}",
                path.display()
            )))
        });
    }
}
