//! Names, as they are compared.

use itertools::Itertools;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// A name without what differs between two typings of it: letter case, spacing, punctuation and
/// Unicode's several spellings of a letter.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(crate) struct Name {
    words: Vec<String>,
    /// The same words without accents.
    plain: Vec<String>,
}

impl Name {
    pub(crate) fn new(text: &str) -> Self {
        let is_unseen = |it: &char| matches!(it, '\u{AD}' | '\u{200B}'..='\u{200F}' | '\u{FEFF}');
        let letters = text.chars().filter(|it| !"'’‘ʼʻ`´′".contains(*it));
        let letters: String = letters.filter(|it| !is_unseen(it)).nfkc().collect();
        // Through upper case, so that ß and ss agree, as do σ and ς.
        let letters = (letters.to_uppercase().to_lowercase()).replace("i\u{307}", "i");
        let words = letters.split(|it: char| !it.is_alphanumeric() && !is_combining_mark(it));
        let words = words.filter(|word| !word.is_empty());
        let mut words: Vec<String> = words.map(|word| word.nfc().collect()).collect();
        if words.is_empty() {
            words.push(text.trim().to_owned());
        }
        let plain = words.iter().map(|it| without_accents(it)).collect();
        Self { words, plain }
    }

    /// Equal for equal names, and the same in every release.
    pub(crate) fn key(&self) -> String {
        self.words.join(" ")
    }

    /// One of these is shared by two names that differ only in accents, order or spaces.
    pub(super) fn loose_keys(&self) -> Vec<String> {
        vec![self.plain.iter().sorted().join(" "), self.plain.concat()]
    }

    /// Whether it is `other` in another order or spacing, or with its accents left off. Hùng is
    /// Hung, but not Hưng.
    pub(super) fn is_respelling_of(&self, other: &Self) -> bool {
        let shares_key = (self.loose_keys().iter()).any(|key| other.loose_keys().contains(key));
        let letters = |name: &Self| name.words.concat().chars().counts();
        let is_plain = |name: &Self| name.words == name.plain;
        shares_key && (is_plain(self) || is_plain(other) || letters(self) == letters(other))
    }

    /// Whether the two can be one person's: a respelling, or one has words or parts of words that
    /// the other leaves out, as Ada M. Tenor and Ada Tenor do of Ada Maria Tenor.
    pub(super) fn fits(&self, other: &Self) -> bool {
        self.is_respelling_of(other) || self.is_short_for(other) || other.is_short_for(self)
    }

    /// Whether it is `other` with words, parts of words or accents left out.
    pub(crate) fn says_less_than(&self, other: &Self) -> bool {
        self.is_short_for(other) && !other.is_short_for(self)
    }

    fn is_short_for(&self, longer: &Self) -> bool {
        let mut unused = Vec::from_iter(longer.words.iter().zip(&longer.plain));
        let is_initial =
            |word: &&String| word.chars().count() == 1 && word.starts_with(char::is_lowercase);
        let (initials, whole): (Vec<_>, Vec<_>) = self.words.iter().partition(is_initial);
        let mut take = |word: &String, fits: fn(&str, &str) -> bool| {
            let place = (unused.iter()).position(|it| fits(it.0, word) || fits(it.1, word));
            place.map(|place| unused.swap_remove(place)).is_some()
        };
        !whole.is_empty()
            && whole.iter().all(|word| take(word, |it, word| it == word))
            && (initials.iter()).all(|word| take(word, |it, word| it.starts_with(word)))
    }

    /// In the form of [`short_forms`](Self::short_forms).
    pub(super) fn whole_form(&self) -> String {
        self.plain.join(" ")
    }

    /// What the name is commonly cut down to: its first words, or its first and last.
    pub(super) fn short_forms(&self) -> Vec<String> {
        const MOST_WORDS: usize = 6;
        let starts = (1..self.plain.len().min(MOST_WORDS)).map(|end| self.plain[..end].join(" "));
        let ends = match &self.plain[..] {
            [first, _, .., last] => Some(format!("{first} {last}")),
            _ => None,
        };
        starts.chain(ends).collect()
    }
}

/// Only the accents of Latin, Greek and Cyrillic: other scripts' marks are letters in their own right.
fn without_accents(word: &str) -> String {
    let is_accent = |it: &char| ('\u{300}'..='\u{36F}').contains(it);
    let letters = word.nfd().filter(|it| !is_accent(it));
    let unstruck = |letter| match letter {
        'ø' => 'o',
        'ł' => 'l',
        'đ' => 'd',
        other => other,
    };
    letters.map(unstruck).nfc().collect()
}
