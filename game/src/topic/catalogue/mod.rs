//! The topics, one to a file.

mod cadences;
mod changes;
mod degrees;
mod dictation;
mod functions;
mod intervals;
mod inversions;
mod keys;
mod melodies;
mod metres;
mod pitch;
mod progressions;
mod rhythm_dictation;
mod rhythms;
mod scales;
mod sevenths;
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
];
