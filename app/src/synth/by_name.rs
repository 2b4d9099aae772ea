//! A patch found by what someone has typed.

use dsp::{FACTORY_PATCHES, Patch, TeachingVoice};
use itertools::Itertools;

use super::Library;
use crate::platform::Location;
use crate::store::layout::PATCHES;
use crate::text::{folded, tidied};

const SUGGESTIONS: usize = 4;

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum NameError {
    #[error("There is no patch called \"{name}\". The nearest are {}", quoted(.nearest))]
    Unknown { name: String, nearest: Vec<String> },
    #[error("That name fits {}. Type one of them exactly", quoted(.0))]
    Ambiguous(Vec<String>),
}

fn quoted(names: &[String]) -> String {
    names.iter().map(|name| format!("\"{name}\"")).join(", ")
}

impl Library {
    /// Those that are saved in a data folder.
    pub fn read_from(data_folder: &Location) -> Self {
        let mut library = Self::new(&data_folder.join(PATCHES));
        library.refresh();
        library
    }

    /// A saved patch, or else a factory patch or a teaching voice, with its own spelling of `name`.
    /// Case, spaces, hyphens and underscores matter only where they tell two saved ones apart.
    pub fn find(&self, name: &str) -> Result<(&str, Patch), NameError> {
        let saved = Vec::from_iter(self.patches().map(|it| (&*it.name, it.patch)));
        let factory = FACTORY_PATCHES.iter().map(|it| (it.name, it.patch));
        let voices = TeachingVoice::ALL.map(|it| (it.name(), it.patch()));
        let all = Vec::from_iter(saved.iter().copied().chain(factory).chain(voices));
        let (exact, loose) = (folded(name), squeezed(name));
        let fits = |it: &&(&str, Patch)| squeezed(it.0) == loose;
        if let Some(&found) = all.iter().find(|it| folded(it.0) == exact) {
            return Ok(found);
        }
        let rivals = Vec::from_iter(saved.iter().filter(fits).map(|it| it.0.to_owned()));
        if rivals.len() > 1 {
            return Err(NameError::Ambiguous(rivals));
        }
        all.iter().find(fits).copied().ok_or_else(|| {
            let ranked = all.iter().map(|it| (likeness(&loose, it.0), it.0));
            let ranked = ranked.sorted_by(|a, b| b.0.total_cmp(&a.0));
            let nearest = ranked.map(|it| it.1.to_owned()).unique();
            NameError::Unknown {
                name: tidied(name),
                nearest: nearest.take(SUGGESTIONS).collect(),
            }
        })
    }
}

fn squeezed(name: &str) -> String {
    folded(name).replace([' ', '-', '_'], "")
}

/// People type one word of a name as often as they mistype the whole.
fn likeness(typed: &str, name: &str) -> f64 {
    let to = |text: &str| strsim::normalized_damerau_levenshtein(typed, &squeezed(text));
    let best_word = name.split(' ').map(to).fold(0.0, f64::max);
    let is_part = squeezed(name).contains(typed);
    to(name).max(0.9 * best_word) + f64::from(is_part)
}
