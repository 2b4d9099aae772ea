//! Knows a school system's export by its shape, which is the same in every language.

use std::iter::zip;

use itertools::Itertools;

use super::header::Header;
use crate::classroom::roster::cell::{is_address, is_digits, is_whole_name, is_wordy};
use crate::classroom::roster::sample::Sample;
use crate::classroom::roster::words::{IdKind, Meaning, Part, Words, lookup_key};
use crate::table::Row;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum System {
    /// `Intervals (2041)`, above a row of points.
    Canvas,
    /// Family name, given name and address, above rows of dates and points.
    GoogleClassroom,
    /// `Quiz: Intervals (Real)`, and the time of the download in each row.
    Moodle,
    /// The marks of one assignment, for `Participant 311`, with full marks in each row.
    MoodleWorksheet { full_marks: usize },
    /// `Intervals [Total Pts: 20 Score] |502`
    Blackboard,
    /// `#` before each id and at the end of each row.
    Brightspace,
    /// `Intervals [20]`
    Sakai,
}

/// What Moodle puts in brackets after an item whose marks are points.
static MOODLE_POINTS: Words =
    Words::new("Real, Punkte, Brut, Reale, Reëel, Werkelijk, Значение, 実データ");

const FAMILY: Meaning = Meaning::FamilyName(Part::First);

/// `Intervals (2041)` gives `Intervals` and `2041`, if `brackets` are round.
pub(crate) fn bracketed<'a>(heading: &'a str, brackets: [&str; 2]) -> Option<(&'a str, &'a str)> {
    let rest = heading.strip_suffix(|c| brackets[1].contains(c))?;
    let (before, inside) = rest.rsplit_once(|c| brackets[0].contains(c))?;
    Some((before.trim(), inside.trim()))
}

pub(crate) const ROUND: [&str; 2] = ["(（", ")）"];
pub(crate) const SQUARE: [&str; 2] = ["[", "]"];

/// A Blackboard heading's title, and what stands in its brackets after the colon.
pub(crate) fn blackboard_item(heading: &str) -> Option<(&str, &str)> {
    let numbered = heading.rsplit_once('|').filter(|it| is_digits(it.1.trim()));
    let (title, inside) = bracketed(numbered.map_or(heading, |it| it.0.trim()), SQUARE)?;
    let (label, terms) = inside.split_once([':', '：'])?;
    (numbered.is_some() || lookup_key(label) == "totalpts").then_some((title, terms.trim()))
}

/// The signs by which the systems are told apart.
struct Shape<'a> {
    headings: &'a [String],
    /// The first rows below the headings.
    top: &'a [Row],
    body: Sample<'a>,
}

impl Shape<'_> {
    /// Whether a heading's text before and inside the brackets at its end passes the test.
    fn has_heading(&self, brackets: [&str; 2], test: impl Fn(&str, &str) -> bool) -> bool {
        let passes = |(before, inside)| test(before, inside);
        (self.headings.iter()).any(|it| bracketed(it, brackets).is_some_and(passes))
    }

    /// The last column that has one value in every row, which passes the test.
    fn constant_column(&self, test: impl Fn(&str) -> bool) -> Option<usize> {
        (0..self.headings.len()).rfind(|&column| {
            let mut cells = self.body.rows.iter().map(|row| row.cell(column));
            cells.all_equal_value().is_ok_and(&test)
        })
    }

    /// Whether a row has a label, no id, and a number further on.
    fn has_row_of_points(&self) -> bool {
        self.top.iter().any(|row| {
            let has_number = (row.cells().skip(2)).any(|it| it.starts_with(char::is_numeric));
            let has_id = !row.cell(1).is_empty() || is_address(row.cell(2));
            is_wordy(row.cell(0)) && !has_id && has_number
        })
    }

    fn is_canvas(&self) -> bool {
        let has_own_heading =
            (self.headings.iter()).any(|it| matches!(&*lookup_key(it), "sisuserid" | "sisloginid"));
        let has_numbers =
            self.has_heading(ROUND, |_, it| is_digits(it)) && self.body.column(1).mostly(is_digits);
        has_own_heading || (has_numbers && self.has_row_of_points())
    }

    fn is_google_classroom(&self) -> bool {
        self.has_row_of_points()
            && self.body.column(1).mostly(is_wordy)
            && self.body.column(2).mostly(is_address)
    }

    fn is_moodle(&self) -> bool {
        let is_time =
            |cell: &str| cell.len() == 10 && is_digits(cell) && cell.starts_with(['1', '2']);
        let has_time = self.constant_column(is_time).is_some();
        let has_addresses = self.body.column(5).mostly(is_address);
        self.has_heading(ROUND, |name, display| {
            let is_activity = name.contains([':', '：']);
            let is_likely =
                has_time || (is_activity && (has_addresses || MOODLE_POINTS.has(display)));
            lookup_key(display) == "real" || (is_wordy(display) && is_likely)
        })
    }

    fn worksheets_full_marks(&self) -> Option<usize> {
        let is_participant = |cell: &str| {
            let word = cell.trim_end_matches(|c: char| c.is_ascii_digit());
            word != cell && word.len() > 5 && is_wordy(word)
        };
        let has_two_decimals = |cell: &str| {
            let parts = cell.rsplit_once(['.', ',']);
            parts.is_some_and(|(a, b)| is_digits(a) && is_digits(b) && b.len() == 2)
        };
        let is_worksheet = self.body.column(0).all(is_participant) && self.headings.len() > 4;
        is_worksheet.then(|| self.constant_column(has_two_decimals))?
    }
}

