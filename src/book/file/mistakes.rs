//! The slips that people make in a book file, each with its line, its cause and its remedy.
//!
//! TOML names the place where it gave up, and what it expected there, and both can be far from the slip. So the faulty
//! statement is read again as its writer meant it. A line that a remedy offers is tried first, and so always works.

use std::path::Path;

use anyhow::{Result, bail};
use toml::Value;
use toml::de::DeTable;

use super::blame::key_at;
use super::keys::{Key, Kind};
use super::statement::{Assignment, CURLY_QUOTES, FENCES, Statement, is_quote, without_comment};
use super::{Book, Keys, edition, spelling};
use crate::diagnostic::{Diagnostic, Place};
use crate::model::guess;

pub(super) const BACKSLASH_IN_PATH: &str = "TOML takes a `\\` for an escape, so write `/` in paths";
const FENCE: &str = FENCES[0];

/// Refuses what a word processor saves in place of plain text.
pub(super) fn check_is_plain(path: &Path, text: &str) -> Result<()> {
    let (form, how) = match text {
        _ if text.starts_with("{\\rtf") => ("rich text", "in TextEdit, first choose Format, Make Plain Text"),
        _ if text.starts_with("PK\u{3}\u{4}") => ("a Word document or the like", "in Word, choose Save As, Plain Text"),
        _ => return Ok(()),
    };
    bail!(
        Diagnostic::error(format!("the file is {form}")).in_file(path).remedy(format!("save it as plain text ({how})"))
    )
}

/// Turns the parser's `message` about the byte at `offset` of `text` into a place, a cause and a remedy.
pub(super) fn explain(text: &str, offset: usize, message: &str) -> Diagnostic {
    let lines = Vec::from_iter(text.lines());
    let statements = Statement::all(&lines);
    let given_up_at = text.bytes().take(offset).filter(|&byte| byte == b'\n').count() + 1;
    let earlier = &statements[..statements.partition_point(|statement| statement.line <= given_up_at)];
    let Some(last) = earlier.last() else { return reworded(message, None).at(Place::Line(given_up_at)) };

    let is_toml = DeTable::parse(text).is_ok();
    let malformed = earlier.iter().filter(|_| !is_toml).find_map(|it| Some((it, it.syntax_error()?)));
    let (statement, (line, message)) = malformed.unwrap_or((last, (given_up_at, message.to_owned())));
    let slip = odd_character(lines.get(line - 1).unwrap_or(&""))
        .filter(|_| !is_toml)
        .or_else(|| wrong_brackets(statement))
        .or_else(|| message.starts_with("duplicate key").then(|| doubled(statement, earlier)))
        .or_else(|| {
            // The other complaints are about what a well-formed value says.
            let is_of_form = !is_toml || message.starts_with("invalid type") || message == BACKSLASH_IN_PATH;
            is_of_form.then(|| misspelt(statement, line, &message))?
        })
        .unwrap_or_else(|| reworded(&message, Some(statement)));
    Diagnostic { place: slip.place.or(Some(Place::Line(line))), key: key_at(text, statement.line), ..slip }
}

/// A character that cannot be seen, and that TOML takes only within a string or a comment, or nowhere.
fn odd_character(line: &str) -> Option<Diagnostic> {
    if let Some(control) = line.chars().find(|&symbol| symbol.is_ascii_control() && symbol != '\t') {
        let cause = format!("the line has a control character (U+{:04X})", u32::from(control));
        return Some(Diagnostic::error(cause).remedy("save the file as plain text in UTF-8, or retype the line"));
    }
    let mut open_quote = None;
    for symbol in line.chars() {
        match (open_quote, symbol) {
            (None, '#') => break,
            (None, '"' | '\'') => open_quote = Some(symbol),
            // Curly quotes are the graver slip, and French has such spaces inside them.
            (None, _) if is_quote(symbol) => break,
            (None, _) if symbol.is_whitespace() && !symbol.is_ascii() || symbol == '\u{200b}' => {
                let cause = format!(
                    "the line has a no-break or other special space (U+{:04X}) outside quotes, as copied text often does",
                    u32::from(symbol)
                );
                return Some(Diagnostic::error(cause).remedy("replace it with a plain space"));
            }
            (Some(quote), _) if quote == symbol => open_quote = None,
            _ => {}
        }
    }
    None
}

