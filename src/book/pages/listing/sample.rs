//! The pages that a shop shows of a book.

use std::collections::{BTreeMap, BTreeSet};

use super::Listing;

/// Enough to show a book's range, and too few to give it away.
const MOST_PUZZLE_PAGES: usize = 8;
const MOST_RULE_PAGES: usize = 2;

impl Listing<'_> {
    /// The title page, the rules, and pages of puzzles; and apart, the pages that have all of those puzzles' answers.
    pub fn sample(&self) -> (BTreeSet<usize>, BTreeSet<usize>) {
        let puzzles = self.sample_puzzles();
        let shown = self.page_map.iter().filter(|pages| puzzles.contains(&pages.puzzle));
        let answers = shown.filter_map(|pages| pages.answer).collect();

        let title = self.contents.book.pages.title.then_some(1);
        let rules = self.chapter("rules.title").unwrap_or_default().take(MOST_RULE_PAGES);
        let front = title.into_iter().chain(rules).filter(|page| !self.pagination.blank.contains(page));
        (front.chain(puzzles).collect(), answers)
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
