//! A dated book's puzzles day by day: the data of their images, and the index that pairs them.

use std::fmt::Write;
use std::iter;

use anyhow::{Result, bail};
use serde_json::json;

use super::contents::PuzzleData;
use super::day::Day;
use super::layout::Metrics;
use super::{Contents, DataFile};
use crate::catalog::{as_text, csv_line};
use crate::model::Variant;

/// One puzzle of a feed.
#[derive(Clone, Copy)]
pub(crate) struct Entry<'a> {
    contents: &'a Contents<'a>,
    puzzle: &'a PuzzleData,
    day: &'a Day,
}

/// A book's dated puzzles in the order of their dates.
pub(crate) struct Feed<'a> {
    contents: &'a Contents<'a>,
    entries: Vec<Entry<'a>>,
    /// Of the images' files.
    extension: &'a str,
}

impl Entry<'_> {
    pub fn variant(&self) -> Variant {
        self.puzzle.drawing.variant
    }

    pub fn mark_count(&self) -> usize {
        self.puzzle.drawing.marks.len()
    }

    /// The data of `day.typ`.
    pub fn data(&self, solved: bool) -> DataFile {
        let data = json!({
            "title": self.contents.title(),
            "heading": self.heading(solved),
            "puzzle": self.puzzle,
            "metrics": Metrics::alone(self.variant()),
            "shown": self.contents.shown(),
            "solved": solved,
        });
        DataFile::json("day", &data)
    }

    fn heading(&self, solved: bool) -> String {
        let date = &self.day.long;
        if solved { self.contents.fitted_words.fill("feed.answer", &[("date", date)]) } else { date.clone() }
    }
}

impl<'a> Feed<'a> {
    pub fn new(contents: &'a Contents<'a>, extension: &'a str) -> Result<Self> {
        let entry = |puzzle: &'a PuzzleData| Some(Entry { contents, puzzle, day: puzzle.date.as_ref()? });
        let mut entries = Vec::from_iter(contents.puzzles.iter().filter_map(entry));
        entries.sort_by_key(|entry| entry.day.date);
        // A book file cannot have a day twice, but a manifest that was edited can.
        if let Some([one, other]) = entries.windows(2).find(|pair| pair[0].day.date == pair[1].day.date) {
            let (one, other, date) = (one.puzzle.number, other.puzzle.number, &one.day.iso);
            bail!("puzzles {one} and {other} both have the date {date}; give each its own in the manifest");
        }
        Ok(Self { contents, entries, extension })
    }

    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'a>> {
        self.entries.iter().copied()
    }

    /// Each with the one before it, whose answer goes out beside it.
    fn pairs(&self) -> impl Iterator<Item = (Entry<'a>, Option<Entry<'a>>)> {
        self.entries().zip(iter::once(None).chain(self.entries().map(Some)))
    }

    /// Such as `2027-01-31.png` or `2027-01-31-answer.png`.
    pub fn file_name(&self, entry: Entry, solved: bool) -> String {
        format!("{}{}.{}", entry.day.iso, if solved { "-answer" } else { "" }, self.extension)
    }

    pub fn csv(&self) -> Vec<u8> {
        let mut csv = csv_line([
            "date",
            "heading",
            "number",
            "id",
            "variant",
            "level",
            "rule",
            "link",
            "puzzle_image",
            "answer_image",
            "previous_date",
            "previous_answer_image",
        ]);
        for (entry, previous) in self.pairs() {
            let puzzle = entry.puzzle;
            csv.extend(csv_line([
                entry.day.iso.clone(),
                as_text(&entry.heading(false)),
                puzzle.number.to_string(),
                puzzle.id.clone().unwrap_or_default(),
                entry.variant().to_string(),
                puzzle.level.to_string(),
                as_text(
                    &self.contents.book.symbols.spelt_out(self.contents.rule(entry.variant())).replace("\n\n", " "),
                ),
                as_text(puzzle.link.as_deref().unwrap_or_default()),
                self.file_name(entry, false),
                self.file_name(entry, true),
                previous.map(|previous| previous.day.iso.clone()).unwrap_or_default(),
                previous.map(|previous| self.file_name(previous, true)).unwrap_or_default(),
            ]));
        }
        // Without a byte order mark, Excel reads the file in the computer's own code page, and garbles "März".
        if csv.is_ascii() { csv } else { ["\u{feff}".as_bytes(), &csv].concat() }
    }

    /// A page on which to look through the feed.
    pub fn html(&self) -> String {
        let (language, title) = (self.contents.book.language, escaped(self.contents.title()));
        let mut page = format!(
            "<!doctype html>\n<html lang=\"{language}\">\n<meta charset=\"utf-8\">\n\
             <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title}</title>\n\
             <style>body {{ font-family: sans-serif }} section {{ min-height: 28em; border-top: 1px solid #ccc }} \
             img {{ width: 24em; max-width: 100%; vertical-align: top }}</style>\n<h1>{title}</h1>\n"
        );
        let image = |entry: Entry, solved| {
            let (name, words) = (self.file_name(entry, solved), escaped(&entry.heading(solved)));
            format!("<img src=\"{name}\" alt=\"{words}\" loading=\"lazy\">")
        };
        for (entry, previous) in self.pairs() {
            let answer = previous.map(|previous| image(previous, true)).unwrap_or_default();
            writeln!(page, "<section>{}{answer}</section>", image(entry, false))
                .expect("writing to memory cannot fail");
        }
        page
    }
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}
