//! A position's candidates, and which pairs of them cannot both be right.

use std::collections::{BTreeMap, BTreeSet};

use crate::logic::deduction::Deduction;
use crate::logic::{Board, Grounds, Link};
use crate::model::{Cell, Digit, DigitSet, UnitId, UnitKind};

pub(super) struct Graph {
    /// They are sorted by cell and then by digit.
    pub candidates: Vec<(Cell, Digit)>,
    /// The edges of each candidate follow those of the one before.
    edges: Vec<Edge>,
    /// By candidate, where its edges start, and then where the last one's end.
    starts: Vec<usize>,
    has_strong_link: Vec<bool>,
}

/// It leads to a rival: another digit of the same cell, or the same digit elsewhere in a unit.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    pub unit: Option<(UnitId, UnitKind)>,
    /// The cell or the unit has no third candidate, so one of the two is right.
    pub is_strong: bool,
}

impl Graph {
    pub fn new(board: &Board) -> Self {
        let (mut candidates, mut firsts) = (Vec::new(), Vec::new());
        for cell in board.figure().cells() {
            firsts.push(candidates.len());
            candidates.extend(board.candidates(cell).into_iter().map(|digit| (cell, digit)));
        }
        let index = |cell: Cell, digit: Digit| {
            firsts[cell.index()] + (board.candidates(cell) & DigitSet::up_to(digit.index())).len()
        };

        let (mut edges, mut starts, mut has_strong_link) = (Vec::new(), vec![0], Vec::new());
        for &(cell, digit) in &candidates {
            let (start, others) = (edges.len(), board.candidates(cell) - DigitSet::of(digit));
            let is_strong = !others.has_several();
            edges.extend(others.into_iter().map(|other| Edge { to: index(cell, other), unit: None, is_strong }));
            for unit in board.figure().units_of(cell).filter(|unit| !unit.is_repeat) {
                let places = board.places(unit, digit);
                let (through, is_strong) = (Some((unit.id, unit.kind)), places.len() == 2);
                let peers = places.cells(unit).filter(|&peer| peer != cell);
                edges.extend(peers.map(|peer| Edge { to: index(peer, digit), unit: through, is_strong }));
            }
            has_strong_link.push(edges[start..].iter().any(|edge| edge.is_strong));
            starts.push(edges.len());
        }
        Self { candidates, edges, starts, has_strong_link }
    }

    pub fn edges(&self, from: usize) -> &[Edge] {
        &self.edges[self.starts[from]..self.starts[from + 1]]
    }

    pub fn has_strong_link(&self, candidate: usize) -> bool {
        self.has_strong_link[candidate]
    }

    /// By candidate, whether one of its rivals is also a rival of `start`.
    pub fn sharing_a_rival_with(&self, start: usize) -> Vec<bool> {
        let mut shares = vec![false; self.candidates.len()];
        self.edges(start).iter().flat_map(|rival| self.edges(rival.to)).for_each(|edge| shares[edge.to] = true);
        shares
    }

    /// One end of `chain` is right, so the rivals of both are wrong.
    pub fn conclude(&self, board: &Board, chain: &[Edge]) -> Option<Deduction> {
        let [first, last] = [chain.first()?, chain.last()?].map(|end| self.edges(end.to));
        let mut excluded = BTreeMap::<Cell, DigitSet>::new();
        for rival in first.iter().filter(|rival| last.iter().any(|other| other.to == rival.to)) {
            let (cell, digit) = self.candidates[rival.to];
            *excluded.entry(cell).or_default() |= DigitSet::of(digit);
        }
        let link = |edge: &Edge| {
            let (cell, digit) = self.candidates[edge.to];
            Link { cell, digit, unit: edge.unit.map(|(id, _)| id) }
        };
        let links: Vec<Link> = chain.iter().map(link).collect();
        let strong_units = links.iter().skip(1).step_by(2).filter_map(|link| Some(&board.figure()[link.unit?]));
        let (cells, digits): (BTreeSet<_>, Vec<_>) = links.iter().map(|link| (link.cell, link.digit)).unzip();
        let deduction = Deduction::new(board, strong_units, digits.into_iter().collect(), cells, excluded)?;
        Some(deduction.on(Grounds::Chain(links)))
    }
}
