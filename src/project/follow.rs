//! Making a cover or a listing for the interior as it was built, and for no other under the book's own names.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::basis::Basis;
use super::build::{COMPANIONS, belongs_to};
use super::delivery::Delivery;
use super::history::Revision;
use super::names::{Product, companion, owners_of};
use super::{Pages, Project, Request};
use crate::book::{Overrides, Section, Trim};
use crate::catalog::{Column, Manifest};
use crate::diagnostic::{Action, Diagnostic, Reporter, Silent};
use crate::files;
use crate::output::Outputs;
use crate::render::{self, Typesetter};

/// A book that is ready to have a cover or a listing made for it.
pub(super) struct Subject {
    pub project: Project,
    pub sections: Vec<Section>,
    pub basis: Basis,
    /// Where the product goes.
    pub path: PathBuf,
    pub fit: Fit,
    /// Building the book again has made the product again too.
    pub is_just_made: bool,
}

/// How what is being made stands to the interior under the book's own name.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Fit {
    /// It is for that interior, which has so many pages.
    Built(usize),
    /// It is for the book as it would be built. There is no interior yet, or no record of how that was made.
    Unrecorded,
    /// It is for other settings, and so is kept from the book's own names.
    Other,
}

impl Subject {
    /// If the book file has changed since its build, and the product has the book's own name, the book is built first.
    pub fn open(request: Request, product: Product, output: Option<PathBuf>, reporter: &dyn Reporter) -> Result<Self> {
        let project = Project::follow(request.clone())?;
        let mut path = output.clone().unwrap_or_else(|| project.names.product(product));
        let is_own = project.names.is_own_product(product, &path);
        project.check_is_no_interior(&path)?;
        project.check_is_no_relative(&path)?;
        Typesetter::check_cover_pictures(&project.book)?;
        if let Some(owner) = owners_of(&project.stored.manifest).first().filter(|_| request.file.is_none()) {
            ensure!(!is_own, belongs_to(&project.stored.manifest, owner, product.name()));
        }
        if request.edition.is_some() {
            project.check_may_replace(&project.stored)?;
        }
        let sections = project.puzzles(reporter)?;
        let basis = Basis::of(&project.book, &sections);
        let built = project.stored.record.interior.as_ref();
        if built.is_none() && is_own && request.edition.is_some() {
            // Only a built edition is kept in step with the book's puzzles, and its cover with it.
            reporter
                .note(format_args!("{} is built first, so that the {product} fits it", project.names.pdf.display()));
            return Self::after_rebuilding(&project, request, sections, basis, path, reporter);
        }
        let Some(built) = built else {
            let is_other = project.chooses_otherwise() && project.changes(&sections).is_some();
            let fit = if is_other { Fit::Other } else { Fit::Unrecorded };
            if is_other && is_own {
                path = project.proof_name(&path, "other puzzles", output.is_some(), reporter)?;
            }
            return Ok(Self { project, sections, basis, path, fit, is_just_made: false });
        };
        let Some(difference) = built.basis.difference(&basis) else {
            return Ok(Self {
                fit: Fit::Built(built.pagination.count),
                project,
                sections,
                basis,
                path,
                is_just_made: false,
            });
        };

        let pdf = project.stored.pdf();
        if !is_own {
            reporter
                .warn(format_args!("{} was built with {difference}, so this {product} may not fit it", pdf.display()));
        } else if project.is_as_its_file_says(&request, &basis)? {
            reporter.note(format_args!("{} was built with {difference}, so it is built again first", pdf.display()));
            return Self::after_rebuilding(&project, request, sections, basis, path, reporter);
        } else {
            path = project.proof_name(&path, &difference, output.is_some(), reporter)?;
        }
        Ok(Self { project, sections, basis, path, fit: Fit::Other, is_just_made: false })
    }

    fn after_rebuilding(
        project: &Project,
        request: Request,
        sections: Vec<Section>,
        basis: Basis,
        path: PathBuf,
        reporter: &dyn Reporter,
    ) -> Result<Self> {
        project.tell_of_changes(&sections, reporter);
        project.rebuild(&sections, Revision::Build, reporter)?;
        let made_from = |it: &Project| Some(it.stored.record.products.get(&files::place_of(&path))?.from.clone());
        let rebuilt = Project::follow(request)?;
        let is_just_made = made_from(&rebuilt).is_some_and(|now| Some(now) != made_from(project));
        let fit =
            rebuilt.stored.record.interior.as_ref().map_or(Fit::Unrecorded, |built| Fit::Built(built.pagination.count));
        Ok(Self { project: rebuilt, sections, basis, path, fit, is_just_made })
    }

    pub fn is_own(&self, product: Product) -> bool {
        self.project.names.is_own_product(product, &self.path)
    }

