//! One go at a rhythm, from its count-in to the last tap. Places are crotchets from the start of
//! the score that is tapped, so all that leads up to it is negative.

use std::ops::Range;
use std::time::Duration;

use super::TapStage;
use crate::score::Score;
use crate::tapping::{BOUNCE, Playhead};
use crate::work::Take;

/// How long before the start and after the end a tap may still belong to the rhythm. It is more than
/// the steady offset that the marking forgives.
const MARGIN: Duration = Duration::from_millis(400);
/// A tap before this, and no other, was made along with the count-in.
const FIRST_PLACE: f64 = -0.25;
/// A tap this soon after the last one that stands is the same note again.
const SAME_NOTE: f64 = 0.15;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Hands {
    Pressing,
    Clapping,
}

#[derive(Debug, Clone, PartialEq)]
pub(super) struct Run {
    /// Where the score starts in the passage.
    start: f64,
    length: f64,
    /// Where the rhythm is played first, and until the count-in that follows it.
    hearing: Option<Range<f64>>,
    notes: usize,
    /// There is no click to keep to, so the tempo may drift.
    is_silent: bool,
    taps: Vec<f64>,
    made_by: Option<Hands>,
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
    pub(super) fn new(
        start: f64,
        score: &Score,
        hearing: Option<Range<f64>>,
        is_silent: bool,
    ) -> Self {
        Self {
            start,
            length: score.bars.length().crotchets().into(),
            notes: score.onsets().len(),
            is_silent,
            made_by: None,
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
        self.take_stroke(playhead.crotchets_at(at) - self.start, Hands::Pressing)
    }

    pub(super) fn clap(&mut self, playhead: &Playhead, at: Duration) -> bool {
        self.take_stroke(playhead.crotchets_at(at) - self.start, Hands::Clapping)
    }

    /// A microphone hears a key's click as a clap, so once anything is pressed no clap counts.
    fn take_stroke(&mut self, place: f64, hands: Hands) -> bool {
        let (bounce, margin) = (self.crotchets(BOUNCE), self.crotchets(MARGIN));
        let is_inside = (self.standing_until.max(-margin)..self.end() + margin).contains(&place);
        match (self.made_by, hands) {
            (Some(Hands::Pressing), Hands::Clapping) => return false,
            (Some(Hands::Clapping), Hands::Pressing) if is_inside => {
                self.taps.retain(|&it| it < self.standing_until);
            }
            _ => {}
        }
        let is_bounce = |&tap: &f64| tap >= self.standing_until && (tap - place).abs() < bounce;
        if self.taps.iter().any(is_bounce) {
            return false;
        }
        if is_inside && self.taps.len() < Take::MOST_TAPS {
            // Two devices may tell of their taps out of turn.
            (self.taps).insert(self.taps.partition_point(|&it| it < place), place);
            self.made_by = Some(hands);
        }
        self.stage() != TapStage::Listening
    }

    /// Of the slowest take that is allowed for.
    fn end(&self) -> f64 {
        self.length
            * if self.is_silent {
                Take::LONGEST_DRIFT
            } else {
                1.0
            }
    }

    pub(super) fn is_silent(&self) -> bool {
        self.is_silent
    }

    pub(super) fn is_clapped(&self) -> bool {
        self.made_by == Some(Hands::Clapping)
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
        let may_be_slow = (1..self.notes).contains(&self.strokes());
        let end = if may_be_slow { self.end() } else { self.length };
        self.last_place >= end + self.crotchets(MARGIN)
    }

    pub(super) fn taps(&self) -> &[f64] {
        &self.taps
    }

    pub(super) fn has_taps(&self) -> bool {
        (self.taps.iter()).any(|it| (FIRST_PLACE..self.length).contains(it))
    }

    /// Claps for less than half of the notes are a noise in the room, or hands too far away.
    pub(super) fn was_heard(&self) -> bool {
        self.has_taps() && !(self.is_clapped() && 2 * self.strokes() < self.notes)
    }

    /// Not those that went along with the count-in.
    fn strokes(&self) -> usize {
        self.taps.iter().filter(|&&it| it >= FIRST_PLACE).count()
    }

    /// As if it had all gone at the tempo that the passage ended in; and how many percent slower it
    /// really went.
    pub(super) fn take(&self, score: &Score) -> (Take, i32) {
        let ms = |place: &f64| (place * self.crotchet.as_secs_f64() * 1000.0).round() as i32;
        let take = Take {
            crotchet_us: self.crotchet.as_micros() as u32,
            taps_ms: self.taps.iter().map(ms).collect(),
        };
        match self.is_silent {
            true => take.steadied(score),
            false => (take, 0),
        }
    }

    fn crotchets(&self, time: Duration) -> f64 {
        time.div_duration_f64(self.crotchet)
    }
}
