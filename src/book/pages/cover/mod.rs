//! `data/cover.json`: what a cover shows.

mod palette;

use std::path::Path;

use anyhow::{Context, Result};
use serde_json::{Value, json};

use self::palette::Palette;
use super::drawing::Drawing;
use super::layout::Metrics;
use super::promises::Promise;
use super::{Contents, Cover, DataFile};
use crate::book::Book;
use crate::book::file::Colour;
use crate::catalog::Record;
use crate::model::Level;

// With no extension, Typst goes by the content, which a renamed file cannot belie.
const IMAGE: &str = "data/cover-image";
const ART: &str = "data/cover-art";
const LOGO: &str = "data/cover-logo";

/// The sides at which a template may draw a puzzle, as shares of the largest.
const ZOOMS: [f64; 9] = [1.0, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52];

/// What the back lists, of a book that keeps the promise.
const FEATURES: [(Promise, &str); 7] = [
    (Promise::LargePrint, "cover.large-print"),
    (Promise::BigCells, "cover.big-cells"),
    (Promise::Unique, "cover.unique"),
    (Promise::NoGuessing, "cover.no-guessing"),
    (Promise::Lessons, "cover.lessons"),
    (Promise::AnswersAtTheBack, "cover.answers"),
    (Promise::SeparateKey, "cover.answers-apart"),
];

/// Where a picture is printed.
#[derive(Clone, Copy)]
pub(crate) enum Surface {
    Page,
    Cover {
        /// The colour that the picture lies on.
        ground: Colour,
        is_logo: bool,
        /// The cover goes to the printer as inks.
        is_separated: bool,
    },
}

impl Cover {
    /// The puzzle on the front, unless a picture takes its place.
    pub fn record<'a>(contents: &Contents<'a>) -> Result<&'a Record> {
        let number = contents.book.cover.puzzle.map_or(1, |number| number.0);
        number.checked_sub(1).and_then(|index| contents.records().nth(index)).with_context(|| {
            format!("the cover asks for puzzle {number}; choose one from 1 to {}", contents.records().count())
        })
    }

    /// Whether its front has a puzzle. Art has the front to itself, unless the book file asks for one.
    pub fn has_puzzle(book: &Book) -> bool {
        book.cover.image.is_none() && (book.cover.art.is_none() || book.cover.puzzle.is_some())
    }

    /// Each by the path at which templates find it.
    pub fn pictures(book: &Book, is_separated: bool) -> impl Iterator<Item = (String, &Path, Surface)> {
        let art = Surface::Cover { ground: book.cover_colour(), is_logo: false, is_separated };
        // A logo is drawn for white paper, and might be lost on the ground.
        let logo = Surface::Cover { ground: Colour::WHITE, is_logo: true, is_separated };
        let all = [(IMAGE, &book.cover.image, art), (ART, &book.cover.art, art), (LOGO, &book.logo, logo)];
        all.into_iter().filter_map(|(path, file, surface)| Some((path.to_owned(), file.as_deref()?, surface)))
    }

    pub fn data_file(&self, contents: &Contents) -> Result<DataFile> {
        let (book, cover, words) = (contents.book, &contents.book.cover, &contents.fitted_words);
        let record = Self::record(contents)?;
        let [width, height] = self.panel;
        let side = (0.66 * width).min(0.4 * height);
        let sizes = ZOOMS.map(|zoom| Metrics::about(record.variant(), zoom * side, Self::LEAST_TYPE));
        let data = json!({
            "cover": self,
            "title": contents.title(),
            "subtitle": contents.subtitle(),
            "series": book.series,
            "volume": book.volume.map(|number| words.fill("cover.volume", &[("number", &number.0)])),
            "author": book.author,
            "publisher": book.publisher,
            "blurb": cover.blurb,
            "default_blurb": contents.default_blurb(),
            "count": count(contents),
            "features": contents.promises(&FEATURES),
            "inside": inside(contents),
            "large_print": book.large_print,
            "colours": Palette::new(book.theme, book.cover_colour()).paints(self.separation),
            "image": cover.image.as_ref().and(Some(IMAGE)),
            "art": cover.art.as_ref().and(Some(ART)),
            "logo": book.logo.as_ref().and(Some(LOGO)),
            "has_puzzle": Self::has_puzzle(book),
            "puzzle": Drawing::new(&record.verified),
            "sample": sample(contents, record).filter(|_| cover.image.is_none()),
            "metrics": sizes[0],
            "sizes": sizes,
        });
        Ok(DataFile::json("cover", &data))
    }
}

/// A puzzle for the back: the last of the front one's variant, and another than it if there is one.
fn sample(contents: &Contents, front: &Record) -> Option<Value> {
    let alike = (1..).zip(contents.records()).filter(|(_, record)| record.variant() == front.variant());
    let (number, record) = alike.max_by_key(|(_, record)| record.puzzle() != front.puzzle())?;
    let words = &contents.fitted_words;
    let caption = words.fill("cover.sample", &[("number", &number), ("level", &words.level(record.level()))]);
    Some(json!({ "puzzle": Drawing::new(&record.verified), "caption": caption }))
}

/// The name of each variant and how many puzzles it has; in a book of one variant, of each level.
fn inside<'a>(contents: &'a Contents) -> Vec<(&'a str, usize)> {
    let (words, variants) = (&contents.fitted_words, &contents.variants);
    let of_variant = |&variant| contents.records().filter(|record| record.variant() == variant).count();
    let of_level = |&level| contents.records().filter(|record| record.level() == level).count();
    if variants.len() > 1 {
        return variants.iter().map(|variant| (words.variant(*variant), of_variant(variant))).collect();
    }
    Level::ALL.iter().map(|level| (words.level(*level), of_level(level))).filter(|&(_, count)| count > 0).collect()
}

/// Such as "60 puzzles · Gentle to Tough".
fn count(contents: &Contents) -> String {
    let words = contents.book.phrases();
    let puzzles = match contents.records().count() {
        1 => words.get("cover.one").to_owned(),
        count => words.fill("cover.count", &[("count", &count)]),
    };
    let levels = contents.records().map(Record::level);
    match levels.clone().min().zip(levels.max()).map(|(first, last)| (words.level(first), words.level(last))) {
        Some((first, last)) if first != last => {
            format!("{puzzles} · {}", words.fill("cover.levels", &[("first", &first), ("last", &last)]))
        }
        Some((only, _)) => format!("{puzzles} · {only}"),
        None => puzzles,
    }
}
