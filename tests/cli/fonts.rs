//! Fonts of the kinds that users bring, made by altering ours.

use crate::pages::assert_printed_truly;
use crate::pdf;
use crate::support::Folder;

const REGULAR: &[u8] = include_bytes!("../../fonts/Inter-Regular.otf");
const BOLD: &[u8] = include_bytes!("../../fonts/Inter-Bold.otf");

const TINY_BOOK: &str = "book book.toml --variant classic --level gentle --count 1 --no-lessons";
/// Just long enough for the printer.
const BOUND_BOOK: &str =
    "book book.toml --variant classic --level gentle --count 14 --no-lessons --trim 6x9 --printer kdp";

/// An OpenType file's tables, by tag.
struct Font(std::collections::BTreeMap<[u8; 4], Vec<u8>>);

impl Font {
    /// One of ours, in a family named Enter.
    fn renamed(file: &[u8]) -> Self {
        let face = ttf_parser::RawFace::parse(file, 0).unwrap();
        let tables = face
            .table_records
            .into_iter()
            .map(|record| (record.tag.to_bytes(), face.table(record.tag).unwrap().to_vec()));
        let mut font = Self(tables.collect());
        font.rename("Inter", "Enter");
        font
    }

    fn rename(&mut self, from: &str, to: &str) {
        let [from, to] = [from, to].map(|name| words(&name.encode_utf16().collect::<Vec<_>>()));
        let names = self.0.get_mut(b"name").unwrap();
        while let Some(place) = names.windows(from.len()).position(|name| name == from) {
            names[place..][..to.len()].copy_from_slice(&to);
        }
    }

    fn italic(mut self) -> Self {
        // The lowest bit of `fsSelection`.
        self.0.get_mut(b"OS/2").unwrap()[63] |= 1;
        self
    }

    /// With one axis, whose default is its least value.
    fn variable(mut self, axis: &[u8; 4], least: u16, most: u16) -> Self {
        let table = [words(&[1, 0, 16, 2, 1, 20, 0, 8]), axis.to_vec(), words(&[least, 0, least, 0, most, 0, 0, 256])];
        self.0.insert(*b"fvar", table.concat());
        self
    }

    /// With `symbol` as one layer of red.
    fn layered(mut self, symbol: char) -> Self {
        let glyph = glyph(symbol);
        self.0.insert(*b"COLR", words(&[0, 1, 0, 14, 0, 20, 1, glyph, 0, 1, glyph, 0]));
        self.0.insert(*b"CPAL", words(&[0, 1, 1, 1, 0, 14, 0, 0x0000, 0xffff]));
        self
    }

    /// With no outlines, like a font of bitmaps.
    fn without_outlines(mut self) -> Self {
        self.0.remove(b"CFF ").unwrap();
        self
    }

    fn bytes(&self) -> Vec<u8> {
        let mut directory = [b"OTTO".to_vec(), words(&[self.0.len() as u16, 0, 0, 0])].concat();
        let mut body = Vec::new();
        for (tag, table) in &self.0 {
            let offset = 12 + 16 * self.0.len() + body.len();
            directory
                .extend([*tag, [0; 4], (offset as u32).to_be_bytes(), (table.len() as u32).to_be_bytes()].concat());
            body.extend(table);
            body.resize(body.len().next_multiple_of(4), 0);
        }
        [directory, body].concat()
    }
}

fn words(values: &[u16]) -> Vec<u8> {
    values.iter().flat_map(|value| value.to_be_bytes()).collect()
}

fn glyph(symbol: char) -> u16 {
    ttf_parser::Face::parse(REGULAR, 0).unwrap().glyph_index(symbol).unwrap().0
}

fn folder_with(fonts: &[Font]) -> Folder {
    let folder = Folder::new();
    let names: Vec<_> = (0..fonts.len()).map(|number| format!("{number}.otf")).collect();
    for (name, font) in names.iter().zip(fonts) {
        folder.write(name, font.bytes());
    }
    folder.write("book.toml", format!("fonts = {names:?}"));
    folder
}

#[test]
fn givens_stay_bold_if_the_only_bold_is_italic() {
    let folder = folder_with(&[Font::renamed(REGULAR), Font::renamed(BOLD).italic()]);
    folder.run(TINY_BOOK).succeeds().says("since Enter lacks a regular or a bold");
    assert_printed_truly(&folder, 1);

    let folder = folder_with(&[Font::renamed(REGULAR), Font::renamed(BOLD).italic(), Font::renamed(BOLD)]);
    assert!(!folder.run(TINY_BOOK).succeeds().err.contains("warning"));
    assert_printed_truly(&folder, 1);
}

#[test]
fn a_variable_font_has_a_bold_only_if_its_weight_varies() {
    let folder = folder_with(&[Font::renamed(REGULAR).variable(b"wdth", 100, 125)]);
    folder.run(TINY_BOOK).succeeds().says("since Enter lacks a regular or a bold");
    assert_printed_truly(&folder, 1);
}

#[test]
fn a_variable_font_is_warned_of_for_a_printer() {
    let folder = folder_with(&[Font::renamed(REGULAR).variable(b"wght", 400, 900)]);
    assert!(!folder.run(TINY_BOOK).succeeds().err.contains("warning"));
    folder.run(BOUND_BOOK).succeeds().says("warning: Enter is a variable font");
}

#[test]
fn a_colour_glyph_is_not_black_ink() {
    let folder = folder_with(&[Font::renamed(REGULAR).layered('♥'), Font::renamed(BOLD).layered('♥')]);
    folder.run(&format!("{BOUND_BOOK} --author Plain")).succeeds();
    assert!(pdf::read(folder.bytes("book.pdf"))[0].shows("Plain"));
    folder.run(&format!("{BOUND_BOOK} --author ♥")).exits(1).says("page 1: black ink only: the text \"♥\" has colours");
    folder.run(&format!("{TINY_BOOK} --author ♥ -o home.pdf")).succeeds();
}

#[test]
fn nor_is_a_glyph_with_no_outline() {
    let folder = folder_with(&[Font::renamed(REGULAR).without_outlines()]);
    folder.run(BOUND_BOOK).exits(1).says("page 1: black ink only");
}
