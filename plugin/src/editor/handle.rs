//! The host's hold on an open editor: nice-plug-egui's, except that closing waits until it is done.
//!
//! On X11, baseview 0.4 can return from closing a window while the window's thread is still taking
//! down OpenGL. A host that then unloads the plugin, or quits, would crash.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Duration;

use nice_plug::editor::dpi::NativeSize;
use nice_plug::editor::{EditorHandle, ParentWindowHandle, SpawnedEditor};
use nice_plug_egui::{EguiEditorHandle, baseview};

use crate::state::State;

/// A hung driver must not hang the host.
const PATIENCE: Duration = Duration::from_secs(5);

/// Held by a window's thread for as long as that runs.
pub(super) struct Lifeline(#[expect(dead_code, reason = "dropping it is the signal")] Sender<()>);

impl Lifeline {
    pub(super) fn new() -> (Self, Receiver<()>) {
        let (line, end) = mpsc::channel();
        (Self(line), end)
    }

    pub(super) fn tie_to_this_thread(self) {
        thread_local!(static LINE: Cell<Option<Lifeline>> = const { Cell::new(None) });
        // Elsewhere a window runs on the host's own thread.
        if cfg!(target_os = "linux") {
            LINE.set(Some(self));
        }
    }
}

pub(crate) struct OpenWindow {
    window: baseview::Window,
    // Fields drop in order, so this comes after the window has been told to close.
    _closing: Closing,
}

struct Closing {
    state: Arc<State>,
    thread_end: Receiver<()>,
}

impl Drop for Closing {
    fn drop(&mut self) {
        let _ = self.thread_end.recv_timeout(PATIENCE);
        self.state.lose_window();
        super::memory::hand_back();
    }
}

pub(crate) struct Handle {
    inner: EguiEditorHandle,
    state: Arc<State>,
}

impl Handle {
    pub(super) fn hold(
        spawned: SpawnedEditor<EguiEditorHandle>,
        state: Arc<State>,
        thread_end: Receiver<()>,
    ) -> SpawnedEditor<Self> {
        state.gate.set_editor_open(true);
        SpawnedEditor {
            handle: Self {
                inner: spawned.handle,
                state: Arc::clone(&state),
            },
            window: OpenWindow {
                window: spawned.window,
                _closing: Closing { state, thread_end },
            },
        }
    }
}

type Outcome = Result<(), baseview::Error>;

impl EditorHandle for Handle {
    type Window = OpenWindow;
    type Error = baseview::Error;

    fn run_until_closed(open: OpenWindow) -> Outcome {
        EguiEditorHandle::run_until_closed(open.window)
    }

    fn set_parent(&self, parent: ParentWindowHandle, open: &OpenWindow) -> Outcome {
        self.inner.set_parent(parent, &open.window)
    }

    fn show(&self, open: &OpenWindow) -> Outcome {
        self.state.gate.set_editor_open(true);
        self.inner.show(&open.window)
    }

    /// Some hosts close an editor by only hiding it.
    fn hide(&self, open: &OpenWindow) -> Outcome {
        self.state.lose_window();
        self.inner.hide(&open.window)
    }

    fn set_size(&self, size: NativeSize<u32>, open: &OpenWindow) -> Outcome {
        self.inner.set_size(size, &open.window)
    }

    fn adjust_size(&self, size: NativeSize<u32>, open: &OpenWindow) -> Option<NativeSize<u32>> {
        self.inner.adjust_size(size, &open.window)
    }

    fn set_fallback_scale_factor(&self, scale: f64, open: &OpenWindow) -> Outcome {
        self.inner.set_fallback_scale_factor(scale, &open.window)
    }

    fn host_main_thread_callback(&self, open: &OpenWindow) {
        self.inner.host_main_thread_callback(&open.window);
    }

    fn state_changed(&self) {
        self.state.gate.wake_editor();
    }

    fn param_value_changed(&self, _id: &str, _value: f32) {
        self.state.gate.wake_editor();
    }

    fn param_modulation_changed(&self, _id: &str, _offset: f32) {
        self.state.gate.wake_editor();
    }
}
