//! What the plugin can do for the screens: edit the patch, as host parameters.

use dsp::Param;
use nice_plug::context::gui::GuiContext;
use ui::Shell;

use crate::params::{Gesture, PatchParams};

/// Lives for one frame. Its edits wait until the session is unlocked, since a host may answer an
/// edit by saving the plugin's state.
pub(super) struct PluginShell<'a> {
    params: &'a PatchParams,
    edits: Vec<(Param, Gesture)>,
}

impl<'a> PluginShell<'a> {
    pub(super) fn new(params: &'a PatchParams) -> Self {
        let edits = Vec::new();
        Self { params, edits }
    }

    pub(super) fn tell_host(self, host: &GuiContext) {
        for (param, gesture) in self.edits {
            self.params.perform(&host.param_setter(), param, gesture);
        }
    }
}

impl Shell for PluginShell<'_> {
    fn begin_edit(&mut self, param: Param) {
        self.edits.push((param, Gesture::Begin));
    }

    fn set_param(&mut self, param: Param, value: f32) {
        self.edits.push((param, Gesture::Set(value)));
    }

    fn end_edit(&mut self, param: Param) {
        self.edits.push((param, Gesture::End));
    }
}
