//! A school's ids, as they are compared.

/// An id without what a spreadsheet or another system may change: leading zeros and letter case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SchoolId {
    /// With its zeros, which tell 007 from 7 in a class that has both.
    pub(super) written: String,
    pub(super) key: String,
    pub(crate) kind: Kind,
}

/// Two ids of different kinds say nothing of whether they are one person's.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Kind {
    Address,
    Login,
    /// Anything else with a digit in it.
    Number,
}

impl SchoolId {
    pub(crate) fn new(text: &str) -> Self {
        let text = text.trim().trim_start_matches(['#', '\'']).to_lowercase();
        let kind = if text.contains('@') {
            Kind::Address
        } else if text.contains(char::is_numeric) {
            Kind::Number
        } else {
            Kind::Login
        };
        let key = match kind {
            Kind::Number => text.trim_start_matches('0').to_owned(),
            Kind::Address | Kind::Login => text.clone(),
        };
        Self {
            written: text,
            key,
            kind,
        }
    }

    pub(crate) fn is(&self, other: &Self) -> bool {
        self.key == other.key
    }
}

/// Whether an id is only the name, or `NAME (2)` for a namesake, for want of a school's id.
pub(crate) fn is_stand_in(id: &str, name: &str) -> bool {
    let rest = id.strip_prefix(name);
    rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(" ("))
}
