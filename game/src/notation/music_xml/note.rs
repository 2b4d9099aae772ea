//! A `<note>`, whose children must come in the order that the schema gives.

use super::element;
use crate::notation::grouping::Beaming;
use crate::notation::written::{WrittenNote, WrittenPart};
use crate::score::{Base, Head, Metre, Value};

const VOICE: &str = "<voice>1</voice>";

pub(super) fn bar_of_rest(metre: Metre) -> String {
    let ticks = metre.bar().ticks();
    format!(r#"<note><rest measure="yes"/><duration>{ticks}</duration>{VOICE}</note>"#)
}

pub(super) fn note(part: &WrittenPart, index: usize) -> String {
    let written = &part.notes[index];
    let value = written.note.value;
    let starts_tie = written.starts_tie && index + 1 < part.notes.len();
    let ties = |name: &str| {
        let ends = [(written.ends_tie, "stop"), (starts_tie, "start")];
        let present = ends.into_iter().filter(|it| it.0);
        String::from_iter(present.map(|(_, end)| format!(r#"<{name} type="{end}"/>"#)))
    };
    let mut xml = head(written.note.head);
    xml += &element("duration", &value.length().ticks().to_string());
    xml += &(ties("tie") + VOICE + &element("type", kind(value.base)));
    xml += if value.is_dotted { "<dot/>" } else { "" };
    if let Some(sharps) = written.accidental {
        let names = ["flat-flat", "flat", "natural", "sharp", "double-sharp"];
        xml += &element("accidental", names[(sharps.clamp(-2, 2) + 2) as usize]);
    }
    let mut notations = ties("tied");
    if let Some(group) = part.triplets.iter().find(|it| it.contains(&index)) {
        xml += &time_modification(&part.notes[group.clone()], value.base);
        let bracket = if part.beamed.contains(group) {
            "no"
        } else {
            "yes"
        };
        if index == group.start {
            notations += &format!(r#"<tuplet type="start" bracket="{bracket}"/>"#);
        }
        if index + 1 == group.end {
            notations += r#"<tuplet type="stop"/>"#;
        }
    }
    if written.has_stem() {
        xml += &element("stem", if written.is_stem_up { "up" } else { "down" });
    }
    xml.extend(written.beams.iter().zip(1..).map(beam));
    if !notations.is_empty() {
        xml += &element("notations", &notations);
    }
    element("note", &xml)
}

fn head(head: Head) -> String {
    match head {
        Head::Rest => "<rest/>".to_owned(),
        // Lines are counted from the bottom as in the treble clef, so a lone one is E.
        Head::Drum => element(
            "unpitched",
            "<display-step>E</display-step><display-octave>4</display-octave>",
        ),
        Head::Pitch(pitch) => {
            let (step, octave) = (pitch.name.letter().as_char(), pitch.octave);
            let alter = match pitch.name.sharps() {
                0 => String::new(),
                sharps => format!("<alter>{sharps}</alter>"),
            };
            format!("<pitch><step>{step}</step>{alter}<octave>{octave}</octave></pitch>")
        }
    }
}

fn kind(base: Base) -> &'static str {
    ["whole", "half", "quarter", "eighth", "16th"][base as usize]
}

/// It names what the `triplet` is three of, where that is not the note's `own` kind.
fn time_modification(triplet: &[WrittenNote], own: Base) -> String {
    let length = triplet[triplet.len() - 1].end() - triplet[0].start;
    let unit = Value::lasting(length / 2, false).filter(|it| it.base != own && !it.is_dotted);
    let unit = unit.map(|it| element("normal-type", kind(it.base)));
    let ratio = "<actual-notes>3</actual-notes><normal-notes>2</normal-notes>".to_owned();
    element("time-modification", &(ratio + &unit.unwrap_or_default()))
}

fn beam((beaming, number): (&Beaming, u8)) -> String {
    let name = match beaming {
        Beaming::Begins => "begin",
        Beaming::Continues => "continue",
        Beaming::Ends => "end",
        Beaming::StubToRight => "forward hook",
        Beaming::StubToLeft => "backward hook",
    };
    format!(r#"<beam number="{number}">{name}</beam>"#)
}
