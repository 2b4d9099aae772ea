//! What a column is taken to hold.

use std::str::FromStr;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum ColumnRole {
    Ignored,
    Id,
    /// Helps to know a pupil again, and stands in where the id is missing.
    OtherId,
    /// A whole name, as `Clara Schumann` or `Schumann, Clara`.
    Name,
    GivenName,
    FamilyName,
    /// Says who is a pupil and who a teacher.
    Position,
}

impl ColumnRole {
    pub const ALL: [Self; 7] = [
        Self::Id,
        Self::OtherId,
        Self::Name,
        Self::GivenName,
        Self::FamilyName,
        Self::Position,
        Self::Ignored,
    ];

    pub fn label(self) -> &'static str {
        match self {
            Self::Ignored => "Not used",
            Self::Id => "Id",
            Self::OtherId => "Another id",
            Self::Name => "Whole name",
            Self::GivenName => "Given name",
            Self::FamilyName => "Family name",
            Self::Position => "Pupil or staff",
        }
    }

    /// As it is typed in a command.
    fn keyword(self) -> &'static str {
        match self {
            Self::Ignored => "skip",
            Self::Id => "id",
            Self::OtherId => "other-id",
            Self::Name => "name",
            Self::GivenName => "given",
            Self::FamilyName => "family",
            Self::Position => "role",
        }
    }

    pub(crate) fn is_name(self) -> bool {
        matches!(self, Self::Name | Self::GivenName | Self::FamilyName)
    }
}

impl FromStr for ColumnRole {
    type Err = String;

    fn from_str(keyword: &str) -> Result<Self, String> {
        let found = Self::ALL
            .into_iter()
            .find(|it| it.keyword() == keyword.trim());
        found.ok_or_else(|| {
            format!(
                "a column is one of {}",
                Self::ALL.map(Self::keyword).join(", ")
            )
        })
    }
}
