//! Tables to start from.

use dsp::PitchStep::{Absolute, Key, Relative};
use dsp::Waveform::{Noise, Pulse, Saw, Triangle};
use dsp::{FilterStep, Table, Tables, WaveStep, WidthStep};

use super::TableKind;

impl TableKind {
    /// Each with its name, as tables of which only this one has steps.
    pub fn shapes(self) -> Vec<(&'static str, Tables)> {
        let none = Tables::EMPTY;
        let [noise, pulse, saw, triangle] = [Noise, Pulse, Saw, Triangle].map(WaveStep::of);
        let widths =
            |steps: &[i8]| Table::new(&Vec::from_iter(steps.iter().map(|&it| WidthStep(it))));
        let cutoffs =
            |steps: &[i8]| Table::new(&Vec::from_iter(steps.iter().map(|&it| FilterStep(it))));
        match self {
            Self::Wave => [
                ("Noise attack", Table::new(&[noise, pulse])),
                (
                    "Cycle",
                    Table::new(&[triangle, saw, pulse]).looping(0).every(3),
                ),
                (
                    "Stutter",
                    Table::new(&[pulse, pulse.gate_off()]).looping(0).every(4),
                ),
                ("Soft release", Table::new(&[pulse, triangle]).releasing(1)),
            ]
            .map(|(name, wave)| (name, Tables { wave, ..none }))
            .into(),
            Self::Pitch => [
                ("Major", Table::new(&[0, 4, 7].map(Relative)).looping(0)),
                ("Minor", Table::new(&[0, 3, 7].map(Relative)).looping(0)),
                (
                    "Octaves",
                    Table::new(&[0, 12].map(Relative)).looping(0).every(2),
                ),
                (
                    "Held keys",
                    Table::new(&[1, 2, 3, 4].map(Key)).looping(0).every(2),
                ),
                ("Drop", Table::new(&[24, 12, 5, 0].map(Relative))),
                ("Tick", Table::new(&[Absolute(96), Relative(0)])),
            ]
            .map(|(name, pitch)| (name, Tables { pitch, ..none }))
            .into(),
            Self::Width => [
                (
                    "To and fro",
                    widths(&[-30, 30]).looping(0).every(16).sliding(),
                ),
                ("Opening", widths(&[-44, -20, 0]).every(8).sliding()),
                ("Stairs", widths(&[0, -14, -28, -40]).looping(0).every(4)),
            ]
            .map(|(name, width)| (name, Tables { width, ..none }))
            .into(),
            Self::Filter => [
                ("Pluck", cutoffs(&[36, 10, 0]).every(4).sliding()),
                ("Wah", cutoffs(&[-18, 18]).looping(0).every(12).sliding()),
                ("Stairs", cutoffs(&[24, -12, 12, -24]).looping(0).every(6)),
            ]
            .map(|(name, filter)| (name, Tables { filter, ..none }))
            .into(),
        }
    }
}
