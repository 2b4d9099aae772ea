//! The parts that screens are made of. Each has a role and a label, and shows its focus.

mod access;
mod banner;
mod button;
mod dialog;
mod layout;
mod name_entry;
mod piano;
mod strip;
mod topic_level;

pub(crate) use access::{DefaultFocus, control, describe, focus_ring};
pub(crate) use banner::banner;
pub(crate) use button::{Button, choice};
pub(crate) use dialog::{closing_button, confirm, dialog, is_under_dialog, progress_dialog};
pub(crate) use layout::{centred, header, heading, page, page_with, panel};
pub(crate) use name_entry::name_entry;
pub(crate) use piano::Piano;
pub(crate) use strip::{control_sign, scope, strip};
pub(crate) use topic_level::topic_level_choice;
