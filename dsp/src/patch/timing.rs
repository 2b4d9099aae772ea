//! The speeds of the tables, the LFOs and the delay. A beat is a quarter note.

use serde::{Deserialize, Serialize};

/// How often the tables' frames come: so many a second, or one to a note at the song's tempo.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum TableRate {
    #[serde(rename = "50 Hz")]
    Hz50,
    #[serde(rename = "60 Hz")]
    Hz60,
    #[serde(rename = "100 Hz")]
    Hz100,
    #[serde(rename = "120 Hz")]
    Hz120,
    #[serde(rename = "150 Hz")]
    Hz150,
    #[serde(rename = "180 Hz")]
    Hz180,
    #[serde(rename = "200 Hz")]
    Hz200,
    #[serde(rename = "240 Hz")]
    Hz240,
    #[serde(rename = "1/4")]
    Quarter,
    #[serde(rename = "1/8")]
    Eighth,
    #[serde(rename = "1/8 triplet")]
    EighthTriplet,
    #[serde(rename = "1/16")]
    Sixteenth,
    #[serde(rename = "1/16 triplet")]
    SixteenthTriplet,
    #[serde(rename = "1/32")]
    ThirtySecond,
    #[serde(rename = "1/32 triplet")]
    ThirtySecondTriplet,
    #[serde(rename = "1/64")]
    SixtyFourth,
}

impl TableRate {
    pub fn frames_per_second(self, tempo_bpm: f64) -> f64 {
        let per_beat = |frames: f64| frames * tempo_bpm / 60.0;
        match self {
            Self::Hz50 => 50.0,
            Self::Hz60 => 60.0,
            Self::Hz100 => 100.0,
            Self::Hz120 => 120.0,
            Self::Hz150 => 150.0,
            Self::Hz180 => 180.0,
            Self::Hz200 => 200.0,
            Self::Hz240 => 240.0,
            Self::Quarter => per_beat(1.0),
            Self::Eighth => per_beat(2.0),
            Self::EighthTriplet => per_beat(3.0),
            Self::Sixteenth => per_beat(4.0),
            Self::SixteenthTriplet => per_beat(6.0),
            Self::ThirtySecond => per_beat(8.0),
            Self::ThirtySecondTriplet => per_beat(12.0),
            Self::SixtyFourth => per_beat(16.0),
        }
    }
}

/// The note that a cycle of an LFO lasts.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LfoSync {
    #[serde(rename = "off")]
    Free,
    #[serde(rename = "4/1")]
    FourBars,
    #[serde(rename = "2/1")]
    TwoBars,
    #[serde(rename = "1/1")]
    Whole,
    #[serde(rename = "1/2")]
    Half,
    #[serde(rename = "1/4 dotted")]
    DottedQuarter,
    #[serde(rename = "1/4")]
    Quarter,
    #[serde(rename = "1/8 dotted")]
    DottedEighth,
    #[serde(rename = "1/4 triplet")]
    QuarterTriplet,
    #[serde(rename = "1/8")]
    Eighth,
    #[serde(rename = "1/8 triplet")]
    EighthTriplet,
    #[serde(rename = "1/16")]
    Sixteenth,
    #[serde(rename = "1/16 triplet")]
    SixteenthTriplet,
    #[serde(rename = "1/32")]
    ThirtySecond,
}

impl LfoSync {
    pub fn beats(self) -> Option<f64> {
        Some(match self {
            Self::Free => return None,
            Self::FourBars => 16.0,
            Self::TwoBars => 8.0,
            Self::Whole => 4.0,
            Self::Half => 2.0,
            Self::DottedQuarter => 1.5,
            Self::Quarter => 1.0,
            Self::DottedEighth => 0.75,
            Self::QuarterTriplet => 2.0 / 3.0,
            Self::Eighth => 0.5,
            Self::EighthTriplet => 1.0 / 3.0,
            Self::Sixteenth => 0.25,
            Self::SixteenthTriplet => 1.0 / 6.0,
            Self::ThirtySecond => 0.125,
        })
    }
}

/// The note that lies between one echo and the next.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum DelayTime {
    #[serde(rename = "1/32")]
    ThirtySecond,
    #[serde(rename = "1/16")]
    Sixteenth,
    #[serde(rename = "1/8 triplet")]
    EighthTriplet,
    #[serde(rename = "1/16 dotted")]
    DottedSixteenth,
    #[serde(rename = "1/8")]
    Eighth,
    #[serde(rename = "1/4 triplet")]
    QuarterTriplet,
    #[serde(rename = "1/8 dotted")]
    DottedEighth,
    #[serde(rename = "1/4")]
    Quarter,
    #[serde(rename = "1/4 dotted")]
    DottedQuarter,
    #[serde(rename = "1/2")]
    Half,
}

impl DelayTime {
    pub fn beats(self) -> f64 {
        match self {
            Self::ThirtySecond => 0.125,
            Self::Sixteenth => 0.25,
            Self::EighthTriplet => 1.0 / 3.0,
            Self::DottedSixteenth => 0.375,
            Self::Eighth => 0.5,
            Self::QuarterTriplet => 2.0 / 3.0,
            Self::DottedEighth => 0.75,
            Self::Quarter => 1.0,
            Self::DottedQuarter => 1.5,
            Self::Half => 2.0,
        }
    }
}
