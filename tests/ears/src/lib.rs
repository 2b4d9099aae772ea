//! Measures rendered sound for every crate's tests, knowing nothing of how it was made.

mod chords;
mod level;
mod loudness;
mod pitch;
mod spectrum;

pub use chords::{card, card_triads, chord_root};
pub use level::{db, energy_db, is_silence, peak, rms, spread, steepest};
pub use loudness::loudness;
pub use pitch::{frequency, hz, pitches};
pub use spectrum::{Spectrum, pitchedness};
