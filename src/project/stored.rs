//! What an earlier build has left on disk, and finding that again after a file was renamed or lost.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::names::{Names, edition_at, manifest_of, owners_of};
use super::record::{self, BuildRecord, Purpose, Recorded};
use super::{Project, Request};
use crate::book::{BookFile, Lock, Pairing, PuzzleName};
use crate::catalog::{Column, Manifest, csv_line, header_line};
use crate::diagnostic::{Action, Diagnostic};
use crate::files;

/// A manifest and its record. Either may be missing.
#[derive(Clone)]
pub(super) struct Stored {
    pub manifest: PathBuf,
    /// It is empty if there is none.
    pub record: BuildRecord,
    pub has_record: bool,
    /// The record's list stands in for the manifest, as it does when an earlier version is brought back.
    pub is_rewound: bool,
    /// Both files' digests when they were read.
    seen: [Option<String>; 2],
}

impl Stored {
    pub fn at(manifest: &Path) -> Result<Self> {
        let path = BuildRecord::path_beside(manifest);
        let (seen, has_record) = ([manifest, &path].map(files::digest_of), path.is_file());
        let record = if has_record { BuildRecord::read(&path)? } else { BuildRecord::default() };
        Ok(Self { manifest: manifest.to_owned(), record, has_record, is_rewound: false, seen })
    }

    pub fn record_path(&self) -> PathBuf {
        BuildRecord::path_beside(&self.manifest)
    }

    pub fn pdf(&self) -> PathBuf {
        self.manifest.with_extension("pdf")
    }

    pub fn is_built(&self) -> bool {
        self.record.list.is_some() || self.manifest.exists()
    }

    /// The puzzles as they were built. The manifest has the last word, unless it is gone or has lost its last rows.
    pub fn lock(&self) -> Result<Option<Lock>> {
        let Some(list) = &self.record.list else {
            return self.manifest.exists().then(|| Lock::read(&self.manifest)).transpose();
        };
        let built = list.lock(&self.manifest)?;
        let mut lock = if self.is_restored() { list.lock(&self.manifest)? } else { Lock::read(&self.manifest)? };
        lock.describe(&built, &list.sections);
        Ok(Some(lock))
    }

    /// The puzzles that its pages have, whatever has been done to the manifest since.
    pub fn names_as_built(&self) -> Option<Vec<PuzzleName>> {
        let lock =
            self.record.list.as_ref().map_or_else(|| Lock::read(&self.manifest), |list| list.lock(&self.manifest));
        lock.ok().map(|lock| lock.names())
    }

    /// The book file and the name of the edition whose own manifest this is. Such a one never locks a book.
    fn edition(&self) -> Option<(PathBuf, String)> {
        if !self.has_record {
            return self.manifest.exists().then(|| edition_at(&self.manifest)).flatten();
        }
        let is_own = self.record.interior.as_ref().is_some_and(|interior| interior.purpose == Purpose::Book);
        self.record.book_file.clone().zip(self.record.edition.clone()).filter(|_| is_own)
    }

    pub fn check_is_no_edition(&self) -> Result<()> {
        // A book from before there were records had its name before any edition could.
        let is_older = || !self.has_record && !owners_of(&self.manifest).is_empty();
        let Some((file, name)) = self.edition().filter(|_| !is_older()) else { return Ok(()) };
        let (manifest, file) = (self.manifest.display(), files::plain_name(&file));
        bail!(
            Diagnostic::error(format!("{manifest} is the manifest of the edition `{name}` of {}", file.display()))
                .remedy(format!(
                    "give this book another name, or delete that manifest and {}",
                    self.record_path().display()
                ))
        )
    }

    /// Whether the record's list stands in for the manifest.
    pub fn is_restored(&self) -> bool {
        let Some(list) = &self.record.list else { return false };
        let is_cut = || match (Lock::read(&self.manifest), list.lock(&self.manifest)) {
            (Ok(found), Ok(built)) => {
                built.names().strip_prefix(&found.names()[..]).is_some_and(|lost| !lost.is_empty())
            }
            _ => false,
        };
        self.is_rewound || !self.manifest.exists() || !self.is_as_written() && is_cut()
    }

    pub fn is_as_written(&self) -> bool {
        let written = self.record.list.as_ref().map(|list| files::digest(&list.manifest_bytes()));
        written.is_some() && written == self.seen[0]
    }

