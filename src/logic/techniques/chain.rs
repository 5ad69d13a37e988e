//! Chains: if one candidate is wrong, then link by link another is right. So one of the two ends is right, and a
//! candidate that clashes with both can go.
//!
//! The links alternate. A *strong* one joins two candidates of which one must be right: the only two of a cell, or a
//! digit's only two places in a unit. A *weak* one joins two that cannot both be. Named patterns are short chains
//! whose links run through certain units. None assumes that the puzzle has one solution.

use std::cell::LazyCell;
use std::{iter, mem};

use super::graph::{Edge, Graph};
use crate::logic::{Anywhere, Board, Deduction};
use crate::model::UnitKind;

/// What a link may run through.
#[derive(Clone, Copy)]
enum Through {
    Cell,
    Only(UnitKind),
    AnyUnit,
    Anything,
}

use Through::{AnyUnit, Anything, Only};

struct Pattern {
    /// They are strong and weak in turn, and repeat if the chain is longer.
    links: &'static [Through],
    most_strong_links: usize,
    /// Both ends are the same digit.
    has_like_ends: bool,
}

const ROW: Through = Only(UnitKind::Row);
const COLUMN: Through = Only(UnitKind::Column);

const fn exactly(links: &'static [Through]) -> Pattern {
    Pattern { links, most_strong_links: links.len().div_ceil(2), has_like_ends: true }
}

pub(crate) fn skyscraper(board: &Board, _: &Anywhere) -> Option<Deduction> {
    exactly(&[ROW, COLUMN, ROW]).find(board).or_else(|| exactly(&[COLUMN, ROW, COLUMN]).find(board))
}

pub(crate) fn kite(board: &Board, _: &Anywhere) -> Option<Deduction> {
    exactly(&[ROW, AnyUnit, COLUMN]).find(board)
}

pub(crate) fn w_wing(board: &Board, _: &Anywhere) -> Option<Deduction> {
    exactly(&[Through::Cell, AnyUnit, AnyUnit, AnyUnit, Through::Cell]).find(board)
}

/// A chain of one digit, which finds all that colouring does.
pub(crate) fn of_one_digit(board: &Board, _: &Anywhere) -> Option<Deduction> {
    Pattern { links: &[AnyUnit], most_strong_links: 5, has_like_ends: true }.find(board)
}

/// A chain of cells with two candidates.
pub(crate) fn of_pairs(board: &Board, _: &Anywhere) -> Option<Deduction> {
    Pattern { links: &[Through::Cell, AnyUnit], most_strong_links: 6, has_like_ends: true }.find(board)
}

pub(crate) fn mixed(board: &Board, _: &Anywhere) -> Option<Deduction> {
    Pattern { links: &[Anything], most_strong_links: 6, has_like_ends: false }.find(board)
}

impl Pattern {
    /// The shortest chain that strikes something out.
    fn find(&self, board: &Board) -> Option<Deduction> {
        let graph = Graph::new(board);
        let (mut best, mut most_strong_links) = (None, self.most_strong_links);
        let can_open = |&edge: &Edge| edge.is_strong && self.links[0].allows(edge);
        for start in (0..graph.candidates.len()).filter(|&start| graph.edges(start).iter().any(can_open)) {
            if let Some(chain) = self.shortest_from(start, &graph, most_strong_links) {
                most_strong_links = chain.len() / 2 - 1;
                best = Some(chain);
            }
        }
        graph.conclude(board, &best?)
    }

    /// Searches breadth first for what follows from `start` being wrong.
    fn shortest_from(&self, start: usize, graph: &Graph, most_strong_links: usize) -> Option<Vec<Edge>> {
        // Each edge that has been followed, and the index of the one before it.
        let mut trail = Vec::with_capacity(2 * graph.candidates.len());
        trail.push((Edge::new(start, None, false), 0));
        // By candidate, whether it has been reached as right, and as wrong.
        let mut is_reached = vec![[false; 2]; graph.candidates.len()];
        is_reached[start] = [true; 2];
        let conclusive_ends = LazyCell::new(|| graph.sharing_a_rival_with(start));

        let mut level = 0..1;
        for length in 1..2 * most_strong_links {
            let (through, is_strong) = (self.links[(length - 1) % self.links.len()], length % 2 == 1);
            for before in level.clone() {
                for &edge in graph.edges(trail[before].0.to) {
                    let leads_on = if is_strong { edge.is_strong } else { graph.has_strong_link(edge.to) };
                    if !leads_on || !through.allows(edge) || mem::replace(&mut is_reached[edge.to][length % 2], true) {
                        continue;
                    }
                    trail.push((edge, before));
                    let are_alike = graph.candidates[edge.to].1 == graph.candidates[start].1;
                    if self.may_end_at(length) && (are_alike || !self.has_like_ends) && conclusive_ends[edge.to] {
                        let backwards = iter::successors(trail.last(), |&&(_, before)| Some(&trail[before]));
                        let mut chain: Vec<Edge> = backwards.map(|&(edge, _)| edge).take(length + 1).collect();
                        chain.reverse();
                        return Some(chain);
                    }
                }
            }
            level = level.end..trail.len();
        }
        None
    }

    /// A chain ends on a strong link, has at least two, and runs through all of the pattern.
    fn may_end_at(&self, length: usize) -> bool {
        length % 2 == 1 && length >= self.links.len().max(3)
    }
}

impl Through {
    fn allows(self, edge: Edge) -> bool {
        match (self, edge.unit) {
            (Anything, _) | (AnyUnit, Some(_)) => true,
            (Self::Cell, None) => !edge.is_by_clue,
            (Only(wanted), Some((_, kind))) => kind == wanted,
            (Self::Cell, Some(_)) | (AnyUnit | Only(_), None) => false,
        }
    }
}
