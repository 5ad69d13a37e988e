//! Where the window puts new books, and which books it has opened lately.

#[cfg(test)]
mod tests;

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use serde_json::Value as Json;
use toml::de::DeTable;

use crate::book::{Book, BookFile, Keys, Overrides, Starter};
use crate::diagnostic::Diagnostic;
use crate::files;
use crate::output::{self, Outputs};
use crate::project::{BOOK_FILE, Start};
use crate::text::is_direction_control;

const OWN_FOLDER: &str = "gridpress";
const MOST_RECENT: usize = 12;
/// In characters. Even with four bytes for each, the name of a file's draft stays within every system's limit.
const LONGEST_NAME: usize = 50;

pub(crate) struct Library {
    folder: PathBuf,
    /// The file that lists the recent books, if the user has a place for one.
    list: Option<PathBuf>,
}

pub(crate) struct Recent {
    pub title: String,
    pub path: PathBuf,
}

impl Library {
    /// Nothing is written until there is a book.
    pub fn open() -> Result<Self> {
        let documents = dirs::document_dir().filter(|folder| folder.is_dir()).or_else(dirs::home_dir);
        let documents = documents.context("there is no home folder for new books; set HOME to one")?;
        let list = dirs::data_local_dir().map(|data| data.join(OWN_FOLDER).join("recent.json"));
        Ok(Self { folder: documents.join(OWN_FOLDER), list })
    }

    /// Where new books go.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// The latest comes first.
    pub fn recent(&self) -> Vec<Recent> {
        self.recent_paths().into_iter().map(|path| Recent { title: title_of(&path), path }).collect()
    }

    fn recent_paths(&self) -> Vec<PathBuf> {
        let read = |list| serde_json::from_slice::<Vec<PathBuf>>(&files::read_limited(list, 1).ok()?).ok();
        self.list.as_deref().and_then(read).into_iter().flatten().filter(|path| path.is_file()).collect()
    }

    pub fn note_opened(&self, path: &Path) {
        let Some(list) = &self.list else { return };
        let others = self.recent_paths().into_iter().filter(|other| !files::is_same(other, path));
        let paths = Vec::from_iter([files::place_of(path)].into_iter().chain(others).take(MOST_RECENT));
        let keep = || {
            output::create_folder(files::folder_of(list))?;
            Outputs::new(drop).file(list)?.write(&serde_json::to_vec_pretty(&paths)?)
        };
        // The list only saves typing, so no work stops for it.
        keep().ok();
    }

    /// Starts a book in a new folder, and returns its book file. With no `title`, it has the starter's own.
    pub fn create(&self, starter: Starter, title: &str) -> Result<PathBuf> {
        let title = Vec::from_iter(title.split_whitespace()).join(" ");
        let mut text = Start::Kind(starter).text(&self.folder, None)?;
        if !title.is_empty() {
            text = with_title(&text, &title).context("the starter has no place for a title")?;
        }
        let file = BookFile::parse(BOOK_FILE.as_ref(), text)?;
        Book::resolve([&file], &Overrides::default())?.tidy()?;
        start_book(&self.folder, file.own.title.as_deref().unwrap_or_default(), |_| Ok(file.text.clone()))
    }

    /// The book file that the user means by a path to it or to its folder. A relative one may lead from [`Self::folder`].
    pub fn find(&self, typed: &Path) -> Result<PathBuf> {
        let typed = typed.to_str().map_or(typed, |text| text.trim().trim_matches(['"', '\'', '“', '”']).as_ref());
        ensure!(typed != "", Diagnostic::error("no book is named").remedy("type the path of its folder"));
        let named = match typed.strip_prefix("~").ok().zip(dirs::home_dir()) {
            Some((rest, home)) => home.join(rest),
            None if !typed.exists() && self.folder.join(typed).exists() => self.folder.join(typed),
            None => typed.to_owned(),
        };
        let refusal = |fault: &str| {
            Diagnostic::error(format!("{} {fault}", named.display()))
                .remedy(format!("give the path of a book file such as {BOOK_FILE}, or of the folder that has it"))
        };
        ensure!(named.exists(), refusal("does not exist"));
        let path = if named.is_dir() { named.join(BOOK_FILE) } else { named.clone() };
        ensure!(path.exists(), refusal(&format!("has no {BOOK_FILE}")));
        ensure!(path.is_file() && files::has_extension(&path, "toml"), refusal("is not a book file"));
        let text = files::decode(&files::read_limited(&path, BookFile::LIMIT_MIB)?);
        ensure!(may_be_book_file(&text), refusal("is not a book file"));
        Ok(files::place_of(&path))
    }
}

