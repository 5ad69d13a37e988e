//! The HTML that editors write where Markdown has no mark. Each element becomes a node, or is refused.

use std::sync::LazyLock;

use anyhow::Result;
use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};
use pulldown_cmark::{Event, OffsetIter};
use regex::Regex;

use super::builder::Builder;
use super::pattern;
use super::pictures::{PictureSource, Size};
use super::tree::{Kind, Node, Side};

static SPACES: LazyLock<Regex> = LazyLock::new(|| pattern(r"[ \t\n]+"));
/// The marks of bold or struck words, a link or a footnote, which are not read within a block of HTML.
static MARKDOWN: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\*\*\S.*\*\*|~~\S.*~~|==\S.*==|\[.*\]\(.+\)|\[\[.+\]\]|\[\^\S+\]"));

/// A stretch of HTML, without the indents and the quotation marks of the Markdown around it.
#[derive(Default)]
pub(super) struct HtmlBlock {
    text: String,
    /// Where each of its lines starts, in `text` and in the source.
    line_starts: Vec<(usize, usize)>,
}

impl HtmlBlock {
    pub fn inline(html: &str, offset: usize) -> Self {
        Self { text: html.to_owned(), line_starts: vec![(0, offset)] }
    }

    /// Takes the lines of a block that has just started, and its end.
    pub fn gather(events: &mut OffsetIter) -> Self {
        let mut block = Self::default();
        while let Some((Event::Html(line) | Event::Text(line), range)) = events.next() {
            block.line_starts.push((block.text.len(), range.start));
            block.text += &line;
        }
        block
    }

    /// Where in the source the line starts that has this byte of `text`.
    fn source_offset(&self, offset: usize) -> usize {
        self.line_starts[self.line_starts.partition_point(|&(start, _)| start <= offset) - 1].1
    }
}

struct Element {
    name: String,
    tag: StartTag<usize>,
}

impl Element {
    /// An attribute, or else the property of that name in its `style`.
    fn get(&self, name: &str) -> Option<&str> {
        let attribute = |name: &str| str::from_utf8(self.tag.attributes.get(name.as_bytes())?).ok();
        let mut properties = attribute("style").unwrap_or_default().split(';').filter_map(|it| it.split_once(':'));
        attribute(name).or_else(|| Some(properties.find(|(key, _)| key.trim() == name)?.1.trim()))
    }

    fn side(&self) -> Option<Side> {
        match self.get("align").or(self.get("text-align"))? {
            "center" => Some(Side::Center),
            "right" => Some(Side::Right),
            _ => None,
        }
    }

    fn size(&self) -> Size {
        Size::new(self.get("width"), self.get("height"))
    }

    /// The open elements that this one ends, since their end tags may be left out.
    fn ends(&self) -> &[&str] {
        match self.name.as_str() {
            "p" => &["p"],
            "li" => &["p", "li"],
            "td" | "th" => &["p", "td", "th"],
            "tr" => &["p", "td", "th", "tr"],
            _ => &[],
        }
    }

    /// The node for an element that holds others, unless it is one that cannot be set.
    fn kind(&self) -> Option<Kind> {
        Some(match (self.name.as_str(), self.get("class").unwrap_or_default()) {
            _ if self.get("hidden").is_some() || self.get("display") == Some("none") => Kind::Hidden,
            ("i" | "em" | "cite" | "dfn" | "var", _) => Kind::Emphasis,
            ("b" | "strong", _) => Kind::Strong,
            ("u" | "ins", _) | ("span", "underline" | "ul") => Kind::Underline,
            ("s" | "del" | "strike", _) => Kind::Strikethrough,
            ("mark", _) | ("span", "mark") => Kind::Highlight,
            ("sup", _) => Kind::Superscript,
            ("sub", _) => Kind::Subscript,
            ("span", "smallcaps") => Kind::SmallCaps,
            // pandoc writes Word's comments and tracked deletions like this.
            ("span", "comment-start" | "deletion") => Kind::Hidden,
            ("span" | "font" | "small" | "big" | "abbr" | "time" | "code" | "kbd" | "samp" | "tt", _) => Kind::Span,
            ("p" | "div" | "section" | "article" | "address" | "details" | "dl", _) => {
                self.side().map_or(Kind::Paragraph, |side| Kind::Aligned { side })
            }
            ("center", _) => Kind::Aligned { side: Side::Center },
            ("pre", _) => Kind::Verbatim,
            (name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6"), _) => Kind::Heading { level: name[1..].parse().ok()? },
            ("ul", _) => Kind::List { start: None },
            ("ol", _) => {
                Kind::List { start: self.get("start").and_then(|it| it.parse::<u32>().ok()).or(Some(1)).map(u64::from) }
            }
            ("li", _) => Kind::Item,
            ("dt" | "summary", _) => Kind::Term,
            ("dd", _) => Kind::Definition,
            ("blockquote", _) => Kind::Quote,
            ("aside", _) => Kind::Callout,
            ("figure", _) => Kind::Figure,
            ("figcaption" | "caption", _) => Kind::Caption,
            ("table", _) => Kind::Table,
            ("tr", _) => Kind::Row,
            ("td" | "th", _) => Kind::Cell { is_heading: self.name == "th", side: self.side().unwrap_or_default() },
            // The rules for dialects write these two.
            ("inline-footnote", _) => Kind::Footnote { number: 0, label: None },
            ("callout-title", _) => Kind::CalloutTitle { name: self.get("name")?.to_lowercase() },
            _ => return None,
        })
    }
}

impl Builder<'_> {
    pub fn add_html(&mut self, block: &HtmlBlock) -> Result<()> {
        let emitter = DefaultEmitter::<usize>::new_with_span();
        for Ok(token) in Tokenizer::new_with_emitter(block.text.as_str(), emitter) {
            let line_at = |offset| self.source.line_at(block.source_offset(offset));
            match token {
                Token::StartTag(tag) => {
                    self.line = line_at(tag.span.start);
                    self.start_element(Element { name: String::from_utf8_lossy(&tag.name).into_owned(), tag })?;
                }
                Token::EndTag(tag) => self.end_element(&String::from_utf8_lossy(&tag.name))?,
                Token::String(text) => {
                    self.line = line_at(text.span.start);
                    self.add_html_text(&String::from_utf8_lossy(&text))?;
                }
                Token::Error(error) if error.value == html5gum::Error::EofInTag => {
                    return Err(self
                        .line
                        .refuse("an HTML tag never ends", r"end it with `>`, or write `\<` to print it"));
                }
                _ => {}
            }
        }
        Ok(())
    }

