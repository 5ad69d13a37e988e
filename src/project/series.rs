//! The other volumes of a book's series, whose puzzles it must not repeat.
//!
//! `after` leads to the earlier volumes. Nothing in a book file leads to the later ones, or to a second sequel of the
//! same volume, so each volume enters its puzzles in the record of the first.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::stored::{self, Stored};
use crate::book::{Background, Book, BookFile, Lock, PuzzleName};
use crate::diagnostic::{Action, Diagnostic, Reporter};
use crate::files;
use crate::language::counted;
use crate::model::Id;

#[derive(Default)]
pub(super) struct Series {
    /// From the first volume on.
    pub earlier: Vec<Volume>,
    /// The puzzles of each volume but the first, by its book file.
    pub sequels: BTreeMap<PathBuf, Vec<PuzzleName>>,
    /// The book file of the volume whose series this is.
    own_place: PathBuf,
}

pub(super) struct Volume {
    pub file: BookFile,
    pub stored: Stored,
}

impl Series {
    pub fn of(file: Option<&BookFile>, stored: &Stored) -> Result<Self> {
        let Some(file) = file else { return Ok(Self::default()) };
        let earlier = file.earlier_volumes()?.into_iter().map(Volume::open).collect::<Result<Vec<_>>>()?;
        let (first_file, first) = earlier.first().map_or((file, stored), |volume| (&volume.file, &volume.stored));
        let records = earlier.iter().map(|volume| &volume.stored).chain([stored]).map(|stored| &stored.record);
        let mut sequels = BTreeMap::from_iter(records.rev().flat_map(|record| record.sequels.clone()));
        if first.is_built() && !(first.has_record && files::is_writable(&first.record_path())) {
            sequels.extend(sequels_nearby(first_file));
        }
        // A volume that has been renamed or moved must not take its former self for another.
        let own = HashSet::<_>::from_iter(stored.puzzles());
        sequels.retain(|file, names| {
            let is_former_self =
                Some(file) == stored.record.book_file.as_ref() || names.iter().any(|name| own.contains(name));
            file.exists() || !is_former_self
        });
        Ok(Self { earlier, sequels, own_place: files::place_of(&file.path) })
    }

    pub fn earlier_files(&self) -> impl Iterator<Item = &BookFile> {
        self.earlier.iter().map(|volume| &volume.file)
    }

    pub fn inputs(&self) -> impl Iterator<Item = PathBuf> {
        self.earlier.iter().flat_map(|volume| [volume.file.path.clone(), volume.stored.manifest.clone()])
    }

    /// What the earlier volumes were told to keep out.
    pub fn exclusions(&self) -> impl Iterator<Item = PathBuf> {
        self.earlier
            .iter()
            .map(|volume| stored::exclusions_beside(&volume.stored.manifest))
            .filter(|path| path.exists())
    }

    /// What the series means for a volume that keeps these `own` puzzles.
    ///
    /// A volume yields to those before it, but keeps a puzzle that a later one has too. The later one then yields.
    pub fn background(&self, own: &[PuzzleName]) -> Result<Background> {
        let own = HashSet::<_>::from_iter(own);
        let mut in_series = Vec::from_iter(self.in_sequels().filter(|name| !own.contains(name)).cloned());
        in_series.extend(self.earlier.iter().flat_map(|volume| volume.stored.recorded_puzzles()));
        let earlier_volumes = self.earlier.iter().map(Volume::lock).collect::<Result<_>>()?;
        Ok(Background { earlier_volumes, in_series, ..Background::default() })
    }

    /// Whether the `built` puzzles came with a copy of another volume's folder, which was made to start this one.
    ///
    /// A copy that keeps its volume's number is another edition of that volume, such as one in large print.
    pub fn is_copied(&self, built: &[PuzzleName], has_new_number: bool) -> bool {
        let has_all = |names: &[PuzzleName]| built.iter().all(|name| names.contains(name));
        let is_of_earlier = || self.earlier.iter().any(|volume| has_all(&volume.stored.puzzles()));
        let is_of_sequel = || self.other_sequels().any(|(_, names)| has_all(names));
        let is_new_to_series = !self.earlier.is_empty() && !self.sequels.contains_key(&self.own_place);
        is_new_to_series && (is_of_earlier() || has_new_number && is_of_sequel())
    }

    /// Names each volume that has kept some of this one's puzzles too. Either may be in print, so neither can yield.
    pub fn warn_of_repeats(&self, own: &[PuzzleName], reporter: &dyn Reporter) {
        let own = HashSet::<_>::from_iter(own);
        for (file, names) in self.other_sequels() {
            let shared = HashSet::<_>::from_iter(names.iter().filter(|name| own.contains(name))).len();
            if shared > 0 {
                let (file, shared) = (files::plain_name(file), counted(shared as u64, "puzzle"));
                let cause = format!("this book shares {shared} with {}", file.display());
                let remedy =
                    "unless they are editions of one volume, choose all puzzles afresh in the one that is not in print";
                reporter.report(Diagnostic::warning(cause).remedy(remedy));
            }
        }
    }

    /// The other volumes that are not the first, each with its puzzles.
    fn other_sequels(&self) -> impl Iterator<Item = (&PathBuf, &Vec<PuzzleName>)> {
        self.sequels.iter().filter(|(file, _)| **file != self.own_place)
    }

    fn in_sequels(&self) -> impl Iterator<Item = &PuzzleName> {
        self.other_sequels().flat_map(|(_, names)| names)
    }

