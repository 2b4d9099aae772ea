//! The code that a pupil signs in with. Their work is sealed with a key that is made from it.

use std::fmt;

use game::assignment::Task;
use game::typed_code::{Slip, TypedCode};

use crate::sealing::SealingKey;
use crate::store::Id;

/// Twelve characters, such as `7KQ4-M9XD-2HTB`: 50 bits that cannot be foreseen, and a check that
/// also tells a code of another class.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct PupilCode {
    number: u128,
    class: Id,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum PupilCodeError {
    #[error("Your code has twelve letters and digits. It is on the slip from your teacher")]
    Length,
    #[error(
        "That is a task's code. First sign in with your own, from the slip that you were given"
    )]
    FromTheBoard,
    #[error("That code is mistyped, or is for another class. Check each character")]
    Slip,
    #[error(
        "That code does not open this class. Check each character. If it is right, ask your \
         teacher, who may have given you a new one"
    )]
    Unknown,
}

/// A code as the register keeps it. A pupil's latest is the one that works.
#[derive(Debug, Clone, PartialEq)]
pub(crate) struct IssuedCode {
    pub(crate) pupil: Id,
    /// Counts the pupil's codes, from 1.
    pub(crate) issue: u32,
    /// Kept because making it from the code is slow.
    pub(crate) key: SealingKey,
}

impl PupilCode {
    fn shape(class: Id) -> TypedCode {
        TypedCode {
            groups: 3,
            group_length: TypedCode::PRIVATE_LENGTH / 3,
            check: class.into(),
        }
    }

    /// Made from the class's key, so that two computers that issue it at once agree.
    pub(crate) fn issued(class: Id, class_key: &SealingKey, pupil: Id, issue: u32) -> Self {
        let number = class_key.number(&format!("code {issue} of pupil {pupil}"));
        let number = u128::from(number) % (1 << Self::shape(class).bits());
        Self { number, class }
    }

    pub(crate) fn typed(text: &str, class: Id) -> Result<Self, PupilCodeError> {
        match Self::shape(class).read(text) {
            Ok(number) => Ok(Self { number, class }),
            Err(_) if Task::from_code(text).is_ok() => Err(PupilCodeError::FromTheBoard),
            Err(Slip::Length(_)) => Err(PupilCodeError::Length),
            Err(Slip::Character) => Err(PupilCodeError::Slip),
        }
    }

    /// Slow on purpose.
    pub(crate) fn key(self) -> SealingKey {
        SealingKey::stretched(
            &self.to_string(),
            &format!("chordcentration {}", self.class),
        )
    }
}

impl fmt::Display for PupilCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::shape(self.class).write(self.number))
    }
}
