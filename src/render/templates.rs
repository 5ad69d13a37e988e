//! Where templates come from: the user's folder first, file by file, and then the embedded ones.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::diag::{FileError, FileResult};
use typst::foundations::Bytes;

use crate::files;
use crate::model::guess;

static EMBEDDED: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/book");

const FILE_LIMIT_MIB: u64 = 100;

pub(crate) fn embedded_templates() -> Vec<(String, &'static [u8])> {
    files::embedded_files(&EMBEDDED)
}

pub(super) struct Templates {
    /// As the user wrote it, and with its links resolved.
    folder: Option<(PathBuf, PathBuf)>,
}

impl Templates {
    pub fn new(folder: Option<&Path>) -> Result<Self> {
        let Some(folder) = folder else { return Ok(Self { folder: None }) };
        let remedy =
            || format!("the templates folder {} is missing; `gridpress init --templates` makes one", folder.display());
        let real = folder.canonicalize().with_context(remedy)?;
        ensure!(real.is_dir(), remedy());
        Ok(Self { folder: Some((folder.to_owned(), real)) })
    }

    /// The user's, as they wrote it.
    pub fn folder(&self) -> Option<&Path> {
        self.folder.as_ref().map(|(folder, _)| folder.as_path())
    }

    /// `name` has no `..`, which Typst refuses, but it may still be a link that leads out of the folder.
    pub fn read(&self, name: &str) -> FileResult<Bytes> {
        if let Some((_, folder)) = &self.folder
            && let Ok(path) = folder.join(name).canonicalize()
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
        let ours: Vec<_> = EMBEDDED.files().filter_map(|file| file.path().to_str()).collect();
        let entries = fs::read_dir(folder).into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.retain(|name| looks_like_template(name, &ours));
        names.sort();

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
                "{} is never used, since no template has that name; {guess}`gridpress init --templates` writes them all",
                self.describe(name)
            )
        };
        names.iter().filter(|name| !replaces_ours(name) && !is_named(name)).map(warning).collect()
    }

    /// The templates that the user's folder has in another form than ours, as the user would name them.
    pub fn changed(&self) -> Vec<String> {
        let is_changed = |(name, ours): &(String, &[u8])| self.read(name).is_ok_and(|bytes| bytes.as_slice() != *ours);
        embedded_templates().into_iter().filter(is_changed).map(|(name, _)| self.describe(&name)).collect()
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
