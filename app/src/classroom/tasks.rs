//! Playing a task in the session, and recording its answers.

use game::assignment::{Answer, Round, Task};
use game::topic::Attempt;

use super::{Assignment, Classroom, Desk, Notice};
use crate::store::Id;
use crate::{Game, Screen, Session, Slot};

fn no_sound() -> Notice {
    Notice::Failed("Tasks are done by ear, so they wait until there is sound".to_owned())
}

impl Session {
    pub fn classroom(&self) -> &Classroom {
        &self.classroom
    }

    pub fn classroom_mut(&mut self) -> &mut Classroom {
        &mut self.classroom
    }

    /// Starts or resumes the task of a code, for the assignment that has it, if one does.
    pub fn start_task(&mut self, task: &Task) {
        if let Some(assignment) = self.classroom.desk().map(|it| it.assignment_of(task)) {
            self.start_set_task(&assignment, task);
        }
    }

    /// Starts or resumes a task of an assignment, for the pupil at the desk.
    pub fn start_set_task(&mut self, assignment: &Assignment, task: &Task) {
        if !self.is_audible() {
            self.classroom.notice = Some(no_sound());
            return;
        }
        if let Some(desk) = self.classroom.desk.as_mut().filter(|it| it.is_loaded()) {
            desk.begin(assignment, task, Id::random());
            self.classroom.notice = None;
            self.continue_task();
        }
    }

    /// Plays the next round of the task in hand, or else goes back to the classroom.
    pub(crate) fn continue_task(&mut self) {
        let game = match self.classroom.desk().and_then(Desk::next_round) {
            Some(Round::Drill(drill)) => return self.begin_drill(Slot::Classroom, *drill),
            Some(Round::Chordcentration(game)) => Game::Chordcentration(game),
            Some(Round::HotAndCold(game)) => Game::HotAndCold(game),
            Some(Round::HippoTeeth(game)) => Game::HippoTeeth(game),
            None => return self.open(Screen::Classroom),
        };
        self.begin(Slot::Classroom, game);
    }

    /// How often the question on the screen may still be heard, where a task limits that.
    pub fn replays_left(&self) -> Option<u32> {
        match self.game()? {
            Game::Drill(drill) => drill.replays_left(),
            Game::Chordcentration(game) => game.replays_left().map(u32::from),
            Game::HotAndCold(game) => game.replays_left().map(u32::from),
            Game::HippoTeeth(game) => game.replays_left().map(u32::from),
            Game::Quiz(_) => None,
        }
    }

    /// After every move in the classroom's slot.
    pub(crate) fn record_set_work(&mut self, attempts: &[Attempt]) {
        let Some((_, done)) = self.classroom.desk().and_then(Desk::progress) else {
            return;
        };
        let answer = match self.game() {
            Some(Game::Chordcentration(game)) => {
                let turn = game.last_turn().filter(|_| game.turns() > u32::from(done));
                turn.map(|places| Answer::Cards(places.map(|place| place as u8)))
            }
            _ => (!attempts.is_empty()).then(|| Answer::of(attempts)),
        };
        if let Some((desk, answer)) = self.classroom.desk.as_mut().zip(answer) {
            desk.answer(answer);
        }
    }

    /// Once a frame. A task's game is never come back to: it is dealt again from the answers.
    pub(crate) fn attend_to_classroom(&mut self) {
        let task_screen = Screen::Play(Slot::Classroom);
        let is_inside = self.screen() == Screen::Classroom || self.screen() == task_screen;
        self.classroom.poll(is_inside);
        if self.is_audible() && self.classroom.notice() == Some(&no_sound()) {
            self.classroom.dismiss_notice();
        }
        let Some(desk) = self.classroom.desk() else {
            return;
        };
        let is_at_work = desk.live.is_some();
        if desk.is_removed() {
            self.leave_desk();
            self.classroom.fail(super::Error::NoSuchPupil);
        } else if !is_inside {
            self.classroom.close();
        } else if is_at_work && !self.is_audible() {
            self.put_task_away();
            self.classroom.notice = Some(no_sound());
        } else if is_at_work && self.screen() != task_screen {
            self.put_task_away();
        }
    }

    /// "Finish", from any screen of the classroom.
    pub fn leave_desk(&mut self) {
        self.put_task_away();
        self.classroom.leave_desk();
    }

    /// "Not me", from any screen of the classroom.
    pub fn disown_desk(&mut self) {
        self.put_task_away();
        self.classroom.disown_desk();
    }

    fn put_task_away(&mut self) {
        if self.screen() == Screen::Play(Slot::Classroom) {
            self.open(Screen::Classroom);
        }
        self.plays.remove(&Slot::Classroom);
        if let Some(desk) = &mut self.classroom.desk {
            desk.live = None;
        }
    }
}
