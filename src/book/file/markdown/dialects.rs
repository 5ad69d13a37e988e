//! The marks that editors save and the parser has no extension for.
//!
//! Each is rewritten as Markdown or HTML that the parser does read, or else refused. A pattern is sought in a
//! [`View`], where `\x01` stands for a hidden mark, and what it captures is copied from the text itself.

use std::ops::Range;
use std::sync::LazyLock;

use anyhow::Result;
use regex::{Captures, Regex};

use self::Action::{Refuse, Write};
use self::Scope::{OutsideCode, Prose};
use super::pattern;
use super::source::{Source, View};

/// A rule is applied again while it finds more, since a span may lie within a span, but no more often than this.
const MOST_ROUNDS: usize = 4;

/// pandoc's attributes, such as `{#anchor}`, `{.underline}` or `{width="2in"}`. Patterns write it as `ATTRIBUTES`.
const ATTRIBUTES: &str = r#"\{(?:\s*(?:[#.]\p{L}[^\s{}]*|[a-z-]{2,}=(?:"[^"]*"|[^\s{}"]+)))+\s*\}"#;

#[derive(Clone, Copy)]
enum Scope {
    OutsideCode,
    Prose,
}

#[derive(Clone, Copy)]
enum Action {
    /// The replacement, in which `$1` is the first capture.
    Write(&'static str),
    /// The cause and the remedy.
    Refuse(&'static str, &'static str),
}

const PANDOC_TABLE: Action = Refuse(
    "a table that is drawn with dashes cannot be set",
    "have pandoc write the file with `-t gfm`, or write each row as `| a | b |` with `|---|---|` under the first",
);

/// In the order in which they are applied.
const RULES: &[(Scope, &str, Action)] = &[
    // pandoc's simple, multiline and grid tables.
    (OutsideCode, r"(?m)^(?:  -{4,}\n  +\S|[ >]*-{2,}(?: +-{2,})+ *\n.*\w|[ >]*\+[-=:]{3,}[-=:+]*\+ *$)", PANDOC_TABLE),
    // pandoc's raw HTML, and the fences of its divisions.
    (OutsideCode, r"`([^`\n]+)`\{=html\}", Write("$1")),
    (OutsideCode, r"(?m)^([ >]*):{3,}.*$", Write("$1")),
    // The parser would take a line that starts with a smiley for a definition, and any braces that end a heading for
    // its attributes.
    (OutsideCode, r"(?m)^([ >]*)(:(?:[^\s-]|-[^-|: ]))", Write(r"$1\$2")),
    (OutsideCode, r"(?m)^(#+ .*\{[^-#.={}\n][^#={}\n]*)\}[ \t]*$", Write("$1&#125;")),
    // A callout of Obsidian or GitHub, whose first line is its title.
    (
        OutsideCode,
        r"(?m)^([ \t]*>[ \t>]*)\[!([\w-]+)[^\]\n]*\][-+]?[ \t]*(.*)$",
        Write("$1<callout-title name='$2'>$3</callout-title>\n$1"),
    ),
    // Notion starts each callout with an icon, which is an emoji or a picture on its own site.
    (
        OutsideCode,
        r"(<aside>\s*)(?:\p{Extended_Pictographic}[\p{Extended_Pictographic}\p{Emoji_Modifier}\u{fe0f}\u{200d}]*|<img [^<>]*(?:/icons/|notion)[^<>]*>) *",
        Write("$1"),
    ),
    // Markdown that follows a tag is read as Markdown only after an empty line.
    (
        OutsideCode,
        r"(?mi)^( *)((?:</?(?:aside|center|details|div|figure|img|section)\b[^<>]*>|.*</(?:summary|table)>)|<br ?/?>$)[ \t]*(?:\n[ \t]*)?([^<>\s])",
        Write("$1$2\n\n$1$3"),
    ),
    // A picture or a link whose file has a space in its name.
    (Prose, r#"(!\[[^\[\]]*\])\( *((?:[^()<>\n]|\([^()\n]*\))+?)( +"[^"\n]*")? *\)"#, Write("$1(<$2>$3)")),
    (Prose, r"(\[[^\[\]]+\])\(((?:https?://|#)[^()<>\n]+|[^()<>\n]+\.(?:md|pdf|html))\)", Write("$1(<$2>)")),
    // pandoc's spans. Word's comments and the deletions among its tracked changes are private.
    (Prose, r"\[[^\[\]]*\]\{\.(?:comment-start|deletion)\b[^{}]*\}", Write("")),
    (Prose, r"\[([^\[\]]*)\]\{[^{}]*\.(underline|ul|smallcaps|mark)\b[^{}]*\}", Write("<span class='$2'>$1</span>")),
    (Prose, r"\[([^\[\]]*)\]ATTRIBUTES", Write("$1")),
    // The attributes of a picture, a link or code, and an anchor by itself.
    (Prose, r#"(\x01)\{[^{}]*?\b(width|height)="?([\d.]+[a-z%]*)[^{}]*\}"#, Write("$1<picture-size $2='$3'>")),
    (Prose, r"(\x01)ATTRIBUTES|\{#\p{L}[^\s{}]*\}", Write("$1")),
    // The colon before the caption of pandoc's table, and the name that Obsidian gives to a block.
    (Prose, r"(?m)\A: +|(?:^|[ \t])\^[A-Za-z0-9-]{3,}$", Write("")),
    // pandoc starts each item of Word's lettered lists with its letter and two spaces, or with a numeral in brackets.
    (
        Prose,
        r"[ \t]*\n[ \t]*((?:[a-zA-Z]|[ivx]+)[.)]  |(?:ii|iii|iv|vii|viii)\. |\((?:[a-z]|[ivx]+)\) )",
        Write("<br>$1"),
    ),
    (Prose, r"(?s)==([^\s=](?:.*?[^\s=])??)==", Write("<mark>$1</mark>")),
    // The parser raises and lowers only whole words.
    (Prose, r"\^([-+−]?[\p{L}\p{N}®™©]+)\^", Write("<sup>$1</sup>")),
    (Prose, r"(\w)\^(\w+(?:[,.\s]+\w+){1,3})\^([\s.,;:!?)]|\z)", Write("$1<sup>$2</sup>$3")),
    (Prose, r"([^~])~([-+−]?[\p{L}\p{N}]+)~", Write("$1<sub>$2</sub>")),
    (Prose, r"\^\[([^\[\]]+)\]", Write("<inline-footnote>$1</inline-footnote>")),
    // Editors let bold or struck words end in a space, which the parser does not.
    (Prose, r"\*\*([^\s*][^*]*|[^*]*[^\s*])\*\*", Write("<strong>$1</strong>")),
    (Prose, r"~~([^\s~][^~]*|[^~]*[^\s~])~~", Write("<s>$1</s>")),
    // Prices have no signs of TeX between their dollars, and a digit after the second.
    (
        Prose,
        r"\$\$[^$]*[\\^_{=+][^$]*\$\$|\$(?:[^\s$][^$]*)?[\\^_{=+][^$]*[^\s$]\$(?:\D|\z)",
        Refuse(
            "a formula cannot be set",
            r"write it as plain text or make it a picture, or write `\$` for a dollar sign",
        ),
    ),
    (
        Prose,
        r"(?m)^[ \t]*\|.*\|.*\|[ \t]*$|\| *:?-{3,}:? *\|",
        Refuse(
            "these lines are not a whole table",
            "put a line like `|---|---|` under the first row, with as many cells as that has",
        ),
    ),
    (
        Prose,
        r"\[\^[^\s\[\]]+\]",
        Refuse(
            "a footnote has no text",
            "add it on a line that starts with the same mark and a colon, or remove the mark",
        ),
    ),
    (
        Prose,
        r"!\[[^\[\]]*\][\[(]|!\[\[",
        Refuse("a picture names no file", "save it beside this one, and write ![](its-name.png)"),
    ),
];

static PATTERNS: LazyLock<Vec<Regex>> =
    LazyLock::new(|| RULES.iter().map(|(_, text, _)| pattern(&text.replace("ATTRIBUTES", ATTRIBUTES))).collect());

impl Source<'_> {
    pub fn rewrite_dialects(&mut self) -> Result<()> {
        let mut views = [None, None];
        for (&(scope, _, action), pattern) in RULES.iter().zip(&*PATTERNS) {
            for _ in 0..MOST_ROUNDS {
                let view = views[scope as usize].get_or_insert_with(|| match scope {
                    OutsideCode => self.outside_code(),
                    Prose => self.prose(),
                });
                let edits = self.edits(view, pattern, action)?;
                if edits.is_empty() {
                    break;
                }
                self.replace(edits);
                views = [None, None];
            }
        }
        Ok(())
    }

    fn edits(&self, view: &View, pattern: &Regex, action: Action) -> Result<Vec<(Range<usize>, String)>> {
        let mut edits = Vec::new();
        for passage in &view.passages {
            for found in pattern.captures_iter(&view.text[passage.clone()]) {
                let range = passage.start + found.get_match().start()..passage.start + found.get_match().end();
                match action {
                    Write(template) => edits.push((range, expand(template, &found, &self.text[passage.clone()]))),
                    Refuse(cause, remedy) => return Err(self.line_at(range.start).refuse(cause, remedy)),
                }
            }
        }
        Ok(edits)
    }
}

/// Like [`Captures::expand`], but with what was `typed` where the captures lie.
fn expand(template: &str, found: &Captures, typed: &str) -> String {
    let mut pieces = template.split('$');
    let mut text = String::from_iter(pieces.next());
    for (number, rest) in pieces.map(|piece| piece.split_at(1)) {
        let capture = found.get(number.parse().expect("a digit follows each `$`"));
        text.extend([capture.map_or("", |capture| &typed[capture.range()]), rest]);
    }
    text
}
