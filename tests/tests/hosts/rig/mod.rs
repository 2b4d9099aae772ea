//! A small DAW that loads the built bundles, in either format, and records them.

mod alone;
mod calls;
mod clap;
mod editor;
mod footprint;
mod instance;
mod plugin;
mod tape;
mod vst3;

pub(crate) use alone::{
    allow_complaints, data_folder, home, in_each_format, in_each_format_on_a_display, is_vst3,
};
pub(crate) use calls::Call;
pub(crate) use editor::Editor;
pub(crate) use footprint::Footprint;
pub(crate) use instance::Instance;
pub(crate) use plugin::{Note, NoteKind, Port, Side, Song};
pub(crate) use tape::Tape;
