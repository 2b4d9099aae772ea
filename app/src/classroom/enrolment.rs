//! What a class list changes in a class.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::class::hash;
use super::register::Note;
use super::{Class, Error, Pupil};
use crate::counted;
use crate::identity::{self, Match, Name, SchoolId, Trust};
use crate::roster::{ClassList, ListedPupil, PUPIL_LIMIT};
use crate::store::Id;

/// What importing a list would do.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Enrolment {
    /// One for each pupil of the list, in its order.
    pub pupils: Vec<(Pupil, Change)>,
    /// Those in the class whom the list leaves out. They stay, with their results.
    pub absent: usize,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Change {
    New,
    /// Their name or id as it was.
    Updated(String),
    Same,
    /// They may be one of these. Nothing is imported until the teacher has said.
    Unsure(Vec<Pupil>),
}

/// What the teacher has said of the pupils in doubt.
#[derive(Debug, Default, Clone, PartialEq, Eq)]
pub struct Answers {
    pub trust: Trust,
    /// By a place in the list: the key of the pupil who that is, or `None` for a newcomer.
    pub same_as: BTreeMap<usize, Option<Id>>,
}

impl From<Trust> for Answers {
    fn from(trust: Trust) -> Self {
        let same_as = BTreeMap::new();
        Self { trust, same_as }
    }
}

impl Answers {
    /// Settles those in doubt who were answered for. Nobody in the class is given to two.
    fn apply(&self, class: &[Pupil], matches: &mut [Match]) {
        let mut given = HashSet::new();
        for (&row, key) in &self.same_as {
            let Some(found @ Match::Unsure(_)) = matches.get_mut(row) else {
                continue;
            };
            let place = class.iter().position(|pupil| Some(pupil.key) == *key);
            match (&*found, place) {
                (_, None) if key.is_none() => *found = Match::Nobody,
                (Match::Unsure(places), Some(place))
                    if places.contains(&place) && given.insert(place) =>
                {
                    *found = Match::Same(place);
                }
                _ => {}
            }
        }
        for found in matches {
            if let Match::Unsure(places) = found {
                places.retain(|place| !given.contains(place));
                if places.is_empty() {
                    *found = Match::Nobody;
                }
            }
        }
    }
}

impl Enrolment {
    /// "5 pupils: 3 new, 2 unchanged".
    pub fn summary(&self) -> String {
        let count = |is: fn(&Change) -> bool| self.pupils.iter().filter(|it| is(&it.1)).count();
        let counts = [
            (count(|it| *it == Change::New), "new"),
            (count(|it| matches!(it, Change::Updated(_))), "updated"),
            (count(|it| *it == Change::Same), "unchanged"),
            (count(|it| matches!(it, Change::Unsure(_))), "in doubt"),
        ];
        let parts = counts.iter().filter(|(count, _)| *count > 0);
        let parts: Vec<_> = parts
            .map(|(count, what)| format!("{count} {what}"))
            .collect();
        let total = counted(self.pupils.len(), "pupil");
        let absent = match self.absent {
            0 => String::new(),
            count => format!("; {count} not in this list kept"),
        };
        format!("{total}: {}{absent}", parts.join(", "))
    }

    /// "Is Clara Schumann (7) the class's Clara Wieck (7)?", for each pupil in doubt.
    pub fn questions(&self) -> impl Iterator<Item = String> {
        self.pupils.iter().filter_map(|(pupil, change)| {
            let Change::Unsure(known) = change else {
                return None;
            };
            let known = Vec::from_iter(known.iter().map(Pupil::to_string)).join(" or ");
            Some(format!("Is {pupil} the class's {known}?"))
        })
    }
}

