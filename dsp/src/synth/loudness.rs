//! How loud one voice is: its envelope and its velocity, through any number of strikes.

use super::controls::Controls;
use super::envelope::Envelope;
use super::levels::approach;
use crate::cell::CELL;

/// An earlier, harder strike of a note that is still held. As on a piano, striking it again softly
/// takes nothing away, so the voice is never quieter than this.
#[derive(Clone, Copy)]
struct HarderStrike {
    envelope: Envelope,
    velocity: f32,
}

#[derive(Default, Clone)]
pub(super) struct Loudness {
    pub(super) envelope: Envelope,
    harder: Option<HarderStrike>,
    /// Output samples of this cell that the envelope has been through.
    elapsed: usize,
    velocity: f32,
    /// Follows `velocity` smoothly when a sounding voice is struck again.
    pub(super) heard_velocity: f32,
}

impl Loudness {
    /// For a note that starts from silence, `offset` samples into the cell.
    pub(super) fn new(envelope: Envelope, velocity: f32, offset: usize) -> Self {
        Self {
            envelope,
            harder: None,
            elapsed: offset,
            velocity,
            heard_velocity: velocity,
        }
    }

    /// Takes a new velocity with no jump in level.
    pub(super) fn strike(&mut self, velocity: f32, is_restruck: bool, controls: &Controls) {
        let hardest = self.hardest_strike(controls);
        if is_restruck && hardest.velocity > velocity {
            // The harder strike keeps the level from jumping, so the velocity need not glide.
            (self.harder, self.heard_velocity) = (Some(hardest), velocity);
        } else if self.harder.take().is_some() {
            // The new note starts from the level that is being heard.
            (self.envelope, self.heard_velocity) = (hardest.envelope, hardest.velocity);
        }
        self.velocity = velocity;
    }

    /// The hardest strike so far, as loud as the voice is now.
    fn hardest_strike(&self, controls: &Controls) -> HarderStrike {
        let (envelope, velocity) = (self.envelope, self.velocity);
        let Some(mut harder) = self.harder else {
            return HarderStrike { envelope, velocity };
        };
        let share = gain_of(self.heard_velocity, controls) / gain_of(harder.velocity, controls);
        harder.envelope.raise_to(envelope.level() * share);
        harder
    }

    #[inline(always)]
    pub(super) fn each_envelope(&mut self, change: impl Fn(&mut Envelope)) {
        change(&mut self.envelope);
        if let Some(harder) = &mut self.harder {
            change(&mut harder.envelope);
        }
    }

    /// Runs up to `offset` samples into the cell.
    #[inline(always)]
    pub(super) fn catch_up(&mut self, offset: usize, controls: &Controls) {
        let cells = offset.saturating_sub(self.elapsed) as f32 / CELL as f32;
        let seconds = cells * controls.cell_seconds;
        self.each_envelope(|envelope| envelope.advance(&controls.rates, seconds));
        self.elapsed = self.elapsed.max(offset);
    }

    /// Runs to the end of the cell, and returns the gain there.
    #[inline(always)]
    pub(super) fn finish_cell(&mut self, controls: &Controls) -> f32 {
        self.catch_up(CELL, controls);
        self.elapsed = 0;
        self.heard_velocity = approach(self.heard_velocity, self.velocity, controls.smoothing);
        let gain = self.envelope.level() * gain_of(self.heard_velocity, controls);
        match &self.harder {
            Some(harder) => gain.max(harder.envelope.level() * gain_of(harder.velocity, controls)),
            None => gain,
        }
    }

    pub(super) fn is_steady(&self, controls: &Controls) -> bool {
        self.envelope.is_sustaining(&controls.rates)
            && self.heard_velocity == self.velocity
            && self.harder.is_none()
    }
}

/// From 0 to 1.
#[inline(always)]
fn gain_of(velocity: f32, controls: &Controls) -> f32 {
    1.0 - controls.levels.velocity_sensitivity * (1.0 - velocity)
}
