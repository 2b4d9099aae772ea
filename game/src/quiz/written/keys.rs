//! The keys that a sheet keeps to.

use std::fmt;
use std::str::FromStr;

use super::clue::{PrintedClue, clue_for, discreet_roots};
use crate::drill::Recipe;
use crate::theory::{Key, Naming};
use crate::topic::Topic;

/// In a topic without keys they are the roots. Major or minor is always the level's to say.
///
/// Written and parsed as `any`, `up-to-2` or `C,F,Bb`.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum SheetKeys {
    #[default]
    Any,
    /// So many sharps or flats in the signature.
    UpTo(u8),
    On(Tonics),
}

/// One or more pitch classes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Tonics([bool; 12]);

impl Tonics {
    fn iter(self) -> impl Iterator<Item = u8> {
        (0..12).filter(move |&it| self.0[usize::from(it)])
    }
}

impl SheetKeys {
    /// With one more, every key is allowed.
    pub const MOST_SIGNS: u8 = 5;

    /// Whether `tonic` is one of those that were picked by name.
    pub fn names(self, tonic: u8) -> bool {
        matches!(self, Self::On(tonics) if tonics.iter().any(|it| it == tonic))
    }

    /// With a pitch class picked or dropped. Dropping the last allows any key again.
    pub fn toggled(self, tonic: u8) -> Self {
        Self::on(
            (0..12)
                .filter(|&it| self.names(it) != (it == tonic))
                .collect(),
        )
    }

    fn on(tonics: Vec<u8>) -> Self {
        match tonics.is_empty() {
            true => Self::Any,
            false => Self::On(Tonics(std::array::from_fn(|it| {
                tonics.contains(&(it as u8))
            }))),
        }
    }

    pub fn name(self, naming: Naming) -> String {
        match self {
            Self::Any => "Any".to_owned(),
            Self::UpTo(0) => "No sharps or flats".to_owned(),
            Self::UpTo(1) => "Up to 1 sharp or flat".to_owned(),
            Self::UpTo(signs) => format!("Up to {signs} sharps or flats"),
            Self::On(tonics) => {
                Vec::from_iter(tonics.iter().map(|it| naming.pitch_class(it))).join(", ")
            }
        }
    }

    /// Not where the key or the note is itself the answer, nor to a drum.
    pub fn apply_to(topic: Topic) -> bool {
        topic.is_relative() || topic == Topic::METRES
    }

    /// Keeps `recipe` to these keys, if they [apply](Self::apply_to).
    pub fn restrict(self, recipe: &mut Recipe) {
        recipe.tonics = match self {
            _ if !Self::apply_to(recipe.topic) => return,
            Self::Any => return,
            Self::On(tonics) => tonics.iter().collect(),
            Self::UpTo(signs) => {
                let mut tonics = match clue_for(recipe) {
                    PrintedClue::FirstNote => discreet_roots(recipe),
                    _ => (0..12).collect(),
                };
                let mode = recipe.mode();
                tonics.retain(|&it| Key::on(it, mode).signature().unsigned_abs() <= signs);
                tonics
            }
        };
    }
}

impl fmt::Display for SheetKeys {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Any => f.write_str("any"),
            Self::UpTo(signs) => write!(f, "up-to-{signs}"),
            Self::On(tonics) => {
                let name = |it| Key::MAJORS[usize::from(it)].tonic.to_string();
                f.write_str(&Vec::from_iter(tonics.iter().map(name)).join(","))
            }
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
#[error(
    "the keys are \"any\", \"up-to-N\" for at most N sharps or flats (0 to 6), or tonics such as \
     \"C,G,Bb\". The level decides whether they are major or minor"
)]
pub struct UnknownKeys;

impl FromStr for SheetKeys {
    type Err = UnknownKeys;

    fn from_str(text: &str) -> Result<Self, UnknownKeys> {
        let text = text.to_lowercase();
        let words = text.split([',', ';', ' ', '-']).filter(|it| !it.is_empty());
        match Vec::from_iter(words)[..] {
            [] => Err(UnknownKeys),
            ["any"] => Ok(Self::Any),
            ["up", "to", signs] => match signs.parse() {
                Ok(signs) if signs <= Self::MOST_SIGNS + 1 => Ok(Self::UpTo(signs)),
                _ => Err(UnknownKeys),
            },
            // "C-G" could be a range, and "B-" a flat.
            _ if text.contains('-') => Err(UnknownKeys),
            ref tonics => {
                let tonics = tonics.iter().map(|it| it.parse().map(Key::pitch_class));
                let tonics: Result<_, _> = tonics.collect();
                tonics.map(Self::on).or(Err(UnknownKeys))
            }
        }
    }
}

stored_as_text!(SheetKeys);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys_are_read_as_people_type_them() {
        for (typed, kept) in [
            ("Any", "any"),
            ("up to 2", "up-to-2"),
            ("UP-TO-0", "up-to-0"),
            ("g, c; bb", "C,G,Bb"),
            ("B♭ A# Gb,", "F#,Bb"),
            ("b", "B"),
        ] {
            let keys: SheetKeys = typed.parse().unwrap();
            assert_eq!((keys.to_string().as_str(), kept.parse()), (kept, Ok(keys)));
        }
        for typed in [
            "", ",", "Am", "A minor", "H", "C-G", "2", "up-to-7", "any,C",
        ] {
            assert_eq!(typed.parse::<SheetKeys>(), Err(UnknownKeys), "{typed}");
        }
    }

    #[test]
    fn dropping_the_last_tonic_allows_any_key() {
        let keys = SheetKeys::UpTo(2).toggled(7);
        assert_eq!(
            (keys.to_string(), keys.toggled(7)),
            ("G".to_owned(), SheetKeys::Any)
        );
    }
}
