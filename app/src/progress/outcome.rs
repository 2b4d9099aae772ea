use std::fmt;

use super::{BackedUp, Restored};
use crate::counted;
use crate::platform::Location;

/// What a backup, a restore or an export has done.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Outcome {
    BackedUp(BackedUp),
    Restored {
        file: Location,
        restored: Restored,
    },
    Exported {
        answers: usize,
        warnings: Vec<String>,
    },
}

impl fmt::Display for Outcome {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, warnings) = match self {
            Self::BackedUp(it) => (it.to_string(), &it.skipped),
            Self::Restored { restored, .. } => return restored.fmt(f),
            Self::Exported { answers, warnings } => (
                format!("Exported {}.", counted(*answers, "answer")),
                warnings,
            ),
        };
        f.write_str(&words)?;
        warnings.iter().try_for_each(|it| write!(f, "\n{it}."))
    }
}
