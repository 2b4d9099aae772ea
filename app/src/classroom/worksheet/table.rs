//! The key as a table. It is all ASCII, so scripts and Excel read the same plain file.

use std::io;

use game::piece::Piece;
use game::topic::{Question, Step};
use itertools::Itertools;

use super::{Worksheet, audio};
use crate::table;

const COLUMNS: [&str; 5] = ["number", "answer", "key", "notes", "start_seconds"];
/// Only on a sheet that has a piece, and empty for its other questions.
const PIECE_COLUMNS: [&str; 3] = ["metre", "tempo", "onsets"];

impl Worksheet {
    pub(super) fn tabulate(&self) -> io::Result<Vec<u8>> {
        let mut csv = table::Writer::plain(Vec::new());
        let further = match self.spec.questions.has_pieces() {
            true => PIECE_COLUMNS.len(),
            false => 0,
        };
        csv.row(
            COLUMNS
                .into_iter()
                .chain(PIECE_COLUMNS.into_iter().take(further)),
        )?;
        for ((exercise, timing), number) in self.exercises().zip(1_usize..) {
            let question = &exercise.question;
            let start = format!("{:.3}", audio::seconds(timing.first_note));
            let cells = [
                number.to_string(),
                answer(question),
                key(question),
                notes(question),
                start,
            ];
            let of_piece = question.piece.as_deref().map(time).unwrap_or_default();
            csv.row(cells.iter().chain(&of_piece[..further]).map(String::as_str))?;
        }
        csv.finish()
    }
}

/// The items' ids or, where the notes are the answer, each asked part as it is written.
fn answer(question: &Question) -> String {
    match question
        .piece
        .as_ref()
        .filter(|it| it.form.is_marked_by_note())
    {
        Some(piece) => piece.answer().parts.iter().map(|it| &it.line).join("|"),
        None => question.answer.iter().map(|item| item.id()).join(" "),
    }
}

fn key(question: &Question) -> String {
    match &question.piece {
        Some(piece) => piece.score.key.map(|it| it.to_string()).unwrap_or_default(),
        None if question.topic().has_key() => question.key.to_string(),
        None => question.key.tonic.to_string(),
    }
}

/// In a piece, what is struck at each onset. A drum has no notes.
fn notes(question: &Question) -> String {
    let is_listed = |step: &&Step| question.piece.is_none() || !step.pitches.is_empty();
    let steps = question.steps.iter().filter(is_listed);
    steps.map(|step| step.pitches.iter().join(" ")).join("|")
}

fn time(piece: &Piece) -> [String; 3] {
    let onsets = piece.score.onsets();
    [
        piece.score.bars.metre.to_string(),
        piece.crotchets_per_minute().to_string(),
        onsets.iter().map(|&onset| onset - onsets[0]).join(" "),
    ]
}
