//! The description of the keys as a JSON Schema, with which an editor completes and checks a book file.
//!
//! It takes all that gridpress takes, and so leaves to gridpress what a schema cannot test, such as a check digit.

use serde_json::{Map, Value, json};

use super::keys::{Key, Keys, Kind};
use super::{Book, Colour, edition};

pub(crate) fn json_schema() -> Value {
    let mut schema = table(Book::keys());
    // Later drafts have nothing that is needed here, and fewer editors know them.
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "gridpress book file".into();
    let phrases = json!({ "$ref": "#/definitions/phrases" });
    schema["definitions"] = json!({ "phrases": { "type": "object", "additionalProperties": { "anyOf": [{ "type": "string" }, phrases] } } });
    schema
}

fn table<'a>(keys: impl IntoIterator<Item = &'a Key>) -> Value {
    let (mut properties, mut required) = (Map::new(), Vec::new());
    for key in keys {
        let mut schema = value(key, &key.kind);
        schema["title"] = key.label.as_str().into();
        schema["description"] = key.help.as_str().into();
        if let Some(default) = key.default.as_ref().filter(|default| !default.is_table() && !key.is_required) {
            schema["default"] = json!(default);
        }
        properties.extend(key.other_spelling.into_iter().chain([key.name]).map(|name| (name.into(), schema.clone())));
        required.extend(key.is_required.then_some(key.name));
    }
    json!({ "type": "object", "properties": properties, "required": required, "additionalProperties": false })
}

/// `kind` is that of the key, or of its items.
fn value(key: &Key, kind: &Kind) -> Value {
    let examples = Vec::from_iter(key.suggestions.iter().map(|suggestion| suggestion.name));
    let text_or_number = json!({ "type": ["string", "number"], "examples": examples });
    match kind {
        Kind::Switch => {
            json!({ "anyOf": [{ "type": "boolean" }, in_any_case(["true", "false", "yes", "no", "on", "off"])] })
        }
        Kind::Text { .. } | Kind::Path(_) => json!({ "type": "string", "examples": examples }),
        Kind::Number => json!({ "type": ["integer", "string"], "minimum": 0, "pattern": r"^\s*\+?[0-9]+\s*$" }),
        Kind::Percent { least, most } => json!({
            "type": ["integer", "string"], "minimum": least, "maximum": most, "pattern": r"^\s*\+?[0-9]+\s*%*\s*$",
        }),
        // JSON has no dates, so editors hand TOML's to a schema as strings.
        Kind::Date | Kind::Form(_) => text_or_number,
        Kind::Colour => {
            let names = Colour::NAMED.map(|(name, _)| name);
            let hex = json!({ "type": ["string", "integer"], "pattern": r"^\s*#*([0-9a-fA-F]{3}){1,2}\s*$" });
            json!({ "anyOf": [{ "enum": names }, in_any_case(names), hex] })
        }
        Kind::OneOf { choices, spellings, .. } => {
            let names = Vec::from_iter(choices.iter().map(|choice| choice.name));
            json!({ "anyOf": [{ "enum": names }, in_any_case(spellings.iter().copied())] })
        }
        Kind::Sides => {
            let sides = ["top", "bottom", "inside", "outside"].map(|side| (side.to_owned(), text_or_number.clone()));
            json!({
                "type": ["string", "number", "object"], "properties": Map::from_iter(sides), "additionalProperties": false,
            })
        }
        Kind::Symbols => json!({
            "type": ["string", "integer", "array"], "items": { "type": ["string", "integer"] }, "examples": examples,
        }),
        // A phrase may be named by its own words in any language, so no list of names would be whole.
        Kind::Phrases => json!({ "allOf": [{ "$ref": "#/definitions/phrases" }] }),
        Kind::List(item) => json!({ "type": "array", "items": value(key, item) }),
        Kind::Table(_) if key.holds_named_tables() => {
            let keys = Book::keys().iter().filter(|key| edition::allows(key.name));
            json!({ "type": "object", "additionalProperties": table(keys) })
        }
        Kind::Table(keys) => table(keys()),
    }
}

/// Any of these words, with spaces round it or none. A schema's patterns have no flag for letter case.
fn in_any_case<'a>(words: impl IntoIterator<Item = &'a str>) -> Value {
    let either_case = |symbol: char| match symbol {
        _ if symbol.is_lowercase() => format!("[{symbol}{}]", symbol.to_uppercase()),
        // Outside a class a hyphen needs no escape, and JavaScript may refuse one.
        '-' => symbol.to_string(),
        _ => regex::escape(&symbol.to_string()),
    };
    let words = Vec::from_iter(words.into_iter().map(|word| String::from_iter(word.chars().map(either_case))));
    json!({ "type": "string", "pattern": format!(r"^\s*({})\s*$", words.join("|")) })
}
