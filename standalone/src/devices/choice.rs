//! The devices of one kind, by name.

#[derive(Default, Clone, PartialEq)]
pub(crate) struct Choice {
    pub(crate) names: Vec<String>,
    pub(crate) in_use: Option<String>,
}
