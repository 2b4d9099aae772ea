//! The Roman numeral of a written chord.

use super::{CadenceNames, Interval, Key, Mode, Naming, NoteName, Pitch};

const NUMERALS: [&str; 7] = ["I", "II", "III", "IV", "V", "VI", "VII"];

impl Naming {
    /// The numeral in `key` of a triad or a dominant seventh, given from the bass up. An inversion
    /// is a letter to the British (`Ib`) and figures to Americans (`I⁶`).
    pub(crate) fn numeral(self, chord: &[Pitch], key: Key) -> Option<String> {
        let root = root(chord)?;
        let has = |interval| chord.iter().any(|it| it.name.above(root) == interval);
        let degree = root.above(key.tonic).steps() as usize;
        let is_major = has(Interval::MAJOR_3);
        let (numeral, target) = match (is_major, key.mode, degree) {
            (true, _, 1) => ("V".to_owned(), "/V"),
            (true, Mode::Major, 2) => ("V".to_owned(), "/vi"),
            (true, ..) => (NUMERALS[degree].to_owned(), ""),
            (false, ..) => (NUMERALS[degree].to_lowercase(), ""),
        };
        let quality = if has(Interval::DIMINISHED_5) {
            "°"
        } else {
            ""
        };
        let figures = match (self.cadences, has(Interval::MINOR_7)) {
            (CadenceNames::British, false) => ["", "b", "c", ""],
            (CadenceNames::British, true) => ["7", "7b", "7c", "7d"],
            (CadenceNames::American, false) => ["", "⁶", "⁶₄", ""],
            (CadenceNames::American, true) => ["7", "⁶₅", "⁴₃", "⁴₂"],
        };
        let inversion = chord[0].name.above(root).steps() as usize / 2;
        Some(format!("{numeral}{quality}{}{target}", figures[inversion]))
    }
}

/// The note that the others stand in thirds above. The fifth may be left out.
pub(crate) fn root(chord: &[Pitch]) -> Option<NoteName> {
    let is_root = |&root: &NoteName| {
        let steps = || chord.iter().map(|it| it.name.above(root).steps());
        steps().all(|it| it % 2 == 0) && steps().any(|it| it == 2)
    };
    chord.iter().map(|it| it.name).find(is_root)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_chord_is_named_by_its_root_its_quality_and_its_bass() {
        let (e_flat, a_minor) = (Key::MAJORS[3], Key::MINORS[9]);
        for (notes, key, names) in [
            ("Eb3 Bb3 G4 Eb5", e_flat, ["I", "I"]),
            ("Eb3 Eb4 G4 Eb5", e_flat, ["I", "I"]),
            ("Ab2 F3 C4 F4", e_flat, ["iib", "ii⁶"]),
            ("Bb2 Eb4 G4 Bb4", e_flat, ["Ic", "I⁶₄"]),
            ("Bb2 Ab3 D4 Bb4", e_flat, ["V7", "V7"]),
            ("D3 Bb3 F4 Ab4", e_flat, ["V7b", "V⁶₅"]),
            ("A2 F3 C4 F4", e_flat, ["Vb/V", "V⁶/V"]),
            ("G2 B3 D4 G4", e_flat, ["V/vi", "V/vi"]),
            ("C3 G3 E4 C5", a_minor, ["III", "III"]),
            ("B2 D4 G#4 B4", a_minor, ["vii°b", "vii°⁶"]),
        ] {
            let chord = Vec::from_iter(notes.split(' ').map(|it| it.parse().unwrap()));
            let name = |cadences| {
                let notes = Default::default();
                Naming { notes, cadences }.numeral(&chord, key).unwrap()
            };
            assert_eq!(CadenceNames::ALL.map(name), names, "{notes}");
        }
        assert_eq!(Naming::default().numeral(&[Pitch::MIDDLE_C], e_flat), None);
    }
}
