//! The half of a [`Classroom`](crate::classroom::Classroom) that touches files, and so runs only
//! in jobs.

use std::sync::Arc;

use crate::classroom::data::known_class::KnownClasses;
use crate::classroom::files::report_reader::ReportReader;
use crate::classroom::{Class, Error, KnownClass, Report, Role};
use crate::platform::{Clock, JobProgress, Location};
use crate::store::layout::{HOMEWORK, KNOWN_CLASSES, OUTBOX};
use crate::store::{self, Id, Source};

/// What the screens see.
#[derive(Default, Clone)]
pub(super) struct View {
    pub(super) known: KnownClasses,
    pub(super) open: Option<(Role, Arc<Class>)>,
    /// Only ever for a teacher.
    pub(super) report: Option<Arc<Report>>,
    /// Why the class is shown as it was last seen.
    pub(super) out_of_reach: Option<Arc<Error>>,
}

pub(super) struct ClassStore {
    /// The classroom's part of the data folder.
    home: Location,
    pub(super) view: View,
    reports: ReportReader,
    pub(super) clock: Arc<dyn Clock>,
}

/// Where a pupil's answers wait while their class is out of reach.
pub(super) fn outbox(home: &Location, class: Id, pupil: Id) -> Location {
    let class = home.join(OUTBOX).join(class.to_string());
    class.join(pupil.to_string())
}

/// Those of all a class's pupils, in folders that a synced drive has renamed too.
fn outboxes(home: &Location, class: Id) -> Vec<Location> {
    let inside = |folder: &Location| store::list(folder).unwrap_or_default();
    let mut classes = inside(&home.join(OUTBOX));
    classes.retain(|folder| store::id_in_name(folder) == Some(class));
    classes.iter().flat_map(inside).collect()
}

impl ClassStore {
    pub(super) fn new(home: Location, clock: Arc<dyn Clock>) -> Self {
        Self {
            home,
            view: View::default(),
            reports: ReportReader::default(),
            clock,
        }
    }

    /// Recalls this computer's classes, and sends what earlier runs could not.
    pub(super) fn recall(&mut self) -> Result<(), Error> {
        self.view.known = store::load(&self.home.join(KNOWN_CLASSES))?.unwrap_or_default();
        for known in &self.view.known.latest_first {
            if !outboxes(&self.home, known.id).is_empty()
                && let Ok(class) = Class::open(&self.home.with_path(&known.folder), &self.clock)
            {
                self.send(&class);
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, folder: &Location, role: Role) -> Result<(), Error> {
        self.close();
        let class = match Class::open(folder, &self.clock) {
            Err(error) if role == Role::Pupil => self.copy_of(folder).ok_or(error)?,
            class => class?,
        };
        let known = KnownClass {
            name: class.name().to_owned(),
            folder: folder.path().to_owned(),
            role,
            id: class.id(),
        };
        self.view.open = Some((role, Arc::new(class.clone())));
        if role == Role::Pupil {
            self.save_copy(&class)?;
        }
        if role == Role::AtHome {
            return Ok(());
        }
        self.change_known(|all| {
            all.retain(|it| it.role != role || it.id != known.id && it.folder != known.folder);
            all.insert(0, known);
        })
    }

    pub(super) fn open_homework(&mut self) -> Result<(), Error> {
        let folder = self.home.join(HOMEWORK);
        // Nothing refers to its id, so a lost class.json need not keep a pupil from their work.
        if !Class::is_in(&folder) {
            Class::create(&folder, "Homework")?;
        }
        self.open(&folder, Role::AtHome)
    }

    pub(super) fn close(&mut self) {
        (self.view.open, self.view.report, self.view.out_of_reach) = (None, None, None);
        self.reports = ReportReader::default();
    }

    /// Takes a class off this computer's list, with the copy of its names.
    pub(super) fn forget(&mut self, known: &KnownClass) -> Result<(), Error> {
        if known.role == Role::Pupil {
            let _ = store::remove(&self.copy_file(known.id));
        }
        self.change_known(|all| all.retain(|it| it != known))
    }

    /// The open class as its folder is now.
    pub(super) fn class(&self) -> Result<Class, Error> {
        let (_, known) = self.view.open.as_ref().ok_or(Error::NotOpen)?;
        let class = Class::open(known.folder(), &self.clock)?;
        match class.id() == known.id() {
            true => Ok(class),
            // Another stick has taken the same drive letter.
            false => Err(Error::NoClass(known.folder().clone())),
        }
    }

    fn catch_up(&mut self, role: Role, known: &Class, job: &JobProgress) -> Result<(), Error> {
        let class = self.class()?;
        if role == Role::Teacher {
            let report = self.reports.read(&class, job)?;
            if self.view.report.as_deref() != Some(&report) {
                self.view.report = Some(Arc::new(report));
            }
        } else {
            // A sync tool may leave an empty folder out, and a log takes that for an unplugged drive.
            let _ = Class::make_room_for_results(class.folder());
            self.send(&class);
        }
        if class.contents != known.contents || class.problems() != known.problems() {
            if role == Role::Pupil {
                self.save_copy(&class)?;
            }
            self.view.open = Some((role, Arc::new(class)));
        }
        Ok(())
    }

    /// Sends everyone's waiting answers, since they may never sit at this computer again.
    fn send(&self, class: &Class) {
        for outbox in outboxes(&self.home, class.id()) {
            if let Some(pupil) = store::id_in_name(&outbox) {
                // What cannot be sent stays, and is tried again.
                let _ = store::send(&outbox, &class.results_of(pupil));
            }
        }
    }

    fn copy_of(&self, folder: &Location) -> Option<Class> {
        let mut all = self.view.known.latest_first.iter();
        let known = all.find(|it| it.folder == folder.path())?;
        let contents = store::load(&self.copy_file(known.id)).ok()??;
        Some(Class::new(contents, folder, &self.clock))
    }

    /// A good copy is never replaced by one with names missing.
    fn save_copy(&self, class: &Class) -> Result<(), Error> {
        if class.check_register().is_ok() {
            store::save(&self.copy_file(class.id()), &class.contents)?;
        }
        Ok(())
    }

    fn copy_file(&self, class: Id) -> Location {
        self.home.join("copies").join(format!("{class}.json"))
    }

    /// Changes the list as it is now stored, since another copy of the app may have added to it.
    fn change_known(&mut self, change: impl FnOnce(&mut Vec<KnownClass>)) -> Result<(), Error> {
        let file = self.home.join(KNOWN_CLASSES);
        Ok(store::in_turn(&self.home, || {
            if let Ok(Some(stored)) = store::load(&file) {
                self.view.known = stored;
            }
            change(&mut self.view.known.latest_first);
            store::save(&file, &self.view.known)
        })?)
    }
}

impl Source for ClassStore {
    type View = View;

    fn look(&mut self, job: &JobProgress) -> View {
        if let Some((role, known)) = self.view.open.clone() {
            self.view.out_of_reach = self.catch_up(role, &known, job).err().map(Arc::new);
        }
        self.view.clone()
    }
}