    fn puzzles(&self) -> impl Iterator<Item = PuzzleName> {
        self.earlier.iter().flat_map(|volume| volume.stored.puzzles()).chain(self.in_sequels().cloned())
    }

    pub fn ids(&self) -> Vec<Id> {
        self.puzzles().filter_map(|name| name.id()).collect()
    }

    pub fn has_any(&self, names: &[PuzzleName]) -> bool {
        let names = HashSet::<_>::from_iter(names);
        self.puzzles().any(|name| names.contains(&name))
    }

    /// The sequels once this volume has these puzzles, if it is one of them and that is news to the first volume.
    pub fn entry(&self, names: Vec<PuzzleName>) -> Option<(&Volume, BTreeMap<PathBuf, Vec<PuzzleName>>)> {
        let (first, mut sequels) = (self.earlier.first()?, self.sequels.clone());
        sequels.insert(self.own_place.clone(), names);
        (sequels != first.stored.record.sequels).then_some((first, sequels))
    }
}

impl Volume {
    fn open(file: BookFile) -> Result<Self> {
        let own = Stored::at(&file.manifest())?;
        own.check_is_no_edition()?;
        let stored = if own.is_built() { own } else { Stored::latest_of(&file).unwrap_or(own) };
        Ok(Self { file, stored })
    }

    /// Its manifest, which must be whole, or a sequel would take the puzzles that it has lost.
    fn lock(&self) -> Result<Lock> {
        let unknown = |fault: &str| {
            let manifest = files::plain_name(&self.stored.manifest);
            let cause = format!("{} {fault}, so the puzzles of an earlier volume are unknown", manifest.display());
            let rebuild = Action::Run("book", Some(files::plain_name(&self.file.path)));
            Diagnostic::error(cause).remedy("restore it").action(rebuild)
        };
        let lock = self.stored.lock()?.with_context(|| unknown("is missing"))?;
        // A range can be left with no puzzle at all, but no other section can.
        let asked = self.file.own.sections.iter().filter(|section| section.seeds.is_none()).count();
        let is_whole = self.stored.record.list.is_some() || !lock.lacks_rows() && lock.stated().count() >= asked;
        ensure!(is_whole, unknown("lacks some of its rows"));
        Ok(lock)
    }
}

impl Stored {
    /// Every puzzle that it has, or has had on some day, as far as that can be read.
    fn puzzles(&self) -> Vec<PuzzleName> {
        let locked = self.lock().ok().flatten().map(|lock| lock.names());
        locked.into_iter().flatten().chain(self.record.days.puzzles().cloned()).collect()
    }

    fn recorded_puzzles(&self) -> Vec<PuzzleName> {
        let built = self.record.list.as_ref().and_then(|list| list.lock(&self.manifest).ok());
        built.iter().flat_map(Lock::names).chain(self.record.days.puzzles().cloned()).collect()
    }
}

/// The built volumes that follow `first`, among the book files beside it, below it and in the folders next to its own.
///
/// This finds those that could not enter themselves in its record, since they are older than records or it is protected.
fn sequels_nearby(first: &BookFile) -> Vec<(PathBuf, Vec<PuzzleName>)> {
    let place = files::place_of(&first.path);
    let sequel = |path: &Path| {
        let file = BookFile::read(path).ok()?;
        files::is_same(&file.earlier_volumes().ok()?.first()?.path, &place).then_some(())?;
        let rejected = file.own.rejected.clone();
        Some((files::place_of(path), [Volume::open(file).ok()?.stored.puzzles(), rejected].concat()))
    };
    book_files_near(&place).filter_map(|path| sequel(&path)).collect()
}

/// Refuses a new number for a `book` that has the `built` puzzles only because it is a copy of a volume nearby.
///
/// It cannot simply choose again, since nothing says that it belongs to that volume's series, or is not yet in print.
pub(super) fn check_is_no_copy(file: &BookFile, book: &Book, built: &[PuzzleName]) -> Result<()> {
    let place = files::place_of(&file.path);
    let is_original = |path: &PathBuf| {
        let Ok(Volume { stored, .. }) = BookFile::read(path).and_then(Volume::open) else { return false };
        let has_other_number = stored.record.interior.as_ref().is_some_and(|it| it.basis.has_other_volume_than(book));
        has_other_number && !files::is_same(&stored.manifest, &file.manifest()) && stored.recorded_puzzles() == built
    };
    let Some(original) = book_files_near(&place).filter(|path| *path != place).find(is_original) else { return Ok(()) };
    let remedy = match file.own.after {
        Some(_) => "build it with `--choose-again`, and it gets puzzles of its own".to_owned(),
        None => {
            format!("for puzzles of its own, add `after = '{}'`", files::way_to(&original, files::folder_of(&place)))
        }
    };
    let original = files::plain_name(&original);
    let cause = format!("this book has a new `volume`, but the very puzzles of {}", original.display());
    bail!(
        Diagnostic::error(cause)
            .remedy(format!("{remedy}; if that one is only a backup, move it elsewhere"))
            .key("volume")
    )
}

/// The files that may be books beside the one at `place`, below it, and in the folders next to its own.
fn book_files_near(place: &Path) -> impl Iterator<Item = PathBuf> {
    let around = place.ancestors().skip(1).take(2);
    let folders = around.flat_map(|folder| files::subfolders(folder).into_iter().chain([folder.to_owned()]));
    folders.flat_map(|folder| files::with_extension(&folder, "toml"))
}
