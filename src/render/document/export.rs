//! Writing a document as a PDF. A long one is written in parts, so that its pages are never all unpacked at once.
//!
//! Typst embeds only the glyphs that a document uses, numbered in the order of their first use. So each part begins with
//! a primer, which is a page with every glyph of the book. All parts then have the very same fonts, and one copy is kept.
//! Links and bookmarks lead from part to part, so they are written in a shell, whose pages get the parts' contents.

use std::collections::{HashMap, HashSet};
use std::iter;

use anyhow::{Result, anyhow};
use lopdf::{Object, ObjectId};
use typst::ecow::EcoString;
use typst::foundations::Smart;
use typst::layout::{Frame, FrameItem, Point};
use typst::model::Document as _;
use typst::text::{FontInstance, TextItem};
use typst::utils::hash128;
use typst_layout::{Page, PagedDocument};
use typst_pdf::{PdfOptions, PdfStandards};

use super::{Document, frames, saved};
use crate::render::workers;

/// A smaller part spends more of its time on the fonts, and a larger one needs more memory.
pub(super) const PAGES_IN_A_PART: usize = 150;

impl Document {
    pub(in crate::render) fn export(&self, standards: PdfStandards, pages_in_a_part: usize) -> Result<Vec<u8>> {
        let creator = Smart::Custom(self.interactive.then(|| "gridpress".to_owned()));
        // Tags would describe each grid as loose digits, and make a large book several times slower to write.
        let options = PdfOptions { creator, standards, tagged: false, ..PdfOptions::default() };
        if self.page_count() <= pages_in_a_part {
            return self.write(self.pages(), &options);
        }

        let (primer, shell) = self.primer_and_shell();
        let parts = workers::share(self.page_count().div_ceil(pages_in_a_part), |index| {
            let pages = (1 + index * pages_in_a_part..).map_while(|number| self.page(number)).take(pages_in_a_part);
            self.write(iter::once(primer.clone()).chain(pages.map(frames::detached)), &options)
        });
        let parts = parts.collect::<Result<Vec<_>>>()?;
        // Left to itself, Typst would give all books with the same shell one identifier.
        let ident = Smart::Custom(hash128(&parts).to_string());
        joined(&self.write(shell, &PdfOptions { ident, ..options })?, parts)
    }

    fn write(&self, pages: impl IntoIterator<Item = Page>, options: &PdfOptions) -> Result<Vec<u8>> {
        let paged = PagedDocument::new(pages.into_iter().collect(), self.paged.info().clone());
        typst_pdf::pdf(&paged, options).map_err(|errors| {
            let messages: Vec<_> = errors.iter().map(|error| error.message.as_str()).collect();
            anyhow!("cannot write the PDF: {}", messages.join("; "))
        })
    }

    fn primer_and_shell(&self) -> (Page, Vec<Page>) {
        let (mut primer, mut used) = (Frame::hard(self.paged.pages()[0].frame.size()), UsedGlyphs::default());
        let mut shell = Vec::new();
        for mut page in self.pages() {
            frames::edit(&mut page.frame, &mut |item| match item {
                FrameItem::Text(text) => {
                    if used.gain_from(text) {
                        primer.push(Point::zero(), item.clone());
                    }
                    false
                }
                FrameItem::Shape(..) | FrameItem::Image(..) => false,
                FrameItem::Group(group) => !group.frame.is_empty(),
                FrameItem::Link(..) | FrameItem::Tag(_) => true,
            });
            shell.push(Page { frame: frames::shrunk(&page.frame), ..page });
        }
        (frames::page_of(primer), shell)
    }
}

/// By font, each glyph with the letters that it stands for, since an embedded font records those too.
#[derive(Default)]
struct UsedGlyphs(HashMap<FontInstance, HashSet<(u16, EcoString)>>);

impl UsedGlyphs {
    /// Adds those of a `text`, and says whether any is new.
    fn gain_from(&mut self, text: &TextItem) -> bool {
        let used = self.0.entry(text.font.clone()).or_default();
        let before = used.len();
        used.extend(text.glyphs.iter().map(|glyph| (glyph.id, text.text[glyph.range()].into())));
        used.len() > before
    }
}

/// The `shell`, with all that the pages of the `parts` draw after their primers.
fn joined(shell: &[u8], parts: Vec<Vec<u8>>) -> Result<Vec<u8>> {
    let mut whole = Whole { pdf: lopdf::Document::load_mem(shell)?, by_hash: HashMap::new() };
    let mut targets = Vec::from_iter(whole.pdf.page_iter()).into_iter();
    for bytes in parts {
        let mut part = Part { pdf: &lopdf::Document::load_mem(&bytes)?, copies: HashMap::new() };
        for (page, target) in part.pdf.page_iter().skip(1).zip(&mut targets) {
            for key in ["Contents", "Resources"] {
                let mut value = part.pdf.get_dictionary(page)?.get(key.as_bytes())?.clone();
                whole.adopt(&mut value, &mut part)?;
                whole.pdf.get_dictionary_mut(target)?.set(key, value);
            }
        }
    }
    whole.pdf.prune_objects();
    saved(whole.pdf)
}

struct Whole {
    pdf: lopdf::Document,
    /// The objects that have come from the parts.
    by_hash: HashMap<u128, ObjectId>,
}

struct Part<'a> {
    pdf: &'a lopdf::Document,
    /// The id in the whole of each object that has been copied.
    copies: HashMap<ObjectId, ObjectId>,
}

impl Whole {
    /// Copies all that an `object` of this `part` refers to, and points it at the copies.
    fn adopt(&mut self, object: &mut Object, part: &mut Part) -> Result<()> {
        match object {
            Object::Reference(id) => {
                *id = self.copy(*id, part)?;
                Ok(())
            }
            Object::Array(items) => items.iter_mut().try_for_each(|item| self.adopt(item, part)),
            Object::Dictionary(dict) | Object::Stream(lopdf::Stream { dict, .. }) => {
                dict.iter_mut().try_for_each(|(_, value)| self.adopt(value, part))
            }
            _ => Ok(()),
        }
    }

    /// No copy is made of an object that the whole has already, such as a font or a picture.
    fn copy(&mut self, id: ObjectId, part: &mut Part) -> Result<ObjectId> {
        if let Some(&copy) = part.copies.get(&id) {
            return Ok(copy);
        }
        let mut object = part.pdf.get_object(id)?.clone();
        self.adopt(&mut object, part)?;
        // lopdf cannot hash an object, but it prints all of one except the bytes of a stream.
        let hash = hash128(&(format!("{object:?}"), object.as_stream().ok().map(|stream| &stream.content)));
        let copy = *self.by_hash.entry(hash).or_insert_with(|| self.pdf.add_object(object));
        part.copies.insert(id, copy);
        Ok(copy)
    }
}
