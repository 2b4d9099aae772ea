//! The pitch of a voice or a whistle, every 10 ms: the best path through each window's candidates,
//! decided two windows late.

use serde::{Deserialize, Serialize};

use super::input::{Input, RATE};
use super::periods::{CANDIDATES, Candidate, Periods, WINDOW};

const HOP: usize = RATE / Moment::PER_SECOND;
/// With half a window, that is 43 ms.
const DECIDED_AFTER: usize = 2;
/// The state after the candidates.
const UNVOICED: usize = CANDIDATES;
const STATES: usize = CANDIDATES + 1;

// In a candidate's strength. They are fitted to the clips that docs/benchmarks.md names.
const UNVOICED_STRENGTH: f32 = 0.53;
const STARTING_OR_STOPPING: f32 = 0.44;
const FOR_AN_OCTAVE_LEAP: f32 = 0.9;
/// There is no fixed gate, which a quiet child would fall under. A sound counts for less the further
/// it is below this many decibels under the loudest of late.
const FAINT_UNDER_DB: f32 = 16.0;
const PER_FAINT_DB: f32 = 0.035;
const LOUDEST_FALLS_DB_PER_SECOND: f32 = 1.5;
/// The last bit of a sixteen-bit recording.
pub(super) const SILENCE_DB: f32 = -90.0;

/// What is heard in the window around one instant.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Moment {
    /// `None` is no voice.
    pub hz: Option<f32>,
    pub level_db: f32,
}

impl Moment {
    /// The first is at the first sample.
    pub const PER_SECOND: usize = 100;
    pub const SILENT: Self = Self {
        hz: None,
        level_db: SILENCE_DB,
    };

    /// As a MIDI note, with a fraction.
    pub fn midi(&self) -> Option<f32> {
        self.hz.map(|hz| 69.0 + 12.0 * (hz / 440.0).log2())
    }
}

#[derive(Debug, Default, Clone, Copy)]
struct Step {
    candidates: [Candidate; CANDIDATES],
    level_db: f32,
    /// For each state, the one before it on its best path.
    came_from: [usize; STATES],
}

pub struct PitchTracker {
    input: Input,
    path: Path,
}

struct Path {
    periods: Periods,
    window: [f32; WINDOW],
    filled: usize,
    /// The latest first.
    steps: [Step; DECIDED_AFTER + 1],
    /// How many steps must still come before one is decided.
    waiting: usize,
    /// Of each state's best path, against the best of all.
    totals: [f32; STATES],
    /// Of the moments that have been given, but for the last, which may yet be disowned.
    loudest_db: f32,
    last_db: f32,
}

impl PitchTracker {
    /// How long after its instant a moment is given, at most.
    pub const LOOK_AHEAD_SECONDS: f32 = (WINDOW / 2 + DECIDED_AFTER * HOP) as f32 / RATE as f32;

    pub fn new(sample_rate: f32) -> Self {
        Self {
            input: Input::new(super::usable(sample_rate)),
            path: Path {
                periods: Periods::new(),
                window: [0.0; WINDOW],
                filled: WINDOW / 2,
                steps: [Step {
                    level_db: SILENCE_DB,
                    ..Step::default()
                }; _],
                waiting: DECIDED_AFTER,
                totals: [0.0; STATES],
                loudest_db: SILENCE_DB,
                last_db: SILENCE_DB,
            },
        }
    }

    /// Gives each moment that `samples` decide, in order.
    pub fn push(&mut self, samples: &[f32], mut heard: impl FnMut(Moment)) {
        for &sample in samples {
            self.next(super::sound(sample))
                .into_iter()
                .for_each(&mut heard);
        }
    }

    pub(super) fn next(&mut self, sample: f64) -> Option<Moment> {
        let mut moment = None;
        (self.input).push(sample, |it| moment = self.path.push(it).or(moment));
        moment
    }

    /// The last moment was not the singer's, who is no fainter for its being loud.
    pub(super) fn disown(&mut self) {
        self.path.last_db = SILENCE_DB;
    }

    /// Lets go of the pitch so far, to which it would cling if the next were one of its harmonics.
    pub(super) fn start_afresh(&mut self) {
        self.path.totals[..CANDIDATES].fill(0.0);
    }
}

impl Path {
    fn push(&mut self, sample: f32) -> Option<Moment> {
        self.window[self.filled] = sample;
        self.filled += 1;
        if self.filled < WINDOW {
            return None;
        }
        self.step();
        self.window.copy_within(HOP.., 0);
        self.filled -= HOP;
        let is_decided = self.waiting == 0;
        self.waiting = self.waiting.saturating_sub(1);
        is_decided.then(|| self.decided())
    }

    fn step(&mut self) {
        let (candidates, power) = self.periods.of(&self.window);
        let level_db = 10.0 * power.log10();
        let fallen = self.loudest_db - LOUDEST_FALLS_DB_PER_SECOND / Moment::PER_SECOND as f32;
        self.loudest_db = self.last_db.max(fallen);
        let undecided = self.steps[..DECIDED_AFTER].iter().map(|it| it.level_db);
        let loudest_db = undecided.fold(self.loudest_db, f32::max);
        let faint_db = (loudest_db - FAINT_UNDER_DB - level_db).max(0.0);

        let strength = |state: usize| match candidates.get(state) {
            None => UNVOICED_STRENGTH + PER_FAINT_DB * faint_db,
            Some(it) if it.strength > 0.0 && level_db > SILENCE_DB => it.strength,
            Some(_) => f32::NEG_INFINITY,
        };
        let before = &self.steps[0].candidates;
        let cost = |from: usize, to: usize| match (before.get(from), candidates.get(to)) {
            (Some(from), Some(to)) => FOR_AN_OCTAVE_LEAP * (from.octaves - to.octaves).abs(),
            (None, None) => 0.0,
            _ => STARTING_OR_STOPPING,
        };
        let arriving = |from: usize, to: usize| self.totals[from] - cost(from, to);
        let came_from: [usize; STATES] = std::array::from_fn(|to| best(|from| arriving(from, to)));
        let totals: [f32; STATES] =
            std::array::from_fn(|to| arriving(came_from[to], to) + strength(to));
        self.totals = totals.map(|total| total - totals[best(|state| totals[state])]);
        self.steps.rotate_right(1);
        self.steps[0] = Step {
            candidates,
            level_db,
            came_from,
        };
        self.last_db = self.steps[DECIDED_AFTER].level_db;
    }

    fn decided(&self) -> Moment {
        let (latest, [later @ .., oldest]) = (best(|state| self.totals[state]), &self.steps);
        let state = later
            .iter()
            .fold(latest, |state, step| step.came_from[state]);
        Moment {
            hz: oldest.candidates.get(state).map(|it| it.octaves.exp2()),
            level_db: oldest.level_db,
        }
    }
}

fn best(worth: impl Fn(usize) -> f32) -> usize {
    let states = (0..STATES).max_by(|&a, &b| worth(a).total_cmp(&worth(b)));
    states.unwrap_or(UNVOICED)
}
