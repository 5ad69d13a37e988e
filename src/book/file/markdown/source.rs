//! The text of a Markdown file while it is being rewritten, which still knows the line that each part was typed on.

use std::ops::Range;
use std::path::Path;

use anyhow::Error;
use pulldown_cmark::{Event, LinkType, OffsetIter, Options, Parser, Tag, TagEnd};

use crate::diagnostic::{Diagnostic, Place};

const EXTENSIONS: Options = Options::ENABLE_SMART_PUNCTUATION
    .union(Options::ENABLE_TABLES)
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_TASKLISTS)
    .union(Options::ENABLE_HEADING_ATTRIBUTES)
    .union(Options::ENABLE_DEFINITION_LIST)
    .union(Options::ENABLE_SUPERSCRIPT)
    .union(Options::ENABLE_SUBSCRIPT)
    .union(Options::ENABLE_WIKILINKS);

/// What a [`View`] has in place of each punctuation mark that it hides. Patterns write it as `\x01`.
const HIDDEN: u8 = 1;

pub(super) struct Source<'a> {
    file: &'a Path,
    pub text: String,
    /// Where in `text` each line of the file now starts.
    line_starts: Vec<usize>,
}

/// A line of a Markdown file, counted from 1.
#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub file: &'a Path,
    pub number: usize,
}

/// The text with some of its punctuation hidden, so that a pattern finds only the marks that are meant for it.
/// Every offset is the same as in the text.
pub(super) struct View {
    pub text: String,
    /// The stretches in which a pattern is sought. No match reaches from one into the next.
    pub passages: Vec<Range<usize>>,
}

impl Line<'_> {
    pub fn refuse(self, cause: impl std::fmt::Display, remedy: &str) -> Error {
        Diagnostic::error(cause).in_file(self.file).at(Place::Line(self.number)).remedy(remedy).into()
    }
}

impl<'a> Source<'a> {
    pub fn new(file: &'a Path, text: &str) -> Self {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let line_starts = [0].into_iter().chain(text.match_indices('\n').map(|(offset, _)| offset + 1)).collect();
        Self { file, text, line_starts }
    }

    pub fn line_at(&self, offset: usize) -> Line<'a> {
        Line { file: self.file, number: self.line_starts.partition_point(|&start| start <= offset) }
    }

    pub fn events(&self) -> OffsetIter<'_> {
        Parser::new_ext(&self.text, EXTENSIONS).into_offset_iter()
    }

    /// Puts each text in place of its range. The ranges are in order, and do not overlap.
    pub fn replace(&mut self, edits: Vec<(Range<usize>, String)>) {
        let (mut text, mut copied) = (String::new(), 0);
        let mut starts = self.line_starts.iter_mut().peekable();
        let rest = (self.text.len()..self.text.len(), String::new());
        for (range, replacement) in edits.into_iter().chain([rest]) {
            while let Some(start) = starts.next_if(|start| **start <= range.end) {
                // A line that starts within the range stays as far from its end as the replacement allows.
                let replaced_at = text.len() + range.start - copied;
                *start = match *start <= range.start {
                    true => text.len() + *start - copied,
                    false => replaced_at + replacement.len().saturating_sub(range.end - *start),
                };
            }
            text.extend([&self.text[copied..range.start], &replacement]);
            copied = range.end;
        }
        self.text = text;
    }

    /// The whole text as one passage, without the punctuation of its code. Backticks stay.
    pub fn outside_code(&self) -> View {
        let mut bytes = self.text.clone().into_bytes();
        for (event, range) in self.events() {
            if matches!(event, Event::Code(_) | Event::Start(Tag::CodeBlock(_))) {
                bytes[range].iter_mut().filter(|byte| **byte != b'`').for_each(hide);
            }
        }
        self.view(bytes, std::iter::once(0..self.text.len()).collect())
    }

    /// Each paragraph, heading or cell as a passage, with only the punctuation that the parser would print.
    pub fn prose(&self) -> View {
        let mut bytes = self.text.clone().into_bytes();
        bytes.iter_mut().for_each(hide);
        let (mut passages, mut passage, mut literal_until) = (Vec::new(), None::<Range<usize>>, 0);
        for (event, range) in self.events() {
            match &event {
                Event::Start(Tag::CodeBlock(_) | Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. }) => {
                    literal_until = range.end
                }
                Event::Text(_) if range.start >= literal_until => {
                    bytes[range.clone()].copy_from_slice(self.text[range.clone()].as_bytes());
                }
                _ => {}
            }
            if is_inline(&event) {
                let passage = passage.get_or_insert(range.clone());
                passage.end = passage.end.max(range.end);
            } else {
                passages.extend(passage.take());
            }
        }
        self.view(bytes, passages)
    }

    /// A mark after a backslash is only ever itself, so every view hides it.
    fn view(&self, mut bytes: Vec<u8>, passages: Vec<Range<usize>>) -> View {
        let mut typed = self.text.bytes().enumerate();
        while let Some((offset, byte)) = typed.next() {
            if byte == b'\\' && typed.next().is_some_and(|(_, next)| next.is_ascii_punctuation()) {
                bytes[offset..offset + 2].fill(HIDDEN);
            }
        }
        View { text: String::from_utf8(bytes).expect("only ASCII was replaced"), passages }
    }
}

fn hide(byte: &mut u8) {
    if byte.is_ascii_punctuation() {
        *byte = HIDDEN;
    }
}

fn is_inline(event: &Event) -> bool {
    use TagEnd::{Emphasis, Image, Link, Strikethrough, Strong, Subscript, Superscript};
    let is_span = |tag| matches!(tag, Emphasis | Strong | Strikethrough | Superscript | Subscript | Link | Image);
    match event {
        Event::Start(tag) => is_span(tag.to_end()),
        Event::End(tag) => is_span(*tag),
        Event::Html(_) | Event::Rule | Event::TaskListMarker(_) => false,
        _ => true,
    }
}
