//! Values to text and back.

use crate::synth::envelope::{attack_seconds, fall_seconds};

#[derive(Debug, Clone, Copy)]
pub(super) enum Unit {
    Count,
    Percent,
    Hertz,
    Milliseconds,
    Cents,
    Semitones,
    WholeSemitones,
    Octaves,
    Decibels,
    /// One of the chip's envelope rates, shown as the time from silence to full level.
    RiseTime,
    /// One of the chip's envelope rates, shown as the time from full level to silence.
    FallTime,
}

impl Unit {
    pub(super) fn text(self, value: f32) -> String {
        match self {
            Self::Count => format!("{value:.0}"),
            Self::Percent => format!("{:.1} %", rounded(value, 10.0)),
            Self::Hertz if value >= 999.95 => format!("{:.2} kHz", value / 1000.0),
            Self::Hertz if value >= 9.995 => format!("{value:.1} Hz"),
            Self::Hertz => format!("{value:.2} Hz"),
            Self::Milliseconds if value >= 999.5 => format!("{:.2} s", value / 1000.0),
            Self::Milliseconds => format!("{value:.0} ms"),
            Self::Cents => format!("{value:.0} cents"),
            Self::Semitones => format!("{:+.2} st", rounded(value, 100.0)),
            Self::WholeSemitones => format!("{value:.0} st"),
            Self::Octaves => format!("{:+.2} oct", rounded(value, 100.0)),
            Self::Decibels => format!("{:+.1} dB", rounded(value, 10.0)),
            Self::RiseTime => Self::Milliseconds.text(1000.0 * attack_seconds(value as u8)),
            Self::FallTime => Self::Milliseconds.text(1000.0 * fall_seconds(value as u8)),
        }
    }

    pub(super) fn parse(self, text: &str) -> Option<f32> {
        let text = text.trim().to_lowercase().replace('−', "-");
        let number_ends = text
            .find(|c: char| c.is_alphabetic() || c == '%')
            .unwrap_or(text.len());
        let (number, suffix) = text.split_at(number_ends);
        // No value is shown to three decimals, so a comma before three digits marks thousands.
        let number = match number.trim().split_once(',') {
            Some((thousands, rest)) if rest.len() == 3 && matches!(suffix, "hz" | "ms" | "") => {
                format!("{thousands}{rest}")
            }
            _ => number.trim().replace(',', "."),
        };
        let number: f32 = number.parse().ok()?;
        let is_time = matches!(self, Self::Milliseconds | Self::RiseTime | Self::FallTime);
        let value = match (self, suffix) {
            (Self::Hertz, "k" | "khz") => number * 1000.0,
            (_, "s" | "sec") if is_time => number * 1000.0,
            (_, "ms") if is_time => number,
            (_, "")
            | (Self::Percent, "%")
            | (Self::Hertz, "hz")
            | (Self::Cents, "c" | "ct" | "cent" | "cents")
            | (Self::Semitones | Self::WholeSemitones, "st" | "semitones")
            | (Self::Octaves, "oct" | "octaves")
            | (Self::Decibels, "db") => number,
            _ => return None,
        };
        Some(match self {
            Self::RiseTime => nearest_rate(value, attack_seconds),
            Self::FallTime => nearest_rate(value, fall_seconds),
            _ => value,
        })
    }
}

/// Adding zero turns a negative zero positive, so that no value reads `-0.0`.
fn rounded(value: f32, per_unit: f32) -> f32 {
    (value * per_unit).round() / per_unit + 0.0
}

fn nearest_rate(milliseconds: f32, seconds_at: fn(u8) -> f32) -> f32 {
    let halfway = |rate: u8| 500.0 * (seconds_at(rate) + seconds_at(rate + 1));
    (0..15)
        .take_while(|&rate| halfway(rate) < milliseconds)
        .count() as f32
}
