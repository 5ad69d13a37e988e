//! Writing a book's cover, and the width that the user gives for its spine.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use serde::{Deserialize, Serialize};

use super::delivery::{Delivery, Pdf};
use super::follow::{Fit, Subject};
use super::names::{Product, companion};
use super::{Extras, Pages, Project, Request};
use crate::book::{Binding, Book, Contents, Cover, INCH, Ink, Length, Paper, Printer};
use crate::diagnostic::{Action, Diagnostic, Reporter};
use crate::files;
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
        let project = &subject.project;
        let outputs = project.outputs(reporter)?;
        let pdf = Pdf::claim(&subject.path, &outputs)?;
        let mut delivery = subject.delivery(Product::Cover, &outputs)?;
        let typesetter = Typesetter::new(&project.book)?;

        let (contents, count) = subject.count_pages(&typesetter, reporter)?;
        let mut messages = project.make_cover(&typesetter, &contents, count, pdf, extras, &mut delivery, &outputs)?;
        messages.extend(subject.note_made(Product::Cover, count, &mut delivery)?);
        delivery.finish()?;
        messages.into_iter().for_each(|message| reporter.report(message));
        Ok(())
    }

    /// Writes a blank sheet of the cover's size, to design on, to `output` or beside the book's own cover.
    pub fn cover_guide(request: Request, output: Option<PathBuf>, reporter: &dyn Reporter) -> Result<()> {
        let Self { names, stored, .. } = Self::follow(request.clone())?;
        let path = output.unwrap_or_else(|| companion(&names.product(Product::Cover), "guide"));
        ensure!(
            !names.is_own_product(Product::Cover, &path)
                && !stored.record.products.contains_key(&files::place_of(&path)),
            Diagnostic::error(format!("{} is the book's cover", path.display())).action(Action::Rename)
        );
        let subject = Subject::open(request, Product::Cover, Some(path), reporter)?;
        let Subject { project, path, .. } = &subject;
        let outputs = project.outputs(reporter)?;
        let pdf = Pdf::claim(path, &outputs)?;
        let mut delivery = subject.delivery(Product::Cover, &outputs)?;
        let typesetter = Typesetter::new(&project.book)?;

        let (_, pages) = subject.count_pages(&typesetter, reporter)?;
        let cover = project.cover_for(pages)?;
        delivery
            .add_pdf(pdf, typesetter.plain("cover-guide.typ", vec![cover.guide_data(&project.book, pages)])?.pdf()?);
        delivery.finish()?;
        reporter.report(project.cover_summary(path, &cover, pages));
        Ok(())
    }

    pub(super) fn cover_for(&self, pages: usize) -> Result<Cover> {
        Cover::of(&self.book, pages, self.given_spine(pages)?.map(|spine| spine.width))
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
        let cover = self.cover_for(pages)?;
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
        let summary = self.cover_summary(&pdf.path, &cover, pages);
        delivery.add_pdf(pdf, sheet);
        Ok(document.diagnostics.into_iter().chain([summary]).collect())
    }

    fn cover_summary(&self, path: &Path, cover: &Cover, pages: usize) -> Diagnostic {
        let [width, height, spine] = [cover.width, cover.height, cover.spine].map(|length| length / INCH);
        if !cover.has_back {
            return Diagnostic::note(format!(
                "wrote {} (the front alone, {width:.3} x {height:.3} in)",
                path.display()
            ));
        }
        let least_pages = self.book.printer.rules().spine_text.pages;
        let lettering = match cover.spine_type {
            Some(_) => String::new(),
            None if pages < least_pages => format!(", and has no text, which needs {least_pages} pages"),
            None => ", too narrow for text".to_owned(),
        };
        Diagnostic::note(format!(
            "wrote {} ({width:.3} x {height:.3} in, for {pages} pages; the spine is {spine:.3} in{lettering})",
            path.display()
        ))
    }

    /// The width that the user gives for a book of so many pages, if any. One that cannot be right is refused.
    pub(super) fn given_spine(&self, pages: usize) -> Result<Option<GivenSpine>> {
        let (book, press, recorded) = (&self.book, self.book.press()?, self.stored.record.spine);
        if press.rules.is_screen {
            return Ok(None);
        }
        let Book { printer, paper, binding, ink, .. } = *book;
        let is_override = self.request.overrides.keys.get("cover").is_some_and(|it| it.get("spine_width").is_some());
        let given = |width| GivenSpine { width, printer, paper, binding, ink, pages, is_override };
        let Some(given) = book.cover.spine_width.map(given) else {
            return Ok(recorded.filter(|it| it.is_override && it.is_for_same_book(given(it.width))));
        };

        let refusal = |cause: String| {
            let remedy = match press.spine_width(pages) {
                Some(_) => "remove `spine_width`, and the printer's formula gives the width".to_owned(),
                None => format!("copy the width for {pages} pages from {}'s cover template", press.rules.name),
            };
            let refusal = Diagnostic::error(format!("a `spine_width` of {:.3} in {cause}", given.width.0 / INCH));
            Diagnostic {
                file: self.file_path().filter(|_| !is_override),
                ..refusal.remedy(remedy).key("cover.spine_width")
            }
        };
        if let Some(earlier) = recorded.filter(|earlier| (earlier.width.0 - given.width.0).abs() < ROUNDING) {
            let cause = format!("was given for {}, and the book now has {}", earlier.book(), given.book());
            ensure!(earlier.is_for_same_book(given), refusal(cause));
        }
        // At home the paper can be of any thickness, so there is nothing to hold a width against.
        let estimate = press.estimated_spine(pages);
        let likely = estimate - TOLERANCE - ROUNDING..=press.widest_spine(pages) + TOLERANCE + ROUNDING;
        ensure!(
            !press.rules.bound || likely.contains(&given.width.0),
            refusal(format!("cannot be right for {}, whose spine is about {:.3} in", given.book(), estimate / INCH))
        );
        Ok(Some(given))
    }
}

