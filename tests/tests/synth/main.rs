//! The Synth screen and the patch files.

mod browser;
mod files;
mod midi;
mod screen;
mod tables;
mod undo;
