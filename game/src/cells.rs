//! Rhythm in the games, whose cards, symbols and teeth are cells of one beat.

use crate::Dice;
use crate::input::CONTROL_KEYS;
use crate::piece::{Cell, compose};
use crate::score::{Length, Metre, Score};
use crate::topic::{Conditions, Item, Level, Question, Topic};

/// The levels of the topic go through each set of cells in several ways, and a game has only one.
const SET_NAMES: [&str; 8] = [
    "First patterns",
    "Four to a beat",
    "Dots",
    "Compound time",
    "Compound time with rests",
    "Triplets and snaps",
    "Syncopation",
    "Everything",
];

/// How the beat is divided throughout a game, so that a cell always looks and sounds the same.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Division {
    Simple,
    Compound,
}

impl Division {
    /// `None` unless the pool is of cells.
    pub(crate) fn of(pool: &[Item]) -> Option<Self> {
        let cells: Option<Vec<_>> = pool.iter().map(|item| item.cell()).collect();
        Some(match Cell::are_compound(&cells?) {
            true => Self::Compound,
            false => Self::Simple,
        })
    }

    pub(crate) fn metre(self, beats: u32) -> Metre {
        Metre::with_beats(beats as usize, self == Self::Compound)
    }

    pub(crate) fn beat(self) -> Length {
        self.metre(1).beat()
    }

    /// A score of one beat. Anything but a cell is a rest.
    pub fn written(self, item: Item) -> Score {
        let cell = item.cell().unwrap_or(Cell::REST);
        compose::cells(&[cell], self == Self::Compound).score
    }
}

/// A bar of `cells`, in the time of the whole `pool`. `None` for items that are no cells.
pub(crate) fn bar(cells: &[Item], pool: &[Item]) -> Option<Question> {
    cells.first()?.cell()?;
    Question::in_bars(cells, pool, &Conditions::default(), &mut Dice::new(0))
}

/// The first level with each set of cells, under the set's name.
pub(crate) fn sets() -> Vec<Level> {
    let mut levels = Topic::RHYTHMS.levels();
    levels.dedup_by(|later, earlier| later.items == earlier.items);
    let named = |(level, name)| Level { name, ..level };
    levels.into_iter().zip(SET_NAMES).map(named).collect()
}

/// Which of the [`sets`] a level of the topic has.
pub(crate) fn set_of(level: u8) -> usize {
    sets()
        .iter()
        .rposition(|it| it.number <= level)
        .unwrap_or(0)
}

/// A cell has no notes to play on a MIDI keyboard, so the white keys from C3 stand for the cells.
pub(crate) struct Keys(&'static [u8]);

impl Keys {
    /// None unless the pool is of cells.
    pub(crate) fn of(pool: &[Item]) -> Self {
        const WHITE_KEYS: [u8; 6] = [48, 50, 52, 53, 55, 57];
        let count = Division::of(pool).map_or(0, |_| pool.len());
        Self(&WHITE_KEYS[..count.min(WHITE_KEYS.len())])
    }

    /// The place in the pool that `note` stands for.
    pub(crate) fn place(&self, note: u8) -> Option<usize> {
        self.0.iter().position(|&key| key == note)
    }

    pub(crate) fn legend(&self, note: u8) -> Option<char> {
        char::from_digit(self.place(note)? as u32 + 1, 10)
    }

    /// These and the usual controls, a bit each.
    pub(crate) fn silent(&self) -> u128 {
        (self.0.iter()).fold(CONTROL_KEYS, |keys, key| keys | 1 << key)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_level_has_one_of_the_named_sets_and_no_two_of_them_are_alike() {
        let sets = sets();
        assert_eq!(sets.len(), SET_NAMES.len());
        for level in Topic::RHYTHMS.levels() {
            let alike = sets.iter().filter(|it| it.items == level.items);
            assert!(alike.eq([&sets[set_of(level.number)]]), "{level:?}");
        }
        for set in sets {
            let is_compound = Division::of(&set.items) == Some(Division::Compound);
            assert_eq!(is_compound, set.name.starts_with("Compound"), "{set:?}");
        }
    }

    #[test]
    fn a_cell_alone_is_written_as_it_is_in_a_bar_of_its_pool() {
        let everything = Topic::RHYTHMS.items();
        for pool in sets().into_iter().map(|it| it.items).chain([everything]) {
            let division = Division::of(&pool).unwrap();
            for &cell in &pool {
                let (alone, bar) = (division.written(cell), bar(&[cell; 4], &pool).unwrap());
                let (beat, bar) = (alone.bars.length(), bar.piece.unwrap().score);
                assert_eq!(alone.parts[0].line.length(), beat, "{cell}");
                assert_eq!(bar.bars.length(), beat * 4, "{cell}");
                assert!(bar.onsets().starts_with(&alone.onsets()), "{cell}");
            }
        }
    }
}
