//! How puzzles and answers fill pages.

mod answers;
mod captions;
mod corner;
mod dates;
mod feed;
mod newspaper;
mod screens;
mod sharing;
mod worksheets;

use gridpress::Puzzle;
use kurbo::Rect;

use crate::pages::Found;
use crate::pdf::{self, Page};
use crate::support::Folder;

const MILLIMETRE: f64 = 72.0 / 25.4;
const PLAY_URL: &str = "play_url = 'https://example.org/play/'";
/// Switches off all that comes before the puzzles.
const NO_FRONT: &str = "pages = { title = false, copyright = false, contents = false, rules = false, lessons = false, \
    openers = false }";
/// Ten days, over the turn of a year, on which three variants take turns.
const TEN_DAYS: &str = "[[section]]\nfirst_date = 2027-12-27\nlast_date = 2028-01-05\n\
    cycle = ['classic gentle', 'sandwich gentle', 'diagonal standard']\n";

/// A section of gentle puzzles, which are quick to make.
fn section(variant: &str, count: usize) -> String {
    format!("[[section]]\nvariant = '{variant}'\nlevel = 'gentle'\ncount = {count}\n")
}

/// A folder with a `book.toml` of these lines.
fn book_file(lines: &[&str]) -> Folder {
    let folder = Folder::new();
    folder.write("book.toml", lines.join("\n"));
    folder
}

/// The same, built without lessons.
#[track_caller]
fn built(lines: &[&str]) -> Folder {
    let folder = book_file(lines);
    folder.run("book book.toml --no-lessons").succeeds();
    folder
}

fn pages(folder: &Folder) -> Vec<Page> {
    pdf::read(folder.bytes("book.pdf"))
}

fn numbers(folder: &Folder, column: &str) -> Vec<usize> {
    folder.column("book.csv", column).iter().map(|page| page.parse().unwrap()).collect()
}

/// Each puzzle of the book as it is found on its page.
fn puzzles(folder: &Folder) -> Vec<Found> {
    let (pages, codes) = (pages(folder), folder.column("book.csv", "puzzle"));
    let find =
        |(code, page): (&String, usize)| Found::on(&pages[page - 1], &code.parse::<Puzzle>().unwrap(), None, 7.0, "");
    codes.iter().zip(numbers(folder, "page")).map(find).collect()
}

/// Of a 9×9 grid, in millimetres.
fn cell(border: Rect) -> f64 {
    border.width() / 9.0 / MILLIMETRE
}
