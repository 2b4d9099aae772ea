//! What is on rhythm cards: a few cells each, and at the higher levels much alike.

use crate::cells::set_of;
use crate::piece::Cell;
use crate::topic::Item;
use crate::{Dice, TopicLevel};

/// Far more than it takes, unless a task that is not yet checked names one cell twice.
const MOST_DRAWS: usize = 2000;

/// So many different patterns of the `pool`. Stored marks rest on these, so they never change.
pub(super) fn draw(
    level: TopicLevel,
    pool: &[Item],
    count: usize,
    dice: &mut Dice,
) -> Vec<Vec<Item>> {
    // The beats of a pattern, and how many patterns in two differ from another in one beat only.
    let (mut beats, near_misses) = match set_of(level.level) {
        0..2 => (3, 0),
        2..5 => (4, 1),
        _ => (4, 2),
    };
    // With no count-in, a pattern that began between beats would be heard from the wrong one.
    let mut openings = pool.to_vec();
    if pool
        .iter()
        .any(|it| it.cell().is_some_and(Cell::starts_on_the_beat))
    {
        openings.retain(|it| it.cell().is_some_and(Cell::starts_on_the_beat));
    }
    // Of the two cells that a teacher may have chosen, there are too few short patterns.
    if openings.len() * pool.len().pow(2) < count {
        beats = 4;
    }
    let cell = |beat: usize, dice: &mut Dice| {
        let cells = if beat == 0 { &openings[..] } else { pool };
        cells[dice.below(cells.len())]
    };
    let mut patterns: Vec<Vec<Item>> = Vec::new();
    for _ in 0..MOST_DRAWS {
        if patterns.len() == count {
            break;
        }
        let model = patterns.get(dice.below(patterns.len()));
        let pattern = match model.filter(|_| patterns.len() % 2 + near_misses >= 2) {
            Some(model) => {
                let (mut pattern, beat) = (model.clone(), dice.below(beats));
                pattern[beat] = cell(beat, dice);
                pattern
            }
            None => (0..beats).map(|beat| cell(beat, dice)).collect(),
        };
        if !patterns.contains(&pattern) {
            patterns.push(pattern);
        }
    }
    patterns
}
