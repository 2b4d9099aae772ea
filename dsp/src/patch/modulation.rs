//! The LFOs, and the slots that lead a source to a target.

use serde::{Deserialize, Serialize};

use super::{LfoSync, Patch};

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum LfoShape {
    #[serde(rename = "sine")]
    Sine,
    #[serde(rename = "triangle")]
    Triangle,
    #[serde(rename = "rise")]
    Rise,
    #[serde(rename = "fall")]
    Fall,
    #[serde(rename = "square")]
    Square,
    /// A new level for each cycle.
    #[serde(rename = "random")]
    Random,
}

/// Velocity, wheel and pressure run from 0 to 1, and the key and the LFOs from -1 to 1.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModSource {
    #[serde(rename = "off")]
    Off,
    #[serde(rename = "velocity")]
    Velocity,
    /// The mod wheel, which adds no vibrato of its own while a slot uses it.
    #[serde(rename = "wheel")]
    Wheel,
    /// The greater of the channel's and the key's.
    #[serde(rename = "pressure")]
    Pressure,
    /// Zero at middle C, and 1 five octaves up.
    #[serde(rename = "key")]
    Key,
    #[serde(rename = "lfo1")]
    Lfo1,
    #[serde(rename = "lfo2")]
    Lfo2,
}

/// With how far each goes for a source of 1 and an amount of 100%.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum ModTarget {
    /// 12 semitones.
    #[serde(rename = "pitch")]
    Pitch,
    /// 49% of a cycle.
    #[serde(rename = "pulse_width")]
    Width,
    /// Five octaves.
    #[serde(rename = "cutoff")]
    Cutoff,
    /// 15 steps.
    #[serde(rename = "resonance")]
    Resonance,
    /// 36 semitones.
    #[serde(rename = "interval")]
    Interval,
    /// 200 cents.
    #[serde(rename = "vibrato")]
    Vibrato,
    /// Down to silence at the source's lowest, or for a negative amount its highest.
    #[serde(rename = "volume")]
    Volume,
    /// From the middle to the right.
    #[serde(rename = "pan")]
    Pan,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Lfo {
    pub shape: LfoShape,
    /// Its speed while `sync` is free.
    pub hz: f32,
    pub sync: LfoSync,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub struct ModSlot {
    pub source: ModSource,
    pub target: ModTarget,
    pub amount_percent: f32,
}

impl ModSlot {
    pub fn is_on(&self) -> bool {
        self.source != ModSource::Off && self.amount_percent != 0.0
    }
}

impl Patch {
    pub fn lfos(&self) -> [Lfo; 2] {
        let lfo = |shape, hz, sync| Lfo { shape, hz, sync };
        [
            lfo(self.lfo1_shape, self.lfo1_hz, self.lfo1_sync),
            lfo(self.lfo2_shape, self.lfo2_hz, self.lfo2_sync),
        ]
    }

    pub fn mod_slots(&self) -> [ModSlot; 4] {
        let slot = |source, target, amount_percent| ModSlot {
            source,
            target,
            amount_percent,
        };
        [
            slot(self.mod1_source, self.mod1_target, self.mod1_percent),
            slot(self.mod2_source, self.mod2_target, self.mod2_percent),
            slot(self.mod3_source, self.mod3_target, self.mod3_percent),
            slot(self.mod4_source, self.mod4_target, self.mod4_percent),
        ]
    }

    /// Whether any slot takes anything from `source`.
    pub fn uses(&self, source: ModSource) -> bool {
        let slots = self.mod_slots();
        slots
            .iter()
            .any(|slot| slot.is_on() && slot.source == source)
    }
}
