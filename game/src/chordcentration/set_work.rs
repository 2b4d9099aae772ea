//! The game as set work: alone, by ear, on a given board and in a limited number of turns.

use std::collections::BTreeSet;
use std::ops::RangeInclusive;

use super::deck::{COLOURS, Card, TRIES, can_hold, has_identical_pairs};
use super::{Chordcentration, Faces, Opponent, Options, Seat, patterns};
use crate::pool::another_tonic;
use crate::set_work::{Deal, Marks, TaskRules};
use crate::theory::Key;
use crate::topic::{Conditions, Item, Question, Topic};
use crate::{Dice, cells};

const PAIRS: RangeInclusive<usize> = 4..=COLOURS;
/// Rhythms make any number of pairs, and with blank faces these are enough to keep in mind.
const RHYTHM_PAIRS: usize = 6;

pub(crate) const TASK_RULES: TaskRules = TaskRules {
    unit: "turn",
    marking: "A mark for each pair found before the turns run out.",
    marks: Marks::PairsFound,
    suits: can_hold,
    least_count: |deal| pairs(deal).len() as u8,
    // Perfect memory needs about 1.6 turns a pair.
    usual_count: |deal| 2 * pairs(deal).len() as u8 + 2,
    right_answers: |deal| vec![pairs(deal); 2].concat(),
    variation_dice: |_, variation| Dice::new(variation),
};

fn pool(deal: &Deal) -> Vec<Item> {
    match deal.topic_level.topic {
        Topic::RHYTHMS => deal.pool(2..=usize::MAX),
        _ => deal.pool(PAIRS),
    }
}

/// What each pair of cards is: an item, or else a phrase or a pattern of them.
fn pairs(deal: &Deal) -> Vec<Vec<Item>> {
    let (pool, mut dice) = (pool(deal), Dice::new(deal.seed));
    if deal.topic_level.topic == Topic::RHYTHMS {
        return patterns::draw(deal.topic_level, &pool, RHYTHM_PAIRS, &mut dice);
    }
    let conditions = deal.topic_level.conditions(&pool);
    let mut pairs: Vec<Vec<Item>> = Vec::new();
    for &item in &pool {
        let grow = || item.answer_among(&pool, &conditions, &mut dice);
        let mut tries = std::iter::repeat_with(grow).take(TRIES);
        pairs.extend(tries.find(|phrase| !pairs.contains(phrase)));
    }
    pairs
}

/// How many different pairs these turns found on a board that is laid out so.
pub(crate) fn pairs_found(layout: &[&[Item]], turns: impl Iterator<Item = [usize; 2]>) -> u32 {
    let found = turns.filter_map(|[first, second]| {
        let card = layout.get(first)?;
        (first != second && layout.get(second) == Some(card)).then_some(card)
    });
    BTreeSet::from_iter(found).len() as u32
}

fn cards(deal: &Deal, layout: &[Vec<Item>], dice: &mut Dice) -> Vec<Card> {
    let (topic, pairs) = (deal.topic_level.topic, BTreeSet::from_iter(layout));
    let pool = pool(deal);
    let level = deal.topic_level.conditions(&pool);
    let mut cards: Vec<Card> = Vec::new();
    for answer in layout {
        let mut dealt = cards.iter().map(|card| &card.question);
        let question = match dealt.find(|it| it.answer == *answer) {
            Some(twin) if has_identical_pairs(topic) => twin.clone(),
            twin => {
                let key = twin.map(|it| Key::on(another_tonic(it.key, dice), it.key.mode));
                let drawn = || Question::drawn(answer, &Conditions { key, ..level }, dice);
                cells::bar(answer, &pool).unwrap_or_else(drawn)
            }
        };
        cards.push(Card {
            colour: match topic {
                Topic::KEYS => question.key.pitch_class().into(),
                _ => pairs.iter().filter(|&&pair| pair < answer).count(),
            },
            question,
            matched: false,
        });
    }
    cards
}

impl Chordcentration {
    /// The places turned in a turn that has not ended. One card stands twice, and so is no pair.
    pub(crate) fn open_turn(&self) -> Option<[usize; 2]> {
        Some([*self.face_up.first()?, *self.face_up.last()?])
    }

    /// The board as `turns` left it. A turn that is `None` was lost.
    pub(crate) fn set_work(
        deal: &Deal,
        layout: &[Vec<Item>],
        turns: impl Iterator<Item = Option<[usize; 2]>>,
        dice: &mut Dice,
    ) -> Self {
        let options = Options {
            opponent: Opponent::Nobody,
            faces: Faces::Blank,
            pairs: layout.len() / 2,
            reference_c: deal.topic_level.topic == Topic::KEYS,
            topic_level: Some(deal.topic_level),
            ..Options::default()
        };
        let mut game = Self {
            cards: cards(deal, layout, dice),
            turn_limit: Some(deal.count as u32),
            replays: deal.replays,
            ..Self::new(options, Dice::new(0))
        };
        for turn in turns {
            game.turns += 1;
            let [first, second] = turn.unwrap_or_default();
            let are_cards =
                first != second && game.is_face_down(first) && game.is_face_down(second);
            if are_cards && layout[first] == layout[second] {
                (game.cards[first].matched, game.cards[second].matched) = (true, true);
                game.meters.count_pair(Seat::LEFT, game.scoring);
            }
        }
        game
    }
}
