//! What the editor tells the host: edits of the patch, and that there is something to save.
//!
//! Hosts take these calls only on their main thread, and on X11 the window has a thread of its own.
//! So the window never makes one: it posts a [`Message`], which nice-plug hands to the main thread.

use std::sync::Arc;

use dsp::Param;
use nice_plug::context::gui::GuiContext;
use ui::Shell;

use crate::params::{Gesture, PatchParams};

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

pub(super) struct PluginShell {
    host: GuiContext,
    post: Post,
    edits: Vec<(Param, Gesture)>,
    /// Those whose gestures have begun and not ended.
    touched: Vec<Param>,
}

impl PluginShell {
    pub(super) fn new(host: GuiContext, post: Post) -> Self {
        Self {
            host,
            post,
            edits: Vec::new(),
            touched: Vec::new(),
        }
    }

    /// Ends every gesture, or a host would go on writing over its automation.
    pub(super) fn end_edits(&mut self) {
        let ends = self.touched.drain(..).map(|param| (param, Gesture::End));
        self.edits.extend(ends);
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
}

impl Shell for PluginShell {
    fn begin_edit(&mut self, param: Param) {
        self.touched.push(param);
        self.edits.push((param, Gesture::Begin));
    }

    fn set_param(&mut self, param: Param, value: f32) {
        self.edits.push((param, Gesture::Set(value)));
    }

    fn end_edit(&mut self, param: Param) {
        self.touched.retain(|&it| it != param);
        self.edits.push((param, Gesture::End));
    }
}
