//! A score in words, for those who cannot see it.

use crate::score::{Bars, Head, Length, Line, Note, Score};
use crate::theory::{CadenceNames, Key, Naming, NoteNames, Pitch};

/// "3/4 time, G major. Treble clef. Bar 1: dotted crotchet G4, quaver A4, crotchet rest."
pub fn in_words(score: &Score, naming: Naming) -> String {
    let key = score.key.map(|key| format!(", {}", naming.key(key)));
    let mut sentences = vec![format!(
        "{} time{}",
        score.bars.metre,
        key.unwrap_or_default()
    )];
    for (index, part) in score.parts.iter().enumerate() {
        let whose = match (score.parts.len(), index) {
            (1, _) => "",
            (_, 0) => "Upper part: ",
            _ => "Lower part: ",
        };
        sentences.extend(part.clef.map(|clef| format!("{whose}{} clef", clef.name())));
        sentences.extend(bars_in_words(score, &part.line, naming));
    }
    sentences.join(". ") + "."
}

/// "dotted crotchet G4 tied", "quaver rest".
pub fn note_in_words(note: Note, key: Option<Key>, naming: Naming) -> String {
    let value = note.value.name(naming);
    let tied = if note.is_tied { " tied" } else { "" };
    match note.head {
        Head::Rest => format!("{value} rest"),
        Head::Drum => format!("{value}{tied}"),
        Head::Pitch(pitch) => format!("{value} {}{tied}", pitch_in_words(pitch, key, naming)),
    }
}

pub(crate) fn pitch_in_words(pitch: Pitch, key: Option<Key>, naming: Naming) -> String {
    let name = key.map_or(naming.absolute(pitch.name), |key| {
        naming.note(pitch.name, key)
    });
    match naming.notes {
        NoteNames::English | NoteNames::German | NoteNames::FixedDo => {
            format!("{name}{}", pitch.octave)
        }
        _ => format!("{name} in octave {}", pitch.octave),
    }
}

/// Of the bar that holds `place`.
pub(crate) fn bar_name(bars: Bars, place: Length, naming: Naming) -> String {
    let (upbeat, bar) = match naming.cadences {
        CadenceNames::British => ("Upbeat", "Bar"),
        CadenceNames::American => ("Pickup", "Measure"),
    };
    match place < bars.upbeat {
        true => upbeat.to_owned(),
        false => format!("{bar} {}", bars.bar_of(place) + 1),
    }
}

/// Up to the first that is empty, since all after it are too.
fn bars_in_words(score: &Score, line: &Line, naming: Naming) -> Vec<String> {
    let mut sentences = Vec::new();
    for span in score.bars.measures() {
        let name = bar_name(score.bars, span.start, naming);
        let notes = line.timed().filter(|it| span.contains(&it.0));
        let notes = Vec::from_iter(notes.map(|it| note_in_words(it.1, score.key, naming)));
        if notes.is_empty() {
            sentences.push(match span.start {
                Length::ZERO => "Nothing is written".to_owned(),
                _ => format!("{name} and on: empty"),
            });
            break;
        }
        sentences.push(format!("{name}: {}", notes.join(", ")));
    }
    sentences
}
