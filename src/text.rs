//! Users' text, kept from acting on what stands around it.

use std::borrow::Cow;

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

/// Unicode's own line and paragraph breaks.
fn is_separator(symbol: char) -> bool {
    matches!(symbol, '\u{2028}' | '\u{2029}')
}

/// Unicode's `Bidi_Control`: the marks, embeddings, overrides and isolates.
fn is_direction_control(symbol: char) -> bool {
    matches!(symbol, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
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
    fn words_in_any_script_stay_as_they_are() {
        for words in ["Zoë O'Neil", r#"C:\books\"a".csv"#, "שרה", "数独", "می\u{200c}خواهم", "e\u{301}"] {
            assert_eq!(printable(words), words);
        }
    }
}
