//! When two titles are the same. `Scales in B` is not `Scales in B♭`, and `CM7` is not `Cm7`.

use crate::text::tidied;

/// Equal but for spacing, the style of apostrophes, and capitals that say nothing in music.
pub(super) fn are_same(a: &str, b: &str) -> bool {
    key(a) == key(b)
}

fn key(title: &str) -> String {
    let title = tidied(title).replace(['’', '‘'], "'");
    let words = title.split_inclusive(|c: char| !c.is_alphabetic());
    let folded = |word: &str| match is_symbol(word.trim_end_matches(|c: char| !c.is_alphabetic())) {
        true => word.to_owned(),
        false => word.to_lowercase(),
    };
    words.map(folded).collect()
}

/// A key (`a`, `A`), a chord (`Cm`, `BbM`), an interval's quality (`m`, `M`) or a numeral (`iv`, `IV`).
fn is_symbol(word: &str) -> bool {
    let word = word.to_ascii_lowercase();
    let is_numeral = word.len() <= 3 && word.chars().all(|c| matches!(c, 'i' | 'v'));
    let after_root = word.strip_prefix(|c| ('a'..='h').contains(&c));
    is_numeral || word == "m" || matches!(after_root, Some("" | "m" | "bm"))
}
