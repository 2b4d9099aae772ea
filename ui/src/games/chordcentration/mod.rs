//! Chordcentration's screens.

mod card;
mod cover;
mod hall_of_fame;
mod menu;
mod meters;
mod rhythm_face;
mod table;
pub(super) mod teams;

pub(super) use cover::COVER;
pub(crate) use cover::poster;
pub(super) use hall_of_fame::HallWindow;
pub(super) use menu::menu;
pub(crate) use menu::menu_keys;
pub(super) use table::CardTable;
