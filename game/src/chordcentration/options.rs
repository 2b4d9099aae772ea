use super::deck::can_hold;
use crate::TopicLevel;
use crate::record::{Measure, RecordTable, Skill};
use crate::topic::Topic;

/// What is chosen in the menu. The defaults are a newcomer's first game.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Options {
    pub opponent: Opponent,
    pub skill: Skill,
    pub faces: Faces,
    /// At most this many; a topic with fewer items gets a smaller board.
    pub pairs: usize,
    /// Plays a C before each card, which makes it a game of relative pitch; or counts a rhythm in.
    pub reference_c: bool,
    /// Two players pass one gamepad between them.
    pub shared_gamepad: bool,
    /// `None` deals the original cards.
    pub topic_level: Option<TopicLevel>,
}

impl Options {
    /// The boards that the menu offers. The last is the original.
    pub const BOARDS: [usize; 3] = [4, 6, 12];

    /// The chosen topic, unless a file or a link has named one that no card can hold.
    pub fn topic(&self) -> Option<TopicLevel> {
        self.topic_level.filter(|it| can_hold(it.topic))
    }

    /// The name of what `reference_c` puts before each card. A metre has nothing: it would tell.
    pub fn lead_in(&self) -> Option<&'static str> {
        match self.topic().map(|it| it.topic) {
            Some(Topic::RHYTHMS) => Some("Count-in"),
            Some(Topic::METRES) => None,
            _ => Some("Reference C"),
        }
    }

    /// Games between two people keep no record.
    pub fn record_table(&self) -> Option<RecordTable> {
        let (mode, measure) = match self.opponent {
            Opponent::Computer => (self.skill.id(), Measure::Points),
            Opponent::Nobody => ("solo", Measure::Turns),
            Opponent::SecondPlayer => return None,
        };
        let deck = self.topic().map_or("original".to_owned(), TopicLevel::id);
        let (pairs, faces) = (self.pairs, self.faces.id());
        let id = format!("chordcentration/{mode}/{deck}/{pairs}/{faces}");
        Some(RecordTable { id, measure })
    }
}

impl Default for Options {
    fn default() -> Self {
        Self {
            opponent: Opponent::Computer,
            skill: Skill::Gentle,
            faces: Faces::Colours,
            pairs: 12,
            reference_c: false,
            shared_gamepad: false,
            topic_level: None,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Opponent {
    Computer,
    SecondPlayer,
    /// A solo game, scored in turns.
    Nobody,
}

/// The Show Chords setting: what a turned card shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Faces {
    /// All alike.
    Blank,
    Colours,
    ColoursAndNames,
}

impl Faces {
    /// As records hold it, so it never changes.
    fn id(self) -> &'static str {
        match self {
            Self::Blank => "blank",
            Self::Colours => "colours",
            Self::ColoursAndNames => "names",
        }
    }
}
