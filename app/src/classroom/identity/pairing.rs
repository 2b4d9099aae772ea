//! Pairs the people of a list with those of a class, surest evidence first.

use std::collections::{HashMap, HashSet};
use std::iter::zip;

use itertools::{Itertools, chain, iproduct};

use super::id::{SchoolId, is_stand_in};
use super::name::Name;

/// Beyond this many, more namesakes make nobody less sure, and would cost the square of their number.
const MOST_CANDIDATES: usize = 8;

/// Someone in a class or a list, as they are compared.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Person {
    name: Name,
    ids: Vec<SchoolId>,
}

/// Who someone in a list is. The numbers are places in the class.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Match {
    Same(usize),
    /// Perhaps one of these. Only the teacher can say.
    Unsure(Vec<usize>),
    Nobody,
}

/// The teacher's answer to what counts where ids and names disagree.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq)]
pub enum Trust {
    /// The teacher has not been asked.
    #[default]
    Neither,
    /// Names have changed, or newcomers have the names of others.
    Ids,
    /// The school has given out new ids, or the list spells names out further.
    Names,
}

impl Person {
    /// Empty ids, and those that only stand in for one, are passed over.
    pub fn new<'a>(name: &str, ids: impl IntoIterator<Item = &'a str>) -> Self {
        let is_real = |id: &&str| !id.trim().is_empty() && !is_stand_in(id, name);
        Self {
            ids: ids.into_iter().filter(is_real).map(SchoolId::new).collect(),
            name: Name::new(name),
        }
    }

    fn id_keys(&self) -> Vec<String> {
        self.ids.iter().map(|id| id.key.clone()).collect()
    }

    fn written_ids(&self) -> Vec<String> {
        self.ids.iter().map(|id| id.written.clone()).collect()
    }

    fn name_keys(&self) -> Vec<String> {
        vec![self.name.key()]
    }

    fn loose_name_keys(&self) -> Vec<String> {
        self.name.loose_keys()
    }

    /// Whether both have ids of one kind, and share none.
    fn has_other_id_than(&self, other: &Self) -> bool {
        let pairs = || iproduct!(&self.ids, &other.ids);
        pairs().any(|(own, it)| own.is_address == it.is_address)
            && pairs().all(|(own, it)| !own.is(it))
    }
}

/// For each of `listed`, who they are in `class`. Nobody in the class is given to two.
pub fn pair(class: &[Person], listed: &[Person], trust: Trust) -> Vec<Match> {
    let mut pairing = Pairing {
        class,
        listed,
        partners: vec![None; listed.len()],
        is_taken: vec![false; class.len()],
    };
    pairing.by_id_and_name(trust);
    if trust == Trust::Ids {
        for ids in [Person::written_ids, Person::id_keys] {
            pairing.settle(&pairing.sharing(ids), |_, _| true);
        }
    } else if pairing.has_new_ids() {
        pairing.undo_what_rests_on_ids_alone();
    }
    pairing.by_name(trust);
    if trust == Trust::Names {
        pairing.settle(&pairing.longer_or_shorter(), |_, _| true);
    }
    pairing.matches(trust)
}

/// For each of the listed, some places in the class.
type Candidates = Vec<Vec<usize>>;

struct Pairing<'a> {
    class: &'a [Person],
    listed: &'a [Person],
    partners: Vec<Option<usize>>,
    is_taken: Vec<bool>,
}

