//! Where templates come from: the user's folder first, file by file, and then the embedded ones.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::diag::{FileError, FileResult};
use typst::foundations::Bytes;
use typst::syntax::Source;

use crate::files;
use crate::model::guess;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/book");

const FILE_LIMIT_MIB: u64 = 100;

/// The one template that is meant to be replaced. It uses only hooks, which every release keeps, so it has no stamp.
pub(crate) const HOOKS_FILE: &str = "my-theme.typ";

/// The line by which a copy of any other template says what it was written for. The number must rise in each release
/// that changes what templates import from each other, or the data that they read.
const STAMP: &str = "// gridpress templates, version 3";

/// The templates that say which grids stand on which page, and in what surroundings.
const PAGINATING: [&str; 5] = ["answers.typ", "book.typ", "key.typ", "puzzles.typ", "slots.typ"];

fn embedded_names() -> impl Iterator<Item = &'static str> {
    EMBEDDED.files().filter_map(|file| file.path().to_str())
}

/// One of our templates, as the user's folder must hold it.
pub(crate) fn copy_of_template(name: &str) -> Result<Bytes> {
    let file = EMBEDDED.get_file(name).with_context(|| {
        let (guess, names) = (guess(name, embedded_names()), Vec::from_iter(embedded_names()).join(", "));
        format!("no template is called `{name}`; {guess}the templates are {names}")
    })?;
    Ok(stamped(name, Bytes::new(file.contents())))
}

/// A source of a document, with the stamp if it is a template that needs one.
pub(super) fn stamped(name: &str, source: Bytes) -> Bytes {
    if needs_stamp(name) && !has_stamp(&source) {
        Bytes::new([STAMP.as_bytes(), b"\n", &source].concat())
    } else {
        source
    }
}

fn needs_stamp(name: &str) -> bool {
    name != HOOKS_FILE && EMBEDDED.contains(name)
}

fn has_stamp(source: &[u8]) -> bool {
    files::decode(source).lines().any(|line| line.trim_end().ends_with(STAMP))
}

#[derive(Default)]
pub(super) struct Templates {
    /// As the user wrote it, and with its links resolved.
    folder: Option<(PathBuf, PathBuf)>,
    /// Each template that a document has used, by name, so that the next one need not parse it again.
    pub parsed: Mutex<BTreeMap<String, (Bytes, Source)>>,
}

impl Templates {
    pub fn new(folder: Option<&Path>) -> Result<Self> {
        let Some(folder) = folder else { return Ok(Self::default()) };
        let remedy =
            || format!("the templates folder {} is missing; `gridpress init --templates` makes one", folder.display());
        let real = files::resolved(folder).with_context(remedy)?;
        ensure!(real.is_dir(), remedy());
        let templates = Self { folder: Some((folder.to_owned(), real)), ..Self::default() };
        let outdated = templates.outdated();
        ensure!(
            outdated.is_empty(),
            "the folder {} has templates that are not for this release of gridpress, since they lack the line `{STAMP}`: {}; \
             move them away to use ours. To keep your design, make your changes again in the {HOOKS_FILE} that \
             `gridpress init --templates` writes, or in a new copy from `gridpress init --override NAME.typ`",
            folder.display(),
            if outdated.len() > 4 {
                format!("{} and {} more", outdated[..3].join(", "), outdated.len() - 3)
            } else {
                outdated.join(", ")
            },
        );
        Ok(templates)
    }

    /// The names in the user's folder, in order.
    fn own_names(&self) -> Vec<String> {
        let entries = self.folder.iter().flat_map(|(_, folder)| fs::read_dir(folder).into_iter().flatten().flatten());
        let mut names = Vec::from_iter(entries.filter_map(|entry| entry.file_name().into_string().ok()));
        names.sort();
        names
    }

