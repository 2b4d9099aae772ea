//! [`Controllers`] as settings and projects keep them, for serde's `with`:
//! `{"programs_and_levels": true, "learned": {"cutoff_hz": 74}}`.

use std::collections::BTreeMap;

use dsp::{Controllers, Param};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

#[derive(Serialize, Deserialize)]
struct Stored {
    #[serde(rename = "programs_and_levels")]
    takes_programs_and_levels: bool,
    /// Each controller's number, by its parameter's id.
    #[serde(
        rename = "learned",
        default,
        skip_serializing_if = "BTreeMap::is_empty"
    )]
    learned: BTreeMap<String, u8>,
}

pub(crate) fn serialize<W: Serializer>(it: &Controllers, writer: W) -> Result<W::Ok, W::Error> {
    let by_id = |(number, param): (u8, Param)| (param.id().to_owned(), number);
    let stored = Stored {
        takes_programs_and_levels: it.takes_programs_and_levels,
        learned: it.learned.pairs().map(by_id).collect(),
    };
    stored.serialize(writer)
}

pub(crate) fn deserialize<'de, R: Deserializer<'de>>(reader: R) -> Result<Controllers, R::Error> {
    let stored = Stored::deserialize(reader)?;
    let mut controllers = Controllers {
        takes_programs_and_levels: stored.takes_programs_and_levels,
        ..Controllers::default()
    };
    for &param in Param::ALL {
        if let Some(&number) = stored.learned.get(param.id()) {
            controllers.learned.learn(number, param);
        }
    }
    Ok(controllers)
}

pub(crate) fn is_default(it: &Controllers) -> bool {
    *it == Controllers::default()
}
