//! Chains: if one candidate is wrong, then link by link another is right. So one of the two ends is right, and a
//! candidate that clashes with both can go.
//!
//! The links alternate. A *strong* one joins two candidates of which one must be right: the only two of a cell, or a
//! digit's only two places in a unit. A *weak* one joins two that cannot both be. Named patterns are short chains
//! whose links run through certain units. None assumes that the puzzle has one solution.

use std::cell::LazyCell;
use std::{iter, mem};

use super::graph::{Edge, Graph, LastGraph};
use crate::logic::{Board, Deduction};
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

pub(crate) fn skyscraper(board: &Board, graph: &LastGraph) -> Option<Deduction> {
    exactly(&[ROW, COLUMN, ROW]).find(board, graph).or_else(|| exactly(&[COLUMN, ROW, COLUMN]).find(board, graph))
}

pub(crate) fn kite(board: &Board, graph: &LastGraph) -> Option<Deduction> {
    exactly(&[ROW, AnyUnit, COLUMN]).find(board, graph)
}

pub(crate) fn w_wing(board: &Board, graph: &LastGraph) -> Option<Deduction> {
    exactly(&[Through::Cell, AnyUnit, AnyUnit, AnyUnit, Through::Cell]).find(board, graph)
}

/// A chain of one digit, which finds all that colouring does.
pub(crate) fn of_one_digit(board: &Board, graph: &LastGraph) -> Option<Deduction> {
    Pattern { links: &[AnyUnit], most_strong_links: 5, has_like_ends: true }.find(board, graph)
}

/// A chain of cells with two candidates.
pub(crate) fn of_pairs(board: &Board, graph: &LastGraph) -> Option<Deduction> {
    Pattern { links: &[Through::Cell, AnyUnit], most_strong_links: 6, has_like_ends: true }.find(board, graph)
}

pub(crate) fn mixed(board: &Board, graph: &LastGraph) -> Option<Deduction> {
    Pattern { links: &[Anything], most_strong_links: 6, has_like_ends: false }.find(board, graph)
}

impl Pattern {
    /// The shortest chain that strikes something out.
    fn find(&self, board: &Board, graph: &LastGraph) -> Option<Deduction> {
        let graph = graph.of(board);
        let (mut best, mut most_strong_links) = (None, self.most_strong_links);
        let (mut trail, mut is_reached) = (Vec::new(), vec![[false; 2]; graph.candidates.len()]);
        let can_open = |&start: &usize| graph.strong_links.of(start).iter().any(|&edge| self.links[0].allows(edge));
        for start in (0..graph.candidates.len()).filter(can_open) {
            if let Some(chain) = self.shortest_from(start, &graph, most_strong_links, &mut trail, &mut is_reached) {
                most_strong_links = chain.len() / 2 - 1;
                best = Some(chain);
                // Every chain that is shorter still is too short for the pattern.
                if !self.may_end_at(2 * most_strong_links - 1) {
                    break;
                }
            }
        }
        graph.conclude(board, &best?)
    }

    /// Searches breadth first for what follows from `start` being wrong.
    ///
    /// It is lent room for its work. `trail` gets each edge that is followed, with the index of the one before it, and
    /// `is_reached` says by candidate whether it has been reached as right, and as wrong.
    fn shortest_from(
        &self,
        start: usize,
        graph: &Graph,
        most_strong_links: usize,
        trail: &mut Vec<(Edge, usize)>,
        is_reached: &mut [[bool; 2]],
    ) -> Option<Vec<Edge>> {
        trail.clear();
        trail.push((Edge::new(start, None, false), 0));
        is_reached.fill([false; 2]);
        is_reached[start] = [true; 2];
        let conclusive_ends = LazyCell::new(|| graph.sharing_a_rival_with(start));

        let mut level = 0..1;
        for length in 1..2 * most_strong_links {
            let through = self.links[(length - 1) % self.links.len()];
            let links = if length % 2 == 1 { &graph.strong_links } else { &graph.weak_links };
            for before in level.clone() {
                for &edge in links.of(trail[before].0.to) {
                    if !through.allows(edge) || mem::replace(&mut is_reached[edge.to][length % 2], true) {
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
