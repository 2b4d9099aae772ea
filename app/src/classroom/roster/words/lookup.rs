//! How a cell's words are looked up in a list of them.

use std::collections::HashSet;
use std::sync::OnceLock;

use unicode_normalization::UnicodeNormalization;

/// No word that is looked up is longer, in bytes.
pub(super) const LONGEST: usize = 200;

/// Only the letters and digits, in lower case and without accents.
pub(crate) fn lookup_key(text: &str) -> String {
    let text = &text[..text.floor_char_boundary(LONGEST)];
    if text.is_ascii() {
        let mut key = text.to_ascii_lowercase();
        key.retain(|c| c.is_ascii_alphanumeric());
        return key;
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
pub(crate) fn words_of(text: &str) -> impl Iterator<Item = &str> {
    let is_sign =
        |c: char| c.is_whitespace() || c.is_ascii_punctuation() || "’–—：（）".contains(c);
    text.split(is_sign).filter(|it| !it.is_empty()).take(16)
}

/// A list with commas between its entries, in which case, accents and punctuation do not count.
pub(crate) struct Words {
    list: &'static str,
    keys: OnceLock<HashSet<String>>,
}

impl Words {
    pub(crate) const fn new(list: &'static str) -> Self {
        let keys = OnceLock::new();
        Self { list, keys }
    }

    /// Whether the whole text is an entry.
    pub(crate) fn has(&self, text: &str) -> bool {
        let keys = (self.keys).get_or_init(|| self.list.split(',').map(lookup_key).collect());
        text.len() <= LONGEST && keys.contains(&lookup_key(text))
    }

    /// Whether any word of the text is an entry.
    pub(crate) fn is_in(&self, text: &str) -> bool {
        words_of(text).any(|word| self.has(word))
    }
}
