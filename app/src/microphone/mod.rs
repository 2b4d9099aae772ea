//! What is known of the microphone: whether sound comes from it, and who sings into it.

mod ranges;
mod signal;
mod singer;

use std::time::Duration;

pub(crate) use signal::Signal;
pub(crate) use singer::{Singer, Singers};

/// What a shell knows of where its sound comes from.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct SoundInput {
    /// From a sound at the microphone to its reaching the engine, so far as the system says.
    pub latency: Duration,
    /// Why a microphone that is wanted is not open, and what to do about it.
    pub problem: Option<String>,
}