    /// If `error` is that the manifest was changed and cannot be kept, adds a remedy that loses no puzzle.
    pub fn offer_copy(&self, error: anyhow::Error) -> anyhow::Error {
        let has_copy = self.record.list.is_some() && !self.is_as_written() && !self.is_restored();
        if !has_copy || error.downcast_ref() != Some(&Lock::cannot_keep(&self.manifest)) {
            return error;
        }
        let remedy = format!("delete {} to get the puzzles back as they were built", self.manifest.display());
        Diagnostic::error(format!("{error:#}")).remedy(remedy).action(Action::ChooseAgain).into()
    }

    /// Fails if another program, or another run, has written either file since it was read.
    pub fn check_unchanged(&self) -> Result<()> {
        for (path, seen) in [&self.manifest, &self.record_path()].into_iter().zip(&self.seen) {
            ensure!(files::digest_of(path) == *seen, changed_meanwhile(path));
        }
        Ok(())
    }

    /// Where the puzzles of the requested book are: under its own name, or else wherever it was last built.
    pub fn find(request: &Request) -> Result<Self> {
        let own = Self::at(&manifest_of(&Names::of(request).pdf))?;
        own.check_is_no_edition()?;
        let Some(file) = &request.file else { return Ok(own) };
        if own.has_record && own.is_built() || !own.record.days.is_empty() {
            return Ok(own);
        }
        if own.is_built() {
            return Ok(own.with_record_left_behind(file));
        }
        let named = request.output.as_deref().map(|pdf| Self::at(&manifest_of(pdf))).transpose()?;
        match named.filter(|it| it.is_built() && it.record.edition.is_none()).or_else(|| Self::latest_of(file)) {
            Some(found) => Ok(found),
            None if request.choose_again => Ok(own),
            None => Ok(Self::before_renaming(request, file)?.unwrap_or(own)),
        }
    }

    /// The latest build of `file` under another name, as when its `output` has changed.
    pub fn latest_of(file: &BookFile) -> Option<Self> {
        let is_of_file = |it: &Self| it.record.book_file.as_ref().is_some_and(|path| files::is_same(path, &file.path));
        Self::near(file).filter(|it| is_of_file(it) && it.is_built()).max_by_key(Self::rank)
    }

    /// The build of a book file that is gone, if `file` is that one under a new name.
    fn before_renaming(request: &Request, file: &BookFile) -> Result<Option<Self>> {
        let mut orphans = Vec::from_iter(Self::near(file).filter(|it| it.is_orphan(file)));
        orphans.sort_by_key(|orphan| std::cmp::Reverse(orphan.rank()));
        let mut doubtful = None;
        for orphan in orphans {
            let Ok(project) = Project::new(request.clone(), orphan, true) else { continue };
            let keeps_any = project.pairing().map_or(!project.stored.record.days.is_empty(), |it| it.pairs_any());
            match keeps_any {
                true if project.stored.record.title == file.own.title => return Ok(Some(project.stored)),
                true => doubtful = doubtful.or(Some(project.stored)),
                false => {}
            }
        }
        match doubtful {
            Some(orphan) => Err(orphan.may_be_of(file).into()),
            None => Self::before_records(request, file),
        }
    }

    /// A manifest with no record and no owner, which has just what `file` asks for.
    fn before_records(request: &Request, file: &BookFile) -> Result<Option<Self>> {
        let is_ownerless = |manifest: &PathBuf| {
            let has_record = BuildRecord::path_beside(manifest).exists();
            let is_of_a_build = manifest.with_extension("pdf").is_file() && Manifest::is_of_a_book(manifest);
            !has_record && is_of_a_build && owners_of(manifest).is_empty() && edition_at(manifest).is_none()
        };
        let open = |manifest: PathBuf| Project::new(request.clone(), Self::at(&manifest).ok()?, true).ok();
        let suits = |project: &Project| {
            let is_input = project.inputs.iter().any(|input| files::is_same(input, &project.stored.manifest));
            let is_new = !project.series.has_any(project.built.as_deref().unwrap_or_default());
            !is_input && is_new && project.pairing().is_some_and(|it| it.pairs_all())
        };
        let manifests = files::with_extension(files::folder_of(&file.manifest()), "csv");
        let mut found = manifests.into_iter().filter(is_ownerless).filter_map(open).filter(suits);
        let Some(first) = found.next() else { return Ok(None) };
        if found.any(|other| other.built != first.built) {
            bail!(first.stored.may_be_of(file));
        }
        Ok(Some(first.stored))
    }

