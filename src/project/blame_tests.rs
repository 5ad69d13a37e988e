//! Each fault and warning that an ordinary user can meet names the setting that mends it.

use std::fs;
use std::path::Path;

use anyhow::Result;
use image::{GrayImage, Luma};

use super::{Pages, Project, Request};
use crate::book::{Blame, BookFile};
use crate::diagnostic::{Diagnostic, Severity, Silent};
use crate::render::Typesetter;

const SMALL_BOOK: &str = "[pages]\nlessons = false\nrules = false\n[[section]]\nvariant = '4x4'\ncount = 2";

/// What there is to say of the interior and the cover.
fn diagnostics(file: &BookFile, edition: Option<&str>) -> Result<Vec<Diagnostic>> {
    let project = Project::open(Request { edition: edition.map(str::to_owned), ..Request::of_file(file.clone()) })?;
    let (sections, typesetter) = (project.puzzles(&Silent)?, Typesetter::new(&project.book)?);
    let pages = Pages::typeset(&typesetter, &sections, &Silent)?;
    let cover = typesetter.cover(&pages.contents, &project.cover_for(pages.count())?, pages.count())?;
    Ok([pages.interior.document.diagnostics, cover.diagnostics].concat())
}

/// The key of the first fault or warning that has these `words`.
fn key(folder: &Path, text: &str, edition: Option<&str>, words: &str) -> Option<String> {
    let (blame, found) = match BookFile::parse(&folder.join("book.toml"), text.to_owned()) {
        Ok(file) => (Blame::new(&file, edition), diagnostics(&file, edition)),
        Err(error) => (Blame::default(), Err(error)),
    };
    let found = found.unwrap_or_else(|error| vec![Diagnostic::of(&error)]);
    let wanted = found.iter().find(|it| it.severity > Severity::Note && it.to_string().contains(words));
    wanted.map_or_else(|| Some(format!("no `{words}` in {found:?}")), |diagnostic| blame.key(diagnostic))
}

