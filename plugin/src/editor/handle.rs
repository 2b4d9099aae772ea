//! The host's handle on an open editor: nice-plug-egui's, wrapped to notice it opening and closing.

use std::sync::Arc;

use nice_plug::editor::dpi::NativeSize;
use nice_plug::editor::{EditorHandle, ParentWindowHandle, SpawnedEditor};
use nice_plug_egui::{EguiEditorHandle, baseview};

use crate::state::State;

pub(crate) struct OpenWindow {
    window: baseview::Window,
    // Fields drop in order, so this comes after the window has closed.
    _on_close: OnClose,
}

struct OnClose(Arc<State>);

impl Drop for OnClose {
    fn drop(&mut self) {
        self.0.note_editor_closed();
    }
}

pub(crate) struct Handle {
    inner: EguiEditorHandle,
    state: Arc<State>,
}

impl Handle {
    pub(super) fn wrap(
        spawned: SpawnedEditor<EguiEditorHandle>,
        state: Arc<State>,
    ) -> SpawnedEditor<Self> {
        state.signals.set_editor_open(true);
        SpawnedEditor {
            handle: Self {
                inner: spawned.handle,
                state: Arc::clone(&state),
            },
            window: OpenWindow {
                window: spawned.window,
                _on_close: OnClose(state),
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
        self.state.signals.set_editor_open(true);
        self.inner.show(&open.window)
    }

    /// Some hosts close an editor by only hiding it.
    fn hide(&self, open: &OpenWindow) -> Outcome {
        self.state.note_editor_closed();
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
        self.state.signals.request_frame();
    }

    fn param_value_changed(&self, _id: &str, _value: f32) {
        self.state.signals.request_frame();
    }

    fn param_modulation_changed(&self, _id: &str, _offset: f32) {
        self.state.signals.request_frame();
    }
}
