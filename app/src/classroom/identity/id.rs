//! A school's ids, as they are compared.

/// An id without what a spreadsheet or another system may change: leading zeros and letter case.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct SchoolId {
    /// With its zeros, which tell 007 from 7 in a class that has both.
    pub(super) written: String,
    pub(super) key: String,
    /// An address and a number or login say nothing of whether they are one person's.
    pub(crate) is_address: bool,
}

impl SchoolId {
    pub(crate) fn new(text: &str) -> Self {
        let written = text.trim().trim_start_matches(['#', '\'']).to_lowercase();
        Self {
            key: written.trim_start_matches('0').to_owned(),
            is_address: written.contains('@'),
            written,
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
