//! The sound of Chordcentration: a synthesiser modelled on the SID chip, and the engine that plays
//! it live and from cues.
//!
//! [`engine`] makes a pair. The [`Engine`] belongs to the audio thread, where it never allocates,
//! locks or panics; the [`Remote`] belongs to the game, which sends it [`Phrase`]s and reads back
//! what was really played. The crate has no files, clocks or threads.

mod engine;
mod factory;
mod kaiser;
mod lanes;
mod midi;
mod output;
mod param;
mod patch;
mod phrase;
mod synth;
mod teaching;

pub use engine::{
    CueId, Engine, Mix, Monitor, Remote, Report, SCOPE_SAMPLES, Transport, engine, render_phrase,
};
pub use factory::{FACTORY_PATCHES, FactoryPatch};
pub use midi::{Address, Half, Midi};
pub use param::{Param, Scale};
pub use patch::{Arpeggio, Chip, FilterMode, Patch, Waveform};
pub use phrase::{Note, Phrase, Role, Start};
pub use teaching::TeachingVoice;

/// Sound is made in cells of this many output samples, on a grid that ignores the host's blocks.
/// Modulation, smoothing and voice freeing move once a cell.
const CELL: usize = 32;

/// Voices run at twice the output rate, which keeps the 6581's saturation from aliasing and the
/// filter's shape true up to the top of the audio band.
const OVERSAMPLING: usize = 2;

/// The length of a cell at the voices' own rate.
const SPAN: usize = CELL * OVERSAMPLING;

/// One cell of sound at the voices' own rate.
type Span = [f32; SPAN];

/// What is quieter than this (-100 dB) has ended, and gives way to exact zeros.
const INAUDIBLE: f32 = 1e-5;
