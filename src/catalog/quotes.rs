//! Finding a quote that was opened and not closed, which a CSV reader lets swallow the rows after it.

/// Whether a quoted cell of this row's raw text never ends, or ends on a later line in the middle of a cell.
pub(super) fn is_left_open(mut row: &[u8], separator: u8) -> bool {
    let ends_cell = |byte: &u8| [separator, b'\r', b'\n'].contains(byte);
    loop {
        if let Some(quoted) = row.strip_prefix(b"\"") {
            let Some(length) = closing_quote(quoted) else { return true };
            row = &quoted[length + 1..];
            let has_lines = quoted[..length].iter().any(|byte| b"\r\n".contains(byte));
            if has_lines && !row.iter().find(|&&byte| byte != b' ').is_none_or(ends_cell) {
                return true;
            }
        }
        let Some(end) = row.iter().position(|&byte| byte == separator) else { return false };
        row = &row[end + 1..];
    }
}

/// The place of the first quote that is not doubled.
fn closing_quote(text: &[u8]) -> Option<usize> {
    let mut place = 0;
    loop {
        match text.get(place..)? {
            [b'"', b'"', ..] => place += 2,
            [b'"', ..] => return Some(place),
            _ => place += 1,
        }
    }
}
