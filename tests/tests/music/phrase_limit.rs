//! A phrase holds only so many notes. Nothing that is played may come to more.

use dsp::Phrase;
use game::topic::{Item, Question};

use crate::{in_every_key, levels};

fn note_count(question: &Question) -> usize {
    let steps = question.context.iter().chain(&question.steps);
    steps.map(|step| step.pitches.len()).sum()
}

/// A passage holds a question twice at most: beside the answer given, or note by note and whole.
#[test]
fn the_longest_question_of_every_level_fits_in_a_phrase_twice() {
    for mut level in levels() {
        level.conditions.length = Item::LONGEST_PHRASE;
        let most = in_every_key(&level, 1)
            .iter()
            .map(note_count)
            .max()
            .unwrap();
        assert!(2 * most <= Phrase::MAX_NOTES, "{level:?}: {most} notes");
    }
}
