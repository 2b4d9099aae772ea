//! How tasks and answers stand in a class's files.

use super::{Answer, Task};
use crate::topic::{Item, Topic};
use crate::work::Work;
use crate::{Kind, Timbre};

stored_form! {
    struct Task {
        "format" => activity: Kind,
        "topic" => topic: Topic,
        "level" => level: u8,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        "items" => items: Vec<Item>,
        "count" => count: u8,
        "replays" => replays: Option<u8>,
        "pass" => pass_percent: u8,
        "seed" => seed: u8,
        // Release 0.1 passes over it, and so finds the same work that this one does.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        "voice" => voice: Option<Timbre>,
    }
    enum Answer {
        "items" => Items(Vec<Item>),
        "cards" => Cards([u8; 2]),
        "work" => Work(Work),
    }
}
