//! Markdown as a tree of plain data, which `markdown.typ` draws. Nothing in it is ever run.

use std::ops::Range;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use percent_encoding::percent_decode_str;
use pulldown_cmark::{Event, LinkType, Options, Parser, Tag, TagEnd};
use serde::Serialize;

use super::quotes::{Mark, Quotes};
use crate::files;
use crate::text::for_page;

/// Well short of the depth at which Typst gives up. A list and its item count as two.
const MOST_DEPTH: usize = 16;
const MOST_PICTURES: usize = 200;
/// The points that a pixel takes at 300 dpi.
const SHARP_PIXEL: f64 = 72.0 / 300.0;

#[derive(Clone, Debug, Default)]
pub(super) struct Tree {
    pub blocks: Vec<Node>,
    pub pictures: Vec<PathBuf>,
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Node {
    #[serde(flatten)]
    kind: Kind,
    children: Vec<Node>,
}

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
enum Kind {
    Text {
        text: String,
    },
    Mark {
        name: Mark,
    },
    Break,
    Emphasis,
    Strong,
    Link {
        /// Nothing if it would tell a reader of paper no more than the link's words do.
        address: Option<String>,
    },
    Paragraph,
    Heading {
        level: u8,
    },
    List {
        start: Option<u64>,
    },
    Item,
    Quote,
    Rule,
    Picture {
        index: usize,
        caption: String,
        /// The longest side, in points, at which it prints sharply. A drawing has none.
        sharp_side: Option<f64>,
    },
}

impl Node {
    fn new(kind: Kind) -> Self {
        Self { kind, children: Vec::new() }
    }

    pub(super) fn is_heading(&self, words: &str) -> bool {
        let plain = |text: &str| text.trim().to_lowercase().replace('’', "'");
        matches!(self.kind, Kind::Heading { .. }) && plain(&self.text()) == plain(words)
    }

    fn text(&self) -> String {
        match &self.kind {
            Kind::Text { text } => text.clone(),
            _ => self.children.iter().map(Self::text).collect(),
        }
    }

    /// Once it has all its children.
    fn finished(mut self) -> Self {
        for child in &mut self.children {
            if let Kind::Text { text } = &mut child.kind {
                let (words, space) = text.split_at(text.trim_end().len());
                *text = for_page(words) + &for_page(space);
            }
        }
        let words = self.text();
        match &mut self.kind {
            Kind::Link { address } => _ = address.take_if(|address| address.trim_end_matches('/').ends_with(&words)),
            // Its words are for those who cannot see it.
            Kind::Picture { .. } => self.children.clear(),
            _ => {}
        }
        self
    }
}

impl Tree {
    /// Pictures are looked for from `folder`. An error starts with its line.
    pub fn parse(text: &str, folder: &Path) -> Result<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        let (front_matter, source) = text.split_at(front_matter_length(&text));
        let mut builder =
            Builder { source, folder, tree: Self::default(), open: Vec::new(), quotes: Quotes::default() };
        for (event, range) in Parser::new_ext(source, Options::ENABLE_SMART_PUNCTUATION).into_offset_iter() {
            let line = || text[..front_matter.len() + range.start].matches('\n').count() + 1;
            builder.take(event, range.clone()).with_context(|| format!("line {}", line()))?;
        }
        Ok(builder.tree)
    }
}

/// Some editors start a file with data between two `---` lines. Later in a file, such lines are rules around text.
fn front_matter_length(text: &str) -> usize {
    match Parser::new_ext(text, Options::ENABLE_YAML_STYLE_METADATA_BLOCKS).into_offset_iter().next() {
        Some((Event::Start(Tag::MetadataBlock(_)), range)) => range.end,
        _ => 0,
    }
}

struct Builder<'a> {
    source: &'a str,
    folder: &'a Path,
    tree: Tree,
    /// The nodes that have started and not ended, outermost first.
    open: Vec<Node>,
    quotes: Quotes,
}

