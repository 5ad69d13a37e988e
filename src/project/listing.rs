//! Writing what a shop's form asks for.

use std::path::{Path, PathBuf};

use anyhow::Result;

use super::follow::{Fit, Subject};
use super::names::Product;
use super::printed::Printed;
use super::{Pages, Project, Request};
use crate::book::{Contents, Cover, Length, Listing};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::language::counted;
use crate::output::{FolderKind, Outputs};
use crate::render::{self, Typesetter};

impl Project {
    /// Writes the listing of the book as it was built, to `output` or under the book's own name.
    pub fn listing(request: Request, output: Option<PathBuf>, reporter: &dyn Reporter) -> Result<()> {
        let subject = Subject::open(request, Product::Listing, output, reporter)?;
        if subject.is_just_made {
            return Ok(());
        }
        let Subject { project, path, .. } = &subject;
        let outputs = project.outputs(reporter)?;
        let mut delivery = subject.delivery(Product::Listing, &outputs)?;
        let typesetter = Typesetter::new(&project.book)?;
        let (contents, printed) = subject.printed(&typesetter, reporter)?;

        let mut messages = project.make_listing(&typesetter, &contents, &printed, path, &outputs)?;
        messages.extend(subject.note_made(Product::Listing, printed.pagination.count, &mut delivery)?);
        delivery.finish()?;
        messages.into_iter().for_each(|message| reporter.report(message));
        Ok(())
    }

    /// Writes the folder at `path`, and returns what there is to say of it.
    pub(super) fn make_listing(
        &self,
        typesetter: &Typesetter,
        contents: &Contents,
        Printed { pdf, key, pagination, page_map }: &Printed,
        path: &Path,
        outputs: &Outputs,
    ) -> Result<Vec<Diagnostic>> {
        let (press, count) = (self.book.press()?, pagination.count);
        let spine = self.given_spine(count)?.map(|spine| spine.width.0).or(press.spine_width(count));
        // The front does not depend on the spine, so the estimate will do until the printer's figure is known.
        let cover = Cover::of(&self.book, count, Some(Length(spine.unwrap_or(press.estimated_spine(count)))))?;
        let cover = cover.for_screen();
        let sheet = typesetter.cover(contents, &cover, count)?;
        sheet.check()?;
        outputs.protect(self.book.template_files(&typesetter.sources(&sheet)))?;

        let listing = Listing { contents, page_map, pagination };
        let (shown, answers) = listing.sample();
        let sample_pages = counted((shown.len() + answers.len()) as u64, "page");
        let sample = match key {
            Some(key) => render::excerpt(&[(pdf, Vec::from_iter(shown)), (key, Vec::from_iter(answers))]),
            None => render::excerpt(&[(pdf, shown.into_iter().chain(answers).collect())]),
        };
        let folder = outputs.folder(path, FolderKind::Listing)?;
        folder.write(&[
            ("listing.txt".to_owned(), listing.text(spine).into_bytes()),
            ("front.jpg".to_owned(), sheet.front_jpeg(&cover)?),
            ("sample.pdf".to_owned(), sample?),
        ])?;
        folder.finish()?;
        let summary = format!("wrote listing.txt, front.jpg and sample.pdf ({sample_pages}) to {}", path.display());
        Ok(sheet.diagnostics.into_iter().chain([Diagnostic::note(summary)]).collect())
    }
}

impl Subject {
    /// The book's contents and its interior. That is typeset only if no build has left it on disk.
    fn printed<'a>(
        &'a self,
        typesetter: &'a Typesetter<'a>,
        reporter: &dyn Reporter,
    ) -> Result<(Contents<'a>, Printed)> {
        if let Fit::Built(_) = self.fit
            && let Some(printed) = Printed::read(&self.project)
        {
            return Ok((Contents::new(&self.project.book, &self.sections), printed));
        }
        let pages = Pages::typeset(typesetter, &self.sections, reporter)?;
        let printed = Printed::of(&pages)?;
        self.check_fits(Product::Listing, &pages, reporter)?;
        Ok((pages.contents, printed))
    }
}
