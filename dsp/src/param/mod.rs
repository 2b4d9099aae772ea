//! The one table of parameters: hosts, screens and files all take ids, ranges and text from here.

mod in_use;
mod scale;
mod unit;
mod value;

pub use scale::Scale;
use serde::ser::SerializeStruct;
use serde::{Deserialize, Serialize, Serializer};
use unit::Unit;
use value::*;

use crate::{Patch, Tables};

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
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        pub enum Param {
            $(#[serde(rename = $id)] $param),+
        }

        /// A file leaves out what release 0.1 did not have, unless it has been changed.
        impl Serialize for Patch {
            fn serialize<S: Serializer>(&self, writer: S) -> Result<S::Ok, S::Error> {
                let is_whole = !writer.is_human_readable();
                let is_written = |param: &Param| is_whole || !param.is_later_and_unchanged(self);
                let has_tables = is_whole || self.tables != Tables::EMPTY;
                let count = Param::ALL.iter().filter(|it| is_written(it)).count();
                let mut fields = writer.serialize_struct("Patch", count + usize::from(has_tables))?;
                $(if is_written(&Param::$param) {
                    fields.serialize_field($id, &self.$field)?;
                })+
                if has_tables {
                    fields.serialize_field("tables", &self.tables)?;
                }
                fields.end()
            }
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
    Instrument: instrument, "instrument", "Instrument", INSTRUMENTS, Count;
    ChipMode: chip_mode, "chip_mode", "Chip Mode", CHIP_MODES, Count;
    HardRestart: hard_restart, "hard_restart", "Hard Restart", SWITCH, Count;
    TableRate: table_rate, "table_rate", "Table Rate", TABLE_RATES, Count;
    Unison: unison, "unison", "Unison", steps(1, Patch::MOST_UNISON), Count;
    UnisonDetune: unison_detune_cents, "unison_detune_cents", "Unison Detune", squared(100.0), Cents;
    UnisonSpread: unison_spread_percent, "unison_spread", "Unison Spread", linear(0.0, 100.0), Percent;
    Lfo1Shape: lfo1_shape, "lfo1_shape", "LFO 1 Shape", LFO_SHAPES, Count;
    Lfo1Rate: lfo1_hz, "lfo1_hz", "LFO 1 Rate", log(0.02, 40.0), Hertz;
    Lfo1Sync: lfo1_sync, "lfo1_sync", "LFO 1 Sync", LFO_SYNCS, Count;
    Lfo2Shape: lfo2_shape, "lfo2_shape", "LFO 2 Shape", LFO_SHAPES, Count;
    Lfo2Rate: lfo2_hz, "lfo2_hz", "LFO 2 Rate", log(0.02, 40.0), Hertz;
    Lfo2Sync: lfo2_sync, "lfo2_sync", "LFO 2 Sync", LFO_SYNCS, Count;
    Mod1Source: mod1_source, "mod1_source", "Mod 1 Source", MOD_SOURCES, Count;
    Mod1Target: mod1_target, "mod1_target", "Mod 1 Target", MOD_TARGETS, Count;
    Mod1Amount: mod1_percent, "mod1_amount", "Mod 1 Amount", linear(-100.0, 100.0), Percent;
    Mod2Source: mod2_source, "mod2_source", "Mod 2 Source", MOD_SOURCES, Count;
    Mod2Target: mod2_target, "mod2_target", "Mod 2 Target", MOD_TARGETS, Count;
    Mod2Amount: mod2_percent, "mod2_amount", "Mod 2 Amount", linear(-100.0, 100.0), Percent;
    Mod3Source: mod3_source, "mod3_source", "Mod 3 Source", MOD_SOURCES, Count;
    Mod3Target: mod3_target, "mod3_target", "Mod 3 Target", MOD_TARGETS, Count;
    Mod3Amount: mod3_percent, "mod3_amount", "Mod 3 Amount", linear(-100.0, 100.0), Percent;
    Mod4Source: mod4_source, "mod4_source", "Mod 4 Source", MOD_SOURCES, Count;
    Mod4Target: mod4_target, "mod4_target", "Mod 4 Target", MOD_TARGETS, Count;
    Mod4Amount: mod4_percent, "mod4_amount", "Mod 4 Amount", linear(-100.0, 100.0), Percent;
    Delay: delay_percent, "delay", "Delay", linear(0.0, 100.0), Percent;
    DelayTime: delay_time, "delay_time", "Delay Time", DELAY_TIMES, Count;
    DelayFeedback: delay_feedback_percent, "delay_feedback", "Delay Feedback", linear(0.0, 90.0), Percent;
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

    fn is_later_and_unchanged(self, patch: &Patch) -> bool {
        // A host hands a value back a hair different.
        let [now, usual] =
            [self.get(patch), self.default_value()].map(|it| self.scale().position(it));
        !self.is_in_first_release() && (now - usual).abs() < 1e-5
    }

    pub fn is_in_first_release(self) -> bool {
        self as usize <= Self::Volume as usize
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
        self.tables = self.tables.clamped();
        self
    }

    /// Whether release 0.1 has every setting that this patch has changed.
    pub fn fits_first_release(&self) -> bool {
        let fits = |it: &Param| it.is_in_first_release() || it.is_later_and_unchanged(self);
        self.tables == Tables::EMPTY && Param::ALL.iter().all(fits)
    }
}
