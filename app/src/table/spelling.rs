//! Tells `Jörg Müller` from `Jšrg MŸller`: how much a decoded text looks like names.

use itertools::{Itertools, chain};

/// For each language, the letters beyond ASCII that it has.
pub(super) type Languages = &'static [&'static str];

pub(super) const WESTERN: Languages = &[
    "äöüßé",            // German
    "àâæçéèêëîïôœùûüÿ", // French, Dutch
    "áéíñóúüªº",        // Spanish, Irish
    "àçéèíïòóúü",       // Catalan
    "àéèìòù",           // Italian
    "áàâãçéêíóôõúüªº",  // Portuguese
    "åäöéü",            // Swedish, Finnish
    "åæøé",             // Danish, Norwegian
    "áæðéíóöúýþ",       // Icelandic
];
pub(super) const CENTRAL: Languages = &[
    "ąćęłńóśźż",         // Polish
    "áčďéěíňóřšťúůýžöü", // Czech
    "áäčďéíĺľňóôŕšťúýž", // Slovak
    "áéíóöőúüű",         // Hungarian
    "čćđšž",             // Croatian, Slovene
    "ăâîşţ",             // Romanian
    "äöüßé",             // German
];
/// The capital `İ` is an `i` and a dot in lower case.
pub(super) const TURKISH: Languages = &["âçğıîöşûü\u{307}"];
pub(super) const BALTIC: Languages = &["ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"];

/// Of the words that have more than ASCII.
pub(super) struct Spelling {
    pub(super) words: usize,
    /// Those that no language would spell so.
    pub(super) odd_words: usize,
    pub(super) is_one_language: bool,
}

impl Spelling {
    /// `languages` are those that the text's encoding was made for, if it is a Latin one.
    pub(super) fn of(text: &str, languages: Option<Languages>) -> Self {
        let words = text.split(|c: char| c.is_ascii() && !c.is_ascii_alphabetic());
        let words = Vec::from_iter(words.filter(|word| !word.is_ascii()));
        let fits = |text: &str| {
            languages.is_none_or(|all| all.iter().any(|letters| is_spelt_with(text, letters)))
        };
        let is_odd = |word: &&&str| !fits(word) || is_misshapen(word);
        Self {
            words: words.len(),
            odd_words: words.iter().filter(is_odd).count(),
            is_one_language: fits(text),
        }
    }
}

fn is_spelt_with(text: &str, letters: &str) -> bool {
    let accented = text.chars().filter(|c| !c.is_ascii() && c.is_alphabetic());
    (accented.flat_map(char::to_lowercase)).all(|c| c.is_ascii() || letters.contains(c))
}

/// Whether a word has a sign or a capital in its middle, two scripts, or no vowel.
fn is_misshapen(word: &str) -> bool {
    let is_latin = |c: char| c.is_alphabetic() && c < '\u{250}';
    let has_small_letters = word.contains(char::is_lowercase);
    let is_odd_at = |(index, (before, c, after)): (usize, (char, char, char))| {
        let splits_word = before.is_alphabetic() && after.is_lowercase();
        match c {
            _ if c.is_ascii() => c.is_uppercase() && before.is_lowercase() && !before.is_ascii(),
            // As in d’Indy and O’neill.
            '’' | '´' => splits_word && index > 1,
            '‘' | '“' | '„' | '«' => before.is_lowercase() || splits_word,
            '”' | '»' | '–' | '—' | '…' | '•' | '°' => after.is_lowercase(),
            // Portuguese has it only before an e; here it is Hungarian's ő.
            'õ' if after == ' ' => true,
            // As in Catalan's Marcel·lí.
            '·' => splits_word && before != 'l',
            _ if c.is_whitespace() => splits_word,
            _ if c.is_control() || ('\u{2500}'..'\u{25A1}').contains(&c) || c == '\u{FFFD}' => true,
            _ if c.is_uppercase() && before.is_alphabetic() && has_small_letters => true,
            _ if is_latin(c) => false,
            _ => is_latin(before) || is_latin(after),
        }
    };
    let is_consonant = |c: char| "bcdfghjklmnpqrstvwxzçčćďľłňñřšśťžźż".contains(c);
    let has_no_vowel = word.chars().count() > 2 && word.to_lowercase().chars().all(is_consonant);
    let with_neighbours = chain!([' '], word.chars(), [' ']).tuple_windows();
    has_no_vowel || with_neighbours.enumerate().any(is_odd_at)
}
