//! The half of a [`Classroom`](super::Classroom) that runs on its thread and touches files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::desk::Journal;
use super::marker::Marker;
use super::{Class, Error, Report};
use crate::store::{self, Gauge, Id};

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
pub struct Place {
    pub name: String,
    pub folder: PathBuf,
    pub role: Role,
    id: Id,
}

#[derive(Default, Serialize, Deserialize)]
struct Places {
    places: Vec<Place>,
}

impl store::Versioned for Places {
    const VERSION: u32 = 1;
}

/// What the screens see.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct View {
    /// The last opened first.
    pub(super) places: Vec<Place>,
    pub(super) open: Option<(Role, Arc<Class>)>,
    /// Only ever for a teacher.
    pub(super) report: Option<Arc<Report>>,
    /// Why the class is shown as it was last seen.
    pub(super) out_of_reach: Option<String>,
    /// Answers of pupils who have left, which could be written nowhere yet.
    pub(super) stranded: Vec<store::Unwritten>,
}

pub(super) struct Clerk {
    /// The classroom's part of the data folder.
    home: PathBuf,
    pub(super) view: View,
    marker: Marker,
    pub(super) gauge: Gauge,
    /// Logs of pupils who have left, with answers that could be written nowhere yet.
    pub(super) stranded: Vec<Journal>,
}

/// Where a pupil's answers wait while their class is out of reach.
pub(super) fn outbox(home: &Path, class: Id, pupil: Id) -> PathBuf {
    let class = home.join("outbox").join(class.to_string());
    class.join(pupil.to_string())
}

/// Those of all a class's pupils, in folders that a synced drive has renamed too.
fn outboxes(home: &Path, class: Id) -> Vec<PathBuf> {
    let inside = |folder: &Path| store::list(folder).unwrap_or_default();
    let mut classes = inside(&home.join("outbox"));
    classes.retain(|folder| store::layout::id_in_name(folder) == Some(class));
    classes.iter().flat_map(|folder| inside(folder)).collect()
}

impl Clerk {
    pub(super) fn new(home: PathBuf, gauge: Gauge) -> Self {
        Self {
            home,
            view: View::default(),
            marker: Marker::default(),
            gauge,
            stranded: Vec::new(),
        }
    }

    /// Recalls this computer's classes, and sends what earlier runs could not.
    pub(super) fn start(&mut self) -> Result<(), Error> {
        let places = store::load::<Places>(&self.home.join("places.json"))?;
        self.view.places = places.unwrap_or_default().places;
        for place in &self.view.places {
            let has_mail = !outboxes(&self.home, place.id).is_empty();
            if let Some(Ok(class)) = has_mail.then(|| Class::open(&place.folder)) {
                self.send(&class);
            }
        }
        Ok(())
    }

    pub(super) fn open(&mut self, folder: &Path, role: Role) -> Result<(), Error> {
        self.close();
        let class = match Class::open(folder) {
            Err(error) if role == Role::Pupil => self.copy_of(folder).ok_or(error)?,
            class => class?,
        };
        let place = Place {
            name: class.name().to_owned(),
            folder: folder.to_owned(),
            role,
            id: class.id(),
        };
        self.view.open = Some((role, Arc::new(class.clone())));
        if role == Role::Pupil {
            self.save_copy(&class)?;
        }
        if role != Role::AtHome {
            self.change_places(|places| {
                places.retain(|it| it.role != role || it.id != place.id && it.folder != folder);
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
    pub(super) fn forget(&mut self, place: &Place) -> Result<(), Error> {
        if place.role == Role::Pupil {
            let _ = fs::remove_file(self.copy_file(place.id));
        }
        self.change_places(|places| places.retain(|it| it != place))
    }

    /// The open class as its folder is now.
    pub(super) fn class(&self) -> Result<Class, Error> {
        let (_, known) = self.view.open.as_ref().ok_or(Error::NotOpen)?;
        let class = Class::open(known.folder())?;
        match class.id() == known.id() {
            true => Ok(class),
            // Another stick has taken the same drive letter.
            false => Err(Error::NoClass(known.folder().to_owned())),
        }
    }

    pub(super) fn refresh(&mut self) {
        self.stranded.retain_mut(|journal| {
            journal.flush();
            journal.unsaved() > 0
        });
        self.view.stranded = Vec::from_iter(self.stranded.iter().filter_map(Journal::unwritten));
        if let Some((role, known)) = self.view.open.clone() {
            self.view.out_of_reach = self.catch_up(role, &known).err().map(|it| it.to_string());
        }
    }

    fn catch_up(&mut self, role: Role, known: &Class) -> Result<(), Error> {
        let class = self.class()?;
        if role == Role::Teacher {
            let report = self.marker.report(&class, &self.gauge)?;
            if self.view.report.as_deref() != Some(&report) {
                self.view.report = Some(Arc::new(report));
            }
        } else {
            // A sync tool may leave an empty folder out, and a log takes that for an unplugged drive.
            let _ = fs::create_dir(class.results());
            self.send(&class);
        }
        if class != *known {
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

    fn copy_of(&self, folder: &Path) -> Option<Class> {
        let place = self.view.places.iter().find(|it| it.folder == folder)?;
        let mut class: Class = store::load(&self.copy_file(place.id)).ok()??;
        class.folder = folder.to_owned();
        Some(class)
    }

    /// A good copy is never replaced by one with names missing.
    fn save_copy(&self, class: &Class) -> Result<(), Error> {
        if class.check_register().is_ok() {
            store::save(&self.copy_file(class.id()), class)?;
        }
        Ok(())
    }

    fn copy_file(&self, class: Id) -> PathBuf {
        self.home.join("copies").join(format!("{class}.json"))
    }

    /// Changes the list as it is now stored, since another copy of the app may have added to it.
    fn change_places(&mut self, change: impl FnOnce(&mut Vec<Place>)) -> Result<(), Error> {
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
