use crate::ShellKind;

/// Why a game stands still.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Pause {
    Asked,
    /// The player went to another screen.
    Left,
    WindowClosed,
    /// No frame was drawn for a while. Nothing says whether the window was hidden or starved.
    FramesStopped,
    /// No samples are being rendered.
    AudioStopped,
    /// The device or sample rate changed, or the host reset the plugin or bounced.
    AudioInterrupted,
    /// The host's song took the MIDI notes, in the middle of a rhythm.
    SongStarted,
    /// It came from a saved project, or from the last run.
    Restored,
}

impl Pause {
    /// In words that fit the shell.
    pub fn reason(self, shell: ShellKind) -> &'static str {
        match (self, shell) {
            (Self::Asked, _) => "Take your time.",
            (Self::Left, _) | (Self::Restored, ShellKind::Desktop | ShellKind::Browser) => {
                "Everything is as you left it."
            }
            (Self::Restored, ShellKind::Plugin) => "This game was saved with the project.",
            (Self::SongStarted, _) => "The song started, and while it plays notes are not taps.",
            (Self::WindowClosed, ShellKind::Browser) => "The page was out of sight.",
            (Self::WindowClosed, _) => "The window was closed.",
            (Self::FramesStopped, _) => {
                "The picture stood still: the computer was busy, or the window was hidden."
            }
            (Self::AudioStopped, ShellKind::Desktop) => {
                "The sound stopped: the computer was busy, or the sound device went away."
            }
            (Self::AudioStopped, ShellKind::Browser) => {
                "The sound stopped: the device was busy, or something else took its sound."
            }
            (Self::AudioStopped, ShellKind::Plugin) => {
                "The host stopped running the plugin: the computer was busy, or the track is not active. \
                 To wake it, select its track and play a note, or start the song."
            }
            (Self::AudioInterrupted, ShellKind::Desktop | ShellKind::Browser) => {
                "The sound device changed."
            }
            (Self::AudioInterrupted, ShellKind::Plugin) => {
                "The host restarted its audio, or ran ahead as it does in an export."
            }
        }
    }
}
