//! An editor window, from its opening to its closing.

use std::sync::Arc;

use app::{Pause, Screen, WindowSize};
use egui::{Context, Ui, ViewportCommand, vec2};
use nice_plug::context::gui::GuiContext;
use nice_plug_egui::baseview::{self, HandlerError};
use nice_plug_egui::{Frame, NiceEguiApp};
use parking_lot::Mutex;
use ui::Screens;

use super::guard::{Guard, Step};
use super::shell::PluginShell;
use crate::state::State;

pub(super) struct Window {
    state: Arc<State>,
    display_scale: Arc<Mutex<f64>>,
    host: GuiContext,
    /// The display's scale is asked of the window, since `resized` gives it mixed with the zoom.
    ctx: Option<Context>,
    screens: Screens,
    guard: Guard,
}

impl Window {
    pub(super) fn new(
        state: &Arc<State>,
        display_scale: &Arc<Mutex<f64>>,
        host: GuiContext,
    ) -> Self {
        state.window.lock().is_restored = false;
        state.gate.set_editor_open(true);
        Self {
            state: Arc::clone(state),
            display_scale: Arc::clone(display_scale),
            host,
            ctx: None,
            screens: Screens::default(),
            guard: Guard::default(),
        }
    }

    /// Takes the size of a project that was loaded while the editor was open.
    fn take_restored_size(&self, ctx: &Context, zoom: f32) {
        let mut window = self.state.window.lock();
        // A change of zoom resizes the window too, so that must be over first.
        if window.is_restored && ctx.zoom_factor() == zoom {
            window.is_restored = false;
            let size = vec2(window.size.width(), window.size.height());
            ctx.send_viewport_cmd(ViewportCommand::InnerSize(size / zoom));
        }
    }
}

impl NiceEguiApp for Window {
    fn build(
        &mut self,
        ctx: Context,
        _: GuiContext,
        frame: &mut Frame,
    ) -> Result<(), HandlerError> {
        *self.display_scale.lock() = frame.baseview_window().scale_factor();
        self.ctx = Some(ctx);
        Ok(())
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        let state = &*self.state;
        let mut shell = PluginShell::new(&state.params);
        let mut session = state.session.lock();
        self.guard.show(ui, |step| match step {
            Step::Draw(ui) => {
                state
                    .gate
                    .recover(|| session.pause(Pause::AudioInterrupted));
                session.set_own_patch(state.params.patch());
                self.screens.show(ui, &mut session, &mut shell);
            }
            Step::Retreat => {
                self.screens = Screens::default();
                session.open(Screen::Home);
            }
        });
        let zoom = session.settings().zoom;
        drop(session);
        shell.tell_host(&self.host);
        self.take_restored_size(ui.ctx(), zoom);
    }

    fn resized(&mut self, new_size: baseview::WindowSize) {
        let zoom = self.ctx.as_ref().map_or(1.0, Context::zoom_factor);
        let display_scale = new_size.scale_factor / f64::from(zoom);
        *self.display_scale.lock() = display_scale;
        let size = new_size.physical.to_logical::<f32>(display_scale);
        let mut window = self.state.window.lock();
        if !window.is_restored {
            window.size = WindowSize::from([size.width, size.height]);
        }
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        self.state.gate.set_editor_open(false);
        self.state.session.lock().lose_window();
    }
}
