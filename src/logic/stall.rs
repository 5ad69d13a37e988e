//! Getting out of a position that shows no single, with as few deductions as will do.

use std::any::TypeId;
use std::iter;
use std::rc::Rc;

use super::finder::{Finder, Sites};
use super::{Board, Deduction, Step, Technique};
use crate::model::Puzzle;

/// A deduction, and where to look for it again.
pub(super) struct Finding {
    pub technique: Technique,
    finder: &'static dyn Finder,
    sites: Rc<dyn Sites>,
    /// The index of its own site.
    site: usize,
    pub deduction: Deduction,
}

impl Finding {
    /// What the same finder sees from the same site in another position.
    fn look_again(&self, board: &Board) -> Option<Self> {
        let deduction = self.finder.look(board, &*self.sites, self.site)?;
        Some(Self { deduction, sites: self.sites.clone(), ..*self })
    }

    /// The whole step, given the position in which it was found.
    pub fn to_step(&self, board: &Board) -> Step {
        let grounds = self.sites.grounds(self.site, self.technique, board);
        self.deduction.to_step(self.technique, board, grounds.unwrap_or_else(|| self.deduction.grounds.clone()))
    }
}

/// The deductions that place a digit or open a single, in order. If none do, it is all that the techniques can find.
pub(super) fn way_out(stalled: &Board) -> Vec<Finding> {
    let mut board = stalled.clone();
    let mut search = Search::new(stalled);
    let (mut findings, mut between) = (Vec::new(), Vec::new());
    while let Some(finding) = search.easiest(&board) {
        finding.deduction.apply(&mut board);
        findings.push(finding);
        if board.has_moved_on_from(stalled) {
            return prune(&Vec::from_iter(iter::once(stalled).chain(&between)), &mut board, findings);
        }
        between.push(board.clone());
    }
    findings
}

/// Drops each finding without which the later ones still lead on, trying them out on `board`.
/// `positions` has the position before each finding.
fn prune<'p>(positions: &[&Board<'p>], board: &mut Board<'p>, mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut replayed = Vec::new();
    for (skipped, before) in positions.iter().enumerate().rev().skip(1) {
        board.rewind(before);
        replayed.clear();
        for later in &findings[skipped + 1..] {
            if !board.has_moved_on_from(before)
                && let Some(finding) = later.look_again(board)
            {
                finding.deduction.apply(board);
                replayed.push(finding);
            }
        }
        if board.has_moved_on_from(before) {
            findings.truncate(skipped);
            findings.append(&mut replayed);
        }
    }
    findings
}

/// Tries the techniques again and again, without looking twice from a site where nothing has changed.
pub(super) struct Search<'b> {
    /// The finders that the puzzle's rules allow, from easy to hard.
    pub finders: &'b [(Technique, &'static dyn Finder)],
    /// Each type of site is listed when a finder first asks for it.
    lists: Vec<SiteList>,
}

struct SiteList {
    site_type: TypeId,
    sites: Rc<dyn Sites>,
    /// By site, a bit for each finder that has nothing to find there.
    fruitless: Vec<u64>,
}

impl<'b> Search<'b> {
    pub fn new(board: &'b Board) -> Self {
        Self { finders: board.worked_out(finders_for).as_slice(), lists: Vec::new() }
    }

    /// The easiest finding, which the caller must apply before it asks again. A placement ends the search.
    fn easiest(&mut self, board: &Board) -> Option<Finding> {
        let finding = (0..self.finders.len()).find_map(|index| self.try_finder(board, index))?;
        let mut is_changed = vec![false; board.figure().cell_count()];
        finding.deduction.struck_cells().for_each(|cell| is_changed[cell.index()] = true);
        for SiteList { sites, fruitless, .. } in &mut self.lists {
            for (site, bits) in fruitless.iter_mut().enumerate() {
                if *bits != 0 && sites.is_touched(site, &is_changed) {
                    *bits = 0;
                }
            }
        }
        Some(finding)
    }

    /// The first finding of the finder at `index`.
    pub fn try_finder(&mut self, board: &Board, index: usize) -> Option<Finding> {
        let (technique, finder) = self.finders[index];
        let bit = u64::from(finder.is_local()) << index;
        let SiteList { sites, fruitless, .. } = self.list_for(finder, board);
        for (site, bits) in fruitless.iter_mut().enumerate().filter(|(_, bits)| **bits & bit == 0) {
            if let Some(deduction) = finder.look(board, &**sites, site) {
                return Some(Finding { technique, finder, sites: sites.clone(), site, deduction });
            }
            *bits |= bit;
        }
        None
    }

    fn list_for(&mut self, finder: &dyn Finder, board: &Board) -> &mut SiteList {
        let site_type = finder.site_type();
        let index = self.lists.iter().position(|list| list.site_type == site_type).unwrap_or_else(|| {
            let sites = finder.sites(board);
            self.lists.push(SiteList { site_type, fruitless: vec![0; sites.count()], sites });
            self.lists.len() - 1
        });
        &mut self.lists[index]
    }
}

fn finders_for(puzzle: &Puzzle) -> Vec<(Technique, &'static dyn Finder)> {
    let mut finders = Vec::with_capacity(Technique::ALL.len());
    for &technique in Technique::ALL.iter().filter(|technique| technique.applies_under(puzzle.rules())) {
        finders.extend(technique.facts().finders.iter().map(|&finder| (technique, finder)));
    }
    assert!(finders.len() <= u64::BITS as usize, "each finder needs a bit of its own");
    finders
}
