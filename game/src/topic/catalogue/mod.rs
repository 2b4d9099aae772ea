//! The topics, one to a file.

mod cadences;
mod degrees;
mod functions;
mod intervals;
mod inversions;
mod keys;
mod melodies;
mod pitch;
mod progressions;
mod scales;
mod sevenths;
mod triads;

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
];
