//! Finds the columns of a gradebook that take marks, and what each is out of.

use crate::roster::Roster;
use crate::roster::headings::{Vocabulary, fold};
use crate::table::Row;

/// Moodle's export does not say what an item is out of; this is its default.
const ASSUMED_POINTS: f64 = 100.0;

/// Folded headings of what systems export beside the assignments.
const NOT_ASSIGNMENTS: [&str; 9] = [
    "section",
    "institution",
    "department",
    "group",
    "class",
    "suspended",
    "integrationid",
    "rootaccount",
    "lastdownloadedfromthiscourse",
];

/// A column that can be filled.
#[derive(Debug, Clone, PartialEq)]
#[non_exhaustive]
pub struct Column {
    /// The assignment's name, without what the system adds to it.
    pub title: String,
    /// As it stands in the file.
    pub heading: String,
    /// What full marks are. Change it to scale to something else.
    pub points: f64,
    /// True if the file does not state the points, so that the teacher should check them.
    pub points_are_assumed: bool,
    pub(super) index: usize,
}

pub(super) fn find(roster: &Roster, header: usize) -> Vec<Column> {
    let vocabulary = Vocabulary::new();
    let (titles, rest) = roster.table().rows().split_at(header);
    let (headings, body) = (&rest[0], &rest[1..]);
    // Canvas and Google Classroom have a row of points; PowerSchool has lines above the headings.
    let gives_points = |row: &&Row| row.filled().any(|(_, cell)| vocabulary.is_points(cell));
    let points_row = body.iter().take(5).find(gives_points);
    let stated = |label| stated_in(titles, label);
    let column = |(index, heading): (usize, &str)| {
        let folded = fold(heading);
        if vocabulary.meaning(heading).is_some() || is_no_assignment(&folded) {
            return None;
        }
        let points = match (points_row, stated("scoretype").map(fold).as_deref()) {
            (Some(row), _) => Some(number(row.cell(index))?),
            (_, Some("percent" | "percentage")) => Some(100.0),
            (_, Some("points") | None) if folded.ends_with("percentage") => Some(100.0),
            (_, Some("points") | None) => stated("pointspossible").and_then(number),
            // Letter grades and ticks cannot be worked out from a fraction.
            _ => return None,
        };
        let title = match stated("assignmentname") {
            Some(name) if folded == "score" => name,
            Some(_) => return None,
            None => title(heading, points_row.is_none()),
        };
        Some(Column {
            title: title.to_owned(),
            heading: heading.to_owned(),
            points: points.unwrap_or(ASSUMED_POINTS),
            points_are_assumed: points.is_none(),
            index,
        })
    };
    headings.filled().filter_map(column).collect()
}

/// The value beside a label in the lines above the headings.
fn stated_in<'a>(titles: &'a [Row], label: &str) -> Option<&'a str> {
    titles.iter().find_map(|row| {
        let (at, _) = row.filled().find(|(_, cell)| fold(cell) == label)?;
        let after = row.filled().find(|(column, _)| *column > at);
        let beside = after.or_else(|| row.filled().find(|(column, _)| *column != at));
        beside.map(|(_, cell)| cell)
    })
}

fn is_no_assignment(folded: &str) -> bool {
    let is_moodles_own = ["totalreal", "totalpercentage", "letter", "feedback"];
    NOT_ASSIGNMENTS.contains(&folded)
        || (is_moodles_own.iter()).any(|end| folded.ends_with(end) && folded != *end)
}

/// `Intervals (2041)` from Canvas and `Quiz: Intervals (Real)` from Moodle are both `Intervals`.
fn title(heading: &str, is_moodle: bool) -> &str {
    let split = heading
        .strip_suffix([')', '）'])
        .and_then(|it| it.rsplit_once(['(', '（']));
    match split {
        Some((name, _)) if is_moodle => name.split_once(": ").map_or(name, |it| it.1).trim(),
        Some((name, id)) if id.parse::<u64>().is_ok() => name.trim(),
        _ => heading,
    }
}

/// A number with either decimal sign; where both stand, the first groups thousands.
pub(super) fn number(cell: &str) -> Option<f64> {
    let plain = match (cell.rfind(','), cell.rfind('.')) {
        (Some(comma), Some(point)) if comma < point => cell.replace(',', ""),
        (Some(_), _) => cell.replace('.', "").replace(',', "."),
        (None, _) => cell.to_owned(),
    };
    plain.parse().ok().filter(|it: &f64| it.is_finite())
}
