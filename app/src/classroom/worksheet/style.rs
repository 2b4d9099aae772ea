//! The kinds of lettering that only a worksheet has.

use crate::print::fonts::Weight::{Bold, Regular};
use crate::print::style::{BLACK, GREY, Ink, Style};

/// The answers in the key, which are bold as well.
pub(super) const RED: Ink = [176, 16, 32];
/// Behind the note that the key points out.
pub(super) const TINT: Ink = [255, 232, 150];

impl Style {
    pub(super) const KEY_LABEL: Self = Self(Bold, 14.0, RED);
    pub(super) const RUNNING_TITLE: Self = Self(Bold, 11.0, BLACK);
    pub(super) const RUNNING_KEY_LABEL: Self = Self(Bold, 11.0, RED);
    pub(super) const ANSWER: Self = Self(Bold, 10.5, RED);
    pub(super) const KEY_NOTE: Self = Self(Bold, 9.0, RED);
    pub(super) const BAR_NUMBER: Self = Self(Bold, 8.0, GREY);
    pub(super) const TIME: Self = Self(Regular, 7.0, GREY);
}
