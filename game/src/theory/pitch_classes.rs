use super::Interval;

/// Which of the twelve notes sound, whatever their octave, order and doubling.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct PitchClasses(u16);

impl PitchClasses {
    pub(crate) fn of(intervals: impl IntoIterator<Item = Interval>) -> Self {
        Self::from_semitones(intervals.into_iter().map(Interval::semitones))
    }

    /// MIDI `notes`, counted from `root`.
    pub(crate) fn above(root: u8, notes: &[u8]) -> Self {
        Self::from_semitones(notes.iter().map(|&note| i16::from(note) - i16::from(root)))
    }

    /// MIDI `notes`, counted from the lowest of them.
    pub(crate) fn above_bass(notes: &[u8]) -> Self {
        Self::above(notes.iter().copied().min().unwrap_or(0), notes)
    }

    fn from_semitones(semitones: impl Iterator<Item = i16>) -> Self {
        Self(semitones.fold(0, |set, semitones| set | 1 << semitones.rem_euclid(12)))
    }
}
