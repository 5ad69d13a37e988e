//! Themes, words, pictures and Markdown.

mod covers;
mod furniture;
mod grids;
mod hooks;
mod markdown;
mod pictures;
mod themes;
mod words;

use image::{Rgb, RgbImage};
use kurbo::Rect;

use crate::pdf::{self, Page};
use crate::support::Folder;

const THEMES: [&str; 3] = ["modern", "classic", "playful"];

/// The flags of two puzzles that are quick to make and to set.
const TINY: &str = "book.toml --variant classic --level gentle --seeds 1..2 --no-lessons";

fn folder_with(book_file: &str) -> Folder {
    let folder = Folder::new();
    folder.write("book.toml", book_file);
    folder
}

impl Folder {
    fn book_pages(&self, flags: &str) -> Vec<Page> {
        self.run(&format!("book {TINY} {flags}")).succeeds();
        pdf::read(self.bytes("book.pdf"))
    }

    fn cover_sheet(&self, flags: &str) -> Page {
        self.run(&format!("cover {TINY} {flags}")).succeeds();
        pdf::read(self.bytes("cover.pdf")).remove(0)
    }

    /// A PNG of one colour.
    fn paint(&self, name: &str, [width, height]: [u32; 2], colour: [u8; 3]) -> &Self {
        self.write(name, "");
        RgbImage::from_pixel(width, height, Rgb(colour)).save(self.path(name)).unwrap();
        self
    }

    /// The PostScript names of a PDF's fonts.
    fn fonts_of(&self, name: &str) -> Vec<String> {
        let document = lopdf::Document::load_mem(&self.bytes(name)).unwrap();
        let names = document.objects.values().filter_map(|object| object.as_dict().ok()?.get(b"FontName").ok());
        let without_tag = |name: &lopdf::Object| String::from_utf8_lossy(&name.as_name().unwrap()[7..]).into_owned();
        names.map(without_tag).collect()
    }
}

/// The back and the front of a cover whose spine is thin.
fn halves(cover: &Page) -> [Rect; 2] {
    let (width, height) = cover.size;
    [Rect::new(0.0, 0.0, width / 2.0, height), Rect::new(width / 2.0, 0.0, width, height)]
}

fn text_of(pages: &[Page]) -> String {
    pages.iter().map(Page::text).collect()
}

#[track_caller]
fn assert_has(text: &str, words: &str) {
    assert!(text.contains(&words.replace(char::is_whitespace, "")), "no {words:?} in:\n{text}");
}
