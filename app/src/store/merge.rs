use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

/// A value that several programs may change at once.
pub trait Merge: Serialize + DeserializeOwned + Clone {
    /// `theirs`, with the changes that turned `base` into `ours`. Unless a type knows better, that
    /// goes field by field, and ours wins where both changed one.
    fn merge(base: &Self, ours: &Self, theirs: &Self) -> Self {
        let merged = || {
            let [base, ours, theirs] = [base, ours, theirs].map(serde_json::to_value);
            serde_json::from_value(by_fields(&base?, &ours?, &theirs?))
        };
        merged().unwrap_or_else(|_| ours.clone())
    }
}

fn by_fields(base: &Value, ours: &Value, theirs: &Value) -> Value {
    match (base, ours, theirs) {
        _ if ours == base => theirs.clone(),
        // With other keys they are different variants of an enum, which cannot be mixed.
        (Value::Object(base), Value::Object(ours), Value::Object(theirs))
            if base.keys().eq(ours.keys()) && base.keys().eq(theirs.keys()) =>
        {
            let field = |(key, base)| (key, by_fields(base, &ours[key], &theirs[key]));
            base.iter().map(field).collect()
        }
        _ => ours.clone(),
    }
}
