//! The inks and the kinds of lettering on a sheet.

use super::fonts::Weight::{self, Bold, Regular};

/// Red, green and blue.
pub(super) type Ink = [u8; 3];

pub(super) const BLACK: Ink = [0, 0, 0];
/// Dark enough to survive a photocopier.
pub(super) const GREY: Ink = [90, 90, 90];
/// The answers in the key, which are bold as well.
pub(super) const RED: Ink = [176, 16, 32];

/// A weight, a size in points to the em, and an ink.
#[derive(Debug, Clone, Copy)]
pub(super) struct Style(pub(super) Weight, pub(super) f32, pub(super) Ink);

impl Style {
    pub(super) const TITLE: Self = Self(Bold, 19.0, BLACK);
    pub(super) const KEY_LABEL: Self = Self(Bold, 14.0, RED);
    pub(super) const RUNNING_TITLE: Self = Self(Bold, 11.0, BLACK);
    pub(super) const RUNNING_KEY_LABEL: Self = Self(Bold, 11.0, RED);
    /// Of a section, and a question's number.
    pub(super) const HEADING: Self = Self(Bold, 12.0, BLACK);
    pub(super) const BODY: Self = Self(Regular, 9.5, BLACK);
    pub(super) const ANSWER: Self = Self(Bold, 10.5, RED);
    pub(super) const TIME: Self = Self(Regular, 7.0, GREY);
    pub(super) const FOOT: Self = Self(Regular, 7.5, GREY);
}
