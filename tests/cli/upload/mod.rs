//! The files that a printer or a shop takes.

mod barcode;
mod booklet;
mod listing;
pub mod pdf_x;
mod pictures;
mod privacy;

use lopdf::{Dictionary, Document, Object};

use crate::support::Folder;

/// Long enough for any printer. Other keys go before it, and the cover's after it.
const BOOK: &str = "trim = '6x9'\nanswers_per_page = 4\n[pages]\nlessons = false\n\
    [[section]]\nvariant = 'classic'\nlevel = 'gentle'\nper_page = 1\ncount = 18\nfrom_seed = 7\n[cover]\n";
const ISBN: &str = "isbn = '978-0-306-40615-7'\n";

fn book_with(keys: &str, cover_keys: &str) -> Folder {
    let folder = Folder::new();
    folder.write("book.toml", format!("{keys}\n{BOOK}{cover_keys}"));
    folder
}

fn open(folder: &Folder, name: &str) -> Document {
    Document::load_mem(&folder.bytes(name)).unwrap()
}

fn text<'a>(dictionary: &'a Dictionary, key: &str) -> &'a str {
    let value = dictionary.get(key.as_bytes()).unwrap_or_else(|_| panic!("no {key} in {dictionary:?}"));
    str::from_utf8(value.as_str().or(value.as_name()).unwrap()).unwrap()
}

fn numbers(objects: &[Object]) -> Vec<f32> {
    objects.iter().map(|number| number.as_float().unwrap()).collect()
}

/// The operands of each use of these operators, on every page.
fn operands(pdf: &Document, operators: &[&str]) -> Vec<Vec<Object>> {
    let operations = pdf.page_iter().flat_map(|page| pdf.get_and_decode_page_content(page).unwrap().operations);
    operations.filter(|one| operators.contains(&one.operator.as_str())).map(|one| one.operands).collect()
}
