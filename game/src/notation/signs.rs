//! Single signs, for a palette.

use super::symbol::bounds;
use super::{Engraving, Glyph, Layout, Shape, Symbol};
use crate::score::{Bars, Head, Line, Metre, Note, Score};

impl Engraving {
    /// A note with its stem up, or a rest, with any dot, figure 3 and tie.
    pub fn of_note(note: Note) -> Self {
        let bars = Bars::new(Metre::with_beats(8, false), 1);
        let mut line = Line { notes: vec![note] };
        if note.head.pitch().is_some() {
            line.notes[0].head = Head::Drum;
        }
        let layout = Layout::of(&Score::for_drum(bars, line)).bare();
        Self::cut_out(layout.engrave(0.0).symbols)
    }

    /// `sharps` is negative for flats, and none is a natural.
    pub fn of_accidental(sharps: i8) -> Self {
        let sign = Shape::glyph(Glyph::accidental(sharps), [0.0; 2]);
        Self::cut_out(vec![sign.of_staff()])
    }

    fn cut_out(symbols: Vec<Symbol>) -> Self {
        let ([left, top], [right, bottom]) = bounds(&symbols);
        Self {
            size: [right - left, bottom - top],
            symbols: (symbols.into_iter().map(|it| it.moved([-left, -top]))).collect(),
            columns: Vec::new(),
            systems: Vec::new(),
        }
    }
}
