//! What an author writes for nobody else to read: front matter, `%% comments %%` and `<!-- comments -->`.
//!
//! These are cut from the text before anything else reads it, since a comment may start and end in different blocks.

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::Result;
use regex::Regex;

use super::pattern;
use super::source::Source;

/// Data between two lines of `---` or `+++` at the very start. An empty line and words after `---` are a rule and text.
static FRONT_MATTER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(r"(?m)\A\s*(?:---|\+\+\+)[ \t]*\n(?:(?:\S|\s*[\w-]+ *[:=])(?s:.*?)\n)??(?:---|\.\.\.|\+\+\+)[ \t]*$")
});
static COMMENT_START: LazyLock<Regex> = LazyLock::new(|| pattern("%%|<!--"));
/// What may stand before the words of a line: its indent, and the marks of a quotation, a list or a heading.
static LINE_OPENING: LazyLock<Regex> = LazyLock::new(|| pattern(r"\A[ \t>]*(?:(?:[-*+]|\d+[.)]|#+)[ \t]+)?\z"));

impl Source<'_> {
    pub fn remove_private_text(&mut self) -> Result<()> {
        if let Some(front_matter) = FRONT_MATTER.find(&self.text) {
            self.replace(vec![(front_matter.range(), String::new())]);
        }
        let mut is_doubtful = false;
        loop {
            let cuts = self.comments(&mut is_doubtful)?;
            if cuts.is_empty() {
                return Ok(());
            }
            self.replace(cuts);
        }
    }

    /// The edits that remove the comments, as far as the first that may have misled the parser about what is code.
    ///
    /// A comment that starts within a line and ends on another `is_doubtful`: its mark may be a stray one, which has
    /// taken the start of a real comment for its end.
    fn comments(&self, is_doubtful: &mut bool) -> Result<Vec<(Range<usize>, String)>> {
        let (view, mut cuts, mut done) = (self.outside_code(), Vec::new(), 0);
        while let Some(start) = COMMENT_START.find_at(&view.text, done) {
            let end_mark = if start.as_str() == "%%" { "%%" } else { "-->" };
            let opens_line = || self.line_before(start.start()).trim().is_empty();
            let end = match self.text[start.end()..].find(end_mark) {
                Some(length) => start.end() + length + end_mark.len(),
                // Editors show a comment that opens a line as running to the end of the file.
                None if opens_line() && !*is_doubtful => self.text.len(),
                None => {
                    return Err(self.line_at(start.start()).refuse(
                        format_args!("`{}` starts a comment that never ends", start.as_str()),
                        &format!(
                            "end it with `{end_mark}`, or write `\\{}` wherever these marks are to print",
                            start.as_str()
                        ),
                    ));
                }
            };
            *is_doubtful |= self.text[start.end()..end].contains('\n') && !opens_line();
            let (cut, replacement) = self.cut_for(start.start()..end);
            cuts.push((cut.start.max(done)..cut.end, replacement.to_owned()));
            done = cut.end;
            if ["`", "~~~"].iter().any(|fence| self.text[start.end()..end].contains(fence)) {
                break;
            }
        }
        Ok(cuts)
    }

    /// A comment takes with it the space or the line that would otherwise change the text around it.
    fn cut_for(&self, Range { start, end }: Range<usize>) -> (Range<usize>, &'static str) {
        let (before, after) = (self.line_before(start), &self.text[end..]);
        let (line_start, rest) = (start - before.len(), after.trim_start_matches([' ', '\t']));
        let rest_start = self.text.len() - rest.len();
        match (LINE_OPENING.is_match(before), rest.starts_with('\n')) {
            // A comment that is a block of its own parts two lists, so a tag that prints nothing takes its place.
            (true, true) if before.is_empty() && self.text[..start].ends_with("\n\n") && rest.starts_with("\n\n") => {
                (start..end, "<wbr>")
            }
            (true, true) => (line_start..rest_start + 1, ""),
            (true, false) => (start..rest_start, ""),
            (false, _) if after.starts_with(char::is_whitespace) => (line_start + before.trim_end().len()..end, ""),
            (false, _) => (start..end, ""),
        }
    }

    fn line_before(&self, offset: usize) -> &str {
        self.text[..offset].rsplit('\n').next().unwrap_or_default()
    }
}
