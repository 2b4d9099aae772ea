//! One instance's state, which outlives its editor and is saved with the host's project.

use std::collections::BTreeMap;

use app::platform::Platform;
use app::{Command, Session, ShellKind, WindowSize};
use nice_plug::prelude::{ParamPtr, Params};
use parking_lot::Mutex;

use crate::editor_signals::EditorSignals;
use crate::params::PatchParams;

const PROJECT_FIELD: &str = "project";

/// The audio thread reads `params` and `signals`, and never takes the locks.
pub(crate) struct State {
    pub(crate) params: PatchParams,
    pub(crate) signals: EditorSignals,
    /// Never held while calling the host, which may answer by asking to save.
    pub(crate) session: Mutex<Session>,
    pub(crate) window: Mutex<WindowSizing>,
    /// What a newer release saved beside the project, parameters included, to be saved again.
    other_fields: Mutex<BTreeMap<String, String>>,
}

#[derive(Default)]
pub(crate) struct WindowSizing {
    pub(crate) size: WindowSize,
    /// A size that an open editor must ask the host for.
    pub(crate) wanted: Option<WindowSize>,
}

impl WindowSizing {
    /// Returns the size to open at. If the screens would not fit in that, it then grows.
    pub(crate) fn open(&mut self, zoom: f32) -> WindowSize {
        let least = WindowSize::SMALLEST;
        let roomy = WindowSize::from([
            self.size.width().max(least.width() * zoom),
            self.size.height().max(least.height() * zoom),
        ]);
        self.wanted = (roomy != self.size).then_some(roomy);
        self.size
    }
}

impl State {
    /// The editor is closed or hidden, which leaves only a synth.
    pub(crate) fn note_editor_closed(&self) {
        self.session.lock().run(Command::CloseWindow);
        self.signals.set_editor_open(false);
    }
}

impl Default for State {
    fn default() -> Self {
        Self {
            params: PatchParams::default(),
            signals: EditorSignals::default(),
            session: Mutex::new(Session::new(ShellKind::Plugin, Platform::native())),
            window: Mutex::default(),
            other_fields: Mutex::default(),
        }
    }
}

// SAFETY: the addresses are of parameters that this state owns and never moves.
#[expect(unsafe_code, reason = "the derive macro cannot follow a table")]
unsafe impl Params for State {
    fn param_map(&self) -> Vec<(String, ParamPtr, String)> {
        self.params.map()
    }

    fn serialize_fields(&self) -> BTreeMap<String, String> {
        let size = self.window.lock().size;
        let project = self.session.lock().save_project(size);
        let mut fields = self.other_fields.lock().clone();
        fields.insert(PROJECT_FIELD.to_owned(), project);
        fields
    }

    fn deserialize_fields(&self, fields: &BTreeMap<String, String>) {
        let mut fields = fields.clone();
        let project = fields.remove(PROJECT_FIELD);
        *self.other_fields.lock() = fields;
        if let Some(size) = project.and_then(|text| self.session.lock().restore_project(&text)) {
            let wanted = Some(size);
            *self.window.lock() = WindowSizing { size, wanted };
        }
    }
}