/// Each row has keys for the top of a small book, tables for its end, words of the message, and the key.
fn check(edition: Option<&str>, rows: &[(&str, &str, &str, &str)]) {
    let folder = tempfile::tempdir().unwrap();
    GrayImage::from_pixel(40, 40, Luma([90])).save(folder.path().join("dot.png")).unwrap();
    fs::write(folder.path().join("junk.png"), "junk").unwrap();
    fs::write(folder.path().join("note.md"), "One.\n\nTwo 数.").unwrap();
    let wrong = Vec::from_iter(rows.iter().filter_map(|&(top, end, words, expected)| {
        let found = key(folder.path(), &format!("{top}\n{SMALL_BOOK}\n{end}"), edition, words);
        (found.as_deref() != Some(expected)).then(|| format!("{expected}: {found:?}"))
    }));
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_slip_in_the_book_file_names_the_key_on_its_line() {
    check(
        None,
        &[
            ("isbn = '978-0-306-40615-8'", "", "check digit", "isbn"),
            ("title = Mine", "", "in quotes", "title"),
            ("fonts = [\n'a.ttf',\n7]", "", "line 3", "fonts"),
            ("", "[[section]]\ncount = 'many'", "whole number", "section.1.count"),
            ("", "[[section]]\ncuont = 2", "unknown setting", "section.1"),
            ("", "[[section]]\nvariant = 'classic'\nlevel = 'master'", "no level", "section.1.level"),
            ("", "[[section]]\nfirst_date = 2027-01-01", "needs both", "section.1.last_date"),
            ("", "[cover]\ncolor = 'nvy'", "unknown colour", "cover.colour"),
            ("", "[words]\n'No such phrase' = 'A'", "unknown phrase", "words"),
            ("", "[edition.large.style]\nmargin = 'wide'", "not a width", "edition.large.style.margin"),
            ("", "[[closing]]\ntitle = 'A'", "no words", "closing.0.text"),
        ],
    );
}

#[test]
fn settings_that_cannot_be_met_name_the_one_to_change() {
    check(
        None,
        &[
            ("printer = 'kdp'\ntrim = '13x20'", "", "does not print", "trim"),
            ("printer = 'lulu'\nbinding = 'hardcover'", "", "only for KDP", "binding"),
            ("printer = 'kdp'\nink = 'colour'\npaper = 'cream'", "", "white paper", "paper"),
            ("printer = 'kdp'\nink = 'colour'\ntrim = 'a4'", "", "standard colour", "ink"),
            ("per_page = 99", "", "do not fit", "per_page"),
            ("answers_per_page = 999", "", "do not fit", "answers_per_page"),
            ("", "per_page = 99", "do not fit", "section.0.per_page"),
            ("trim = '5x8'", "[[section]]\nvariant = 'samurai'", "trims that fit", "trim"),
            ("", "[[section]]\ncount = 9000", "the limit", "section.1.count"),
            ("", "[style]\nmargin = 0.1", "widen it", "style.margin"),
            ("", "[style]\nmargin = 4", "narrower", "style.margin"),
            ("symbols = 'letters'", "[[section]]\nvariant = 'killer'", "as numbers", "symbols"),
            ("", "[style]\ntitle_font = 'Comic'", "unknown font", "style.title_font"),
            (&format!("author = '{}'", "A".repeat(301)), "", "shorten", "author"),
        ],
    );
}

#[test]
fn a_bad_file_names_the_key_that_leads_to_it() {
    check(
        None,
        &[
            ("logo = 'gone.png'", "", "gone.png", "logo"),
            ("fonts = ['junk.png']", "", "not a font", "fonts"),
            ("introduction_file = 'gone.md'", "", "gone.md", "introduction_file"),
            ("after = 'gone.toml'", "", "gone.toml", "after"),
            ("symbols = ['junk.png', 'b.png', 'c.png', 'd.png']", "", "junk.png", "symbols"),
            ("", "picture = 'junk.png'", "junk.png", "section.0.picture"),
            ("", "[[section]]\npuzzles = 'gone.txt'", "gone.txt", "section.1.puzzles"),
            ("", "[style]\nframe = 'dot.png'", "no empty middle", "style.frame"),
            ("", "[cover]\nfront = 'junk.png'", "junk.png", "cover.front"),
        ],
    );
}

#[test]
fn what_is_found_on_the_pages_names_its_setting() {
    check(
        None,
        &[
            ("printer = 'kdp'", "[[section]]\nvariant = '4x4'\ncount = 1", "page count", "section.1.count"),
            ("", "title = '数独'", "missing glyph", "section.0.title"),
            ("", "[[closing]]\ntitle = 'A'\nfile = 'note.md'", "missing glyph", "closing.0.file"),
            ("", "picture = 'dot.png'", "dpi", "section.0.picture"),
            ("back_pages = ['dot.png']", "", "dpi", "back_pages"),
            ("", "[style]\ncolour = 'red'", "not used", "style.colour"),
            (&format!("trim = '5x8'\ndedication = '{}'", "W".repeat(200)), "", "margin", "dedication"),
        ],
    );
}

#[test]
fn what_is_wrong_with_the_cover_names_its_setting() {
    check(
        None,
        &[
            ("printer = 'ingram'", "", "no spine formula", "cover.spine_width"),
            ("printer = 'kdp'", "[cover]\nspine_width = 2", "cannot be right", "cover.spine_width"),
            ("", "[cover]\nbarcode = true", "needs the book's", "isbn"),
            ("", "[cover]\npuzzle = 9", "asks for puzzle", "cover.puzzle"),
            ("", "[cover]\nbig = 'Huge'", "not in the title", "cover.big"),
            ("", "[cover]\nart = 'dot.png'", "dpi", "cover.art"),
            ("", "[cover]\nfront = 'dot.png'", "another shape", "cover.front"),
            ("", &format!("[cover]\nblurb = '{}'", "Many words. ".repeat(900)), "barcode", "cover.blurb"),
        ],
    );
}

#[test]
fn an_edition_is_mended_where_it_differs_from_the_book() {
    check(
        Some("other"),
        &[
            ("printer = 'kdp'", "[edition.other]\nbinding = 'hardcover'", "as a hardcover", "edition.other.trim"),
            ("", "[edition.other]\nlogo = 'gone.png'", "gone.png", "edition.other.logo"),
            ("logo = 'gone.png'", "[edition.other]\ntheme = 'classic'", "gone.png", "logo"),
        ],
    );
}
