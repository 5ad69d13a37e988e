//! Getting out of a position that offers no single, with as few eliminations as will do.

use super::deduction::Deduction;
use super::layout::{MAX_UNITS, number};
use super::techniques::{LADDER, Reach, Rung};
use super::{Board, Technique};
use crate::model::Unit;

/// A deduction, and where to look for it again.
#[derive(Clone, Copy)]
pub(super) struct Finding {
    rung: &'static Rung,
    unit: &'static Unit,
    pub deduction: Deduction,
}

impl Finding {
    fn look(board: &Board, rung: &'static Rung, unit: &'static Unit) -> Option<Self> {
        Some(Self { rung, unit, deduction: (rung.find)(board, unit)? })
    }

    pub fn technique(&self) -> Technique {
        self.rung.technique
    }
}

/// The eliminations that open a single, in order. If none do, it is all that the techniques can find.
pub(super) fn way_out(stalled: &Board) -> Vec<Finding> {
    let mut board = stalled.clone();
    let mut search = Search::new();
    let mut findings = Vec::new();
    while !board.has_single() {
        let Some(finding) = search.easiest(&board) else { return findings };
        finding.deduction.apply(&mut board);
        findings.push(finding);
    }
    prune(stalled, &mut board, findings)
}

/// Drops each finding without which the later ones still open a single, trying them out on `board`.
fn prune(stalled: &Board, board: &mut Board, mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut replayed = Vec::new();
    for skipped in (0..findings.len().saturating_sub(1)).rev() {
        board.rewind(stalled);
        findings[..skipped].iter().for_each(|finding| finding.deduction.apply(board));
        replayed.clear();
        for later in &findings[skipped + 1..] {
            if !board.has_single()
                && let Some(finding) = Finding::look(board, later.rung, later.unit)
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

/// Climbs the ladder again and again, without looking twice at a unit that has not changed.
struct Search {
    /// By unit, a bit for each rung that found nothing there.
    barren: [u32; MAX_UNITS],
}

impl Search {
    fn new() -> Self {
        Self { barren: [0; MAX_UNITS] }
    }

    /// The easiest finding, which the caller must apply before it asks again.
    fn easiest(&mut self, board: &Board) -> Option<Finding> {
        let finding = LADDER.iter().enumerate().find_map(|(height, rung)| self.try_rung(board, rung, 1 << height))?;
        for seat in finding.deduction.struck_cells().flat_map(|cell| board.layout().seats(cell)) {
            self.barren[seat.number] = 0;
        }
        Some(finding)
    }

    fn try_rung(&mut self, board: &Board, rung: &'static Rung, bit: u32) -> Option<Finding> {
        for unit in board.layout().units() {
            let barren = &mut self.barren[number(unit)];
            if *barren & bit == 0 && !board.missing(unit).is_empty() {
                if let Some(finding) = Finding::look(board, rung, unit) {
                    return Some(finding);
                }
                if rung.reach == Reach::Unit {
                    *barren |= bit;
                }
            }
        }
        None
    }
}
