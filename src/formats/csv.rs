//! The rows of CSV text, for lists of puzzles and for manifests alike.

use std::cell::RefCell;
use std::io::BufRead;
use std::mem;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};

use super::error::LINE_LIMIT;
use super::lines::{Line, Lines};

/// CSV with one delimiter. Rows are parsed from lines, because a whole-file reader lets a stray quote swallow them.
pub(crate) struct Dialect {
    pub delimiter: char,
    parser: RefCell<Reader>,
}

impl Dialect {
    /// The delimiters in the order in which they are tried. A field is likelier to hold a comma than a tab, so the
    /// rarer characters come first.
    pub const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

    pub fn new(delimiter: char) -> Self {
        Self { delimiter, parser: RefCell::new(ReaderBuilder::new().delimiter(delimiter as u8).build()) }
    }

    /// The trimmed fields of one row, or nothing if a quote is left open.
    pub fn split(&self, text: &str) -> Option<Vec<String>> {
        let (row, mut parser) = (format!("{text}\n"), self.parser.borrow_mut());
        let (mut bytes, mut ends) = (vec![0; row.len()], vec![0; row.len() + 1]);
        parser.reset();
        let (result, .., count) = parser.read_record(row.as_bytes(), &mut bytes, &mut ends[1..]);
        let field = |span: &[usize]| Some(str::from_utf8(&bytes[span[0]..span[1]]).ok()?.trim().to_owned());
        (result == ReadRecordResult::Record || text.is_empty())
            .then(|| ends[..=count].windows(2).map(field).collect())?
    }

    /// Splits the row that starts in `line`. If a quoted field has line breaks, the further lines are added to `line`.
    ///
    /// Two stray quotes, such as ditto marks, would turn all the rows between them into one well-formed field. So a
    /// quote counts as left open if it would join two lines that each satisfy `is_row`, or if it closes in the middle
    /// of a field.
    pub fn finish_row(
        &self,
        line: &mut Line,
        lines: &mut Lines<impl BufRead>,
        is_row: impl Fn(&str) -> bool,
    ) -> Option<Vec<String>> {
        if let Some(fields) = self.split(&line.text) {
            return Some(fields);
        }
        let ends_field = |after: &str| after.trim_start_matches(' ').chars().next().is_none_or(|c| c == self.delimiter);
        let mut has_row = is_row(&line.text);
        loop {
            let next = lines.next_if(|next| {
                line.text.len() + next.text.len() < LINE_LIMIT
                    && next.text.replace("\"\"", "").split_once('"').is_none_or(|(_, after)| ends_field(after))
                    && !(is_row(&next.text) && mem::replace(&mut has_row, true))
            })?;
            line.text.extend(["\n", &next.text]);
            line.has_break = next.has_break;
            if self.split(&format!("\"{}", next.text)).is_some() {
                return self.split(&line.text);
            }
        }
    }
}
