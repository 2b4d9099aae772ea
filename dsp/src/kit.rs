//! What a drum of the kit is.

use crate::Patch;

/// It plays its patch to the end, however short its note is.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct KitDrum {
    /// The key that strikes it.
    pub key: u8,
    pub name: &'static str,
    /// The note that its patch plays.
    pub note: u8,
    /// From -1 at the left to 1 at the right.
    pub pan: f32,
    /// A stroke cuts the others of its group, as a closed hat does an open one.
    pub choke_group: Option<u8>,
    /// Its sustain is 0. Its room, delay and unison are not used.
    pub patch: Patch,
}
