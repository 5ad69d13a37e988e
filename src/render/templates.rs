//! Where templates come from: the user's folder first, file by file, and then the embedded ones.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use include_dir::{Dir, include_dir};
use typst::diag::{FileError, FileResult};
use typst::foundations::Bytes;

use crate::files;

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

    /// How to name a template to the user.
    pub fn describe(&self, name: &str) -> String {
        match self.folder.as_ref().map(|(folder, _)| folder.join(name)).filter(|path| path.exists()) {
            Some(path) => path.display().to_string(),
            None => format!("built-in {name}"),
        }
    }
}
