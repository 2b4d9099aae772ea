//! What the words in a class list mean, in the languages that schools write them in.

mod headings;
pub(crate) mod rows;

use std::collections::HashSet;
use std::sync::OnceLock;

pub(crate) use headings::{IdKind, Meaning, Part, is_about_others};
use unicode_normalization::UnicodeNormalization;

/// No word that is looked up is longer, in bytes.
const LONGEST: usize = 200;

/// Only the letters and digits, in lower case and without accents.
pub(crate) fn fold(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if text.is_ascii() {
        let mut folded = text.to_ascii_lowercase();
        folded.retain(|c| c.is_ascii_alphanumeric());
        return folded;
    }
    let letters = text.nfkd().filter(|c| c.is_alphanumeric());
    // Capitals do not tell these apart.
    let one_form = |c| match c {
        'ı' => 'i',
        'ς' => 'σ',
        other => other,
    };
    letters.flat_map(char::to_lowercase).map(one_form).collect()
}

/// The first words of a text, without the signs between them.
pub(crate) fn split(text: &str) -> impl Iterator<Item = &str> {
    let is_sign =
        |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’–—：（）".contains(c);
    text.split(is_sign).filter(|it| !it.is_empty()).take(16)
}

/// A list with commas between its entries, in which case, accents and punctuation do not count.
pub(crate) struct Words {
    list: &'static str,
    folded: OnceLock<HashSet<String>>,
}

impl Words {
    pub(crate) const fn new(list: &'static str) -> Self {
        Self {
            list,
            folded: OnceLock::new(),
        }
    }

    /// Whether the whole text is an entry.
    pub(crate) fn has(&self, text: &str) -> bool {
        text.len() <= LONGEST && self.has_folded(&fold(text))
    }

    /// Whether any word of the text is an entry.
    pub(crate) fn is_in(&self, text: &str) -> bool {
        split(text).any(|word| self.has(word))
    }

    fn has_folded(&self, folded: &str) -> bool {
        let entries = (self.folded).get_or_init(|| self.list.split(',').map(fold).collect());
        entries.contains(folded)
    }
}
