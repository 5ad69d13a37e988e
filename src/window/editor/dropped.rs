//! Copying a file that was dropped on the window into the book's folder.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::book::BookFile;
use crate::diagnostic::Diagnostic;
use crate::files;
use crate::output::Outputs;
use crate::project::may_be_output_of;
use crate::window::library::portable_name;

/// Pictures, fonts, pages, words and puzzles. A template is a program, and a book file can name any path.
const EXTENSIONS: [&str; 19] = [
    "png", "jpg", "jpeg", "gif", "webp", "svg", "ttf", "otf", "ttc", "pdf", "md", "markdown", "txt", "csv", "tsv",
    "json", "sdk", "sdm", "ss",
];
/// That of a picture, which is the largest that a book can use.
const LIMIT_MIB: usize = 100;

/// It returns the name that the file has beside `book_file`.
pub(super) fn add(book_file: &Path, name: &str, bytes: &[u8]) -> Result<String> {
    let name = name.rsplit(['/', '\\']).next().unwrap_or_default().trim_end_matches([' ', '.']);
    let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
    let extension = extension.to_lowercase();
    let refusal = |fault: &str| Diagnostic::error(format!("`{name}` {fault}"));
    ensure!(
        EXTENSIONS.contains(&extension.as_str()) && !has_keys(bytes),
        refusal("is not a kind of file that the window takes").remedy(
            "drop a PNG, JPEG, GIF, WebP or SVG picture, a TTF or OTF font, a PDF, Markdown, text or a file of puzzles"
        )
    );
    ensure!(!bytes.is_empty(), refusal("is empty").remedy("save it again, and drop it once more"));
    ensure!(
        bytes.len() <= LIMIT_MIB << 20,
        refusal(&format!("is over the limit of {LIMIT_MIB} MiB")).remedy("give a smaller file")
    );

    // With no second dot, it cannot pass for a record or a file of exclusions.
    let stem = portable_name(&stem.replace('.', "-"), "file");
    let mut stems = ["", "my-", "own-"].into_iter().map(|prefix| format!("{prefix}{stem}"));
    let is_free = |stem: &String| !may_be_output_of(book_file, &format!("{stem}.{extension}"));
    let stem = stems.find(is_free).unwrap_or_else(|| format!("added-{stem}"));

    let (folder, digest) = (files::folder_of(book_file), Some(files::digest(bytes)));
    let numbered = (2_u64..).map(|number| format!("{stem}-{number}"));
    let mut names = [stem.clone()].into_iter().chain(numbered).map(|stem| format!("{stem}.{extension}"));
    let serves = |name: &String| {
        let path = folder.join(name);
        path.symlink_metadata().ok().is_none_or(|found| found.is_file() && files::digest_of(&path) == digest)
    };
    let name = names.find(serves).expect("no folder holds every number");
    if !folder.join(&name).exists() {
        Outputs::new(drop).file(&folder.join(&name))?.write(bytes)?;
    }
    Ok(name)
}

/// Whether it could be read as a book file, which may have any name.
fn has_keys(bytes: &[u8]) -> bool {
    let draft = (bytes.len() as u64 <= BookFile::LIMIT_MIB << 20).then(|| BookFile::draft(&files::decode(bytes)));
    draft.flatten().is_some_and(|draft| draft.stated().as_object().is_some_and(|keys| !keys.is_empty()))
}