impl Builder<'_> {
    fn take(&mut self, event: Event, range: Range<usize>) -> Result<()> {
        match event {
            Event::Start(tag) => self.start(tag)?,
            Event::End(tag) => self.end(tag),
            Event::Text(text) => {
                match self.quotes.mark(&self.source[range.clone()], &text, &self.source[range.end..]) {
                    Some(name) => self.add(Node::new(Kind::Mark { name })),
                    None => self.add_text(&text),
                }
            }
            Event::InlineHtml(html) if is_line_break(&html) => self.add(Node::new(Kind::Break)),
            Event::InlineHtml(html) => self.add_text(&without_comments(&html)),
            Event::Code(text) | Event::Html(text) => self.add_text(&text),
            Event::SoftBreak => self.add_text(" "),
            Event::HardBreak => self.add(Node::new(Kind::Break)),
            Event::Rule => self.add(Node::new(Kind::Rule)),
            // The rest come only from extensions that are switched off.
            _ => {}
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag) -> Result<()> {
        ensure!(self.open.len() < MOST_DEPTH, "lists, quotes and emphasis lie too deep in each other; flatten them");
        let kind = match tag {
            Tag::Emphasis => Kind::Emphasis,
            Tag::Strong => Kind::Strong,
            Tag::Link { link_type: LinkType::Email, .. } => Kind::Link { address: None },
            Tag::Link { dest_url, .. } => {
                let address = dest_url.strip_prefix("mailto:").or(is_on_the_web(&dest_url).then_some(&dest_url));
                Kind::Link { address: address.map(for_page) }
            }
            Tag::Image { dest_url, title, .. } => self.picture(&dest_url, &title)?,
            Tag::Heading { level, .. } => Kind::Heading { level: level as u8 },
            Tag::List(start) => Kind::List { start },
            Tag::Item => Kind::Item,
            Tag::BlockQuote(_) => Kind::Quote,
            // Code and HTML print as they were typed.
            _ => Kind::Paragraph,
        };
        self.open.push(Node::new(kind));
        Ok(())
    }

    fn end(&mut self, tag: TagEnd) {
        let mut node = self.open.pop().expect("the parser ends only what it has started");
        if matches!(node.kind, Kind::Paragraph | Kind::Heading { .. } | Kind::Item) {
            self.quotes = Quotes::default();
        }
        if let (TagEnd::HtmlBlock | TagEnd::CodeBlock, [Node { kind: Kind::Text { text }, .. }]) =
            (tag, &mut node.children[..])
        {
            let printed = if tag == TagEnd::HtmlBlock { without_comments(text) } else { text.clone() };
            if printed.trim().is_empty() {
                return;
            }
            *text = printed.trim_end().to_owned();
        }
        self.add(node.finished());
    }

    fn siblings(&mut self) -> &mut Vec<Node> {
        self.open.last_mut().map_or(&mut self.tree.blocks, |parent| &mut parent.children)
    }

    fn add(&mut self, node: Node) {
        self.siblings().push(node);
    }

    fn add_text(&mut self, more: &str) {
        match self.siblings().last_mut() {
            Some(Node { kind: Kind::Text { text }, .. }) => *text += more,
            _ => self.add(Node::new(Kind::Text { text: more.to_owned() })),
        }
    }

    fn picture(&mut self, address: &str, caption: &str) -> Result<Kind> {
        ensure!(
            !is_on_the_web(address) && !address.starts_with("data:") && !address.is_empty(),
            "a picture must be a file; save it beside this one, and write ![](its-name.png)"
        );
        let index = self.tree.pictures.len();
        ensure!(index < MOST_PICTURES, "there are over {MOST_PICTURES} pictures; remove some");
        // Editors write a space in a name as %20.
        let path = self.folder.join(&*percent_decode_str(address).decode_utf8_lossy());
        let file = image::ImageReader::open(&path).and_then(image::ImageReader::with_guessed_format);
        let pixels = file.with_context(|| files::cannot_read(&path))?.into_dimensions().ok();
        let sharp_side = pixels.map(|(width, height)| f64::from(width.max(height)) * SHARP_PIXEL);
        self.tree.pictures.push(path);
        Ok(Kind::Picture { index, caption: for_page(caption), sharp_side })
    }
}

fn is_on_the_web(address: &str) -> bool {
    address.contains("://") || address.starts_with("www.")
}

fn is_line_break(html: &str) -> bool {
    html.trim_matches(['<', '>', '/', ' ']).eq_ignore_ascii_case("br")
}

/// A comment is a note to oneself, and never meant for print.
fn without_comments(html: &str) -> String {
    let mut pieces = html.split("<!--");
    let first = pieces.next();
    first.into_iter().chain(pieces.filter_map(|piece| Some(piece.split_once("-->")?.1))).collect()
}
