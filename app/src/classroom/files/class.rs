//! A class and its folder. The files beside this one add the changes that a teacher can make.

use std::sync::Arc;

use itertools::Itertools;

use super::{layout, reading};
use crate::classroom::{ClassContents, ClassHeader, Error, Pupil, RegisterRecord, SetAssignment};
use crate::platform::{Clock, Location};
use crate::store::layout::{CLASS_HEADER, REGISTER, RESULTS};
use crate::store::{self, Damage, Id};
use crate::text::tidied;

/// What a class folder held when it was last read or changed, but for the results.
#[derive(Clone)]
pub struct Class {
    pub(crate) contents: ClassContents,
    folder: Location,
    /// Dates what is added to the register.
    clock: Arc<dyn Clock>,
    problems: Vec<String>,
    /// Why part of the register could not be read.
    unread: Option<Damage>,
}

impl Class {
    pub fn open(folder: &Location, clock: &Arc<dyn Clock>) -> Result<Self, Error> {
        let Some(header) = store::load(&folder.join(CLASS_HEADER))? else {
            layout::check_no_class_files(folder)?;
            return Err(Error::NoClass(folder.clone()));
        };
        let mut problems = layout::warnings_of_copies(folder)?;
        let (register, unread) = reading::register(folder, &mut problems)?;
        let assignments = reading::assignments(folder, &mut problems)?;
        let contents = ClassContents {
            header,
            register,
            assignments,
        };
        Ok(Self {
            problems: problems.into_iter().unique().collect(),
            unread,
            ..Self::new(contents, folder, clock)
        })
    }

    pub(crate) fn new(contents: ClassContents, folder: &Location, clock: &Arc<dyn Clock>) -> Self {
        Self {
            contents,
            folder: folder.clone(),
            clock: Arc::clone(clock),
            problems: Vec::new(),
            unread: None,
        }
    }

    /// Opens the class in `folder`, after making one called `name` if there is none.
    pub fn open_or_create(
        folder: &Location,
        name: &str,
        clock: &Arc<dyn Clock>,
    ) -> Result<Self, Error> {
        if !Self::is_in(folder) {
            layout::check_no_class_files(folder)?;
            Self::create(folder, name)?;
        }
        Self::open(folder, clock)
    }

    /// Makes `folder` a class, under a new id.
    pub(crate) fn create(folder: &Location, name: &str) -> Result<(), Error> {
        Self::make_room_for_results(folder)?;
        let (id, name, pin) = (Id::random(), tidied(name), None);
        let header = ClassHeader { id, name, pin };
        Ok(store::save(&folder.join(CLASS_HEADER), &header)?)
    }

    pub(crate) fn make_room_for_results(folder: &Location) -> Result<(), store::Error> {
        store::create_folder(&folder.join(RESULTS))
    }

    pub(crate) fn is_in(folder: &Location) -> bool {
        folder.join(CLASS_HEADER).exists()
    }

    pub(crate) fn id(&self) -> Id {
        self.contents.header.id
    }

    pub fn name(&self) -> &str {
        &self.contents.header.name
    }

    pub fn folder(&self) -> &Location {
        &self.folder
    }

    /// What could not be read or does not belong, but for the results.
    pub fn problems(&self) -> &[String] {
        &self.problems
    }

    /// In the order in which they were first imported.
    pub fn pupils(&self) -> &[Pupil] {
        &self.contents.register.pupils
    }

    pub(crate) fn pupil(&self, key: Id) -> Result<&Pupil, Error> {
        self.contents.register.pupil(key).ok_or(Error::NoSuchPupil)
    }

    /// Soonest due first.
    pub fn assignments(&self) -> &[SetAssignment] {
        &self.contents.assignments
    }

    /// The log of a pupil's [`WorkRecord`](crate::classroom::WorkRecord)s.
    pub fn results_of(&self, pupil: Id) -> Location {
        self.folder.join(RESULTS).join(pupil.to_string())
    }

    /// An empty `pin` takes the lock off. Returns whether it is on.
    pub(crate) fn set_pin(&mut self, pin: &str) -> Result<bool, Error> {
        let header = &mut self.contents.header;
        header.pin = (!pin.trim().is_empty()).then(|| header.hash_of_pin(pin));
        store::save(&self.folder.join(CLASS_HEADER), header)?;
        Ok(header.pin.is_some())
    }

    /// Nothing is decided about who is who while some of the names cannot be read.
    pub(crate) fn check_register(&self) -> Result<(), Error> {
        self.unread.clone().map(Error::Unread).map_or(Ok(()), Err)
    }

    /// Adds to the register.
    pub(super) fn record(&mut self, records: Vec<RegisterRecord>) -> Result<(), Error> {
        if records.is_empty() {
            return Ok(());
        }
        self.check_register()?;
        let log = self.folder.join(REGISTER);
        // A record must come after those in a renamed folder too.
        for copy in store::copies_of(&log)? {
            store::merge(&log, store::read_raw(&copy)?.entries)?;
        }
        store::append(&log, self.clock.now(), records)?;
        // Only the register, since taking in hand-ins may come here for each of them.
        let mut problems = self.problems.clone();
        (self.contents.register, self.unread) = reading::register(&self.folder, &mut problems)?;
        self.problems = problems.into_iter().unique().collect();
        Ok(())
    }

    pub(super) fn read_again(&mut self) -> Result<(), Error> {
        *self = Self::open(&self.folder, &self.clock)?;
        Ok(())
    }
}