fn wrong_brackets(statement: &Statement) -> Option<Diagnostic> {
    let header = statement.key().filter(|_| statement.is_header())?.header_within(statement.edition().as_deref())?;
    let typed = without_comment(statement.lines[0]);
    (typed.replace(' ', "") != header)
        .then(|| Diagnostic::error(format!("there is no table `{typed}`")).remedy(write(&header)))
}

fn doubled(statement: &Statement, earlier: &[Statement]) -> Diagnostic {
    let name_of = |it: &Statement| it.assignment().map_or(without_comment(it.lines[0]), |it| it.name).to_owned();
    let name = name_of(statement);
    let is_first = |other: &&Statement| {
        other.line < statement.line && name_of(other) == name && (other.is_header() || other.header == statement.header)
    };
    let first = earlier.iter().find(is_first).map(|first| format!(", first on line {}", first.line));
    let remedy = match statement.header.map(|(_, header)| without_comment(header)) {
        _ if statement.is_header() => "remove this line, and move its settings under the first".to_owned(),
        Some(header) if header.starts_with("[[") => format!("remove one, or start another {header} between them"),
        _ => "remove one".to_owned(),
    };
    Diagnostic::error(format!("`{name}` is given twice{}", first.unwrap_or_default())).remedy(remedy)
}

/// A statement whose key or value is not typed as TOML wants it. The parser gave up on `line`, with this `message`.
fn misspelt(statement: &Statement, line: usize, message: &str) -> Option<Diagnostic> {
    if let Some(slip) = curly_fence(statement) {
        return Some(slip);
    }
    let Some(assignment) = statement.assignment() else {
        let remedy = format!(
            "write a setting as `name = value`, or put `#` before a note. \
             A text of several lines needs {FENCE} at both ends"
        );
        let is_stray = !statement.is_header() && !statement.lines[0].contains('=');
        return is_stray.then(|| Diagnostic::error("the line has no `=`").remedy(remedy));
    };
    let (key, value) = (statement.key(), without_comment(assignment.value));
    let has_fence = FENCES.iter().any(|fence| value.starts_with(fence));
    let slip = match value.chars().next() {
        Some('{') => return None,
        Some('[') if statement.lines.len() > 1 || !value.ends_with(']') => return long_list(statement, line),
        Some('[') if key.is_some_and(|key| !matches!(key.kind, Kind::List(_))) && value.parse::<Value>().is_ok() => {
            return None;
        }
        _ if has_fence => return fenced_text(statement, &value[..FENCE.len()], message),
        _ if statement.lines.len() > 1 => {
            let (first, last) = (statement.line, statement.last_line());
            Diagnostic::error("the text runs over several lines")
                .remedy(format!("replace its quote on line {first} and its quote on line {last} with {FENCE}"))
        }
        None => {
            let wanted = key.map_or("one".to_owned(), |key| key.kind.to_string());
            Diagnostic::error(format!("`{}` has no value", assignment.name))
                .remedy(format!("give it {wanted}, or remove the line"))
        }
        Some(_) => one_line(statement, &assignment)?,
    };
    Some(slip.at(Place::Line(statement.line)))
}

/// Three quotes in a row, which an editor has curled.
fn curly_fence(statement: &Statement) -> Option<Diagnostic> {
    let is_curled = |run: &str| run.chars().count() >= FENCE.len() && run.contains(CURLY_QUOTES);
    let index = statement.lines.iter().position(|line| line.split(|symbol| !is_quote(symbol)).any(is_curled))?;
    let slip = Diagnostic::error("the three quotes at this end of the text are curly quotes");
    Some(slip.remedy(format!("replace them with straight ones, {FENCE}")).at(Place::Line(statement.line + index)))
}

fn fenced_text(statement: &Statement, fence: &str, message: &str) -> Option<Diagnostic> {
    let text = statement.lines.join("\n");
    if text.matches(fence).count() < 2 || statement.runs_into_next_text() {
        let slip =
            Diagnostic::error("the text that starts here is never closed").remedy(format!("end it with {fence}"));
        return Some(slip.at(Place::Line(statement.line)));
    }
    let slip = Diagnostic::error("in double quotes, `\\` starts an escape").remedy("write `\\\\` for each backslash");
    (text.contains('\\') && (message.contains("escape") || message.contains("unicode"))).then_some(slip)
}

