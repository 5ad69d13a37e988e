//! A JSON value that keeps the order of its keys and the line of each part, as `serde_json::Value` does not.

use std::cell::Cell;
use std::fmt;
use std::io::Read;

use serde::de::{DeserializeSeed, Deserializer, MapAccess, SeqAccess, Visitor};
use serde_json::Value;

pub(super) struct Node {
    /// The line on which it starts.
    pub line: usize,
    pub json: Json,
}

pub(super) enum Json {
    /// A string, a number, a truth value or `null`.
    Plain(Value),
    List(Vec<Node>),
    Object(Vec<(String, Node)>),
}

impl Node {
    /// Reads one value and no further. `source` keeps `line` at the line of the last byte that it gave.
    pub fn parse(source: impl Read, line: &Cell<usize>) -> serde_json::Result<Self> {
        Builder { line }.deserialize(&mut serde_json::Deserializer::from_reader(source))
    }

    pub fn text(&self) -> Option<&str> {
        if let Json::Plain(value) = &self.json { value.as_str() } else { None }
    }

    pub fn items(&self) -> &[Self] {
        if let Json::List(items) = &self.json { items } else { &[] }
    }

    pub fn fields(&self) -> &[(String, Self)] {
        if let Json::Object(fields) = &self.json { fields } else { &[] }
    }

    /// Whether it is a list or an object with something in it.
    pub fn has_parts(&self) -> bool {
        !self.items().is_empty() || !self.fields().is_empty()
    }

    pub fn to_value(&self) -> Value {
        match &self.json {
            Json::Plain(value) => value.clone(),
            Json::List(items) => items.iter().map(Self::to_value).collect(),
            Json::Object(fields) => fields.iter().map(|(key, node)| (key.as_str(), node.to_value())).collect(),
        }
    }
}

#[derive(Clone, Copy)]
struct Builder<'a> {
    line: &'a Cell<usize>,
}

impl Builder<'_> {
    fn plain<E>(self, value: impl Into<Value>) -> Result<Node, E> {
        Ok(Node { line: self.line.get(), json: Json::Plain(value.into()) })
    }
}

impl<'de> DeserializeSeed<'de> for Builder<'_> {
    type Value = Node;

    fn deserialize<D: Deserializer<'de>>(self, deserializer: D) -> Result<Node, D::Error> {
        deserializer.deserialize_any(self)
    }
}

impl<'de> Visitor<'de> for Builder<'_> {
    type Value = Node;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any JSON value")
    }

    fn visit_unit<E>(self) -> Result<Node, E> {
        self.plain(())
    }

    fn visit_bool<E>(self, value: bool) -> Result<Node, E> {
        self.plain(value)
    }

    fn visit_i64<E>(self, value: i64) -> Result<Node, E> {
        self.plain(value)
    }

    fn visit_u64<E>(self, value: u64) -> Result<Node, E> {
        self.plain(value)
    }

    fn visit_f64<E>(self, value: f64) -> Result<Node, E> {
        self.plain(value)
    }

    fn visit_str<E>(self, text: &str) -> Result<Node, E> {
        self.plain(text)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Node, A::Error> {
        let (line, mut items) = (self.line.get(), Vec::new());
        while let Some(item) = list.next_element_seed(self)? {
            items.push(item);
        }
        Ok(Node { line, json: Json::List(items) })
    }

    fn visit_map<A: MapAccess<'de>>(self, mut object: A) -> Result<Node, A::Error> {
        let (line, mut fields) = (self.line.get(), Vec::new());
        while let Some(key) = object.next_key()? {
            fields.push((key, object.next_value_seed(self)?));
        }
        Ok(Node { line, json: Json::Object(fields) })
    }
}
