//! Short ways to write a table whose steps are all of one sort.

use crate::{FilterStep, PitchStep, Step, Table, WaveStep, Waveform, WidthStep};

/// A constant function cannot call another that it is handed, so each sort has its own.
macro_rules! table_of {
    ($name:ident, $value:ty, $step:ty, $make:expr) => {
        pub(super) const fn $name<const N: usize>(values: [$value; N]) -> Table<$step> {
            let (mut steps, mut index) = ([<$step>::REST; N], 0);
            while index < N {
                steps[index] = $make(values[index]);
                index += 1;
            }
            Table::new(&steps)
        }
    };
}

table_of!(waves, Waveform, WaveStep, WaveStep::of);
table_of!(semitones, i8, PitchStep, PitchStep::Relative);
table_of!(keys, u8, PitchStep, PitchStep::Key);
table_of!(widths, i8, WidthStep, WidthStep);
table_of!(cutoffs, i8, FilterStep, FilterStep);
