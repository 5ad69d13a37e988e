//! The pictures by which starters, themes and variants are chosen. Each is a real page, drawn when it is first asked for.

use std::collections::HashMap;
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use time::UtcDateTime;

use super::reply::{Refusal, off_thread};
use crate::book::{Background, Book, BookFile, Contents, Cover, Gatherer, Overrides, Starter, Theme};
use crate::catalog::OUTSIDE_STEP_LIMIT;
use crate::diagnostic::Silent;
use crate::model::{Id, Level, Variant};
use crate::offer::generate;
use crate::render::{Interior, Typesetter};

const PIXELS: u32 = 400;
/// The front of a cover does not depend on it.
const ANY_PAGE_COUNT: usize = 100;

const THEMED_BOOK: &str = "title = 'Sudoku'\ntrim = '6x9'\nper_page = 2\n[[section]]\nvariant = 'classic'\ncount = 100";

#[derive(Default)]
pub(super) struct Gallery {
    drawn: Mutex<HashMap<String, Vec<u8>>>,
    /// Pictures are drawn in turn, which leaves the book a core, and those that nobody waits for any more are not.
    easel: tokio::sync::Mutex<()>,
}

impl Gallery {
    /// The PNG at a path such as `variant/killer` or `theme/classic/front`.
    pub async fn picture(&self, path: String) -> Result<Vec<u8>, Refusal> {
        let drawn = || self.drawn.lock().unwrap_or_else(PoisonError::into_inner);
        if !drawn().contains_key(&path) {
            let _turn = self.easel.lock().await;
            if !drawn().contains_key(&path) {
                let wanted = path.clone();
                let pictures = off_thread(move || draw(&wanted)).await?;
                drawn().extend(pictures);
            }
        }
        drawn().get(&path).cloned().ok_or(Refusal::not_found("picture"))
    }
}

/// The picture at `path` and any that come of the same work, each with its path.
fn draw(path: &str) -> Result<Vec<(String, Vec<u8>)>> {
    let (text, stem) = match Vec::from_iter(path.split('/'))[..] {
        ["variant", name] => return Ok(vec![(path.to_owned(), one_grid(name.parse()?)?)]),
        ["starter", name, _] => (name.parse::<Starter>()?.text(1, UtcDateTime::now().year() + 1), ["starter", name]),
        ["theme", name, _] => (format!("theme = '{}'\n{THEMED_BOOK}", name.parse::<Theme>()?), ["theme", name]),
        _ => return Ok(Vec::new()),
    };
    let paths = ["front", "page"].map(|side| format!("{}/{side}", stem.join("/")));
    Ok(paths.into_iter().zip(front_and_page(text)?).collect())
}

fn one_grid(variant: Variant) -> Result<Vec<u8>> {
    let mut seeds = 1..=variant.spec().patience as u64;
    let verified = seeds.find_map(|seed| generate(Id::new(variant, Level::Standard, seed)).ok());
    let document = Typesetter::new(&Book::default())?.single(&verified.context("no seed is offered")?, false)?;
    document.page_png(1, PIXELS).context("the template made no page")?
}

/// The front of the book whose file has this text, and its first page of puzzles.
fn front_and_page(text: String) -> Result<[Vec<u8>; 2]> {
    let mut book = Book::resolve([&BookFile::parse(Path::new("book.toml"), text)?], &Overrides::default())?;
    book.pages.lessons = false;
    book.tidy()?;
    let sections = Gatherer { step_limit: OUTSIDE_STEP_LIMIT, reporter: &Silent }.gather(
        &book,
        &Background::default(),
        std::iter::empty(),
    )?;
    let (typesetter, contents) = (Typesetter::new(&book)?, Contents::new(&book, &sections));

    let cover = Cover::of(&book, ANY_PAGE_COUNT, None)?;
    let front = typesetter.cover(&contents, &cover, ANY_PAGE_COUNT)?.cut_cover_png(&cover, true, PIXELS)?;
    let interior = Interior::draft(&typesetter, &contents, |_, map| map[0].puzzle..=map[0].puzzle)?;
    Ok([front, interior.document.page_png(interior.page_map[0].puzzle, PIXELS).context("it has no page")??])
}
