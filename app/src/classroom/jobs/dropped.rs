//! What the files that are dropped on the window are taken for.

use crate::classroom::{ASSIGNMENT_EXTENSION, Classroom, Error, HAND_IN_EXTENSION, Role};
use crate::platform::Location;

/// What was dropped on the teacher's screens.
#[derive(Debug, PartialEq, Eq)]
pub enum TeacherDrop {
    Assignment(Location),
    ClassList(Location),
    HandIns(Vec<Location>),
}

impl TeacherDrop {
    /// Only hand-ins come several at a time.
    pub fn of(files: Vec<Location>) -> Option<Self> {
        Some(match &files[..] {
            [] => return None,
            [file] if file.has_extension(ASSIGNMENT_EXTENSION) => Self::Assignment(file.clone()),
            [file] if !file.has_extension(HAND_IN_EXTENSION) => Self::ClassList(file.clone()),
            _ => Self::HandIns(files),
        })
    }
}

impl Classroom {
    /// Takes what was dropped while no class is open. Whoever dropped it is taken for a pupil.
    pub fn open_dropped(&mut self, files: Vec<Location>) {
        match &files[..] {
            [] => {}
            [folder] if folder.is_folder() => self.open_class(folder.clone(), Role::Pupil),
            [first, ..] if first.has_extension(ASSIGNMENT_EXTENSION) => self.open_homework(files),
            [first, ..] if first.has_extension(HAND_IN_EXTENSION) => {
                self.fail(Error::DroppedOutside("the hand-ins"));
            }
            _ => self.fail(Error::DroppedOutside("the class list")),
        }
    }
}
