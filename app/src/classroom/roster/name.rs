//! Names, put in the order in which they are said.

use super::cell::{is_address, is_digits, is_east_asian, is_whole_name};
use super::words::lookup_key;

const SUFFIXES: [&str; 6] = ["jr", "sr", "ii", "iii", "iv", "junior"];

/// A name without the bullet or number of the list that it was pasted from.
pub(super) fn unlisted(line: &str) -> &str {
    let is_marker = |word: &str| {
        let number = word.strip_suffix(['.', ')']);
        matches!(word, "-" | "*" | "•" | "–") || number.is_some_and(|it| it.parse::<u16>().is_ok())
    };
    match line.split_once(' ') {
        Some((first, rest)) if is_marker(first) => rest,
        Some((first, rest)) if first.len() < 4 && is_digits(first) && is_whole_name(rest) => rest,
        _ => line,
    }
}

/// The two parts of `Clara Schumann <clara@example.org>`.
pub(super) fn with_address(cell: &str) -> Option<(&str, &str)> {
    let parts = cell.strip_suffix('>')?.rsplit_once(" <");
    parts.filter(|it| is_address(it.1))
}

/// `Schumann, Clara` and `Clara Schumann` both give `Clara Schumann`.
pub(super) fn whole(cell: &str) -> String {
    let name = unlisted(with_address(cell).map_or(cell, |it| it.0));
    let parts = name.split(',').map(str::trim).filter(|it| !it.is_empty());
    let (suffixes, parts): (Vec<_>, Vec<_>) =
        parts.partition(|part| SUFFIXES.contains(&lookup_key(part).as_str()));
    match parts[..] {
        [family, given] if name.starts_with(|c: char| c.is_alphabetic() || c == '\'') => {
            [&[given, family], &suffixes[..]].concat().join(" ")
        }
        _ => name.to_owned(),
    }
}

/// A name from its parts, of which the given name is the first.
pub(super) fn joined<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    let mut parts = Vec::from_iter(parts.filter(|it| !matches!(*it, "" | "-" | ".")));
    if parts.iter().all(|it| is_east_asian(it)) {
        parts.reverse();
    }
    parts.join(" ")
}

/// Whether a name shows that its file once went through the wrong encoding, as `Dvo?ák` or `BÃ©la`.
pub(super) fn is_garbled(name: &str) -> bool {
    let is_spoilt = |(c, next): (char, char)| match c {
        '?' => next.is_alphabetic(),
        'Ã' | 'Ð' | 'Å' => ('\u{A1}'..='\u{BF}').contains(&next),
        _ => false,
    };
    name.contains(char::REPLACEMENT_CHARACTER)
        || name.chars().zip(name.chars().skip(1)).any(is_spoilt)
}
