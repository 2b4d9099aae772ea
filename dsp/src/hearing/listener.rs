//! The engine's ear: both listeners on one microphone, dated by the engine's clock, with the engine's
//! own sound left out.

use serde::{Deserialize, Serialize};

use super::bleed::{self, Bleed, Sent};
use super::clock::Clock;
use super::doubts::Doubts;
use super::echoes::Echoes;
use super::filter::ClickNotches;
use super::played::{Played, Powers};
use super::{ClapFinder, Hum, Moment, PitchTracker, slots};

/// In moments: how long it is believed that the microphone does not hear notes, and clicks.
const PROOFS_LAST: [usize; 2] = [150, 2000];
/// What the notches leave of a click has no pitch below this, so a voice is heard through it.
const CLICKS_LOWEST_HZ: f32 = 800.0;
/// The notches come in and out slowly enough to make no sound of their own.
const NOTCHES_FADE_SECONDS: f64 = 0.01;
/// In moments: sound from so long before listening began may still be in the room.
const REMEMBERED: i64 = 200;
/// A sound that was there before listening began seems to start with it.
const WAKING_MS: u64 = 30;
const SLOTS_PER_MOMENT: i64 = slots::PER_SECOND / Moment::PER_SECOND as i64;

/// What a microphone has given.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Heard {
    /// One for [each moment](Moment::PER_SECOND), with a voice or without. They come in order, but
    /// up to 0.8 s late just after the engine has made a sound.
    Moment(Moment),
    /// In place of a moment that may hold the engine's own sound.
    OwnSound,
    Clap,
}

pub(crate) struct Listener {
    sample_rate: f32,
    sample_seconds: f64,
    samples: u64,
    moments: u64,
    last_moment_at: f64,
    clock: Clock,
    /// From 0 to 1.
    notches_depth: f64,
    notches: ClickNotches,
    pitch: PitchTracker,
    hum: Hum,
    notes: Bleed,
    clicks: Bleed,
    doubts: Doubts,
    claps: ClapFinder,
    echoes: Echoes,
}

impl Listener {
    pub(crate) fn new(sample_rate: f32) -> Self {
        let rate = super::usable(sample_rate);
        let [notes, clicks] = PROOFS_LAST.map(Bleed::new);
        Self {
            sample_rate,
            sample_seconds: 1.0 / rate,
            samples: 0,
            moments: 0,
            last_moment_at: 0.0,
            clock: Clock::UNSET,
            notches_depth: 0.0,
            notches: ClickNotches::new(rate),
            pitch: PitchTracker::new(sample_rate),
            hum: Hum::default(),
            notes,
            clicks,
            doubts: Doubts::NONE,
            claps: ClapFinder::new(sample_rate),
            echoes: Echoes::new(rate),
        }
    }

    pub(crate) fn sample_rate(&self) -> f32 {
        self.sample_rate
    }

    /// Gives what `samples` decide, and when it was. The last of them came at `now`. Both times are
    /// in seconds of what was `played`.
    pub(crate) fn push(
        &mut self,
        samples: &[f32],
        now: f64,
        played: &Played,
        mut heard: impl FnMut(Heard, f64),
    ) {
        if samples.is_empty() {
            return;
        }
        let length = |it: &Self| (it.samples + samples.len() as u64) as f64 * it.sample_seconds;
        if self.clock.follows_a_gap(length(self), now) {
            *self = Self::new(self.sample_rate);
        }
        let began = self.clock.ahead(length(self), now);
        for &sample in samples {
            let sample = super::sound(sample);
            let notched = self.notches.run(sample);
            let at = began + self.samples as f64 * self.sample_seconds;
            self.samples += 1;
            self.echoes.push(notched, slots::at(at));

            let step = self.sample_seconds / NOTCHES_FADE_SECONDS;
            let step = if self.clicks.may_ring() { step } else { -step };
            self.notches_depth = (self.notches_depth + step).clamp(0.0, 1.0);
            let sample = sample + (notched - sample) * self.notches_depth;

            if let Some(moment) = self.pitch.next(sample) {
                let at = began + self.moments as f64 / Moment::PER_SECOND as f64;
                self.compare(moment, slots::at(at), played);
                self.last_moment_at = self.last_moment_at.max(at);
                self.report(moment, self.last_moment_at, &mut heard);
                self.moments += 1;
            }
            let date = |ms: u64| began + ms as f64 / 1000.0;
            let is_own =
                |ms| ms < WAKING_MS || self.echoes.may_explain(slots::at(date(ms)), played);
            if let Some(ms) = self.claps.next(sample, is_own) {
                heard(Heard::Clap, date(ms));
            }
        }
    }

    fn compare(&mut self, moment: Moment, slot: i64, played: &Played) {
        let mut push = |slot: i64, heard_db: f32| {
            self.notes.push(sent(played, slot, false), heard_db);
            self.clicks.push(sent(played, slot, true), heard_db);
        };
        // What was not heard may have been as loud as can be. The first windows are not yet full.
        if self.moments == 0 {
            (-REMEMBERED..0).for_each(|back| push(slot + back * SLOTS_PER_MOMENT, 0.0));
        }
        push(
            slot,
            if self.moments < 2 {
                0.0
            } else {
                moment.level_db
            },
        );
    }

    fn report(&mut self, moment: Moment, at: f64, heard: &mut impl FnMut(Heard, f64)) {
        self.hum.push(moment);
        let moment = self.hum.removed_from(moment);
        let is_through_clicks = moment.hz.is_some_and(|hz| hz < CLICKS_LOWEST_HZ);
        let may_be_own =
            self.notes.may_explain() || self.clicks.may_explain() && !is_through_clicks;
        if may_be_own {
            self.pitch.disown();
            self.claps.disown();
        } else if self.doubts.were_all_doubtful() {
            self.pitch.start_afresh();
        }
        let is_sounding = self.notes.is_sounding();
        if moment.hz.is_some() && !is_sounding && (may_be_own || !self.doubts.is_empty()) {
            return self.doubts.push((moment, at), may_be_own, heard);
        }
        self.doubts.give_up(heard);
        let is_silence = moment.hz.is_none() && self.notes.is_quiet() && !is_sounding;
        match may_be_own && !is_silence {
            true => heard(Heard::OwnSound, at),
            false => heard(Heard::Moment(moment), at),
        }
    }
}

/// The engine's clicks, or all its other sound, a little ahead of `slot`.
fn sent(played: &Played, slot: i64, of_clicks: bool) -> Sent {
    let last = slot + bleed::LEAD as i64 * SLOTS_PER_MOMENT;
    let level_db = |part: fn(Powers) -> f32| {
        let slots = (last - 3..=last).filter(|&it| played.is_click(it) == of_clicks);
        let power = slots.map(|it| part(played.at(it))).fold(0.0, f32::max);
        10.0 * power.log10()
    };
    Sent {
        all_db: level_db(|it| it.all),
        audible_db: level_db(|it| it.audible),
    }
}
