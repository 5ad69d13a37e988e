//! The slips that people make in a book file, each with its remedy.

use super::{Book, Keys};
use crate::diagnostic::Diagnostic;
use crate::model::guess;

/// Turns the parser's `message` about `line`, as it was typed, into a cause and a remedy.
pub(super) fn explain(message: &str, line: &str) -> Diagnostic {
    if let Some(space) = odd_space(line) {
        let cause = format!(
            "the line has a no-break or other special space (U+{:04X}) outside quotes, as copied text often does",
            u32::from(space)
        );
        return Diagnostic::error(cause).remedy("replace it with a plain space");
    }
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    match quoted[..] {
        [key, ref keys @ ..] if message.starts_with("unknown field") => match home_of(key) {
            Some(home) => {
                Diagnostic::error(format!("unknown key `{key}` in this table")).remedy(format!("move it {home}"))
            }
            None => Diagnostic::error(format!("unknown key `{key}`")).remedy(format!(
                "{}the keys here are {}",
                guess(key, keys.iter().copied()),
                keys.join(", ")
            )),
        },
        // Our own values bring their remedies.
        _ if message.contains(';') => Diagnostic::error(message),
        _ => Diagnostic::error(message).remedy(remedy(message, line.trim())),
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

/// Where in a book file a key of this name belongs.
fn home_of(name: &str) -> Option<String> {
    if Book::keys().iter().any(|key| key.name == name) {
        return Some("above the first line in brackets".to_owned());
    }
    let table = Book::keys().iter().find(|table| table.inner_keys().iter().any(|key| key.name == name))?;
    Some(format!("under {}", table.header()?))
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
