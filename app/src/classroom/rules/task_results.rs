//! One pupil's attempts at one task of an assignment.

use std::cmp::Reverse;

use jiff::Timestamp;

use crate::classroom::TaskAttempt;

/// Which of a pupil's attempts at a task is their result.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Counting {
    First,
    #[default]
    Best,
}

#[derive(Default)]
pub struct TaskResults<'a> {
    /// Oldest first, those that do not count too.
    pub attempts: Vec<&'a TaskAttempt>,
    pub(super) deadline: Option<Timestamp>,
}

impl<'a> TaskResults<'a> {
    pub fn counted(&self) -> impl Iterator<Item = &'a TaskAttempt> + use<'a> {
        self.attempts.clone().into_iter().filter(|it| it.counts())
    }

    /// The attempt whose mark is the pupil's.
    pub fn result(&self, counting: Counting) -> Option<&'a TaskAttempt> {
        // Of equals the earliest, so that practising on makes no mark late.
        let rank = |it: &&TaskAttempt| (Reverse((it.mark.right, it.mark.is_finished)), it.ended);
        match counting {
            Counting::First => self.counted().next(),
            Counting::Best => self.counted().min_by_key(rank),
        }
    }

    /// The attempt that starting the task would go on with.
    pub fn unfinished(&self) -> Option<&'a TaskAttempt> {
        let is_open = |it: &&TaskAttempt| !(it.mark.is_finished || it.is_void || it.is_disowned);
        self.attempts.iter().copied().rfind(is_open)
    }

    pub fn is_late(&self, attempt: &TaskAttempt) -> bool {
        self.deadline.is_some_and(|it| attempt.ended > it)
    }

    pub fn is_disputed(&self) -> bool {
        self.attempts.iter().any(|it| it.is_disputed())
    }
}
