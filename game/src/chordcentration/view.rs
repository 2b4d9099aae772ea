//! What a screen may know of the game. A card's identity leaves here only when the rules show it.

use super::{Balance, Chordcentration, Faces, Opponent, Options, Phase, Seat};
use crate::activity::Activity;
use crate::record::{Measure, RecordTable};
use crate::theory::{Key, Naming, NoteName};
use crate::topic::{Item, Question, Topic};

/// On a MIDI keyboard, card A is C3 and the others follow by semitones.
pub const FIRST_CARD_KEY: u8 = 48;

/// The letter on the back of the card at `place`.
pub fn letter(place: usize) -> char {
    ('A'..='Z').nth(place).unwrap_or('?')
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum CardView<'a> {
    FaceDown,
    FaceUp {
        /// Below [`COLOURS`](super::COLOURS). The original cards count up from C.
        colour: Option<usize>,
        /// One item, or in a topic of phrases several.
        items: Option<&'a [Item]>,
    },
    Matched {
        colour: usize,
        items: &'a [Item],
    },
}

/// What is written on a card's face. It is never a bare letter, as on the backs that are called out.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct CardName {
    pub name: String,
    /// A black key's other spelling.
    pub also: Option<String>,
}

impl CardName {
    pub fn of(items: &[Item], naming: Naming) -> Self {
        let labels: Vec<_> = items.iter().map(|item| item.label(naming)).collect();
        let (label, also) = (labels.join(" "), None);
        let is_letter = label.len() == 1 && label.starts_with(|it: char| it.is_ascii_uppercase());
        let name = match *items {
            [item] if item.topic() == Topic::KEYS => return Self::of_key(item, naming),
            [item] if item.topic() == Topic::FUNCTIONS && is_letter => format!("chord {label}"),
            _ if is_letter => format!("note {label}"),
            _ => label,
        };
        Self { name, also }
    }

    fn of_key(item: Item, naming: Naming) -> Self {
        let key = Question::sequence(&[item], Key::C_MAJOR).key;
        let mut spellings = NoteName::spellings(key.pitch_class()).into_iter();
        let other = spellings.find(|&tonic| tonic != key.tonic);
        Self {
            name: naming.key(key),
            also: other.map(|tonic| naming.absolute(tonic)),
        }
    }
}

impl Chordcentration {
    pub fn options(&self) -> &Options {
        &self.options
    }

    /// The cards, row by row.
    pub fn cards(&self) -> impl ExactSizeIterator<Item = CardView<'_>> {
        self.cards.iter().enumerate().map(|(place, card)| {
            let (colour, items) = (card.colour, &card.question.answer[..]);
            if card.matched {
                CardView::Matched { colour, items }
            } else if self.face_up.contains(&place) {
                let (faces, revealed) = (self.options.faces, self.shows_match());
                CardView::FaceUp {
                    colour: (revealed || faces != Faces::Blank).then_some(colour),
                    items: (revealed || faces == Faces::ColoursAndNames).then_some(items),
                }
            } else {
                CardView::FaceDown
            }
        })
    }

    pub fn columns(&self) -> usize {
        match self.cards.len() {
            count @ ..=4 => count.min(2),
            5..=6 => 3,
            7..=8 | 11..=12 | 15..=16 => 4,
            9..=10 | 13..=14 | 19..=20 => 5,
            _ => 6,
        }
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    /// The card that is playing.
    pub fn sounding(&self) -> Option<usize> {
        match self.phase {
            Phase::Sounding { place } => Some(place),
            _ => None,
        }
    }

    /// Which of the sounding card's own chords plays at `step` of its passage.
    pub fn chord_at(&self, step: usize) -> Option<usize> {
        step.checked_sub(self.lead_in(self.sounding()?).len())
    }

    /// The card that will turn once the one before it has sounded.
    pub fn waiting(&self) -> Option<usize> {
        self.waiting
    }

    /// Whether the two cards that are up have both been heard, and match.
    pub fn shows_match(&self) -> bool {
        matches!(self.phase, Phase::Showing { .. }) && self.is_match()
    }

    pub fn up(&self) -> Seat {
        self.up
    }

    pub fn computer_is_up(&self) -> bool {
        self.options.opponent == Opponent::Computer && self.up == Seat::Right
    }

    pub fn computer_is_thinking(&self) -> bool {
        matches!(self.phase, Phase::Thinking { .. })
    }

    pub fn balance(&self) -> Balance {
        self.balance
    }

    /// Turns finished, of two cards each.
    pub fn turns(&self) -> u32 {
        self.turns
    }

    pub fn player(&self, seat: Seat) -> &str {
        if let Some(teams) = &self.teams {
            return &teams[seat as usize];
        }
        match (seat, self.options.opponent) {
            (Seat::Left, _) => "Player 1",
            (Seat::Right, Opponent::Computer) => "Computer",
            (Seat::Right, _) => "Player 2",
        }
    }

    /// The meters in words.
    pub fn standing(&self) -> String {
        let [left, right] = [Seat::Left, Seat::Right].map(|seat| self.balance.meter(seat));
        match self.options.opponent {
            Opponent::Nobody => format!("{left} of {} pairs.", self.cards.len() / 2),
            _ => {
                let [one, other] = [Seat::Left, Seat::Right].map(|seat| self.player(seat));
                format!("{one}: {left}, {other}: {right}.")
            }
        }
    }

    /// How the game ended, or would if it ended now.
    pub fn verdict(&self) -> String {
        match (self.options.opponent, self.balance.leader()) {
            _ if self.is_over() && !self.is_cleared() => "Out of turns!".to_owned(),
            _ if self.turn_limit().is_some() => "Cleared!".to_owned(),
            (Opponent::Nobody, _) => format!("Cleared in {} turns!", self.turns),
            (_, Some(winner)) if self.teams.is_some() => {
                format!("Winner: {}!", self.player(winner))
            }
            (_, Some(winner)) => format!("{} wins!", self.player(winner)),
            (_, None) => "It's a draw!".to_owned(),
        }
    }
}

impl Options {
    /// Games between two people keep no record.
    pub fn record_table(&self) -> Option<RecordTable> {
        let (mode, measure) = match self.opponent {
            Opponent::Computer => (self.level.id(), Measure::Points),
            Opponent::Nobody => ("solo", Measure::Turns),
            Opponent::SecondPlayer => return None,
        };
        let deck = self.subject.map_or("original".to_owned(), |it| it.id());
        let (pairs, faces) = (self.pairs, self.faces.id());
        let id = format!("chordcentration/{mode}/{deck}/{pairs}/{faces}");
        Some(RecordTable { id, measure })
    }
}
