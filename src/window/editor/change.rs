//! The changes that the page asks for, and what it may not ask for.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use serde::Deserialize;
use serde_json::Value as Json;

use crate::book::{Book, BookFile, KeyValue, Keys};
use crate::diagnostic::Diagnostic;
use crate::files;
use crate::outline::Step;

/// No key lies deeper, and a longer path is refused before it is followed.
const LONGEST_PATH: usize = 8;

#[derive(Debug, Deserialize)]
#[serde(tag = "op", rename_all = "lowercase")]
pub(crate) enum Change {
    /// A `value` of `null` removes the key. `was` is what the page showed as stated.
    Set {
        path: Vec<Step>,
        value: Json,
        #[serde(default)]
        was: Json,
    },
    /// A path that ends in no index is that of the list, and the item goes at its end.
    Insert {
        path: Vec<Step>,
        value: Json,
    },
    Remove {
        path: Vec<Step>,
    },
    Move {
        path: Vec<Step>,
        to: usize,
    },
}

/// The page has not seen the file as it is now.
#[derive(Debug, thiserror::Error)]
#[error(
    "the book file has been changed elsewhere meanwhile, so this was not saved; look at it again, and try once more"
)]
pub(crate) struct Conflict;

impl Change {
    fn path(&self) -> &[Step] {
        let (Self::Set { path, .. } | Self::Insert { path, .. } | Self::Remove { path } | Self::Move { path, .. }) =
            self;
        path
    }

    fn is_removal(&self) -> bool {
        matches!(self, Self::Remove { .. } | Self::Set { value: Json::Null, .. })
    }
}

/// The `text` of the book file at `path`, with these changes.
pub(super) fn apply(changes: &[Change], path: &Path, text: &str, inherited: &Book) -> Result<String> {
    files::check_decoded(path, text)?;
    let Some((seen, mut draft)) = BookFile::draft(text).zip(BookFile::draft(text)) else {
        BookFile::parse(path, text.to_owned())?;
        bail!(Diagnostic::error("the file is not TOML").in_file(path).remedy("mend it in a text editor"));
    };
    let folder = files::folder_of(path);
    draft.inherit(inherited, folder);
    for change in changes {
        let missing = || Diagnostic::error(format!("the book file has no place for `{}`", dotted(change.path())));
        ensure!(change.path().len() <= LONGEST_PATH, missing());
        let outcome = match change {
            Change::Set { path, value, was } => {
                // An earlier change of the same request may have moved the key, or taken it away.
                ensure!([&seen, &draft].iter().any(|it| it.stated_at(path).unwrap_or_default() == *was), Conflict);
                draft.set(path, value)
            }
            Change::Insert { path, value } => match path.split_last() {
                Some((&Step::Index(index), list)) => draft.insert(list, Some(index), value),
                _ => draft.insert(path, None, value),
            },
            Change::Remove { path } => draft.remove(path),
            Change::Move { path, to } => draft.shift(path, *to),
        };
        outcome.with_context(missing)?;
    }

    let (mut before, after) = (seen.reading(), draft.reading());
    inherited.clone().for_each_path(&mut |path| before.paths.extend([files::way_to(path, folder).into()]));
    after.paths.difference(&before.paths).try_for_each(|path| check_is_inside(path, folder))?;
    // Taking one of several clashing keys away is a step to a sound file, although it leaves another clash.
    if before.is_sound() || !changes.iter().all(Change::is_removal) {
        after.check_is_no_worse(&before)?;
    }
    Ok(draft.text())
}

/// The page may read and write through any path in the book file, so it can name only what lies in the book's folder.
fn check_is_inside(path: &Path, folder: &Path) -> Result<()> {
    let typed = path.to_string_lossy();
    // Windows drops the spaces at the end of a name, and reads what comes before a colon as a drive.
    let leads_up = typed.split(['/', '\\']).any(|part| part.trim() == "..");
    let is_absolute = typed.starts_with(['/', '\\']) || typed.contains(':');
    let stays_inside = || {
        let (whole, folder) = (folder.join(path), folder.canonicalize().ok()?);
        let existing = whole.ancestors().find(|part| part.symlink_metadata().is_ok())?;
        Some(existing.canonicalize().ok()?.starts_with(folder))
    };
    ensure!(
        !leads_up && !is_absolute && stays_inside() == Some(true),
        Diagnostic::error(format!("`{typed}` is not a path within the book's folder"))
            .remedy("drop the file on the window, which copies it there")
    );
    Ok(())
}

fn dotted(path: &[Step]) -> String {
    Vec::from_iter(path.iter().map(Step::to_string)).join(".")
}

/// What to call these changes after "Undo".
pub(super) fn in_words(changes: &[Change]) -> String {
    let Some(main) = changes.iter().find(|change| !change.is_removal()).or(changes.first()) else {
        return "the change".to_owned();
    };
    let names = Vec::from_iter(main.path().iter().filter_map(Step::name));
    // The name of a phrase, of an edition or of a side leads to no key with a label of its own.
    let keys = (1..=names.len()).rev().filter_map(|length| Book::key(&names[..length].join(".")));
    let mut labels = keys.filter(|key| !key.help.is_empty()).map(|key| key.label.as_str());
    let label = labels.next().unwrap_or("a setting");
    let item = match main.path() {
        [list, Step::Index(index)] if list.name() == Some("section") => format!("section {}", index + 1),
        [.., Step::Index(_)] => format!("an item of “{label}”"),
        _ => format!("“{label}”"),
    };
    match main {
        Change::Set { .. } => format!("the change of {item}"),
        Change::Insert { .. } => format!("adding {item}"),
        Change::Remove { .. } => format!("removing {item}"),
        Change::Move { .. } => format!("moving {item}"),
    }
}
