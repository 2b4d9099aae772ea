//! What MIDI controllers do: which parameter each has learned, and whether the rest are obeyed.

use serde::{Deserialize, Serialize};
use serde_big_array::BigArray;

use crate::Param;

/// From here on the numbers are channel mode messages, and no knobs.
const CONTROLLERS: usize = 120;

/// Volume, pan and expression.
const LEVELS: [u8; 3] = [7, 10, 11];

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Controllers {
    pub learned: Learned,
    /// Otherwise program changes, volume, pan and expression are ignored.
    pub takes_programs_and_levels: bool,
}

impl Controllers {
    pub(crate) fn has_usual_meaning(&self, controller: u8) -> bool {
        self.learned.param(controller).is_none()
            && (self.takes_programs_and_levels || !LEVELS.contains(&controller))
    }
}

impl Default for Controllers {
    fn default() -> Self {
        Self {
            learned: Learned::NONE,
            takes_programs_and_levels: true,
        }
    }
}

/// A controller turns one parameter, from any channel, and a parameter has one controller.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Learned(#[serde(with = "BigArray")] [Option<Param>; CONTROLLERS]);

impl Learned {
    pub const NONE: Self = Self([None; CONTROLLERS]);

    /// All but bank select, data entry, the numbers of RPNs and NRPNs, and the mode messages,
    /// which keyboards and hosts send unasked.
    pub fn can_learn(controller: u8) -> bool {
        !matches!(controller, 0 | 32 | 6 | 38 | 96..=101) && usize::from(controller) < CONTROLLERS
    }

    /// Does nothing with a controller that cannot be learned.
    pub fn learn(&mut self, controller: u8, param: Param) {
        if Self::can_learn(controller) {
            self.forget(param);
            self.0[usize::from(controller)] = Some(param);
        }
    }

    pub fn forget(&mut self, param: Param) {
        for turned in &mut self.0 {
            turned.take_if(|it| *it == param);
        }
    }

    pub fn param(&self, controller: u8) -> Option<Param> {
        *self.0.get(usize::from(controller))?
    }

    pub fn controller(&self, param: Param) -> Option<u8> {
        self.pairs().find(|it| it.1 == param).map(|it| it.0)
    }

    /// Lowest controller first.
    pub fn pairs(&self) -> impl Iterator<Item = (u8, Param)> {
        (0..)
            .zip(self.0)
            .filter_map(|(it, param)| Some((it, param?)))
    }
}

impl Default for Learned {
    fn default() -> Self {
        Self::NONE
    }
}
