//! Which setting mends a fault, where the code that finds it knows only a line, a file or some printed words.

use std::path::{Path, PathBuf};

use toml::Value;

use super::keys::{Group, Key, KeyValue, Keys, Kind};
use super::statement::Statement;
use super::{Book, BookFile, edition};
use crate::diagnostic::{Diagnostic, Place};

/// Fewer letters than these could be part of any text.
const LEAST_TELLING_LETTERS: usize = 4;

/// Finds the setting that mends each diagnostic about one book file.
#[derive(Clone, Default)]
pub(crate) struct Blame {
    /// The path and the text of the file, and of each earlier volume's.
    volumes: Vec<(PathBuf, String)>,
    texts: StatedTexts,
    /// The name of the edition that is being made, with what each volume states for it.
    edition: Option<(String, Vec<Value>)>,
}

impl Blame {
    pub fn new(file: &BookFile, edition: Option<&str>) -> Self {
        // A volume that cannot be read is blamed on `after`, which names it.
        let earlier = file.earlier_volumes().unwrap_or_default();
        let volumes = Vec::from_iter([file].into_iter().chain(earlier.iter().rev()));
        let editions = volumes.iter().flat_map(|file| file.own.editions.iter());
        let of_edition = editions.filter(|&(name, _)| Some(name) == edition).map(|(_, keys)| keys);
        let tables = of_edition.chain(volumes.iter().map(|file| &file.own));
        let stated = |name| volumes.iter().filter_map(|file| file.stated_in_edition(name).cloned()).collect();
        Self {
            texts: StatedTexts(tables.flat_map(|keys| StatedTexts::of(keys).0).collect()),
            edition: edition.map(|name| (name.to_owned(), stated(name))),
            volumes: volumes.iter().map(|file| (file.path.clone(), file.text.clone())).collect(),
        }
    }

    /// The diagnostic's own key, or else the one on its line, or else the one that leads to the file that it names.
    pub fn key(&self, diagnostic: &Diagnostic) -> Option<String> {
        let on_line = || {
            let (_, text) = self.volumes.iter().find(|(path, _)| diagnostic.file.as_ref() == Some(path))?;
            if let Some(Place::Line(line)) = diagnostic.place { key_at(text, line) } else { None }
        };
        let of_file = || self.texts.key_of_file_in(&diagnostic.to_string());
        Some(self.in_edition(diagnostic.key.clone().or_else(on_line).or_else(of_file)?))
    }

    /// A setting is mended in the edition if that states it, or if it says how the edition is printed.
    fn in_edition(&self, key: String) -> String {
        let Some((name, tables)) = &self.edition else { return key };
        let outermost = key.split('.').next().unwrap_or_default();
        let states = |table: &Value| {
            let inner = |value, name: &str| name.parse().map_or(Value::get(value, name), |at: usize| value.get(at));
            key.split('.').try_fold(table, inner).is_some()
        };
        let is_of_print = Book::key(outermost).is_some_and(|key| key.group == Some(Group::Print));
        if is_of_print || tables.iter().any(states) { format!("{}.{name}.{key}", edition::KEY) } else { key }
    }
}

/// The setting that a book file's `text` has on this line, or else the table that the line stands in.
pub(super) fn key_at(text: &str, line: usize) -> Option<String> {
    let lines = Vec::from_iter(text.lines());
    let mut statements = Statement::all(&lines);
    statements.retain(|statement| statement.line <= line);
    let headers = Vec::from_iter(statements.iter().filter(|it| it.is_header()).filter_map(Statement::dotted_name));
    let typed = statements.last()?.dotted_name().or(headers.last().cloned())?;

    let (names, mut keys, mut path) = (Vec::from_iter(typed.split('.')), Book::keys(), Vec::new());
    for (depth, &name) in names.iter().enumerate() {
        let Some(key) = Key::among(keys, name) else { break };
        path.push(if key.name == Key::ANY_NAME { name } else { key.name }.to_owned());
        if matches!(key.kind, Kind::List(_)) {
            let opened = headers.iter().filter(|&header| *header == names[..=depth].join(".")).count();
            path.extend(opened.checked_sub(1).map(|index| index.to_string()));
        }
        keys = key.inner_keys();
    }
    (!path.is_empty()).then(|| path.join("."))
}

/// The paths and the printed texts that a book's keys hold, but for those of its editions.
#[derive(Clone, Default)]
pub(crate) struct StatedTexts(Vec<StatedText>);

#[derive(Clone)]
struct StatedText {
    key: String,
    text: String,
    is_path: bool,
}

impl StatedTexts {
    pub fn of(book: &Book) -> Self {
        let (mut texts, table) = (Self::default(), book.to_table());
        for key in Book::keys().iter().filter(|key| !key.holds_named_tables()) {
            table.get(key.name).into_iter().for_each(|value| texts.add(key.name, key, value));
        }
        // A Markdown file leads on to its pictures.
        let closing = book.closing.iter().enumerate().map(|(at, it)| (format!("closing.{at}.file"), &it.file));
        for (key, markdown) in closing.chain([("introduction_file".to_owned(), &book.introduction_file)]) {
            let stated = |path: &Path| StatedText { key: key.clone(), text: path.display().to_string(), is_path: true };
            texts.0.extend(markdown.inputs().into_iter().map(stated));
        }
        texts
    }

    /// `path` is the dotted name of `key`.
    fn add(&mut self, path: &str, key: &'static Key, value: &Value) {
        match value {
            Value::Table(table) => {
                for (name, value) in table {
                    self.add(&format!("{path}.{name}"), Key::among(key.inner_keys(), name).unwrap_or(key), value);
                }
            }
            Value::Array(items) => {
                for (index, item) in items.iter().enumerate() {
                    match item {
                        Value::Table(_) => self.add(&format!("{path}.{index}"), key, item),
                        _ => self.add_text(path, item, matches!(key.item_kind(), Kind::Path(_) | Kind::Symbols)),
                    }
                }
            }
            _ if matches!(key.kind, Kind::OneOf { .. }) => {}
            _ => self.add_text(path, value, matches!(key.kind, Kind::Path(_))),
        }
    }

    fn add_text(&mut self, key: &str, value: &Value, is_path: bool) {
        self.0.extend(value.as_str().map(|text| StatedText { key: key.to_owned(), text: text.to_owned(), is_path }));
    }

    /// The key that leads to a file that `message` names, as every refusal of a file does.
    pub fn key_of_file_in(&self, message: &str) -> Option<String> {
        let named = self.0.iter().filter(|stated| stated.is_path && message.contains(&stated.text));
        // One path may be the start of another. Of equals, the first is the one in force.
        named.rev().max_by_key(|stated| stated.text.len()).map(|stated| stated.key.clone())
    }

    /// The key whose text has these printed `words`, in whichever letter case and with whichever quotes.
    pub fn key_of_words(&self, words: &str) -> Option<String> {
        let letters = |text: &str| text.to_lowercase().replace(|it: char| it.is_whitespace() || "'’".contains(it), "");
        let words = letters(words);
        let is_telling = words.chars().count() >= LEAST_TELLING_LETTERS || !words.is_ascii();
        let holding = self.0.iter().filter(|it| is_telling && !it.is_path && letters(&it.text).contains(&words));
        holding.min_by_key(|stated| stated.text.len()).map(|stated| stated.key.clone())
    }
}