/// A list of several lines, in which the parser gave up on `line`.
fn long_list(statement: &Statement, line: usize) -> Option<Diagnostic> {
    if !without_comment(statement.lines.last()?).ends_with(']') {
        let slip = Diagnostic::error("the list that starts here is never closed").remedy("end it with `]`");
        return Some(slip.at(Place::Line(statement.line)));
    }
    let (key, typed) = (statement.key()?, without_comment(statement.lines.get(line - statement.line)?));
    let start = typed.find('[').filter(|_| line == statement.line).map_or(0, |bracket| bracket + 1);
    let (opening, items) = typed.split_at(start);
    let (items, closing) = items.split_at(items.trim_end_matches([']', ',', ' ']).len());
    let (cause, mended) = respell_items(items, key.item_kind());
    Some(match cause {
        Some(cause) => Diagnostic::error(cause).remedy(write(&format!("{opening}{mended}{closing}"))),
        None => Diagnostic::error("a comma is missing before this item").remedy("put one after each item of the list"),
    })
}

fn one_line(statement: &Statement, assignment: &Assignment) -> Option<Diagnostic> {
    let (name, typed) = (assignment.plain_name(), without_comment(assignment.value));
    let (fault, value) = match statement.key().map_or(&Kind::Text { is_long: false }, |key| &key.kind) {
        Kind::List(item) => {
            let (fault, items) = respell_items(typed.trim_matches(['[', ']']), item);
            let brackets = if typed.starts_with('[') { "a comma is missing" } else { "a list needs brackets" };
            (fault.or(Some(brackets)), format!("[{items}]"))
        }
        kind => respell(typed, kind),
    };
    let mended = format!("{name} = {value}");
    let trial = toml::from_str::<Book>(&format!("{}\n{mended}", statement.header.map_or("", |(_, header)| header)));
    // The table's other keys are not part of the trial.
    if let Some(error) = trial.err().filter(|error| !error.message().starts_with("missing field")) {
        return Some(reworded(error.message(), Some(statement)));
    }
    let cause = match assignment {
        Assignment { sign: ':', .. } => "a setting takes `=`, and not `:`",
        Assignment { name, .. } if name.contains(' ') => "the name of a setting has no spaces",
        _ => fault.unwrap_or("the setting is not typed in the form that a book file needs"),
    };
    Some(Diagnostic::error(cause).remedy(write(&mended)))
}

/// Like [`respell`], for what stands between a list's brackets.
fn respell_items(items: &str, kind: &Kind) -> (Option<&'static str>, String) {
    let items = items.replace("\" \"", "\", \"");
    let items = items.split(',').map(str::trim).filter(|item| !item.is_empty());
    let (faults, items): (Vec<_>, Vec<_>) = items.map(|item| respell(item, kind)).unzip();
    (faults.into_iter().flatten().next(), items.join(", "))
}

/// What is wrong with a `typed` value of this kind, if anything, and the value as it should be.
fn respell(typed: &str, kind: &Kind) -> (Option<&'static str>, String) {
    if let Some(value) = typed.strip_suffix([',', ';']).filter(|value| value.parse::<Value>().is_ok()) {
        return (Some("no comma or semicolon may follow the value"), value.to_owned());
    }
    let opening = typed.chars().next().filter(|&symbol| is_quote(symbol));
    let rest = &typed[opening.map_or(0, char::len_utf8)..];
    // In a bare value, a last quote may be an inch, or the end of a quotation.
    let may_close = opening.is_some() || rest.matches(is_quote).count() == 1 && rest.ends_with('"');
    let closing = rest.chars().last().filter(|&symbol| may_close && is_quote(symbol));
    let inner = rest[..rest.len() - closing.map_or(0, char::len_utf8)].trim();

    let as_it_is = typed.parse::<Value>().ok();
    if let (Kind::Switch, Some(is_on)) = (kind, spelling::switch(inner)) {
        return (Some("a switch takes no quotes"), is_on.to_string());
    }
    if matches!(kind, Kind::Path(_)) && inner.contains('\\') {
        return (Some(BACKSLASH_IN_PATH), in_quotes(&inner.replace(r"\\", "/").replace('\\', "/"), false));
    }
    if as_it_is.is_some_and(|value| value.is_str() || kind.takes_bare_values()) {
        return (None, typed.to_owned());
    }
    let is_curly = |quote: Option<char>| quote.is_some_and(|quote| CURLY_QUOTES.contains(&quote));
    let fault = match (opening, closing) {
        _ if is_curly(opening) => "the value is in curly quotes, and needs straight ones",
        _ if is_curly(closing) => "the closing quote is curly, and must be straight",
        (None, None) if typed.starts_with('#') => "a bare `#` starts a comment, so put the value in quotes",
        (None, _) => "the value must be in quotes",
        (Some(quote), None) if rest.contains(quote) => "more follows the closing quote",
        (Some(_), None) => "the closing quote is missing",
        _ if opening != closing => "the closing quote is not like the opening one",
        (Some('\''), _) => "an apostrophe ends a text in single quotes, so use double quotes",
        _ if inner.contains('"') => "a quote within the text ends it early",
        _ => "in double quotes, `\\` starts an escape",
    };
    let meant = match (opening, closing) {
        (Some('"'), None) if rest.matches('"').count() == 1 => rest.replace('"', ""),
        // The last quote closes a quotation, and the one that would close the text is missing.
        (Some('"'), Some('"')) if inner.matches('"').count() == 1 && inner.contains(" \"") => rest.to_owned(),
        _ => inner.to_owned(),
    };
    (Some(fault), in_quotes(&meant, opening == Some('"')))
}

