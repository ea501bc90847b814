//! A JSON object that keeps its keys in order and its values as they were spelt, which
//! `serde_json::Value` does not.

use std::fmt;
use std::sync::OnceLock;

use serde::de::{self, Deserialize, Deserializer, MapAccess, Visitor};
use serde::ser::{Serialize, Serializer};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

/// A JSON object with its keys in the order in which they were set or read.
///
/// ```
/// let step = hapax_kit::Object::new().with("rule", "tally").with("cells", [[0, 1]]);
/// assert_eq!(step.to_string(), r#"{"rule":"tally","cells":[[0,1]]}"#);
/// ```
#[derive(Clone, Debug, Default)]
pub struct Object(Vec<Member>);

#[derive(Clone, Debug)]
struct Member {
    key: String,
    raw: Box<RawValue>,
    parsed: OnceLock<Value>,
}

impl Object {
    /// The most keys that an object is read with.
    const MOST_KEYS: usize = 10_000;

    /// An empty object.
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads an object, without looking into its values.
    pub fn parse(text: &str) -> serde_json::Result<Self> {
        serde_json::from_str(text)
    }

    /// This object with one more key.
    pub fn with(mut self, key: &str, value: impl Serialize) -> Self {
        self.set(key, value);
        self
    }

    /// Sets a key, which keeps its place if it has one. Panics if JSON cannot hold the value.
    pub fn set(&mut self, key: &str, value: impl Serialize) {
        self.set_raw(key, to_raw_value(&value).expect("a value that JSON can hold"));
    }

    fn set_raw(&mut self, key: &str, raw: Box<RawValue>) {
        let member = Member { key: key.to_owned(), raw, parsed: OnceLock::new() };
        match self.0.iter_mut().find(|other| other.key == key) {
            Some(place) => *place = member,
            None => self.0.push(member),
        }
    }

    /// A key's value, which is parsed when it is first asked for.
    pub fn get(&self, key: &str) -> Option<&Value> {
        let member = self.0.iter().find(|member| member.key == key)?;
        Some(member.parsed.get_or_init(|| member.raw.get().parse().unwrap_or_default()))
    }

    /// A key's value as it was spelt.
    pub fn raw(&self, key: &str) -> Option<&RawValue> {
        self.iter().find(|(other, _)| *other == key).map(|(_, raw)| raw)
    }

    /// Takes a key out.
    pub fn remove(&mut self, key: &str) -> Option<Box<RawValue>> {
        let at = self.0.iter().position(|member| member.key == key)?;
        Some(self.0.remove(at).raw)
    }

    /// Keeps the keys that are wanted.
    pub fn retain(&mut self, mut is_wanted: impl FnMut(&str, &RawValue) -> bool) {
        self.0.retain(|member| is_wanted(&member.key, &member.raw));
    }

    /// Moves these keys to the front, in this order.
    pub fn lead_with(&mut self, keys: &[&str]) {
        crate::sort::by_key(&mut self.0, |m| {
            keys.iter().position(|key| *key == m.key).unwrap_or(keys.len())
        });
    }

    /// Each key with its value as it was spelt.
    pub fn iter(&self) -> impl Iterator<Item = (&str, &RawValue)> {
        self.0.iter().map(|member| (member.key.as_str(), &*member.raw))
    }
}

/// As JSON.
impl fmt::Display for Object {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&serde_json::to_string(self).map_err(|_| fmt::Error)?)
    }
}

impl Serialize for Object {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}

impl<'de> Deserialize<'de> for Object {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Members)
    }
}

struct Members;

impl<'de> Visitor<'de> for Members {
    type Value = Object;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(self, mut map: A) -> Result<Object, A::Error> {
        let mut members = Vec::new();
        while let Some((key, raw)) = map.next_entry()? {
            if members.len() == Object::MOST_KEYS {
                return Err(de::Error::custom(format_args!("more than {} keys", members.len())));
            }
            members.push(Member { key, raw, parsed: OnceLock::new() });
        }
        Ok(Object(members))
    }
}