    fn add_html_text(&mut self, text: &str) -> Result<()> {
        if self.open.iter().any(|open| matches!(open.element.as_deref(), Some("pre" | "code"))) {
            self.add_text(text);
            return Ok(());
        }
        for line in text.split_inclusive('\n') {
            if MARKDOWN.is_match(line) {
                let remedy = "put an empty line between the tags and the words";
                return Err(self.line.refuse("Markdown cannot be set within a block of HTML", remedy));
            }
            let last = self.innermost().children.last();
            let has_space = matches!(last, Some(Node { kind: Kind::Text { text }, .. }) if text.ends_with(' '));
            self.add_text(&SPACES.replace_all(if has_space { line.trim_ascii_start() } else { line }, " "));
            self.line.number += usize::from(line.ends_with('\n'));
        }
        Ok(())
    }

    fn start_element(&mut self, element: Element) -> Result<()> {
        while self.open.last().and_then(|open| open.element.as_deref()).is_some_and(|it| element.ends().contains(&it)) {
            self.pop()?;
        }
        if ["colspan", "rowspan"].iter().any(|name| element.get(name).is_some_and(|count| count != "1")) {
            return Err(self
                .line
                .refuse("a table with merged cells cannot be set", "split them, or make it a picture"));
        }
        let kind = match element.name.as_str() {
            "thead" | "tbody" | "tfoot" | "colgroup" | "col" | "wbr" => return Ok(()),
            "br" => return self.add_leaf(Kind::Break),
            "hr" => return self.add_leaf(Kind::Rule),
            "input" if element.get("type") == Some("checkbox") => {
                return self.add_leaf(Kind::Checkbox { is_ticked: element.get("checked").is_some() });
            }
            "img" => {
                let picture = PictureSource::at(element.get("src").unwrap_or_default(), self.line)?;
                let kind = self.picture(picture, element.get("title").unwrap_or_default(), element.size())?;
                return self.add_leaf(kind);
            }
            // The rules for dialects write this after a picture that has attributes.
            "picture-size" => {
                if let Some(Node { kind: Kind::Picture { size, .. }, .. }) = self.innermost().children.last_mut() {
                    *size = element.size();
                }
                return Ok(());
            }
            "a" => self.link(element.get("href").unwrap_or_default()),
            name => element.kind().ok_or_else(|| {
                self.line
                    .refuse(format_args!("the HTML `<{name}>` cannot be set"), r"remove it, or write `\<` to print it")
            })?,
        };
        if matches!(kind, Kind::CalloutTitle { .. })
            && let Some(quote) =
                self.open.iter_mut().rfind(|open| matches!(open.node.kind, Kind::Quote | Kind::Callout))
        {
            quote.node.kind = Kind::Callout;
        }
        if element.tag.self_closing { self.add_leaf(kind) } else { self.push(kind, Some(element.name)) }
    }

    /// An end tag that nothing started is passed over, as in a browser.
    fn end_element(&mut self, name: &str) -> Result<()> {
        let started = self.open.iter().rposition(|open| open.element.as_deref() == Some(name) && !open.is_ending);
        let Some(depth) = started else { return Ok(()) };
        self.open[depth].is_ending = true;
        while self.open.len() > depth && self.open.last().is_some_and(|open| open.element.is_some()) {
            self.pop()?;
        }
        Ok(())
    }
}
