//! A book's cover: its pictures prepared, laid out, and checked.

mod finished;
mod logo;

use std::path::Path;

use anyhow::Result;

use self::finished::FinishedArt;
use self::logo::Logo;
use super::fonts::Fonts;
use super::picture::{Picture, PictureReader};
use super::{Document, Typesetter, preflight};
use crate::book::{Book, Colour, Contents, Cover, CoverPictures, DataFile, Placement, Sheet, Side, Surface};
use crate::diagnostic::Diagnostic;
use crate::marks;

/// What `front-page` of cover-page.typ needs, and what there is to say of it.
pub(super) struct FrontPage {
    pub files: Vec<DataFile>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Typesetter<'_> {
    /// Reads the cover's pictures, so that a bad one need not wait for the puzzles and the interior.
    pub fn check_cover_pictures(book: &Book) -> Result<()> {
        let reader = PictureReader::new(&Fonts::load(&book.fonts, book.font.as_deref())?, book.press()?);
        let files = [&book.cover.front, &book.cover.back, &book.cover.image, &book.cover.art, &book.logo];
        files.into_iter().flatten().try_for_each(|file| reader.read(file).map(drop))
    }

    /// The `cover` of a book with this many pages. Its diagnostics say whether it can be printed.
    pub fn cover(&self, contents: &Contents, cover: &Cover, pages: usize) -> Result<Document> {
        let (mut document, findings) = self.lay_out_cover(contents, cover, pages)?;
        document.diagnostics.extend(findings);
        Ok(document)
    }

    /// The front of a book for screens, as the first page of its PDF. It is set by itself and placed whole, so that
    /// neither the styles nor the sizes of the pages bear on it.
    pub(super) fn front_page(&self, contents: &Contents) -> Result<FrontPage> {
        let (front, findings) = self.lay_out_cover(contents, &Cover::of(self.book, 0, None)?, 0)?;
        let files = vec![DataFile { path: "data/cover-page.pdf".to_owned(), bytes: front.pdf()? }];
        let in_cover = |it: Diagnostic| Diagnostic { cause: format!("on the cover: {}", it.cause), ..it };
        Ok(FrontPage { files, diagnostics: findings.into_iter().map(in_cover).collect() })
    }

    fn lay_out_cover(&self, contents: &Contents, cover: &Cover, pages: usize) -> Result<(Document, Vec<Diagnostic>)> {
        let mut settings = self.settings(Sheet::new(self.book.press()?, false, pages)).suited_to(contents);
        settings.interactive = false;
        // A cover has colours of its own, and shows the symbols in theirs whatever the interior's ink.
        settings.accent = None;
        let files = self.reader.symbols(self.book.symbols.pictures(), true)?;
        let mut studio = Studio { book: self.book, cover, reader: &self.reader, files, findings: Vec::new() };
        let pictures = studio.pictures()?;
        let Studio { mut files, mut findings, .. } = studio;
        files.push(cover.data_file(contents, &pictures)?);
        let document = self.compile("cover.typ", &settings, files)?;

        if document.page_of("crowded-front").is_some() {
            let cause = "the names on the front leave no room for a puzzle or a picture";
            findings.push(
                Diagnostic::warning(cause)
                    .remedy("shorten them, or choose a smaller `puzzle` under [cover]")
                    .key("title"),
            );
        } else if Cover::has_puzzle(self.book) {
            findings.extend(self.check_marks(&document, [(1, marks::of(Cover::record(contents)?.puzzle()).len())]));
        }
        findings.extend(preflight::check_cover(&document, self.book, cover));
        Ok((document, findings))
    }
}

/// Prepares the pictures of one cover.
struct Studio<'a> {
    book: &'a Book,
    cover: &'a Cover,
    reader: &'a PictureReader,
    files: Vec<DataFile>,
    findings: Vec<Diagnostic>,
}

impl Studio<'_> {
    fn pictures(&mut self) -> Result<CoverPictures> {
        let (book, keys, reader) = (self.book, &self.book.cover, self.reader);
        let read = |side, file: Option<&Path>| file.map(|file| FinishedArt::read(side, file, reader)).transpose();
        let front = read(Side::Front, keys.front.as_deref())?;
        let back = read(Side::Back, keys.back.as_deref().filter(|_| self.cover.has_back))?;
        let ground =
            keys.colour.or(finished::colour_at_spine(front.iter().chain(&back))).unwrap_or(book.cover_colour());

        let has_our_words = front.is_none() || (back.is_none() && self.cover.has_back);
        let logo = book.logo.as_deref().filter(|_| has_our_words);
        let logo = logo.map(|file| Logo::read(file, reader, ground, Cover::lettering(book, ground))).transpose()?;
        let is_logo_clear = logo.as_ref().is_some_and(|logo| logo.is_clear);
        let mut on_ground =
            |name, file: Option<&Path>| file.map(|file| self.add(name, reader.read(file)?, ground, false)).transpose();
        Ok(CoverPictures {
            ground,
            image: on_ground("image", keys.image.as_deref().filter(|_| front.is_none()))?,
            art: on_ground("art", keys.art.as_deref().filter(|_| has_our_words))?,
            logo: logo.map(|logo| self.add_logo(logo, ground)).transpose()?,
            is_logo_clear,
            front: front.map(|art| self.add_finished(art)).transpose()?,
            back: back.map(|art| self.add_finished(art)).transpose()?,
        })
    }

    /// One with a background of its own was drawn for white paper, and stands on that.
    fn add_logo(&mut self, logo: Logo, ground: Colour) -> Result<String> {
        self.findings.extend(logo.remark);
        let behind = if logo.is_clear { ground } else { Colour::WHITE };
        // A logo's near-greys take black ink alone, which would show as a tile on a near-grey of four inks.
        let keeps_ground = <[u8; 3]>::from(behind.for_small_print()) == <[u8; 3]>::from(behind);
        self.add("logo", logo.picture, behind, keeps_ground)
    }

    /// Where it is see-through, its designer saw white.
    fn add_finished(&mut self, art: FinishedArt) -> Result<Placement> {
        let path = self.add(art.side.name(), art.picture, Colour::WHITE, false)?;
        let (placement, message) = self.cover.place(art.side, &art.file, path, art.size);
        self.findings.push(message);
        Ok(placement)
    }

    /// Returns the path at which templates find it.
    fn add(&mut self, name: &str, picture: Picture, ground: Colour, is_logo: bool) -> Result<String> {
        let surface = Surface::Cover { ground, is_logo, is_separated: self.cover.separation.is_some() };
        // With no extension, Typst goes by the content, which a renamed file cannot belie.
        let path = format!("data/cover-{name}");
        self.files.push(DataFile { path: path.clone(), bytes: picture.fitted(self.book.press()?, surface)? });
        Ok(path)
    }
}