/// `text` in double quotes. If it was in such quotes before, it `has_escapes`, which stay if TOML knows them all.
fn in_quotes(text: &str, has_escapes: bool) -> String {
    let quoted = |text: String| format!("\"{}\"", text.replace('"', "\\\""));
    let with_escapes = Some(quoted(text.replace("\\\"", "\""))).filter(|it| has_escapes && it.parse::<Value>().is_ok());
    with_escapes.unwrap_or_else(|| quoted(text.replace('\\', r"\\")))
}

fn write(line: &str) -> String {
    format!("write the line as `{line}`")
}

/// The parser's own `message` about `statement`, in words that a user knows.
fn reworded(message: &str, statement: Option<&Statement>) -> Diagnostic {
    let (key, edition) = (statement.and_then(Statement::key), statement.and_then(Statement::edition));
    let edition = edition.as_deref();
    let quoted: Vec<_> = message.split('`').skip(1).step_by(2).collect();
    match (&quoted[..], key) {
        ([name, keys @ ..], _) if message.starts_with("unknown field") => match home_of(name, edition) {
            Some(home) => {
                Diagnostic::error(format!("unknown setting `{name}` in this table")).remedy(format!("move it {home}"))
            }
            None => {
                let is_allowed = |key: &&str| edition.is_none() || Book::key(key).is_none() || edition::allows(key);
                let keys = Vec::from_iter(keys.iter().copied().filter(is_allowed));
                let remedy = format!("{}the settings here are {}", guess(name, keys.iter().copied()), keys.join(", "));
                Diagnostic::error(format!("unknown setting `{name}`")).remedy(remedy)
            }
        },
        ([name], _) if message.starts_with("missing field") => {
            Diagnostic::error(format!("this table has no `{name}`")).remedy("give it one")
        }
        ([name], _) if message.starts_with("duplicate field") => {
            Diagnostic::error(format!("`{name}` is given twice, in two spellings")).remedy("remove one")
        }
        (_, Some(key)) if message.starts_with("invalid type") => {
            let remedy = match key.header_within(edition) {
                Some(header) => format!("write {header} on a line of its own, with its settings under it"),
                None => format!("give it {}", key.kind),
            };
            Diagnostic::error(format!("`{}` cannot have this value", key.name)).remedy(remedy)
        }
        // Our own values bring their remedies.
        _ if message.contains(';') || message == BACKSLASH_IN_PATH => Diagnostic::error(message),
        _ => Diagnostic::error(message).remedy("`gridpress init` writes a book file to compare with"),
    }
}

/// Where in a book file a key of this name belongs, if it was typed within this `edition` or outside all.
fn home_of(name: &str, edition: Option<&str>) -> Option<String> {
    let edition = edition.filter(|_| edition::allows(name));
    if Key::among(Book::keys(), name).is_some() {
        return Some(edition.map_or("above the first line in brackets".to_owned(), |it| format!("under [{it}]")));
    }
    let holds = |table: &&Key| !table.holds_named_tables() && Key::among(table.inner_keys(), name).is_some();
    let table = Book::keys().iter().find(holds)?;
    Some(format!("under {}", table.header_within(edition.filter(|_| edition::allows(table.name)))?))
}
