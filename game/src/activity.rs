//! What every game and drill has in common: inputs go in, cues and attempts come out.

use crate::cue::{Cue, Jingle, Passage};
use crate::midi_keys::CONTROL_KEYS;
use crate::topic::Attempt;

/// Activities advance in ticks of this fixed rate, whatever the frame rate.
pub const TICKS_PER_SECOND: u32 = 60;

pub(crate) const fn ticks(milliseconds: u32) -> u32 {
    milliseconds * TICKS_PER_SECOND / 1000
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Up,
    Down,
    Left,
    Right,
}

/// What a player does, whether by mouse, keys, gamepad or MIDI. An activity ignores what it has no
/// use for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Input {
    Move(Direction),
    /// Acts on whatever the cursor is on.
    Confirm,
    /// Takes back the last entry.
    Erase,
    /// Picks a card, symbol, tooth or answer outright.
    Choose(usize),
    /// Goes to a place without choosing it: a slot to change, a tooth to stand under.
    Point(usize),
    /// YES or NO.
    Answer(bool),
    Replay,
    /// Replays the cadence or reference note alone.
    ReplayContext,
    /// Replays one row or step.
    ReplayPart(usize),
    Hint,
    /// Asks how many answers are still possible.
    Count,
    /// A key went down on a MIDI keyboard. Whole chords arrive through [`Activity::play`].
    Note(u8),
}

/// A button on a gamepad, or a key that stands for one.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Control {
    Up,
    Down,
    Left,
    Right,
    Confirm,
    Erase,
    Replay,
    ReplayContext,
    Hint,
    Count,
    Pause,
    /// Leaves the screen.
    Back,
}

impl Control {
    pub fn name(self) -> &'static str {
        match self {
            Self::Up => "up",
            Self::Down => "down",
            Self::Left => "left",
            Self::Right => "right",
            Self::Confirm => "choose",
            Self::Erase => "erase",
            Self::Replay => "replay",
            Self::ReplayContext => "the key",
            Self::Hint => "hint",
            Self::Count => "count",
            Self::Pause => "pause",
            Self::Back => "back",
        }
    }

    /// What the button means to an activity. Pausing and leaving are not its business.
    pub fn input(self) -> Option<Input> {
        Some(match self {
            Self::Up => Input::Move(Direction::Up),
            Self::Down => Input::Move(Direction::Down),
            Self::Left => Input::Move(Direction::Left),
            Self::Right => Input::Move(Direction::Right),
            Self::Confirm => Input::Confirm,
            Self::Erase => Input::Erase,
            Self::Replay => Input::Replay,
            Self::ReplayContext => Input::ReplayContext,
            Self::Hint => Input::Hint,
            Self::Count => Input::Count,
            Self::Pause | Self::Back => return None,
        })
    }
}

/// What an activity asks of the world.
#[derive(Debug, Default)]
pub struct Effects {
    pub cues: Vec<Cue>,
    /// By-ear answers, for the learner's rating.
    pub attempts: Vec<Attempt>,
    /// Turns, results and marks in words, for a screen reader.
    pub announcements: Vec<String>,
}

impl Effects {
    pub fn play(&mut self, passage: Passage) {
        self.cues.push(Cue::Passage(passage));
    }

    pub fn jingle(&mut self, jingle: Jingle) {
        self.cues.push(Cue::Jingle(jingle));
    }

    pub fn announce(&mut self, words: impl Into<String>) {
        self.announcements.push(words.into());
    }
}

/// A way of asking about a topic.
pub trait Activity {
    /// Starts, or comes back from a pause: plays whatever the player needs to hear, free of charge.
    fn resume(&mut self, out: &mut Effects);

    fn handle(&mut self, input: Input, out: &mut Effects);

    /// Offers the MIDI notes played so far as one chord or figure, in the order struck. Returns
    /// whether they were taken; if not they are offered again as more are added.
    fn play(&mut self, _notes: &[u8], _out: &mut Effects) -> bool {
        false
    }

    /// Advances by one tick.
    fn tick(&mut self, _out: &mut Effects) {}

    /// The latest passage has sounded in full. One that was cut by another is never reported.
    fn heard(&mut self, _out: &mut Effects) {}

    /// Whether ticks change anything now. If not, the screen may stand still.
    fn is_running(&self) -> bool;

    fn is_over(&self) -> bool;

    /// The MIDI keys, a bit each, that are only controls here and so stay silent.
    fn silent_keys(&self) -> u128 {
        CONTROL_KEYS
    }

    /// Whether a state read from a file is one that play could have reached, so far as it takes to
    /// go on without a panic.
    fn is_coherent(&self) -> bool;
}
