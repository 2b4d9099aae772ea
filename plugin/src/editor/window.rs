//! An editor window, from its opening to its closing.

use std::sync::Arc;

use app::{Pause, Screen, WindowSize};
use egui::{Context, Ui, ViewportCommand, vec2};
use nice_plug::context::gui::GuiContext;
use nice_plug_egui::baseview::{self, HandlerError};
use nice_plug_egui::{Frame, NiceEguiApp};
use parking_lot::Mutex;
use ui::Screens;

use super::alarm::Alarm;
use super::guard::{Guard, Step};
use super::handle::Lifeline;
use super::shell::PluginShell;
use crate::state::State;

pub(super) struct Window {
    state: Arc<State>,
    display_scale: Arc<Mutex<f64>>,
    host: GuiContext,
    lifeline: Option<Lifeline>,
    /// Kept for its zoom, which `resized` gives mixed with the display's scale.
    ctx: Option<Context>,
    /// Started by the first frame, which shows that the window is on the screen.
    alarm: Option<Alarm>,
    screens: Screens,
    guard: Guard,
}

impl Window {
    pub(super) fn new(
        state: &Arc<State>,
        display_scale: &Arc<Mutex<f64>>,
        host: GuiContext,
        lifeline: Lifeline,
    ) -> Self {
        Self {
            state: Arc::clone(state),
            display_scale: Arc::clone(display_scale),
            host,
            lifeline: Some(lifeline),
            ctx: None,
            alarm: None,
            screens: Screens::default(),
            guard: Guard::default(),
        }
    }

    fn take_wanted_size(&self, ctx: &Context, zoom: f32) {
        let mut window = self.state.window.lock();
        // A change of zoom resizes the window too, so that must be over first.
        if let Some(size) = window.wanted.take_if(|_| ctx.zoom_factor() == zoom) {
            window.size = size;
            let size = vec2(size.width(), size.height());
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
        if let Some(lifeline) = self.lifeline.take() {
            lifeline.tie_to_this_thread();
        }
        Ok(())
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut Frame) {
        let start_alarm = || Alarm::start(Arc::clone(&self.state), ui.ctx().clone());
        self.alarm.get_or_insert_with(start_alarm);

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
        self.take_wanted_size(ui.ctx(), zoom);
    }

    fn resized(&mut self, new_size: baseview::WindowSize) {
        let zoom = self.ctx.as_ref().map_or(1.0, Context::zoom_factor);
        let display_scale = new_size.scale_factor / f64::from(zoom);
        *self.display_scale.lock() = display_scale;
        let size = new_size.physical.to_logical::<f32>(display_scale);
        let mut window = self.state.window.lock();
        if window.wanted.is_none() {
            window.size = WindowSize::from([size.width, size.height]);
        }
    }
}
