//! Writing a dated book's puzzles as images, and remembering the days that have so been sent.

use std::collections::{BTreeMap, BTreeSet};
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use time::Date;

use super::basis::Basis;
use super::delivery::Delivery;
use super::names::Product;
use super::{Project, Request};
use crate::book::{Contents, Feed, INCH, Ink, Overrides, PuzzleName, Section};
use crate::catalog::in_order;
use crate::diagnostic::{Diagnostic, Reporter};
use crate::language::counted;
use crate::offer::generate;
use crate::output::{Folder, FolderKind};
use crate::render::{Document, ImageFormat, TextFaces, Typesetter};
use crate::verify::Verified;

/// A larger PNG would take gigabytes to draw.
const MOST_PIXELS: f64 = 1e8;

impl Project {
    /// Writes the feed to `output`, or under the book's own name.
    pub fn feed(&self, output: Option<PathBuf>, format: ImageFormat, dpi: u32, reporter: &dyn Reporter) -> Result<()> {
        ensure!(self.request.edition.is_none(), "an edition has no feed of its own; make the book's");
        let sections = self.puzzles(reporter)?;
        let first_date = sections.iter().flat_map(|section| &section.dates).copied().min().with_context(|| {
            let book = self.file_path().map_or("this book".into(), |file| file.display().to_string());
            format!("{book} has no dates, which a feed needs; give a [[section]] a `first_date` and a `last_date`")
        })?;
        let start = self.book.calendars().map(|calendar| calendar.span.first).fold(first_date, Date::min);
        if let Some(size) = self.book.feed_box.filter(|_| format == ImageFormat::Png) {
            let pixels = size.width * size.height * (f64::from(dpi) / INCH).powi(2);
            ensure!(
                pixels <= MOST_PIXELS,
                "a box of {size} has over 100 million pixels at {dpi} dpi; give a lower one"
            );
        }
        let is_proof = self.chooses_otherwise() && self.changes(&sections).is_some();
        let mut path = output.clone().unwrap_or_else(|| self.names.product(Product::Feed));
        if is_proof && self.names.is_own_product(Product::Feed, &path) {
            path = self.proof_name(&path, "other puzzles", output.is_some(), reporter)?;
        }

        // A feed shows neither lessons nor hints, and both are slow to prepare.
        let mut book = self.book.clone();
        (book.pages.lessons, book.pages.hints) = (false, false);
        book.sections.iter_mut().for_each(|section| section.hints = None);
        if format == ImageFormat::Pdf {
            (book.ink, book.style.colour) = (Ink::Black, None);
        }
        let typesetter = Typesetter::for_press(&book, format == ImageFormat::Pdf)?;
        let contents = Contents::new(&book, &sections);
        let earlier = book.feed_box.map(|_| self.puzzles_before(start)).transpose()?.flatten();
        let mut feed = Feed::new(&contents, format.name());
        if let Some(size) = book.feed_box {
            feed = feed.in_boxes(size, earlier.as_ref(), &TextFaces::of(&book)?)?;
        }
        let outputs = self.outputs(reporter)?;
        outputs.protect([&self.stored.manifest].into_iter().chain(&self.request.from_manifest))?;
        let folder = outputs.folder(&path, FolderKind::Feed)?;
        let is_sent = self.request.file.is_some() && !is_proof;
        let delivery = is_sent.then(|| Delivery::new(self, &outputs, self.stored.clone(), true)).transpose()?;

        let written = write_images(&feed, &typesetter, &contents, &folder, format, dpi, reporter);
        // This is done even after a failure, so that the next run knows the images as its own.
        folder.finish()?;
        written?.into_iter().for_each(|warning| reporter.report(warning));
        if let Some(mut delivery) = delivery {
            delivery.record.days = self.background.days.clone();
            delivery.record.days.note_sent(&sections, start);
            delivery.note_puzzles(&sections, reporter);
            delivery.note_made(Product::Feed, &path, self.digest_of_feed(&sections));
            delivery.finish()?;
            self.tell_of_changes(&sections, reporter);
        }
        let puzzles = counted(sections.iter().map(|section| section.dates.len() as u64).sum(), "puzzle");
        let boxes =
            book.feed_box.map(|size| format!(", in {} boxes of {size},", feed.image_count())).unwrap_or_default();
        let path = path.display();
        reporter
            .note(format_args!("wrote {puzzles} and their answers{boxes} to {path}, with index.csv and index.html"));
        Ok(())
    }

    /// What a later build compares with its own settings, to tell whether the feed is stale.
    ///
    /// The build knows nothing of what was overridden for the feed alone, so that must not count as a change.
    fn digest_of_feed(&self, sections: &[Section]) -> String {
        let as_built = Self::follow(Request { overrides: Overrides::default(), ..self.request.clone() });
        let book = &as_built.as_ref().unwrap_or(self).book;
        Basis::of(book, sections).digest_for(Product::Feed, book, 0, None)
    }

    /// The last date before `start` for which an earlier volume or this book's own feed had puzzles, with those.
    fn puzzles_before(&self, start: Date) -> Result<Option<(Date, Vec<Verified>)>> {
        let volumes = self.series.earlier.iter().zip(&self.background.earlier_volumes);
        let mut days = BTreeMap::new();
        for (volume, lock) in volumes {
            // What went out counts, and a manifest stands in only for a volume that has had no feed.
            let published = BTreeMap::from_iter(volume.stored.record.days.published());
            days.extend(if published.is_empty() { lock.days() } else { published });
        }
        days.extend(self.background.days.published());
        let Some((&date, names)) = days.range(..start).next_back() else { return Ok(None) };
        let made = |name: &PuzzleName| generate(name.id()?).ok();
        let puzzles = names.iter().map(made).collect::<Option<_>>();
        Ok(Some((date, puzzles.with_context(|| format!("the puzzles that were sent on {date} cannot be made again"))?)))
    }
}

/// Each image is written as soon as it is drawn, so that memory does not grow with their number. It returns the warnings.
fn write_images(
    feed: &Feed,
    typesetter: &Typesetter,
    contents: &Contents,
    folder: &Folder,
    format: ImageFormat,
    dpi: u32,
    reporter: &dyn Reporter,
) -> Result<BTreeSet<Diagnostic>> {
    let write = |index: usize| -> Result<Vec<Diagnostic>> {
        let image = feed.image(index);
        let document = typesetter.feed_image(contents, &image)?;
        folder.write(&[(image.name, document.image(format, dpi)?)])?;
        Document::forget_old();
        reporter.tick();
        Ok(document.diagnostics)
    };
    reporter.start("Drawing", Some(feed.image_count() as u64));
    let mut warnings = BTreeSet::new();
    in_order(0..feed.image_count(), write).try_for_each(|image| image.map(|more| warnings.extend(more)))?;
    folder.write(&[("index.csv".into(), feed.csv()), ("index.html".into(), feed.html().into())])?;
    Ok(warnings)
}
