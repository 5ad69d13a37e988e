//! A feed as a puzzle corner: one box for each date, and a closing one for the last date's answers.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::Result;
use serde_json::json;
use time::Date;

use super::{Feed, FeedImage};
use crate::book::pages::day::Day;
use crate::book::pages::drawing::Drawing;
use crate::book::pages::layout::{BoxLayout, BoxWords, Corner, Lineup};
use crate::book::{BoxSize, DataFile, Ruler, TypeSizes};
use crate::diagnostic::Diagnostic;
use crate::language::Wording;
use crate::model::Variant;
use crate::verify::Verified;

pub(super) struct Boxes {
    /// The date before the feed's first, and its puzzles.
    earlier: Option<(Day, Vec<Drawing>)>,
    pub words: BoxWords,
    layouts: BTreeMap<Lineup, BoxLayout>,
}

impl Feed<'_> {
    /// The same feed in boxes of this `size`. The first has the answers to the `earlier` puzzles.
    pub fn in_boxes(self, size: BoxSize, earlier: Option<&(Date, Vec<Verified>)>, ruler: &dyn Ruler) -> Result<Self> {
        let book = self.contents.book;
        let earlier =
            earlier.map(|(date, it)| (Day::new(*date, book.phrases()), it.iter().map(Drawing::new).collect()));
        let mut boxes = Boxes { words: self.words(earlier.as_ref()), earlier, layouts: BTreeMap::new() };

        let least_type = TypeSizes::new(book.large_print, size.width).least_type;
        let lineups = BTreeSet::from_iter((0..=self.issues.len()).map(|index| self.lineup(&boxes, index)));
        let mut corners = Vec::from_iter(lineups.iter().map(|it| Corner::new(it, &boxes.words, ruler, least_type)));
        let most_puzzles = self.issues.iter().map(|issue| issue.puzzles.len()).max().unwrap_or(1);
        let layouts = corners.iter_mut().map(|corner| corner.lay_out(size, most_puzzles)).collect::<Option<Vec<_>>>();
        boxes.layouts.extend(lineups.into_iter().zip(layouts.ok_or_else(|| too_small(size, &corners))?));
        Ok(Self { boxes: Some(boxes), ..self })
    }

    fn words(&self, earlier: Option<&(Day, Vec<Drawing>)>) -> BoxWords {
        let (book, words) = (self.contents.book, &self.contents.fitted_words);
        let wording = Wording { for_children: self.contents.is_for_children, ..Wording::new(&book.symbols) };
        let puzzles = || self.issues.iter().flat_map(|issue| &issue.puzzles);
        let own = BTreeSet::from_iter(puzzles().map(|puzzle| puzzle.drawing.variant));
        let mut longest_labels = BTreeMap::new();
        for grid in puzzles().map(|puzzle| &puzzle.drawing).chain(earlier.iter().flat_map(|(_, grids)| grids)) {
            let longest = longest_labels.entry(grid.variant).or_default();
            *longest = grid.longest_label.max(*longest);
        }
        let counts = self.issues.iter().map(|issue| (issue.day, issue.puzzles.len()));
        let counts = counts.chain(earlier.map(|(day, grids)| (day, grids.len())));
        BoxWords {
            title: book.title.as_deref().unwrap_or(words.get("corner.title")).replace('\n', " "),
            headings: self.issues.iter().map(|issue| issue.day.long.clone()).collect(),
            answers_headings: counts.map(|(day, count)| self.answers_heading(day, count)).collect(),
            levels: puzzles().map(|puzzle| puzzle.level_name.clone()).collect(),
            variants: longest_labels.keys().map(|&variant| (variant, words.variant(variant).to_owned())).collect(),
            rules: own.iter().map(|&variant| (variant, wording.brief(words, variant))).collect(),
            longest_labels,
        }
    }

    pub(super) fn answers_heading(&self, day: &Day, count: usize) -> String {
        let key = if count == 1 { "corner.answer" } else { "corner.answers" };
        self.contents.fitted_words.fill(key, &[("date", &day.in_sentence)])
    }

    /// The date whose answers the box with this `index` has, and its puzzles.
    pub(super) fn previous<'s>(&'s self, boxes: &'s Boxes, index: usize) -> Option<(&'s Day, Vec<&'s Drawing>)> {
        match index.checked_sub(1) {
            Some(before) => Some((self.issues[before].day, self.drawings(before))),
            None => boxes.earlier.as_ref().map(|(day, grids)| (day, grids.iter().collect())),
        }
    }

    /// The puzzles of the box with this `index`. The closing one has none.
    fn drawings(&self, index: usize) -> Vec<&Drawing> {
        self.issues.get(index).iter().flat_map(|issue| &issue.puzzles).map(|puzzle| &puzzle.drawing).collect()
    }

    fn lineup(&self, boxes: &Boxes, index: usize) -> Lineup {
        let variants = |grids: Vec<&Drawing>| -> Vec<Variant> { grids.iter().map(|grid| grid.variant).collect() };
        let answers = self.previous(boxes, index).map(|(_, grids)| variants(grids)).unwrap_or_default();
        match index < self.issues.len() {
            true => Lineup { main: variants(self.drawings(index)), answers, is_closing: false },
            false => Lineup { main: answers, answers: Vec::new(), is_closing: true },
        }
    }

    /// The closing box is named for the last date's answers.
    pub(super) fn box_name(&self, index: usize) -> String {
        self.file_name(&self.issues[index.min(self.issues.len() - 1)], 0, index == self.issues.len())
    }

    pub(super) fn box_image(&self, boxes: &Boxes, index: usize) -> FeedImage {
        let (lineup, previous) = (self.lineup(boxes, index), self.previous(boxes, index));
        let layout = &boxes.layouts[&lineup];
        let answers_heading = previous.as_ref().map(|(day, grids)| self.answers_heading(day, grids.len()));
        let heading = self.issues.get(index).map(|issue| &issue.day.long).or(answers_heading.as_ref());
        let main = &self.issues[index.min(self.issues.len() - 1)].puzzles;
        let grids = [self.drawings(index), previous.map(|(_, grids)| grids).unwrap_or_default()].concat();
        let data = json!({
            "layout": layout,
            "grids": grids,
            "words": {
                "title": [&boxes.words.title],
                "heading": [heading],
                "answers_heading": [&answers_heading],
                "name": boxes.words.names(&lineup),
                "level": Vec::from_iter(main.iter().map(|puzzle| &puzzle.level_name)),
                "rule": Vec::from_iter(lineup.main.iter().map(|variant| &boxes.words.rules[variant])),
            },
        });
        FeedImage {
            name: self.box_name(index),
            template: "corner.typ",
            data: DataFile::json("corner", &data),
            mark_count: layout.marked_grids().map(|index| grids[index].marks.len()).sum(),
        }
    }
}

fn too_small(size: BoxSize, corners: &[Corner]) -> Diagnostic {
    let enough = size.larger_ones(|size| corners.iter().all(|corner| corner.fits(size)));
    let remedy = match Vec::from_iter(enough.iter().map(ToString::to_string)).join(" or ") {
        sizes if sizes.is_empty() => "give a date fewer puzzles, or smaller ones".to_owned(),
        sizes => format!("make it {sizes}, or give a date fewer puzzles"),
    };
    let cause = format!("a box of {size} is too small for a date's puzzles, their rules and the previous answers");
    Diagnostic::error(cause).remedy(remedy).key("feed_box")
}
