//! What a pupil can ask for.

use game::assignment::{Answer, Task};
use itertools::Itertools;

use crate::classroom::files::hand_in_file;
use crate::classroom::{Assignment, Classroom, Counting, Notice, Role, SaveState, SignIn};
use crate::platform::Location;
use crate::store::Id;

impl Classroom {
    /// Opens the work that was brought home, after adding these assignment files to it.
    pub fn open_homework(&mut self, files: Vec<Location>) {
        if !matches!(self.class(), Some((Role::AtHome, _))) {
            self.close();
        }
        self.start(move |store, _| {
            let assignments: Vec<_> = files.iter().map(Assignment::open).try_collect()?;
            store.open_homework()?;
            for assignment in &assignments {
                store.class()?.take_home(assignment)?;
            }
            Ok(None)
        });
    }

    /// As a pupil of the open class.
    pub fn sign_in(&mut self, key: Id) {
        self.sign_out();
        if let Some((open, home)) = self.class().zip(self.home.as_ref())
            && let Ok(pupil) = open.1.pupil(key)
        {
            self.signed_in = Some(SignIn::new(pupil.clone(), open, home, &self.platform));
            self.notice = None;
        }
    }

    /// At home, where a pupil types their name. One that is new here is added first.
    pub fn sign_in_as(&mut self, name: &str) {
        if let Some(key) = self.key_of(name) {
            self.sign_in(key);
        } else if self.newcomer.is_none() {
            self.newcomer = Some(name.to_owned());
            self.put_pupil(None, String::new(), name.to_owned());
        }
    }

    pub(super) fn key_of(&self, name: &str) -> Option<Id> {
        Some(self.class()?.1.pupil_called(name)?.key)
    }

    /// "Finish": leaves, and says where the answers are once they are safe.
    pub(crate) fn sign_out(&mut self) {
        if let Some(mut pupil) = self.signed_in.take() {
            pupil.log.refresh();
            self.signed_out.push(pupil);
            self.notice = None;
        }
    }

    /// "Not me": what was answered counts for nobody until the teacher says whose it is.
    pub(crate) fn disown(&mut self) {
        self.signed_in.iter_mut().for_each(SignIn::disown);
        self.sign_out();
    }

    /// Once a pupil has left, only the writing goes on.
    pub(super) fn poll_signed_out(&mut self) {
        for mut pupil in std::mem::take(&mut self.signed_out) {
            pupil.log.poll();
            let (state, is_busy) = (pupil.save_state(), pupil.log.is_busy());
            if is_busy || matches!(state, SaveState::Unsaved(_)) {
                if !is_busy && !std::mem::replace(&mut pupil.was_warned, true) {
                    self.tell(Notice::SignedOut(state));
                }
                self.signed_out.push(pupil);
            } else if pupil.was_warned {
                self.notice = Some(Notice::SavedLater);
            } else if !pupil.answered.is_empty() {
                self.tell(Notice::SignedOut(state));
            }
        }
    }

    /// Returns whether there is a pupil to begin it. A task from a board code has no assignment.
    pub(crate) fn begin_task(&mut self, task: &Task, assignment: Option<Assignment>) -> bool {
        let Some(pupil) = self.signed_in.as_mut().filter(|it| it.is_loaded()) else {
            return false;
        };
        pupil.begin(task, assignment);
        self.notice = None;
        true
    }

    pub(crate) fn answer(&mut self, answer: Answer) {
        if let Some(pupil) = &mut self.signed_in {
            pupil.answer(answer);
        }
    }

    pub(crate) fn end_task(&mut self) {
        if let Some(pupil) = &mut self.signed_in {
            pupil.current = None;
        }
    }

    /// Writes all of the pupil's work to one file for the teacher.
    pub fn hand_in(&mut self, file: Location) {
        let Some(signed_in) = &mut self.signed_in else {
            return;
        };
        let (logs, pupil) = (signed_in.written_logs(), signed_in.results.pupil.clone());
        let open = |it: &Assignment| {
            let words = signed_in.results.mark(it, Counting::Best).not_done()?;
            Some(format!("In “{}”, {words}", it.title))
        };
        let assignments = signed_in.assignments(self.platform.clock.today());
        let open = assignments.iter().filter_map(open).collect();
        self.start(move |_, _| {
            hand_in_file::write(&pupil, &logs, &file)?;
            Ok(Some(Notice::HandedIn(file, open)))
        });
    }
}
