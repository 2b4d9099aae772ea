//! The patch as the host's parameters and its tables. Projects keep plain values by id.
//!
//! This is the one record of a plugin's sound. What MIDI changes in the engine is written back here.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::{Acquire, Relaxed, Release};

use dsp::{FACTORY_PATCHES, Param, Patch, Tables};
use nice_plug::plugin::ParamValue;
use nice_plug::prelude::{ParamPtr, ParamSetter};

use crate::host_param::{Gesture, HostParam};
use crate::tables::{SharedTables, TablesReader};

pub(crate) const PROGRAM_ID: &str = "program";
/// Its place among the parameters, after those of the patch.
const PROGRAM: usize = Param::ALL.len();

pub(crate) struct PatchParams {
    /// Each with whether the plugin has set it, and the host has yet to be told.
    params: Vec<(HostParam, AtomicBool)>,
    has_untold: AtomicBool,
    has_loaded: AtomicBool,
    tables: SharedTables,
    /// Since the audio thread last read the patch.
    has_changed: Arc<AtomicBool>,
}

impl Default for PatchParams {
    fn default() -> Self {
        let has_changed = Arc::default();
        let params = Param::ALL
            .iter()
            .map(|&it| HostParam::new(it, &has_changed));
        let params = params.chain([HostParam::program()]);
        Self {
            params: params.map(|it| (it, false.into())).collect(),
            has_untold: false.into(),
            has_loaded: false.into(),
            tables: SharedTables::default(),
            has_changed,
        }
    }
}

impl PatchParams {
    /// Not for the audio thread, which has [`take_change`](Self::take_change).
    pub(crate) fn patch(&self) -> Patch {
        self.patch_with(self.tables.get())
    }

    /// For a new engine, whose first [`take_change`](Self::take_change) gives the patch.
    pub(crate) fn reader(&self) -> TablesReader {
        self.has_changed.store(true, Release);
        self.tables.reader()
    }

    /// The patch, if it may have changed. In most blocks this is one load.
    pub(crate) fn take_change(&self, reader: &mut TablesReader) -> Option<Patch> {
        take(&self.has_changed).then(|| self.patch_with(self.tables.read(reader)))
    }

    fn patch_with(&self, tables: Tables) -> Patch {
        let mut patch = Patch {
            tables,
            ..Patch::PLAIN
        };
        for (param, (host_param, _)) in Param::ALL.iter().zip(&self.params) {
            param.set(&mut patch, host_param.value());
        }
        patch
    }

    pub(crate) fn set_tables(&self, tables: Tables) {
        self.tables.set(tables);
        self.has_changed.store(true, Release);
    }

    /// The name of the factory patch that has been loaded since the last call, if any.
    pub(crate) fn take_loaded(&self) -> Option<&'static str> {
        let program = take(&self.has_loaded).then(|| self.params[PROGRAM].0.value())?;
        Some(FACTORY_PATCHES.get(program as usize)?.name)
    }

    /// Loads a factory patch and keeps the tuning. Any thread may.
    pub(crate) fn load_program(&self, program: usize) {
        let Some(factory) = FACTORY_PATCHES.get(program) else {
            return;
        };
        for &param in Param::ALL.iter().filter(|&&it| it != Param::Tuning) {
            self.set(param as usize, param.get(&factory.patch));
        }
        self.set(PROGRAM, program as f32);
        self.tables.set_program(program);
        self.has_loaded.store(true, Release);
        self.has_changed.store(true, Release);
    }

    /// Sets the parameters that differ between two patches. Any thread may.
    pub(crate) fn turn(&self, from: &Patch, to: &Patch) {
        for &param in Param::ALL.iter().filter(|it| it.get(from) != it.get(to)) {
            self.set(param as usize, param.get(to));
        }
    }

    fn set(&self, place: usize, value: f32) {
        let (host_param, is_untold) = &self.params[place];
        if host_param.set(value) {
            is_untold.store(true, Release);
            self.has_untold.store(true, Release);
        }
    }

    /// Gives each parameter that the plugin has set by itself since the last call.
    #[cfg(patched)]
    pub(crate) fn take_untold(&self, tell: &mut dyn FnMut(ParamPtr)) {
        if take(&self.has_untold) {
            let untold = self.params.iter().filter(|(_, it)| take(it));
            untold.for_each(|(host_param, _)| tell(host_param.address()));
        }
    }

    pub(crate) fn perform(&self, setter: &ParamSetter, param: Param, gesture: Gesture) {
        self.params[param as usize].0.perform(setter, gesture);
    }

    /// Each parameter's id, address and group, as [`nice_plug::params::Params`] wants them.
    pub(crate) fn map(&self) -> Vec<(String, ParamPtr, String)> {
        let ids = Param::ALL.iter().map(|it| it.id()).chain([PROGRAM_ID]);
        let entries = ids.zip(&self.params);
        (entries.map(|(id, (it, _))| (id.to_owned(), it.address(), String::new()))).collect()
    }
}

fn take(flag: &AtomicBool) -> bool {
    flag.load(Relaxed) && flag.swap(false, Acquire)
}

/// Brings a project's values into range before they are loaded, which nice-plug does not do. One
/// that is missing or is no number becomes its default, so the sound never depends on the last.
pub(crate) fn clamp(values: &mut BTreeMap<String, ParamValue>) {
    let mut patch = Patch::default();
    for param in Param::ALL {
        match values.get(param.id()) {
            Some(&ParamValue::F32(value)) => param.set(&mut patch, value),
            Some(&ParamValue::I32(value)) => param.set(&mut patch, value as f32),
            _ => {}
        }
        let value = match param.get(&patch) {
            value if param.scale().is_stepped() => ParamValue::I32(value as i32),
            value => ParamValue::F32(value),
        };
        values.insert(param.id().to_owned(), value);
    }
    let programs = 0..FACTORY_PATCHES.len() as i32;
    if !matches!(values.get(PROGRAM_ID), Some(ParamValue::I32(it)) if programs.contains(it)) {
        values.insert(PROGRAM_ID.to_owned(), ParamValue::I32(0));
    }
}
