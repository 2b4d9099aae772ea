//! What a DAW project keeps: the settings, the window's size, the games, the controllers, and of the
//! patch its name and tables.
//!
//! Progress belongs to the person and is never here, so opening an old project cannot roll it back.

mod snapshot;
mod unread;

use dsp::{Controllers, Tables};
use serde_json::{Map, Value};

use snapshot::{Fault, read_tables};
pub(crate) use snapshot::{SavedPlay, Snapshot};
use unread::Unread;

use crate::store::Versioned;

/// Far more than every slot's game needs.
const LIMIT_BYTES: usize = 1_000_000;

/// What is known of the project that was last opened.
#[derive(Debug, Default)]
pub(crate) struct Project {
    /// The settings came from it, and those in the data folder must not replace them.
    pub(crate) has_settings: bool,
    pub(crate) controllers: Controllers,
    pub(crate) fault: Option<Fault>,
    foreign: Option<Foreign>,
    /// What the host knows of.
    known: Snapshot,
}

/// What this release could not read, and saves again for the one that can.
#[derive(Debug)]
enum Foreign {
    Parts(Unread),
    /// A newer format, and the work that there was as it was opened.
    Whole(Map<String, Value>, Box<Snapshot>),
}

/// A project's text, as far as it could be read.
pub(crate) struct Found {
    pub(crate) snapshot: Option<Snapshot>,
    fault: Option<Fault>,
    parts: Map<String, Value>,
}

impl Found {
    pub(crate) fn read(text: &str) -> Self {
        let parts = (text.len() <= LIMIT_BYTES).then(|| object(text));
        let parts = parts.unwrap_or_default();
        let version = parts.get("version").and_then(Value::as_u64);
        let (snapshot, fault) = if version > Some(Snapshot::VERSION.into()) {
            let own = parts.get(&own_part()).and_then(Value::as_object);
            (own.and_then(Snapshot::read).unzip().0, Some(Fault::Newer))
        } else {
            let (snapshot, fault) = Snapshot::read(&parts).unzip();
            (snapshot, fault.unwrap_or(Some(Fault::Damaged)))
        };
        Self {
            snapshot,
            fault,
            parts,
        }
    }

    /// They are part of the sound, which loads even where nothing else does.
    pub(crate) fn tables(&self) -> Tables {
        let read = self.snapshot.as_ref().map(|it| it.tables);
        read.or_else(|| read_tables(&self.parts))
            .unwrap_or_default()
    }
}

impl Project {
    /// `now` is the session once it has taken up what was found.
    pub(crate) fn opened(&mut self, Found { fault, parts, .. }: Found, now: Snapshot) {
        let understood = object(&now.write());
        self.foreign = match fault {
            Some(Fault::Damaged) => self.foreign.take(),
            Some(Fault::Newer) => Some(Foreign::Whole(parts, Box::new(now.clone()))),
            _ if parts == understood => None,
            _ => Some(Foreign::Parts(Unread {
                found: parts,
                understood,
            })),
        };
        (self.fault, self.known) = (fault, now);
    }

    pub(crate) fn write(&self, now: &Snapshot) -> String {
        let own = now.write();
        match &self.foreign {
            None => own,
            Some(Foreign::Parts(unread)) => unread.under(object(&own)).to_string(),
            Some(Foreign::Whole(found, then)) => {
                let mut both = found.clone();
                if !now.is_same_work(then) {
                    both.insert(own_part(), object(&own).into());
                }
                Value::from(both).to_string()
            }
        }
    }

    /// Whether a game or a setting has changed since this was last asked, or a project was opened.
    pub(crate) fn take_change(&mut self, now: Snapshot) -> bool {
        !std::mem::replace(&mut self.known, now).is_same_work(&self.known)
    }
}

/// Where, in a project of a newer format, this release keeps its own.
fn own_part() -> String {
    format!("version_{}", Snapshot::VERSION)
}

/// Empty for anything but a JSON object.
fn object(text: &str) -> Map<String, Value> {
    serde_json::from_str(text).unwrap_or_default()
}
