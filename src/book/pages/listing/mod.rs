//! What a shop's form asks about a book, and which pages it shows.

mod description;
mod facts;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Contents, PuzzlePages};

/// How a laid-out book fills its pages, which count from 1.
#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Pagination {
    #[serde(rename = "pages")]
    pub count: usize,
    /// The width and height of a page in the file, with any bleed, in points.
    pub page_size: [f64; 2],
    /// In order.
    pub chapters: Vec<Chapter>,
    pub blank: BTreeSet<usize>,
}

#[derive(Clone, Deserialize, Serialize)]
pub(crate) struct Chapter {
    pub title: String,
    pub first_page: usize,
}

pub(crate) struct Listing<'a> {
    pub contents: &'a Contents<'a>,
    pub page_map: &'a [PuzzlePages],
    pub pagination: &'a Pagination,
}

impl Pagination {
    /// Each chapter's title, and its pages with any blank one after them.
    fn spans(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        let ends = self.chapters.iter().skip(1).map(|next| next.first_page).chain([self.count + 1]);
        self.chapters.iter().zip(ends).map(|(chapter, end)| (chapter.title.as_str(), chapter.first_page..end))
    }
}

impl Listing<'_> {
    /// The pages of the chapter that has this title, if the book has one.
    fn chapter(&self, wanted: &str) -> Option<Range<usize>> {
        self.pagination.spans().find(|&(title, _)| title == wanted).map(|(_, pages)| pages)
    }

    /// The chapter of rules, and then the opener of each part, which has the rules of its variant.
    fn rule_pages(&self) -> impl Iterator<Item = usize> {
        let chapter = self.chapter(self.contents.fitted_words.get("rules.title")).unwrap_or_default();
        let openers = self.contents.part_titles().filter_map(|title| Some(self.chapter(&title)?.start));
        chapter.chain(openers).filter(|page| self.contents.book.pages.rules && !self.pagination.blank.contains(page))
    }

    /// The title page, the rules, and pages of puzzles; and apart, the pages that have all of those puzzles' answers.
    pub fn sample(&self) -> (BTreeSet<usize>, BTreeSet<usize>) {
        let puzzles = self.sample_puzzles();
        let shown = self.page_map.iter().filter(|pages| puzzles.contains(&pages.puzzle));
        let answers = shown.filter_map(|pages| pages.answer).collect();

        // On a screen, the front of the cover comes before the title page.
        let book = self.contents.book;
        let title = 1..=usize::from(book.printer.rules().is_screen) + usize::from(book.pages.title);
        (title.chain(self.rule_pages().take(MOST_RULE_PAGES)).chain(puzzles).collect(), answers)
    }

    /// The first page of each variant at each level, and the last page of all; or an even spread of those.
    fn sample_puzzles(&self) -> BTreeSet<usize> {
        let mut first_pages = BTreeMap::new();
        for (record, pages) in self.contents.records().zip(self.page_map) {
            first_pages.entry((record.variant(), record.level())).or_insert(pages.puzzle);
        }
        let last_page = self.page_map.last().map(|pages| pages.puzzle);
        let pages = Vec::from_iter(first_pages.into_values().chain(last_page).collect::<BTreeSet<_>>());
        (0..MOST_PUZZLE_PAGES).map(|step| pages[step * (pages.len() - 1) / (MOST_PUZZLE_PAGES - 1)]).collect()
    }
}

/// Each value with how often it comes, in the order in which they first do.
pub(super) fn tally<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    counts
}

/// Enough to show a book's range, and too few to give it away.
const MOST_PUZZLE_PAGES: usize = 8;
const MOST_RULE_PAGES: usize = 2;
