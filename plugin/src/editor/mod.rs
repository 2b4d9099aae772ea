//! The editor, as the host sees it. Each opening makes a new window at the saved size and zoom.

mod handle;
mod keys;
mod panic_catcher;
mod repaint_poller;
mod shell;
mod window;

use std::error::Error;
use std::sync::Arc;

use app::WindowSize;
use nice_plug::context::gui::GuiContext;
use nice_plug::editor::dpi::{LogicalSize, NativeSize};
use nice_plug::editor::{HostMethods, ParentWindowHandle, ResizeHint, SpawnedEditor};
use nice_plug_egui::{EguiEditorState, EguiNiceSettings, RepaintNotifier, create_egui_editor};
use parking_lot::Mutex;

use crate::state::State;
use handle::Handle;
pub(crate) use shell::HostUpdate;
use shell::{PluginShell, ToMainThread};
use window::Window;

pub(crate) struct Editor {
    state: Arc<State>,
    to_main_thread: ToMainThread,
    /// The display's pixels for each logical one, as the latest window found it.
    display_scale: Arc<Mutex<f64>>,
}

impl Editor {
    pub(crate) fn new(state: Arc<State>, to_main_thread: ToMainThread) -> Self {
        let display_scale = Arc::new(Mutex::new(1.0));
        Self {
            state,
            to_main_thread,
            display_scale,
        }
    }
}

fn logical(size: WindowSize) -> LogicalSize<f32> {
    LogicalSize::new(size.width(), size.height())
}

impl nice_plug::editor::Editor for Editor {
    type Handle = Handle;

    fn spawn(
        &self,
        parent: Option<ParentWindowHandle>,
        wait_for_parent: bool,
        fallback_scale: Option<f64>,
        context: GuiContext,
        host: Option<HostMethods>,
    ) -> Result<SpawnedEditor<Self::Handle>, Box<dyn Error>> {
        let zoom = {
            let mut session = self.state.session.lock();
            if let Some(folder) = app::platform::data_folder() {
                session.open_storage(&folder);
            }
            // The settings that an instance starts with are nothing to ask about.
            session.take_project_change();
            session.settings().zoom
        };
        let size = self.state.window.lock().open(zoom);
        let points = LogicalSize::new(size.width() / zoom, size.height() / zoom);
        let shell = PluginShell::new(context.clone(), Arc::clone(&self.to_main_thread));
        let window = Window::new(&self.state, &self.display_scale, shell);
        let spawned = create_egui_editor(
            EguiEditorState::from_size(points, zoom),
            RepaintNotifier::new(),
            EguiNiceSettings::new()
                .with_resize_hint(self.resize_hint())
                .with_repaint_poll_interval(repaint_poller::NEVER),
            window,
        )
        .ok_or("the editor could not be made")?
        .spawn(parent, wait_for_parent, fallback_scale, context, host)?;
        Ok(Handle::wrap(spawned, Arc::clone(&self.state)))
    }

    fn size(&self) -> NativeSize<u32> {
        let size = logical(self.state.window.lock().size);
        NativeSize::from_size(size.into(), *self.display_scale.lock())
    }

    fn resize_hint(&self) -> ResizeHint {
        let [min, max] = [WindowSize::SMALLEST, WindowSize::LARGEST].map(logical);
        ResizeHint::RESIZABLE.with_min_max_logical_size(Some(min), Some(max))
    }
}
