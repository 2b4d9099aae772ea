//! The pupil who is at this computer. Nothing remembers them, so each launch asks who it is.

use std::collections::HashMap;
use std::sync::Arc;

use game::Game;
use game::assignment::{Answer, Answers, MarkSchemes, Task};
use game::drill::Feedback;
use jiff::Timestamp;

use crate::classroom::{
    Assignment, AssignmentError, AssignmentId, AttemptLog, Class, HAND_IN_EXTENSION, HandingIn,
    Pupil, PupilResults, Role, Section, TaskSource, WorkRecord,
};
use crate::file_stem;
use crate::platform::{Location, Platform};
use crate::store::{self, Id, Log};

pub struct SignIn {
    /// The pupil's own. No classmate's log is ever read.
    pub results: PupilResults,
    pub(super) log: Log<WorkRecord, AttemptLog>,
    pub(super) current: Option<CurrentAttempt>,
    /// The attempts answered in since they signed in.
    pub(super) answered: Vec<Id>,
    /// Whether the pupil, having left, has been told that their answers are not saved.
    pub(super) was_warned: bool,
    pub(super) class: Arc<Class>,
    pub(super) handing_in: HandingIn,
    /// By attempt and question, the drills that were left with work in hand that is not yet an answer.
    left_open: HashMap<(Id, u8), Game>,
    outbox: Location,
    is_at_home: bool,
    /// The results are behind the log.
    is_stale: bool,
}

/// The attempt that is being played.
pub(super) struct CurrentAttempt {
    id: Id,
    task: Task,
    feedback: Feedback,
    has_attempt_limit: bool,
    answers: Answers,
}

