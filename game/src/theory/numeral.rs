use super::{Interval, PitchClasses};

/// Chords as intervals above their root.
pub(crate) mod chords {
    use super::Interval as I;

    pub(crate) const MAJOR: &[I] = &[I::UNISON, I::MAJOR_3, I::PERFECT_5];
    pub(crate) const MINOR: &[I] = &[I::UNISON, I::MINOR_3, I::PERFECT_5];
    pub(crate) const DIMINISHED: &[I] = &[I::UNISON, I::MINOR_3, I::DIMINISHED_5];
    pub(crate) const AUGMENTED: &[I] = &[I::UNISON, I::MAJOR_3, I::AUGMENTED_5];
    pub(crate) const DOMINANT_7: &[I] = &[I::UNISON, I::MAJOR_3, I::PERFECT_5, I::MINOR_7];
    pub(crate) const DIMINISHED_7: &[I] =
        &[I::UNISON, I::MINOR_3, I::DIMINISHED_5, I::DIMINISHED_7];
}

/// A chord by its place in a key.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) struct Numeral {
    /// Above the tonic.
    pub root: Interval,
    pub chord: &'static [Interval],
    /// Whether the third, not the root, is in the bass.
    pub inverted: bool,
}

impl Numeral {
    pub(crate) const TONIC: Self = Self::new(Interval::UNISON, chords::MAJOR);
    pub(crate) const SUPERTONIC: Self = Self::new(Interval::MAJOR_2, chords::MINOR);
    pub(crate) const MEDIANT: Self = Self::new(Interval::MAJOR_3, chords::MINOR);
    pub(crate) const SUBDOMINANT: Self = Self::new(Interval::PERFECT_4, chords::MAJOR);
    pub(crate) const DOMINANT: Self = Self::new(Interval::PERFECT_5, chords::MAJOR);
    pub(crate) const SUBMEDIANT: Self = Self::new(Interval::MAJOR_6, chords::MINOR);
    pub(crate) const MINOR_TONIC: Self = Self::new(Interval::UNISON, chords::MINOR);
    pub(crate) const MINOR_SUBDOMINANT: Self = Self::new(Interval::PERFECT_4, chords::MINOR);
    pub(crate) const FLAT_MEDIANT: Self = Self::new(Interval::MINOR_3, chords::MAJOR);
    pub(crate) const FLAT_SUBMEDIANT: Self = Self::new(Interval::MINOR_6, chords::MAJOR);
    pub(crate) const SUBTONIC: Self = Self::new(Interval::MINOR_7, chords::MAJOR);
    // Diminished triads are written in first inversion, which keeps the tritone off the bass.
    pub(crate) const LEADING: Self =
        Self::new(Interval::MAJOR_7, chords::DIMINISHED).first_inversion();
    pub(crate) const DIMINISHED_SUPERTONIC: Self =
        Self::new(Interval::MAJOR_2, chords::DIMINISHED).first_inversion();

    pub(crate) const fn new(root: Interval, chord: &'static [Interval]) -> Self {
        Self {
            root,
            chord,
            inverted: false,
        }
    }

    pub(crate) const fn first_inversion(self) -> Self {
        Self {
            inverted: true,
            ..self
        }
    }

    /// Root, third, fifth and any seventh, above the tonic.
    pub(crate) fn tones(self) -> impl Iterator<Item = Interval> {
        self.chord
            .iter()
            .map(move |&tone| (self.root + tone).simple())
    }

    /// Whether MIDI `notes` are this chord, in any voicing, in the key on `tonic`.
    pub(crate) fn is_played_by(self, tonic: u8, notes: &[u8]) -> bool {
        PitchClasses::above(tonic, notes) == PitchClasses::of(self.tones())
    }
}