/// A starter's `big` words go if the new title lacks them, since the cover would be refused.
fn with_title(text: &str, title: &str) -> Option<String> {
    let mut draft = BookFile::draft(text)?;
    draft.set(&["title".into()], &title.into())?;
    let big = ["cover".into(), "big".into()];
    if draft.stated_at(&big).is_some_and(|big| title.split(' ').all(|word| big != word)) {
        draft.set(&big, &Json::Null)?;
    }
    Some(draft.text())
}

/// A book file with slips in it is one too. The TOML of other programs has mostly keys that we do not know.
fn may_be_book_file(text: &str) -> bool {
    let (tree, slips) = DeTable::parse_recoverable(text);
    let names = Vec::from_iter(tree.get_ref().keys().map(|name| name.get_ref().to_lowercase()));
    let known = names.iter().filter(|name| Book::key(name).is_some()).count();
    if names.is_empty() { slips.is_empty() } else { 2 * known >= names.len() }
}

/// Its own title or that of its series, or else its folder's name.
fn title_of(path: &Path) -> String {
    let stated = || {
        let file = BookFile::read(path).ok()?;
        let earlier = file.earlier_volumes().unwrap_or_default();
        let title = earlier.iter().chain([&file]).rev().find_map(|volume| volume.own.title.as_ref())?;
        let volume = file.own.volume.map(|number| format!(", volume {}", number.0));
        Some(format!("{title}{}", volume.unwrap_or_default()))
    };
    stated().unwrap_or_else(|| files::folder_of(path).file_name().unwrap_or_default().display().to_string())
}

/// Writes a book file into a new folder of `parent`, whose name is `name` or else has a number after that.
pub(super) fn start_book(parent: &Path, name: &str, text_in: impl Fn(&Path) -> Result<String>) -> Result<PathBuf> {
    output::create_folder(parent)?;
    let name = portable_name(name, "Puzzle book");
    let numbered = (2_u64..).map(|number| format!("{name} ({number})"));
    let folders = [name.clone()].into_iter().chain(numbered).map(|name| parent.join(name));
    for folder in folders {
        match fs::create_dir(&folder) {
            Err(error) if error.kind() == ErrorKind::AlreadyExists => continue,
            made => {
                made.with_context(|| format!("cannot make {} (check that you may write there)", folder.display()))?
            }
        }
        let path = folder.join(BOOK_FILE);
        let written = text_in(&folder).and_then(|text| Outputs::new(drop).file(&path)?.write(text.as_bytes()));
        return written.map(|()| files::place_of(&path)).inspect_err(|_| drop(fs::remove_dir(&folder)));
    }
    bail!("{} has no room for another book", parent.display())
}

/// `text` as a name that every system allows for a file or a folder, and that hides none.
pub(super) fn portable_name(text: &str, otherwise: &str) -> String {
    let is_forbidden =
        |symbol: char| symbol.is_control() || is_direction_control(symbol) || r#"<>:"/\|?*"#.contains(symbol);
    let words = text.split(|symbol: char| is_forbidden(symbol) || symbol.is_whitespace()).filter(|it| !it.is_empty());
    let name = String::from_iter(Vec::from_iter(words).join(" ").chars().take(LONGEST_NAME));
    let name = name.trim_matches(['.', ' ']);
    // Windows keeps these names for devices, whatever follows a dot.
    let stem = name.split('.').next().unwrap_or_default().trim_end().to_uppercase();
    let is_port = |prefix| {
        stem.strip_prefix(prefix).is_some_and(|it| it.chars().count() == 1 && it.starts_with(char::is_numeric))
    };
    match name {
        "" => otherwise.to_owned(),
        _ if ["CON", "PRN", "AUX", "NUL"].contains(&&*stem) || is_port("COM") || is_port("LPT") => format!("_{name}"),
        _ => name.to_owned(),
    }
}
