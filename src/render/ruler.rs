//! The widths of words in a book's fonts, by which its layouts make room for them.

use anyhow::Result;
use typst::layout::Abs;
use typst::text::{FontInstance, FontVariant, FontVariations, FontWeight};

use super::fonts::Fonts;
use crate::book::{Book, Ruler, TypeSizes};

/// The faces in which Typst looks for a letter of the book's text, in its order.
pub(crate) struct TextFaces {
    regular: Vec<FontInstance>,
    bold: Vec<FontInstance>,
}

impl TextFaces {
    pub fn of(book: &Book) -> Result<Self> {
        let fonts = Fonts::load(&book.fonts, book.font.as_deref())?;
        let families = fonts.families(book)?.text;
        // A variable font may draw small type wider, so it is measured at the least size.
        let size = Abs::pt(TypeSizes::new(book.large_print, book.trim.width).least_type);
        let [regular, bold] = [FontWeight::REGULAR, FontWeight::BOLD].map(|weight| {
            let variant = FontVariant { weight, ..FontVariant::default() };
            let indices = families.iter().filter_map(|family| fonts.book.select(&family.to_lowercase(), variant));
            let instance =
                |index: usize| fonts.faces[index].clone().instantiate(variant, size, &FontVariations::default());
            indices.map(instance).collect()
        });
        Ok(Self { regular, bold })
    }
}

impl Ruler for TextFaces {
    fn advance(&self, letter: char, is_bold: bool) -> f64 {
        let faces = if is_bold { &self.bold } else { &self.regular };
        let advance = faces.iter().find_map(|face| face.x_advance(face.ttf().glyph_index(letter)?.0));
        // Typst may find the letter in some other font, where it is hardly wider than it is high.
        advance.map_or(1.0, |advance| advance.get())
    }
}
