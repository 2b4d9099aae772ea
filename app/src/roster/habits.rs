//! What the pupils' rows of a list are like, by which a heading or a footer among them stands out.

use super::layout::Block;
use super::name;
use super::values::{Sample, Values, is_date, is_full_year, is_several_words, is_whole_name};
use super::words::rows::{
    GROUPS, HONORIFICS, JOINING, LABELS, LABELS_AND_NAMES, PARTICLES, STAFF, VOICES,
};
use super::words::split;
use crate::table::Row;

/// How much a text in the column of names is like a name.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Likeness {
    Name,
    /// Among names of several.
    OneWord,
    Odd,
    /// No name, unless the rest of its row is a pupil's.
    Unlikely,
    Label,
}

/// Each says whether most rows are so.
pub(super) struct Habits {
    /// Something beside the name, such as a mark or a form.
    pub(super) details: bool,
    pub(super) several_words: bool,
    pub(super) ids_with_digits: bool,
    /// That of the middle id.
    pub(super) id_length: usize,
    /// No empty row between one and the next.
    pub(super) close_together: bool,
    /// Whether more than one name is a single word.
    pub(super) several_mononyms: bool,
    /// The column before the names in which the rows are counted off.
    counter: Option<usize>,
    numbers: bool,
    honorifics: bool,
    lower_case: bool,
}

impl Habits {
    pub(super) fn of(body: &Sample<'_>, block: &Block) -> Self {
        let rows = Vec::from_iter(body.0.iter().filter(|row| !block.name(row).is_empty()));
        let names = Vec::from_iter(rows.iter().map(|row| block.name(row)));
        let names = Values(
            names
                .iter()
                .map(String::as_str)
                .filter(|it| !is_label(it))
                .collect(),
        );
        let ids = block
            .ids
            .first()
            .map_or(Values(Vec::new()), |&it| body.column(it));
        let mut lengths = Vec::from_iter(ids.0.iter().map(|it| it.len()));
        lengths.sort_unstable();
        let detailed = rows.iter().filter(|row| !block.has_only_name(row));
        let is_counter = |&column: &usize| {
            let number = |row: &Row| row.cell(column).trim_end_matches('.').parse::<i16>().ok();
            let steps = rows
                .windows(2)
                .filter_map(|it| number(it[1])?.checked_sub(number(it[0])?));
            let (ones, others): (Vec<_>, Vec<_>) = steps.partition(|&step| step == 1);
            ones.len() > others.len().max(1)
        };
        let close = rows
            .windows(2)
            .filter(|pair| pair[0].number + 1 == pair[1].number);
        Self {
            details: detailed.count() * 2 >= rows.len(),
            several_words: names.mostly(is_several_words),
            ids_with_digits: ids.mostly(|it| it.contains(char::is_numeric)),
            id_length: lengths.get(lengths.len() / 2).copied().unwrap_or(0),
            close_together: close.count() * 2 >= rows.len(),
            several_mononyms: names.0.iter().filter(|it| !is_several_words(it)).count() > 1,
            counter: (block.columns.start..block.names[0])
                .take(4)
                .find(is_counter),
            numbers: names.mostly(has_number),
            honorifics: names.mostly(has_honorific),
            lower_case: names.mostly(|it| it.starts_with(char::is_lowercase)),
        }
    }

    /// Whether the rows are counted off, and this one is not.
    pub(super) fn lacks_number(&self, row: &Row) -> bool {
        self.counter.is_some_and(|it| row.cell(it).is_empty())
    }

    pub(super) fn likeness(&self, line: &str) -> Likeness {
        // As in `Ann Lee (new)`.
        let (text, aside) = line.split_once(" (").unwrap_or((line, ""));
        let words = Vec::from_iter(split(text));
        let is_small = |it: &&str| {
            it.starts_with(char::is_lowercase) && !PARTICLES.has(it) && !it.contains(['\'', '’'])
        };
        let small = Vec::from_iter(text.split(' ').take(16).filter(is_small));
        let is_capitalised = text.starts_with(char::is_uppercase);
        let is_joined =
            !self.lower_case && words.len() > 2 && small.iter().any(|it| JOINING.has(it));
        let is_long = words.iter().filter(|it| !PARTICLES.has(it)).count() > 9;
        let is_sentence = is_joined || small.len() > if is_capitalised { 2 } else { 4 } || is_long;
        let is_numbered = has_number(text) && !self.numbers;
        let name_words = words
            .iter()
            .filter(|it| it.starts_with(char::is_uppercase) && !GROUPS.has(it));
        let is_dated = text.split(' ').any(|it| is_date(it) || is_full_year(it));
        let is_alone = self.several_words && !is_several_words(text);
        let goes_on = aside.contains(") ");

        if is_label(text) || (is_alone && (VOICES.has(text) || text.chars().count() == 1)) {
            Likeness::Label
        } else if is_sentence
            || (is_numbered && (is_dated || name_words.count() < 2))
            || (has_honorific(text) && !self.honorifics)
            || STAFF.has(aside)
        {
            Likeness::Unlikely
        } else if is_numbered
            || LABELS.is_in(text)
            || (is_capitalised && !small.is_empty())
            || text.matches(',').count() > 1
        {
            Likeness::Odd
        } else if is_alone && !goes_on {
            Likeness::OneWord
        } else {
            Likeness::Name
        }
    }
}

/// Such as `Teacher: Mr Reed`, `Printed in May`, `Girls` or `Group B`.
pub(super) fn is_label(text: &str) -> bool {
    let is_short = |word: &str| word.chars().count() == 1 || word.starts_with(char::is_numeric);
    let is_group = GROUPS.is_in(text) && split(text).all(|it| GROUPS.has(it) || is_short(it));
    let may_be_name = is_whole_name(text) && !split(text).any(is_short);
    let is_label_word = |word| LABELS.has(word) && !(may_be_name && LABELS_AND_NAMES.has(word));
    text.ends_with([':', '：'])
        || text.contains(": ")
        || text.starts_with("# ")
        || text.starts_with("```")
        || text.starts_with("sep=")
        || split(text).any(is_label_word)
        || is_group
}

fn has_number(text: &str) -> bool {
    let mut words = name::unlisted(text).split(' ');
    words.any(|word| word.starts_with(char::is_numeric))
}

fn has_honorific(text: &str) -> bool {
    text.split_once(' ').is_some_and(|it| HONORIFICS.has(it.0))
}
