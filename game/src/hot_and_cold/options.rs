use serde::{Deserialize, Serialize};

use super::SYMBOLS;
use crate::Dice;
use crate::record::{Measure, RecordTable};
use crate::subject::{Subject, chords};
use crate::topic::Item;

/// What is chosen in the menu. The defaults are the original game.
#[derive(Debug, Default, Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Options {
    /// The secret is played, and the guess is what was heard.
    pub by_ear: bool,
    /// Which chords the by-ear game uses, when no subject is chosen.
    pub level: Level,
    pub subject: Option<Subject>,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    /// I, IV and V, starting on I.
    #[default]
    ThreeChords,
    /// The same with vi.
    FourChords,
    SixChords,
}

impl Options {
    pub fn record_table(&self) -> Option<RecordTable> {
        let (mode, measure) = match self.by_ear {
            true => ("by-ear", Measure::Points),
            false => ("classic", Measure::Turns),
        };
        let symbols = match self.subject {
            Some(subject) => subject.id(),
            None => format!("{}-chords", self.chords().len()),
        };
        let id = format!("hot-and-cold/{mode}/{symbols}");
        Some(RecordTable { id, measure })
    }

    /// What the symbols sound as. Of a larger topic, six items are drawn.
    pub(super) fn items(&self, dice: &mut Dice) -> Vec<Item> {
        match self.subject {
            Some(subject) if subject.topic.is_single_step() => {
                subject.draw((2, SYMBOLS.len()), &[], dice)
            }
            _ => self.chords(),
        }
    }

    /// Whether the secret always starts on the first symbol, the tonic.
    pub(super) fn starts_on_tonic(&self) -> bool {
        self.by_ear && self.subject.is_none() && self.level != Level::SixChords
    }

    fn chords(&self) -> Vec<Item> {
        chords(match self.level {
            Level::ThreeChords if self.by_ear => &["I", "IV", "V"],
            Level::FourChords if self.by_ear => &["I", "IV", "V", "vi"],
            _ => &["I", "ii", "iii", "IV", "V", "vi"],
        })
    }
}
