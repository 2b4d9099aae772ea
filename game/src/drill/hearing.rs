use super::listening::Playlist;
use super::{Exercise, Sounding};
use crate::cue::{Passage, Reveal};
use crate::topic::Item;

/// A way of playing an exercise, for an activity that is not a drill.
#[derive(Debug, Clone, Copy)]
pub(crate) enum Hearing {
    Whole,
    Context,
    Asked,
    NoteByNote,
    /// What this answer would have sounded like.
    Other(Item),
}

impl Hearing {
    /// The passage and what each of its steps is, unless there is nothing to play.
    pub(crate) fn of(
        self,
        exercise: &Exercise,
        reveal: Reveal,
    ) -> Option<(Passage, Vec<Sounding>)> {
        let (question, start) = (&exercise.question, Playlist::default());
        let playlist = match self {
            Self::Whole => start.context(question).asked(question),
            Self::Context => start.context(question),
            Self::Asked => start.asked(question),
            Self::NoteByNote => start.arpeggiated(question),
            Self::Other(item) => start.other(&question.with_answer(&[item])),
        };
        (!playlist.is_empty()).then(|| playlist.split(exercise, reveal))
    }
}
