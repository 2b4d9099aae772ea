//! The devices of one kind, by name.

#[derive(Default, Clone, PartialEq)]
pub(crate) struct DeviceList {
    pub(crate) names: Vec<String>,
    pub(crate) in_use: Option<String>,
}
