//! The half of a [`Classroom`](super::Classroom) that touches files, and so runs only in jobs.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::marker::Marker;
use super::{Class, Error, Report};
use crate::platform::{Clock, JobProgress, Location};
use crate::store::{self, Id, Source};

/// Who has a class open, which decides what is read of it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Role {
    Teacher,
    Pupil,
    /// A pupil without the class folder. A folder on this computer stands in for it.
    AtHome,
}

/// A class that has been opened on this computer.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct KnownClass {
    pub name: String,
    folder: PathBuf,
    pub role: Role,
    id: Id,
}

impl KnownClass {
    pub fn folder(&self) -> &Path {
        &self.folder
    }
}

#[derive(Default, Serialize, Deserialize)]
struct Places {
    places: Vec<KnownClass>,
}

impl store::Versioned for Places {
    const VERSION: u32 = 1;
}

/// What the screens see.
#[derive(Default, Clone)]
pub(super) struct View {
    /// The last opened first.
    pub(super) places: Vec<KnownClass>,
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
    marker: Marker,
    pub(super) clock: Arc<dyn Clock>,
}

/// Where a pupil's answers wait while their class is out of reach.
pub(super) fn outbox(home: &Location, class: Id, pupil: Id) -> Location {
    let class = home.join("outbox").join(class.to_string());
    class.join(pupil.to_string())
}

/// Those of all a class's pupils, in folders that a synced drive has renamed too.
fn outboxes(home: &Location, class: Id) -> Vec<Location> {
    let inside = |folder: &Location| store::list(folder).unwrap_or_default();
    let mut classes = inside(&home.join("outbox"));
    classes.retain(|folder| store::layout::id_in_name(folder) == Some(class));
    classes.iter().flat_map(|folder| inside(folder)).collect()
}

impl ClassStore {
    pub(super) fn new(home: Location, clock: Arc<dyn Clock>) -> Self {
        Self {
            home,
            view: View::default(),
            marker: Marker::default(),
            clock,
        }
    }

    /// Recalls this computer's classes, and sends what earlier runs could not.
    pub(super) fn recall(&mut self) -> Result<(), Error> {
        let places = store::load::<Places>(&self.home.join("places.json"))?;
        self.view.places = places.unwrap_or_default().places;
        for place in &self.view.places {
            let has_mail = !outboxes(&self.home, place.id).is_empty();
            if let Some(Ok(class)) =
                has_mail.then(|| Class::open(&self.home.with_path(&place.folder), &self.clock))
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
        let place = KnownClass {
            name: class.name().to_owned(),
            folder: folder.path().to_owned(),
            role,
            id: class.id(),
        };
        self.view.open = Some((role, Arc::new(class.clone())));
        if role == Role::Pupil {
            self.save_copy(&class)?;
        }
        if role != Role::AtHome {
            self.change_places(|places| {
                places.retain(|it| {
                    it.role != role || it.id != place.id && it.folder != folder.path()
                });
                places.insert(0, place);
            })?;
        }
        Ok(())
    }

    pub(super) fn open_homework(&mut self) -> Result<(), Error> {
        let folder = self.home.join("homework");
        // Nothing refers to its id, so a lost class.json need not keep a pupil from their work.
        if !Class::is_in(&folder) {
            Class::begin(&folder, "Homework")?;
        }
        self.open(&folder, Role::AtHome)
    }

    pub(super) fn close(&mut self) {
        self.view = View {
            places: std::mem::take(&mut self.view.places),
            ..View::default()
        };
        self.marker = Marker::default();
    }

    /// Takes a class off this computer's list, with the copy of its names.
    pub(super) fn forget(&mut self, place: &KnownClass) -> Result<(), Error> {
        if place.role == Role::Pupil {
            let _ = store::remove(&self.copy_file(place.id));
        }
        self.change_places(|places| places.retain(|it| it != place))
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

    fn catch_up(&mut self, role: Role, known: &Class, progress: &JobProgress) -> Result<(), Error> {
        let class = self.class()?;
        if role == Role::Teacher {
            let report = self.marker.report(&class, progress)?;
            if self.view.report.as_deref() != Some(&report) {
                self.view.report = Some(Arc::new(report));
            }
        } else {
            // A sync tool may leave an empty folder out, and a log takes that for an unplugged drive.
            let _ = store::create_folder(&class.results());
            self.send(&class);
        }
        if class.contents() != known.contents() || class.problems != known.problems {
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
            if let Some(pupil) = store::layout::id_in_name(&outbox) {
                // What cannot be sent stays, and is tried again.
                let _ = store::send(&outbox, &class.results_of(pupil));
            }
        }
    }

    fn copy_of(&self, folder: &Location) -> Option<Class> {
        let place = self
            .view
            .places
            .iter()
            .find(|it| it.folder == folder.path())?;
        let contents = store::load(&self.copy_file(place.id)).ok()??;
        Some(Class::holding(contents, folder, &self.clock))
    }

    /// A good copy is never replaced by one with names missing.
    fn save_copy(&self, class: &Class) -> Result<(), Error> {
        if class.check_register().is_ok() {
            store::save(&self.copy_file(class.id()), &class.contents())?;
        }
        Ok(())
    }

    fn copy_file(&self, class: Id) -> Location {
        self.home.join("copies").join(format!("{class}.json"))
    }

    /// Changes the list as it is now stored, since another copy of the app may have added to it.
    fn change_places(&mut self, change: impl FnOnce(&mut Vec<KnownClass>)) -> Result<(), Error> {
        let path = self.home.join("places.json");
        Ok(store::in_turn(&self.home, || {
            if let Ok(Some(Places { places })) = store::load(&path) {
                self.view.places = places;
            }
            change(&mut self.view.places);
            let places = self.view.places.clone();
            store::save(&path, &Places { places })
        })?)
    }
}

impl Source for ClassStore {
    type View = View;

    fn look(&mut self, progress: &JobProgress) -> View {
        if let Some((role, known)) = self.view.open.clone() {
            self.view.out_of_reach = self.catch_up(role, &known, progress).err().map(Arc::new);
        }
        self.view.clone()
    }
}
