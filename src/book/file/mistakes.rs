//! The slips that people make in a book file, each with its remedy.

use super::BookFile;
use crate::model::guess;

/// Each table's header, and how to say where it is.
const TABLES: [(&str, &str); 5] = [
    ("", "above the first line in brackets"),
    ("[[section]]", "under a [[section]]"),
    ("[pages]", "under [pages]"),
    ("[style]", "under [style]"),
    ("[cover]", "under [cover]"),
];

/// Turns the parser's `message` about `line`, as it was typed, into a cause and a remedy.
pub(super) fn explain(message: &str, line: &str) -> String {
    if let Some(space) = odd_space(line) {
        return format!(
            "the line has a no-break or other special space (U+{:04X}) outside quotes, as copied text often does; \
             replace it with a plain space",
            u32::from(space)
        );
    }
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    match quoted[..] {
        [key, ref keys @ ..] if message.starts_with("unknown field") => match home_of(key) {
            Some(home) => format!("unknown key `{key}` in this table; move it {home}"),
            None => {
                format!(
                    "unknown key `{key}`; {}the keys here are {}",
                    guess(key, keys.iter().copied()),
                    keys.join(", ")
                )
            }
        },
        // Our own values bring their remedies.
        _ if message.contains(';') => message.to_owned(),
        _ => format!("{message}; {}", remedy(message, line.trim())),
    }
}

/// A space that looks plain and that TOML takes only within a string or a comment.
fn odd_space(line: &str) -> Option<char> {
    let mut open_quote = None;
    for symbol in line.chars() {
        match (open_quote, symbol) {
            (None, '#') => break,
            (None, '"' | '\'') => open_quote = Some(symbol),
            // Curly quotes are the graver slip, and French has such spaces inside them.
            (None, '“' | '„' | '‘' | '«') => break,
            (None, _) if symbol.is_whitespace() && !symbol.is_ascii() => return Some(symbol),
            (Some(quote), _) if quote == symbol => open_quote = None,
            _ => {}
        }
    }
    None
}

fn home_of(key: &str) -> Option<&'static str> {
    let has_key = |header: &str| {
        let trial = toml::from_str::<BookFile>(&format!("{header}\n{key:?} = 0"));
        !trial.is_err_and(|error| error.message().starts_with("unknown field"))
    };
    TABLES.into_iter().find(|(header, _)| has_key(header)).map(|(_, home)| home)
}

fn remedy(message: &str, line: &str) -> &'static str {
    let value = line.split_once('=').map_or("", |(_, value)| value.trim_start());
    if line.starts_with("[section]") || line.starts_with("[closing]") {
        "double the brackets, as in [[section]]"
    } else if message.contains("expected a sequence") {
        "put the value in brackets, as in [\"volume-1.csv\"]"
    } else if value.starts_with(['“', '„', '‘', '«']) {
        "replace the curly quotes around the value with straight ones, and edit the file as plain text"
    } else if value.contains('\\') {
        "write `/` in paths, or put a value that has `\\` in single quotes"
    } else if value.starts_with(char::is_alphanumeric) && !message.starts_with("invalid type") {
        "put the value in quotes"
    } else {
        "`gridpress init` writes a book file to compare with"
    }
}
