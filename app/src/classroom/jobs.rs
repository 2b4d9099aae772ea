//! What the screens can ask for. Each job runs on the classroom's thread, and ends in a notice.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use game::assignment::Task;

use super::{
    Answers, Assignment, Class, Classroom, Error, Outcome, Place, Role, Sitting, Waiting, file_stem,
};
use crate::gradebook::FilledCopy;
use crate::roster::ClassList;
use crate::store::{self, Id, Output, Phase};
use crate::table::Writer;

impl Classroom {
    /// Makes a folder for the class inside `parent`, and opens it.
    pub fn create_class(&mut self, parent: PathBuf, name: String) {
        self.close();
        self.ask(move |clerk| {
            let folder = parent.join(file_stem(&name));
            if Class::is_in(&folder) {
                return Err(Error::ClassExists(folder));
            }
            Class::open_or_create(&folder, &name)?;
            clerk.open(&folder, Role::Teacher).map(|()| None)
        });
    }

    /// A pupil can also open a class that is out of reach, if it was opened here before.
    pub fn open_class(&mut self, folder: PathBuf, role: Role) {
        self.close();
        self.ask(move |clerk| clerk.open(&folder, role).map(|()| None));
    }

    /// Opens the work that was brought home, after adding these assignment files to it.
    pub fn open_homework(&mut self, files: Vec<PathBuf>) {
        if !matches!(self.class(), Some((Role::AtHome, _))) {
            self.close();
        }
        self.ask(move |clerk| {
            let opened = files.iter().map(|file| Assignment::open(file));
            let assignments = opened.collect::<Result<Vec<_>, _>>()?;
            clerk.open_homework()?;
            for assignment in &assignments {
                clerk.class()?.take_home(assignment)?;
            }
            Ok(None)
        });
    }

    pub fn close(&mut self) {
        self.leave_desk();
        if self.class().is_some() {
            self.ask(|clerk| {
                clerk.close();
                Ok(None)
            });
        }
        (self.is_closed, self.is_unlocked) = (true, false);
    }

    /// Takes a class off this computer's list. Its folder is not touched.
    pub fn forget(&mut self, place: Place) {
        self.ask(move |clerk| clerk.forget(&place).map(|()| None));
    }

    pub fn set_pin(&mut self, pin: String) {
        self.is_unlocked |= !self.is_locked();
        self.change(move |class| {
            class.set_pin(&pin)?;
            Ok(match class.has_pin() {
                true => "The teacher's screens now ask for the PIN",
                false => "The PIN is off",
            })
        });
    }

    pub fn enrol(&mut self, list: ClassList, answers: Answers) {
        self.change(move |class| Ok(class.enrol(&list, answers)?.summary()));
    }

    /// See [`Class::put_pupil`].
    pub fn put_pupil(&mut self, key: Option<Id>, id: String, name: String) {
        self.ask(move |clerk| clerk.class()?.put_pupil(key, &id, &name).map(|_| None));
    }

    pub fn remove_pupil(&mut self, key: Id) {
        self.change(move |class| {
            let name = class.pupil(key)?.name.clone();
            class.remove_pupil(key)?;
            Ok(format!("{name} and their results were erased"))
        });
    }

    /// See [`Class::assign`].
    pub fn assign(&mut self, assignment: Assignment, replacing: Option<String>) {
        self.change(move |class| {
            let done = format!("“{}” is set", assignment.title);
            class
                .assign(assignment, replacing.as_deref())
                .map(|()| done)
        });
    }

    pub fn withdraw(&mut self, file_name: String) {
        let done = "The assignment was removed. Its results are kept as other work";
        self.change(move |class| class.withdraw(&file_name).map(|()| done));
    }

    /// Writes the file that a pupil opens at home.
    pub fn give_out(&mut self, assignment: &Assignment, path: PathBuf) {
        let text = assignment.to_toml();
        self.ask(move |_| {
            Output::new(&path, &[])?.write(text.as_bytes())?;
            Ok(Some(format!(
                "Saved {}. Send it to your pupils",
                path.display()
            )))
        });
    }

