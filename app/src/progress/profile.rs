//! A person who practises on this machine, and the names that one may have.

use game::stored_form;
use jiff::Timestamp;

use crate::store::{Id, Versioned};
use crate::text::tidied;

/// The most characters in a profile's name.
pub const NAME_LIMIT: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Profile {
    pub id: Id,
    pub name: String,
    pub(super) created: Timestamp,
}

impl Versioned for Profile {
    const VERSION: u32 = 1;
}

stored_form! {
    struct Profile {
        "id" => id: Id,
        "name" => name: String,
        "created" => created: Timestamp,
    }
}

#[derive(Debug, thiserror::Error)]
pub enum NameError {
    #[error("A profile needs a name")]
    NoName,
    #[error("A name can have up to {NAME_LIMIT} characters")]
    LongName,
    #[error("There is already a profile called “{0}”")]
    NameTaken(String),
}

/// The name as it would be kept, or why it cannot be one beside the `others`.
pub fn check_name<'a>(
    name: &str,
    others: impl IntoIterator<Item = &'a Profile>,
) -> Result<String, NameError> {
    let name = tidied(name);
    if name.is_empty() {
        Err(NameError::NoName)
    } else if name.chars().count() > NAME_LIMIT {
        Err(NameError::LongName)
    } else if others.into_iter().any(|other| other.is_called(&name)) {
        Err(NameError::NameTaken(name))
    } else {
        Ok(name)
    }
}

impl Profile {
    /// Years of answers must not vanish for want of a name; renaming mends the card.
    pub(super) fn without_card(id: Id) -> Self {
        Self {
            id,
            name: format!("Profile {}", &id.to_string()[..4]),
            created: Timestamp::MAX,
        }
    }

    /// False while it is being made, or if its card is lost: its age is then unknown.
    pub(super) fn has_card(&self) -> bool {
        self.created != Timestamp::MAX
    }

    pub(super) fn is_called(&self, name: &str) -> bool {
        self.name.to_lowercase() == name.trim().to_lowercase()
    }
}
