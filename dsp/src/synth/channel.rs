//! The pedals, wheels, levels and bend range of one channel.

use crate::midi::MIDI_CHANNELS;
use crate::{Half, Midi};

/// Keys on the screen have a channel of their own, so that they cannot end a track's notes.
pub(crate) const SCREEN_CHANNEL: u8 = MIDI_CHANNELS;

pub(super) const CHANNELS: usize = MIDI_CHANNELS as usize + 1;

/// Numbers of registered parameters, coarse half first.
const BEND_RANGE: [u8; 2] = [0, 0];
const NO_PARAMETER: [u8; 2] = [127, 127];

#[derive(Debug, Clone, Copy)]
pub(super) struct Channel {
    pub(super) is_sustain_down: bool,
    pub(super) is_sostenuto_down: bool,
    pub(super) is_soft_down: bool,
    pub(super) mod_wheel: f32,
    pub(super) pressure: f32,
    volume: f32,
    expression: f32,
    pub(super) pan: f32,
    bend: f32,
    /// Semitones and cents, once a message has set them in place of the patch's range.
    pub(super) bend_range: Option<[u8; 2]>,
    registered: [u8; 2],
    /// Whether data entry goes to `registered`, and not to an unregistered parameter.
    is_registered_selected: bool,
}

impl Channel {
    pub(super) const AT_REST: Self = Self {
        is_sustain_down: false,
        is_sostenuto_down: false,
        is_soft_down: false,
        mod_wheel: 0.0,
        pressure: 0.0,
        volume: 1.0,
        expression: 1.0,
        pan: 0.0,
        bend: 0.0,
        bend_range: None,
        registered: NO_PARAMETER,
        is_registered_selected: false,
    };

    /// `patch_range` is the patch's bend range in semitones.
    pub(super) fn control(&mut self, event: Midi, patch_range: u8) {
        match event {
            Midi::Sustain(is_down) => self.is_sustain_down = is_down,
            Midi::Sostenuto(is_down) => self.is_sostenuto_down = is_down,
            Midi::Soft(is_down) => self.is_soft_down = is_down,
            Midi::PitchBend(bend) => self.bend = bend,
            Midi::ModWheel(depth) => self.mod_wheel = depth,
            Midi::ChannelPressure(pressure) => self.pressure = pressure,
            Midi::Volume(volume) => self.volume = volume,
            Midi::Expression(share) => self.expression = share,
            Midi::Pan(pan) => self.pan = pan,
            Midi::SelectRegistered(half, number) => {
                self.registered[half as usize] = number;
                self.is_registered_selected = true;
            }
            Midi::SelectUnregistered => self.is_registered_selected = false,
            Midi::DataEntry(half, value)
                if self.is_registered_selected && self.registered == BEND_RANGE =>
            {
                self.bend_range = Some(match half {
                    // As with every pair of controllers, the coarse half clears the fine one.
                    Half::Coarse => [value, 0],
                    Half::Fine => [self.range(patch_range)[0], value],
                });
            }
            Midi::ResetControllers => {
                let bend_range = self.bend_range;
                self.reset();
                self.bend_range = bend_range;
            }
            _ => {}
        }
    }

    /// All but the volume and the pan.
    pub(super) fn reset(&mut self) {
        *self = Self {
            volume: self.volume,
            pan: self.pan,
            ..Self::AT_REST
        };
    }

    pub(super) fn bend_semitones(&self, patch_range: u8) -> f32 {
        let [semitones, cents] = self.range(patch_range).map(f32::from);
        self.bend * (semitones + cents / 100.0)
    }

    /// Each of the two controllers takes off 12 dB at half way, as General MIDI has it.
    pub(super) fn gain(&self) -> f32 {
        (self.volume * self.expression).powi(2)
    }

    fn range(&self, patch_range: u8) -> [u8; 2] {
        self.bend_range.unwrap_or([patch_range, 0])
    }
}

/// Left and right, at the same power wherever `pan` is between -1 and 1.
#[inline]
pub(super) fn pan_gains(gain: f32, pan: f32) -> [f32; 2] {
    let pan = pan.clamp(-1.0, 1.0);
    [gain * (1.0 - pan).sqrt(), gain * (1.0 + pan).sqrt()]
}
