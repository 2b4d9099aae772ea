//! The patch as host parameters, made from [`Param`]'s table. Projects keep plain values by id.

use std::collections::BTreeMap;
use std::sync::Arc;

use dsp::{Param, Patch};
use nice_plug::params::Param as _;
use nice_plug::plugin::ParamValue;
use nice_plug::prelude::{FloatParam, FloatRange, IntParam, IntRange, ParamPtr, ParamSetter};

/// One step of an edit, which a host records as automation.
#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    Begin,
    Set(f32),
    End,
}

enum HostParam {
    Stepped(IntParam),
    Smooth(FloatParam),
}

pub(crate) struct PatchParams(Vec<(Param, HostParam)>);

impl Default for PatchParams {
    fn default() -> Self {
        let params = Param::ALL.iter();
        Self(params.map(|&it| (it, HostParam::new(it))).collect())
    }
}

impl PatchParams {
    pub(crate) fn patch(&self) -> Patch {
        let mut patch = Patch::default();
        for (param, host_param) in &self.0 {
            let value = match host_param {
                HostParam::Stepped(stepped) => stepped.value() as f32,
                HostParam::Smooth(smooth) => smooth.value(),
            };
            param.set(&mut patch, value);
        }
        patch
    }

    pub(crate) fn perform(&self, setter: &ParamSetter, param: Param, gesture: Gesture) {
        fn perform<P: nice_plug::params::Param>(
            setter: &ParamSetter,
            param: &P,
            gesture: Gesture,
            plain: fn(f32) -> P::Plain,
        ) {
            match gesture {
                Gesture::Begin => setter.begin_set_parameter(param),
                Gesture::Set(value) => setter.set_parameter(param, plain(value)),
                Gesture::End => setter.end_set_parameter(param),
            }
        }
        match self.0.iter().find(|(it, _)| *it == param).map(|(_, it)| it) {
            Some(HostParam::Stepped(it)) => perform(setter, it, gesture, |v| v.round() as i32),
            Some(HostParam::Smooth(it)) => perform(setter, it, gesture, |v| v),
            None => {}
        }
    }

    /// Each parameter's id, address and group, as [`nice_plug::params::Params`] wants them.
    pub(crate) fn map(&self) -> Vec<(String, ParamPtr, String)> {
        let entry = |(param, host_param): &(Param, HostParam)| {
            let address = match host_param {
                HostParam::Stepped(stepped) => stepped.as_ptr(),
                HostParam::Smooth(smooth) => smooth.as_ptr(),
            };
            (param.id().to_owned(), address, String::new())
        };
        self.0.iter().map(entry).collect()
    }
}

impl HostParam {
    fn new(param: Param) -> Self {
        let (scale, default) = (param.scale(), param.default_value());
        let (min, max) = scale.bounds();
        if scale.is_stepped() {
            let (min, max) = (min as i32, max as i32);
            let stepped =
                IntParam::new(param.name(), default as i32, IntRange::Linear { min, max })
                    .with_value_to_string(Arc::new(move |value| param.text(value as f32)))
                    .with_string_to_value(Arc::new(move |text| Some(param.parse(text)? as i32)));
            return Self::Stepped(stepped);
        }
        // Skewed so that the middle of a host's slider is the middle of our knob.
        let factor = 0.5_f32.log((scale.value_at(0.5) - min) / (max - min));
        let smooth = FloatParam::new(
            param.name(),
            default,
            FloatRange::Skewed { min, max, factor },
        )
        .with_value_to_string(Arc::new(move |value| param.text(value)))
        .with_string_to_value(Arc::new(move |text| param.parse(text)));
        Self::Smooth(smooth)
    }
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
}
