//! What a project held that this release could not read. It is saved again, for the one that can.

use serde_json::{Map, Value};

/// A project as it was found, and as this release would have saved it straight after.
#[derive(Debug)]
pub(super) struct Unread {
    pub(super) found: Map<String, Value>,
    pub(super) understood: Map<String, Value>,
}

impl Unread {
    /// The project that was found, with all that has changed since.
    pub(super) fn under(&self, now: Map<String, Value>) -> Value {
        let depth = |part: &str| match part {
            "settings" => usize::MAX,
            // Half of one game and half of another is no game.
            "games" => 1,
            _ => 0,
        };
        merge(&self.found, &self.understood, now, &depth).into()
    }
}

/// `depth` says how many levels of a changed part are taken apart, rather than replaced.
fn merge(
    found: &Map<String, Value>,
    understood: &Map<String, Value>,
    mut now: Map<String, Value>,
    depth: &dyn Fn(&str) -> usize,
) -> Map<String, Value> {
    for (key, found) in found {
        let value = match (found, understood.get(key), now.remove(key)) {
            (_, then, now) if then == now.as_ref() => found.clone(),
            (Value::Object(found), Some(Value::Object(then)), Some(Value::Object(now)))
                if depth(key) > 0 =>
            {
                merge(found, then, now, &|_| depth(key) - 1).into()
            }
            (_, _, Some(now)) => now,
            (_, _, None) => continue,
        };
        now.insert(key.clone(), value);
    }
    now
}
