//! The description of the keys as JSON, from which the window makes its controls.

use serde_json::{Value, json};

use super::keys::{Group, Key, Keys, Role};
use super::kind::{Choice, Kind};
use super::{Book, Colour, Phrase};
use crate::language::Language;

/// The keys of a book, the groups in which they are shown, and the phrases that `[words]` can change.
pub(crate) fn key_catalog() -> Value {
    let groups = Group::ALL.iter().map(|&group| json!({ "name": group, "title": title(group) }));
    json!({
        "keys": controls(Book::keys(), Some(Group::Advanced)),
        "groups": Value::from_iter(groups),
        "phrases": Phrase::all(Language::English),
    })
}

fn title(group: Group) -> &'static str {
    match group {
        Group::Book => "Book",
        Group::Puzzles => "Puzzles",
        Group::Print => "Printing",
        Group::Page => "Page design",
        Group::Cover => "Cover",
        Group::Contents => "Contents",
        Group::Editions => "Editions",
        Group::Words => "Wording",
        Group::Advanced => "Advanced",
    }
}

/// Those of the `keys` that name no group of their own are in `outer_group`.
fn controls(keys: &[Key], outer_group: Option<Group>) -> Value {
    let control = |key: &Key| {
        let group = key.group.or(outer_group);
        json!({
            "name": key.name,
            "label": key.label,
            // What is typed into a control takes no quotes.
            "help": key.help.replace("`\"", "`").replace("\"`", "`"),
            "group": group,
            "is_common": key.is_common,
            "default": key.default.as_ref().filter(|value| !value.is_table()),
            "is_list_key": key.role == Role::List,
            "is_own": key.is_own,
            "kind": kind(key, &key.kind, group),
        })
    };
    keys.iter().map(control).collect()
}

/// `own` is the kind of the key, or of its items.
fn kind(key: &Key, own: &Kind, group: Option<Group>) -> Value {
    let suggestions = &key.suggestions;
    match own {
        Kind::Switch => json!({ "type": "switch" }),
        Kind::Text { is_long } if suggestions.is_empty() => json!({ "type": "text", "is_long": is_long }),
        Kind::Text { .. } | Kind::Form(_) => {
            json!({ "type": "form", "description": own.to_string(), "suggestions": suggestions })
        }
        Kind::Number => json!({ "type": "number" }),
        Kind::Date => json!({ "type": "date" }),
        Kind::Colour => {
            let swatch = |(name, colour): &(&str, Colour)| json!({ "name": name, "hex": colour.to_string() });
            json!({ "type": "colour", "names": Value::from_iter(Colour::NAMED.iter().map(swatch)) })
        }
        Kind::Percent { least, most } => json!({ "type": "percent", "least": least, "most": most }),
        Kind::Path(content) => json!({ "type": "path", "accepts": content }),
        Kind::OneOf { subject, choices, .. } => choice(subject, choices),
        Kind::Sides => json!({ "type": "sides" }),
        Kind::Symbols => json!({ "type": "symbols", "suggestions": suggestions }),
        Kind::Phrases => json!({ "type": "phrases" }),
        Kind::List(item) => json!({ "type": "list", "item": kind(key, item, None) }),
        Kind::Table(_) if key.holds_named_tables() => json!({ "type": "editions" }),
        Kind::Table(keys) => json!({ "type": "table", "keys": controls(keys(), group) }),
    }
}

/// The window has a control of its own for each of a few subjects, and a plain menu for the rest.
fn choice(subject: &str, choices: &[Choice]) -> Value {
    let of = ["variant", "theme", "level"].into_iter().find(|known| known.eq_ignore_ascii_case(subject));
    json!({ "type": "choice", "of": of, "options": choices })
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;
    use crate::book::BookFile;

    fn control(path: &str) -> Value {
        path.split('.').fold(json!({ "kind": key_catalog() }), |outer, name| {
            let keys = outer["kind"].get("item").unwrap_or(&outer["kind"])["keys"].as_array().unwrap();
            keys.iter().find(|key| key["name"] == name).unwrap().clone()
        })
    }

    #[test]
    fn a_key_that_says_nothing_of_its_control_still_has_one() {
        let (size, templates) = (control("style.digit_size"), control("templates"));
        assert_eq!([&size["label"], &size["group"], &templates["group"]], ["Digit size", "page", "advanced"]);
        assert_eq!(size["kind"], json!({ "type": "percent", "least": 60, "most": 130 }));
        assert_eq!(control("section.count")["group"], Value::Null);
    }

    #[test]
    fn a_control_knows_what_its_key_takes() {
        assert_eq!(control("printer")["kind"]["options"][0], json!({ "name": "kdp", "label": "Amazon KDP" }));
        assert_eq!(control("fonts")["kind"]["item"], json!({ "type": "path", "accepts": "font" }));
        assert_eq!(control("edition")["kind"], json!({ "type": "editions" }));
        assert!(control("cover.big")["help"].as_str().unwrap().ends_with("such as `1000+`."));
        for (key, subject) in [("theme", "theme"), ("section.variant", "variant"), ("section.level", "level")] {
            assert_eq!(control(key)["kind"]["of"], subject);
        }
    }

    #[test]
    fn every_suggestion_is_one_that_a_book_file_takes() {
        let parse = |text: String| BookFile::parse(Path::new("book.toml"), text).unwrap();
        let tables = Book::keys().iter().filter_map(|key| Some((key.header()?, key.inner_keys())));
        for (header, keys) in tables.chain([(String::new(), Book::keys())]) {
            for key in keys {
                for suggestion in &key.suggestions {
                    parse(format!("{header}\n{} = '{}'", key.name, suggestion.name));
                }
            }
        }
    }
}
