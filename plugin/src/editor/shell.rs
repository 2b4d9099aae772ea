//! What the editor tells the host: edits of the patch, and that there is something to save.
//!
//! Hosts take these calls only on their main thread, and on X11 the window has a thread of its own.
//! So the window never makes one: it posts a [`Message`], which nice-plug hands to the main thread.

use std::sync::Arc;
use std::time::{Duration, Instant};

use dsp::{Param, Patch};
use nice_plug::context::gui::GuiContext;
use ui::Shell;

use crate::params::{Gesture, PatchParams};

/// A host in Touch mode samples what is held, and would miss a gesture that began and ended at once,
/// as a step to the next patch does. So each ends this long after its control is let go.
const LINGER: Duration = Duration::from_millis(200);

/// One frame's news.
pub(crate) struct Message {
    host: GuiContext,
    edits: Vec<(Param, Gesture)>,
    has_changed: bool,
}

impl Message {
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

pub(crate) type Post = Arc<dyn Fn(Message) + Send + Sync>;

/// A gesture that has begun and not ended.
struct Touch {
    param: Param,
    value: Option<f32>,
    /// Set once the control is let go.
    end: Option<Instant>,
}

pub(super) struct PluginShell {
    host: GuiContext,
    post: Post,
    edits: Vec<(Param, Gesture)>,
    touches: Vec<Touch>,
}

impl PluginShell {
    pub(super) fn new(host: GuiContext, post: Post) -> Self {
        Self {
            host,
            post,
            edits: Vec::new(),
            touches: Vec::new(),
        }
    }

    /// The host's patch with the edits that it may not have handed back yet.
    pub(super) fn edited(&self, mut patch: Patch) -> Patch {
        for touch in &self.touches {
            if let Some(value) = touch.value {
                touch.param.set(&mut patch, value);
            }
        }
        patch
    }

    /// Ends every gesture, or a host would go on writing over its automation.
    pub(super) fn end_edits(&mut self) {
        let ends = self.touches.drain(..).map(|it| (it.param, Gesture::End));
        self.edits.extend(ends);
    }

    /// Ends the gestures that have lingered, and returns how soon another frame is needed.
    pub(super) fn end_due_edits(&mut self) -> Option<Duration> {
        let now = Instant::now();
        let next = self.touches.iter().filter_map(|it| it.end).min()?;
        let due = (self.touches).extract_if(.., |it| it.end.is_some_and(|end| end <= now));
        self.edits.extend(due.map(|it| (it.param, Gesture::End)));
        Some(next.saturating_duration_since(now))
    }

    /// The session must be unlocked, since a host may answer by saving the plugin's state.
    pub(super) fn tell_host(&mut self, has_changed: bool) {
        if has_changed || !self.edits.is_empty() {
            (self.post)(Message {
                host: self.host.clone(),
                edits: std::mem::take(&mut self.edits),
                has_changed,
            });
        }
    }

    fn touch(&mut self, param: Param) -> Option<&mut Touch> {
        self.touches.iter_mut().find(|it| it.param == param)
    }
}

impl Shell for PluginShell {
    fn begin_edit(&mut self, param: Param) {
        if let Some(touch) = self.touch(param) {
            touch.end = None;
        } else {
            let (value, end) = (None, None);
            self.touches.push(Touch { param, value, end });
            self.edits.push((param, Gesture::Begin));
        }
    }

    fn set_param(&mut self, param: Param, value: f32) {
        if let Some(touch) = self.touch(param) {
            touch.value = Some(value);
        }
        self.edits.push((param, Gesture::Set(value)));
    }

    fn end_edit(&mut self, param: Param) {
        if let Some(touch) = self.touch(param) {
            touch.end = Some(Instant::now() + LINGER);
        }
    }
}
