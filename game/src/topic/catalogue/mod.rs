//! The topics, one to a file.

mod cadences;
mod changes;
mod clapping;
mod degrees;
mod dictation;
mod functions;
mod intervals;
mod inversions;
mod keys;
mod melodies;
mod metres;
mod pitch;
mod pitch_matching;
mod progressions;
mod rhythm_dictation;
mod rhythms;
mod scales;
mod sevenths;
mod sight_singing;
mod sing_back;
mod sing_chords;
mod sing_degrees;
mod sing_intervals;
mod triads;
mod two_part;

use super::definition::AnyTopic;

/// In the order shown. `Topic`'s constants are positions here, so add new topics at the end.
pub(super) static REGISTRY: &[&dyn AnyTopic] = &[
    &keys::TOPIC,
    &degrees::TOPIC,
    &intervals::TOPIC,
    &triads::TOPIC,
    &inversions::TOPIC,
    &sevenths::TOPIC,
    &scales::TOPIC,
    &functions::TOPIC,
    &cadences::TOPIC,
    &progressions::TOPIC,
    &melodies::TOPIC,
    &pitch::TOPIC,
    &metres::TOPIC,
    &rhythms::TOPIC,
    &rhythm_dictation::TOPIC,
    &changes::TOPIC,
    &dictation::TOPIC,
    &two_part::TOPIC,
    &pitch_matching::TOPIC,
    &sing_degrees::TOPIC,
    &sing_intervals::TOPIC,
    &sing_chords::TOPIC,
    &sing_back::TOPIC,
    &sight_singing::TOPIC,
    &clapping::TOPIC,
];
