//! Listening to a microphone: the pitch of a voice, and claps. Each listener takes its memory when it
//! is made, looks under 50 ms ahead, and hears the same however the sound is cut into blocks.

mod claps;
mod filter;
mod input;
mod listener;
mod periods;
mod pitch;

pub use claps::ClapFinder;
pub use listener::Heard;
pub(crate) use listener::Listener;
pub use pitch::{Moment, PitchTracker};

/// A driver's glitch must not stay in the filters for ever.
fn sound(sample: f32) -> f64 {
    if sample.is_finite() {
        sample.clamp(-8.0, 8.0).into()
    } else {
        0.0
    }
}

/// The rates that the engine takes, from the lowest that holds a voice.
fn usable(sample_rate: f32) -> f64 {
    let (lowest, highest) = (4000.0, 768_000.0);
    // Unlike `clamp`, these turn a NaN into a number.
    f64::from(sample_rate).max(lowest).min(highest)
}
