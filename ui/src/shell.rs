use std::io;
use std::path::{Path, PathBuf};

use dsp::Param;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeviceKind {
    AudioOutput,
    MidiInput,
    MidiOutput,
}

/// What the program around the screens can do for them. The defaults do nothing.
///
/// Which devices are wanted is in the session's settings, which a shell watches.
pub trait Shell {
    /// A hand takes hold of a parameter. A host records what follows, until
    /// [`end_edit`](Self::end_edit), as one gesture.
    fn begin_edit(&mut self, _param: Param) {}

    fn set_param(&mut self, _param: Param, _value: f32) {}

    fn end_edit(&mut self, _param: Param) {}

    /// The names of the devices that are plugged in.
    fn devices(&mut self, _kind: DeviceKind) -> Vec<String> {
        Vec::new()
    }

    /// The name of the device in use.
    fn connected(&self, _kind: DeviceKind) -> Option<String> {
        None
    }

    /// Why there is no sound, for the banner.
    fn sound_problem(&self) -> Option<String> {
        None
    }

    fn retry_sound(&mut self) {}

    /// Asks for a file with one of these extensions, and waits for the answer.
    fn pick_file(&mut self, _title: &str, _extensions: &[&str]) -> Option<PathBuf> {
        None
    }

    /// The same for any number of files.
    fn pick_files(&mut self, title: &str, extensions: &[&str]) -> Vec<PathBuf> {
        Vec::from_iter(self.pick_file(title, extensions))
    }

    fn pick_folder(&mut self, _title: &str) -> Option<PathBuf> {
        None
    }

    /// Asks where to save a file, suggesting a name.
    fn pick_destination(&mut self, _title: &str, _file_name: &str) -> Option<PathBuf> {
        None
    }

    /// Opens a file or folder in the program that the desktop has for it.
    fn open_path(&mut self, _path: &Path) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
