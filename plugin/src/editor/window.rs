//! An editor window, from its opening to its closing.

use std::sync::Arc;
use std::time::{Duration, Instant};

use app::{Command, Pause, Screen, WindowSize};
use egui::{Context, Ui, ViewportCommand, vec2};
use nice_plug::context::gui::GuiContext;
use nice_plug_egui::baseview::{self, HandlerError};
use nice_plug_egui::{Frame, NiceEguiApp};
use parking_lot::Mutex;
use ui::Screens;

use super::keys;
use super::panic_catcher::{PanicCatcher, Step};
use super::repaint_poller::RepaintPoller;
use super::shell::PluginShell;
use crate::state::State;

/// A game in real time changes with every frame, and some hosts save for each change they hear of.
const LEAST_TIME_BETWEEN_CHANGES: Duration = Duration::from_secs(1);

pub(super) struct Window {
    state: Arc<State>,
    display_scale: Arc<Mutex<f64>>,
    shell: PluginShell,
    /// When the host may next be told of a change.
    next_change: Instant,
    /// Kept for its zoom, which `resized` gives mixed with the display's scale.
    ctx: Option<Context>,
    /// Started by the first frame, which shows that the window is on the screen.
    repaint_poller: Option<RepaintPoller>,
    is_hidden: bool,
    screens: Screens,
    panic_catcher: PanicCatcher,
}

impl Window {
    pub(super) fn new(
        state: &Arc<State>,
        display_scale: &Arc<Mutex<f64>>,
        shell: PluginShell,
    ) -> Self {
        Self {
            state: Arc::clone(state),
            display_scale: Arc::clone(display_scale),
            shell,
            next_change: Instant::now(),
            ctx: None,
            repaint_poller: None,
            is_hidden: false,
            screens: Screens::default(),
            panic_catcher: PanicCatcher::default(),
        }
    }

    /// Some hosts close an editor by hiding the window around it, with no word to the plugin.
    fn follow_visibility(&mut self, ctx: &Context) {
        let is_hidden = ctx.input(|input| input.viewport().occluded == Some(true));
        match (std::mem::replace(&mut self.is_hidden, is_hidden), is_hidden) {
            (false, true) => self.state.note_editor_closed(),
            (true, false) => self.state.signals.set_editor_open(true),
            _ => {}
        }
    }

    fn take_change(&mut self, ctx: &Context) -> bool {
        let now = Instant::now();
        if now < self.next_change {
            ctx.request_repaint_after(self.next_change - now);
            return false;
        }
        let has_changed = self.state.session.lock().take_project_change();
        if has_changed {
            self.next_change = now + LEAST_TIME_BETWEEN_CHANGES;
        }
        has_changed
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

impl Drop for Window {
    fn drop(&mut self) {
        let has_changed = self.state.session.lock().take_project_change();
        self.shell.end_edits();
        self.shell.tell_host(has_changed);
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

    fn ui(&mut self, ui: &mut Ui, frame: &mut Frame) {
        let start_poller = || RepaintPoller::start(Arc::clone(&self.state), ui.ctx().clone());
        self.repaint_poller.get_or_insert_with(start_poller);

        self.follow_visibility(ui.ctx());
        self.shell.collect_presses(ui.ctx());
        let state = &*self.state;
        let pending = self.shell.pending_values();
        let zoom = state.with_patch(&pending, |session| {
            self.panic_catcher.show(ui, |step| match step {
                Step::Draw(ui) => {
                    state
                        .signals
                        .recover(|| session.run(Command::Pause(Pause::AudioInterrupted)));
                    self.screens.show(ui, session, &mut self.shell);
                }
                Step::Reset => {
                    self.screens = Screens::default();
                    self.shell.end_edits();
                    session.run(Command::Open(Screen::Home));
                }
            });
            session.settings().zoom
        });
        frame.set_key_capture(keys::capture(ui.ctx()));
        if let Some(wait) = self.shell.end_due_edits() {
            ui.ctx().request_repaint_after(wait);
        }
        let has_changed = self.take_change(ui.ctx());
        self.shell.tell_host(has_changed);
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
