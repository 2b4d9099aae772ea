//! Pairs a class's marks with a gradebook's rows. In doubt there is no pair: a mark on the wrong
//! pupil is worse than a missing one.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::Mark;
use crate::roster::Pupil;
use crate::table::Row;

/// For each pupil of the gradebook, the index of their mark.
pub(super) fn pair(
    pupils: &[(&Pupil, &Row)],
    id_columns: &[usize],
    marks: &[Mark],
) -> Vec<Option<usize>> {
    let ids = || marks.iter().map(|mark| mark.id.as_str());
    let by_cell = |&column: &usize| {
        let cells = || pupils.iter().map(move |(_, row)| row.cell(column));
        let exact = unique_pairs(cells(), ids(), str::to_owned);
        let loose = unique_pairs(cells(), ids(), loosely);
        Vec::from_iter(exact.into_iter().zip(loose).map(|(a, b)| a.or(b)))
    };
    // The class may go by another column than the gradebook's best; ids from two columns can
    // collide, so only the one that fits best is used.
    let best_column = (id_columns.iter().map(by_cell))
        .min_by_key(|pairs| Reverse(pairs.iter().flatten().count()));
    let own_ids = pupils.iter().map(|(pupil, row)| {
        let is_stand_in = id_columns
            .first()
            .is_some_and(|&it| row.cell(it).is_empty());
        if is_stand_in { pupil.id.as_str() } else { "" }
    });
    let by_stand_in = unique_pairs(own_ids, ids(), str::to_owned);
    // A class that was typed in has names for ids, and `NAME (2)` for a namesake.
    let names = pupils.iter().map(|(pupil, _)| pupil.name.as_str());
    let by_name = unique_pairs(names, ids(), |name| {
        let namesake = name.strip_suffix(')').and_then(|it| it.rsplit_once(" ("));
        namesake.map_or(name, |(name, _)| name).to_lowercase()
    });

    let mut pairs = vec![None; pupils.len()];
    let mut taken = HashSet::new();
    for round in best_column.into_iter().chain([by_stand_in, by_name]) {
        for (pair, found) in pairs.iter_mut().zip(round) {
            if pair.is_none() {
                *pair = found.filter(|&mark| taken.insert(mark));
            }
        }
    }
    pairs
}

/// An id as it may be after a trip through a spreadsheet.
fn loosely(id: &str) -> String {
    id.trim_start_matches('0').to_lowercase()
}

/// For each of `left`, the index of the one in `right` with the same key, if both are unique.
fn unique_pairs<'a>(
    left: impl Iterator<Item = &'a str>,
    right: impl Iterator<Item = &'a str>,
    key: fn(&str) -> String,
) -> Vec<Option<usize>> {
    let index = |keys: &[String]| {
        let mut places = HashMap::new();
        for (place, key) in keys.iter().enumerate().filter(|it| !it.1.is_empty()) {
            let repeated = |place: &mut Option<usize>| *place = None;
            let entry = places.entry(key.clone());
            entry.and_modify(repeated).or_insert(Some(place));
        }
        places
    };
    let keys: Vec<_> = left.map(key).collect();
    let (left, right) = (index(&keys), index(&Vec::from_iter(right.map(key))));
    let partner = |key| left.get(key).copied()?.and(right.get(key).copied()?);
    keys.iter().map(partner).collect()
}
