//! A book file's values as JSON, and JSON as the TOML that a person would write.

use serde::Deserialize;
use serde_json::{Map, Value as Json};
use toml_edit::{Datetime, InlineTable, Value};

use super::whole;
use crate::book::file::KeyValue;
use crate::book::file::keys::{Key, Kind};
use crate::book::file::words::Words;
use crate::outline::Step;

/// JavaScript rounds a larger number.
const LARGEST_EXACT: u64 = (1 << 53) - 1;
/// A text of more characters stands in triple quotes, where its writer may break it into lines.
const LONG_TEXT: usize = 100;

pub(super) fn at<'a>(json: &'a Json, path: &[Step]) -> Option<&'a Json> {
    path.iter().try_fold(json, |json, step| match step {
        Step::Index(index) => json.get(index),
        Step::Name(name) => json.get(name),
    })
}

/// Each key has its usual spelling, and each phrase its whole dotted name. Dates and huge numbers become text.
pub(super) fn of_table(table: &toml::Table, keys: &'static [Key]) -> Json {
    let entry = |(name, value): (&String, &toml::Value)| match (Key::among(keys, name), value.as_table()) {
        (Some(key), Some(words)) if matches!(key.kind, Kind::Phrases) => {
            let named = phrases(words).into_iter().map(|phrase| (phrase.name, of_value(phrase.value, &[])));
            (name.clone(), Map::from_iter(named).into())
        }
        (Some(key), _) if key.name != Key::ANY_NAME => (key.name.to_owned(), of_value(value, key.inner_keys())),
        (key, _) => (name.clone(), of_value(value, key.map_or(&[], Key::inner_keys))),
    };
    Map::from_iter(table.iter().map(entry)).into()
}

fn of_value(value: &toml::Value, keys: &'static [Key]) -> Json {
    match value {
        toml::Value::String(text) => text.as_str().into(),
        toml::Value::Integer(number) if number.unsigned_abs() > LARGEST_EXACT => number.to_string().into(),
        toml::Value::Integer(number) => (*number).into(),
        toml::Value::Float(number) => (*number).into(),
        toml::Value::Boolean(is_on) => (*is_on).into(),
        toml::Value::Datetime(date) => date.to_string().into(),
        toml::Value::Array(items) => items.iter().map(|item| of_value(item, keys)).collect(),
        toml::Value::Table(table) => of_table(table, keys),
    }
}

pub(super) struct Phrase<'a> {
    /// Such as `level.gentle`, however it was typed.
    pub name: String,
    /// The keys that lead to it from `[words]`.
    pub typed: Vec<&'a str>,
    value: &'a toml::Value,
}

pub(super) fn phrases(words: &toml::Table) -> Vec<Phrase<'_>> {
    let mut unseen = Vec::from_iter(words.iter().map(|(name, value)| (vec![name.as_str()], value)));
    let mut found = Vec::new();
    while let Some((typed, value)) = unseen.pop() {
        if let Some(table) = value.as_table() {
            unseen.extend(table.iter().map(|(name, value)| ([&typed[..], &[name.as_str()]].concat(), value)));
            continue;
        }
        let dotted = typed.join(".");
        let read = Words::deserialize(toml::Table::from_iter([(dotted.clone(), "words".into())])).ok();
        let name = read.and_then(|words| words.to_toml()?.as_table()?.keys().next().cloned());
        found.push(Phrase { name: name.unwrap_or(dotted), typed, value });
    }
    found
}

/// The value of `key`, or an item of its list. Nothing for `null`.
pub(super) fn to_toml(json: &Json, key: Option<&Key>) -> Option<Value> {
    Some(match json {
        Json::Null => return None,
        Json::Bool(is_on) => (*is_on).into(),
        Json::Number(number) => match (number.as_u64(), number.as_i64()) {
            (Some(number), _) => whole(number),
            (None, Some(number)) => number.into(),
            (None, None) => number.as_f64()?.into(),
        },
        Json::String(text) => bare(text, key).unwrap_or_else(|| quoted(&text.replace("\r\n", "\n"))),
        Json::Array(items) => items.iter().filter_map(|item| to_toml(item, key)).collect(),
        Json::Object(entries) => {
            let keys = key.map_or(&[][..], Key::inner_keys);
            let mut entries = Vec::from_iter(entries);
            // They stand in the order in which they are described.
            entries.sort_by_key(|(name, _)| keys.iter().position(|key| key.name == *name));
            let parts = entries.into_iter().filter_map(|(name, it)| Some((name, to_toml(it, Key::among(keys, name))?)));
            InlineTable::from_iter(parts).into()
        }
    })
}

/// A date or a number that came as text, for a key that takes one.
fn bare(text: &str, key: Option<&Key>) -> Option<Value> {
    match key?.kind {
        Kind::Date => text.parse::<Datetime>().ok().map(Value::from),
        Kind::Number => text.trim().parse().ok().map(whole),
        _ => None,
    }
}

fn quoted(text: &str) -> Value {
    let is_plain = !text.contains(|symbol: char| symbol.is_control() || symbol == '\\') && !text.contains("\"\"");
    let fenced = (is_plain && text.chars().count() > LONG_TEXT).then(|| format!("\"\"\"{text}\"\"\""));
    fenced.and_then(|fenced| fenced.parse().ok()).unwrap_or_else(|| text.into())
}
