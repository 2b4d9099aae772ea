//! The flags that the audio thread and the editor share. They keep game sound out of a mix unless
//! someone is at the editor, playing.

use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::SeqCst;

#[derive(Default)]
pub(crate) struct EditorSignals {
    editor_is_open: AtomicBool,
    interrupted: AtomicBool,
    wants_frame: AtomicBool,
}

impl EditorSignals {
    /// True while the editor is open. After an interruption it is false until the editor has paused
    /// the game, so no cue can slip out in between.
    pub(crate) fn allows_cues(&self) -> bool {
        self.editor_is_open.load(SeqCst) && !self.interrupted.load(SeqCst)
    }

    pub(crate) fn set_editor_open(&self, is_open: bool) {
        self.editor_is_open.store(is_open, SeqCst);
    }

    /// Any thread may.
    pub(crate) fn request_frame(&self) {
        self.wants_frame.store(true, SeqCst);
    }

    pub(crate) fn take_frame_request(&self) -> bool {
        self.wants_frame.swap(false, SeqCst)
    }

    /// The host has reset the plugin, or is bouncing.
    pub(crate) fn interrupt(&self) {
        if !self.interrupted.swap(true, SeqCst) {
            self.request_frame();
        }
    }

    /// If the audio was interrupted, calls `pause` and then lets cues through again.
    pub(crate) fn recover(&self, pause: impl FnOnce()) {
        if self.interrupted.load(SeqCst) {
            pause();
            self.interrupted.store(false, SeqCst);
        }
    }
}
