//! Questions put to a whole class: aloud as a [`Quiz`], or on paper as a [`Written`] set.

#[cfg(test)]
mod tests;
mod written;

use serde::{Deserialize, Serialize};

pub use written::{Clue, Written};

use crate::activity::{Activity, Effects};
use crate::cue::{Cue, Jingle, Reveal};
use crate::drill::{Exercise, Hearing, Sounding};
use crate::input::{Action, Control, Input};
use crate::teams::Teams;
use crate::theory::Naming;
use crate::topic::Question;

/// How far a question has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Phase {
    Unheard,
    Heard,
    Revealed,
}

/// A teacher plays each question, reveals it and awards the points. Nobody enters an answer, so
/// there is nothing to record.
///
/// As an activity it is never over: at the final standings points can still be given, and the last
/// question gone back to.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Quiz {
    questions: Vec<(Exercise, Phase)>,
    current: usize,
    teams: Teams,
    naming: Naming,
    /// What each step of the passage now playing is.
    script: Vec<Sounding>,
    is_finished: bool,
}

impl Quiz {
    pub fn new(exercises: Vec<Exercise>, teams: Teams, naming: Naming) -> Self {
        let unheard = |exercise| (exercise, Phase::Unheard);
        Self {
            is_finished: exercises.is_empty(),
            questions: exercises.into_iter().map(unheard).collect(),
            current: 0,
            teams,
            naming,
            script: Vec::new(),
        }
    }

    /// The question on the screen and how far it has got, until the final standings.
    pub fn question(&self) -> Option<(&Exercise, Phase)> {
        let (exercise, phase) = self.questions.get(self.current)?;
        (!self.is_finished).then_some((exercise, *phase))
    }

    /// The question's number, from 1, and how many there are.
    pub fn place(&self) -> (usize, usize) {
        (self.current + 1, self.questions.len())
    }

    pub fn teams(&self) -> &Teams {
        &self.teams
    }

    /// What `step` of the passage now playing is.
    pub fn sounding(&self, step: usize) -> Option<Sounding> {
        self.script.get(step).copied()
    }

    fn take_point(&mut self, team: usize, out: &mut Effects) {
        if self.teams.take_point(team) {
            self.announce_score(team, out);
        }
    }

    fn announce_score(&self, team: usize, out: &mut Effects) {
        if let Some((name, points)) = self.teams.scores().nth(team) {
            out.announce(format!("{name}: {points}."));
        }
    }

    fn announce_question(&self, out: &mut Effects) {
        if let Some((exercise, _)) = self.question() {
            let ((number, count), topic) = (self.place(), exercise.question.topic());
            out.announce(format!("Question {number} of {count}. {}", topic.prompt()));
        }
    }

    fn sound(&mut self, hearing: Hearing, out: &mut Effects) {
        let (exercise, phase) = &self.questions[self.current];
        let reveal = match phase {
            Phase::Revealed => Reveal::Notes,
            _ => Reveal::Nothing,
        };
        if let Some((mut passage, script)) = hearing.of(exercise, reveal) {
            (passage.rotation, self.script) = (self.current, script);
            out.play(passage);
        }
    }

    fn reach(&mut self, phase: Phase) {
        let reached = &mut self.questions[self.current].1;
        *reached = phase.max(*reached);
    }

    fn go_to(&mut self, question: usize, out: &mut Effects) {
        out.cues.push(Cue::Silence);
        self.script.clear();
        if question < self.questions.len() {
            (self.current, self.is_finished) = (question, false);
            self.announce_question(out);
        } else {
            self.is_finished = true;
            out.jingle(Jingle::Win(self.questions[self.current].0.question.key));
            out.announce(self.teams.verdict());
        }
    }

    fn play(&mut self, hearing: Hearing, out: &mut Effects) {
        self.reach(Phase::Heard);
        self.sound(hearing, out);
    }

    fn reveal(&mut self, question: &Question, out: &mut Effects) {
        self.reach(Phase::Revealed);
        self.sound(Hearing::Asked, out);
        let names = question.answer.iter();
        let names = names.map(|item| item.full_name_in(self.naming, question.key.mode));
        out.announce(format!("It was {}.", names.collect::<Vec<_>>().join(", ")));
    }

    fn work_question(&mut self, action: Action, out: &mut Effects) {
        let Some((exercise, phase)) = self.question().map(|(it, phase)| (it.clone(), phase)) else {
            return;
        };
        let question = &exercise.question;
        match (action, phase) {
            (Action::Next, Phase::Unheard) | (Action::Replay, _) => self.play(Hearing::Whole, out),
            (Action::Next, Phase::Heard) => self.reveal(question, out),
            (Action::Next, Phase::Revealed) => self.go_to(self.current + 1, out),
            (Action::Previous, _) if self.current > 0 => self.go_to(self.current - 1, out),
            (Action::ReplaySlowly, _) => self.play(Hearing::NoteByNote, out),
            (Action::ReplayContext, _) => self.sound(Hearing::Context, out),
            (Action::Audition(choice), Phase::Revealed) => match exercise.choices.get(choice) {
                Some(&item) if question.answer == [item] => self.sound(Hearing::Asked, out),
                Some(&item) => self.sound(Hearing::Other(item), out),
                None => {}
            },
            _ => {}
        }
    }
}

impl Activity for Quiz {
    fn resume(&mut self, out: &mut Effects) {
        self.announce_question(out);
        if !self.script.is_empty() {
            self.work_question(Action::Replay, out);
        }
    }

    fn handle(&mut self, input: Input, out: &mut Effects) {
        match input.action {
            Action::GivePoint(team) if self.teams.award(team) => self.announce_score(team, out),
            Action::TakePoint(team) => self.take_point(team, out),
            Action::Erase => {
                if let Some(team) = self.teams.latest_scorer() {
                    self.take_point(team, out);
                }
            }
            Action::Previous if self.is_finished && !self.questions.is_empty() => {
                self.go_to(self.current, out);
            }
            action => self.work_question(action, out),
        }
    }

    fn heard(&mut self, _out: &mut Effects) {
        self.script.clear();
    }

    fn is_running(&self) -> bool {
        false
    }

    fn is_over(&self) -> bool {
        false
    }

    fn action_of(&self, control: Control) -> Option<Action> {
        match control {
            Control::Confirm | Control::Right => Some(Action::Next),
            Control::Left => Some(Action::Previous),
            Control::Hint => Some(Action::ReplaySlowly),
            _ => control.usual_action(),
        }
    }

    /// Further names join as new teams.
    fn rename_teams(&mut self, typed: &[String]) {
        self.teams.rename(typed);
    }

    fn is_coherent(&self) -> bool {
        self.current < self.questions.len() || self.is_finished && self.questions.is_empty()
    }
}
