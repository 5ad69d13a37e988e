//! A book file cut up as its writer meant it, even where TOML cannot read it.

use toml::de::DeTable;

use super::keys::Key;
use super::{Book, Keys, edition};

/// What stands at both ends of a text of several lines.
pub(super) const FENCES: [&str; 2] = ["\"\"\"", "'''"];
pub(super) const CURLY_QUOTES: [char; 8] = ['“', '”', '„', '‘', '’', '‚', '«', '»'];

/// A line in brackets, or a key with all the lines of its value.
pub(super) struct Statement<'a> {
    /// The number of its first line, from 1.
    pub line: usize,
    /// Never empty.
    pub lines: &'a [&'a str],
    /// The line in brackets that it stands under, with its number.
    pub header: Option<(usize, &'a str)>,
}

/// The first line of a statement that gives a key its value.
pub(super) struct Assignment<'a> {
    /// As it was typed.
    pub name: &'a str,
    /// It is a colon in a file that was typed like YAML.
    pub sign: char,
    /// It may end in a comment.
    pub value: &'a str,
}

impl<'a> Assignment<'a> {
    fn of(line: &'a str) -> Option<Self> {
        let (name, rest) = line.split_at(line.find(['=', ':'])?);
        let is_name =
            name.chars().all(|symbol| symbol.is_alphanumeric() || symbol.is_whitespace() || "_-.".contains(symbol));
        let (name, sign) = (name.trim(), rest.chars().next()?);
        (is_name && !name.is_empty()).then(|| Self { name, sign, value: rest.trim_start_matches(['=', ':']).trim() })
    }

    /// The name as a key would be spelt.
    pub fn plain_name(&self) -> String {
        Vec::from_iter(self.name.split_whitespace()).join("_").to_lowercase()
    }
}

impl<'a> Statement<'a> {
    pub fn all(lines: &'a [&'a str]) -> Vec<Self> {
        let (mut statements, mut header, mut start) = (Vec::new(), None, 0);
        while let Some(first) = lines.get(start) {
            let length = length_of_first(&lines[start..]);
            if !is_blank(first) {
                statements.push(Self { line: start + 1, lines: &lines[start..start + length], header });
            }
            if is_header(first) {
                header = Some((start + 1, *first));
            }
            start += length;
        }
        statements
    }

    /// TOML's complaint about this statement by itself, with the number of the line at fault.
    pub fn syntax_error(&self) -> Option<(usize, String)> {
        if self.runs_into_next_text() {
            return Some((self.line, "the text is never closed".to_owned()));
        }
        let text = self.lines.join("\n");
        let error = DeTable::parse(&text).err()?;
        let before = text.bytes().take(error.span().map_or(0, |span| span.start));
        Some((self.line + before.filter(|&byte| byte == b'\n').count(), error.message().to_owned()))
    }

    /// Whether a text lacks its end, so that TOML takes the three quotes that open the next one for that.
    pub fn runs_into_next_text(&self) -> bool {
        let last = self.lines[1..].last().and_then(|line| Assignment::of(line));
        last.is_some_and(|it| it.sign == '=' && FENCES.iter().any(|fence| it.value.starts_with(fence)))
    }

    pub fn last_line(&self) -> usize {
        self.line + self.lines.len() - 1
    }

    pub fn assignment(&self) -> Option<Assignment<'a>> {
        Assignment::of(self.lines[0])
    }

    /// The key that it opens the table of, or that it gives a value.
    pub fn key(&self) -> Option<&'static Key> {
        Book::key(&self.dotted_name()?)
    }

    /// The dotted name of the edition that it speaks of, such as `edition.large`.
    pub fn edition(&self) -> Option<String> {
        let name = self.dotted_name()?;
        let parts = Vec::from_iter(name.split('.').take(2));
        matches!(parts[..], [edition::KEY, _]).then(|| parts.join("."))
    }

    /// The whole name of its key, with those of the tables that it stands in.
    pub fn dotted_name(&self) -> Option<String> {
        if self.is_header() {
            return Some(name_of_table(self.lines[0]));
        }
        let name = self.assignment()?.plain_name();
        Some(self.header.map_or(name.clone(), |(_, header)| format!("{}.{name}", name_of_table(header))))
    }

    pub fn is_header(&self) -> bool {
        is_header(self.lines[0])
    }
}

/// How many of `lines` belong to the statement that they start with.
fn length_of_first(lines: &[&str]) -> usize {
    let is_whole = || DeTable::parse(lines[0]).is_ok();
    let value = lines[0].split_once('=').map_or("", |(_, value)| value.trim_start());
    if value.is_empty() || is_blank(lines[0]) || is_whole() {
        return 1;
    }
    let through = |closes: &dyn Fn(&str) -> bool, within: usize| {
        let mut lines = [&value[value.ceil_char_boundary(1)..]].into_iter().chain(lines[1..within].iter().copied());
        lines.position(closes).map(|last| last + 1)
    };
    if let Some(fence) = FENCES.into_iter().find(|fence| value.starts_with(fence)) {
        return through(&|line| line.replace("\\\\", "").replace("\\\"", "").contains(fence), lines.len())
            .unwrap_or(lines.len());
    }
    if !value.starts_with(|symbol| is_quote(symbol) || "[{".contains(symbol)) {
        return 1;
    }
    // Whatever else is left open ends before the next key or table.
    let is_next = |line: &&str| is_header(line) || Assignment::of(line).is_some_and(|it| it.sign == '=');
    let within = lines[1..].iter().position(is_next).map_or(lines.len(), |next| next + 1);
    let closing = match value.chars().next() {
        Some('{') => through(&|line| line.contains('}'), lines.len()),
        Some('[') => through(&|line| without_comment(line).ends_with(']'), within),
        _ => through(&|line| without_comment(line).ends_with(is_quote), within),
    };
    let open_list = || lines[..within].iter().rposition(|line| !is_blank(line)).map(|last| last + 1);
    closing.or_else(|| open_list().filter(|_| value.starts_with('['))).unwrap_or(1)
}

/// A `#` that touches a word after no closing quote is taken for part of the value, as in `Sudoku #1` or `#14315c`.
pub(super) fn without_comment(value: &str) -> &str {
    let is_comment = |&(start, _): &(usize, &str)| {
        let (before, after) = (value[..start].trim_end(), &value[start + 1..]);
        let is_closed =
            before.ends_with(|symbol| is_quote(symbol) || ",[]".contains(symbol)) && !after.contains(is_quote);
        is_closed || after.is_empty() || after.starts_with(' ') && before.matches(is_quote).count() != 1
    };
    value[..value.match_indices('#').find(is_comment).map_or(value.len(), |(start, _)| start)].trim()
}

pub(super) fn is_quote(symbol: char) -> bool {
    matches!(symbol, '"' | '\'') || CURLY_QUOTES.contains(&symbol)
}

fn is_blank(line: &str) -> bool {
    let line = line.trim_start_matches([' ', '\t']);
    line.is_empty() || line.starts_with('#')
}

fn is_header(line: &str) -> bool {
    line.trim_start().starts_with('[')
}

fn name_of_table(header: &str) -> String {
    without_comment(header).replace(['[', ']', ' '], "").to_lowercase()
}