    /// The user has renamed the book file and the manifest, but not the record.
    fn with_record_left_behind(self, file: &BookFile) -> Self {
        let names = |stored: &Self| Some(stored.lock().ok()??.names());
        let is_ours = |it: &Self| it.is_orphan(file) && !it.manifest.exists() && names(it) == names(&self);
        match Self::near(file).find(is_ours) {
            Some(orphan) => Self { record: orphan.record, ..self },
            None => self,
        }
    }

    /// The builds, but for proofs and editions, whose records lie beside the book file or its interior, or one folder down.
    fn near(file: &BookFile) -> impl Iterator<Item = Self> {
        let (home, manifest) = (files::folder_of(&file.path), file.manifest());
        let folders =
            [home, files::folder_of(&manifest)].map(Path::to_owned).into_iter().chain(files::subfolders(home));
        let records = Vec::from_iter(folders.flat_map(|folder| files::with_extension(&folder, "json")));
        let manifests = records.into_iter().filter_map(|path| {
            let stem = path.file_name()?.to_str()?.strip_suffix(record::SUFFIX)?;
            Some(files::plain_name(&path.with_file_name(format!("{stem}csv"))))
        });
        let builds = manifests.filter_map(|manifest| Self::at(&manifest).ok());
        builds.filter(|it| it.record.edition.is_none() && !it.record.interior.as_ref().is_some_and(Recorded::is_proof))
    }

    /// Whether it was built from a book file that lay beside `file`, and is gone.
    fn is_orphan(&self, file: &BookFile) -> bool {
        let place = files::place_of(&file.path);
        self.record.book_file.as_ref().is_some_and(|gone| !gone.exists() && gone.parent() == place.parent())
    }

    /// Later puzzles rank higher, and a book higher than its copy.
    fn rank(&self) -> Option<(u64, bool)> {
        self.record.interior.as_ref().map(|interior| (interior.generation, interior.purpose == Purpose::Book))
    }

    fn may_be_of(&self, file: &BookFile) -> Diagnostic {
        let (found, own) = (self.manifest.display(), file.manifest());
        Diagnostic::error(format!("this book has no manifest, and {found} may hold its puzzles under an earlier name"))
            .in_file(&file.path)
            .remedy(format!("if it does, rename that to {}", own.display()))
            .action(Action::ChooseAgain)
    }
}

impl Project {
    fn pairing(&self) -> Option<Pairing> {
        self.background.lock.as_ref().map(|lock| Pairing::new(&self.book.sections, lock))
    }
}

pub(super) fn changed_meanwhile(path: &Path) -> Diagnostic {
    Diagnostic::error(format!("{} was saved while gridpress was at work, so nothing was written", path.display()))
        .remedy("try again")
}

/// The file in which a book remembers the manifests that a build was told to exclude, such as `book.excluded.csv`.
pub(super) fn exclusions_beside(manifest: &Path) -> PathBuf {
    manifest.with_extension("excluded.csv")
}

/// The files of exclusions that the book has, under any of its names. A book with no file remembers none.
pub(super) fn remembered_exclusions(request: &Request, names: &Names, stored: &Stored) -> BTreeSet<PathBuf> {
    let manifests = [&names.pdf, &stored.manifest].into_iter().chain(&request.output).map(|path| manifest_of(path));
    manifests
        .map(|manifest| exclusions_beside(&manifest))
        .filter(|path| request.file.is_some() && path.exists())
        .collect()
}

/// The puzzles of all these manifests, as one that has only their ids and codes.
pub(super) fn joined_exclusions(manifests: &BTreeSet<PathBuf>) -> Result<Vec<u8>> {
    let mut lines = BTreeSet::new();
    for path in manifests {
        for row in Manifest::open(path).context("cannot exclude")? {
            let row = row?;
            let cells = [row.id()?.map(|id| id.to_string()), row.puzzle()?.map(|puzzle| puzzle.to_string())];
            lines.insert(csv_line(cells.map(Option::unwrap_or_default)));
        }
    }
    Ok(header_line(&[Column::Id, Column::Puzzle]).into_iter().chain(lines.into_iter().flatten()).collect())
}
