//! `data/cover.json`: what a cover shows.

use anyhow::{Context, Result};
use serde_json::json;

use super::drawing::Drawing;
use super::layout::Metrics;
use super::{Contents, Cover, DataFile};
use crate::book::Press;
use crate::book::file::Colour;
use crate::catalog::Record;
use crate::logic::Technique;

impl Cover {
    /// The puzzle on the front, unless an image takes its place.
    pub fn record<'a>(contents: &Contents<'a>) -> Result<&'a Record> {
        let number = contents.book.cover.puzzle.map_or(1, |number| number.0);
        number.checked_sub(1).and_then(|index| contents.records().nth(index)).with_context(|| {
            format!("the cover asks for puzzle {number}; choose one from 1 to {}", contents.records().count())
        })
    }

    pub fn data_files(&self, contents: &Contents, press: Press, image: Option<Vec<u8>>) -> Result<Vec<DataFile>> {
        let (book, cover) = (contents.book, &contents.book.cover);
        let record = Self::record(contents)?;
        // With no extension, Typst goes by the content, which a renamed file cannot belie.
        let image = image.map(|bytes| DataFile { path: "data/cover-image".into(), bytes });

        let ground = cover.colour;
        let lettering = if ground.is_light() { Colour::BLACK } else { Colour::WHITE };
        let deep = if ground.is_light() { ground.accent() } else { ground.deepened() };
        let paint = |colour: Colour| colour.paint(press.rules.cover_ink_percent);
        let [width, height] = self.panel;
        let data = json!({
            "cover": self,
            "title": contents.title(),
            "subtitle": book.subtitle,
            "author": book.author,
            "publisher": book.publisher,
            "blurb": cover.blurb,
            "count": count(contents),
            "features": features(contents),
            "colours": {
                "ground": paint(ground),
                "pattern": paint(ground.mixed(lettering, 0.09)),
                "lettering": paint(lettering),
                "accent": paint(ground.accent()),
                "on_accent": paint(if ground.is_light() { ground } else { deep }),
                "card": paint(Colour::WHITE),
                "grid": paint(deep),
                "shade": paint(deep.mixed(Colour::WHITE, 0.85)),
            },
            "image": image.as_ref().map(|image| &image.path),
            "puzzle": Drawing::new(&record.verified),
            "metrics": Metrics::about(record.variant(), (0.66 * width).min(0.4 * height), Self::LEAST_TYPE),
        });
        Ok([DataFile::json("cover", &data)].into_iter().chain(image).collect())
    }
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

/// The claims on the back, each only if it is true of this book.
fn features<'a>(contents: &'a Contents) -> Vec<&'a str> {
    let book = contents.book;
    let claims = [
        ("cover.large-print", book.large_print),
        ("cover.big-cells", contents.is_for_children && contents.has_default_layouts()),
        ("cover.unique", true),
        ("cover.no-guessing", contents.records().all(|record| record.rating.hardest != Technique::Trial)),
        ("cover.lessons", book.pages.lessons),
        ("cover.answers", book.pages.answers),
    ];
    claims.into_iter().filter(|&(_, holds)| holds).map(|(key, _)| contents.fitted_words.get(key)).collect()
}
