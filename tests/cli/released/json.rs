//! Whether a program that read a release's JSON can read today's.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::mem::{Discriminant, discriminant};

use serde_json::{Value, json};

/// Which of several best placements is shown, and which checks had the time to end.
pub const FREE_IN_RESULTS: &[&str] = &["checked_by", "cover", "placement"];
/// That placement, and wording.
pub const FREE_IN_LESSONS: &[&str] = &["en", "ko", "notes", "placement"];

/// What a release's outputs of one command had at each path, such as `.cover[].kind`.
pub struct Promise {
    /// Below these keys only the form is promised, and not the values.
    free_keys: &'static [&'static str],
    kinds: HashMap<String, HashSet<Discriminant<Value>>>,
    /// The keys that every object there had.
    keys: HashMap<String, BTreeSet<String>>,
}

impl Promise {
    pub fn of<'a>(
        outputs: impl IntoIterator<Item = &'a Value>,
        free_keys: &'static [&'static str],
    ) -> Self {
        let mut promise = Self { free_keys, kinds: HashMap::new(), keys: HashMap::new() };
        outputs.into_iter().for_each(|output| promise.learn(output, ""));
        promise
    }

    /// Promises the keys, but not the kinds of their values.
    pub fn of_keys<'a>(outputs: impl IntoIterator<Item = &'a Value>) -> Self {
        Self { kinds: HashMap::new(), ..Self::of(outputs, &[]) }
    }

    fn learn(&mut self, value: &Value, path: &str) {
        self.kinds.entry(path.into()).or_default().insert(discriminant(value));
        if let Some(object) = value.as_object() {
            let keys = self.keys.entry(path.into());
            let keys = keys.or_insert_with(|| object.keys().cloned().collect());
            keys.retain(|key| object.contains_key(key));
        }
        children(value, path).for_each(|(child, path)| self.learn(child, &path));
    }

    /// The path of the first place where `new` breaks what `old` promised.
    pub fn broken_at(&self, old: &Value, new: &Value) -> Option<String> {
        self.other_form(new, "").or_else(|| self.other_value(old, new, ""))
    }

    fn other_form(&self, new: &Value, path: &str) -> Option<String> {
        // A path that the release never wrote is an addition.
        let has_kind = self.kinds.get(path).is_none_or(|it| it.contains(&discriminant(new)));
        let mut keys = self.keys.get(path).filter(|_| new.is_object()).into_iter().flatten();
        if !has_kind || keys.any(|key| new.get(key).is_none()) {
            return Some(path.into());
        }
        children(new, path).find_map(|(child, path)| self.other_form(child, &path))
    }

    fn other_value(&self, old: &Value, new: &Value, path: &str) -> Option<String> {
        let compare = |old, new: Option<&Value>, path: String| {
            new.map_or(Some(path.clone()), |new| self.other_value(old, new, &path))
        };
        match (old, new) {
            (Value::Object(old), Value::Object(new)) => (old.iter())
                .filter(|(key, _)| !self.free_keys.contains(&key.as_str()))
                .find_map(|(key, old)| compare(old, new.get(key), format!("{path}.{key}"))),
            // Among things with an id, new ones may stand anywhere.
            (Value::Array(old), Value::Array(new)) if old.iter().any(|it| it["id"].is_string()) => {
                old.iter().find_map(|old| {
                    let kept = new.iter().find(|new| new["id"] == old["id"]);
                    compare(old, kept, format!("{path}[{}]", old["id"]))
                })
            }
            (Value::Array(old), Value::Array(new)) if old.len() == new.len() => (old.iter())
                .zip(new)
                .find_map(|(old, new)| compare(old, Some(new), format!("{path}[]"))),
            _ => (old != new).then(|| path.into()),
        }
    }
}

fn children<'a>(value: &'a Value, path: &'a str) -> impl Iterator<Item = (&'a Value, String)> {
    let items = value.as_array().into_iter().flatten().map(move |item| (item, format!("{path}[]")));
    let fields = value.as_object().into_iter().flatten();
    items.chain(fields.map(move |(key, field)| (field, format!("{path}.{key}"))))
}

#[test]
fn every_kind_of_break_is_found_and_an_addition_is_none() {
    let old = json!({"count": 2, "sizes": [1, 2], "free": [{"a": 1}, {"a": 2, "b": 3}]});
    let promise = Promise::of([&old], &["free"]);
    let with = |key: &str, value| {
        let mut new = old.clone();
        new[key] = value;
        promise.broken_at(&old, &new)
    };
    let keys = Promise::of_keys([&old]);
    let lost = |new| keys.broken_at(&json!({}), &new);
    assert_eq!(lost(json!({"count": null, "sizes": [], "free": []})), None);
    assert_eq!(lost(json!({"count": 2, "sizes": [], "free": [{}]})).as_deref(), Some(".free[]"));
    assert_eq!(with("more", json!(1)), None);
    assert_eq!(with("free", json!([{"a": 5, "c": null}])), None);
    for (key, value, path) in [
        ("count", json!(3), ".count"),
        ("count", json!(null), ".count"),
        ("sizes", json!([1, 3]), ".sizes[]"),
        ("sizes", json!([1]), ".sizes"),
        ("free", json!(null), ".free"),
        ("free", json!([{"a": 1}, {"b": 1}]), ".free[]"),
        ("free", json!([{"a": 1}, {"a": "1"}]), ".free[].a"),
    ] {
        assert_eq!(with(key, value).as_deref(), Some(path));
    }
}
