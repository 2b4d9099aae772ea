//! The one table of parameters: hosts, screens and files all take ids, ranges and text from here.

mod scale;
mod unit;

pub use scale::Scale;
use unit::Unit;

use crate::{Arpeggio, Chip, FilterMode, Patch, Waveform};

/// A field of a [`Patch`] seen as a number.
trait Value: Copy {
    fn to_number(self) -> f32;
    /// `number` is in range, and whole if the field is stepped.
    fn from_number(number: f32) -> Self;
}

impl Value for f32 {
    fn to_number(self) -> f32 {
        self
    }

    fn from_number(number: f32) -> Self {
        number
    }
}

impl Value for u8 {
    fn to_number(self) -> f32 {
        self.into()
    }

    fn from_number(number: f32) -> Self {
        number as u8
    }
}

/// Numbers a type's values in the order given, and names their scale.
macro_rules! choices {
    ($scale:ident: $type:ty { $($value:expr => $label:literal),+ $(,)? }) => {
        const $scale: Scale = Scale::Choice(&[$($label),+]);

        impl Value for $type {
            fn to_number(self) -> f32 {
                [$($value),+].iter().take_while(|&&value| value != self).count() as f32
            }

            fn from_number(number: f32) -> Self {
                [$($value),+][number as usize]
            }
        }
    };
}

choices!(SWITCH: bool { false => "Off", true => "On" });
choices!(CHIPS: Chip { Chip::Mos6581 => "6581", Chip::Mos8580 => "8580" });
choices!(WAVEFORMS: Waveform {
    Waveform::Triangle => "Triangle",
    Waveform::Saw => "Saw",
    Waveform::Pulse => "Pulse",
    Waveform::Noise => "Noise",
    Waveform::SawTriangle => "Saw+Triangle",
    Waveform::PulseTriangle => "Pulse+Triangle",
    Waveform::PulseSaw => "Pulse+Saw",
    Waveform::PulseSawTriangle => "Pulse+Saw+Triangle",
});
choices!(FILTERS: FilterMode {
    FilterMode::Off => "Off",
    FilterMode::LowPass => "Low-pass",
    FilterMode::BandPass => "Band-pass",
    FilterMode::HighPass => "High-pass",
    FilterMode::Notch => "Notch",
});
choices!(ARPEGGIOS: Arpeggio {
    Arpeggio::Off => "Off",
    Arpeggio::Pal => "50 Hz",
    Arpeggio::Ntsc => "60 Hz",
});

const NIBBLE: Scale = steps(0, 15);

const fn steps(min: u8, max: u8) -> Scale {
    Scale::Steps { min, max }
}

const fn linear(min: f32, max: f32) -> Scale {
    Scale::Linear { min, max }
}

const fn log(min: f32, max: f32) -> Scale {
    Scale::Logarithmic { min, max }
}

const fn squared(max: f32) -> Scale {
    Scale::Squared { max }
}

macro_rules! params {
    ($($param:ident: $field:ident, $id:literal, $name:literal, $scale:expr, $unit:ident;)+) => {
        /// One setting of a [`Patch`]. Its value is a plain number in the field's own unit; for a
        /// choice, the position among its labels.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
        pub enum Param {
            $($param),+
        }

        impl Param {
            /// In the order that a host lists them.
            pub const ALL: &[Self] = &[$(Self::$param),+];

            /// What projects and files know it by. It never changes.
            pub fn id(self) -> &'static str {
                match self {
                    $(Self::$param => $id),+
                }
            }

            pub fn name(self) -> &'static str {
                match self {
                    $(Self::$param => $name),+
                }
            }

            pub fn scale(self) -> Scale {
                match self {
                    $(Self::$param => $scale),+
                }
            }

            fn unit(self) -> Unit {
                match self {
                    $(Self::$param => Unit::$unit),+
                }
            }

            pub fn get(self, patch: &Patch) -> f32 {
                match self {
                    $(Self::$param => patch.$field.to_number()),+
                }
            }

            /// Sets the nearest value in range, or the default if `value` is not a number.
            pub fn set(self, patch: &mut Patch, value: f32) {
                let value = self.nearest(value);
                match self {
                    $(Self::$param => patch.$field = Value::from_number(value)),+
                }
            }
        }
    };
}

