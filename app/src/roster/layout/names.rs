//! Finds the columns that hold pupils' names.

use std::ops::Range;

use super::block;
use super::survey::{Survey, are_positions};
use crate::roster::error::{BLOCK_LIMIT, Doubt};
use crate::roster::remark::Finding;
use crate::roster::role::ColumnRole;
use crate::roster::values::{Values, is_code, is_date, is_several_words, is_whole_name};
use crate::roster::words::{Meaning, fold, split};
use crate::table::Row;

pub(super) fn find(survey: &mut Survey<'_>) {
    by_headings(survey);
    if survey.roles.iter().any(|role| role.is_name()) {
        let blocks = block::ranges(&survey.roles, survey.header);
        compare(survey, &blocks);
        for columns in blocks.into_iter().take(BLOCK_LIMIT) {
            complete(survey, columns);
        }
    } else {
        by_contents(survey);
    }
}

fn by_headings(survey: &mut Survey<'_>) {
    let header = survey.header;
    let name =
        |(column, it): (usize, &Option<Meaning>)| Some((column, it.filter(|it| it.is_name())?));
    let headed = Vec::from_iter(header.meanings.iter().enumerate().filter_map(name));
    let mut first: Vec<(Meaning, usize)> = Vec::new();
    for &(column, meaning) in &headed {
        // `Student` may head ids, and `Name` stand over a row number.
        if headed.len() > 1
            && meaning == Meaning::Name
            && survey.body.column(column).mostly(is_code)
        {
            continue;
        }
        survey.roles[column] = match meaning {
            Meaning::Name => ColumnRole::Name,
            Meaning::GivenName => ColumnRole::GivenName,
            _ => ColumnRole::FamilyName,
        };
        match first.iter_mut().find(|it| it.0 == meaning) {
            None => first.push((meaning, column)),
            Some((_, earlier)) => match lesser_twin(survey, *earlier, column) {
                Some(lesser) if lesser == column => survey.roles[column] = ColumnRole::Ignored,
                Some(lesser) => (survey.roles[lesser], *earlier) = (ColumnRole::Ignored, column),
                None => {}
            },
        }
    }
}

/// Of two columns with the same meaning, the one to leave out if they speak of the same pupils, as
/// `Surname` and `Legal surname` do.
fn lesser_twin(survey: &Survey<'_>, earlier: usize, later: usize) -> Option<usize> {
    let [a, b] = [earlier, later].map(|column| {
        let text = survey.header.texts[column]
            .split('(')
            .next()
            .unwrap_or_default();
        fold(&String::from_iter(
            split(text).filter(|it| !it.starts_with(char::is_numeric)),
        ))
    });
    let is_same_text = survey.header.texts[earlier] == survey.header.texts[later];
    match [earlier, later].map(|it| survey.table.hides_column(it)) {
        [true, false] => Some(earlier),
        [false, true] => Some(later),
        _ if !is_same_text && includes(survey, earlier, later) => Some(later),
        _ if !is_same_text && includes(survey, later, earlier) => Some(earlier),
        _ => (a != b && survey.roles[later] != ColumnRole::Name).then_some(later),
    }
}

/// Whether in most rows one column has all the words of another.
fn includes(survey: &Survey<'_>, whole: usize, part: usize) -> bool {
    let has_all = |row: &&&Row| {
        let words = Vec::from_iter(split(row.cell(whole)));
        !row.cell(part).is_empty() && split(row.cell(part)).all(|it| words.contains(&it))
    };
    survey.body.0.iter().filter(has_all).count() * 2 > survey.body.0.len()
}

/// Lists side by side are headed alike. Other names may be parents' or partners'.
fn compare(survey: &mut Survey<'_>, blocks: &[Range<usize>]) {
    let headings = |columns: &Range<usize>| {
        let meanings = survey.header.meanings[columns.clone()].iter().flatten();
        Vec::from_iter(meanings.filter(|it| it.identifies()))
    };
    let unlike = blocks
        .iter()
        .find(|it| headings(it) != headings(&blocks[0]));
    let names = unlike.and_then(|columns| columns.clone().find(|&it| survey.roles[it].is_name()));
    survey.doubt = names.map(Doubt::MoreNames);
}

