//! Builds the tree from the parser's events.

use std::collections::HashMap;
use std::ops::Range;

use anyhow::Result;
use pulldown_cmark::{Alignment, CodeBlockKind, Event, LinkType, Tag, TagEnd};

use super::html::HtmlBlock;
use super::pictures::{PictureSource, Size};
use super::source::{Line, Source};
use super::tree::{Kind, Node, Quotes, Side, Tree};
use crate::text::for_page;

/// Well short of the depth at which Typst gives up. A list and its item count as two.
const MOST_DEPTH: usize = 16;
const MOST_PICTURES: usize = 200;

pub(super) struct Builder<'a> {
    pub source: &'a Source<'a>,
    /// The line that is being read.
    pub line: Line<'a>,
    /// The nodes that have started and not ended. The first stands for the whole file.
    pub open: Vec<Open>,
    tree: Tree,
    quotes: Quotes,
    /// The alignment of each column of the latest table.
    columns: Vec<Alignment>,
    /// Where the latest cell of a table ends.
    cell_end: usize,
    /// The text of each footnote, by its label.
    notes: HashMap<String, Vec<Node>>,
}

pub(super) struct Open {
    pub node: Node,
    /// The name of the HTML element that started it, if Markdown did not.
    pub element: Option<String>,
    /// Its end tag has come within a piece of Markdown, and it ends with that.
    pub is_ending: bool,
}

impl<'a> Builder<'a> {
    pub fn build(source: &'a Source<'a>) -> Result<Tree> {
        let mut builder = Self {
            source,
            line: source.line_at(0),
            open: vec![Open { node: Node::new(Kind::Paragraph), element: None, is_ending: false }],
            tree: Tree::default(),
            quotes: Quotes::default(),
            columns: Vec::new(),
            cell_end: 0,
            notes: HashMap::new(),
        };
        let mut events = source.events();
        while let Some((event, range)) = events.next() {
            if starts_html(&event) {
                builder.add_html(&HtmlBlock::gather(&mut events))?;
            } else {
                builder.take(event, range)?;
            }
        }
        builder.close_elements()?;
        let mut blocks = builder.open.remove(0).node.finished().map_or_else(Vec::new, |file| file.children);
        attach_notes(&mut blocks, &mut builder.notes, &mut Vec::new());
        Ok(Tree { blocks, ..builder.tree })
    }

    fn take(&mut self, event: Event, range: Range<usize>) -> Result<()> {
        self.line = self.source.line_at(range.start);
        match event {
            Event::Start(tag) => self.start(tag)?,
            Event::End(tag) => self.end(tag, range)?,
            Event::Text(text) => {
                let typed = &self.source.text;
                match self.quotes.mark(&typed[range.clone()], &text, &typed[range.end..]) {
                    Some(name) => self.add(Node::new(Kind::Mark { name })),
                    None => self.add_text(&text),
                }
            }
            Event::Code(text) | Event::InlineMath(text) | Event::DisplayMath(text) => self.add_text(&text),
            Event::InlineHtml(html) | Event::Html(html) => self.add_html(&HtmlBlock::inline(&html, range.start))?,
            Event::SoftBreak => self.add_text(" "),
            Event::HardBreak => self.add(Node::new(Kind::Break)),
            Event::Rule => self.add(Node::new(Kind::Rule)),
            Event::TaskListMarker(is_ticked) => self.add(Node::new(Kind::Checkbox { is_ticked })),
            Event::FootnoteReference(label) => self.add_leaf(footnote(&label))?,
        }
        Ok(())
    }

