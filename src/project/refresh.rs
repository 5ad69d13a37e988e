//! Bringing what was made from a book up to date with it, or else naming that as stale.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::basis::Basis;
use super::build::COMPANIONS;
use super::delivery::{Delivery, Pdf};
use super::names::{Names, Product, companion};
use super::printed::Printed;
use super::record::Made;
use super::{Extras, Pages, Project};
use crate::book::Section;
use crate::diagnostic::{Diagnostic, Reporter, Severity};
use crate::files;
use crate::language::counted;
use crate::output::{self, Outputs};
use crate::render;

/// What has become of the book's products in a build. It is told, and finished, once the new interior is in place.
#[derive(Default)]
pub(super) struct Refresh {
    messages: Vec<Diagnostic>,
    /// The PDFs that no longer fit the book and have not been made again, each with the reason.
    stale: Vec<(PathBuf, String)>,
}

impl Project {
    /// The products on record that show something else than `digest` stands for.
    pub(super) fn outdated(&self, delivery: &Delivery, digest: impl Fn(Product) -> String) -> Vec<(PathBuf, Product)> {
        let outdated = delivery.record.products.iter().filter(|(_, Made { product, from })| *from != digest(*product));
        outdated.map(|(path, made)| (files::plain_name(path), made.product)).collect()
    }

    /// One under another name than the book's own may be kept on purpose, so it is named only once.
    pub(super) fn name_as_stale(&self, path: &Path, product: Product, delivery: &mut Delivery) -> Diagnostic {
        if !self.names.is_own_product(product, path) {
            delivery.record.products.remove(&files::place_of(path));
        }
        let cause = format!("{} is stale, since the book has changed", path.display());
        Diagnostic::warning(cause).action(self.step(product.name()))
    }

    /// Makes the book's own cover and listing again for these `pages`, if they are outdated, and names the rest.
    pub(super) fn refresh(
        &self,
        pages: &Pages,
        printed: &Printed,
        basis: &Basis,
        delivery: &mut Delivery,
        outputs: &Outputs,
    ) -> Refresh {
        let spine = self.given_spine(pages.count()).ok().flatten();
        let digest = |product| basis.digest_for(product, &self.book, pages.count(), spine.map(|spine| spine.width));
        let mut refresh = Refresh::default();
        refresh.messages.extend(self.unrecorded_cover(pages, delivery));
        for (path, product) in self.outdated(delivery, digest) {
            let is_own = self.names.is_own_product(product, &path);
            let made = match product {
                Product::Cover if is_own && delivery.record.vouches_for(&path) => {
                    let (contents, extras) = (&pages.contents, &Extras::default());
                    Pdf::claim(&path, outputs).and_then(|pdf| {
                        self.make_cover(pages.typesetter, contents, pages.count(), pdf, extras, delivery, outputs)
                    })
                }
                Product::Listing if is_own => {
                    self.make_listing(pages.typesetter, &pages.contents, printed, &path, outputs)
                }
                Product::Cover | Product::Listing | Product::Feed => {
                    refresh.messages.push(self.name_as_stale(&path, product, delivery));
                    continue;
                }
            };
            match made {
                Ok(messages) => {
                    delivery.note_made(product, &path, digest(product));
                    delivery.record.spine = spine.or(delivery.record.spine);
                    refresh.messages.extend(messages);
                }
                Err(error) if product == Product::Cover => {
                    refresh.stale.push((path, format!("{error:#}")));
                }
                Err(error) => {
                    refresh.messages.push(self.name_as_stale(&path, product, delivery).remedy(format!("{error:#}")))
                }
            }
        }
        refresh
    }

    /// If the book file has been renamed, gives its products the new name, on disk and on record.
    pub(super) fn rename_products(&self, delivery: &mut Delivery) -> Vec<Diagnostic> {
        let Some(former_file) = self.stored.record.book_file.as_ref().filter(|file| !file.exists()) else {
            return Vec::new();
        };
        let (mut former_names, record) = (Names::beside(former_file, self.stored.pdf()), &mut delivery.record);
        former_names.edition.clone_from(&self.names.edition);
        let rename = |&product: &Product| {
            let (former, own) = (former_names.product(product), self.names.product(product));
            let place = files::place_of(&own);
            let made = record.products.get(&former).filter(|_| former != place)?.clone();
            if record.vouches_for(&former) && record.vouches_for(&own) {
                // The cover has been made under the new name already.
                record.products.remove(&former);
                fs::remove_file(&former).ok();
                return None;
            }
            // One that cannot be moved stays on record, and so is named when it goes stale.
            (!own.exists()).then(|| fs::rename(&former, &own).ok())??;
            record.products.remove(&former);
            record.products.insert(place.clone(), made);
            if let Some(digest) = record.files.remove(&former) {
                record.files.insert(place, digest);
            }
            Some(Diagnostic::note(format!("{} is now {}", files::plain_name(&former).display(), own.display())))
        };
        Product::ALL.iter().filter_map(rename).collect()
    }

