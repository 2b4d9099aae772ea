//! Wakes a still editor when another thread has news for it.
//!
//! nice-plug-egui has a timer for this, but it starts when the window is made. On X11, a repaint that
//! is asked for before the window is shown leaves baseview 0.4 waiting for ever, and the editor blank.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError::Timeout, Sender};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use crate::state::State;

const INTERVAL: Duration = Duration::from_millis(15);

/// For nice-plug-egui's own timer: a day.
pub(super) const NEVER: Duration = Duration::from_secs(86_400);

/// Runs until it is dropped.
pub(super) struct RepaintPoller(Option<(Sender<()>, JoinHandle<()>)>);

impl RepaintPoller {
    pub(super) fn start(state: Arc<State>, ctx: egui::Context) -> Self {
        let (alive, watch) = mpsc::channel();
        let thread = thread::spawn(move || {
            while watch.recv_timeout(INTERVAL) == Err(Timeout) {
                if state.signals.take_frame_request() {
                    ctx.request_repaint();
                }
            }
        });
        Self(Some((alive, thread)))
    }
}

impl Drop for RepaintPoller {
    fn drop(&mut self) {
        if let Some((alive, thread)) = self.0.take() {
            drop(alive);
            let _ = thread.join();
        }
    }
}
