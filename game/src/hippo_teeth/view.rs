//! What a screen may know of the game. By ear, nothing here depends on where the worm hides.

use super::{Cloud, HippoTeeth, Incident, Life, Phase, Singing, TEETH, Timing, WORMS_PER_BONUS};
use crate::activity::Activity;
use crate::cells::Division;
use crate::pool::tonic_of;
use crate::sung_answer::Outcome;
use crate::theory::Key;
use crate::time::TICKS_PER_SECOND;
use crate::topic::Item;

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct View {
    pub by_ear: bool,
    /// What each tooth rings as.
    pub items: [Item; TEETH],
    /// The key, where the teeth are heard against one.
    pub tonic: Option<Key>,
    /// In a game of rhythm.
    pub pulse: Option<Pulse>,
    /// In a game by voice.
    pub singing: Option<Singing>,
    /// How many stand of each tooth. What a hidden worm has eaten does not show.
    pub rows: [usize; TEETH],
    pub vet: usize,
    /// By ear and by voice the tongue rests.
    pub tongue: Option<usize>,
    /// The worm's tooth, if it can be seen. It sits at the tooth's last row.
    pub worm: Option<usize>,
    pub cloud: Option<Cloud>,
    pub incident: Option<Incident>,
    pub expression: Expression,
    /// Game steps so far, which time the figures' movements.
    pub steps: u32,
    pub score: u32,
    pub bonus: Bonus,
    /// Only set work has a last worm.
    pub worms_left: Option<usize>,
    /// A word or two for the display.
    pub status: &'static str,
    pub is_over: bool,
    /// Once the game is over, each sound whose worm escaped a first spray, and how often it did.
    pub misses: Vec<(Item, u32)>,
}

/// How the drums go. The beat falls on every [fourth](super::STEPS_PER_BEAT) of the view's steps.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Pulse {
    pub division: Division,
    pub beats_per_minute: u32,
    /// Of the latest press, for a moment.
    pub timing: Option<Timing>,
    /// The tooth whose cell the snare is playing in answer to a spray.
    pub echo: Option<usize>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Expression {
    Calm,
    /// A tooth is down to its last row.
    Worried,
    Wince,
    Grin,
    Tears,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Bonus {
    WormsToGo(u32),
    SecondsLeft(u32),
}

impl HippoTeeth {
    pub fn view(&self) -> View {
        let (by_ear, is_over) = (self.options.is_by_ear(), self.is_over());
        let worm_is_seen = match self.phase {
            Phase::Over => !self.is_cured(),
            Phase::Waiting { .. } | Phase::Cadence if self.is_by_voice() => false,
            _ => !by_ear && !self.is_intro(),
        };
        let misses = self.misses.iter().filter(|_| is_over);
        View {
            by_ear,
            items: self.items,
            tonic: tonic_of(&self.items, self.key),
            pulse: self.division().map(|it| self.pulse(it)),
            singing: self.options.mode.voice_level().map(|it| self.singing(it)),
            rows: self.teeth.map(Life::rows),
            vet: self.vet,
            tongue: self.options.is_classic().then_some(self.tongue),
            worm: worm_is_seen.then_some(self.worm.tooth),
            cloud: self.cloud,
            incident: self.incident.map(|(incident, _)| incident),
            expression: self.expression(),
            steps: self.steps(),
            score: self.score,
            bonus: match self.bonus_ticks {
                0 => Bonus::WormsToGo(WORMS_PER_BONUS - self.worms_caught % WORMS_PER_BONUS),
                ticks => Bonus::SecondsLeft(ticks.div_ceil(TICKS_PER_SECOND)),
            },
            worms_left: self.worms_left(),
            status: self.status(),
            is_over,
            misses: Vec::from_iter(misses.map(|(&tooth, &count)| (self.items[tooth], count))),
        }
    }

    fn pulse(&self, division: Division) -> Pulse {
        let crotchet = self.groove.playhead.as_ref().map(|it| it.crotchet());
        let heard = crotchet.map(|it| 60.0 / (it.as_secs_f32() * division.beat().crotchets()));
        Pulse {
            division,
            beats_per_minute: heard.map_or(self.beats_per_minute(), |it| it.round() as u32),
            timing: self
                .can
                .timing_shown(self.groove.step)
                .filter(|_| !self.is_over()),
            echo: self
                .groove
                .echo_on(self.groove.beat())
                .filter(|_| !self.is_over()),
        }
    }

    fn is_intro(&self) -> bool {
        let is_counting_in = self.division().is_some() && self.groove.is_counting_in();
        (self.ticks_hunted == 0 || is_counting_in) && matches!(self.phase, Phase::Waiting { .. })
    }

    fn expression(&self) -> Expression {
        match self.incident {
            _ if self.is_cured() => Expression::Grin,
            _ if self.is_over() => Expression::Tears,
            Some((Incident::Caught { .. }, _)) => Expression::Grin,
            Some((Incident::Hurt { .. }, _)) => Expression::Wince,
            _ if self.teeth.iter().any(|tooth| tooth.rows() == 1) => Expression::Worried,
            _ => Expression::Calm,
        }
    }

    fn status(&self) -> &'static str {
        match self.phase {
            _ if self.is_by_voice() && self.singer.is_missing() && !self.is_over() => "Waiting",
            Phase::Waiting { .. } if self.is_intro() => "Get ready!",
            Phase::Waiting { .. } => "Got it!",
            Phase::Cadence if self.is_by_voice() => "Hear the teeth",
            Phase::Cadence => "Hear the key",
            Phase::Calling { .. } => "Listen...",
            Phase::Over if self.is_cured() => "All clean!",
            Phase::Over => "Game over",
            Phase::Hunting if let Some(level) = self.options.mode.voice_level() => {
                self.advice_to_singer(level)
            }
            Phase::Hunting if self.options.is_by_ear() => {
                match self.voice.view().and_then(|it| it.outcome) {
                    Some(Outcome::Chosen) => "Now spray!",
                    Some(Outcome::NoAnswer | Outcome::NoNote) => "Not heard",
                    None => "Which tooth?",
                }
            }
            Phase::Hunting if self.is_bonus() => "Bonus stage!",
            Phase::Hunting => "",
        }
    }
}