    fn start(&mut self, tag: Tag) -> Result<()> {
        let kind = match tag {
            Tag::Emphasis => Kind::Emphasis,
            Tag::Strong => Kind::Strong,
            Tag::Strikethrough => Kind::Strikethrough,
            Tag::Superscript => Kind::Superscript,
            Tag::Subscript => Kind::Subscript,
            Tag::Link { link_type: LinkType::WikiLink { has_pothole: false }, dest_url, .. } => {
                self.add_text(&note_name(&dest_url));
                Kind::Hidden
            }
            Tag::Link { link_type: LinkType::WikiLink { .. }, .. } => Kind::Span,
            Tag::Link { dest_url, .. } => self.link(&dest_url),
            Tag::Image { link_type, dest_url, title, .. } => {
                let picture = match link_type {
                    LinkType::WikiLink { .. } => PictureSource::in_vault(&dest_url, self.line),
                    _ => PictureSource::at(&dest_url, self.line),
                };
                self.picture(picture?, &title, Size::default())?
            }
            Tag::FootnoteDefinition(label) => footnote(&label),
            Tag::Heading { level, .. } => Kind::Heading { level: level as u8 },
            Tag::List(start) => Kind::List { start },
            Tag::Item => Kind::Item,
            Tag::DefinitionListTitle => Kind::Term,
            Tag::DefinitionListDefinition => Kind::Definition,
            Tag::BlockQuote(_) => Kind::Quote,
            Tag::Table(columns) => {
                self.columns = columns;
                Kind::Table
            }
            Tag::TableHead | Tag::TableRow => Kind::Row,
            Tag::TableCell => {
                let column = self.innermost().children.len();
                let side = match self.columns.get(column) {
                    Some(Alignment::Center) => Side::Center,
                    Some(Alignment::Right) => Side::Right,
                    _ => Side::Left,
                };
                Kind::Cell { is_heading: false, side }
            }
            Tag::CodeBlock(_) => Kind::Verbatim,
            Tag::Paragraph | Tag::DefinitionList | Tag::HtmlBlock => Kind::Paragraph,
            Tag::MetadataBlock(_) => Kind::Hidden,
        };
        self.push(kind, None)
    }

    fn end(&mut self, tag: TagEnd, range: Range<usize>) -> Result<()> {
        self.close_elements()?;
        let node = &mut self.open.last_mut().expect("the parser ends only what it has started").node;
        match tag {
            TagEnd::FootnoteDefinition => {
                if let Some(Node { kind: Kind::Footnote { label: Some(label), .. }, children }) =
                    self.open.pop().and_then(|note| note.node.finished())
                {
                    self.notes.entry(label).or_insert(children);
                }
                return Ok(());
            }
            TagEnd::Image => {
                let words = node.text();
                if let Kind::Picture { size, .. } = &mut node.kind {
                    *size = Size::after_bar(&words);
                }
            }
            TagEnd::TableHead => {
                for cell in &mut node.children {
                    if let Kind::Cell { is_heading, .. } = &mut cell.kind {
                        *is_heading = true;
                    }
                }
            }
            TagEnd::TableCell => self.cell_end = range.end,
            // The parser drops the cells that have no column.
            TagEnd::TableRow if self.has_words(self.cell_end..range.end) => {
                let remedy = r"give every row as many cells as the first, and write `\|` for a bar within a cell";
                return Err(self.line.refuse("this row has more cells than its table has columns", remedy));
            }
            _ => {}
        }
        self.pop()?;
        while self.open.last().is_some_and(|open| open.is_ending) {
            self.pop()?;
        }
        Ok(())
    }

    fn has_words(&self, range: Range<usize>) -> bool {
        self.source.text.get(range).is_some_and(|text| text.contains(|mark: char| mark != '|' && !mark.is_whitespace()))
    }

    /// Ends the HTML elements that were left open within the innermost piece of Markdown.
    fn close_elements(&mut self) -> Result<()> {
        while self.open.last().is_some_and(|open| open.element.is_some()) {
            self.pop()?;
        }
        Ok(())
    }

    pub fn push(&mut self, kind: Kind, element: Option<String>) -> Result<()> {
        if self.open.len() > MOST_DEPTH {
            return Err(self.line.refuse("lists, quotes and emphasis lie too deep in each other", "flatten them"));
        }
        let is_footnote = |kind: &Kind| matches!(kind, Kind::Footnote { .. });
        if is_footnote(&kind) && self.open.iter().any(|open| is_footnote(&open.node.kind)) {
            return Err(self.line.refuse("a footnote cannot have a footnote", "move its words into the first"));
        }
        self.open.push(Open { node: Node::new(kind), element, is_ending: false });
        Ok(())
    }

