//! Writing a book's cover.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::delivery::{Delivery, Pdf};
use super::follow::{Fit, Subject};
use super::names::Product;
use super::{Extras, Pages, Project, Request};
use crate::book::{Contents, Cover, INCH};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::output::{FolderKind, Outputs};
use crate::render::{Document, Typesetter};

const PREVIEW_DPI: u32 = 150;

impl Project {
    /// Writes the cover of the book as it was built, to `output` or under the book's own name.
    pub fn cover(request: Request, output: Option<PathBuf>, extras: &Extras, reporter: &dyn Reporter) -> Result<()> {
        let subject = Subject::open(request, Product::Cover, output, reporter)?;
        if subject.is_just_made && extras.preview.is_none() && extras.typst.is_none() {
            return Ok(());
        }
        let Subject { project, sections, .. } = &subject;
        let outputs = project.outputs(reporter)?;
        let pdf = Pdf::claim(&subject.path, &outputs)?;
        let mut delivery = subject.delivery(Product::Cover, &outputs)?;
        let typesetter = Typesetter::new(&project.book)?;

        let (contents, count) = if let Fit::Built(count) = subject.fit {
            project.check_pdf(count)?;
            reporter.start("Typesetting", None);
            (Contents::new(&project.book, sections), count)
        } else {
            let pages = Pages::typeset(&typesetter, sections, reporter)?;
            pages.interior.documents().try_for_each(Document::check)?;
            subject.check_fits(Product::Cover, &pages, reporter)?;
            let count = pages.count();
            (pages.contents, count)
        };
        let mut messages = project.make_cover(&typesetter, &contents, count, pdf, extras, &mut delivery, &outputs)?;
        messages.extend(subject.note_made(Product::Cover, count, &mut delivery)?);
        delivery.finish()?;
        messages.into_iter().for_each(|message| reporter.report(message));
        Ok(())
    }

    /// Adds the cover for so many `pages` to the delivery, and returns what there is to say once that is finished.
    #[expect(clippy::too_many_arguments, reason = "a build and a lone cover bring these from different places")]
    pub(super) fn make_cover(
        &self,
        typesetter: &Typesetter,
        contents: &Contents,
        pages: usize,
        pdf: Pdf,
        extras: &Extras,
        delivery: &mut Delivery,
        outputs: &Outputs,
    ) -> Result<Vec<Diagnostic>> {
        let cover = Cover::of(&self.book, pages, self.given_spine(pages)?.map(|spine| spine.width))?;
        let document = typesetter.cover(contents, &cover, pages)?;
        document.check()?;
        let (sheet, source_files) = (document.pdf_to_print(contents, cover.bleed)?, typesetter.sources(&document));
        outputs.protect(self.book.template_files(&source_files))?;
        if let Some(path) = &extras.preview {
            let folder = outputs.folder(path, FolderKind::Cover)?;
            folder.write(&[("cover.png".to_owned(), document.cover_png(&cover, PREVIEW_DPI)?)])?;
            folder.finish()?;
        }
        if let Some(path) = &extras.typst {
            // It needs a folder of its own, since the interior's `data/settings.json` differs.
            let folder = outputs.folder(&path.join("cover"), FolderKind::Sources)?;
            folder.write(&source_files)?;
            folder.finish()?;
        }
        let summary = self.cover_summary(&pdf.path, &cover, pages)?;
        delivery.add_pdf(pdf, sheet);
        Ok(document.diagnostics.into_iter().chain([summary]).collect())
    }

    fn cover_summary(&self, path: &Path, cover: &Cover, pages: usize) -> Result<Diagnostic> {
        let [width, height, spine] = [cover.width, cover.height, cover.spine].map(|length| length / INCH);
        let least_pages = self.book.press()?.rules.spine_text.pages;
        let lettering = match cover.spine_type {
            Some(_) => String::new(),
            None if pages < least_pages => format!(", and may have text only from {least_pages} pages"),
            None => ", too narrow for text".to_owned(),
        };
        Ok(Diagnostic::note(format!(
            "wrote {} ({width:.3} x {height:.3} in, for {pages} pages; the spine is {spine:.3} in{lettering})",
            path.display()
        )))
    }
}
