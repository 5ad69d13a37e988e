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

/// It leads to a rival: another digit of the same cell, the same digit elsewhere in a unit, or one that a clue forbids.
#[derive(Clone, Copy)]
pub(super) struct Edge {
    pub to: usize,
    pub unit: Option<(UnitId, UnitKind)>,
    /// The cell or the unit has no third candidate, so one of the two is right.
    pub is_strong: bool,
    /// A clue makes the two rivals. Such an edge may carry a chain on, but its conclusion needs only cells and units.
    pub is_by_clue: bool,
}

impl Edge {
    pub fn new(to: usize, unit: Option<(UnitId, UnitKind)>, is_strong: bool) -> Self {
        Self { to, unit, is_strong, is_by_clue: false }
    }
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
            edges.extend(others.into_iter().map(|other| Edge::new(index(cell, other), None, is_strong)));
            for unit in board.figure().units_of(cell).filter(|unit| !unit.is_repeat) {
                let places = board.places(unit, digit);
                let (through, is_strong) = (Some((unit.id, unit.kind)), places.len() == 2);
                let peers = places.cells(unit).filter(|&peer| peer != cell);
                edges.extend(peers.map(|peer| Edge::new(index(peer, digit), through, is_strong)));
            }
            let rivals = board.puzzle().rules().iter().flat_map(|rule| rule.reasoning().rivals(board, cell, digit));
            edges.extend(
                rivals.map(|(cell, digit)| Edge { is_by_clue: true, ..Edge::new(index(cell, digit), None, false) }),
            );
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

    /// The rivals of a candidate in its cell and its units.
    fn plain_rivals(&self, of: usize) -> impl Iterator<Item = usize> + Clone {
        self.edges(of).iter().filter(|edge| !edge.is_by_clue).map(|edge| edge.to)
    }

    /// By candidate, whether one of its rivals is also a rival of `start`.
    pub fn sharing_a_rival_with(&self, start: usize) -> Vec<bool> {
        let mut shares = vec![false; self.candidates.len()];
        self.plain_rivals(start).flat_map(|rival| self.plain_rivals(rival)).for_each(|other| shares[other] = true);
        shares
    }

    /// One end of `chain` is right, so the rivals of both are wrong.
    pub fn conclude(&self, board: &Board, chain: &[Edge]) -> Option<Deduction> {
        let [first, last] = [chain.first()?, chain.last()?].map(|end| self.plain_rivals(end.to));
        let mut excluded = BTreeMap::<Cell, DigitSet>::new();
        for rival in first.filter(|&rival| last.clone().any(|other| other == rival)) {
            let (cell, digit) = self.candidates[rival];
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
