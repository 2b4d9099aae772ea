//! What a screen may know of the game. By ear, nothing here depends on where the worm hides.

use super::{Cloud, Event, HippoTeeth, Life, Options, Phase, TEETH};
use crate::activity::Activity;
use crate::subject::tonic_of;
use crate::theory::Key;
use crate::time::TICKS_PER_SECOND;
use crate::topic::Item;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Calm,
    /// A tooth is down to its last row.
    Worried,
    Wince,
    Grin,
    Tears,
}

impl HippoTeeth {
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// What each tooth rings as.
    pub fn items(&self) -> [Item; TEETH] {
        self.items
    }

    /// The key, where the teeth are heard against one.
    pub fn tonic(&self) -> Option<Key> {
        tonic_of(&self.items, self.key)
    }

    /// Each tooth's life, without what a hidden worm has eaten.
    pub fn teeth(&self) -> [Life; TEETH] {
        self.teeth
    }

    pub fn vet(&self) -> usize {
        self.vet
    }

    /// By ear the tongue rests.
    pub fn tongue(&self) -> Option<usize> {
        (!self.options.by_ear).then_some(self.tongue)
    }

    /// The worm's tooth, if it can be seen. It sits at the tooth's last row.
    pub fn worm(&self) -> Option<usize> {
        let seen = self.is_over() && !self.is_cured() || !self.options.by_ear && !self.is_intro();
        seen.then_some(self.worm.tooth)
    }

    pub fn cloud(&self) -> Option<Cloud> {
        self.cloud
    }

    pub fn event(&self) -> Option<Event> {
        self.event.map(|(event, _)| event)
    }

    pub fn face(&self) -> Face {
        match self.event() {
            _ if self.is_cured() => Face::Grin,
            _ if self.is_over() => Face::Tears,
            Some(Event::Caught { .. }) => Face::Grin,
            Some(Event::Hurt { .. }) => Face::Wince,
            _ if self.teeth.iter().any(|tooth| tooth.rows() == 1) => Face::Worried,
            _ => Face::Calm,
        }
    }

    /// Game steps so far, which time the figures' movements.
    pub fn steps(&self) -> u32 {
        self.ticks_hunted / self.options.ticks_per_step()
    }

    pub fn score(&self) -> u32 {
        self.score
    }

    /// Once the game is over, each sound whose worm escaped a first spray, and how often it did.
    pub fn misses(&self) -> impl Iterator<Item = (Item, u32)> {
        let shown = self.misses.iter().filter(|_| self.is_over());
        shown.map(|(&tooth, &count)| (self.items[tooth], count))
    }

    pub fn worms_caught(&self) -> u32 {
        self.worms_caught
    }

    pub fn is_bonus(&self) -> bool {
        self.bonus_ticks > 0
    }

    /// What is left of the bonus stage.
    pub fn bonus_seconds(&self) -> u32 {
        self.bonus_ticks.div_ceil(TICKS_PER_SECOND)
    }

    /// A word or two for the display.
    pub fn status(&self) -> &'static str {
        match self.phase {
            Phase::Waiting { .. } if self.is_intro() => "Get ready!",
            Phase::Waiting { .. } => "Got it!",
            Phase::Cadence => "Hear the key",
            Phase::Calling { .. } => "Listen...",
            Phase::Over if self.is_cured() => "All clean!",
            Phase::Over => "Game over",
            Phase::Hunting if self.options.by_ear => "Which tooth?",
            Phase::Hunting if self.is_bonus() => "Bonus stage!",
            Phase::Hunting => "",
        }
    }
}
