//! One staff: its clef, its signature, and the chords written on it.

use super::{Glyph, Mark, Shape};
use crate::theory::{Letter, Pitch};

const LEDGER_THICKNESS: f32 = 0.16;
const LEDGER_OVERHANG: f32 = 0.35;
const ACCIDENTAL_GAP: f32 = 0.2;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Clef {
    Treble,
    Bass,
}

impl Clef {
    /// Lines and spaces down from the top line, which is 0. The bottom line is 8.
    pub(super) fn place(self, pitch: Pitch) -> i16 {
        let top_line = match self {
            Self::Treble => 10,
            Self::Bass => -2,
        };
        top_line - pitch.staff_steps()
    }

    pub(super) fn ledger_lines(self, pitch: Pitch) -> i16 {
        let place = self.place(pitch);
        (-place).max(place - 8).max(0) / 2
    }
}

pub(super) struct Staff {
    clef: Clef,
    /// Where the top line is.
    pub top: f32,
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
    pub(super) fn heading(&self) -> Vec<Shape> {
        const SHARP_PLACES: [i16; 7] = [0, 3, -1, 2, 5, 1, 4];
        const FLAT_PLACES: [i16; 7] = [4, 1, 5, 2, 6, 3, 7];
        let (clef, line, lowered) = match self.clef {
            Clef::Treble => (Glyph::TrebleClef, 6, 0),
            Clef::Bass => (Glyph::BassClef, 2, 2),
        };
        let sign = Glyph::accidental(self.signature.signum());
        let places = if self.signature > 0 {
            SHARP_PLACES
        } else {
            FLAT_PLACES
        };
        let signs = (0..self.signature.unsigned_abs())
            .zip(places)
            .map(|(index, place)| {
                self.glyph(
                    sign,
                    4.5 + f32::from(index) * (sign.width() + 0.1),
                    place + lowered,
                )
            });
        [self.glyph(clef, 0.8, line)]
            .into_iter()
            .chain(signs)
            .collect()
    }

    /// Writes `pitches`, low to high, with the left edge of the notes at x = 0.
    pub(super) fn chord(&mut self, pitches: &[Pitch], step: usize) -> Vec<Mark> {
        let width = Glyph::WholeNote.width();
        let mut heads: Vec<(i16, f32)> = Vec::new();
        for &pitch in pitches {
            let place = self.clef.place(pitch);
            // The upper note of a second stands to the right of the lower.
            let is_crowded = heads
                .last()
                .is_some_and(|&(below, x)| below - place <= 1 && x == 0.0);
            heads.push((place, if is_crowded { width - 0.12 } else { 0.0 }));
        }
        let mut shapes = self.ledger_lines(&heads);
        shapes.extend(
            heads
                .iter()
                .map(|&(place, x)| self.glyph(Glyph::WholeNote, x, place)),
        );
        let accidentals = self.accidentals(pitches);
        shapes.extend(self.stack(accidentals, &shapes));
        shapes
            .into_iter()
            .map(|shape| Mark {
                shape,
                step: Some(step),
            })
            .collect()
    }

    fn ledger_lines(&self, heads: &[(i16, f32)]) -> Vec<Shape> {
        let line = |line: i16| {
            let reaches = |place: i16| {
                if line < 0 {
                    place <= line
                } else {
                    place >= line
                }
            };
            let lefts = heads
                .iter()
                .filter(|head| reaches(head.0))
                .map(|head| head.1);
            let (left, right) = (lefts.clone().reduce(f32::min)?, lefts.reduce(f32::max)?);
            let right = right + Glyph::WholeNote.width() + LEDGER_OVERHANG;
            Some(Shape::across(
                left - LEDGER_OVERHANG,
                right,
                self.y(line),
                LEDGER_THICKNESS,
            ))
        };
        (1..12)
            .flat_map(|count| [-2 * count, 8 + 2 * count])
            .filter_map(line)
            .collect()
    }

    /// With no bar lines to go by, an altered note always shows its sign,
    /// and its letter is put right on its return in any octave.
    fn accidentals(&mut self, pitches: &[Pitch]) -> Vec<(Glyph, i16)> {
        let is_altered = |pitch: &Pitch| {
            pitch.name.sharps() != in_signature(pitch.name.letter(), self.signature)
        };
        let same_letter = |a: &Pitch, b: &Pitch| a.name.letter() == b.name.letter();
        let needs_sign = |pitch: &&Pitch| {
            is_altered(pitch) || self.altered.iter().any(|old| same_letter(old, pitch))
        };
        let sign = |pitch: &Pitch| {
            (
                Glyph::accidental(pitch.name.sharps()),
                self.clef.place(*pitch),
            )
        };
        let signs = pitches.iter().filter(needs_sign).map(sign).collect();
        let newly: Vec<Pitch> = pitches.iter().copied().filter(is_altered).collect();
        self.altered.retain(|old| {
            pitches
                .iter()
                .all(|pitch| pitch.staff_steps() != old.staff_steps())
        });
        self.altered.extend(newly);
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
        Shape::Glyph {
            glyph,
            origin: [x, self.y(place)],
            scale: 1.0,
        }
    }

    fn y(&self, place: i16) -> f32 {
        self.top + f32::from(place) / 2.0
    }
}

fn in_signature(letter: Letter, signature: i8) -> i8 {
    const ORDER_OF_SHARPS: [i8; 7] = [1, 3, 5, 0, 2, 4, 6];
    let order = ORDER_OF_SHARPS[letter as usize];
    i8::from(order < signature) - i8::from(6 - order < -signature)
}
