//! A chapter from a Markdown file, as Google Docs, Word by way of pandoc, Notion or Obsidian saves it.
//!
//! The text loses what is [`private`], has the marks of editors' [`dialects`] rewritten, and is then parsed into a
//! [`tree`]. Whatever cannot be set is refused with its line.

mod builder;
mod dialects;
mod html;
mod pictures;
mod private;
mod source;
#[cfg(test)]
mod tests;
mod tree;

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use regex::Regex;
use serde::Deserialize;

use self::builder::Builder;
pub(crate) use self::pictures::PictureSource;
use self::source::Source;
pub(crate) use self::tree::Node;
use self::tree::Tree;
use super::Book;
use super::keys::{KeyValue, Kind};
use super::kind::Content;
use crate::diagnostic::Diagnostic;
use crate::files;

/// The whole file, with the pictures that stand in it as `data:`.
const LIMIT_MIB: u64 = 50;
/// Some 400 pages.
const TEXT_LIMIT_MIB: usize = 1;

#[derive(Clone, Debug, Deserialize)]
#[serde(from = "PathBuf")]
pub(crate) struct Markdown {
    path: PathBuf,
    tree: Tree,
}

impl From<PathBuf> for Markdown {
    fn from(path: PathBuf) -> Self {
        Self { path, tree: Tree::default() }
    }
}

impl KeyValue for Markdown {
    fn kind() -> Kind {
        Kind::Path(Content::Markdown)
    }

    fn to_toml(&self) -> Option<toml::Value> {
        self.path.to_toml()
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        visit(&mut self.path);
    }

    fn inputs(&self) -> Vec<&Path> {
        std::iter::once(self.path.as_path()).chain(self.pictures().iter().filter_map(PictureSource::file)).collect()
    }
}

impl Markdown {
    fn read(&mut self) -> Result<()> {
        let name = self.path.display();
        let text = files::read_text(&self.path, LIMIT_MIB)?;
        self.tree = parse(&self.path, &text)?;
        ensure!(
            !self.tree.blocks.is_empty(),
            "{name} has nothing to print; write in it, or remove the setting that names it"
        );
        Ok(())
    }

    /// In the order of their nodes' `index`.
    pub fn pictures(&self) -> &[PictureSource] {
        &self.tree.pictures
    }

    /// What prints under this title. A file often starts with the same words, which are not printed twice.
    pub fn blocks_under(&self, title: &str) -> &[Node] {
        match &self.tree.blocks[..] {
            [first, rest @ ..] if first.is_heading(title) => rest,
            all => all,
        }
    }
}

/// The tree of the `text` of the file at `path`, beside which its pictures are sought.
fn parse(path: &Path, text: &str) -> Result<Tree> {
    let embedded: usize = pattern(r"data:image/[[:alnum:]+/=;,.%-]+").find_iter(text).map(|data| data.len()).sum();
    ensure!(
        text.len() - embedded <= TEXT_LIMIT_MIB << 20,
        "{} is over the limit of {TEXT_LIMIT_MIB} MiB of text; give a shorter file",
        path.display()
    );
    let mut source = Source::new(path, text);
    source.remove_private_text()?;
    source.rewrite_dialects()?;
    Builder::build(&source)
}

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("our own patterns are valid")
}

impl Book {
    /// Reads every Markdown file that it names.
    pub(super) fn read_prose(&mut self) -> Result<()> {
        let closing = self.closing.iter_mut().flat_map(|closing| &mut closing.file);
        for markdown in closing.chain(&mut self.introduction_file) {
            markdown.read()?;
            self.origins.extend(&markdown.tree.origins);
        }
        Ok(())
    }

    /// Each chapter has its words from one place.
    pub(super) fn check_prose(&self) -> Result<()> {
        ensure!(
            self.introduction.as_ref().is_none_or(|text| text.trim().is_empty()) || self.introduction_file.is_none(),
            Diagnostic::error("there is both an `introduction` and an `introduction_file`; remove one")
                .key("introduction")
        );
        for (index, closing) in self.closing.iter().enumerate() {
            let fault = match (&closing.text, &closing.file) {
                (Some(text), Some(_)) if !text.trim().is_empty() => "has both `text` and `file`; remove one",
                (None, None) => "has no words; give it a `text`, or a Markdown `file`",
                _ => continue,
            };
            let refusal = Diagnostic::error(format!("the [[closing]] `{}` {fault}", closing.title));
            bail!(refusal.key(format_args!("closing.{index}.text")));
        }
        Ok(())
    }
}
