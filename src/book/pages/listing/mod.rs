//! What a shop's form asks about a book, and which pages it shows.

mod declarations;
mod description;
mod facts;
mod sample;

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Contents, PuzzlePages};

/// How a laid-out book fills its pages, which count from 1.
pub(crate) struct Pagination {
    pub count: usize,
    /// In order.
    pub chapters: Vec<Chapter>,
    pub blank: BTreeSet<usize>,
}

pub(crate) struct Chapter {
    pub title: String,
    pub first_page: usize,
}

pub(crate) struct Listing<'a> {
    pub contents: &'a Contents<'a>,
    pub page_map: &'a [PuzzlePages],
    pub pagination: Pagination,
}

impl Pagination {
    /// Each chapter's title, and its pages with any blank one after them.
    fn spans(&self) -> impl Iterator<Item = (&str, Range<usize>)> {
        let ends = self.chapters.iter().skip(1).map(|next| next.first_page).chain([self.count + 1]);
        self.chapters.iter().zip(ends).map(|(chapter, end)| (chapter.title.as_str(), chapter.first_page..end))
    }
}

impl Listing<'_> {
    /// The pages of the chapter that has this phrase as its title, if the book has one.
    fn chapter(&self, title_key: &str) -> Option<Range<usize>> {
        let wanted = self.contents.fitted_words.get(title_key);
        self.pagination.spans().find(|&(title, _)| title == wanted).map(|(_, pages)| pages)
    }
}

/// Each value with how often it comes, in the order in which they first do.
fn tally<T: PartialEq>(values: impl Iterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts: Vec<(T, usize)> = Vec::new();
    for value in values {
        match counts.iter_mut().find(|(known, _)| *known == value) {
            Some((_, count)) => *count += 1,
            None => counts.push((value, 1)),
        }
    }
    counts
}
