//! Markdown as a tree of plain data, which `markdown.typ` draws. Nothing in it is ever run.

use serde::Serialize;

use super::pictures::{PictureSource, Size};
use crate::book::file::Origins;
use crate::text::for_page;

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    pub blocks: Vec<Node>,
    pub pictures: Vec<PictureSource>,
    pub origins: Origins,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Node {
    #[serde(flatten)]
    pub(super) kind: Kind,
    pub(super) children: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(super) enum Kind {
    Text {
        text: String,
    },
    Mark {
        name: Mark,
    },
    Break,
    Emphasis,
    Strong,
    Underline,
    Strikethrough,
    Highlight,
    Superscript,
    Subscript,
    SmallCaps,
    /// Words that have no look of their own.
    Span,
    /// What its author has hidden. It never stays in the tree.
    Hidden,
    Link {
        /// Nothing if the link's words are its address, or if it leads only to another note.
        address: Option<String>,
    },
    /// Its children are the note. A later mention of the same note has none.
    Footnote {
        number: usize,
        /// The name by which the file ties the mention to its note, unless the note stands in the text.
        #[serde(skip)]
        label: Option<String>,
    },
    Checkbox {
        is_ticked: bool,
    },
    Paragraph,
    /// Code, which keeps its spaces and its lines.
    #[serde(rename = "paragraph")]
    Verbatim,
    Heading {
        level: u8,
    },
    List {
        start: Option<u64>,
    },
    Item,
    Term,
    Definition,
    Quote,
    Callout,
    CalloutTitle {
        /// The kind of callout, such as `tip`, which stands for a title that has no words.
        name: String,
    },
    Aligned {
        side: Side,
    },
    Rule,
    Picture {
        index: usize,
        caption: String,
        /// The longest side, in points, at which it prints sharply. A drawing has none.
        sharp_side: Option<f64>,
        #[serde(flatten)]
        size: Size,
    },
    Figure,
    Caption,
    Table,
    Row,
    Cell {
        is_heading: bool,
        side: Side,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Side {
    #[default]
    Left,
    Center,
    Right,
}

impl Kind {
    /// Whether it lies within a line of text, so that the spaces around it matter.
    fn is_inline(&self) -> bool {
        use Kind::*;
        matches!(self, Text { .. } | Mark { .. } | Link { .. } | Footnote { .. } | Span)
            || matches!(self, Emphasis | Strong | Underline | Strikethrough | Highlight | SmallCaps)
            || matches!(self, Superscript | Subscript)
    }
}

impl Node {
    pub(super) fn new(kind: Kind) -> Self {
        Self { kind, children: Vec::new() }
    }

    pub(super) fn is_heading(&self, words: &str) -> bool {
        let plain = |text: &str| text.trim().to_lowercase().replace('’', "'");
        matches!(self.kind, Kind::Heading { .. }) && plain(&self.text()) == plain(words)
    }

    pub(super) fn text(&self) -> String {
        match &self.kind {
            Kind::Text { text } => text.clone(),
            Kind::Footnote { number, .. } => number.to_string(),
            _ => self.children.iter().map(Self::text).collect(),
        }
    }

    /// Makes a node fit to print once it has all its children. Nothing is left of one that would only take up room.
    pub(super) fn finished(mut self) -> Option<Self> {
        self.tidy_text();
        let (words, is_blank) = (self.text(), self.is_blank());
        match &mut self.kind {
            Kind::Link { address } => _ = address.take_if(|address| bare(address) == bare(&words)),
            // Its words are for those who cannot see it.
            Kind::Picture { .. } => self.children.clear(),
            Kind::Hidden => return None,
            Kind::Paragraph | Kind::Verbatim | Kind::Heading { .. } | Kind::Table if is_blank => return None,
            // Markdown has no table without headings, so editors write a row of empty ones.
            Kind::Row if self.children.iter().all(Self::is_blank_heading) => return None,
            _ => {}
        }
        Some(self)
    }

    fn is_blank(&self) -> bool {
        self.children.iter().all(|child| matches!(&child.kind, Kind::Text { text } if text.trim().is_empty()))
    }

    fn is_blank_heading(&self) -> bool {
        matches!(self.kind, Kind::Cell { is_heading: true, .. }) && self.is_blank()
    }

    /// Drops the spaces at either end of each line, and the characters that would act on a page.
    fn tidy_text(&mut self) {
        let inline = Vec::from_iter(self.children.iter().map(|child| child.kind.is_inline()));
        let continues = |neighbour: Option<&bool>| neighbour.copied().unwrap_or(self.kind.is_inline());
        for (index, child) in self.children.iter_mut().enumerate() {
            let Kind::Text { text } = &mut child.kind else { continue };
            let mut kept = text.as_str();
            if !continues(inline[..index].last()) {
                kept = kept.trim_start_matches(if self.kind == Kind::Verbatim { '\n' } else { ' ' });
            }
            if !continues(inline.get(index + 1)) {
                kept = kept.trim_ascii_end();
            }
            let (words, space) = kept.split_at(kept.trim_end().len());
            *text = for_page(words) + &for_page(space);
        }
        self.children.retain(|child| !matches!(&child.kind, Kind::Text { text } if text.is_empty()));
    }
}

/// An address without the parts that a reader need not type.
fn bare(address: &str) -> &str {
    let address = address.trim().trim_start_matches("https://").trim_start_matches("http://");
    address.trim_start_matches("www.").trim_end_matches('/')
}

/// What a straight quote stands for. The parser curls them for English, and each language has its own.
///
/// It completes the phrase key `quotation.NAME`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Mark {
    Open,
    Close,
    OpenSingle,
    CloseSingle,
}

/// The quotations of one paragraph.
#[derive(Default)]
pub(super) struct Quotes {
    single_is_open: bool,
}

impl Quotes {
    /// The mark that the parser has made `curled` from what was `typed`; none for other text, or for an apostrophe.
    pub fn mark(&mut self, typed: &str, curled: &str, following: &str) -> Option<Mark> {
        match (typed, curled) {
            ("\"", "“") => Some(Mark::Open),
            ("\"", "”") => Some(Mark::Close),
            ("'", "‘") => {
                self.single_is_open = true;
                Some(Mark::OpenSingle)
            }
            ("'", "’") if self.single_is_open && !following.starts_with(char::is_alphanumeric) => {
                self.single_is_open = false;
                Some(Mark::CloseSingle)
            }
            _ => None,
        }
    }
}
