use super::{Cell, Form};
use crate::score::Metre;
use crate::theory::Clef;

/// What a level's pieces may hold. Stored marks rest on the pieces, so a released one never changes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct Style {
    pub form: Form,
    pub bars: u8,
    pub metres: &'static [Metre],
    /// Where the topic's own items are not cells.
    pub cells: &'static [Cell],
    /// Those of a second part under the tune.
    pub bass_cells: Option<&'static [Cell]>,
    /// The middle of the tempos.
    pub beats_per_minute: u16,
    pub clefs: &'static [Clef],
    /// Or flats, in the key signature.
    pub most_sharps: u8,
    /// In lines and spaces: 2 is a third.
    pub widest_leap: i16,
    pub has_rests: bool,
    pub has_upbeats: bool,
    /// Notes may be tied over a beat or a bar line from a weak place.
    pub syncopates: bool,
}

impl Style {
    pub(crate) const fn new(form: Form, bars: u8, metres: &'static [Metre]) -> Self {
        Self {
            form,
            bars,
            metres,
            cells: &[Cell::TA, Cell::REST, Cell::TI_TI],
            bass_cells: None,
            beats_per_minute: 80,
            clefs: &[Clef::Treble],
            most_sharps: 1,
            widest_leap: 2,
            has_rests: false,
            has_upbeats: false,
            syncopates: false,
        }
    }

    pub(crate) const fn of(self, cells: &'static [Cell]) -> Self {
        Self { cells, ..self }
    }

    pub(crate) const fn over(mut self, bass_cells: &'static [Cell]) -> Self {
        self.bass_cells = Some(bass_cells);
        self
    }

    pub(crate) const fn at(self, beats_per_minute: u16) -> Self {
        Self {
            beats_per_minute,
            ..self
        }
    }

    pub(crate) const fn in_clefs(self, clefs: &'static [Clef]) -> Self {
        Self { clefs, ..self }
    }

    pub(crate) const fn up_to_sharps(mut self, most: u8) -> Self {
        self.most_sharps = most;
        self
    }

    pub(crate) const fn leaping(mut self, widest: i16) -> Self {
        self.widest_leap = widest;
        self
    }

    pub(crate) const fn with_rests(mut self) -> Self {
        self.has_rests = true;
        self
    }

    pub(crate) const fn with_upbeats(mut self) -> Self {
        self.has_upbeats = true;
        self
    }

    pub(crate) const fn syncopated(mut self) -> Self {
        self.syncopates = true;
        self
    }
}
