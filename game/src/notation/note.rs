//! One note or rest, with the left of its head at x = 0, on a staff whose top line is at y = 0.

use super::frame::MIDDLE;
use super::staff::{ACCIDENTAL_GAP, LEDGER_OVERHANG, LEDGER_THICKNESS, in_signature, ledger_lines};
use super::written::{WrittenNote, WrittenPart, place};
use super::{Glyph, Role, Shape, Symbol};
use crate::score::{Base, Head};

pub(super) const STEM_LENGTH: f32 = 3.5;
/// A stem joins its head so far from the head's middle.
const STEM_ROOT: f32 = 0.168;
/// Or the flag of a stem that goes down would touch the head.
const LONGER_FOR_FLAG: f32 = 0.25;
/// Or the flag of a note far from the staff would touch a ledger line.
const FLAG_PAST_MIDDLE: f32 = 0.5;
const DOT_GAP: f32 = 0.35;

/// How many lines a staff has.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Lines {
    None,
    One,
    Five,
}

impl WrittenNote {
    pub(super) fn y(&self) -> f32 {
        f32::from(self.place) / 2.0
    }

    /// The sign of y along its stem.
    pub(super) fn stemwards(&self) -> f32 {
        if self.is_stem_up { -1.0 } else { 1.0 }
    }

    pub(super) fn has_stem(&self) -> bool {
        self.note.head != Head::Rest && self.note.value.base != Base::Semibreve
    }

    pub(super) fn head(&self) -> Glyph {
        match (self.note.head, self.note.value.base) {
            (Head::Rest, Base::Semibreve) => Glyph::SemibreveRest,
            (Head::Rest, Base::Minim) => Glyph::MinimRest,
            (Head::Rest, Base::Crotchet) => Glyph::CrotchetRest,
            (Head::Rest, Base::Quaver) => Glyph::QuaverRest,
            (Head::Rest, Base::Semiquaver) => Glyph::SemiquaverRest,
            (_, Base::Semibreve) => Glyph::WholeNote,
            (_, Base::Minim) => Glyph::HollowHead,
            _ => Glyph::BlackHead,
        }
    }

    pub(super) fn stem_left(&self) -> f32 {
        match self.is_stem_up {
            true => self.head().width() - Shape::STEM_THICKNESS,
            false => 0.0,
        }
    }

    pub(super) fn stem_to(&self, tip: f32) -> Shape {
        let root = self.y() + self.stemwards() * STEM_ROOT;
        Shape::upright(self.stem_left(), [root, tip], Shape::STEM_THICKNESS)
    }

    pub(super) fn flag(&self) -> Option<Glyph> {
        let flags = match self.is_stem_up {
            true => [Glyph::FlagUp, Glyph::TwoFlagsUp],
            false => [Glyph::FlagDown, Glyph::TwoFlagsDown],
        };
        let index = self.note.value.base.flags().checked_sub(1)?;
        (self.has_stem() && self.beams.is_empty()).then_some(flags[index])
    }

    /// Where its dot would be: in a space, and clear of a flag.
    pub(super) fn dot(&self) -> Shape {
        let is_on_a_line = self.place % 2 == 0;
        let x = match self.flag().filter(|_| self.is_stem_up && is_on_a_line) {
            Some(flag) => self.stem_left() + flag.width() + DOT_GAP / 2.0,
            None => self.head().width() + DOT_GAP,
        };
        let y = self.y() - if is_on_a_line { 0.5 } else { 0.0 };
        Shape::glyph(Glyph::Dot, [x, y])
    }

    /// All of it, but for a stem that ends in a beam.
    pub(super) fn symbols(&self, index: usize, lines: Lines) -> Vec<Symbol> {
        let head = self.head();
        let mut shapes = match head {
            Glyph::SemibreveRest if lines == Lines::Five => {
                vec![(Shape::glyph(head, [0.0, MIDDLE - 1.0]), Role::Head)]
            }
            _ => head_shapes(head, self.place, self.accidental),
        };
        if lines == Lines::None && matches!(head, Glyph::SemibreveRest | Glyph::MinimRest) {
            let right = head.width() + LEDGER_OVERHANG;
            let line = Shape::across(-LEDGER_OVERHANG, right, MIDDLE, LEDGER_THICKNESS);
            shapes.push((line, Role::Head));
        }
        if self.has_stem() && self.beams.is_empty() {
            let is_longer = self.flag().is_some() && !self.is_stem_up;
            let length = STEM_LENGTH + if is_longer { LONGER_FOR_FLAG } else { 0.0 };
            let past_middle = self.flag().map_or(0.0, |_| FLAG_PAST_MIDDLE);
            let to_middle = (MIDDLE - self.y()) * self.stemwards() + past_middle;
            let tip = self.y() + self.stemwards() * length.max(to_middle);
            let flag = (self.flag()).map(|it| Shape::glyph(it, [self.stem_left(), tip]));
            shapes.push((self.stem_to(tip), Role::Value));
            shapes.extend(flag.map(|it| (it, Role::Value)));
        }
        if self.note.value.is_dotted {
            shapes.push((self.dot(), Role::Value));
        }
        let symbol = |(shape, role): (Shape, Role)| shape.of_note(index, role);
        shapes.into_iter().map(symbol).collect()
    }
}

impl WrittenPart {
    /// The given pitch as a head with no stem, which tells no length. It is of no note.
    pub(super) fn given_symbols(&self) -> Vec<Symbol> {
        let Some(pitch) = self.given else {
            return Vec::new();
        };
        let (letter, sharps) = (pitch.name.letter(), pitch.name.sharps());
        let accidental = (sharps != in_signature(letter, self.signature)).then_some(sharps);
        let shapes = head_shapes(Glyph::BlackHead, place(self.clef, self.given), accidental);
        let symbol = |(shape, role): (Shape, Role)| Symbol {
            role,
            ..shape.of_staff()
        };
        shapes.into_iter().map(symbol).collect()
    }
}

fn head_shapes(head: Glyph, place: i16, accidental: Option<i8>) -> Vec<(Shape, Role)> {
    let y = f32::from(place) / 2.0;
    let ledgers = ledger_lines(0.0, &[(place, 0.0)], head.width());
    let overhang = if ledgers.is_empty() {
        0.0
    } else {
        LEDGER_OVERHANG
    };
    let mut shapes = Vec::from_iter(ledgers.into_iter().map(|it| (it, Role::Ledger)));
    shapes.push((Shape::glyph(head, [0.0, y]), Role::Head));
    if let Some(sign) = accidental.map(Glyph::accidental) {
        let x = -overhang - ACCIDENTAL_GAP - sign.width();
        shapes.push((Shape::glyph(sign, [x, y]), Role::Head));
    }
    shapes
}
