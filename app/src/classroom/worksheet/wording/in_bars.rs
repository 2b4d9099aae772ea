//! What a sheet says about questions in bars.

use game::piece::{Form, Piece};
use game::theory::Naming;

use crate::SheetLayout;
use crate::classroom::worksheet::sheet::marks_by_note;

/// What to do with pieces like this one, and how that is marked.
pub(super) fn paragraphs(piece: &Piece, layout: SheetLayout) -> [String; 2] {
    let has_staff = layout == SheetLayout::Staves;
    let task = match (piece.form, piece.score.key, piece.score.parts.len()) {
        (Form::Cells | Form::Counted, ..) if has_staff => {
            "Which metre? Write its time signature in the box."
        }
        (Form::Cells | Form::Counted, ..) => "Which metre? Write its time signature on the line.",
        (Form::Pick, ..) => {
            "Which pattern does the drum play? Look them over, then listen and tick one."
        }
        (Form::TapBack, ..) => {
            "Listen to the drum, and clap it back in the silence after each hearing."
        }
        (Form::TapAtSight, ..) => {
            "After the whoosh, read the rhythm and clap it. Then the drum plays it, to check by."
        }
        (Form::Sung(_), ..) => {
            "You hear the key and the first note. Sing the tune in the silence that follows. Then \
             it is played, to check by."
        }
        (Form::PlayedTwice, ..) if has_staff => {
            "Each hearing is a cadence, a tune, and the same tune with one note changed. Tick what \
             changed, in the bar where it did."
        }
        (Form::PlayedTwice, ..) => {
            "Each hearing is a cadence, a tune, and the same tune with one note changed. Write \
             what changed, and in which bar."
        }
        (Form::AgainstScore, ..) => {
            "After a cadence the tune is played, but one note is not as it is printed. Tick what \
             differs, in the bar where it does."
        }
        (Form::Write, None, _) => "Write the rhythm that the drum plays.",
        (Form::Write, _, 1) => {
            "Write the tune. A cadence sets the key, and the first pitch is given."
        }
        (Form::Write, ..) => {
            "Write both parts. A cadence sets the key, and their first pitches are given."
        }
        (Form::WriteUpper, ..) => {
            "Write the upper of the two parts. A cadence sets the key, and its first pitch is given."
        }
        (Form::WriteLower, ..) => {
            "Write the lower of the two parts. A cadence sets the key, and its first pitch is given."
        }
    };
    [task, marking(piece, has_staff)].map(str::to_owned)
}

fn marking(piece: &Piece, has_staff: bool) -> &'static str {
    match piece.form {
        Form::TapBack if has_staff => {
            "Whoever listens ticks the box if you clap it right, for one mark. Then write it on the \
             line if you can: that earns none."
        }
        Form::TapBack | Form::TapAtSight => {
            "Whoever listens ticks the box if you clap it right, for one mark."
        }
        Form::Sung(_) => "Whoever listens ticks the box if you sing it right, for one mark.",
        Form::Counted if has_staff => {
            "Each box earns one mark. The staves are for your working, and earn none."
        }
        form if !form.is_written() => "Each question earns one mark.",
        _ if piece.score.key.is_none() => {
            "Each note earns a mark if it lasts the right time, up to the next, so one wrong value \
             costs only its own. A note too many costs one, unless it has already spoilt the note \
             before. Two spellings that sound the same, such as a long note and a short one with a \
             rest, are one answer."
        }
        _ => {
            "Each note earns a mark for lasting the right time, so one wrong value costs only its \
             own, and each after the first a mark for its pitch. A note too many costs one of each, \
             unless it has already spoilt the note before. Two spellings that sound the same are \
             one answer."
        }
    }
}

/// What the key says over a question's music.
pub(in crate::classroom::worksheet) fn key_note(piece: &Piece, naming: Naming) -> Option<String> {
    if let Some(difference) = piece.difference() {
        return Some(format!("As played: {}", difference.in_words(naming)));
    }
    piece.form.is_written().then(|| match marks_by_note(piece) {
        [1, 0] => "1 mark".to_owned(),
        [rhythm, 0] => format!("{rhythm} marks"),
        [rhythm, pitch] => format!("{} marks: rhythm {rhythm}, pitch {pitch}", rhythm + pitch),
    })
}