/// Settles what `Name` means beside other columns, and looks for the other half of half a name.
fn complete(survey: &mut Survey<'_>, columns: Range<usize>) {
    let with = |role| Vec::from_iter(columns.clone().filter(|&it| survey.roles[it] == role));
    let [whole, given, family] = [
        ColumnRole::Name,
        ColumnRole::GivenName,
        ColumnRole::FamilyName,
    ]
    .map(with);
    match (whole.first(), &given[..], &family[..]) {
        (Some(&whole), [_, ..], [_, ..]) => survey.roles[whole] = ColumnRole::Ignored,
        (Some(&whole), parts @ [part, ..], []) | (Some(&whole), [], parts @ [part, ..]) => {
            if includes(survey, whole, *part) && survey.body.column(whole).mostly(is_several_words)
            {
                parts
                    .iter()
                    .for_each(|&it| survey.roles[it] = ColumnRole::Ignored);
            } else {
                // `Name;Vorname`, `Name,Surname`.
                survey.roles[whole] = other_part(survey.roles[*part]);
            }
        }
        (Some(&only), [], []) | (None, &[only], []) | (None, [], &[only]) => {
            add_neighbour(survey, only, columns);
        }
        _ => {}
    }
}

fn add_neighbour(survey: &mut Survey<'_>, only: usize, columns: Range<usize>) {
    let beside = only.saturating_sub(1).max(columns.start)..(only + 2).min(columns.end);
    let is_part =
        |(_, values): &(usize, Values<'_>)| values.are_names() && survey.is_well_filled(values);
    let neighbour = survey.unexplained(beside).into_iter().rfind(is_part);
    let is_short = !survey.body.column(only).mostly(is_several_words);
    match (survey.roles[only], neighbour) {
        // One heading, merged over both parts.
        (ColumnRole::Name, Some((next, _)))
            if is_short && next > only && survey.header.texts[next].is_empty() =>
        {
            (survey.roles[only], survey.roles[next]) =
                (ColumnRole::GivenName, ColumnRole::FamilyName);
            survey.doubt.get_or_insert(Doubt::NameOrder([only, next]));
        }
        (ColumnRole::Name, _) => {}
        (part, Some((next, _))) => {
            survey.roles[next] = other_part(part);
            survey.findings.push(Finding::GuessedName(next));
        }
        (_, None) => survey.roles[only] = ColumnRole::Name,
    }
}

fn other_part(role: ColumnRole) -> ColumnRole {
    match role {
        ColumnRole::GivenName => ColumnRole::FamilyName,
        _ => ColumnRole::GivenName,
    }
}

/// For a table with no headings, or none in a known language.
fn by_contents(survey: &mut Survey<'_>) {
    let mut columns = survey.unexplained(0..survey.roles.len());
    columns.retain(|(_, values)| survey.is_well_filled(values) && !are_positions(values));
    let has_letters = |cell: &str| cell.contains(char::is_alphabetic) && !is_date(cell);
    let names = Vec::from_iter(columns.iter().filter(|it| it.1.are_names()));
    match names[..] {
        [] => {
            // Nicknames such as `R2D2`, or the same name over and over.
            let lettered = columns.iter().filter(|it| it.1.mostly(has_letters));
            if let Some((column, _)) = lettered.min_by_key(|it| it.1.mostly(is_code)) {
                survey.roles[*column] = ColumnRole::Name;
                survey.doubt =
                    (!survey.header.rows.is_empty()).then_some(Doubt::WhetherNames(*column));
            }
        }
        [(column, values)] => {
            survey.roles[*column] = ColumnRole::Name;
            if survey.header.rows.is_empty() {
                return;
            }
            survey.findings.push(Finding::GuessedName(*column));
            survey.doubt =
                (!values.mostly(is_several_words)).then_some(Doubt::WhetherNames(*column));
        }
        [(_, values), (second, others), ..]
            if values.mostly(is_whole_name) && others.mostly(is_whole_name) =>
        {
            let whole = names.iter().filter(|it| it.1.mostly(is_whole_name));
            whole.for_each(|it| survey.roles[it.0] = ColumnRole::Name);
            survey.doubt = Some(Doubt::MoreNames(*second));
        }
        [(given, _), (family, _), ..] => {
            (survey.roles[*given], survey.roles[*family]) =
                (ColumnRole::GivenName, ColumnRole::FamilyName);
            survey.doubt = Some(Doubt::NameOrder([*given, *family]));
        }
    }
}
