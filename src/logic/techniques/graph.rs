//! A position's candidates, and which pairs of them cannot both be right.

use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, BTreeSet};
use std::iter;

use crate::logic::deduction::Deduction;
use crate::logic::{Board, Grounds, Link, Site};
use crate::model::{Cell, Digit, DigitSet, UnitId, UnitKind};

/// The one site of the chains. Their finders mostly look at the same position in turn, so it keeps the last graph.
#[derive(Default)]
pub(crate) struct LastGraph(RefCell<Graph>);

impl Site for LastGraph {
    fn all(_: &Board) -> Vec<Self> {
        vec![Self::default()]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        iter::empty()
    }
}

impl LastGraph {
    pub(super) fn of(&self, board: &Board) -> RefMut<'_, Graph> {
        let mut graph = self.0.borrow_mut();
        let notes = board.figure().cells().map(|cell| board.candidates(cell));
        if !notes.eq(graph.notes.iter().copied()) {
            *graph = Graph::new(board);
        }
        graph
    }
}

#[derive(Default)]
pub(super) struct Graph {
    /// By cell, the notes from which it was made.
    notes: Vec<DigitSet>,
    /// They are sorted by cell and then by digit.
    pub candidates: Vec<(Cell, Digit)>,
    edges: Edges,
    pub strong_links: Edges,
    /// The edges to a candidate from which a strong link leads on.
    pub weak_links: Edges,
}

/// Some edges of each candidate, which follow those of the one before.
#[derive(Default)]
pub(super) struct Edges {
    edges: Vec<Edge>,
    /// By candidate, where its edges start, and then where the last one's end.
    starts: Vec<usize>,
}

impl Edges {
    pub fn of(&self, candidate: usize) -> &[Edge] {
        &self.edges[self.starts[candidate]..self.starts[candidate + 1]]
    }

    fn filtered(&self, is_kept: impl Fn(&Edge) -> bool) -> Self {
        let (mut edges, mut starts) = (Vec::with_capacity(self.edges.len()), vec![0; self.starts.len()]);
        for (candidate, end) in starts[1..].iter_mut().enumerate() {
            self.of(candidate).iter().filter(|edge| is_kept(edge)).for_each(|&edge| edges.push(edge));
            *end = edges.len();
        }
        Self { edges, starts }
    }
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
    fn new(board: &Board) -> Self {
        let notes = board.figure().cells().map(|cell| board.candidates(cell)).collect();
        let (mut candidates, mut indices) = (Vec::new(), vec![[0u16; Digit::MOST]; board.figure().cell_count()]);
        for cell in board.figure().cells() {
            for digit in board.candidates(cell) {
                indices[cell.index()][digit.index()] = candidates.len() as u16;
                candidates.push((cell, digit));
            }
        }
        let index = |cell: Cell, digit: Digit| usize::from(indices[cell.index()][digit.index()]);

        let (mut edges, mut starts) = (Vec::with_capacity(12 * candidates.len()), vec![0]);
        for &(cell, digit) in &candidates {
            let others = board.candidates(cell) - DigitSet::of(digit);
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
            starts.push(edges.len());
        }
        let edges = Edges { edges, starts };
        let strong_links = edges.filtered(|edge| edge.is_strong);
        let weak_links = edges.filtered(|edge| !strong_links.of(edge.to).is_empty());
        Self { notes, candidates, edges, strong_links, weak_links }
    }

    /// The rivals of a candidate in its cell and its units.
    fn plain_rivals(&self, of: usize) -> impl Iterator<Item = usize> + Clone {
        self.edges.of(of).iter().filter(|edge| !edge.is_by_clue).map(|edge| edge.to)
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
