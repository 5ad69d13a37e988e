//! Writing a dated book's puzzles as images, and remembering the days that have so been sent.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::Project;
use super::basis::Basis;
use super::delivery::Delivery;
use super::names::Product;
use crate::book::{Contents, Entry, Feed};
use crate::catalog::in_order;
use crate::diagnostic::{Diagnostic, Reporter};
use crate::language::counted;
use crate::output::{Folder, FolderKind};
use crate::render::{Document, ImageFormat, Typesetter};

impl Project {
    /// Writes the feed to `output`, or under the book's own name.
    pub fn feed(&self, output: Option<PathBuf>, format: ImageFormat, dpi: u32, reporter: &dyn Reporter) -> Result<()> {
        ensure!(self.request.edition.is_none(), "an edition has no feed of its own; make the book's");
        let sections = self.puzzles(reporter)?;
        ensure!(
            sections.iter().any(|section| !section.dates.is_empty()),
            "{} has no dates, which a feed needs; give a [[section]] a `first_date` and a `last_date`",
            self.file_path().map_or("this book".into(), |file| file.display().to_string())
        );
        let is_proof = self.chooses_otherwise() && self.changes(&sections).is_some();
        let mut path = output.clone().unwrap_or_else(|| self.names.product(Product::Feed));
        if is_proof && self.names.is_own_product(Product::Feed, &path) {
            path = self.proof_name(&path, "other puzzles", output.is_some(), reporter)?;
        }

        // A feed shows neither lessons nor hints, and both are slow to prepare.
        let mut book = self.book.clone();
        (book.pages.lessons, book.pages.hints) = (false, false);
        book.sections.iter_mut().for_each(|section| section.hints = None);
        let typesetter = Typesetter::new(&book)?;
        let contents = Contents::new(&book, &sections);
        let feed = Feed::new(&contents, format.name())?;
        let outputs = self.outputs(reporter)?;
        outputs.protect([&self.stored.manifest].into_iter().chain(&self.request.from_manifest))?;
        let folder = outputs.folder(&path, FolderKind::Feed)?;
        let is_sent = self.request.file.is_some() && !is_proof;
        let delivery = is_sent.then(|| Delivery::new(self, &outputs, self.stored.clone(), true)).transpose()?;

        let written = write_days(&feed, &typesetter, &contents, &folder, format, dpi, reporter);
        // This is done even after a failure, so that the next run knows the images as its own.
        folder.finish()?;
        written?.into_iter().for_each(|warning| reporter.report(warning));
        if let Some(mut delivery) = delivery {
            delivery.record.days = self.background.days.clone();
            delivery.record.days.note_sent(&sections);
            delivery.note_puzzles(&sections, reporter);
            let from = Basis::of(&self.book, &sections).digest_for(Product::Feed, &self.book, 0, None);
            delivery.note_made(Product::Feed, &path, from);
            delivery.finish()?;
            self.tell_of_changes(&sections, reporter);
        }
        let (puzzles, path) = (counted(feed.entries().len() as u64, "puzzle"), path.display());
        reporter.note(format_args!("wrote {puzzles} and their answers to {path}, with index.csv and index.html"));
        Ok(())
    }
}

/// Each day is written as soon as it is drawn, so that memory does not grow with their number. It returns the warnings.
fn write_days(
    feed: &Feed,
    typesetter: &Typesetter,
    contents: &Contents,
    folder: &Folder,
    format: ImageFormat,
    dpi: u32,
    reporter: &dyn Reporter,
) -> Result<BTreeSet<Diagnostic>> {
    let write_day = |entry: Entry| -> Result<Vec<Diagnostic>> {
        let (mut images, mut warnings) = (Vec::new(), Vec::new());
        for solved in [false, true] {
            let document = typesetter.day(contents, entry, solved)?;
            images.push((feed.file_name(entry, solved), document.image(format, dpi)?));
            warnings.extend(document.diagnostics);
        }
        folder.write(&images)?;
        Document::forget_old();
        reporter.tick();
        Ok(warnings)
    };
    reporter.start("Drawing", Some(feed.entries().len() as u64));
    let mut warnings = BTreeSet::new();
    in_order(feed.entries(), write_day).try_for_each(|day| day.map(|more| warnings.extend(more)))?;
    folder.write(&[("index.csv".into(), feed.csv()), ("index.html".into(), feed.html().into())])?;
    Ok(warnings)
}
