//! What characters stand for: cells, the frame of a grid, or the separators between words.

pub(super) fn is_blank(symbol: char) -> bool {
    matches!(symbol, '.' | '0' | '_' | '-' | '*' | 'x' | 'X' | '·')
}

pub(super) fn is_cell(symbol: char) -> bool {
    symbol.is_ascii_digit() || is_blank(symbol)
}

/// Whether `symbols` hold at most `most` different characters that are not cells. Words of a language hold more.
pub(super) fn has_few_strangers(symbols: impl Iterator<Item = char>, most: usize) -> bool {
    let mut seen = Vec::new();
    symbols.filter(|&symbol| !is_cell(symbol)).all(|stranger| {
        if !seen.contains(&stranger) {
            seen.push(stranger);
        }
        seen.len() <= most
    })
}

/// Whether `cells` have letters from A, all in one case, for the digits of a grid of a `size` above nine.
pub(super) fn is_lettered(cells: &str, size: usize) -> bool {
    let starts_at = |a: u8| cells.chars().all(|c| is_blank(c) || (a.into()..char::from(a + size as u8)).contains(&c));
    size > 9 && !cells.chars().all(is_blank) && (starts_at(b'A') || starts_at(b'a'))
}

/// Whether `symbol` may stand between or around the cells of a row.
pub(super) fn is_frame(symbol: char) -> bool {
    symbol.is_whitespace() || matches!(symbol, '─'..='╿') || "|!+=:,;/\"'()[]{}".contains(symbol)
}

/// Whether `text`, which is not a row, is empty or a ruled line.
pub(super) fn is_gap(text: &str) -> bool {
    text.chars().all(|symbol| is_frame(symbol) || "-*_.~#`".contains(symbol))
}

/// Whether `word` can stand in the list that ends a code: a clue, a sum, or `-` for neither.
pub(super) fn is_list_item(word: &str) -> bool {
    word == "-" || word.len() <= 2 && word.parse::<u8>().is_ok()
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(is_separator).filter(|word| !word.is_empty())
}

pub(super) fn first_word(text: &str) -> &str {
    &text[..text.find(is_separator).unwrap_or(text.len())]
}

/// Whether `symbol` may stand between a code and the other words of its line.
pub(super) fn is_separator(symbol: char) -> bool {
    symbol.is_whitespace()
        || matches!(symbol, ',' | ';' | ':' | '|' | '/' | '#' | '=' | '"' | '\'' | '`' | '“' | '”')
        || matches!(symbol, '(' | ')' | '[' | ']' | '{' | '}' | '<' | '>')
}
