//! Drills and quizzes as a DAW project holds them.

use game::Game;

/// Set work, a custom drill and "Practise now" in each of their phases, and a quiz in each of its.
#[test]
fn a_saved_drill_or_quiz_is_written_back_to_the_byte() {
    let saved = include_str!("../../samples/drills-and-quizzes-1.jsonl").lines();
    assert_eq!(saved.clone().count(), 16);
    for line in saved {
        let game: Game = serde_json::from_str(line).unwrap();
        assert!(game.activity().is_coherent(), "{line}");
        assert_eq!(serde_json::to_string(&game).unwrap(), line);
    }
}
