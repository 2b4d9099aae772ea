//! A phrase holds only so many notes. Nothing that is played may come to more.

use dsp::Phrase;
use game::drill::Recipe;
use game::topic::{Item, Question};

use crate::{in_every_key, levels};

/// A passage holds a question twice at most: beside the answer given, or note by note and whole.
#[test]
fn the_longest_question_of_every_level_fits_in_a_phrase_twice() {
    for mut level in levels() {
        level.conditions.length = Item::LONGEST_PHRASE;
        let questions = match level.topic.is_in_bars() {
            true => Vec::from_iter(
                Recipe::from(&level)
                    .exercises(12, 1, 1)
                    .into_iter()
                    .map(|it| it.question),
            ),
            false => in_every_key(&level, 1),
        };
        let most = questions.iter().map(Question::note_count).max().unwrap();
        assert!(2 * most <= Phrase::MAX_NOTES, "{level:?}: {most} notes");
    }
}
