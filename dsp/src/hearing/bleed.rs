//! How loud the engine's own sound may be at the microphone, moment by moment.
//!
//! Nothing is assumed of the speakers, and little is remembered: the volume may be turned up or
//! headphones pulled out at any time. While the sound may be arriving, all that is heard may be it.
//! After that it can only die away. Levels are in decibels, and times in moments.

use super::pitch::SILENCE_DB;

/// Bluetooth's 300 ms, and the buffers at both ends.
pub(super) const LONGEST_DELAY: usize = 42;
/// The engine's level is given so long before the microphone's, whose window looks ahead.
pub(super) const LEAD: usize = 3;
const KEPT: usize = LONGEST_DELAY + LEAD + 4;

/// The engine is silent below this.
const INAUDIBLE_DB: f32 = -80.0;
/// As in a room that rings for 1.3 s.
const SLOWEST_DECAY_DB: f32 = 0.45;
/// A sound has ended once it is so far under its peak, which is slowly forgotten.
const ENDED_DB: f32 = 30.0;
const PEAK_FALLS_DB: f32 = 0.1;
const GAIN_FALLS_DB: f32 = 0.2;
const MARGIN_DB: f32 = 9.0;
/// A note's ring swells and fades, but comes back no further than this over its level of late.
const SWELL_DB: f32 = 12.0;
const OF_LATE: usize = 15;
/// A room's noise stays within this of its floor. More is a sound arriving.
const NOISE_DB: f32 = 10.0;
const FLOOR_RISES_DB: f32 = 0.06;
/// Speakers may favour one note over another by this much.
const UNEVEN_DB: f32 = 9.0;

/// The engine's level, and that of the part which any speakers would give.
#[derive(Debug, Clone, Copy)]
pub(super) struct Sent {
    pub all_db: f32,
    pub audible_db: f32,
}

pub(super) struct Bleed {
    /// The latest last.
    sent: [Sent; KEPT],
    heard_db: [f32; KEPT],
    floor_db: f32,
    peak_db: f32,
    /// The engine's level, held for the delay and then let fall as slowly as a room may.
    ringing_db: f32,
    /// The most that the microphone may have of that.
    gain_db: f32,
    /// The same by a stretch in which the engine was loud and the microphone quiet, as with
    /// headphones, and how much longer that is believed.
    proof: Option<(f32, usize)>,
    proof_lasts: usize,
    /// Those that the last two sounds showed.
    delays: [usize; 2],
    since_start: usize,
    since_end: usize,
}

impl Bleed {
    pub(super) fn new(proof_lasts: usize) -> Self {
        let silence = Sent {
            all_db: f32::NEG_INFINITY,
            audible_db: f32::NEG_INFINITY,
        };
        Self {
            sent: [silence; KEPT],
            heard_db: [0.0; KEPT],
            floor_db: 0.0,
            peak_db: INAUDIBLE_DB,
            ringing_db: 2.0 * SILENCE_DB,
            gain_db: 0.0,
            proof: None,
            proof_lasts,
            delays: [0; 2],
            since_start: usize::MAX,
            since_end: usize::MAX,
        }
    }

    pub(super) fn push(&mut self, sent: Sent, heard_db: f32) {
        let heard_db = heard_db.max(SILENCE_DB);
        self.sent.rotate_left(1);
        self.heard_db.rotate_left(1);
        (self.sent[KEPT - 1], self.heard_db[KEPT - 1]) = (sent, heard_db);
        self.peak_db = sent.all_db.max(self.peak_db - PEAK_FALLS_DB);
        let ended_db = INAUDIBLE_DB.max(self.peak_db - ENDED_DB);

        self.since_start = self.since_start.saturating_add(1);
        if sent.all_db > ended_db && self.since_end > LONGEST_DELAY {
            self.since_start = 0;
        }
        if self.since_start == KEPT - 2 {
            self.delays = [self.delays[1], self.latest_arrival()];
        }
        let delay = match self.since_start < KEPT - 2 {
            true => LONGEST_DELAY,
            false => self.delays[0].max(self.delays[1]),
        };
        let on_its_way = &self.sent[KEPT - (delay + LEAD + 1)..];
        let arriving_db = loudest(on_its_way.iter().map(|it| it.all_db));
        let fallen_db = (self.ringing_db - SLOWEST_DECAY_DB).max(2.0 * SILENCE_DB);
        self.ringing_db = arriving_db.max(fallen_db);

        if arriving_db > ended_db {
            let most_db = heard_db + MARGIN_DB - self.ringing_db;
            self.gain_db = most_db.max(self.gain_db - GAIN_FALLS_DB);
            self.since_end = 0;
        } else {
            let of_late_db = loudest(self.heard_db[KEPT - OF_LATE..].iter().copied());
            self.gain_db = self.gain_db.min(of_late_db + SWELL_DB - self.ringing_db);
            self.since_end = self.since_end.saturating_add(1);
            self.floor_db += FLOOR_RISES_DB;
        }
        self.floor_db = self.floor_db.min(heard_db);
        self.look_for_proof();
    }

    /// The delay of a sound that began as long ago as is kept. An earlier rise may be a key's thump.
    fn latest_arrival(&self) -> usize {
        let rises_to = |place: usize| {
            let before = &self.heard_db[place.saturating_sub(4)..place];
            before.iter().any(|it| self.heard_db[place] > it + NOISE_DB)
        };
        let arrival = (1..KEPT).rev().find(|&place| rises_to(place));
        arrival.map_or(LONGEST_DELAY, |it| {
            it.saturating_sub(LEAD).min(LONGEST_DELAY)
        })
    }

    fn look_for_proof(&mut self) {
        self.proof = (self.proof).and_then(|(gain, left)| Some((gain, left.checked_sub(1)?)));
        let heard_db = loudest(self.heard_db);
        let sent = self.sent[0];
        let was_loud = sent.all_db > INAUDIBLE_DB.max(self.peak_db - UNEVEN_DB);
        if was_loud && heard_db <= self.floor_db + NOISE_DB && sent.audible_db > INAUDIBLE_DB {
            let gain_db = heard_db + UNEVEN_DB - sent.audible_db;
            // One that is nearly as good is worth more for being fresh.
            if (self.proof).is_none_or(|(best_db, _)| gain_db < best_db + 1.0) {
                self.proof = Some((gain_db, self.proof_lasts));
            }
        }
    }

    /// Whether all of the latest moment may be the engine's.
    pub(super) fn may_explain(&self) -> bool {
        let gain_db = (self.proof).map_or(self.gain_db, |(it, _)| it.min(self.gain_db));
        self.heard_db[KEPT - 1] < gain_db + self.ringing_db
    }

    /// Whether the latest moment is no louder than the room's noise.
    pub(super) fn is_quiet(&self) -> bool {
        self.heard_db[KEPT - 1] <= self.floor_db + NOISE_DB
    }

    /// Whether the engine was making its sound at that moment, and not just letting it fade.
    pub(super) fn is_sounding(&self) -> bool {
        self.sent[KEPT - 1].all_db > INAUDIBLE_DB.max(self.peak_db - ENDED_DB / 2.0)
    }

    /// Whether the room may still ring with it.
    pub(super) fn may_ring(&self) -> bool {
        self.proof.is_none() && self.since_end as f32 * SLOWEST_DECAY_DB < 60.0
    }
}

fn loudest(levels_db: impl IntoIterator<Item = f32>) -> f32 {
    levels_db.into_iter().fold(f32::NEG_INFINITY, f32::max)
}