    /// Says that the book now has so many `pages`, if it had another number. Its cover may lie anywhere, or be in print.
    pub(super) fn change_of_page_count(&self, pages: usize, basis: &Basis, sections: &[Section]) -> Option<Diagnostic> {
        let (before, unasked) = match &self.stored.record.interior {
            Some(last) => {
                (last.pagination.count, (last.basis == *basis).then_some(", although its settings are the same"))
            }
            None => {
                let (before, _) = self.built.as_ref().and_then(|_| render::measure_pdf(&self.stored.pdf()))?;
                (before, self.changes(sections).is_none().then_some(", with the same puzzles"))
            }
        };
        let pdf = self.names.pdf.display();
        let change = format!("{pdf} had {} and now has {pages}", counted(before as u64, "page"));
        let told = match unasked {
            Some(sameness) => Diagnostic::warning(format!("{change}{sameness}")),
            None => Diagnostic::note(change),
        };
        let matters = told.severity == Severity::Warning || self.book.printer.rules().bound;
        let remedy =
            format!("a cover that was made for {before} pages now has the wrong spine, and must be made again");
        (before != pages && matters && self.request.file.is_some()).then(|| told.remedy(remedy))
    }

    /// A cover that is not on record may be the user's own design, so it is neither made again nor moved.
    fn unrecorded_cover(&self, pages: &Pages, delivery: &Delivery) -> Option<Diagnostic> {
        let own = self.names.product(Product::Cover);
        // Before there were records, every book's cover had the name that is now that of `book.toml`'s alone.
        let plain_file = own.with_file_name("book.toml");
        let is_older = self.stored.record.interior.is_none() && self.request.edition.is_none();
        let had_plain_name = is_older && !own.exists() && !plain_file.exists();
        let path =
            if had_plain_name { Names::beside(&plain_file, self.stored.pdf()).product(Product::Cover) } else { own };
        let is_recorded = delivery.record.products.contains_key(&files::place_of(&path));
        let is_book = self.names.is_own(&delivery.destination.pdf()) && self.built.is_some();
        let has_changed =
            self.stored.record.interior.as_ref().is_none_or(|last| last.pagination.count != pages.count());
        let cause = format!(
            "gridpress cannot tell which book {} was made for, and it fits this one only if it is for {} pages",
            path.display(),
            pages.count()
        );
        (path.is_file() && !is_recorded && is_book && has_changed)
            .then(|| Diagnostic::warning(cause).action(self.step("cover")))
    }
}

/// Gives a stale PDF a name that says so, and returns that.
pub(super) fn set_aside(path: &Path) -> Result<PathBuf> {
    let stale = output::free_name(&companion(path, "stale"));
    fs::rename(path, &stale).map_err(|error| {
        let cause = format!("{} no longer fits the book, and cannot be moved aside: {error}", path.display());
        Diagnostic::error(cause).remedy("delete it")
    })?;
    Ok(stale)
}

impl Refresh {
    /// Sees to the answer key or the booklet that an earlier build left beside `pdf`, and that would pass for this one's.
    pub fn note_left_over(&mut self, pdf: &Path, role: &str, delivery: &Delivery) {
        let path = companion(pdf, role);
        let (.., setting) = COMPANIONS.into_iter().find(|(it, ..)| *it == role).expect("it is one of them");
        if delivery.destination.record.vouches_for(&path) {
            self.stale.push((path, format!("this build does not have `{setting} = true`")));
        } else if path.is_file() {
            // It may be the user's own, so it is not moved.
            let cause = format!("{} is not from this build, and may have other puzzles", path.display());
            self.messages
                .push(Diagnostic::warning(cause).remedy(format!("remove it, or build with `{setting} = true`")));
        }
    }

    pub fn finish(mut self, reporter: &dyn Reporter) -> Result<()> {
        // A warning is easier to see at the end than among the files that were written.
        self.messages.sort_by_key(|message| message.severity);
        self.messages.into_iter().for_each(|message| reporter.report(message));
        for (path, why) in self.stale {
            let stale = set_aside(&path)?;
            let (path, stale) = (path.display(), stale.display());
            reporter.warn(format_args!("{path} is stale and could not be made again, so it is now {stale}: {why}"));
        }
        Ok(())
    }
}
