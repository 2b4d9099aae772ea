//! Names, put given name first.

use super::headings::fold;

const SUFFIXES: [&str; 6] = ["jr", "sr", "ii", "iii", "iv", "junior"];

/// A name without the bullet or number of the list that it was pasted from.
pub(super) fn unlisted(line: &str) -> &str {
    let is_marker = |word: &str| {
        let number = word.strip_suffix(['.', ')']);
        matches!(word, "-" | "*" | "•" | "–") || number.is_some_and(|it| it.parse::<u16>().is_ok())
    };
    match line.split_once(' ') {
        Some((first, rest)) if is_marker(first) => rest,
        _ => line,
    }
}

/// `Schumann, Clara` and `Clara Schumann` both give `Clara Schumann`.
pub(super) fn whole(cell: &str) -> String {
    let name = unlisted(cell);
    let parts = name.split(',').map(str::trim).filter(|it| !it.is_empty());
    let (suffixes, parts): (Vec<_>, Vec<_>) =
        parts.partition(|part| SUFFIXES.contains(&fold(part).as_str()));
    match parts[..] {
        [family, given] if name.starts_with(|c: char| c.is_alphabetic() || c == '\'') => {
            [&[given, family], &suffixes[..]].concat().join(" ")
        }
        _ => name.to_owned(),
    }
}

pub(super) fn joined(given: &str, family: &str) -> String {
    format!("{given} {family}").trim().to_owned()
}
