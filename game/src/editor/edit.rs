use crate::score::{Base, Length};
use crate::theory::Letter;

/// Something done on a staff. What changes a note acts on the one that was just written, or else on
/// the one at the cursor.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Edit {
    /// Chooses the value of the next note.
    Pick(Base),
    /// Picks it, and gives it to a note that the cursor was moved to. For a drum it writes a note.
    Value(Base),
    /// Whether the notes up to the next beat are triplets.
    Triplet,
    /// Whether the next note pushes the others later, in place of writing over them.
    Insert,

    /// Writes the pitch before it again, or the given one.
    Note,
    /// Writes it in the octave nearest to the note before.
    Letter(Letter),
    /// Writes a MIDI note.
    Key(u8),
    /// Writes a rest. For a drum, whether the next value writes one.
    Rest,

    /// Moves a note up by lines and spaces.
    Step(i16),
    /// In sharps: 0 is a natural, and -1 a flat.
    Accidental(i8),
    Dot,
    /// To the next note, which is written if there is none.
    Tie,
    /// Leaves a gap.
    Erase,
    /// Takes out a note or a gap, and moves up the notes that follow it.
    Delete,
    Clear,
    Undo,
    Redo,

    Go(Jump),
    /// Puts the cursor on the note there, or where that bar's gap begins.
    Point {
        part: usize,
        place: Length,
    },
    /// Points, and writes on the line or space so many `steps` above middle C, or moves the note to
    /// it. A note that is pointed at by its head is only selected.
    Put {
        part: usize,
        place: Length,
        steps: i16,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    Back,
    On,
    BarBack,
    BarOn,
    Start,
    /// To just after the last note.
    End,
    OtherPart,
}

/// Why an edit cannot be made.
#[derive(Debug, Clone, Copy, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    #[error("The last bar is full.")]
    AtTheEnd,
    #[error("That would run past the last bar line.")]
    PastTheEnd,
    #[error("The staff holds no more notes.")]
    TooManyNotes,
    #[error("Finish the triplet first.")]
    UnfinishedTriplet,
    #[error("A triplet needs a whole beat of its own.")]
    SplitTriplet,
    #[error("There are no triplets in this time signature.")]
    NoTriplets,
    #[error("That note cannot have a dot.")]
    NoDot,
    #[error("A tie joins two notes of one pitch.")]
    NoTie,
    #[error("There is no note here.")]
    NoNote,
    #[error("A drum has no pitch.")]
    NoPitch,
    #[error("That is too far from the staff.")]
    OffTheStaff,
    #[error("There is nothing to undo.")]
    NothingToUndo,
    #[error("There is nothing to redo.")]
    NothingToRedo,
}
