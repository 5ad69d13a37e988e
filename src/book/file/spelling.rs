//! Where what people mean by a switch or a path is not what TOML makes of it.

use std::ops::Range;
use std::path::{Path, PathBuf};

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use super::keys::{Key, Kind};
use super::{Book, Keys};

/// What a person means by `word` as the value of a switch.
pub(super) fn switch(word: &str) -> Option<bool> {
    match &*word.trim_matches(['"', '\'']).to_lowercase() {
        "true" | "yes" | "on" => Some(true),
        "false" | "no" | "off" => Some(false),
        _ => None,
    }
}

/// The book file's `text` with each switch spelt as TOML wants it. Every line keeps its number.
pub(super) fn as_toml(text: &str) -> String {
    let (tree, _) = DeTable::parse_recoverable(text);
    let (mut toml, mut done) = (String::new(), 0);
    for span in places_of(|kind| matches!(kind, Kind::Switch), tree.get_ref()) {
        if let Some((before, is_on)) = text.get(done..span.start).zip(text.get(span.clone()).and_then(switch)) {
            toml.extend([before, &is_on.to_string()]);
            done = span.end;
        }
    }
    toml + &text[done..]
}

/// The offset of the first path in which TOML has taken a Windows `\` for an escape, as in `"text\notes.md"`.
pub(super) fn escaped_path(tree: &DeTable, text: &str) -> Option<usize> {
    let has_escape = |typed: &str| {
        // A doubled backslash, a quote and a character's number are escaped on purpose.
        typed.replace(r"\\", "").split('\\').skip(1).any(|rest| !rest.starts_with(['"', 'u', 'U']))
    };
    let paths = places_of(|kind| matches!(kind, Kind::Path(_)), tree);
    paths.into_iter().find(|span| text[span.clone()].strip_prefix('"').is_some_and(has_escape)).map(|span| span.start)
}

/// Where `typed` leads from `folder`. A `\` parts folders on every system, unless a file has it in its name.
pub(super) fn path_from(folder: &Path, typed: &Path) -> PathBuf {
    let path = folder.join(typed);
    match typed.to_str() {
        Some(typed) if cfg!(unix) && !path.exists() => folder.join(typed.replace('\\', "/")),
        _ => path,
    }
}

/// Where the values and the lists' items of this kind stand, in the order of the text.
fn places_of(is_wanted: fn(&Kind) -> bool, tree: &DeTable) -> Vec<Range<usize>> {
    fn entries<'a, 'i>(
        table: &'a DeTable<'i>,
        keys: &'static [Key],
    ) -> impl Iterator<Item = (&'static Key, &'a Spanned<DeValue<'i>>)> {
        table.iter().filter_map(move |(name, value)| Some((Key::among(keys, name.get_ref())?, value)))
    }
    let (mut places, mut unseen) = (Vec::new(), Vec::from_iter(entries(tree, Book::keys())));
    while let Some((key, value)) = unseen.pop() {
        match value.get_ref() {
            DeValue::Table(table) => unseen.extend(entries(table, key.inner_keys())),
            DeValue::Array(items) => unseen.extend(items.iter().map(|item| (key, item))),
            _ => places.extend(is_wanted(key.item_kind()).then(|| value.span())),
        }
    }
    places.sort_by_key(|span| span.start);
    places
}