    pub fn export_report(&mut self, path: PathBuf) {
        self.change(move |class| {
            let report = class.report()?;
            let csv = Writer::for_excel(Vec::new()).and_then(|csv| report.write_csv(csv));
            Output::new(&path, &[])?.write(&csv.map_err(store::Error::writing(&path))?)?;
            Ok(format!("Saved {}", path.display()))
        });
    }

    pub fn save_gradebook(&mut self, filled: FilledCopy, original: PathBuf, copy: PathBuf) {
        self.ask(move |_| {
            filled.save(&original, &copy)?;
            Ok(Some(format!(
                "Saved {}. Import it in your school's system",
                copy.display()
            )))
        });
    }

    /// Takes in hand-in files. One that is refused does not stop the others.
    pub fn receive(&mut self, files: Vec<PathBuf>) {
        self.ask(move |clerk| {
            let mut class = clerk.class()?;
            let (mut receipts, mut refusals) = (Vec::new(), Vec::new());
            clerk.gauge.begin(Phase::Reading, files.len() as u64);
            class.receive_all(&files, |outcome| {
                match outcome {
                    Ok(receipt) => receipts.push(receipt),
                    Err(error) => refusals.push(error.to_string()),
                }
                clerk.gauge.advance(1);
            })?;
            let count = |outcome| receipts.iter().filter(|it| it.outcome == outcome).count();
            let summary = match &receipts[..] {
                [] => None,
                [receipt] => Some(receipt.to_string()),
                _ => Some(format!(
                    "Hand-ins: {} new, {} already here, {} to be matched",
                    count(Outcome::Taken),
                    count(Outcome::AlreadyHere),
                    count(Outcome::Waiting),
                )),
            };
            let is_whole = refusals.is_empty();
            let warnings = receipts.into_iter().flat_map(|it| it.warnings);
            let words = in_brief(summary.into_iter().chain(refusals).chain(warnings));
            if is_whole {
                Ok(Some(words))
            } else {
                Err(Error::Refused(words))
            }
        });
    }

    /// Gives waiting hand-ins to a pupil, or with `None` throws them away.
    pub fn match_hand_in(&mut self, waiting: Waiting, pupil: Option<Id>) {
        self.change(move |class| match pupil {
            Some(pupil) => {
                let receipt = class.match_hand_in(&waiting, pupil)?;
                Ok(in_brief(
                    [receipt.to_string()].into_iter().chain(receipt.warnings),
                ))
            }
            None => (class.discard(&waiting)).map(|()| "The hand-in was discarded".to_owned()),
        });
    }

    pub fn credit_sitting(&mut self, sitting: Id, task: Task) {
        self.ask(move |clerk| clerk.class()?.credit_sitting(sitting, task).map(|()| None));
    }

    pub fn set_void(&mut self, sitting: Id, void: bool) {
        self.ask(move |clerk| clerk.class()?.set_void(sitting, void).map(|()| None));
    }

    pub fn move_sitting(&mut self, sitting: Sitting, from: Id, to: Id) {
        self.change(move |class| {
            class.move_sitting(&sitting, from, to)?;
            Ok(format!(
                "The attempt now belongs to {}",
                class.pupil(to)?.name
            ))
        });
    }

    /// Does slow reading off the screen's thread. The classroom is busy until its result is there.
    pub fn read<T: Send + 'static>(
        &mut self,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Receiver<T> {
        let (send, result) = mpsc::channel();
        self.ask(move |_| {
            // Nobody listens if the screen has been left.
            let _ = send.send(work());
            Ok(None)
        });
        result
    }

    fn change<Words: Into<String>>(
        &mut self,
        job: impl FnOnce(&mut Class) -> Result<Words, Error> + Send + 'static,
    ) {
        self.ask(|clerk| Ok(Some(job(&mut clerk.class()?)?.into())));
    }
}

/// As many sentences as a notice has room for.
fn in_brief(mut sentences: impl Iterator<Item = String>) -> String {
    const MOST: usize = 4;
    let shown = Vec::from_iter(sentences.by_ref().take(MOST)).join(". ");
    match sentences.count() {
        0 => shown,
        more => format!("{shown}. And {more} more"),
    }
}
