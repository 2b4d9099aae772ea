//! The fields of a patch as numbers. Projects hold a choice's number, so their order never changes.

use super::Scale;
use crate::{
    Arpeggio, Chip, ChipMode, DelayTime, FilterMode, Instrument, LfoShape, LfoSync, ModSource,
    ModTarget, TableRate, Waveform,
};

/// A field of a patch seen as a number.
pub(super) trait Value: Copy {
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
        pub(super) const $scale: Scale = Scale::Choice(&[$($label),+]);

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
choices!(INSTRUMENTS: Instrument {
    Instrument::Sid => "SID",
    Instrument::Piano => "Piano",
    Instrument::Kit => "Drum kit",
});
choices!(CHIP_MODES: ChipMode {
    ChipMode::Off => "Off",
    ChipMode::Pal => "PAL",
    ChipMode::Ntsc => "NTSC",
});
choices!(TABLE_RATES: TableRate {
    TableRate::Hz50 => "50 Hz",
    TableRate::Hz60 => "60 Hz",
    TableRate::Hz100 => "100 Hz",
    TableRate::Hz120 => "120 Hz",
    TableRate::Hz150 => "150 Hz",
    TableRate::Hz180 => "180 Hz",
    TableRate::Hz200 => "200 Hz",
    TableRate::Hz240 => "240 Hz",
    TableRate::Quarter => "1/4",
    TableRate::Eighth => "1/8",
    TableRate::EighthTriplet => "1/8 triplet",
    TableRate::Sixteenth => "1/16",
    TableRate::SixteenthTriplet => "1/16 triplet",
    TableRate::ThirtySecond => "1/32",
    TableRate::ThirtySecondTriplet => "1/32 triplet",
    TableRate::SixtyFourth => "1/64",
});
choices!(LFO_SHAPES: LfoShape {
    LfoShape::Sine => "Sine",
    LfoShape::Triangle => "Triangle",
    LfoShape::Rise => "Rise",
    LfoShape::Fall => "Fall",
    LfoShape::Square => "Square",
    LfoShape::Random => "Random",
});
choices!(LFO_SYNCS: LfoSync {
    LfoSync::Free => "Off",
    LfoSync::FourBars => "4/1",
    LfoSync::TwoBars => "2/1",
    LfoSync::Whole => "1/1",
    LfoSync::Half => "1/2",
    LfoSync::DottedQuarter => "1/4 dotted",
    LfoSync::Quarter => "1/4",
    LfoSync::DottedEighth => "1/8 dotted",
    LfoSync::QuarterTriplet => "1/4 triplet",
    LfoSync::Eighth => "1/8",
    LfoSync::EighthTriplet => "1/8 triplet",
    LfoSync::Sixteenth => "1/16",
    LfoSync::SixteenthTriplet => "1/16 triplet",
    LfoSync::ThirtySecond => "1/32",
});
choices!(MOD_SOURCES: ModSource {
    ModSource::Off => "Off",
    ModSource::Velocity => "Velocity",
    ModSource::Wheel => "Wheel",
    ModSource::Pressure => "Pressure",
    ModSource::Key => "Key",
    ModSource::Lfo1 => "LFO 1",
    ModSource::Lfo2 => "LFO 2",
});
choices!(MOD_TARGETS: ModTarget {
    ModTarget::Pitch => "Pitch",
    ModTarget::Width => "Pulse width",
    ModTarget::Cutoff => "Cutoff",
    ModTarget::Resonance => "Resonance",
    ModTarget::Interval => "Interval",
    ModTarget::Vibrato => "Vibrato",
    ModTarget::Volume => "Volume",
    ModTarget::Pan => "Pan",
});
choices!(DELAY_TIMES: DelayTime {
    DelayTime::ThirtySecond => "1/32",
    DelayTime::Sixteenth => "1/16",
    DelayTime::EighthTriplet => "1/8 triplet",
    DelayTime::DottedSixteenth => "1/16 dotted",
    DelayTime::Eighth => "1/8",
    DelayTime::QuarterTriplet => "1/4 triplet",
    DelayTime::DottedEighth => "1/8 dotted",
    DelayTime::Quarter => "1/4",
    DelayTime::DottedQuarter => "1/4 dotted",
    DelayTime::Half => "1/2",
});
