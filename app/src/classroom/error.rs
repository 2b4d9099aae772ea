use game::assignment::CodeError;

use super::{AssignmentError, gradebook, roster};
use crate::platform::{Interrupted, Location};
use crate::store;

#[derive(Debug, thiserror::Error)]
pub enum Error {
    #[error(transparent)]
    File(#[from] store::Error),
    #[error(transparent)]
    Roster(#[from] roster::Error),
    #[error(transparent)]
    Gradebook(#[from] gradebook::Error),
    #[error(transparent)]
    Assignment(#[from] AssignmentError),
    #[error("{0} is no class folder, or is out of reach: it has no class.json")]
    NoClass(Location),
    #[error(
        "{0} holds a class's pupils or results, but its class.json is missing. \
         Put that file back from a copy or the drive's bin, and nothing is lost"
    )]
    NoHeader(Location),
    #[error("{0} already holds a class. Open it, or choose another name")]
    ClassExists(Location),
    #[error("Nothing was changed, since part of the class's register is out of reach. {0}")]
    Unread(store::Damage),
    #[error("That would make {0} pupils, and a class can have up to 5,000")]
    TooManyPupils(usize),
    #[error("Ids and names do not agree on who {} is", if .0.len() == 1 { "a pupil" } else { "each pupil" })]
    InDoubt(Vec<String>),
    #[error("A name or id needs from 1 to {} characters", roster::TEXT_LIMIT)]
    Name,
    #[error("The id {id} already belongs to {name}")]
    SameId { id: String, name: String },
    #[error("That pupil is no longer in the class")]
    NoSuchPupil,
    #[error("The class already has an assignment called “{0}”")]
    SameTitle(String),
    #[error("Several files set an assignment called “{title}”: {}. Remove or retitle one", .files.join(" and "))]
    SeveralAssignments { title: String, files: Vec<String> },
    #[error("The class has no assignment called “{wanted}”. It has: {}", .found.join("; "))]
    NoSuchAssignment { wanted: String, found: Vec<String> },
    #[error("{file} is not a hand-in, or was damaged on the way ({cause}). Ask for it again")]
    NotAHandIn { file: Location, cause: String },
    #[error("{0} was removed from the class, so their hand-in was not kept")]
    Removed(String),
    #[error(transparent)]
    Code(#[from] CodeError),
    #[error(transparent)]
    Interrupted(#[from] Interrupted),
    #[error("A class needs a name")]
    NoName,
    #[error("That is not the PIN")]
    WrongPin,
    /// What was dropped, such as "the class list".
    #[error("Open your class as its teacher, then drop {0} again")]
    DroppedOutside(&'static str),
    #[error("There is nothing to hand in yet")]
    NothingToHandIn,
    #[error("Tasks are done by ear, so they wait until there is sound")]
    NoSound,
    #[error("The class is not open")]
    NotOpen,
    #[error("There is no data folder on this computer. Set CHORDCENTRATION_HOME to one")]
    NoDataFolder,
}