impl Subject {
    /// The book's contents, and the number of its pages. They are laid out only if no build has counted them.
    fn count_pages<'a>(
        &'a self,
        typesetter: &'a Typesetter<'a>,
        reporter: &dyn Reporter,
    ) -> Result<(Contents<'a>, usize)> {
        if let Fit::Built(count) = self.fit {
            self.project.check_pdf(count)?;
            reporter.start("Typesetting", None);
            return Ok((Contents::new(&self.project.book, &self.sections), count));
        }
        let pages = Pages::typeset(typesetter, &self.sections, reporter)?;
        pages.interior.documents().try_for_each(Document::check)?;
        self.check_fits(Product::Cover, &pages, reporter)?;
        let count = pages.count();
        Ok((pages.contents, count))
    }
}

/// A printer's own figure lies well within this of our estimate, and a width for another book seldom does.
const TOLERANCE: f64 = 0.04 * INCH;
/// Two widths that differ by less are one, written in two ways.
const ROUNDING: f64 = 1e-6;

#[derive(Clone, Copy, Deserialize, Serialize)]
pub(super) struct GivenSpine {
    pub width: Length,
    printer: Printer,
    paper: Paper,
    #[serde(default)]
    binding: Binding,
    #[serde(default)]
    ink: Ink,
    pages: usize,
    /// It was given for one run. The book file does not have it, so it is taken from the record while it holds.
    is_override: bool,
}

impl GivenSpine {
    fn is_for_same_book(self, other: Self) -> bool {
        let book = |it: Self| (it.printer, it.paper, it.binding, it.ink, it.pages);
        book(self) == book(other)
    }

    fn book(self) -> String {
        let ink = if self.ink == Ink::Black { String::new() } else { format!(" in {}", self.ink) };
        let case = if self.binding == Binding::Hardcover { " in a hardcover" } else { "" };
        format!("{} pages of {} paper{ink}{case} for {}", self.pages, self.paper, self.printer.rules().name)
    }
}
