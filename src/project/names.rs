//! The names of a book's own files, and which book file a manifest belongs to.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use super::Request;
use super::build::COMPANIONS;
use crate::book::BookFile;
use crate::catalog::Manifest;
use crate::files;
use crate::model::named_enum;

const DEFAULT_STEM: &str = "book";

named_enum! {
    /// What is made from a book besides its interior. Each has the name of the step that makes it.
    pub(super) enum Product as "product" {
        Cover = "cover",
        Listing = "listing",
        Feed = "feed",
    }
}

#[derive(Clone)]
pub(super) struct Names {
    /// The interior.
    pub pdf: PathBuf,
    /// The book file's folder, where its products go.
    folder: PathBuf,
    /// It keeps the products of two books in one folder apart, and is empty for `book.toml`.
    prefix: OsString,
    /// It follows the name of each file, as in `cover-large.pdf`.
    pub edition: Option<String>,
}

impl Names {
    /// Those of the book itself, whichever edition the request is for.
    pub fn of(request: &Request) -> Self {
        let Some(file) = &request.file else {
            let pdf = request.output.clone().unwrap_or_else(|| Path::new(DEFAULT_STEM).with_extension("pdf"));
            return Self { pdf, folder: PathBuf::new(), prefix: OsString::new(), edition: None };
        };
        Self::beside(&file.path, file.pdf())
    }

    /// The names of the book whose file is at `path`, and whose interior is `pdf`.
    pub fn beside(path: &Path, pdf: PathBuf) -> Self {
        let stem = path.file_stem().filter(|stem| !stem.eq_ignore_ascii_case(DEFAULT_STEM));
        let prefix = stem.into_iter().flat_map(|stem| [stem, "-".as_ref()]).collect();
        Self { pdf, folder: path.parent().unwrap_or(Path::new("")).to_owned(), prefix, edition: None }
    }

    /// The names of the edition `name` of the book that has these.
    pub fn of_edition(&self, name: &str) -> Self {
        Self { pdf: companion(&self.pdf, name), edition: Some(name.to_owned()), ..self.clone() }
    }

    pub fn is_own(&self, pdf: &Path) -> bool {
        pdf == self.pdf || files::is_same_place(&manifest_of(pdf), &manifest_of(&self.pdf))
    }

    pub fn product(&self, product: Product) -> PathBuf {
        let mut name = self.prefix.clone();
        name.push(product.name());
        self.edition.iter().for_each(|edition| name.push(format!("-{edition}")));
        name.push(if product == Product::Cover { ".pdf" } else { "" });
        self.folder.join(name)
    }

    pub fn is_own_product(&self, product: Product, path: &Path) -> bool {
        let own = self.product(product);
        path == own || files::is_same_place(path, &own)
    }
}

pub(super) fn manifest_of(pdf: &Path) -> PathBuf {
    pdf.with_extension("csv")
}

/// The PDFs that can lie beside the interior `pdf`, and then that itself.
pub(super) fn pdfs_of(pdf: &Path) -> Vec<PathBuf> {
    COMPANIONS.map(|(role, ..)| companion(pdf, role)).into_iter().chain([pdf.to_owned()]).collect()
}

/// Such as `book-key.pdf` beside `book.pdf`, or `listing-proof` beside `listing`.
pub(super) fn companion(path: &Path, role: &str) -> PathBuf {
    let is_pdf = files::has_extension(path, "pdf");
    let mut name = if is_pdf { path.file_stem() } else { path.file_name() }.unwrap_or_default().to_owned();
    name.push(format!("-{role}{}", if is_pdf { ".pdf" } else { "" }));
    path.with_file_name(name)
}

/// The book files whose manifest is, or will be, at `manifest`: of those beside it, above it and in the working folder.
pub(crate) fn owners_of(manifest: &Path) -> Vec<PathBuf> {
    let Ok(target) = files::follow_links(manifest) else { return Vec::new() };
    if !files::has_extension(manifest, "csv") && !files::has_extension(&target, "csv") {
        return Vec::new();
    }
    let owns = |file: &PathBuf| match BookFile::read(file) {
        Ok(book) => files::is_same_place(&book.manifest(), manifest),
        // A book file with a slip in it still has its puzzles to lose.
        Err(_) => files::is_same(&manifest_of(file), manifest) && Manifest::is_of_a_book(manifest),
    };
    let mut owners = Vec::from_iter(book_files_around(manifest, &target).into_iter().filter(owns));
    // The plainest spelling comes first, for messages.
    owners.sort_by_key(|file| (file.components().count(), file.clone()));
    owners.iter().map(|file| files::plain_name(file)).collect()
}

/// Whether the book file at `path` may come to write a file of this `name` beside itself, for any edition or proof.
pub(crate) fn may_be_output_of(path: &Path, name: &str) -> bool {
    let names = Names::beside(path, BookFile::read(path).map_or_else(|_| path.with_extension("pdf"), |it| it.pdf()));
    let stem = |path: &Path| path.file_stem().unwrap_or_default().to_string_lossy().to_lowercase();
    let is_named_after = |own: &PathBuf| format!("{}-", stem(name.as_ref())).starts_with(&format!("{}-", stem(own)));
    ["pdf", "csv"].iter().any(|extension| files::has_extension(name.as_ref(), extension))
        && [names.product(Product::Cover), names.pdf].iter().any(is_named_after)
}

/// A book file that has an edition whose manifest is at `manifest`, with that edition's name.
pub(super) fn edition_at(manifest: &Path) -> Option<(PathBuf, String)> {
    book_files_around(manifest, manifest).into_iter().find_map(|path| {
        let file = BookFile::read(&path).ok()?;
        let is_there = |name: &String| files::is_same_place(&manifest_of(&companion(&file.pdf(), name)), manifest);
        Some((path, file.edition_names().ok()?.into_iter().find(is_there)?))
    })
}

/// The TOML files beside `manifest`, beside the `target` of any link, one folder up and in the working folder.
fn book_files_around(manifest: &Path, target: &Path) -> Vec<PathBuf> {
    let beside = [manifest, target].map(files::folder_of);
    let folders = [beside[0], beside[1], &beside[0].join(".."), Path::new(".")];
    folders.into_iter().flat_map(|folder| files::with_extension(folder, "toml")).collect()
}
