//! Pieces as one MusicXML score, with the accidentals, stems and beams that they are engraved with.

mod note;

use std::ops::Range;

use super::written::WrittenPart;
use crate::piece::Piece;
use crate::score::{Length, Line, Part, Score};
use crate::theory::Clef;

const PROLOGUE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<!DOCTYPE score-partwise PUBLIC "-//Recordare//DTD MusicXML 4.0 Partwise//EN" "http://www.musicxml.org/dtds/partwise.dtd">
<score-partwise version="4.0">"#;
/// Our own name follows the title, and is looked for near the start of the file.
const LONGEST_TITLE: usize = 200;

/// What is heard of each piece, one after another, with its number as a rehearsal mark.
///
/// Every tune, upper part and drum is in the first part. There is a second only if some piece has
/// a lower part, and it rests, hidden, through the others.
pub fn music_xml(title: &str, questions: &[(usize, &Piece)]) -> String {
    let scores = || questions.iter().map(|it| &it.1.score);
    let parts = scores().map(|it| it.parts.len()).max().unwrap_or(1);
    let is_all_drums = scores()
        .flat_map(|it| &it.parts)
        .all(|it| it.clef.is_none());
    let mut lines = vec![
        PROLOGUE.to_owned(),
        element("work", &element("work-title", &escaped(title))),
        element("identification", &element("encoding", ENCODING)),
        part_list(parts, is_all_drums),
    ];
    for part in 0..parts {
        lines.push(format!(r#"<part id="P{}">"#, part + 1));
        let mut count = 0;
        for &(number, piece) in questions {
            lines.extend(measures(piece, number, part, &mut count));
        }
        lines.push("</part>".to_owned());
    }
    lines.join("\n") + "\n</score-partwise>\n"
}

const ENCODING: &str = r#"<software>Chordcentration</software>
<supports element="accidental" type="yes"/>
<supports element="beam" type="yes"/>
<supports element="stem" type="yes"/>
<supports element="print" attribute="new-system" type="yes" value="yes"/>"#;

/// General MIDI's snare drum, which MusicXML counts from 1.
const SNARE: &str = r#"<score-instrument id="P1-I1"><instrument-name>Snare Drum</instrument-name></score-instrument>
<midi-instrument id="P1-I1"><midi-channel>10</midi-channel><midi-unpitched>39</midi-unpitched></midi-instrument>"#;
const BRACE: [&str; 2] = [
    r#"<part-group type="start"><group-symbol>brace</group-symbol><group-barline>yes</group-barline></part-group>"#,
    r#"<part-group type="stop"/>"#,
];

fn part_list(parts: usize, is_all_drums: bool) -> String {
    let part = |number: usize, name: &str, instrument: &str| {
        let name = format!(r#"<part-name print-object="no">{name}</part-name>"#);
        format!(r#"<score-part id="P{number}">{name}{instrument}</score-part>"#)
    };
    let list = match parts {
        1 if is_all_drums => part(1, "Rhythm", SNARE),
        1 => part(1, "Melody", ""),
        _ => [
            BRACE[0],
            &part(1, "Upper", ""),
            &part(2, "Lower", ""),
            BRACE[1],
        ]
        .join("\n"),
    };
    element("part-list", &list)
}

/// One part of one piece, as lines of the file. `count` is of the measures so far.
fn measures(piece: &Piece, number: usize, part: usize, count: &mut usize) -> Vec<String> {
    let (score, bars) = (&piece.score, piece.score.bars);
    let is_silent = part >= score.parts.len();
    let written = match is_silent {
        true => silence(score),
        false => WrittenPart::of(score, part),
    };
    let mut lines = Vec::new();
    for span in bars.measures() {
        *count += 1;
        let implicit = if span.end == bars.upbeat {
            r#" implicit="yes""#
        } else {
            ""
        };
        lines.push(format!(r#"<measure number="{count}"{implicit}>"#));
        if span.start == Length::ZERO {
            lines.extend((*count > 1).then(|| r#"<print new-system="yes"/>"#.to_owned()));
            lines.push(attributes(score, &written, is_silent));
            lines.extend((part == 0).then(|| directions(piece, number)));
        }
        match is_silent && span.end - span.start == bars.metre.bar() {
            true => lines.push(note::bar_of_rest(bars.metre)),
            false => lines.extend(notes(&written, &span)),
        }
        if span.end == bars.length() {
            let style = element("bar-style", "light-heavy");
            lines.push(format!(r#"<barline location="right">{style}</barline>"#));
        }
        lines.push("</measure>".to_owned());
    }
    lines
}

fn silence(score: &Score) -> WrittenPart {
    let (clef, line) = (Some(Clef::Bass), Line::spelled(&[], score.bars));
    let parts = vec![Part { clef, line }];
    WrittenPart::of(&Score { parts, ..*score }, 0)
}

fn notes(part: &WrittenPart, span: &Range<Length>) -> Vec<String> {
    let indices = (0..part.notes.len()).filter(|&it| span.contains(&part.notes[it].start));
    indices.map(|index| note::note(part, index)).collect()
}

fn attributes(score: &Score, part: &WrittenPart, is_hidden: bool) -> String {
    let mode = score.key.map(|key| element("mode", key.mode.name()));
    let (fifths, mode) = (part.signature, mode.unwrap_or_default());
    let (beats, unit) = (score.bars.metre.count(), score.bars.metre.unit());
    let clef = match part.clef {
        Some(Clef::Treble) => "<sign>G</sign><line>2</line>",
        Some(Clef::Alto) => "<sign>C</sign><line>3</line>",
        Some(Clef::Bass) => "<sign>F</sign><line>4</line>",
        None => "<sign>percussion</sign>",
    };
    let (lines, shown) = (
        part.clef.map_or(1, |_| 5),
        if is_hidden { "no" } else { "yes" },
    );
    let divisions = Length::TICKS_PER_CROTCHET;
    format!(
        r#"<attributes>
<divisions>{divisions}</divisions>
<key><fifths>{fifths}</fifths>{mode}</key>
<time><beats>{beats}</beats><beat-type>{unit}</beat-type></time>
<clef>{clef}</clef>
<staff-details print-object="{shown}"><staff-lines>{lines}</staff-lines></staff-details>
</attributes>"#
    )
}

/// The rehearsal mark and the tempo.
fn directions(piece: &Piece, number: usize) -> String {
    let dot = if piece.score.bars.metre.is_simple() {
        ""
    } else {
        "<beat-unit-dot/>"
    };
    let (beats, crotchets) = (piece.beats_per_minute, piece.crotchets_per_minute());
    format!(
        r#"<direction placement="above"><direction-type><rehearsal>{number}</rehearsal></direction-type></direction>
<direction placement="above"><direction-type>
<metronome><beat-unit>quarter</beat-unit>{dot}<per-minute>{beats}</per-minute></metronome>
</direction-type><sound tempo="{crotchets}"/></direction>"#
    )
}

fn element(name: &str, content: &str) -> String {
    format!("<{name}>{content}</{name}>")
}

/// XML cannot hold most control characters at all, nor U+FFFE and U+FFFF.
fn escaped(title: &str) -> String {
    let text: String = title.chars().take(LONGEST_TITLE).collect();
    let text = text.replace(
        |it: char| it.is_control() || "\u{fffe}\u{ffff}".contains(it),
        " ",
    );
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
}
