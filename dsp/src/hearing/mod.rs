//! Listening to a microphone: the pitch of a voice, and claps. Each listener takes its memory when it
//! is made, looks only a little ahead, and hears the same however the sound is cut into blocks.
//!
//! [`PitchTracker`], [`ClapFinder`] and [`Hum`] serve recordings too. The engine's `listener` adds
//! dates (`clock`), and leaves out what the engine `played`: by `bleed` and `doubts` from the voice,
//! and by `echoes` from the claps.

mod bleed;
mod claps;
mod clock;
mod doubts;
mod echoes;
mod filter;
mod hum;
mod input;
mod listener;
mod periods;
mod pitch;
mod played;
mod slots;

pub use claps::ClapFinder;
pub use hum::Hum;
pub use listener::Heard;
pub(crate) use listener::Listener;
pub use pitch::{Moment, PitchTracker};
pub(crate) use played::Played;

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