    /// Holds pages that were laid out for `product` against the interior on disk, of which the record may not know.
    pub fn check_fits(&self, product: Product, pages: &Pages, reporter: &dyn Reporter) -> Result<()> {
        let (project, pdf) = (&self.project, self.project.stored.pdf());
        let outcome = match self.fit {
            Fit::Built(count) if count != pages.count() => {
                let cause =
                    format!("{} has {count} pages, and this gridpress would set {}", pdf.display(), pages.count());
                Err(Diagnostic::error(cause).action(project.step("book")).into())
            }
            Fit::Unrecorded if project.built.is_some() && pdf.is_file() => {
                if project.book.press()?.rules.bound {
                    let paper = project.book.paper;
                    reporter.note(format_args!(
                        "gridpress cannot tell which paper {} was built for, and assumes {paper} paper",
                        pdf.display()
                    ));
                }
                project.check_fits_unrecorded(pages)
            }
            Fit::Built(_) | Fit::Unrecorded | Fit::Other => Ok(()),
        };
        match outcome {
            Err(error) if !self.is_own(product) => reporter.warn(format_args!("this {product} may not fit: {error}")),
            outcome => outcome?,
        }
        Ok(())
    }

    /// The delivery of `product`. It is put on record only if it is for the book itself.
    pub fn delivery<'a>(&'a self, product: Product, outputs: &'a Outputs<'a>) -> Result<Delivery<'a>> {
        let Self { project, .. } = self;
        outputs.protect(
            [&project.stored.manifest, &project.stored.pdf()].into_iter().chain(&project.request.from_manifest),
        )?;
        Delivery::new(project, outputs, project.stored.clone(), self.is_own(product))
    }

    /// Notes that `product` has been made for so many pages, and names the others that it leaves behind.
    pub fn note_made(&self, product: Product, pages: usize, delivery: &mut Delivery) -> Result<Vec<Diagnostic>> {
        delivery.record.products.remove(&files::place_of(&self.path));
        if self.fit == Fit::Other {
            return Ok(Vec::new());
        }
        let (project, spine) = (&self.project, self.project.given_spine(pages)?);
        delivery.record.spine = spine.or(delivery.record.spine);
        let digest = |product| self.basis.digest_for(product, &project.book, pages, spine.map(|spine| spine.width));
        delivery.note_made(product, &self.path, digest(product));
        let outdated = project.outdated(delivery, digest).into_iter();
        Ok(outdated.map(|(path, product)| project.name_as_stale(&path, product, delivery)).collect())
    }
}

impl Project {
    fn check_is_no_interior(&self, path: &Path) -> Result<()> {
        for pdf in [self.names.pdf.clone(), self.stored.pdf()] {
            let companions = COMPANIONS.map(|(role, name, _)| (companion(&pdf, role), name));
            for (taken, name) in companions.into_iter().chain([(pdf.clone(), "interior")]) {
                let cause = format!("{} is the book's {name}", path.display());
                ensure!(!files::is_same_place(path, &taken), Diagnostic::error(cause).action(Action::Rename));
            }
        }
        Ok(())
    }

    /// Whether the book would have this `basis` without anything that `request` adds to its file and its last build.
    fn is_as_its_file_says(&self, request: &Request, basis: &Basis) -> Result<bool> {
        let plain = Self::follow(Request {
            overrides: Overrides::default(),
            from_manifest: None,
            exclude: Vec::new(),
            choose_again: false,
            ..request.clone()
        })?;
        Ok(request.file.is_some() && Basis::of(&plain.book, &plain.puzzles(&Silent)?) == *basis)
    }

    /// The name for a product that the request wants for another book than was built, in place of the book's `own`.
    pub(super) fn proof_name(
        &self,
        own: &Path,
        difference: &str,
        is_named: bool,
        reporter: &dyn Reporter,
    ) -> Result<PathBuf> {
        let cause = format!("{} was built with {difference}", self.stored.pdf().display());
        let remedy = format!("to change {} itself, build the book with the same settings first", own.display());
        ensure!(!is_named, Diagnostic::error(cause).remedy(remedy).action(Action::Rename));
        reporter.report(Diagnostic::warning(format!("{cause}, so this is written as a separate proof")).remedy(remedy));
        Ok(companion(own, "proof"))
    }

    /// For an interior of which there is no record: its manifest and its PDF must agree with these pages.
    pub(super) fn check_fits_unrecorded(&self, pages: &Pages) -> Result<()> {
        let laid_out = Manifest::from_bytes("the pages", &pages.manifest())?;
        let columns = [Column::Id, Column::Puzzle, Column::Page, Column::AnswerPage];
        let agrees = Manifest::open(&self.stored.manifest)?.agrees_with(laid_out, columns);
        ensure!(agrees, self.unknown_settings(&self.stored.manifest, "has other puzzles or pages"));
        self.check_pdf(pages.count())
    }

    /// Refuses if the interior on disk is not one that we know, and has other than `count` pages of the book's trim.
    pub(super) fn check_pdf(&self, count: usize) -> Result<()> {
        let pdf = self.stored.pdf();
        let found = (!self.stored.record.vouches_for(&pdf)).then(|| render::measure_pdf(&pdf)).flatten();
        let is_same = |trim: Trim| trim.holds(self.book.trim) && self.book.trim.holds(trim);
        if let Some((pages, trim)) = found.filter(|&(pages, trim)| pages != count || !is_same(trim)) {
            let fault = format!("has {pages} pages of {trim}, and not {count} of {}", self.book.trim);
            bail!(self.unknown_settings(&pdf, &fault));
        }
        Ok(())
    }

    fn unknown_settings(&self, file: &Path, fault: &str) -> Diagnostic {
        Diagnostic::error(format!(
            "{} {fault}, and gridpress cannot tell which settings it was built with",
            file.display()
        ))
        .remedy("give those settings again")
        .action(self.step("book"))
    }
}
