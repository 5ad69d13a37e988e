//! A puzzle's own path for the page: the whole walk that `explain` draws.

use serde::Serialize;
use serde_json::json;

use super::DataFile;
use super::lessons::Diagram;
use crate::book::Book;
use crate::language::{Moment, Narrator};
use crate::logic::Technique;
use crate::model::{Figure, Position, UnitKind};
use crate::text::for_caption;
use crate::verify::Verified;

/// Tells the steps of a figure in a book's language and symbols.
fn narrator<'a>(book: &'a Book, figure: &'a Figure) -> Narrator<'a> {
    Narrator { words: book.phrases(), figure, symbols: &book.symbols }
}

/// One step of a walk, or a run of plain singles, from step number `first` to `last`.
#[derive(Serialize)]
struct Stage<'a> {
    first: usize,
    last: usize,
    title: &'a str,
    /// One step, in words.
    text: Option<String>,
    /// A run's placements, in order.
    singles: Vec<String>,
    diagram: Diagram,
}

/// The data of `walk.typ`.
pub(crate) fn walk_data(name: &str, verified: &Verified, book: &Book) -> DataFile {
    let puzzle = verified.puzzle();
    let narrator = narrator(book, puzzle.figure());
    let path = Moment::path(verified);
    let mut done = 0;
    let stage = |moments: &[Moment]| {
        let first = done + 1;
        done += moments.len();
        Stage::new(first, moments, narrator)
    };
    let stages: Vec<_> = path.chunk_by(|a, b| is_plain(a) && is_plain(b)).map(stage).collect();
    let (name, start) = (for_caption(name), Diagram::of_puzzle(puzzle));
    let (title, terms) = (narrator.words.variant(puzzle.variant()), narrator.terms(puzzle.variant().rules()));
    let has_only_boxes = puzzle.figure().shape().units == [UnitKind::Box];
    let intro = narrator.words.get(if has_only_boxes { "walk.singles-intro" } else { "walk.singles-intro-any" });
    DataFile::json(
        "walk",
        &json!({ "name": name, "title": title, "terms": terms, "singles_intro": intro, "start": start, "stages": stages }),
    )
}

/// Whether it is a single that needs no second grid and no label outside the figure, or the carry-over that goes with
/// a placement.
fn is_plain(moment @ Moment { board, step }: &Moment) -> bool {
    let has_no_labels = board.puzzle().rules().iter().all(|rule| rule.drawn().labels().outside.is_empty());
    step.technique <= Technique::NakedSingle
        && step.technique != Technique::SharedCell
        && (step.technique.rule().is_none() || has_no_labels && moment.placed().is_some())
}

impl<'a> Stage<'a> {
    fn new(first: usize, moments: &[Moment], narrator: Narrator<'a>) -> Self {
        let (words, last) = (narrator.words, first + moments.len() - 1);
        if let [moment] = moments {
            let (title, diagram) = (narrator.technique(moment), Diagram::of_step(moment, narrator));
            return Self { first, last, title, text: Some(narrator.tell(moment)), singles: Vec::new(), diagram };
        }
        let single = |(cell, digit)| {
            let Position { row, column } = narrator.figure.position(cell);
            let digit = narrator.digits([digit]);
            words.fill("walk.single", &[("row", &(row + 1)), ("column", &(column + 1)), ("digit", &digit)])
        };
        Self {
            first,
            last,
            title: words.get("walk.singles"),
            text: None,
            singles: moments.iter().filter_map(Moment::placed).map(single).collect(),
            diagram: Diagram::of_run(moments),
        }
    }
}