impl CurrentAttempt {
    /// The attempt, and the question that it has come to.
    fn place(&self) -> (Id, u8) {
        (self.id, self.answers.next_number())
    }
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
        let (mut log, outbox) = (Log::new(platform), class.outbox(home, pupil.key));
        log.open_with_outbox(&class.results_of(pupil.key), &outbox);
        Self {
            results: PupilResults::new(&class.contents, pupil, Vec::new()),
            class: Arc::clone(class),
            log,
            outbox,
            is_at_home: role == Role::AtHome,
            is_stale: true,
            current: None,
            answered: Vec::new(),
            left_open: HashMap::new(),
            was_warned: false,
            handing_in: HandingIn::NotBegun,
        }
    }

    /// Until then it is not known what has been done already.
    pub fn is_loaded(&self) -> bool {
        self.log.is_loaded()
    }

    /// What was set and has opened, and then the pupil's other work.
    pub fn sections(&self, now: Timestamp) -> Vec<Section> {
        self.class.contents.sections(&self.results, now)
    }

    /// The task that is being played, and how many of its questions are behind.
    pub fn progress(&self) -> Option<(&Task, u8)> {
        let current = self.current.as_ref()?;
        Some((&current.task, current.answers.next_number()))
    }

    pub fn save_state(&self) -> SaveState {
        match self.log.problem() {
            Some(problem) if self.log.unsaved() > 0 => SaveState::Unsaved(Arc::clone(problem)),
            _ if self.is_at_home => SaveState::AtHome,
            _ if self.log.has_unsent() => SaveState::Unsent,
            _ => SaveState::InClass,
        }
    }

    /// Work that does not reach the class's folder by itself is handed in, between tasks.
    pub fn can_hand_in(&self) -> bool {
        self.current.is_none() && matches!(self.save_state(), SaveState::AtHome | SaveState::Unsent)
    }

    pub fn hand_in_name(&self) -> String {
        format!("{}.{HAND_IN_EXTENSION}", self.file_stem())
    }

    /// At home, their key and how many answers they have. In a class's folder nothing is owed, and
    /// their key there could tell who they are.
    pub(super) fn tally(&self) -> Option<(Id, u64)> {
        let attempts = self.results.attempts.iter();
        let answers = attempts.map(|it| u64::from(it.answers.next_number())).sum();
        self.is_at_home.then_some((self.results.pupil.key, answers))
    }

    /// A sealed hand-in's name gives nothing away either.
    pub(super) fn file_stem(&self) -> String {
        const KEY_DIGITS: usize = 6;
        match self.class.pupils_key() {
            Some(key) => format!(
                "{}-{}",
                file_stem(self.class.name(), "-"),
                &key.id().to_string()[..KEY_DIGITS]
            ),
            None => file_stem(&self.results.pupil.name, "-"),
        }
    }

    /// Whether their log is one of `class`, which it no longer is once that has been made private or
    /// other homework has been opened.
    pub(crate) fn is_in(&self, class: &Class) -> bool {
        class.results_of(self.results.pupil.key) == self.class.results_of(self.results.pupil.key)
    }

    pub(crate) fn is_removed(&self) -> bool {
        self.log.is_deleted()
    }

    pub(super) fn flush(&mut self) {
        self.log.flush();
        self.is_stale = true;
    }

    /// Points out to the teacher what was answered under the wrong name.
    pub(super) fn disown(&mut self) {
        for attempt in std::mem::take(&mut self.answered) {
            self.record(WorkRecord::Disowned { attempt });
        }
    }

    /// The logs that hold all of the pupil's work, once it is written.
    pub(super) fn written_logs(&mut self) -> [Location; 2] {
        self.flush();
        self.catch_up();
        let in_class = self.class.results_of(self.results.pupil.key);
        [self.outbox.clone(), in_class]
    }

    pub(super) fn poll(&mut self, class: &Arc<Class>) {
        self.is_stale |= self.log.poll() || !Arc::ptr_eq(class, &self.class);
        self.class = Arc::clone(class);
        self.catch_up();
    }

    fn catch_up(&mut self) {
        if std::mem::take(&mut self.is_stale) {
            let (class, pupil) = (&self.class.contents, self.results.pupil.clone());
            let log = self.log.summary().clone();
            let mut attempts = log.into_marked(&self.results.attempts, &mut MarkSchemes::default());
            class.settle(&mut attempts, pupil.key);
            self.results = PupilResults::new(class, pupil, attempts);
        }
    }

    /// Goes on with the unfinished attempt at `task`, or else begins one. A task from a board code
    /// comes with no assignment, and stands for the one that has it.
    pub(super) fn begin(
        &mut self,
        task: &Task,
        chosen: Option<&Assignment>,
        now: Timestamp,
    ) -> Result<(), AssignmentError> {
        self.catch_up();
        let class = &self.class.contents;
        let (assignment, task) = &match class.work_meant(task, chosen) {
            Some((assignment, task)) => (assignment.clone(), task),
            None => (self.results.other_work(), task.clone()),
        };
        class.check_start(&self.results, (assignment, task), now)?;
        let (id, task, answers) = match self.results.at(assignment, task).unfinished() {
            Some(it) => (it.id, it.task.clone(), it.answers.clone()),
            None => {
                let attempt = Id::random();
                self.record(WorkRecord::Began {
                    attempt,
                    author: self.results.pupil.key,
                    task: task.clone(),
                    source: match assignment.id() {
                        AssignmentId::Titled(title) => TaskSource::Assignment(title),
                        AssignmentId::OtherWork => TaskSource::Code,
                    },
                });
                (attempt, task.clone(), Answers::default())
            }
        };
        let feedback = assignment.feedback();
        self.current = Some(CurrentAttempt {
            id,
            task,
            feedback,
            has_attempt_limit: assignment.attempt_limit().is_some(),
            answers,
        });
        Ok(())
    }

    pub(crate) fn next_round(&self) -> Option<Game> {
        let current = self.current.as_ref()?;
        let deal = || (current.task).round(current.feedback, current.id.into(), &current.answers);
        self.left_open.get(&current.place()).cloned().or_else(deal)
    }

    /// Stops playing `game`. Where attempts are limited, leaving wins no free look at a card.
    pub(super) fn leave(&mut self, game: Option<&Game>) {
        let is_limited = self.current.as_ref().is_some_and(|it| it.has_attempt_limit);
        if let Some(answer) = game.filter(|_| is_limited).and_then(Answer::left_open_in) {
            self.answer(answer);
        }
        if let (Some(current), Some(game @ Game::Drill(drill))) = (self.current.take(), game)
            && drill.has_work_in_hand()
        {
            self.left_open.insert(current.place(), game.clone());
        }
    }

    /// Records the answer to the next question.
    pub(super) fn answer(&mut self, answer: Answer) {
        let Some(current) = &mut self.current else {
            return;
        };
        let (attempt, number) = (current.id, current.answers.next_number());
        current.answers.give(number, answer.clone());
        if !self.answered.contains(&attempt) {
            self.answered.push(attempt);
        }
        self.record(WorkRecord::Answered {
            attempt,
            number,
            answer,
        });
    }

    fn record(&mut self, record: WorkRecord) {
        self.log.append(record);
        self.is_stale = true;
    }
}
