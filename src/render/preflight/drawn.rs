//! A puzzle without its marks cannot be solved, so a page on which the templates left any out is refused.
//!
//! `marks.typ` leaves a receipt for the marks that it draws, and those of a page must add up to what its puzzles have.

use std::collections::BTreeMap;

use super::{Report, Rule};
use crate::book::{Contents, PuzzlePages};
use crate::diagnostic::Diagnostic;
use crate::marks;
use crate::render::{Document, Typesetter};

impl Typesetter<'_> {
    /// The faults of a document in which each of `grids`, a page and a number of marks, must be drawn.
    pub(in crate::render) fn check_marks(
        &self,
        document: &Document,
        grids: impl IntoIterator<Item = (usize, usize)>,
    ) -> Vec<Diagnostic> {
        let mut missing = BTreeMap::<_, usize>::new();
        for (page, count) in grids {
            *missing.entry(page).or_default() += count;
        }
        for &(page, count) in &document.receipts {
            missing.entry(page).and_modify(|missing| *missing = missing.saturating_sub(count));
        }
        let mut report = Report::default();
        for (page, count) in missing.into_iter().filter(|&(_, count)| count > 0) {
            let ours = self.templates.replaced().join(" or ");
            let remedy = format!("draw each puzzle with `grid-placer` from grid.typ, or remove {ours} to use ours");
            report.add(Rule::MarksDrawn, page, format_args!("its puzzles lack {count} of their marks"), remedy);
        }
        report.into_faults(&self.book.origins)
    }
}

/// The page of each puzzle, and the number of its marks.
pub(in crate::render) fn puzzle_marks(contents: &Contents, page_map: &[PuzzlePages]) -> Vec<(usize, usize)> {
    contents.records().zip(page_map).map(|(record, pages)| (pages.puzzle, marks::of(record.puzzle()).len())).collect()
}

/// The page of each answer that has one, and the number of marks that it keeps however small it is.
pub(in crate::render) fn answer_marks(contents: &Contents, page_map: &[PuzzlePages]) -> Vec<(usize, usize)> {
    let kept = |puzzle| marks::of(puzzle).iter().filter(|mark| !mark.shape.is_labelled()).count();
    contents
        .records()
        .zip(page_map)
        .filter_map(|(record, pages)| Some((pages.answer?, kept(record.puzzle()))))
        .collect()
}
