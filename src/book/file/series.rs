//! `after`: a volume takes its settings from the one before it, and keeps out the puzzles of all before it.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use toml::{Table, Value};

use super::{BookFile, SectionFile, Whole};
use crate::files;

/// A key, and the table that holds it unless that is the top.
type Key = (Option<&'static str>, &'static str);

/// What belongs to one book.
const OWN: [Key; 5] =
    [(None, "isbn"), (None, "output"), (None, "after"), (Some("cover"), "spine_width"), (Some("cover"), "puzzle")];

/// What [`Chain::add`] carries on in a way of its own.
const CONTINUED: [&str; 5] = ["section", "volume", "exclude", "rejected", "words"];

const PATHS: [Key; 7] = [
    (None, "fonts"),
    (None, "templates"),
    (None, "logo"),
    (None, "introduction_file"),
    (Some("closing"), "file"),
    (Some("cover"), "image"),
    (Some("cover"), "art"),
];

/// Either key of a pair displaces an earlier volume's other one.
const RIVALS: [[&str; 2]; 3] = [["introduction", "introduction_file"], ["colour", "color"], ["image", "art"]];

/// One book file, as it stands by itself.
struct Volume {
    path: PathBuf,
    book: BookFile,
    keys: Table,
}

/// The book at `path`, with all that it has from earlier volumes. Its own paths are still relative to it.
pub(super) fn read(path: &Path) -> Result<BookFile> {
    let latest = Volume::read(path)?;
    if latest.book.after.is_none() {
        return Ok(latest.book);
    }
    let mut chain = Chain::default();
    for volume in latest.predecessors()?.into_iter().rev() {
        chain.add(volume)?;
    }
    chain.end_with(latest)
}

impl Volume {
    fn read(path: &Path) -> Result<Self> {
        let text = files::read_text(path)?;
        let book = BookFile::parse(&text).map_err(|error| anyhow!("{}, {error}", path.display()))?;
        let keys: Table = toml::from_str(&text)?;
        Ok(Self { path: path.to_owned(), book: BookFile { has_trim: keys.contains_key("trim"), ..book }, keys })
    }

    /// The latest first.
    fn predecessors(&self) -> Result<Vec<Self>> {
        let (mut volumes, mut seen) = (Vec::<Self>::new(), HashSet::new());
        while let Self { path, book: BookFile { after: Some(after), .. }, .. } = volumes.last().unwrap_or(self) {
            let cause = || format!("{}: cannot follow `after = {after:?}`", path.display());
            let named = files::folder_of(path).join(after);
            // Otherwise the path would grow with every volume.
            let folder = files::folder_of(&named).canonicalize();
            let folder = folder.with_context(|| files::cannot_read(&named)).with_context(cause)?;
            let earlier = folder.join(named.file_name().unwrap_or_default());
            ensure!(
                seen.insert(earlier.clone()),
                "{}: the volumes follow each other in a circle; remove `after` from the first",
                path.display()
            );
            volumes.push(Self::read(&earlier).with_context(cause)?);
        }
        Ok(volumes)
    }
}

/// What the volumes so far hand on.
#[derive(Default)]
struct Chain {
    settings: Table,
    /// Holds the keys of [`CONTINUED`], and the earlier volumes.
    legacy: Option<BookFile>,
}

impl Chain {
    fn add(&mut self, Volume { path, mut book, mut keys }: Volume) -> Result<()> {
        let folder = files::folder_of(&path);
        for (table, key) in PATHS {
            let values = holders(&mut keys, table).into_iter().filter_map(|holder| holder.get_mut(key));
            values.flat_map(each_of).try_for_each(|value| make_absolute(value, folder))?;
        }
        for (table, key) in OWN {
            holders(&mut keys, table).into_iter().for_each(|holder| drop(holder.remove(key)));
        }
        self.take_settings(keys);

        book.exclude.iter_mut().for_each(|excluded| *excluded = folder.join(&excluded));
        let output = book.output.take().map_or_else(|| path.clone(), |output| folder.join(output));
        self.continue_into(&mut book)?;
        book.earlier_volumes.push(EarlierVolume { manifest: output.with_extension("csv"), file: path });
        self.legacy = Some(book);
        Ok(())
    }

    fn end_with(mut self, Volume { path, book: own, keys }: Volume) -> Result<BookFile> {
        self.take_settings(keys);
        let settings: BookFile = self.settings.clone().try_into().with_context(|| path.display().to_string())?;
        let has_trim = self.settings.contains_key("trim");
        let BookFile { sections, volume, exclude, rejected, words, .. } = own;
        let mut book = BookFile { sections, volume, exclude, rejected, words, has_trim, ..settings };
        let had_sections = self.legacy.as_ref().is_some_and(|earlier| !earlier.sections.is_empty());
        self.continue_into(&mut book)?;
        ensure!(
            !(had_sections && book.sections.is_empty()),
            "{}: the volume before it lists its puzzles, and they cannot be used again; give this one a [[section]]",
            path.display()
        );
        Ok(book)
    }

    fn take_settings(&mut self, mut keys: Table) {
        keys.retain(|key, _| !CONTINUED.contains(&key));
        overlay(&mut self.settings, keys);
    }

    fn continue_into(&mut self, book: &mut BookFile) -> Result<()> {
        let Some(earlier) = self.legacy.take() else { return Ok(()) };
        if book.volume.is_none() {
            book.volume = Some(earlier.next_volume()?);
        }
        if book.sections.is_empty() {
            book.sections = earlier.sections.into_iter().filter_map(SectionFile::continued).collect();
        }
        book.words.inherit(earlier.words);
        book.exclude.extend(earlier.exclude);
        book.rejected.extend(earlier.rejected);
        book.earlier_volumes = earlier.earlier_volumes;
        Ok(())
    }
}

#[derive(Debug)]
pub(crate) struct EarlierVolume {
    pub file: PathBuf,
    pub manifest: PathBuf,
}

impl BookFile {
    /// A book with no `volume` is the first.
    pub fn next_volume(&self) -> Result<Whole<u16>> {
        let next = self.volume.map_or(1, |volume| volume.0).checked_add(1);
        next.map(Whole)
            .with_context(|| format!("volume {} is the last that there can be; start a new series", u16::MAX))
    }
}

/// Tables are joined key by key. Any other value, a list too, replaces the earlier one.
fn overlay(earlier: &mut Table, later: Table) {
    for pair in RIVALS.iter().filter(|pair| pair.iter().any(|&key| later.contains_key(key))) {
        earlier.retain(|key, _| !pair.contains(&key));
    }
    for (key, value) in later {
        match (earlier.get_mut(&key), value) {
            (Some(Value::Table(earlier)), Value::Table(later)) => overlay(earlier, later),
            (_, value) => drop(earlier.insert(key, value)),
        }
    }
}

/// The tables of this name, or else the top one.
fn holders<'a>(top: &'a mut Table, name: Option<&str>) -> Vec<&'a mut Table> {
    match name {
        Some(name) => top.get_mut(name).into_iter().flat_map(each_of).filter_map(Value::as_table_mut).collect(),
        None => vec![top],
    }
}

/// The items of a list, or a lone value.
fn each_of(value: &mut Value) -> &mut [Value] {
    match value {
        Value::Array(items) => items,
        lone => std::slice::from_mut(lone),
    }
}

fn make_absolute(value: &mut Value, folder: &Path) -> Result<()> {
    if let Value::String(relative) = value {
        let path = folder.join(&relative);
        let text = path.to_str().with_context(|| format!("the name {} is not Unicode; rename it", path.display()))?;
        *relative = text.to_owned();
    }
    Ok(())
}
