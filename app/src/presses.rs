use std::collections::VecDeque;

use game::chords::Recogniser;
use game::input::Control;

/// What has been pressed on a piano or a gamepad, and has not yet been acted on.
#[derive(Default)]
pub(crate) struct Presses {
    pub(crate) chords: Recogniser,
    /// Buttons that are for the screen, and not for a game.
    pub(crate) navigation: VecDeque<Control>,
    /// A note was played with Answer with MIDI off.
    pub(crate) has_ignored_a_note: bool,
}

impl Presses {
    /// Drops whatever was pressed for a screen or a moment that has passed.
    pub(crate) fn forget(&mut self) {
        self.chords.lift();
        self.navigation.clear();
        self.has_ignored_a_note = false;
    }
}
