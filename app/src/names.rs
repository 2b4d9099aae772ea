//! Names that the product makes up.

use sanitize_filename::{Options, sanitize_with_options};

/// A person's text as the start of a file's name: its words, joined by `gap`. It is never a path,
/// hidden, or one of Windows' devices.
pub fn file_stem(text: &str, gap: &str) -> String {
    const MOST_CHARACTERS: usize = 50;
    let words = text.split(|character: char| !character.is_alphanumeric());
    let words = Vec::from_iter(words.filter(|word| !word.is_empty())).join(gap);
    let options = Options {
        windows: true,
        ..Options::default()
    };
    let stem = sanitize_with_options(
        String::from_iter(words.chars().take(MOST_CHARACTERS)),
        options,
    );
    if stem.is_empty() {
        "untitled".to_owned()
    } else {
        stem
    }
}

/// `first`, or else the first free one of those `numbered` from 2.
pub(crate) fn first_free<T>(
    first: T,
    numbered: impl Fn(u32) -> T,
    is_free: impl Fn(&T) -> bool,
) -> T {
    let (mut name, mut number) = (first, 1);
    while !is_free(&name) {
        number += 1;
        name = numbered(number);
    }
    name
}
