//! Writing what a shop's form asks for.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::follow::Subject;
use super::names::Product;
use super::{Pages, Project, Request};
use crate::book::{Cover, Length, Listing};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::language::counted;
use crate::output::{FolderKind, Outputs};
use crate::render::{Document, Interior, Typesetter};

impl Project {
    /// Writes the listing of the book as it was built, to `output` or under the book's own name.
    pub fn listing(request: Request, output: Option<PathBuf>, reporter: &dyn Reporter) -> Result<()> {
        let subject = Subject::open(request, Product::Listing, output, reporter)?;
        if subject.is_just_made {
            return Ok(());
        }
        let Subject { project, sections, path, .. } = &subject;
        let outputs = project.outputs(reporter)?;
        let mut delivery = subject.delivery(Product::Listing, &outputs)?;
        let typesetter = Typesetter::new(&project.book)?;
        let pages = Pages::typeset(&typesetter, sections, reporter)?;
        pages.interior.documents().try_for_each(Document::check)?;
        subject.check_fits(Product::Listing, &pages, reporter)?;

        let mut messages = project.make_listing(&pages, path, &outputs)?;
        messages.extend(subject.note_made(Product::Listing, pages.count(), &mut delivery)?);
        delivery.finish()?;
        messages.into_iter().for_each(|message| reporter.report(message));
        Ok(())
    }

    /// Writes the folder at `path`, and returns what there is to say of it.
    pub(super) fn make_listing(&self, pages: &Pages, path: &Path, outputs: &Outputs) -> Result<Vec<Diagnostic>> {
        let Pages { typesetter, contents, interior: Interior { document, key, page_map, .. } } = pages;
        let (press, count) = (self.book.press()?, pages.count());
        let spine = self.given_spine(count)?.map(|spine| spine.width.0).or(press.spine_width(count));
        // The front does not depend on the spine, so the estimate will do until the printer's figure is known.
        let cover = Cover::of(&self.book, count, Some(Length(spine.unwrap_or(press.estimated_spine(count)))))?;
        let cover = cover.for_screen();
        let sheet = typesetter.cover(contents, &cover, count)?;
        sheet.check()?;
        for source in [document, &sheet] {
            outputs.protect(self.book.template_files(&typesetter.sources(source)))?;
        }

        let listing = Listing { contents, page_map, pagination: document.pagination() };
        let (shown, answers) = listing.sample();
        let answers = answers.into_iter().map(|page| (key.as_ref().unwrap_or(document), page));
        let sample = Document::excerpt(shown.into_iter().map(|page| (document, page)).chain(answers));
        let folder = outputs.folder(path, FolderKind::Listing)?;
        folder.write(&[
            ("listing.txt".to_owned(), listing.text(spine).into_bytes()),
            ("front.jpg".to_owned(), sheet.front_jpeg(&cover)?),
            ("sample.pdf".to_owned(), sample.pdf()?),
        ])?;
        folder.finish()?;
        let sample_pages = counted(sample.page_count() as u64, "page");
        let summary = format!("wrote listing.txt, front.jpg and sample.pdf ({sample_pages}) to {}", path.display());
        Ok(sheet.diagnostics.into_iter().chain([Diagnostic::note(summary)]).collect())
    }
}
