//! The files that belong to a book file: those that it reads, and its manifest.

use std::fs;
use std::path::{Path, PathBuf};

use super::{BookFile, Markdown};
use crate::catalog::Manifest;
use crate::files;

impl BookFile {
    /// Every file that it names as something to read.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        let puzzles = self.sections.iter().flat_map(|section| &section.puzzles);
        let pictures = [&self.logo, &self.cover.image, &self.cover.art].into_iter().flatten();
        let prose = self.markdown().flat_map(Markdown::inputs);
        let volumes = self.earlier_volumes.iter().flat_map(|volume| [&volume.file, &volume.manifest]);
        self.fonts.iter().chain(&self.exclude).chain(puzzles).chain(pictures).chain(prose).chain(volumes)
    }

    /// Where its templates folder would hold these sources of a document. Data never comes from there.
    pub fn template_files<T>(&self, sources: &[(String, T)]) -> Vec<PathBuf> {
        let names = sources.iter().map(|(name, _)| name).filter(|name| !name.starts_with("data/"));
        names.filter_map(|name| Some(self.templates.as_ref()?.join(name))).collect()
    }

    /// Its own manifest, which is its lock. A book made from flags alone has none.
    pub fn manifest(&self) -> Option<PathBuf> {
        self.output.as_ref().map(|pdf| pdf.with_extension("csv"))
    }

    /// The book files whose lock is, or will be, at `manifest`: of those beside it, above it and in the working folder.
    pub fn owners_of(manifest: &Path) -> Vec<PathBuf> {
        let Ok(target) = files::follow_links(manifest) else { return Vec::new() };
        if !files::has_extension(manifest, "csv") && !files::has_extension(&target, "csv") {
            return Vec::new();
        }
        let owns = |file: &PathBuf| match Self::read(file) {
            Ok(book) => book.manifest().is_some_and(|own| files::is_same_place(&own, manifest)),
            // A book file with a slip in it still has its puzzles to lose.
            Err(_) => files::is_same(&file.with_extension("csv"), manifest) && Manifest::is_of_a_book(manifest),
        };
        let beside = [manifest, &target].map(files::folder_of);
        let folders = [beside[0], beside[1], &beside[0].join(".."), Path::new(".")].map(fs::read_dir);
        let entries = folders.into_iter().flatten().flatten().flatten().map(|entry| entry.path());
        let mut owners: Vec<_> =
            entries.filter(|file| files::has_extension(file, "toml") && file.is_file()).filter(owns).collect();
        // The plainest spelling comes first, for messages.
        owners.sort_by_key(|file| (file.components().count(), file.clone()));
        owners.into_iter().map(|file| file.strip_prefix(".").map_or(file.clone(), Path::to_owned)).collect()
    }
}
