//! A table in a file, as `{"steps": [0, 4, 7], "loop": 0}` or as its steps alone, and in the relay's packets.

use std::fmt;
use std::ops::Range;

use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{Error as _, MapAccess, SeqAccess, Visitor};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::{Step, TABLE_STEPS, Table};

/// Every field, in a form that is read without allocating.
type Packed<S> = ([S; TABLE_STEPS], u8, Option<u8>, Option<u8>, u8, bool);

#[derive(Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Written {
    #[serde(rename = "steps")]
    steps: Vec<Entry>,
    #[serde(rename = "loop", skip_serializing_if = "Option::is_none")]
    loop_from: Option<Point>,
    #[serde(rename = "release", skip_serializing_if = "Option::is_none")]
    release_from: Option<Point>,
    #[serde(rename = "frames", skip_serializing_if = "Option::is_none")]
    frames: Option<Count>,
    #[serde(rename = "slide", skip_serializing_if = "std::ops::Not::not")]
    slides: bool,
}

/// Takes a list for a table's steps.
struct ListOrFields;

impl<'de> Visitor<'de> for ListOrFields {
    type Value = Written;

    fn expecting(&self, text: &mut fmt::Formatter) -> fmt::Result {
        text.write_str("a table with a list of steps")
    }

    fn visit_seq<A: SeqAccess<'de>>(self, steps: A) -> Result<Written, A::Error> {
        Ok(Written {
            steps: Vec::deserialize(SeqAccessDeserializer::new(steps))?,
            ..Written::default()
        })
    }

    fn visit_map<A: MapAccess<'de>>(self, fields: A) -> Result<Written, A::Error> {
        Written::deserialize(MapAccessDeserializer::new(fields))
    }
}

#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    expecting = "a table's loop or release is the number of a step, from 0"
)]
enum Point {
    Step(u8),
    /// The first step, or none.
    Switch(bool),
}

impl Point {
    fn among(point: Option<Self>, name: &str, steps: Range<usize>) -> Result<Option<u8>, String> {
        let step = match point {
            Some(Self::Step(step)) => step,
            Some(Self::Switch(true)) => 0,
            Some(Self::Switch(false)) | None => return Ok(None),
        };
        let (length, is_among) = (steps.end, steps.contains(&step.into()));
        let fault =
            || format!("a table of {length} steps, counted from 0, cannot {name} at step {step}");
        is_among.then_some(Some(step)).ok_or_else(fault)
    }
}

#[derive(Serialize, Deserialize)]
struct Count(#[serde(deserialize_with = "crate::patch::nearest_whole")] u8);

#[derive(Serialize, Deserialize)]
#[serde(untagged, expecting = "a table's step is a number or text")]
enum Entry {
    Whole(i8),
    Number(f64),
    Text(String),
}

impl Entry {
    fn of(step: &impl Step) -> Self {
        let text = step.to_string();
        text.parse().map_or(Self::Text(text), Self::Whole)
    }

    fn step<S: Step>(self) -> Result<S, String> {
        let text = match self {
            Self::Whole(number) => number.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Text(text) => text,
        };
        S::parse(&text).ok_or_else(|| format!("{text:?} is not a step such as {}", S::EXAMPLES))
    }
}

impl<S: Step> Serialize for Table<S> {
    fn serialize<W: Serializer>(&self, writer: W) -> Result<W::Ok, W::Error> {
        let Self {
            steps,
            length,
            loop_from,
            release_from,
            frames,
            slides,
        } = *self;
        if !writer.is_human_readable() {
            return (steps, length, loop_from, release_from, frames, slides).serialize(writer);
        }
        let written = Written {
            steps: self.steps().iter().map(Entry::of).collect(),
            loop_from: loop_from.map(Point::Step),
            release_from: release_from.map(Point::Step),
            frames: (frames != 1).then_some(Count(frames)),
            slides,
        };
        written.serialize(writer)
    }
}

impl<'de, S: Step> Deserialize<'de> for Table<S> {
    fn deserialize<R: Deserializer<'de>>(reader: R) -> Result<Self, R::Error> {
        if !reader.is_human_readable() {
            let (steps, length, loop_from, release_from, frames, slides) =
                Packed::<S>::deserialize(reader)?;
            return Ok(Self {
                loop_from,
                release_from,
                frames,
                slides,
                ..Self::new(steps.get(..length.into()).unwrap_or(&steps))
            });
        }
        let written = reader.deserialize_any(ListOrFields)?;
        let length = written.steps.len();
        if length > TABLE_STEPS {
            let reason = format!("a table has {length} steps, and {TABLE_STEPS} is the most");
            return Err(R::Error::custom(reason));
        }
        let steps: Result<Vec<S>, _> = written.steps.into_iter().map(Entry::step).collect();
        Ok(Self {
            loop_from: Point::among(written.loop_from, "loop", 0..length)
                .map_err(R::Error::custom)?,
            release_from: Point::among(written.release_from, "release", 1..length)
                .map_err(R::Error::custom)?,
            frames: written.frames.map_or(1, |it| it.0),
            slides: written.slides,
            ..Self::new(&steps.map_err(R::Error::custom)?)
        })
    }
}