impl System {
    pub(super) fn of(header: &Header, body: &[Row]) -> Option<Self> {
        let shape = Shape {
            headings: &header.texts,
            top: &body[..body.len().min(3)],
            body: Sample::of(body),
        };
        if header.texts.iter().any(|it| blackboard_item(it).is_some()) {
            Some(Self::Blackboard)
        } else if shape.constant_column(|it| it == "#").is_some() {
            Some(Self::Brightspace)
        } else if shape.is_canvas() {
            Some(Self::Canvas)
        } else if shape.is_google_classroom() {
            Some(Self::GoogleClassroom)
        } else if shape.is_moodle() {
            Some(Self::Moodle)
        } else if let Some(full_marks) = shape.worksheets_full_marks() {
            Some(Self::MoodleWorksheet { full_marks })
        } else {
            (shape.has_heading(SQUARE, |_, it| it.starts_with(char::is_numeric)))
                .then_some(Self::Sakai)
        }
    }

    /// Gives the columns that have unknown headings the meanings that they always have in this
    /// system, unless a known heading or a column's contents show that they have been moved.
    pub(super) fn explain(self, header: &mut Header, body: &Sample<'_>) {
        let usual = self.usual_columns(header, body);
        let fits = |&(column, usual): &(usize, Meaning)| {
            let values = body.column(column);
            match (header.meanings.get(column), usual) {
                (None, _) => false,
                (Some(Some(known)), _) => known.identifies() && known.is_name() == usual.is_name(),
                (_, Meaning::Id(_)) => !values.mostly(is_whole_name) && values.iter().all_unique(),
                _ => values.mostly(is_wordy),
            }
        };
        let is_elsewhere = |(column, known): (usize, &Option<Meaning>)| {
            known.is_some_and(Meaning::is_name) && usual.iter().all(|it| it.0 != column)
        };
        if usual.iter().all(fits) && !header.meanings.iter().enumerate().any(is_elsewhere) {
            for (column, meaning) in usual {
                header.meanings[column].get_or_insert(meaning);
            }
        }
        // `Participant 311` is numbered anew for each assignment, so any other id is better.
        let is_id = |column: usize| {
            matches!(header.meanings[column], Some(Meaning::Id(_)))
                && !body.column(column).is_empty()
        };
        if matches!(self, Self::MoodleWorksheet { .. }) && (1..header.meanings.len()).any(is_id) {
            header.meanings[0] = Some(Meaning::Detail);
        }
    }

    fn usual_columns(self, header: &Header, body: &Sample<'_>) -> Vec<(usize, Meaning)> {
        use IdKind::{Address, Login, Plain, School};
        use Meaning::{GivenName, Id, Name};

        let (texts, columns) = (&header.texts, 0..header.texts.len());
        let address = (columns.clone()).find(|&it| body.column(it).mostly(is_address));
        let from_the_left = |meanings: &[Meaning], end: Option<usize>| {
            let meanings = meanings.iter().copied().take(end.unwrap_or(usize::MAX));
            meanings.enumerate().collect_vec()
        };
        let mut usual = match self {
            Self::Canvas => {
                let first_item = texts.iter().position(|it| bracketed(it, ROUND).is_some());
                // The last column before the assignments is the section.
                let end = first_item.map_or(2, |it| it.saturating_sub(1).max(2));
                from_the_left(&[Name, Id(Plain), Id(School), Id(Login)], Some(end))
            }
            Self::GoogleClassroom => from_the_left(&[FAMILY, GivenName], None),
            Self::Moodle => from_the_left(&[GivenName, FAMILY, Id(School)], address.or(Some(2))),
            Self::MoodleWorksheet { .. } => from_the_left(&[Id(Plain), Name], None),
            Self::Blackboard => {
                let end = texts.iter().position(|it| blackboard_item(it).is_some());
                from_the_left(&[FAMILY, GivenName, Id(Login), Id(School)], end)
            }
            Self::Brightspace => {
                let is_id = |cell: &str| cell.len() > 1 && cell.starts_with('#');
                let (ids, mut names): (Vec<_>, Vec<_>) =
                    (columns.take(6)).partition(|&it| body.column(it).mostly(is_id));
                names.retain(|&it| body.column(it).mostly(is_wordy));
                let ids = zip(ids, [Id(School), Id(Login)]);
                ids.chain(zip(names, [FAMILY, GivenName])).collect()
            }
            Self::Sakai => from_the_left(&[Id(School), Name], None),
        };
        let is_unexplained =
            |&at: &usize| usual.iter().all(|it| it.0 != at) && header.meanings[at].is_none();
        usual.extend(address.filter(is_unexplained).map(|it| (it, Id(Address))));
        usual
    }
}
