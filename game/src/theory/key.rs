use std::fmt;
use std::str::FromStr;

use super::Letter::{A, B, C, D, E, F, G};
use super::{Interval, Letter, NoteName, Pitch};

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Mode {
    #[default]
    Major,
    Minor,
}

impl Mode {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Major => "major",
            Self::Minor => "minor",
        }
    }
}

/// Written as `Eb major`. Parsed from a bare tonic, which gives one of [`Key::MAJORS`].
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Key {
    pub tonic: NoteName,
    pub mode: Mode,
}

impl Key {
    pub const C_MAJOR: Self = Self::MAJORS[0];

    /// From C up, each in its usual spelling.
    #[rustfmt::skip]
    pub const MAJORS: [Self; 12] = keys(Mode::Major, [
        (C, 0), (D, -1), (D, 0), (E, -1), (E, 0), (F, 0),
        (F, 1), (G, 0), (A, -1), (A, 0), (B, -1), (B, 0),
    ]);

    /// From C up, each in its usual spelling.
    #[rustfmt::skip]
    pub(crate) const MINORS: [Self; 12] = keys(Mode::Minor, [
        (C, 0), (C, 1), (D, 0), (E, -1), (E, 0), (F, 0),
        (F, 1), (G, 0), (G, 1), (A, 0), (B, -1), (B, 0),
    ]);

    /// The usual key on a pitch class or MIDI note.
    pub(crate) const fn on(pitch_class: u8, mode: Mode) -> Self {
        let index = pitch_class as usize % 12;
        match mode {
            Mode::Major => Self::MAJORS[index],
            Mode::Minor => Self::MINORS[index],
        }
    }

    pub const fn pitch_class(self) -> u8 {
        self.tonic.pitch_class()
    }

    /// Sharps in the key signature; negative for flats.
    pub fn signature(self) -> i8 {
        const FIFTHS_FROM_C: [i8; 7] = [0, 2, 4, -1, 1, 3, 5];
        let major = self.relative_major();
        FIFTHS_FROM_C[major.letter() as usize] + 7 * major.sharps()
    }

    /// The tonic of the major key with this signature.
    pub(crate) fn relative_major(self) -> NoteName {
        match self.mode {
            Mode::Major => self.tonic,
            Mode::Minor => self.tonic + Interval::MINOR_3,
        }
    }

    /// The tonic nearest to middle C, from G3 to F♯4.
    pub(crate) fn home(self) -> Pitch {
        let above = self.tonic.in_octave(4);
        self.tonic.in_octave(if above.midi() > 66 { 3 } else { 4 })
    }

    /// How a note played in this key is written.
    pub(crate) fn spell(self, midi: u8) -> Pitch {
        let above_tonic = (usize::from(midi) + 12 - usize::from(self.pitch_class())) % 12;
        let pitch = self.home() + CHROMATIC_DEGREES[above_tonic];
        let octaves = (i16::from(midi) - i16::from(pitch.midi())) / 12;
        pitch + Interval::UNISON.plus_octaves(octaves)
    }
}

const CHROMATIC_DEGREES: [Interval; 12] = [
    Interval::UNISON,
    Interval::MINOR_2,
    Interval::MAJOR_2,
    Interval::MINOR_3,
    Interval::MAJOR_3,
    Interval::PERFECT_4,
    Interval::AUGMENTED_4,
    Interval::PERFECT_5,
    Interval::MINOR_6,
    Interval::MAJOR_6,
    Interval::MINOR_7,
    Interval::MAJOR_7,
];

const fn keys(mode: Mode, tonics: [(Letter, i8); 12]) -> [Key; 12] {
    let mut keys = [Key {
        tonic: NoteName::C,
        mode,
    }; 12];
    let mut index = 0;
    while index < keys.len() {
        keys[index].tonic = NoteName::new(tonics[index].0, tonics[index].1);
        index += 1;
    }
    keys
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.tonic, self.mode.name())
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "\"{0}\" is not a key; the keys are C, C#/Db, D, D#/Eb, E, F, F#/Gb, G, G#/Ab, A, A#/Bb and B"
)]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(text: &str) -> Result<Self, UnknownKey> {
        match text.parse::<NoteName>() {
            Ok(tonic) if tonic.sharps().abs() < 2 => Ok(Self::on(tonic.pitch_class(), Mode::Major)),
            _ => Err(UnknownKey(text.to_owned())),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn signatures_follow_the_circle_of_fifths() {
        assert_eq!(
            Key::MAJORS.map(Key::signature),
            [0, -5, 2, -3, 4, -1, 6, 1, -4, 3, -2, 5]
        );
        assert_eq!(
            Key::MINORS.map(Key::signature),
            [-3, 4, -1, -6, 1, -4, 3, -2, 5, 0, -5, 2]
        );
    }

    #[test]
    fn either_name_of_a_key_is_understood() {
        for text in ["F#", "Gb", "f♯", " g♭ ", "GB"] {
            assert_eq!(text.parse(), Ok(Key::MAJORS[6]), "{text}");
        }
        assert_eq!("bb".parse(), Ok(Key::MAJORS[10]));
        assert!(
            "H".parse::<Key>()
                .unwrap_err()
                .to_string()
                .contains("F#/Gb")
        );
    }

    #[test]
    fn a_played_note_keeps_its_sound_when_spelled() {
        for key in Key::MAJORS.into_iter().chain(Key::MINORS) {
            for midi in 21..=108 {
                assert_eq!(key.spell(midi).midi(), midi);
            }
        }
        assert_eq!(Key::MINORS[0].spell(63).to_string(), "Eb4");
    }
}
