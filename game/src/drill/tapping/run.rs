//! One go at a rhythm, from its count-in to the last tap. Places are crotchets from the start of
//! the score that is tapped, so all that leads up to it is negative.

use std::ops::Range;
use std::time::Duration;

use super::TapStage;
use crate::tapping::{BOUNCE, Playhead};
use crate::work::Take;

/// How long before the start and after the end a tap may still belong to the rhythm. It is more than
/// the steady offset that the marking forgives.
const MARGIN: Duration = Duration::from_millis(400);
/// A tap before this, and no other, was made along with the count-in.
const FIRST_PLACE: f64 = -0.25;
/// A tap this soon after the last one that stands is the same note again.
const SAME_NOTE: f64 = 0.15;

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Run {
    /// Where the score starts in the passage.
    start: f64,
    length: f64,
    /// Where the rhythm is played first, and until the count-in that follows it.
    hearing: Option<Range<f64>>,
    taps: Vec<f64>,
    /// Up to here the taps are those of an earlier take.
    standing_until: f64,
    /// What is being heard, and what was a frame ago. A frame's taps come after its ticks, so only
    /// by the latter is it known that all have come.
    place: f64,
    last_place: f64,
    crotchet: Duration,
}

impl Run {
    /// `start` and `hearing` are counted from the start of the passage.
    pub(super) fn new(start: f64, length: f64, hearing: Option<Range<f64>>) -> Self {
        Self {
            start,
            length,
            hearing: hearing.map(|it| it.start - start..it.end - start),
            taps: Vec::new(),
            standing_until: f64::NEG_INFINITY,
            place: -start,
            last_place: -start,
            crotchet: Duration::from_secs(1),
        }
    }

    pub(super) fn going_on_from(self, taps: Vec<f64>) -> Self {
        Self {
            standing_until: taps.last().map_or(f64::NEG_INFINITY, |it| it + SAME_NOTE),
            taps,
            ..self
        }
    }

    pub(super) fn follow(&mut self, playhead: &Playhead) {
        self.last_place = std::mem::replace(&mut self.place, playhead.heard() - self.start);
        self.crotchet = playhead.crotchet();
    }

    /// Returns whether the pad should answer it, as it does during the count-in too.
    pub(super) fn tap(&mut self, playhead: &Playhead, at: Duration) -> bool {
        let place = playhead.crotchets_at(at) - self.start;
        let (bounce, margin) = (self.crotchets(BOUNCE), self.crotchets(MARGIN));
        let is_bounce = |&tap: &f64| tap >= self.standing_until && (tap - place).abs() < bounce;
        if self.taps.iter().any(is_bounce) {
            return false;
        }
        let is_inside = (self.standing_until.max(-margin)..self.length + margin).contains(&place);
        if is_inside && self.taps.len() < Take::MOST_TAPS {
            // Two devices may tell of their taps out of turn.
            (self.taps).insert(self.taps.partition_point(|&it| it < place), place);
        }
        self.stage() != TapStage::Listening
    }

    pub(super) fn stage(&self) -> TapStage {
        match &self.hearing {
            Some(hearing) if self.place < hearing.end => TapStage::Listening,
            _ if self.place < 0.0 => TapStage::CountingIn,
            _ => TapStage::Tapping,
        }
    }

    pub(super) fn place(&self) -> f64 {
        self.place
    }

    /// Where in the rhythm its first playing is.
    pub(super) fn place_in_hearing(&self) -> Option<f64> {
        let hearing = self
            .hearing
            .as_ref()
            .filter(|it| it.contains(&self.place))?;
        Some(self.place - hearing.start)
    }

    pub(super) fn has_begun(&self) -> bool {
        self.place > -self.start
    }

    pub(super) fn has_begun_the_rhythm(&self) -> bool {
        (self.hearing.as_ref()).is_some_and(|it| self.place >= it.start)
    }

    pub(super) fn is_over(&self) -> bool {
        self.last_place >= self.length + self.crotchets(MARGIN)
    }

    pub(super) fn taps(&self) -> &[f64] {
        &self.taps
    }

    pub(super) fn has_taps(&self) -> bool {
        (self.taps.iter()).any(|it| (FIRST_PLACE..self.length).contains(it))
    }

    /// As if it had all gone at the tempo that it ended in.
    pub(super) fn take(&self) -> Take {
        let ms = |place: &f64| (place * self.crotchet.as_secs_f64() * 1000.0).round() as i32;
        Take {
            crotchet_us: self.crotchet.as_micros() as u32,
            taps_ms: self.taps.iter().map(ms).collect(),
        }
    }

    fn crotchets(&self, time: Duration) -> f64 {
        time.div_duration_f64(self.crotchet)
    }
}