// Its field, its stored id, its name for people, its scale and its unit.
params! {
    Chip: chip, "chip", "Chip", CHIPS, Count;
    Waveform: waveform, "waveform", "Waveform", WAVEFORMS, Count;
    PulseWidth: pulse_width_percent, "pulse_width", "Pulse Width", linear(1.0, 99.0), Percent;
    WidthSweep: width_sweep_percent, "width_sweep", "Width Sweep", linear(0.0, 49.0), Percent;
    WidthSweepRate: width_sweep_hz, "width_sweep_hz", "Width Sweep Rate", log(0.05, 20.0), Hertz;
    Sync: sync, "sync", "Sync", SWITCH, Count;
    Ring: ring, "ring", "Ring", SWITCH, Count;
    Interval: interval_semitones, "interval", "Interval", linear(-36.0, 36.0), Semitones;
    IntervalEnvelope: interval_envelope_semitones, "interval_envelope", "Interval Envelope", linear(-36.0, 36.0), Semitones;
    Attack: attack_step, "attack", "Attack", NIBBLE, RiseTime;
    Decay: decay_step, "decay", "Decay", NIBBLE, FallTime;
    Sustain: sustain_step, "sustain", "Sustain", NIBBLE, Count;
    Release: release_step, "release", "Release", NIBBLE, FallTime;
    Filter: filter, "filter", "Filter", FILTERS, Count;
    Cutoff: cutoff_hz, "cutoff_hz", "Cutoff", log(30.0, 18_000.0), Hertz;
    Resonance: resonance_step, "resonance", "Resonance", NIBBLE, Count;
    KeyTracking: key_tracking_percent, "key_tracking", "Key Tracking", linear(0.0, 100.0), Percent;
    FilterEnvelope: filter_envelope_octaves, "filter_envelope", "Filter Envelope", linear(-6.0, 6.0), Octaves;
    Vibrato: vibrato_cents, "vibrato_cents", "Vibrato", squared(200.0), Cents;
    VibratoRate: vibrato_hz, "vibrato_hz", "Vibrato Rate", log(0.5, 30.0), Hertz;
    VibratoDelay: vibrato_delay_ms, "vibrato_delay_ms", "Vibrato Delay", squared(2000.0), Milliseconds;
    PitchSweep: pitch_sweep_semitones, "pitch_sweep", "Pitch Sweep", linear(-48.0, 48.0), Semitones;
    PitchSweepTime: pitch_sweep_ms, "pitch_sweep_ms", "Pitch Sweep Time", log(5.0, 2000.0), Milliseconds;
    Mono: mono, "mono", "Mono", SWITCH, Count;
    Glide: glide_ms, "glide_ms", "Glide", squared(2000.0), Milliseconds;
    Arpeggio: arpeggio, "arpeggio", "Arpeggio", ARPEGGIOS, Count;
    ArpeggioFrames: arpeggio_frames, "arpeggio_frames", "Arpeggio Frames", steps(1, 8), Count;
    BendRange: bend_range_semitones, "bend_range", "Bend Range", steps(0, 24), WholeSemitones;
    Velocity: velocity_sensitivity_percent, "velocity_sensitivity", "Velocity", linear(0.0, 100.0), Percent;
    Tuning: tuning_hz, "tuning_hz", "Tuning", linear(415.0, 466.0), Hertz;
    Room: room_percent, "room", "Room", linear(0.0, 100.0), Percent;
    Volume: volume_db, "volume_db", "Volume", linear(-48.0, 12.0), Decibels;
}

impl Param {
    pub fn default_value(self) -> f32 {
        self.get(&Patch::PLAIN)
    }

    /// A value as people read it, with its unit: `Low-pass`, `2.00 kHz`.
    pub fn text(self, value: f32) -> String {
        let value = self.nearest(value);
        match self.scale() {
            Scale::Choice(labels) => labels[value as usize].to_owned(),
            _ => self.unit().text(value),
        }
    }

    /// The value in range that is nearest to what someone typed, with or without its unit.
    pub fn parse(self, text: &str) -> Option<f32> {
        let Scale::Choice(labels) = self.scale() else {
            return self.unit().parse(text).map(|value| self.nearest(value));
        };
        let letters = |text: &str| {
            text.to_lowercase()
                .replace(|c: char| !c.is_alphanumeric(), "")
        };
        let position = labels
            .iter()
            .position(|label| letters(label) == letters(text))?;
        Some(position as f32)
    }

    fn nearest(self, value: f32) -> f32 {
        if value.is_nan() {
            self.default_value()
        } else {
            self.scale().nearest(value)
        }
    }
}

impl Patch {
    /// This patch with every value in its range, and the default for any that is not a number.
    #[must_use]
    pub fn clamped(mut self) -> Self {
        for &param in Param::ALL {
            let value = param.get(&self);
            param.set(&mut self, value);
        }
        self
    }
}
