//! The user's own words that recur from page to page: the running head and foot, and quotations.

use std::fmt;
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::keys::{KeyValue, Kind, text_values};
use super::kind::Content;
use super::values::LINE_LIMIT;
use super::{Book, Style};
use crate::files;
use crate::text::{for_page, with_apostrophes};

const PLACEHOLDERS: [&str; 4] = ["title", "chapter", "series", "author"];
/// In characters. More would take a good part of the page from its puzzles.
const QUOTATION_LIMIT: usize = 400;
const QUOTATIONS_LIMIT_MIB: u64 = 1;
/// What may stand between a quotation and the name of its author.
const BEFORE_AUTHOR: [&str; 4] = [" -- ", " — ", " – ", "\t"];

/// A running head or foot. Its parts keep their placeholders, which templates fill.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct RunningLine {
    pub spine: String,
    pub middle: String,
    pub edge: String,
}

impl RunningLine {
    pub fn is_empty(&self) -> bool {
        self.spine.is_empty() && self.middle.is_empty() && self.edge.is_empty()
    }
}

impl FromStr for RunningLine {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        ensure!(text.chars().count() <= LINE_LIMIT, "it is too long for a line; shorten it to {LINE_LIMIT} characters");
        let mut names = text.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        if let Some(name) = names.find(|name| !PLACEHOLDERS.contains(name)) {
            bail!("`{{{name}}}` stands for nothing here; the choices are {{{}}}", PLACEHOLDERS.join("}, {"));
        }
        let parts = text.split('|').map(|part| with_apostrophes(&for_page(part.trim())).replace('\n', " "));
        Ok(match Vec::from_iter(parts).as_slice() {
            [middle] => Self { middle: middle.clone(), ..Self::default() },
            [spine, edge] => Self { spine: spine.clone(), edge: edge.clone(), ..Self::default() },
            [spine, middle, edge] => Self { spine: spine.clone(), middle: middle.clone(), edge: edge.clone() },
            _ => bail!("`{text}` has over three parts; give one each for the spine, the middle and the edge"),
        })
    }
}

impl fmt::Display for RunningLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.spine.as_str(), self.middle.as_str(), self.edge.as_str()) {
            ("", middle, "") => f.write_str(middle),
            (spine, "", edge) => write!(f, "{spine} | {edge}"),
            (spine, middle, edge) => write!(f, "{spine} | {middle} | {edge}"),
        }
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Quotation {
    pub words: String,
    pub author: Option<String>,
}

impl FromStr for Quotation {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let length = text.trim().chars().count();
        ensure!(length > 0, "a quotation is empty; remove it");
        ensure!(length <= QUOTATION_LIMIT, "a quotation has {length} characters; shorten it to {QUOTATION_LIMIT}");
        let tidied = |part: &str| with_apostrophes(&Vec::from_iter(for_page(part).split_whitespace()).join(" "));
        // Word processors put a no-break space before a dash.
        let text = &text.replace(['\u{a0}', '\u{202f}'], " ");
        // A dash within a sentence goes on in lower case, and a name does not.
        let cuts = BEFORE_AUTHOR.iter().filter_map(|mark| text.trim().rsplit_once(mark));
        let cut = cuts.filter(|(_, name)| !name.trim().starts_with(char::is_lowercase)).min_by_key(|cut| cut.1.len());
        Ok(match cut {
            Some((words, author)) => Self { words: tidied(words), author: Some(tidied(author)) },
            None => Self { words: tidied(text), author: None },
        })
    }
}

impl fmt::Display for Quotation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.words)?;
        self.author.iter().try_for_each(|author| write!(f, " -- {author}"))
    }
}

text_values!(RunningLine: Kind::Form("text"), Quotation: Kind::Form("text"));

/// A text file with a quotation on each line.
#[derive(Clone, Debug, Deserialize)]
#[serde(from = "PathBuf")]
pub(crate) struct QuotationsFile {
    path: PathBuf,
    quotations: Vec<Quotation>,
}

impl From<PathBuf> for QuotationsFile {
    fn from(path: PathBuf) -> Self {
        Self { path, quotations: Vec::new() }
    }
}

impl KeyValue for QuotationsFile {
    fn kind() -> Kind {
        Kind::Path(Content::Any)
    }

    fn to_toml(&self) -> Option<toml::Value> {
        self.path.to_toml()
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        visit(&mut self.path);
    }

    fn inputs(&self) -> Vec<&Path> {
        vec![&self.path]
    }
}

impl Book {
    pub(super) fn read_quotations(&mut self) -> Result<()> {
        let Some(QuotationsFile { path, quotations }) = &mut self.style.quotations_file else { return Ok(()) };
        ensure!(self.style.quotations.is_empty(), "there are both `quotations` and a `quotations_file`; remove one");
        let text = files::read_text(path, QUOTATIONS_LIMIT_MIB)?;
        files::check_decoded(path, &text)?;
        let text = text.replace("\r\n", "\n").replace('\r', "\n");
        quotations.clear();
        for (number, line) in (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()) {
            self.origins.add(path, number, line);
            // Lists of quotations often have the name on a line of its own.
            let name = line.trim().strip_prefix(['—', '–', '-', '~']).map(|name| name.trim_start_matches('-'));
            let unsigned = quotations.pop_if(|last| last.author.is_none() && name.is_some() && !text.starts_with('-'));
            let whole = match unsigned.zip(name) {
                Some((last, name)) => format!("{last} -- {name}"),
                None => line.trim().trim_start_matches(['-', '*', '•']).to_owned(),
            };
            match whole.parse() {
                Ok(quotation) => quotations.push(quotation),
                Err(error) => bail!("{}, line {number}: {error}", path.display()),
            }
        }
        ensure!(!quotations.is_empty(), "{} has no quotation; write one on each line", path.display());
        Ok(())
    }
}

impl Style {
    pub fn all_quotations(&self) -> &[Quotation] {
        self.quotations_file.as_ref().map_or(&self.quotations, |file| &file.quotations)
    }
}
