//! Getting out of a position that shows no single, with as few eliminations as will do.

use super::deduction::Deduction;
use super::techniques::{FINDERS, Finder, Reach};
use super::{Board, Technique};
use crate::model::{Unit, UnitId};

/// A deduction, and where to look for it again.
pub(super) struct Finding {
    finder: &'static Finder,
    unit: UnitId,
    pub deduction: Deduction,
}

impl Finding {
    fn look(board: &Board, finder: &'static Finder, unit: &Unit) -> Option<Self> {
        Some(Self { finder, unit: unit.id, deduction: (finder.find)(board, unit)? })
    }

    pub fn technique(&self) -> Technique {
        self.finder.technique
    }
}

/// The eliminations that open a single, in order. If none do, it is all that the techniques can find.
pub(super) fn way_out(stalled: &Board) -> Vec<Finding> {
    let mut board = stalled.clone();
    let mut search = Search::new(stalled);
    let mut findings = Vec::new();
    while !board.has_single() {
        let Some(finding) = search.easiest(&board) else { return findings };
        finding.deduction.apply(&mut board);
        findings.push(finding);
    }
    prune(stalled, &mut board, findings)
}

/// Drops each finding without which the later ones still open a single, trying them out on `board`.
fn prune<'p>(stalled: &Board<'p>, board: &mut Board<'p>, mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut replayed = Vec::new();
    for skipped in (0..findings.len().saturating_sub(1)).rev() {
        board.rewind(stalled);
        findings[..skipped].iter().for_each(|finding| finding.deduction.apply(board));
        replayed.clear();
        for later in &findings[skipped + 1..] {
            if !board.has_single()
                && let Some(finding) = Finding::look(board, later.finder, &stalled.figure()[later.unit])
            {
                finding.deduction.apply(board);
                replayed.push(finding);
            }
        }
        if board.has_single() {
            findings.truncate(skipped);
            findings.append(&mut replayed);
        }
    }
    findings
}

/// Tries the techniques again and again, without looking twice at a unit that has not changed.
struct Search {
    /// By unit, a bit for each finder that found nothing there.
    fruitless: Vec<u64>,
}

impl Search {
    fn new(board: &Board) -> Self {
        Self { fruitless: vec![0; board.figure().all_units().len()] }
    }

    /// The easiest finding, which the caller must apply before it asks again.
    fn easiest(&mut self, board: &Board) -> Option<Finding> {
        let finding =
            FINDERS.iter().enumerate().find_map(|(index, finder)| self.try_finder(board, finder, 1 << index))?;
        for membership in finding.deduction.struck_cells().flat_map(|cell| board.figure().memberships(cell)) {
            self.fruitless[membership.unit.index()] = 0;
        }
        Some(finding)
    }

    fn try_finder(&mut self, board: &Board, finder: &'static Finder, bit: u64) -> Option<Finding> {
        for (unit, fruitless) in board.figure().all_units().iter().zip(&mut self.fruitless) {
            if *fruitless & bit == 0 && !board.missing(unit).is_empty() {
                if let Some(finding) = Finding::look(board, finder, unit) {
                    return Some(finding);
                }
                if finder.reach == Reach::Unit {
                    *fruitless |= bit;
                }
            }
        }
        None
    }
}
