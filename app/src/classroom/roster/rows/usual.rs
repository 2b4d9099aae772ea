//! What the pupils' rows of a list are like, by which a heading or a footer among them stands out.

use itertools::Itertools;

use crate::classroom::roster::cell::{
    has_digit, is_address, is_date, is_full_year, is_label, is_several_words,
};
use crate::classroom::roster::layout::Block;
use crate::classroom::roster::name;
use crate::classroom::roster::sample::{Sample, Values};
use crate::classroom::roster::words::rows::{
    GROUPS, HONORIFICS, JOINING, LABELS, PARTICLES, PUPILS, STAFF, VOICES,
};
use crate::classroom::roster::words::words_of;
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

/// What most rows of a list have.
pub(super) struct UsualRow<'a> {
    /// Something beside the name, such as a mark or a form.
    pub(super) has_details: bool,
    /// No empty row between it and the one before.
    pub(super) follows_closely: bool,
    pub(super) position: Option<&'a str>,
    /// 0 if there are no ids.
    pub(super) id_length: usize,
    pub(super) has_digit_in_id: bool,
    /// The column before the names in which the rows are counted off.
    counter: Option<usize>,
    /// How many there are in all.
    pub(super) one_word_names: usize,
    // The rest are of the name.
    pub(super) has_several_words: bool,
    has_number: bool,
    has_honorific: bool,
    is_lower_case: bool,
}

impl<'a> UsualRow<'a> {
    pub(super) fn of(body: &'a [Row], block: &Block) -> Self {
        let body = Sample::of(body);
        let named = body.rows.iter().map(|&row| (row, block.name(row)));
        let (rows, mut names): (Vec<_>, Vec<_>) = named.filter(|it| !it.1.is_empty()).unzip();
        names.retain(|it| !is_label(it));
        let names = Values(names.iter().map(String::as_str).collect());
        let values = |column: Option<&usize>| column.map(|&it| body.column(it)).unwrap_or_default();
        let (ids, positions) = (values(block.ids.first()), values(block.position.as_ref()));
        let is_usual = |one: &&str| PUPILS.has(one) || positions.mostly(|it| it == *one);
        let middle_length = ids.iter().map(|it| it.len()).sorted().nth(ids.len() / 2);
        let detailed = rows.iter().filter(|row| !block.has_only_name(row));
        let pairs = || rows.iter().tuple_windows();
        let close = pairs().filter(|(above, below)| above.number + 1 == below.number);
        let is_counter = |&column: &usize| {
            let number = |row: &Row| row.cell(column).trim_end_matches('.').parse::<i16>().ok();
            let steps = pairs().filter_map(|(above, it)| number(it)?.checked_sub(number(above)?));
            let (ones, others): (Vec<_>, Vec<_>) = steps.partition(|&step| step == 1);
            ones.len() > others.len().max(1)
        };
        let before_names = block.columns.start..block.names[0];
        Self {
            has_details: detailed.count() * 2 >= rows.len(),
            follows_closely: close.count() * 2 >= rows.len(),
            position: positions.iter().copied().find(is_usual),
            id_length: middle_length.unwrap_or(0),
            has_digit_in_id: ids.mostly(has_digit),
            counter: before_names.take(4).find(is_counter),
            one_word_names: names.iter().filter(|it| !is_several_words(it)).count(),
            has_several_words: names.mostly(is_several_words),
            has_number: names.mostly(has_number),
            has_honorific: names.mostly(has_honorific),
            is_lower_case: names.mostly(|it| it.starts_with(char::is_lowercase)),
        }
    }

    pub(super) fn fits_id(&self, id: &str) -> bool {
        id.len() == self.id_length || is_address(id)
    }

    /// Whether the rows are counted off, and this one is not.
    pub(super) fn lacks_number(&self, row: &Row) -> bool {
        self.counter.is_some_and(|it| row.cell(it).is_empty())
    }

    pub(super) fn likeness(&self, line: &str) -> Likeness {
        // As in `Ann Lee (new)`.
        let (text, aside) = line.split_once(" (").unwrap_or((line, ""));
        let words = Vec::from_iter(words_of(text));
        let is_small = |it: &&str| {
            it.starts_with(char::is_lowercase) && !PARTICLES.has(it) && !it.contains(['\'', '’'])
        };
        let small = Vec::from_iter(text.split(' ').take(16).filter(is_small));
        let is_capitalised = text.starts_with(char::is_uppercase);
        let is_joined =
            !self.is_lower_case && words.len() > 2 && small.iter().any(|it| JOINING.has(it));
        let is_long = words.iter().filter(|it| !PARTICLES.has(it)).count() > 9;
        let is_sentence = is_joined || small.len() > if is_capitalised { 2 } else { 4 } || is_long;
        let is_numbered = has_number(text) && !self.has_number;
        let is_name_word = |it: &&&str| it.starts_with(char::is_uppercase) && !GROUPS.has(it);
        let name_words = words.iter().filter(is_name_word);
        let is_dated = text.split(' ').any(|it| is_date(it) || is_full_year(it));
        let is_alone = self.has_several_words && !is_several_words(text);
        let goes_on = aside.contains(") ");

        if is_label(text) || (is_alone && (VOICES.has(text) || text.chars().count() == 1)) {
            Likeness::Label
        } else if is_sentence
            || (is_numbered && (is_dated || name_words.count() < 2))
            || (has_honorific(text) && !self.has_honorific)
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

fn has_number(text: &str) -> bool {
    let mut words = name::unlisted(text).split(' ');
    words.any(|word| word.starts_with(char::is_numeric))
}

fn has_honorific(text: &str) -> bool {
    text.split_once(' ').is_some_and(|it| HONORIFICS.has(it.0))
}
