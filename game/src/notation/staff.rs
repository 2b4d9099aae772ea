//! One staff: its clef, its signature, and the chords written on it.

use super::glyph::Glyph;
use super::symbol::{Role, Shape, Symbol};
use crate::theory::{Clef, Letter, Pitch};

pub(super) const LEDGER_THICKNESS: f32 = 0.16;
pub(super) const LEDGER_OVERHANG: f32 = 0.35;
pub(super) const ACCIDENTAL_GAP: f32 = 0.2;
pub(super) const CLEF_LEFT: f32 = 0.8;
const SIGNATURE_LEFT: f32 = 4.5;
const SIGNATURE_GAP: f32 = 0.1;
/// How far the two notes of a second overlap.
const SECOND_OVERLAP: f32 = 0.12;

pub(super) struct Staff {
    clef: Clef,
    /// Where the top line is.
    pub(super) top: f32,
    signature: i8,
    /// Notes written against the signature, which must be cancelled when their letter returns.
    altered: Vec<Pitch>,
}

impl Staff {
    pub(super) fn new(clef: Clef, top: f32, signature: i8) -> Self {
        Self {
            clef,
            top,
            signature: signature.clamp(-7, 7),
            altered: Vec::new(),
        }
    }

    /// The clef and key signature.
    pub(super) fn heading(&self) -> impl Iterator<Item = Shape> {
        let (clef, line, lowered) = match self.clef {
            Clef::Treble => (Glyph::TrebleClef, 6, 0),
            Clef::Alto => (Glyph::AltoClef, 4, 1),
            Clef::Bass => (Glyph::BassClef, 2, 2),
        };
        let (sign, places) = match self.signature {
            1.. => (Glyph::Sharp, [0, 3, -1, 2, 5, 1, 4]),
            _ => (Glyph::Flat, [4, 1, 5, 2, 6, 3, 7]),
        };
        let signs = (0..self.signature.unsigned_abs()).zip(places);
        let signs = signs.map(move |(index, place)| {
            let x = SIGNATURE_LEFT + f32::from(index) * (sign.width() + SIGNATURE_GAP);
            self.glyph(sign, x, place + lowered)
        });
        [self.glyph(clef, CLEF_LEFT, line)].into_iter().chain(signs)
    }

    /// Writes `pitches`, low to high, with the left edge of the notes at x = 0.
    pub(super) fn chord(&mut self, pitches: &[Pitch], step: usize) -> Vec<Symbol> {
        let aside = Glyph::WholeNote.width() - SECOND_OVERLAP;
        let mut heads: Vec<(i16, f32)> = Vec::new();
        for place in pitches.iter().map(|&pitch| self.clef.place(pitch)) {
            // The upper note of a second stands to the right of the lower.
            let is_crowded = matches!(heads.last(), Some((below, 0.0)) if below - place <= 1);
            heads.push((place, if is_crowded { aside } else { 0.0 }));
        }
        let mut shapes = ledger_lines(self.top, &heads, Glyph::WholeNote.width());
        let ledgers = shapes.len();
        shapes.extend((heads.iter()).map(|&(place, x)| self.glyph(Glyph::WholeNote, x, place)));
        let accidentals = self.accidentals(pitches);
        shapes.extend(self.stack(accidentals, &shapes));
        let role = |index| {
            if index < ledgers {
                Role::Ledger
            } else {
                Role::Head
            }
        };
        let symbol = |(index, shape): (usize, Shape)| shape.of_note(step, role(index));
        shapes.into_iter().enumerate().map(symbol).collect()
    }

    /// With no bar lines to go by, an altered note always shows its sign,
    /// and its letter is put right on its return in any octave.
    fn accidentals(&mut self, pitches: &[Pitch]) -> Vec<(Glyph, i16)> {
        let is_altered =
            |it: &&Pitch| it.name.sharps() != in_signature(it.name.letter(), self.signature);
        let needs_sign = |pitch: &&Pitch| {
            let has_its_letter = |old: &Pitch| old.name.letter() == pitch.name.letter();
            is_altered(pitch) || self.altered.iter().any(has_its_letter)
        };
        let sign = |&it: &Pitch| (Glyph::accidental(it.name.sharps()), self.clef.place(it));
        let signs = pitches.iter().filter(needs_sign).map(sign).collect();
        let lines: Vec<i16> = pitches.iter().map(|it| it.staff_steps()).collect();
        self.altered.retain(|it| !lines.contains(&it.staff_steps()));
        self.altered.extend(pitches.iter().filter(is_altered));
        signs
    }

    /// Places accidentals from the outside in, highest first, each as far right as it is clear.
    fn stack(&self, mut low_to_high: Vec<(Glyph, i16)>, notes: &[Shape]) -> Vec<Shape> {
        let mut placed: Vec<Shape> = Vec::new();
        while let Some((glyph, place)) = low_to_high.pop() {
            low_to_high.reverse();
            let ([_, top], [_, bottom]) = self.glyph(glyph, 0.0, place).bounds();
            let boxes = notes.iter().chain(&placed).map(Shape::bounds);
            let beside = boxes.filter(|(min, max)| min[1] < bottom && max[1] > top);
            let right = beside.fold(0.0_f32, |right, (min, _)| right.min(min[0]));
            placed.push(self.glyph(glyph, right - ACCIDENTAL_GAP - glyph.width(), place));
        }
        placed
    }

    fn glyph(&self, glyph: Glyph, x: f32, place: i16) -> Shape {
        Shape::glyph(glyph, [x, self.top + f32::from(place) / 2.0])
    }
}

/// For `heads` so wide, each at a place and an x. A line is as long as those on or beyond it.
pub(super) fn ledger_lines(top: f32, heads: &[(i16, f32)], width: f32) -> Vec<Shape> {
    let ledger_line = |line: i16| {
        let reaches = |place: i16| (place - line) * line.signum() >= 0;
        let lefts = heads.iter().filter(|it| reaches(it.0)).map(|it| it.1);
        let left = lefts.clone().reduce(f32::min)? - LEDGER_OVERHANG;
        let right = lefts.reduce(f32::max)? + width + LEDGER_OVERHANG;
        let y = top + f32::from(line) / 2.0;
        Some(Shape::across(left, right, y, LEDGER_THICKNESS))
    };
    let lines = (1..12).flat_map(|count| [-2 * count, 8 + 2 * count]);
    lines.filter_map(ledger_line).collect()
}

/// The sharps that a signature gives to a letter.
pub(crate) fn in_signature(letter: Letter, signature: i8) -> i8 {
    const ORDER_OF_SHARPS: [i8; 7] = [1, 3, 5, 0, 2, 4, 6];
    let order = ORDER_OF_SHARPS[letter as usize];
    i8::from(order < signature) - i8::from(6 - order < -signature)
}
