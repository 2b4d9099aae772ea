//! A task that a teacher tries as a pupil would meet it. Its answers are kept nowhere.

use game::Game;
use game::assignment::{Answer, Answers, Task};
use game::drill::Feedback;

pub(crate) struct Trial {
    pub(crate) task: Task,
    feedback: Feedback,
    variation: u64,
    answers: Answers,
}

impl Trial {
    pub(crate) fn new(task: Task, feedback: Feedback, variation: u64) -> Self {
        let answers = Answers::default();
        Self {
            task,
            feedback,
            variation,
            answers,
        }
    }

    pub(crate) fn next_round(&self) -> Option<Game> {
        (self.task).round(self.feedback, self.variation, &self.answers)
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        self.answers.give(self.answers.next_number(), answer);
    }
}
