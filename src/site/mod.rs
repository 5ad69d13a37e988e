//! Writing out the browser player.

use std::path::{Path, PathBuf};

use anyhow::Result;
use include_dir::{Dir, include_dir};

use crate::files;
use crate::model::Id;

static PLAYER: Dir = include_dir!("$CARGO_MANIFEST_DIR/templates/player");

/// The player's files, by path from the site's folder.
pub(crate) fn player_files() -> Vec<(String, &'static [u8])> {
    files::embedded_files(&PLAYER)
}

/// Writes a page that leads to `id`, since systems drop the `#…` when they open a local file.
pub(crate) fn write_doorway(folder: &Path, id: Option<Id>) -> Result<PathBuf> {
    let target = id.map_or("index.html".to_owned(), |id| format!("index.html#{id}"));
    let page = format!(
        "<!doctype html>\n<meta charset=\"utf-8\">\n<title>gridpress</title>\n\
         <meta http-equiv=\"refresh\" content=\"0; url={target}\">\n<a href=\"{target}\">Play</a>\n"
    );
    let path = folder.join("open.html");
    files::write(&path, page.as_bytes())?;
    Ok(path)
}
