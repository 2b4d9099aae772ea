//! What a screen may know of a voice that is answering, and the words for it.

use super::reading::{is_rooted, plain_notes};
use crate::theory::{Key, Naming};
use crate::topic::{Item, Topic};

const MOST_NOTES_NAMED: usize = 12;

#[derive(Debug, Default, Clone, PartialEq)]
pub struct SungView {
    /// The note that is being held, as a MIDI note with a fraction.
    pub pitch: Option<f32>,
    /// The MIDI notes that were last sung, or have been so far.
    pub notes: Vec<u8>,
    /// What they came to, once the singer has stopped.
    pub outcome: Option<Outcome>,
    /// From 0 to 1, where the chosen answer is about to be handed in by itself.
    pub share_stood: Option<f32>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    Chosen,
    /// The notes are none of the answers.
    NoAnswer,
    /// It was talk, or noise.
    NoNote,
}

impl SungView {
    /// "You sang C E G", or why nothing was heard. `None` before anything has come.
    pub fn words(&self, naming: Naming) -> Option<String> {
        let latest = self.notes.rchunks(MOST_NOTES_NAMED).next();
        let names = latest.map(|notes| notes.iter().map(|it| naming.pitch_class(it % 12)));
        let names = names.map(|it| Vec::from_iter(it).join(" "));
        Some(match self.outcome {
            Some(Outcome::NoNote) => "Not heard. Hold each note a little longer.".to_owned(),
            Some(Outcome::NoAnswer) => format!("Not heard as an answer: {}.", names?),
            Some(Outcome::Chosen) | None => format!("You sang {}.", names?),
        })
    }
}

/// How an item of this one's topic is sung.
pub fn how_to_sing(item: Item) -> &'static str {
    match item.topic() {
        Topic::INTERVALS => "Sing its two notes, from any note.",
        Topic::KEYS => "Sing its first chord, a note at a time, in any octave.",
        topic if topic.is_played_as_a_run() && is_rooted(topic) => "Sing it, from any note.",
        topic if topic.is_played_as_a_run() => "Sing its last two chords, a note at a time.",
        topic if is_rooted(topic) => "Sing its notes from the lowest up, from any note.",
        _ if plain_notes(item, Key::C_MAJOR).len() == 1 => "Sing it, in any octave.",
        _ => "Sing a chord's notes in turn, in any octave.",
    }
}
