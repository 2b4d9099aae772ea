//! A score in words, and as MusicXML. `tests/python` has music21 read the latter.

use super::score;
use crate::notation::{in_words, music_xml};
use crate::piece::{Form, Piece};
use crate::score::Length;
use crate::theory::{CadenceNames, Naming, NoteNames};

#[test]
fn a_score_is_said_bar_by_bar_in_the_words_that_were_taught() {
    let mut tune = score("2/4", "D4:8 G4:4. F#4:8~ F#4:8t r:8t");
    (tune.bars.upbeat, tune.bars.count) = (Length::QUAVER, 4);
    assert_eq!(
        in_words(&tune, Naming::default()),
        "2/4 time, G major. Treble clef. Upbeat: quaver D4. \
         Bar 1: dotted crotchet G4, quaver F♯4 tied. \
         Bar 2: triplet quaver F♯4, triplet quaver rest. Bar 3 and on: empty."
    );
    let naming = Naming {
        notes: NoteNames::MovableDo,
        cadences: CadenceNames::American,
    };
    let words = in_words(&tune, naming);
    assert!(
        words.contains("Measure 1: dotted quarter do in octave 4"),
        "{words}"
    );
}

#[test]
fn a_title_cannot_break_the_xml() {
    let piece = Piece::new(Form::Write, score("2/4", "x:2"), 60);
    let xml = music_xml("Tom & <Jerry>\u{0}\u{ffff}é", &[(1, &piece)]);
    assert!(xml.contains("<work-title>Tom &amp; &lt;Jerry&gt;  é</work-title>"));
}
