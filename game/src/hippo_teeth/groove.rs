//! The drums of a game of rhythm. They go on in bars of two beats, each made while the bar before
//! it sounds, and the game takes its steps from them.

use dsp::Drum;

use super::{HippoTeeth, Phase};
use crate::activity::{Activity, Effects};
use crate::cells::Division;
use crate::cue::{Cue, Passage, Reveal};
use crate::piece::Form;
use crate::score::Bars;
use crate::tapping::Playhead;
use crate::topic::Step;

/// So a cloud that is sprayed on one beat arrives on the next.
pub const STEPS_PER_BEAT: u32 = super::CLOUD_HEIGHTS as u32;
const BEATS_PER_BAR: u32 = 2;
const STEPS_PER_BAR: u32 = STEPS_PER_BEAT * BEATS_PER_BAR;
const COUNT_IN_BARS: u32 = 2;
/// A tooth that is sprayed is heard so many beats later, as the bar between is already made.
const ECHO_BEATS: u32 = 2 * BEATS_PER_BAR;
const HAT_VELOCITY: f32 = 0.6;

/// At the first, the steps come six a second as in the original.
const FIRST_TEMPOS: [u32; 2] = [90, 72];
const WORMS_PER_TEMPO: u32 = 5;
const TEMPO_RISE: u32 = 4;
const MOST_RISES: u32 = 9;

/// Bars, beats and steps are counted from the start of the count-in.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Groove {
    pub(super) playhead: Option<Box<Playhead>>,
    /// The latest to have been heard.
    pub(super) step: u32,
    bars_made: u32,
    /// The bar in which the hidden worm first calls, once that is made.
    first_call: Option<u32>,
    latest_call: Option<u32>,
    pub(super) is_replay_due: bool,
    /// Beats that are to play a tooth's cell, each with its tooth.
    echoes: Vec<(u32, usize)>,
}

impl Groove {
    pub(super) fn beat(&self) -> u32 {
        self.step / STEPS_PER_BEAT
    }

    pub(super) fn is_counting_in(&self) -> bool {
        self.step < COUNT_IN_BARS * STEPS_PER_BAR
    }

    /// Has the snare answer a spray on `beat` with its tooth's cell.
    pub(super) fn echo(&mut self, beat: u32, tooth: usize) {
        self.echoes.retain(|&(echo, _)| echo >= beat);
        self.echoes.push((beat + ECHO_BEATS, tooth));
    }

    pub(super) fn echo_on(&self, beat: u32) -> Option<usize> {
        Some(self.echoes.iter().find(|it| it.0 == beat)?.1)
    }

    pub(super) fn await_new_worm(&mut self) {
        (self.first_call, self.is_replay_due) = (None, false);
    }
}

impl HippoTeeth {
    /// `None` unless this is a game of rhythm.
    pub(super) fn division(&self) -> Option<Division> {
        Division::of(&self.items)
    }

    /// Set work keeps its first tempo. In a DAW the song's takes the place of this one.
    pub(super) fn beats_per_minute(&self) -> u32 {
        let rises = match self.worms_left() {
            Some(_) => 0,
            None => (self.worms_caught / WORMS_PER_TEMPO).min(MOST_RISES),
        };
        FIRST_TEMPOS[usize::from(self.options.slow)] + rises * TEMPO_RISE
    }

    pub(super) fn start_groove(&mut self, division: Division, out: &mut Effects) {
        self.groove = Groove {
            bars_made: COUNT_IN_BARS,
            ..Groove::default()
        };
        (self.can, self.cloud) = Default::default();
        self.phase = Phase::Waiting { ticks_left: 0 };
        let bars = Bars::new(division.metre(BEATS_PER_BAR), COUNT_IN_BARS as u8);
        let count_in = Step::clicks(bars, bars.length());
        out.play(self.in_tempo(division, Passage::new(count_in, Reveal::Notes)));
        self.make_bar(division, out);
    }

    /// The snare only ever plays a cell: by ear the worm's, and otherwise those that were sprayed.
    pub(super) fn make_bar(&mut self, division: Division, out: &mut Effects) {
        let (bar, groove) = (self.groove.bars_made, &mut self.groove);
        groove.bars_made += 1;
        let is_due =
            self.options.is_by_ear() && (groove.first_call.is_none() || groove.is_replay_due);
        // Two calls in a row would be heard as one, though they may be of two worms.
        let calls = is_due && groove.latest_call != Some(bar - 1);
        if calls {
            groove.first_call.get_or_insert(bar);
            (groove.latest_call, groove.is_replay_due) = (Some(bar), false);
        }
        let beats = (bar * BEATS_PER_BAR..(bar + 1) * BEATS_PER_BAR).flat_map(|beat| {
            match calls
                .then_some(self.worm.tooth)
                .or(self.groove.echo_on(beat))
            {
                Some(tooth) => Step::performing(&division.written(self.items[tooth]), Form::Cells),
                None => plain_beat(division),
            }
        });
        let reveal = if calls {
            Reveal::Nothing
        } else {
            Reveal::Notes
        };
        let passage = self.in_tempo(division, Passage::new(beats, reveal));
        out.cues.push(Cue::Sequel(passage));
    }

    fn in_tempo(&self, division: Division, passage: Passage) -> Passage {
        Passage {
            tempo_bpm: Some(self.beats_per_minute() as f32 * division.beat().crotchets()),
            ..passage
        }
    }

    /// Takes the steps that have reached the ear since the last tick.
    pub(super) fn keep_time(&mut self, division: Division, out: &mut Effects) {
        let Some(playhead) = &self.groove.playhead else {
            return;
        };
        let beats = playhead.heard() / f64::from(division.beat().crotchets());
        let due = (beats * f64::from(STEPS_PER_BEAT)) as u32;
        for step in (self.groove.step + 1..=due).take(STEPS_PER_BAR as usize) {
            if self.is_over() {
                return;
            }
            self.groove.step = step;
            self.enter_phase_of(step / STEPS_PER_BAR, out);
            if self.phase == Phase::Hunting {
                self.step(out);
            }
            self.release_spray(out);
        }
    }

    fn enter_phase_of(&mut self, bar: u32, out: &mut Effects) {
        let phase = match self.groove.first_call {
            _ if !self.options.is_by_ear() && !self.groove.is_counting_in() => Phase::Hunting,
            Some(call) if bar > call => Phase::Hunting,
            Some(call) if bar == call => Phase::Calling { spray_held: false },
            _ => return,
        };
        if phase != self.phase && phase == Phase::Hunting && self.options.is_by_ear() {
            out.announce("Which tooth?");
        }
        self.phase = phase;
    }
}

/// The kick drum, and a hi-hat on each quaver.
fn plain_beat(division: Division) -> Vec<Step> {
    let hat = Step {
        velocity: HAT_VELOCITY,
        ..Step::of_drum(Drum::Hat, 0.5)
    };
    let mut steps = vec![hat; (2.0 * division.beat().crotchets()) as usize];
    steps[0] = Step {
        drums: vec![Drum::Kick, Drum::Hat],
        ..Step::rest(0.5)
    };
    steps
}
