//! The tables of keys in `docs/reference/book-file.md` are written from the keys' own description, and this test holds them to it.

use std::fmt::Write;
use std::{env, fs};

use super::keys::{Key, Kind};
use super::{Book, Keys, edition};

const MARKER: &str = "<!-- The rest of this page is written from the description of the keys in src/book/file. -->\n";

fn table(keys: &[Key]) -> String {
    let mut text = "| setting | takes | default | meaning |\n|---|---|---|---|\n".to_owned();
    for key in keys.iter().filter(|key| key.header().is_none()) {
        let names = Vec::from_iter([key.name].into_iter().chain(key.other_spelling)).join("` or `");
        // The long lists of variants and techniques have pages of their own.
        let kind = match &key.kind {
            Kind::OneOf { choices, .. } if choices.len() > 6 => "a name".to_owned(),
            kind => kind.to_string(),
        };
        let default = key.default.as_ref().filter(|value| value.as_str() != Some(""));
        let default = default.map(|value| format!("`{value}`")).unwrap_or_default();
        // A bar would end the table's cell, even between backticks.
        let help = key.help.replace('|', "\\|");
        writeln!(text, "| `{names}` | {kind} | {default} | {help} |").unwrap();
    }
    text
}

fn reference() -> String {
    let mut text = format!("\n## Settings above the first line in brackets\n\n{}", table(Book::keys()));
    for (key, header) in Book::keys().iter().filter_map(|key| Some((key, key.header()?))) {
        let keys = if key.holds_named_tables() { keys_of_an_edition() } else { table(key.inner_keys()) };
        write!(text, "\n## `{header}`\n\n{}\n\n{keys}", key.help).unwrap();
    }
    text
}

fn keys_of_an_edition() -> String {
    let refused = Book::keys().iter().map(|key| key.name).filter(|name| !edition::allows(name));
    format!(
        "An edition takes the settings above, and tables such as `[edition.NAME.cover]`. It cannot have any of these:\n\
         `{}`.\nThe page on [editions](editions.md) has an example.\n",
        Vec::from_iter(refused).join("`, `")
    )
}

#[test]
fn the_manual_has_each_key_as_it_is_described() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/reference/book-file.md");
    let page = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
    let (prose, tables) = page.split_once(MARKER).unwrap();
    if env::var_os("WRITE_REFERENCE").is_some() {
        fs::write(path, format!("{prose}{MARKER}{}", reference())).unwrap();
    } else {
        assert!(
            tables == reference(),
            "docs/reference/book-file.md is out of date; run this test with WRITE_REFERENCE=1"
        );
    }
}
