//! Plays the drum kit: each stroke is one voice, with a patch and a filter of its own.

use super::Time;
use super::bank::{Bank, Workspace};
use super::controls::Controls;
use super::keys::Key;
use super::levels::{Levels, Performance, VOICE_LEVEL};
use super::voice::Strike;
use crate::cell::{Mixdown, SPAN};
use crate::lanes::*;
use crate::{KIT, KitDrum, Patch};

struct Pad {
    /// The drum, and the key that struck it.
    stroke: Option<(&'static KitDrum, Key)>,
    controls: Controls,
    bank: Bank,
    /// Left and right, at the end of the last cell.
    gains: Option<[f32; 2]>,
}

pub(super) struct Kit {
    pads: Box<[Pad]>,
    sample_rate: f32,
    is_active: bool,
}

impl Kit {
    pub(super) fn new(strokes: usize, sample_rate: f32) -> Self {
        let pad = |_| Pad {
            stroke: None,
            controls: Controls::new(&Patch::PLAIN, &Performance::AT_REST, sample_rate),
            bank: Bank::new(1),
            gains: None,
        };
        Self {
            pads: (0..strokes).map(pad).collect(),
            sample_rate,
            is_active: false,
        }
    }

    pub(super) fn is_active(&self) -> bool {
        self.is_active
    }

    pub(super) fn is_sounding_on(&self, channel: u8) -> bool {
        let mut strokes = self.pads.iter().filter_map(|pad| pad.stroke);
        self.is_active && strokes.any(|(_, key)| key.channel == channel)
    }

    /// Takes the tuning and the velocity's effect from `patch`. A key with no drum does nothing.
    pub(super) fn strike(&mut self, strike: Strike, patch: &Patch) {
        let Some(drum) = KIT.iter().find(|drum| drum.key == strike.key.note) else {
            return;
        };
        self.cut(strike.offset, |other, key| {
            let is_rival = drum.choke_group.is_some() && other.choke_group == drum.choke_group;
            key.channel == strike.key.channel && (other.key == drum.key || is_rival)
        });
        // The bits of positive floats are in the same order as their values.
        let loss = |pad: &&mut Pad| {
            let voice = &pad.bank.voices[0];
            let is_new = voice.heard_pitch.is_none();
            (pad.stroke).map(|_| (voice.is_held(), is_new, voice.level().to_bits()))
        };
        let Some(pad) = self.pads.iter_mut().min_by_key(loss) else {
            return;
        };
        let own = Patch {
            hard_restart: true,
            sustain_step: 0,
            unison: 1,
            tuning_hz: patch.tuning_hz,
            velocity_sensitivity_percent: patch.velocity_sensitivity_percent,
            ..drum.patch
        };
        pad.controls = Controls::new(&own, &Performance::AT_REST, self.sample_rate);
        if pad.stroke.replace((drum, strike.key)).is_none() {
            pad.gains = None;
        }
        let key = Key {
            note: drum.note,
            ..strike.key
        };
        let from = drum.note.into();
        (pad.bank.take(0)).strike(
            Strike {
                key,
                from,
                ..strike
            },
            &pad.controls,
        );
        self.is_active = true;
    }

    /// Ends quickly the strokes that `is_ended` picks.
    pub(super) fn cut(&mut self, offset: usize, is_ended: impl Fn(&KitDrum, Key) -> bool) {
        for pad in &mut self.pads {
            if pad.stroke.is_some_and(|(drum, key)| is_ended(drum, key)) {
                pad.bank.voices[0].choke(offset, &pad.controls);
            }
        }
    }

    pub(super) fn reset(&mut self) {
        for pad in &mut self.pads {
            pad.stroke = None;
            pad.bank.reset();
        }
        self.is_active = false;
    }

    /// Adds a cell to `sum`. The channels' volume and pan come from `levels`.
    pub(super) fn render(
        &mut self,
        vectors: Vectors,
        levels: &Levels,
        time: Time,
        workspace: &mut Workspace,
        sum: &mut Mixdown,
    ) {
        self.is_active = false;
        for pad in &mut self.pads {
            let Some((drum, key)) = pad.stroke else {
                continue;
            };
            let mut sound = Mixdown::silence();
            pad.controls.advance(time);
            pad.bank
                .render(vectors, &pad.controls, workspace, &mut sound);

            let wheels = &levels.wheels[usize::from(key.channel)];
            let gain = pad.controls.levels.gain / VOICE_LEVEL;
            let to = wheels.gains(drum.pan).map(|side| side * gain);
            let from = pad.gains.replace(to).unwrap_or(to);
            with_vectors!(vectors, simd => {
                for (side, sum) in sum.sides().iter_mut().enumerate() {
                    let gain = Ramp::between(from[side], to[side], SPAN);
                    mix(simd, sum, &sound.centre, gain);
                    if let Some(sides) = &sound.sides {
                        mix(simd, sum, &sides[side], gain);
                    }
                }
            });
            pad.stroke.take_if(|_| !pad.bank.is_active());
            self.is_active |= pad.stroke.is_some();
        }
    }
}
