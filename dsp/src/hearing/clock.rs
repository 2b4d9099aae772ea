//! From the microphone's clock to the engine's.

/// The promptest block is looked for over one to two of these, which follows any drift.
const SPELL_SECONDS: f64 = 0.5;
/// A block that is later than this follows a gap in the sound.
const GAP_SECONDS: f64 = 0.25;

/// Blocks come in uneven lumps, and each may have waited. The promptest of late has waited least.
pub(super) struct Clock {
    /// How far ahead the engine's clock was at the least, in the last spell and in this one.
    least_ahead: [f64; 2],
    spell_ends: f64,
}

impl Clock {
    pub(super) const UNSET: Self = Self {
        least_ahead: [f64::INFINITY; 2],
        spell_ends: 0.0,
    };

    pub(super) fn follows_a_gap(&self, microphone_seconds: f64, engine_seconds: f64) -> bool {
        let [last, this] = self.least_ahead;
        engine_seconds - microphone_seconds > last.min(this) + GAP_SECONDS
    }

    /// Takes the time by each clock as a block ends, and gives how far ahead the engine's is.
    pub(super) fn ahead(&mut self, microphone_seconds: f64, engine_seconds: f64) -> f64 {
        let ahead = engine_seconds - microphone_seconds;
        let [last, this] = self.least_ahead;
        self.least_ahead = if microphone_seconds >= self.spell_ends {
            self.spell_ends = microphone_seconds + SPELL_SECONDS;
            [this, ahead]
        } else {
            [last, this.min(ahead)]
        };
        self.least_ahead[0].min(self.least_ahead[1])
    }
}
