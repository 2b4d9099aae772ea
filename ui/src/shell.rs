use std::io;
use std::time::Duration;

use app::platform::Location;
use app::{SoundInput, SoundOutput};
use dsp::Param;
use game::tapping::Device;

use crate::Dialogs;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DeviceKind {
    AudioOutput,
    AudioInput,
    MidiInput,
    MidiOutput,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Shared<'a> {
    Link {
        title: &'a str,
        address: &'a str,
    },
    /// Browsers share few kinds of file, so the name must end in `.txt`.
    TextFile {
        name: &'a str,
        text: &'a str,
    },
}

/// How far what is saved can be relied on.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub enum Storage {
    #[default]
    Lasting,
    /// A browser may clear it, to make room or after days without a visit.
    MayBeCleared,
    /// For this reason. All is lost when the page closes.
    Refused(String),
}

/// What the program around the screens can do for them. The defaults do nothing.
///
/// Which devices are wanted is in the session's settings, which a shell watches.
pub trait Shell: Dialogs {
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

    /// Why a device that is wanted and plugged in is not in use.
    fn device_problem(&self, _kind: DeviceKind) -> Option<String> {
        None
    }

    /// Whether keyboards wait for [`ask_for_midi`](Self::ask_for_midi), since asking shows a prompt.
    fn must_ask_for_midi(&self) -> bool {
        false
    }

    fn ask_for_midi(&mut self) {}

    fn storage(&self) -> Storage {
        Storage::Lasting
    }

    /// What the shell itself could not do, for a banner.
    fn problem(&self) -> Option<String> {
        None
    }

    /// Why there is no sound, for the banner.
    fn sound_problem(&self) -> Option<String> {
        None
    }

    fn retry_sound(&mut self) {}

    fn sound_output(&self) -> SoundOutput {
        SoundOutput::default()
    }

    /// A shell has the microphone open exactly while its session wants it.
    fn sound_input(&self) -> SoundInput {
        SoundInput::default()
    }

    /// How long ago each of this frame's presses was made, in order: of a key, repeats too, of the
    /// mouse's first button, and of a finger. One that is left out is dated by the frame.
    fn take_presses(&mut self) -> Vec<(Device, Duration)> {
        Vec::new()
    }

    /// Whether the person is using a finger.
    fn is_touch(&self) -> bool {
        false
    }

    /// The address of the page that it runs in, which links lead to.
    fn site(&self) -> Option<String> {
        None
    }

    /// Where classes are kept, if a person has no folders to choose from.
    fn classes_folder(&self) -> Option<Location> {
        None
    }

    /// Whether the system has a share sheet.
    fn can_share(&self) -> bool {
        false
    }

    /// Opens the share sheet. A browser does so only just after a click.
    fn share(&mut self, _what: Shared<'_>) {}

    /// Opens a file or folder in the program that the desktop has for it. A browser downloads the
    /// file.
    fn open_path(&mut self, _path: &Location) -> io::Result<()> {
        Err(io::ErrorKind::Unsupported.into())
    }
}
