//! Questions that are answered by singing or, with no microphone, by playing the notes.

mod guide;
mod keys;
mod rules;
mod sounds;
mod take;
#[cfg(test)]
mod tests;
mod view;

use std::time::Duration;

pub use guide::Guidance;
use keys::Keys;
use take::{NotHeard, Take};
pub use view::{SingStage, SingingView, Trace};

use super::{Drill, Phase};
use crate::activity::Surroundings;
use crate::microphone::{Microphone, VoiceRange};
use crate::piece::{Piece, SungForm};
use crate::work::Rendition;

/// None of it is stored, so no trace of a voice is.
#[derive(Debug, Default, Clone, PartialEq)]
pub(super) struct Singing {
    microphone: Microphone,
    range: Option<VoiceRange>,
    /// The player has said that they will play, or has answered so.
    has_chosen_keys: bool,
    go: Go,
}

/// How the question in hand stands.
#[derive(Debug, Default, Clone, PartialEq)]
struct Go {
    prompt: Prompt,
    free_hearings: u8,
    has_been_heard: bool,
    fitted_to: Option<VoiceRange>,
    take: Option<Take>,
    keys: Keys,
    /// A key has sounded, and may have found the notes.
    has_played: bool,
    /// Of the latest take.
    not_heard: Option<NotHeard>,
    /// After the marks: another go is under way, and what the last such came to.
    is_retrying: bool,
    retry: Option<Rendition>,
    /// Of the take that is shown.
    traces: Vec<Vec<f32>>,
    /// When a take last ended by itself.
    ended_at: Option<Duration>,
    /// What a screen reader was last told of the guide.
    said: Option<Guidance>,
}

/// What the singer is given to hear.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
enum Prompt {
    /// It waits for a microphone, or for the player to do without.
    #[default]
    Withheld,
    Sounding,
    Over,
}

impl Singing {
    pub(super) fn follow(&mut self, surroundings: &Surroundings) {
        (self.microphone, self.range) = (surroundings.microphone, surroundings.voice_range);
        // What a failed microphone has cut short is no answer. One with a noise gate only seems to
        // have failed, and a count-in cannot wait for it.
        let goes_on = |take: &Take| match self.microphone {
            Microphone::Open => true,
            Microphone::Unavailable => take.pulse.is_some() && !take.has_sung(),
            Microphone::Off | Microphone::Opening => false,
        };
        let cut = self.go.take.take_if(|it| !goes_on(it));
        if cut.is_some_and(|it| it.has_sung()) {
            self.go.not_heard = Some(NotHeard::Silence);
        }
        if let Some(pulse) = self.go.take.as_mut().and_then(|it| it.pulse.as_mut()) {
            pulse.playhead = surroundings.playhead.or(pulse.playhead);
        }
    }

    pub(super) fn next_question(&mut self) {
        self.go = Go::default();
    }

    pub(super) fn heard(&mut self) {
        if self.go.prompt == Prompt::Sounding {
            (self.go.prompt, self.go.has_been_heard) = (Prompt::Over, true);
        }
    }

    /// A microphone that is still opening is waited for, unless keys have been chosen.
    fn uses_keys(&self) -> bool {
        match self.microphone {
            Microphone::Open => false,
            _ if self.go.take.is_some() => false,
            Microphone::Opening => self.has_chosen_keys,
            Microphone::Off | Microphone::Unavailable => true,
        }
    }
}

impl Drill {
    /// The piece on the screen, if it is one to sing.
    fn sung_piece(&self) -> Option<&Piece> {
        let is_open = matches!(self.phase, Phase::Asking | Phase::Marked | Phase::Taken);
        let piece = self.question()?.piece.as_deref();
        piece.filter(|it| is_open && it.form.is_sung())
    }

    pub(super) fn is_sung(&self) -> bool {
        self.sung_piece().is_some()
    }

    fn is_read(&self) -> bool {
        let form = self.sung_piece().and_then(Piece::sung_form);
        form.is_some_and(SungForm::is_read)
    }

    fn wants_an_answer(&self) -> bool {
        self.phase == Phase::Asking || self.phase == Phase::Marked && self.singing.go.is_retrying
    }

    /// A key that sounded would cut into the take, and in a test would find the note.
    pub(super) fn sings_in_silence(&self) -> bool {
        let is_taking = self.is_test() || self.singing.go.take.is_some();
        self.is_sung() && !self.singing.uses_keys() && is_taking
    }
}
