//! What the editor tells the host: edits of the patch, and that there is something to save.
//!
//! Hosts take these calls only on their main thread, and on X11 the window has a thread of its own.
//! So the window never makes one: nice-plug carries its [`HostUpdate`] to the main thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use app::SoundInput;
use dsp::Param;
use egui::util::IdTypeMap;
use egui::{Context, Id};
use game::tapping::Device;
use nice_plug::context::gui::GuiContext;
use ui::Shell;

use crate::host_param::Gesture;
use crate::params::PatchParams;

/// A host in Touch mode samples what is held, and would miss a gesture that began and ended at once,
/// as a step to the next patch does. So each ends this long after its control is let go.
const LINGER: Duration = Duration::from_millis(200);

/// What one frame has to tell the host.
pub(crate) struct HostUpdate {
    host: GuiContext,
    edits: Vec<(Param, Gesture)>,
    has_changed: bool,
}

impl HostUpdate {
    /// Only the main thread may.
    pub(crate) fn deliver(self, params: &PatchParams) {
        for (param, gesture) in self.edits {
            params.perform(&self.host.param_setter(), param, gesture);
        }
        if self.has_changed {
            #[cfg(patched)]
            self.host.mark_dirty();
        }
    }
}

pub(crate) type ToMainThread = Arc<dyn Fn(HostUpdate) + Send + Sync>;

/// Whether each was of a key, and when it was made, as the patched bridge leaves them with egui.
type Presses = Vec<(bool, Instant)>;

struct OpenGesture {
    param: Param,
    value: Option<f32>,
    /// Set once the control is let go.
    end: Option<Instant>,
}

pub(super) struct PluginShell {
    host: GuiContext,
    to_main_thread: ToMainThread,
    edits: Vec<(Param, Gesture)>,
    gestures: Vec<OpenGesture>,
    presses: Presses,
}

impl PluginShell {
    pub(super) fn new(host: GuiContext, to_main_thread: ToMainThread) -> Self {
        Self {
            host,
            to_main_thread,
            edits: Vec::new(),
            gestures: Vec::new(),
            presses: Vec::new(),
        }
    }

    /// Call it before each frame.
    pub(super) fn collect_presses(&mut self, ctx: &Context) {
        let take = |data: &mut IdTypeMap| std::mem::take(data.get_temp_mut_or_default(Id::NULL));
        self.presses = ctx.data_mut(take);
    }

    /// The edits that the host may not have handed back yet.
    pub(super) fn pending_values(&self) -> Vec<(Param, f32)> {
        let gestures = self.gestures.iter();
        gestures
            .filter_map(|it| Some((it.param, it.value?)))
            .collect()
    }

    /// Ends every gesture, or a host would go on writing over its automation.
    pub(super) fn end_edits(&mut self) {
        let ends = self.gestures.drain(..).map(|it| (it.param, Gesture::End));
        self.edits.extend(ends);
    }

    /// Ends the gestures that have lingered, and returns how soon another frame is needed.
    pub(super) fn end_due_edits(&mut self) -> Option<Duration> {
        let now = Instant::now();
        let next = self.gestures.iter().filter_map(|it| it.end).min()?;
        let due = (self.gestures).extract_if(.., |it| it.end.is_some_and(|end| end <= now));
        self.edits.extend(due.map(|it| (it.param, Gesture::End)));
        Some(next.saturating_duration_since(now))
    }

    /// The session must be unlocked, since a host may answer by saving the plugin's state.
    pub(super) fn tell_host(&mut self, has_changed: bool) {
        if has_changed || !self.edits.is_empty() {
            (self.to_main_thread)(HostUpdate {
                host: self.host.clone(),
                edits: std::mem::take(&mut self.edits),
                has_changed,
            });
        }
    }

    fn gesture(&mut self, param: Param) -> Option<&mut OpenGesture> {
        self.gestures.iter_mut().find(|it| it.param == param)
    }
}

/// A plugin has none.
impl ui::Dialogs for PluginShell {}

impl Shell for PluginShell {
    /// A host does not say how late its inputs are.
    fn sound_input(&self) -> SoundInput {
        let advice = "The Audio Unit has no input. Sing in the app, or in the CLAP or the VST3.";
        SoundInput {
            latency: Duration::ZERO,
            problem: (!crate::side_input::IS_OFFERED).then(|| advice.to_owned()),
        }
    }

    fn take_presses(&mut self) -> Vec<(Device, Duration)> {
        let device = |is_key| if is_key { Device::Keys } else { Device::Mouse };
        let presses = self.presses.drain(..);
        presses
            .map(|(is_key, made)| (device(is_key), made.elapsed()))
            .collect()
    }

    fn begin_edit(&mut self, param: Param) {
        if let Some(gesture) = self.gesture(param) {
            gesture.end = None;
        } else {
            let (value, end) = (None, None);
            self.gestures.push(OpenGesture { param, value, end });
            self.edits.push((param, Gesture::Begin));
        }
    }

    fn set_param(&mut self, param: Param, value: f32) {
        if let Some(gesture) = self.gesture(param) {
            gesture.value = Some(value);
        }
        self.edits.push((param, Gesture::Set(value)));
    }

    fn end_edit(&mut self, param: Param) {
        if let Some(gesture) = self.gesture(param) {
            gesture.end = Some(Instant::now() + LINGER);
        }
    }
}
