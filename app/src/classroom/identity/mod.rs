//! Who is who: the one way in which a class list, a hand-in or a gradebook is matched to a class.
//!
//! Ids and names are two kinds of evidence. An id counts only where the name fits too,
//! and a name only where it is one person's on both sides. Where the two disagree there is no
//! match, since a mark on the wrong pupil is worse than a missing one.

mod id;
mod name;
mod pairing;

pub(crate) use id::{SchoolId, is_stand_in};
pub(crate) use name::Name;
pub use pairing::{Match, Person, Trust, pair};