impl Pairing<'_> {
    fn by_id_and_name(&mut self, trust: Trust) {
        for ids in [Person::written_ids, Person::id_keys] {
            let same = self.narrowed(self.sharing(ids), |a, b| a.name == b.name);
            self.settle(&same, |_, _| true);
        }
        // A name that merely fits gives way to someone else's that is the very same.
        let namesakes = self.sharing(Person::name_keys);
        let is_free = unclaimed(&namesakes);
        let fitting = self.narrowed(self.sharing(Person::id_keys), |a, b| a.name.fits(&b.name));
        self.settle(&fitting, |row, place| {
            trust == Trust::Ids || is_free(row, place)
        });
    }

    /// Whether someone is listed under their own name with another id than they had.
    fn has_new_ids(&self) -> bool {
        let namesakes = self.sharing(Person::loose_name_keys);
        let renumbered = self.narrowed(namesakes, Person::has_other_id_than);
        renumbered.iter().any(|places| !places.is_empty())
    }

    /// Once ids are seen to have changed, they cannot tell namesakes apart or vouch for a near name.
    fn undo_what_rests_on_ids_alone(&mut self) {
        let sides = [self.class, self.listed].map(|side| side.iter().map(|it| &it.name));
        let repeated: HashSet<&Name> = sides.into_iter().flat_map(Itertools::duplicates).collect();
        for (partner, person) in self.partners.iter_mut().zip(self.listed) {
            let name = &person.name;
            let rests_on_id =
                |it: &mut usize| self.class[*it].name != *name || repeated.contains(name);
            if let Some(place) = partner.take_if(rests_on_id) {
                self.is_taken[place] = false;
            }
        }
    }

    fn by_name(&mut self, trust: Trust) {
        let (class, listed) = (self.class, self.listed);
        let holders = self.sharing(Person::id_keys);
        let is_free = unclaimed(&holders);
        let ids_allow = |row: usize, place: usize| {
            let is_own = holders[row] == [place];
            let is_silent = is_free(row, place) && !listed[row].has_other_id_than(&class[place]);
            trust == Trust::Names || is_own || is_silent
        };
        self.settle(&self.sharing(Person::name_keys), ids_allow);
        self.settle(&self.sharing(Person::loose_name_keys), |row, place| {
            listed[row].name.is_respelling_of(&class[place].name) && ids_allow(row, place)
        });
    }

    /// Whoever is still unpaired is in doubt if any evidence that counts points at someone.
    fn matches(&self, trust: Trust) -> Vec<Match> {
        let ids = self.sharing(Person::id_keys);
        let namesakes = self.sharing(Person::loose_name_keys);
        let evidence = match trust {
            Trust::Ids => vec![ids, self.without_other_ids(namesakes)],
            Trust::Names => vec![namesakes, self.longer_or_shorter()],
            Trust::Neither => vec![ids, namesakes, self.longer_or_shorter()],
        };
        let verdict = |(row, partner): (usize, &Option<usize>)| {
            let places = distinct(evidence.iter().flat_map(|it| it[row].iter().copied()));
            match *partner {
                Some(place) => Match::Same(place),
                None if places.is_empty() => Match::Nobody,
                None => Match::Unsure(places),
            }
        };
        self.partners.iter().enumerate().map(verdict).collect()
    }

    /// Who has the same name with a word more or less, and no id to say otherwise.
    fn longer_or_shorter(&self) -> Candidates {
        let whole = |it: &Person| vec![it.name.whole_form()];
        let short = |it: &Person| it.name.short_forms();
        let both = zip(self.candidates(whole, short), self.candidates(short, whole));
        self.without_other_ids(both.map(|(a, b)| distinct(chain(a, b))).collect())
    }

    fn without_other_ids(&self, all: Candidates) -> Candidates {
        self.narrowed(all, |a, b| !a.has_other_id_than(b))
    }

    fn sharing(&self, keys: impl Fn(&Person) -> Vec<String>) -> Candidates {
        self.candidates(&keys, &keys)
    }

    /// Among those who are still unpaired, who has a key in common.
    fn candidates(
        &self,
        class_keys: impl Fn(&Person) -> Vec<String>,
        listed_keys: impl Fn(&Person) -> Vec<String>,
    ) -> Candidates {
        let mut index = HashMap::<String, Vec<usize>>::new();
        for place in (0..self.class.len()).filter(|&place| !self.is_taken[place]) {
            for key in class_keys(&self.class[place]) {
                index.entry(key).or_default().push(place);
            }
        }
        let found = |(person, partner): (&Person, &Option<usize>)| {
            let keys = partner.map_or_else(|| listed_keys(person), |_| Vec::new());
            let places = keys.iter().filter_map(|key| index.get(key));
            distinct(places.flat_map(|it| it.iter().copied().take(MOST_CANDIDATES)))
        };
        self.listed.iter().zip(&self.partners).map(found).collect()
    }

    fn narrowed(&self, mut all: Candidates, keep: fn(&Person, &Person) -> bool) -> Candidates {
        for (places, person) in all.iter_mut().zip(self.listed) {
            places.retain(|&place| keep(person, &self.class[place]));
        }
        all
    }

    /// Pairs those who are each other's only candidate, where `allows` their row and place.
    fn settle(&mut self, candidates: &Candidates, allows: impl Fn(usize, usize) -> bool) {
        let claims = candidates.iter().flatten().counts();
        for (row, places) in candidates.iter().enumerate() {
            if let [place] = places[..]
                && claims[&place] == 1
                && allows(row, place)
            {
                (self.partners[row], self.is_taken[place]) = (Some(place), true);
            }
        }
    }
}

/// Tells whether some evidence has no candidate for a row, and does not offer a place to anyone.
fn unclaimed(candidates: &Candidates) -> impl Fn(usize, usize) -> bool {
    let claimed: HashSet<usize> = candidates.iter().flatten().copied().collect();
    move |row, place| candidates[row].is_empty() && !claimed.contains(&place)
}

fn distinct(places: impl Iterator<Item = usize>) -> Vec<usize> {
    places.sorted_unstable().dedup().collect()
}
