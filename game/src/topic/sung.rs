//! Questions that are sung: what is heard first, and what the singer is told.

use super::{Question, Step};
use crate::microphone::VoiceRange;
use crate::piece::{Piece, SungForm};
use crate::theory::{Naming, Pitch, root};

const GIVEN_NOTE_BEATS: f32 = 1.5;
const CHORD_BEATS: f32 = 2.5;
const BREATH_BEATS: f32 = 0.5;

impl Question {
    pub fn sung_form(&self) -> Option<SungForm> {
        self.piece.as_ref()?.sung_form()
    }

    /// The note that is given, or the chord to pick one from. It follows any cadence.
    pub(crate) fn starting_sound(&self) -> Vec<Step> {
        let Some((piece, form)) = self.piece.as_deref().zip(self.sung_form()) else {
            return Vec::new();
        };
        let pitches = pitches_of(piece).into_iter();
        let step = match piece.picked {
            Some(_) => Step::new(pitches, CHORD_BEATS),
            None if form.gives_first_note() => Step::new(pitches.take(1), GIVEN_NOTE_BEATS),
            None => return Vec::new(),
        };
        vec![step, Step::rest(BREATH_BEATS)]
    }

    /// The [prompt](Self::prompt), with whatever it names: "Sing a major third up".
    pub fn instruction(&self, naming: Naming) -> String {
        let (Some(piece), Some(item)) = (self.piece.as_deref(), self.answer.first()) else {
            return self.prompt().to_owned();
        };
        let name = item.full_name_in(naming, self.key.mode);
        match piece.sung_form() {
            Some(SungForm::Degree) => format!("Sing {name}"),
            Some(SungForm::Interval) => format!("Sing {}", with_article(&name)),
            Some(SungForm::Arpeggio) => format!("Sing up {}", with_article(&name)),
            Some(SungForm::NoteByPlace) => format!("Sing the {} note", place_name(piece)),
            Some(SungForm::NoteByName) => format!("Sing the {} of the chord", member_name(piece)),
            _ => self.prompt().to_owned(),
        }
    }

    /// Moves one that is sung to where this voice can sing it. Its marks rest on no key.
    pub(crate) fn fit_voice(&mut self, range: VoiceRange) {
        if let Some(mut piece) = self.piece.take_if(|it| it.form.is_sung()) {
            piece.fit_voice(range);
            *self = Self::of_piece(*piece, self.answer.clone());
        }
    }
}

fn pitches_of(piece: &Piece) -> Vec<Pitch> {
    let tones = piece.part_tones().into_iter();
    tones.filter_map(|tone| tone.pitch).collect()
}

fn with_article(name: &str) -> String {
    let name = name.to_lowercase();
    let article = if name.starts_with('a') { "an" } else { "a" };
    format!("{article} {name}")
}

fn place_name(piece: &Piece) -> &'static str {
    match (piece.picked.map_or(0, usize::from), pitches_of(piece).len()) {
        (0, _) => "lowest",
        (place, count) if place + 1 == count => "top",
        (_, 3) => "middle",
        (1, _) => "second lowest",
        _ => "second highest",
    }
}

fn member_name(piece: &Piece) -> &'static str {
    let picked = piece.sung_tones().first().and_then(|it| it.pitch);
    let above_root = picked.zip(root(&pitches_of(piece)));
    match above_root.map(|(pitch, root)| pitch.name.above(root).steps()) {
        Some(2) => "third",
        Some(4) => "fifth",
        Some(6) => "seventh",
        _ => "root",
    }
}