    pub fn pop(&mut self) -> Result<()> {
        let Some(node) = self.open.pop().and_then(|open| open.node.finished()) else { return Ok(()) };
        let fits = |child: &Node| match node.kind {
            Kind::Table => matches!(child.kind, Kind::Row | Kind::Caption),
            Kind::Row => matches!(child.kind, Kind::Cell { .. }),
            _ => true,
        };
        if !node.children.iter().all(fits) {
            return Err(self.line.refuse("a table has something outside its cells", "move it into a <td> in a <tr>"));
        }
        if matches!(node.kind, Kind::Paragraph | Kind::Heading { .. } | Kind::Item | Kind::Cell { .. }) {
            self.quotes = Quotes::default();
        }
        self.add(node);
        Ok(())
    }

    pub fn innermost(&mut self) -> &mut Node {
        &mut self.open.last_mut().expect("the file itself stays open").node
    }

    fn add(&mut self, node: Node) {
        self.innermost().children.push(node);
    }

    pub fn add_leaf(&mut self, kind: Kind) -> Result<()> {
        self.push(kind, None)?;
        self.pop()
    }

    pub fn add_text(&mut self, more: &str) {
        self.note_origin(more);
        match self.innermost().children.last_mut() {
            Some(Node { kind: Kind::Text { text }, .. }) => *text += more,
            _ => self.add(Node::new(Kind::Text { text: more.to_owned() })),
        }
    }

    fn note_origin(&mut self, text: &str) {
        for (number, line) in (self.line.number..).zip(text.lines()) {
            self.tree.origins.add(self.line.file, number, line);
        }
    }

    /// A reader of paper can follow any address but one that leads to a heading or to another of the author's notes.
    pub fn link(&mut self, address: &str) -> Kind {
        let page = address.split('#').next().unwrap_or_default();
        if page.is_empty() || page.ends_with(".md") && !page.contains("://") && !page.starts_with("www.") {
            return Kind::Link { address: None };
        }
        self.note_origin(address);
        Kind::Link { address: Some(for_page(address.trim_start_matches("mailto:").trim_start_matches("tel:"))) }
    }

    pub fn picture(&mut self, picture: PictureSource, caption: &str, size: Size) -> Result<Kind> {
        let (index, sharp_side) = (self.tree.pictures.len(), picture.sharp_side());
        if index == MOST_PICTURES {
            return Err(self.line.refuse(format_args!("there are over {MOST_PICTURES} pictures"), "remove some"));
        }
        self.tree.pictures.push(picture);
        self.note_origin(caption);
        Ok(Kind::Picture { index, caption: for_page(caption), sharp_side, size })
    }
}

/// pandoc puts some HTML in a block of code that is marked as raw.
fn starts_html(event: &Event) -> bool {
    match event {
        Event::Start(Tag::CodeBlock(CodeBlockKind::Fenced(language))) => &**language == "{=html}",
        event => *event == Event::Start(Tag::HtmlBlock),
    }
}

fn footnote(label: &str) -> Kind {
    Kind::Footnote { number: 0, label: Some(label.to_lowercase()) }
}

/// The words for a link such as `[[Note#Heading]]`. The name of a block, after `#^`, means nothing to a reader.
fn note_name(target: &str) -> String {
    Vec::from_iter(target.split('#').filter(|part| !part.is_empty() && !part.starts_with('^'))).join(", ")
}

/// Numbers the footnotes in reading order, and gives each its text where it is first mentioned.
fn attach_notes(nodes: &mut [Node], notes: &mut HashMap<String, Vec<Node>>, labels: &mut Vec<Option<String>>) {
    for Node { kind, children } in nodes {
        let Kind::Footnote { number, label } = kind else {
            attach_notes(children, notes, labels);
            continue;
        };
        let earlier = labels.iter().position(|known| known.is_some() && known == label);
        *number = earlier.unwrap_or(labels.len()) + 1;
        if earlier.is_none() {
            children.extend(label.as_ref().and_then(|label| notes.remove(label)).unwrap_or_default());
            labels.push(label.take());
        }
    }
}
