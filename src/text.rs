//! Users' text, kept from acting on what stands around it.

use std::borrow::Cow;
use std::path::Path;

use unicode_bidi::{BidiClass, bidi_class};

const LEFT_TO_RIGHT_MARK: char = '\u{200e}';

/// `text` for a terminal, with each control or direction character spelt out, as in `\n` or `\u{202e}`.
pub(crate) fn printable(text: &str) -> Cow<'_, str> {
    let acts = |symbol: char| symbol.is_control() || is_separator(symbol) || is_direction_control(symbol);
    if !text.contains(acts) {
        return Cow::Borrowed(text);
    }
    let mut shown = String::new();
    for symbol in text.chars() {
        if acts(symbol) {
            shown.extend(symbol.escape_default());
        } else {
            shown.push(symbol);
        }
    }
    Cow::Owned(shown)
}

/// `path` as one word of a command that the user is told to run. Every system's shell takes double quotes.
pub(crate) fn for_command(path: &Path) -> String {
    let name = path.display().to_string();
    let is_plain = name.chars().all(|symbol| symbol.is_alphanumeric() || r"._-/\:".contains(symbol));
    if is_plain { name } else { format!("\"{name}\"") }
}

/// `text` for a page. It keeps its line breaks, and loses other control characters and those that set a direction.
///
/// Closing what the user left open would not do, since a template may cut a text short.
pub(crate) fn for_page(text: &str) -> String {
    let plain = |symbol: char| match symbol {
        '\t' => Some(' '),
        '\n'..='\r' | '\u{85}' => Some('\n'),
        _ if is_separator(symbol) => Some('\n'),
        _ if symbol.is_control() || is_direction_scope(symbol) => None,
        _ => Some(symbol),
    };
    let mut text: String = text.replace("\r\n", "\n").chars().filter_map(plain).collect();
    // Otherwise a number after right-to-left words, such as the year after a publisher, would join them.
    if text.contains(|symbol| matches!(bidi_class(symbol), BidiClass::R | BidiClass::AL | BidiClass::AN)) {
        text.truncate(text.trim_end().len());
        text.push(LEFT_TO_RIGHT_MARK);
    }
    text
}

/// `text` with a typographic apostrophe for each straight one.
///
/// A pair of single quotes around words stays as it is, as double quotes do, and so does the mark for feet in `5'10`.
pub(crate) fn with_apostrophes(text: &str) -> String {
    let mut symbols = Vec::from_iter(text.chars());
    let mut opening = None;
    for (at, _) in text.chars().enumerate().filter(|&(_, symbol)| symbol == '\'') {
        let (before, after) = (*symbols[..at].last().unwrap_or(&' '), *symbols.get(at + 1).unwrap_or(&' '));
        if !before.is_alphanumeric() && after.is_alphabetic() {
            opening = Some(at);
        }
        // The two in "rock 'n' roll" stand for letters.
        match opening.take_if(|_| !after.is_alphanumeric()).filter(|&start| symbols[start + 1..at] != ['n']) {
            Some(start) => symbols[start] = '\'',
            None if before.is_numeric() && after.is_numeric() => {}
            None if before.is_alphanumeric() || after.is_alphanumeric() => symbols[at] = '’',
            None => {}
        }
    }
    String::from_iter(symbols)
}

/// Like [`for_page`], for a place that has one line.
pub(crate) fn for_caption(text: &str) -> String {
    for_page(text).replace('\n', " ")
}

/// Unicode's own line and paragraph breaks.
fn is_separator(symbol: char) -> bool {
    matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// Unicode's `Bidi_Control`: the three marks, which act like unseen letters, and the scopes.
pub(crate) fn is_direction_control(symbol: char) -> bool {
    matches!(symbol, '\u{61c}' | LEFT_TO_RIGHT_MARK | '\u{200f}') || is_direction_scope(symbol)
}

/// Whether it opens or closes an embedding, an override or an isolate.
fn is_direction_scope(symbol: char) -> bool {
    matches!(symbol, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// One of our own names with "a" or "an" before it, for a message.
pub(crate) fn with_article(name: impl std::fmt::Display) -> String {
    let name = name.to_string();
    format!("{} {name}", if name.starts_with(['a', 'e', 'i', 'o']) { "an" } else { "a" })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn characters_that_act_on_a_terminal_are_spelt_out() {
        assert_eq!(printable("a\u{1b}[2J\r\n\u{9b}b"), r"a\u{1b}[2J\r\n\u{9b}b");
        assert_eq!(printable("a\u{202e}b\u{2067}\u{2028}"), r"a\u{202e}b\u{2067}\u{2028}");
    }

    #[test]
    fn a_page_keeps_only_line_breaks() {
        assert_eq!(for_page("a\u{202e}b\u{1b}\u{2067}\tc\r\n\r\nd\u{2028}e"), "ab c\n\nd\ne");
        assert_eq!(for_caption("a\r\nb"), "a b");
    }

    #[test]
    fn apostrophes_are_curled_and_quotes_are_not() {
        for curled in ["Ann’s", "l’été", "Puzzlers’ Choice", "’Tis the ’90s", "Rock ’n’ Roll", "'Ann’s best!' 5'10"]
        {
            assert_eq!(with_apostrophes(&curled.replace('’', "'")), curled);
        }
    }

    #[test]
    fn right_to_left_words_leave_what_follows_in_its_order() {
        for name in ["שרה", "دار 7", "A\u{200f}", "\u{202e}A", "\u{2067}A"] {
            let line = format!("{}, 2026", for_page(name));
            let bidi = unicode_bidi::BidiInfo::new(&line, Some(unicode_bidi::Level::ltr()));
            assert!(bidi.reorder_line(&bidi.paragraphs[0], 0..line.len()).ends_with(", 2026"), "{name:?}");
        }
    }

    #[test]
    fn words_in_any_script_stay_as_they_are() {
        for words in ["Zoë O'Neil", r#"C:\books\"a".csv"#, "שרה", "数独", "می\u{200c}خواهم", "e\u{301}"] {
            assert_eq!(printable(words), words);
        }
    }
}
