//! The Synth screen and the patch files.

mod files;
mod screen;