    /// The user's templates that were written for another release.
    fn outdated(&self) -> Vec<String> {
        let mut names = self.own_names();
        names.retain(|name| name.ends_with(".typ") && !name.starts_with('.'));
        let is_unstamped =
            |name: &String| name != HOOKS_FILE && self.read(name).is_ok_and(|source| !has_stamp(&source));
        // Beside a current template, a file with a name of its own is one that the user imports. With none, it is a
        // template that another release had.
        let has_current = !names.iter().all(is_unstamped);
        names.retain(|name| is_unstamped(name) && (needs_stamp(&name.to_lowercase()) || !has_current));
        names
    }

    /// The user's, as they wrote it.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_ref().map(|(folder, _)| folder.as_path())
    }

    /// `name` has no `..`, which Typst refuses, but it may still be a link that leads out of the folder.
    pub fn read(&self, name: &str) -> FileResult<Bytes> {
        if let Some((_, folder)) = &self.folder
            && let Ok(path) = files::resolved(&folder.join(name))
        {
            if !path.starts_with(folder) {
                return Err(FileError::Other(Some("templates can read only their own folder".into())));
            }
            let bytes = files::read_limited(&path, FILE_LIMIT_MIB);
            return bytes.map(Bytes::new).map_err(|error| FileError::Other(Some(format!("{error:#}").into())));
        }
        let embedded = EMBEDDED.get_file(name).map(|file| Bytes::new(file.contents()));
        embedded.ok_or_else(|| FileError::NotFound(name.into()))
    }

    /// A warning for each file that looks like a template, but neither replaces one of ours nor is named in another.
    pub fn warnings(&self) -> Vec<String> {
        let Some((_, folder)) = &self.folder else { return Vec::new() };
        let ours = Vec::from_iter(embedded_names());
        let mut names = self.own_names();
        names.retain(|name| looks_like_template(name, &ours));

        let sources: Vec<_> = names.iter().filter_map(|name| self.read(name).ok()).collect();
        let is_named = |name: &str| {
            let mut texts = sources.iter().filter_map(|source| source.as_str().ok());
            texts.any(|text| text.contains(&format!("\"{name}\"")) || text.contains(&format!("/{name}\"")))
        };
        // The file system says whether letter case matters. An editor's backup, such as `title.typ~`, passes too.
        let replaces_ours = |name: &str| {
            let is_same = |our: &str| same_file::is_same_file(folder.join(our), folder.join(name)).unwrap_or(false);
            ours.iter().any(|our| is_same(our) || name.starts_with(our) && folder.join(our).exists())
        };
        let warning = |name: &String| {
            let guess = guess(name, ours.iter().copied());
            format!(
                "{} is never used, since no template has that name; {guess}`gridpress init --override NAME.typ` copies one",
                self.describe(name)
            )
        };
        names.iter().filter(|name| !replaces_ours(name) && !is_named(name)).map(warning).collect()
    }

    /// The templates that the user's folder replaces, as the user would name them.
    pub fn replaced(&self) -> Vec<String> {
        let names = self.own_names().into_iter().filter(|name| EMBEDDED.contains(name));
        names.map(|name| self.describe(&name)).collect()
    }

    /// Whether the pages of grids can be set apart from the rest of a book. A user's own order of pages could not be
    /// repeated in `batch.typ`.
    pub fn allow_batches(&self) -> bool {
        self.folder.as_ref().is_none_or(|(_, folder)| PAGINATING.iter().all(|name| !folder.join(name).exists()))
    }

    /// Whether the lessons and the hints can be set before the book has pages. A user's hook might ask for one.
    pub fn allow_pieces(&self) -> bool {
        self.folder.is_none()
    }

    /// How to name a template to the user.
    pub fn describe(&self, name: &str) -> String {
        match self.folder.as_ref().map(|(folder, _)| folder.join(name)).filter(|path| path.exists()) {
            Some(path) => path.display().to_string(),
            None => format!("built-in {name}"),
        }
    }
}

/// As `titel.typ`, `title.typ.txt` and `title.tpy` do, but no hidden file.
fn looks_like_template(name: &str, ours: &[&str]) -> bool {
    let name = name.to_lowercase();
    !name.starts_with('.') && (name.contains(".typ") || ours.iter().any(|our| strsim::osa_distance(&name, our) <= 1))
}
