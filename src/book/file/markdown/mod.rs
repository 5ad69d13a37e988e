//! A chapter from a Markdown file.

mod quotes;
mod tree;

use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use serde::Deserialize;

pub(crate) use self::tree::Node;
use self::tree::Tree;
use super::Book;
use super::keys::{KeyValue, Kind};
use crate::files;

/// Some 400 pages.
const LIMIT_MIB: u64 = 1;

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
        Kind::Path
    }

    fn to_toml(&self) -> Option<toml::Value> {
        self.path.to_toml()
    }

    fn for_each_path(&mut self, visit: &mut dyn FnMut(&mut PathBuf)) {
        visit(&mut self.path);
    }

    fn inputs(&self) -> Vec<&Path> {
        std::iter::once(&self.path).chain(self.pictures()).map(PathBuf::as_path).collect()
    }
}

impl Markdown {
    fn read(&mut self) -> Result<()> {
        let name = self.path.display();
        let text = files::read_text(&self.path, LIMIT_MIB)?;
        let folder = self.path.parent().unwrap_or(Path::new(""));
        self.tree = Tree::parse(&text, folder).map_err(|error| anyhow!("{name}, {error:#}"))?;
        ensure!(!self.tree.blocks.is_empty(), "{name} has nothing to print; write in it, or remove its key");
        Ok(())
    }

    /// In the order of their nodes' `index`.
    pub fn pictures(&self) -> &[PathBuf] {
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

impl Book {
    /// Reads every Markdown file that it names.
    pub(super) fn read_prose(&mut self) -> Result<()> {
        let closing = self.closing.iter_mut().flat_map(|closing| &mut closing.file);
        closing.chain(&mut self.introduction_file).try_for_each(Markdown::read)
    }

    /// Each chapter has its words from one place.
    pub(super) fn check_prose(&self) -> Result<()> {
        ensure!(
            self.introduction.as_ref().is_none_or(|text| text.trim().is_empty()) || self.introduction_file.is_none(),
            "there is both an `introduction` and an `introduction_file`; remove one"
        );
        for closing in &self.closing {
            let title = &closing.title;
            match (&closing.text, &closing.file) {
                (Some(_), Some(_)) => bail!("the [[closing]] `{title}` has both `text` and `file`; remove one"),
                (None, None) => bail!("the [[closing]] `{title}` has no words; give it a `text`, or a Markdown `file`"),
                _ => {}
            }
        }
        Ok(())
    }
}
