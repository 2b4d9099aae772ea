use super::{Interval, Key, Letter, Mode, NoteName};

/// The words a musician was taught.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Naming {
    pub notes: NoteNames,
    pub cadences: CadenceNames,
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum NoteNames {
    #[default]
    English,
    German,
    FixedDo,
    /// The tonic is do in major and in minor.
    MovableDo,
    /// The tonic is do in major and la in minor.
    MovableDoLaMinor,
    Numbers,
}

impl NoteNames {
    pub const ALL: [Self; 6] = [
        Self::English,
        Self::German,
        Self::FixedDo,
        Self::MovableDo,
        Self::MovableDoLaMinor,
        Self::Numbers,
    ];

    pub fn name(self) -> &'static str {
        match self {
            Self::English => "English",
            Self::German => "German",
            Self::FixedDo => "Fixed do",
            Self::MovableDo => "Movable do",
            Self::MovableDoLaMinor => "Movable do, la minor",
            Self::Numbers => "Numbers",
        }
    }
}

#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, Hash)]
pub enum CadenceNames {
    #[default]
    British,
    American,
}

impl CadenceNames {
    pub const ALL: [Self; 2] = [Self::British, Self::American];

    pub fn name(self) -> &'static str {
        match self {
            Self::British => "British",
            Self::American => "American",
        }
    }
}

impl Naming {
    /// A note heard in `key`. Only the movable systems and numbers depend on the key.
    pub fn note(self, note: NoteName, key: Key) -> String {
        match self.notes {
            NoteNames::English | NoteNames::German | NoteNames::FixedDo => self.absolute(note),
            _ => self.degree(note.above(key.tonic), key.mode),
        }
    }

    /// A note outside any key. Those who use a movable system call these by English letters.
    pub fn absolute(self, note: NoteName) -> String {
        const FIXED_DO: [&str; 7] = ["Do", "Re", "Mi", "Fa", "Sol", "La", "Si"];
        let signs = signs(note.sharps().into());
        match self.notes {
            NoteNames::German => german(note),
            NoteNames::FixedDo => format!("{}{signs}", FIXED_DO[note.letter() as usize]),
            _ => format!("{}{signs}", note.letter().as_char()),
        }
    }

    /// A key of the keyboard, with both names if it is black: `C♯/D♭`.
    pub fn pitch_class(self, pitch_class: u8) -> String {
        let names = NoteName::spellings(pitch_class).into_iter();
        Vec::from_iter(names.map(|name| self.absolute(name))).join("/")
    }

    /// A scale degree. Numbers count from the major scale, so the third in minor is `♭3`.
    pub(crate) fn degree(self, above_tonic: Interval, mode: Mode) -> String {
        match (self.notes, mode) {
            (NoteNames::MovableDoLaMinor, Mode::Minor) => syllable(above_tonic + Interval::MAJOR_6),
            (NoteNames::MovableDo | NoteNames::MovableDoLaMinor, _) => syllable(above_tonic),
            _ => {
                let number = above_tonic.simple().steps() + 1;
                format!("{}{number}", signs(above_tonic.alteration()))
            }
        }
    }

    /// `E♭ major`, `Es-Dur`.
    pub fn key(self, key: Key) -> String {
        let tonic = self.absolute(key.tonic);
        match (self.notes, key.mode) {
            (NoteNames::German, Mode::Major) => format!("{tonic}-Dur"),
            (NoteNames::German, Mode::Minor) => format!("{}-Moll", tonic.to_lowercase()),
            (_, mode) => format!("{tonic} {}", mode.name()),
        }
    }
}

fn signs(sharps: i16) -> String {
    let sign = if sharps < 0 { "♭" } else { "♯" };
    sign.repeat(sharps.unsigned_abs().into())
}

fn german(note: NoteName) -> String {
    let count = usize::from(note.sharps().unsigned_abs());
    let letter = match note.letter() {
        Letter::B => 'H',
        other => other.as_char(),
    };
    match (note.letter(), note.sharps()) {
        (_, 0..) => format!("{letter}{}", "is".repeat(count)),
        (Letter::B, -1) => "B".to_owned(),
        (Letter::E | Letter::A, _) => format!("{letter}s{}", "es".repeat(count - 1)),
        _ => format!("{letter}{}", "es".repeat(count)),
    }
}

fn syllable(above_do: Interval) -> String {
    const LOWERED_PLAIN_RAISED: [[&str; 3]; 7] = [
        ["de", "do", "di"],
        ["ra", "re", "ri"],
        ["me", "mi", "mi♯"],
        ["fe", "fa", "fi"],
        ["se", "sol", "si"],
        ["le", "la", "li"],
        ["te", "ti", "ti♯"],
    ];
    let forms = LOWERED_PLAIN_RAISED[above_do.simple().steps() as usize];
    match above_do.alteration() {
        near @ -1..=1 => forms[(near + 1) as usize].to_owned(),
        far => format!("{}{}", forms[1], signs(far)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn named(notes: NoteNames, key: Key, names: &str) -> String {
        let naming = Naming {
            notes,
            ..Naming::default()
        };
        let names = names
            .split(' ')
            .map(|name| naming.note(name.parse().unwrap(), key));
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn german_b_flat_is_b_and_b_is_h() {
        let names = named(
            NoteNames::German,
            Key::C_MAJOR,
            "Bb B B# Bbb Eb Ab Ebb Db F# F##",
        );
        assert_eq!(names, "B H His Heses Es As Eses Des Fis Fisis");
    }

    #[test]
    fn each_system_names_the_harmonic_minor_scale() {
        for (notes, expected) in [
            (NoteNames::English, "D E F G A B♭ C♯"),
            (NoteNames::German, "D E F G A B Cis"),
            (NoteNames::FixedDo, "Re Mi Fa Sol La Si♭ Do♯"),
            (NoteNames::MovableDo, "do re me fa sol le ti"),
            (NoteNames::MovableDoLaMinor, "la ti do re mi fa si"),
            (NoteNames::Numbers, "1 2 ♭3 4 5 ♭6 7"),
        ] {
            assert_eq!(named(notes, Key::MINORS[2], "D E F G A Bb C#"), expected);
        }
    }
}