impl Class {
    /// Who in the list is in the class already, by [`identity::pair`].
    pub fn enrolment(
        &self,
        list: &ClassList,
        answers: impl Into<Answers>,
    ) -> Result<Enrolment, Error> {
        let (class, answers) = (self.pupils(), answers.into());
        let mut matches = identity::pair(
            &Vec::from_iter(class.iter().map(Pupil::person)),
            &Vec::from_iter(list.pupils.iter().map(ListedPupil::person)),
            answers.trust,
        );
        answers.apply(class, &mut matches);
        let counted_only = count_namesakes(class, &list.pupils, &mut matches);
        let mut keys = self.taken_keys();
        let mut enrolment = Enrolment {
            absent: class.len(),
            ..Enrolment::default()
        };
        let mut total = class.len();
        for (row, found) in list.pupils.iter().zip(matches) {
            let mut newcomer = || Pupil {
                key: new_key(&row.id, &mut keys),
                id: row.id.clone(),
                name: row.name.clone(),
            };
            enrolment.absent -= usize::from(matches!(found, Match::Same(_)));
            total += usize::from(found == Match::Nobody);
            enrolment.pupils.push(match found {
                Match::Same(place) if counted_only.contains(&place) => {
                    (class[place].clone(), Change::Same)
                }
                Match::Same(place) => updated(&class[place], row),
                Match::Nobody => (newcomer(), Change::New),
                Match::Unsure(places) => {
                    let known = places.into_iter().map(|place| class[place].clone());
                    (newcomer(), Change::Unsure(known.collect()))
                }
            });
        }
        match total {
            ..=PUPIL_LIMIT => Ok(enrolment),
            _ => Err(Error::TooManyPupils(total)),
        }
    }

    /// Adds and updates the pupils of a list, all of them or none.
    pub fn enrol(
        &mut self,
        list: &ClassList,
        answers: impl Into<Answers>,
    ) -> Result<Enrolment, Error> {
        let enrolment = self.enrolment(list, answers)?;
        let questions = Vec::from_iter(enrolment.questions());
        if !questions.is_empty() {
            return Err(Error::InDoubt(questions));
        }
        let changed = enrolment.pupils.iter().filter(|it| it.1 != Change::Same);
        self.note(changed.map(|(pupil, _)| Note::Pupil(pupil.clone())))?;
        Ok(enrolment)
    }

    fn taken_keys(&self) -> HashSet<Id> {
        let keys = self.pupils().iter().map(|pupil| pupil.key);
        keys.chain(self.register.removed.iter().copied()).collect()
    }
}

/// Rows that only repeat a shared name change nobody, so it matters only how many there are.
/// Settles them in order, and returns the places that they were given.
fn count_namesakes(class: &[Pupil], rows: &[ListedPupil], matches: &mut [Match]) -> HashSet<usize> {
    let place_of = |found: &Match| match *found {
        Match::Same(place) => Some(place),
        _ => None,
    };
    let taken: HashSet<usize> = matches.iter().filter_map(place_of).collect();
    let mut bearers = HashMap::<Name, Vec<usize>>::new();
    for place in (0..class.len()).rev().filter(|it| !taken.contains(it)) {
        let name = Name::new(&class[place].name);
        bearers.entry(name).or_default().push(place);
    }
    let mut given = HashSet::new();
    for (row, found) in rows.iter().zip(matches) {
        if matches!(found, Match::Unsure(_))
            && identity::is_stand_in(&row.id, &row.name)
            && let Some(places) = bearers.get_mut(&Name::new(&row.name))
        {
            given.extend(places.last());
            *found = places.pop().map_or(Match::Nobody, Match::Same);
        }
    }
    given
}

/// A pupil with what a row adds to them. It takes nothing away: no id, leading zero, word or accent.
fn updated(known: &Pupil, row: &ListedPupil) -> (Pupil, Change) {
    let (old, new) = (SchoolId::new(&known.id), SchoolId::new(&row.id));
    let row_has_id = !identity::is_stand_in(&row.id, &row.name);
    let is_poorer = Name::new(&row.name).says_less_than(&Name::new(&known.name));
    let keeps_id = match (known.has_school_id(), row_has_id) {
        (true, false) => return (known.clone(), Change::Same),
        (true, true) if old.is(&new) => known.id.len() >= row.id.len(),
        (true, true) => new.is_address && !old.is_address,
        (false, true) => false,
        (false, false) => is_poorer || known.name == row.name,
    };
    let pupil = Pupil {
        key: known.key,
        id: if keeps_id { &known.id } else { &row.id }.clone(),
        name: if is_poorer { &known.name } else { &row.name }.clone(),
    };
    let change = if *known == pupil {
        Change::Same
    } else if known.name != pupil.name {
        Change::Updated(known.name.clone())
    } else if known.has_school_id() {
        Change::Updated(known.id.clone())
    } else {
        Change::Updated("without an id".to_owned())
    };
    (pupil, change)
}

/// Made from the id, so that two computers importing one list at once agree.
fn new_key(id: &str, taken: &mut HashSet<Id>) -> Id {
    let mut key = hash(id);
    while !taken.insert(key) {
        key = hash(&format!("{key}{id}"));
    }
    key
}
