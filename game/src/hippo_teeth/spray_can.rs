//! The spray in a game of rhythm, which works only on the beat.

use std::time::Duration;

use super::groove::STEPS_PER_BEAT;
use super::{HippoTeeth, Phase};
use crate::activity::Effects;
use crate::cells::Division;
use crate::cue::Jingle;

/// On either side of a beat. A hand leads the beat by up to 80 ms, and wavers by 30 or so.
const WINDOW: Duration = Duration::from_millis(120);
/// At a quick tempo the window narrows, so that most of each beat is still off it.
const WIDEST_WINDOW_BEATS: f64 = 0.22;
/// How long a press's timing is shown.
const SHOWN_STEPS: u32 = 2 * STEPS_PER_BEAT;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    OnTheBeat,
    Early,
    Late,
    /// On the beat, but after a press that was not.
    Jammed,
}

impl Verdict {
    pub fn word(self) -> &'static str {
        match self {
            Self::OnTheBeat => "On the beat",
            Self::Early => "Early",
            Self::Late => "Late",
            Self::Jammed => "Jammed",
        }
    }
}

/// How a press lay against the beat.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Timing {
    pub verdict: Verdict,
    /// In hundredths of the window, from which early is negative.
    pub error_percent: i32,
}

#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct SprayCan {
    /// The latest beat to have had its spray.
    sprayed: Option<u32>,
    /// The column of that spray, while it waits for its beat.
    held: Option<usize>,
    /// A press off the beat jams the can for the beat to come, so that mashing never pays.
    jammed: Option<u32>,
    /// With the step at which it was made.
    latest: Option<(Timing, u32)>,
}

impl SprayCan {
    pub(super) fn timing_shown(&self, step: u32) -> Option<Timing> {
        Some(self.latest.filter(|it| step < it.1 + SHOWN_STEPS)?.0)
    }
}

impl HippoTeeth {
    /// A press `at` this time, which outside the hunt is only practice.
    pub(super) fn press_can(&mut self, division: Division, at: Duration, out: &mut Effects) {
        let Some(playhead) = &self.groove.playhead else {
            return;
        };
        let crotchets = f64::from(division.beat().crotchets());
        let place = playhead.crotchets_at(at) / crotchets;
        let window = WINDOW.as_secs_f64() / (playhead.crotchet().as_secs_f64() * crotchets);
        let error = (place - place.round()) / window.min(WIDEST_WINDOW_BEATS);
        let (can, beat) = (&mut self.can, Some(place.round() as u32));
        let verdict = match error {
            ..-1.0 => Verdict::Early,
            ..=1.0 if can.jammed == beat => Verdict::Jammed,
            // A chord, or a key that bounces.
            ..=1.0 if can.sprayed == beat => return,
            ..=1.0 => Verdict::OnTheBeat,
            _ => Verdict::Late,
        };
        let error_percent = (100.0 * error) as i32;
        can.latest = Some((
            Timing {
                verdict,
                error_percent,
            },
            self.groove.step,
        ));
        match verdict {
            Verdict::OnTheBeat => {
                (can.sprayed, can.held) = (beat, Some(self.vet));
                return self.release_spray(out);
            }
            Verdict::Early | Verdict::Late => can.jammed = Some(place.ceil() as u32),
            Verdict::Jammed => {}
        }
        out.announce(format!("{}.", verdict.word()));
        if self.phase == Phase::Hunting {
            out.jingle(Jingle::Blocked);
        }
    }

    /// Lets a spray go once its beat has come, as high as if it had gone on the very beat.
    pub(super) fn release_spray(&mut self, out: &mut Effects) {
        let Some(beat) = self.can.sprayed.filter(|&it| it <= self.groove.beat()) else {
            return;
        };
        let Some(column) = self.can.held.take().filter(|_| self.may_spray()) else {
            return;
        };
        self.let_out_cloud(column, out);
        if !self.options.is_by_ear() {
            self.groove.echo(beat, column);
        }
        for _ in beat * STEPS_PER_BEAT..self.groove.step {
            self.raise_cloud(out);
        }
    }
}
