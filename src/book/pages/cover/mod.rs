//! `data/cover.json`: what a cover shows.

mod finished;
mod guide;
mod palette;

use anyhow::{Context, Result};
use serde_json::{Value, json};

pub(crate) use self::finished::{Placement, Side};
use self::palette::Palette;
use super::drawing::Drawing;
use super::layout::Metrics;
use super::promises::Promise;
use super::{Contents, Cover, DataFile};
use crate::book::Book;
use crate::book::file::Colour;
use crate::catalog::Record;
use crate::diagnostic::MendedBy;
use crate::model::{UnitKind, Variant};
use crate::text::{for_page, with_apostrophes};

/// The sides at which a template may draw a puzzle, as shares of the largest.
const ZOOMS: [f64; 9] = [1.0, 0.94, 0.88, 0.82, 0.76, 0.7, 0.64, 0.58, 0.52];
/// The share of the front's width that a puzzle takes, if it is wider than it is tall.
const WIDEST_PUZZLE: f64 = 0.72;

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

/// A cover's pictures, each by the path at which templates find it, and the colour that goes with them.
pub(crate) struct CoverPictures {
    pub ground: Colour,
    pub front: Option<Placement>,
    pub back: Option<Placement>,
    pub image: Option<String>,
    pub art: Option<String>,
    pub logo: Option<String>,
    /// The logo has see-through parts, and so stands on the ground itself.
    pub is_logo_clear: bool,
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
        book.cover.front.is_none()
            && book.cover.image.is_none()
            && (book.cover.art.is_none() || book.cover.puzzle.is_some())
    }

    /// The colour of the words on a cover of this colour.
    pub fn lettering(book: &Book, ground: Colour) -> Colour {
        Palette::new(book.theme, ground).lettering
    }

    pub fn data_file(&self, contents: &Contents, pictures: &CoverPictures) -> Result<DataFile> {
        let (book, cover, words) = (contents.book, &contents.book.cover, &contents.fitted_words);
        let record = Self::record(contents).mended_by("cover.puzzle")?;
        let [width, height] = self.panel;
        let side = (0.66 * width).min(0.4 * height);
        // The puzzle on the back is drawn at the same sizes.
        let alike = contents.puzzles.iter().map(|it| &it.drawing).filter(|it| it.variant == record.variant());
        let longest_label = alike.map(|drawing| drawing.longest_label).max().unwrap_or(0);
        let space = |zoom: f64| [zoom * WIDEST_PUZZLE * width, zoom * side];
        let sizes = ZOOMS.map(|zoom| Metrics::about(record.variant(), longest_label, space(zoom), Self::LEAST_TYPE));
        let data = json!({
            "cover": self,
            "title": contents.title(),
            "big_title": cover.big.as_ref().filter(|_| cover.front.is_none()).map(|big| split(contents.title(), big).mended_by("cover.big")).transpose()?,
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
            "colours": Palette::new(book.theme, pictures.ground).paints(self.separation),
            "front": pictures.front,
            "back": pictures.back,
            "image": pictures.image,
            "art": pictures.art,
            "logo": pictures.logo,
            "is_logo_clear": pictures.is_logo_clear,
            "has_puzzle": Self::has_puzzle(book),
            "puzzle": Drawing::new(&record.verified),
            "sample": sample(contents, record).filter(|_| cover.image.is_none()),
            "metrics": sizes[0],
            "sizes": sizes,
        });
        Ok(DataFile::json("cover", &data))
    }
}

/// What the title has before its `big` words, those words as it spells them, and what it has after them.
fn split(title: &str, big: &str) -> Result<[String; 3]> {
    let plain = |word: &str| word.trim().trim_end_matches([',', ':', ';', '.', '!', '?']).to_lowercase();
    let wanted = Vec::from_iter(with_apostrophes(&for_page(big)).split_whitespace().map(plain));
    let words = Vec::from_iter(title.split_inclusive(char::is_whitespace).filter(|word| !word.trim().is_empty()));
    let is_wanted = |run: &[&str]| run.iter().map(|word| plain(word)).eq(wanted.iter().cloned());
    let start = words.windows(wanted.len().max(1)).position(is_wanted).with_context(|| {
        format!("`big = {big:?}` under [cover] is not in the title {title:?}; give whole words of the title")
    })?;
    let end = start + wanted.len();
    Ok([&words[..start], &words[start..end], &words[end..]].map(|run| run.concat().trim().to_owned()))
}

/// A puzzle for the back: the last of the front one's variant, and another than it if there is one. Its rule goes with
/// it, unless the blurb has that or everybody knows it.
fn sample(contents: &Contents, front: &Record) -> Option<Value> {
    let (words, variant) = (&contents.fitted_words, front.variant());
    let alike = contents.puzzles.iter().zip(contents.records()).filter(|(_, record)| record.variant() == variant);
    let (puzzle, record) = alike.max_by_key(|(_, record)| record.puzzle() != front.puzzle())?;
    let caption = words.fill("cover.sample", &[("number", &puzzle.number), ("level", &puzzle.level_name)]);
    let is_in_blurb = contents.book.cover.blurb.is_none() && contents.variants.len() == 1;
    let is_known = is_plain_sudoku(variant) && contents.book.symbols.are_numbers();
    let rule =
        (!is_in_blurb && !is_known).then(|| json!({ "name": words.variant(variant), "text": contents.rule(variant) }));
    Some(json!({ "puzzle": Drawing::new(&record.verified), "caption": caption, "rule": rule }))
}

fn is_plain_sudoku(variant: Variant) -> bool {
    let figure = variant.figure();
    variant.rules().is_empty() && !figure.has_overlaps() && figure.shape().units == [UnitKind::Box]
}

/// The name of each variant and how many puzzles it has; in a book of one variant, of each level.
fn inside<'a>(contents: &'a Contents) -> Vec<(&'a str, usize)> {
    let kinds = contents.counts_by_kind();
    if kinds.len() > 1 { kinds } else { contents.levels() }
}

/// Such as "60 puzzles · Gentle to Tough".
fn count(contents: &Contents) -> String {
    let words = &contents.fitted_words;
    let puzzles = match contents.records().count() {
        1 => words.get("cover.one").to_owned(),
        count => words.fill("cover.count", &[("count", &count)]),
    };
    match contents.levels()[..] {
        [(first, _), .., (last, _)] => {
            format!("{puzzles} · {}", words.fill("cover.levels", &[("first", &first), ("last", &last)]))
        }
        [(only, _)] => format!("{puzzles} · {only}"),
        [] => puzzles,
    }
}
