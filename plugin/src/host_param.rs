//! One of the host's parameters, made from [`Param`]'s table.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Release;

use dsp::{FACTORY_PATCHES, Param};
use nice_plug::params::{InternalParamMut, Param as _};
use nice_plug::prelude::{FloatParam, FloatRange, IntParam, IntRange, ParamPtr, ParamSetter};

/// One step of an edit, which a host records as automation.
#[derive(Clone, Copy)]
pub(crate) enum Gesture {
    Begin,
    Set(f32),
    End,
}

pub(crate) enum HostParam {
    Stepped(IntParam),
    Smooth(FloatParam),
}

impl HostParam {
    /// It raises `has_moved` whenever its value changes.
    pub(crate) fn new(param: Param, has_moved: &Arc<AtomicBool>) -> Self {
        let (scale, default) = (param.scale(), param.default_value());
        let ((min, max), has_moved) = (scale.bounds(), Arc::clone(has_moved));
        if scale.is_stepped() {
            let (min, max) = (min as i32, max as i32);
            let stepped =
                IntParam::new(param.name(), default as i32, IntRange::Linear { min, max })
                    .with_value_to_string(Arc::new(move |value| param.text(value as f32)))
                    .with_string_to_value(Arc::new(move |text| Some(param.parse(text)? as i32)))
                    .with_callback(Arc::new(move |_| has_moved.store(true, Release)));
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
        .with_string_to_value(Arc::new(move |text| param.parse(text)))
        .with_callback(Arc::new(move |_| has_moved.store(true, Release)));
        Self::Smooth(smooth)
    }

    /// The factory patch that the host last chose. A VST3 host makes its preset list of this.
    pub(crate) fn program() -> Self {
        let (min, max) = (0, FACTORY_PATCHES.len() as i32 - 1);
        let name = |program| FACTORY_PATCHES.get(program as usize).map(|it| it.name);
        let list = IntParam::new("Program", 0, IntRange::Linear { min, max })
            .with_value_to_string(Arc::new(move |it| name(it).unwrap_or_default().to_owned()))
            .with_string_to_value(Arc::new(|name| Some(program_called(name)? as i32)));
        Self::Stepped(list.hide())
    }

    pub(crate) fn value(&self) -> f32 {
        match self {
            Self::Stepped(stepped) => stepped.value() as f32,
            Self::Smooth(smooth) => smooth.value(),
        }
    }

    /// Sets an exact value, on any thread and with no word to the host. Returns whether it is new.
    #[expect(
        unsafe_code,
        reason = "nice-plug lets only a host or an editor set one"
    )]
    pub(crate) fn set(&self, value: f32) -> bool {
        // SAFETY: it only stores atomics, which the audio thread copies before it renders.
        unsafe {
            match self {
                Self::Stepped(stepped) => stepped._internal_set_plain_value(value as i32),
                Self::Smooth(smooth) => smooth._internal_set_plain_value(value),
            }
        }
    }

    pub(crate) fn perform(&self, setter: &ParamSetter, gesture: Gesture) {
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
        match self {
            Self::Stepped(it) => perform(setter, it, gesture, |v| v.round() as i32),
            Self::Smooth(it) => perform(setter, it, gesture, |v| v),
        }
    }

    pub(crate) fn address(&self) -> ParamPtr {
        match self {
            Self::Stepped(stepped) => stepped.as_ptr(),
            Self::Smooth(smooth) => smooth.as_ptr(),
        }
    }
}

pub(crate) fn program_called(name: &str) -> Option<usize> {
    FACTORY_PATCHES.iter().position(|it| it.name == name)
}
