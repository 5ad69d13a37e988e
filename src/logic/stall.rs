//! Getting out of a position that shows no single, with as few deductions as will do.

use super::deduction::Deduction;
use super::runs::Balance;
use super::techniques::{FINDERS, Find, Finder, Reach, killer, sandwich};
use super::{Board, Grounds, Step, Technique};
use crate::model::UnitId;

/// Where a finder looks from.
#[derive(Clone)]
enum Lookout {
    Unit(UnitId),
    /// An index into the list of cages.
    Cage(usize),
    Run(Balance),
    /// An index into the list of leftovers.
    Leftovers(usize),
    /// An index into the list of hidden windows.
    HiddenWindow(usize),
    Anywhere,
}

/// A deduction, and where to look for it again.
pub(super) struct Finding {
    finder: &'static Finder,
    lookout: Lookout,
    pub deduction: Deduction,
}

impl Finding {
    fn look(board: &Board, finder: &'static Finder, lookout: &Lookout) -> Option<Self> {
        let deduction = match (finder.find, lookout) {
            (Find::Unit(find), &Lookout::Unit(unit)) => find(board, &board.figure()[unit]),
            (Find::Cage(find), &Lookout::Cage(cage)) => find(board, &board.cages().list[cage]),
            (Find::Run(find), Lookout::Run(balance)) => find(board, balance),
            (Find::Leftovers(find), &Lookout::Leftovers(index)) => find(board, &board.groups().leftovers[index]),
            (Find::HiddenWindow(find), &Lookout::HiddenWindow(index)) => {
                find(board, &board.groups().hidden_windows[index])
            }
            (Find::Anywhere(find), _) => find(board),
            (Find::Unit(_) | Find::Cage(_) | Find::Run(_) | Find::Leftovers(_) | Find::HiddenWindow(_), _) => None,
        }?;
        Some(Self { finder, lookout: lookout.clone(), deduction })
    }

    pub fn technique(&self) -> Technique {
        self.finder.technique
    }

    /// The whole step, given the position in which it was found.
    pub fn to_step(&self, board: &Board) -> Step {
        let technique = self.technique();
        let grounds = match &self.lookout {
            &Lookout::Unit(unit) => {
                sandwich::describe(technique, board, &board.figure()[unit]).map_or(Grounds::Units, Grounds::Sandwich)
            }
            &Lookout::Cage(cage) => Grounds::Cage(killer::cage::describe(technique, board, &board.cages().list[cage])),
            Lookout::Run(balance) => Grounds::Run(balance.describe(board)),
            &Lookout::Leftovers(index) => Grounds::Leftovers(board.groups().leftovers[index].clone()),
            &Lookout::HiddenWindow(index) => Grounds::HiddenWindow(board.groups().hidden_windows[index].clone()),
            Lookout::Anywhere => self.deduction.grounds.clone(),
        };
        self.deduction.to_step(technique, board, grounds)
    }
}

/// The deductions that place a digit or open a single, in order. If none do, it is all that the techniques can find.
pub(super) fn way_out(stalled: &Board) -> Vec<Finding> {
    let mut board = stalled.clone();
    let mut search = Search::new(stalled);
    let (mut findings, mut positions) = (Vec::new(), Vec::new());
    while !board.has_moved_on_from(stalled) {
        let Some(finding) = search.easiest(&board) else { return findings };
        positions.push(board.clone());
        finding.deduction.apply(&mut board);
        findings.push(finding);
    }
    prune(&positions, &mut board, findings)
}

/// Drops each finding without which the later ones still lead on, trying them out on `board`.
/// `positions` has the position before each finding.
fn prune<'p>(positions: &[Board<'p>], board: &mut Board<'p>, mut findings: Vec<Finding>) -> Vec<Finding> {
    let mut replayed = Vec::new();
    for (skipped, before) in positions.iter().enumerate().rev().skip(1) {
        board.rewind(before);
        replayed.clear();
        for later in &findings[skipped + 1..] {
            if !board.has_moved_on_from(before)
                && let Some(finding) = Finding::look(board, later.finder, &later.lookout)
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

/// Tries the techniques again and again, without looking twice from a place where nothing has changed.
pub(super) struct Search {
    /// In the order in which a person looks at them.
    units: Vec<Watch>,
    /// By unit, its index in `units`.
    unit_ranks: Vec<usize>,
    cages: Vec<Watch>,
    runs: Vec<Watch>,
    leftovers: Vec<Watch>,
    hidden_windows: Vec<Watch>,
}

struct Watch {
    lookout: Lookout,
    /// A bit for each finder that has nothing to find there.
    fruitless: u64,
}

impl Watch {
    fn new(lookout: Lookout, is_full: bool) -> Self {
        Self { lookout, fruitless: if is_full { u64::MAX } else { 0 } }
    }
}

impl Search {
    pub fn new(board: &Board) -> Self {
        let (mut units, cages) = (Vec::from_iter(board.figure().all_units()), board.cages().list.iter().enumerate());
        units.sort_by_key(|unit| sandwich::rank(board, unit));
        let mut unit_ranks = vec![0; units.len()];
        units.iter().enumerate().for_each(|(rank, unit)| unit_ranks[unit.id.index()] = rank);
        let is_full = |cells: &[_]| board.placed_in(cells).len() == cells.len();
        let watches = |count, lookout: fn(_) -> _| (0..count).map(|index| Watch::new(lookout(index), false)).collect();
        Self {
            leftovers: watches(board.groups().leftovers.len(), Lookout::Leftovers),
            hidden_windows: watches(board.groups().hidden_windows.len(), Lookout::HiddenWindow),
            unit_ranks,
            units: units
                .iter()
                .map(|unit| Watch::new(Lookout::Unit(unit.id), board.missing(unit).is_empty()))
                .collect(),
            cages: cages.map(|(index, cage)| Watch::new(Lookout::Cage(index), is_full(cage.cells))).collect(),
            runs: Balance::all(board).into_iter().map(|balance| Watch::new(Lookout::Run(balance), false)).collect(),
        }
    }

    /// The easiest finding, which the caller must apply before it asks again. A placement ends the search.
    fn easiest(&mut self, board: &Board) -> Option<Finding> {
        let finding = (0..FINDERS.len()).find_map(|index| self.try_finder(board, index))?;
        for cell in finding.deduction.struck_cells() {
            for membership in board.figure().memberships(cell) {
                self.units[self.unit_ranks[membership.unit.index()]].fruitless = 0;
            }
            if let Some(cage) = board.cages().index_of(cell) {
                self.cages[cage].fruitless = 0;
            }
            for watch in self.runs.iter_mut().filter(|watch| watch.fruitless != 0) {
                if matches!(&watch.lookout, Lookout::Run(balance) if balance.cells().any(|blank| blank == cell)) {
                    watch.fruitless = 0;
                }
            }
        }
        Some(finding)
    }

    /// The first finding of the finder at `index`.
    pub fn try_finder(&mut self, board: &Board, index: usize) -> Option<Finding> {
        let (finder, bit) = (&FINDERS[index], 1 << index);
        let watches = match finder.find {
            Find::Unit(_) => &mut self.units,
            Find::Cage(_) => &mut self.cages,
            Find::Run(_) => &mut self.runs,
            Find::Leftovers(_) => &mut self.leftovers,
            Find::HiddenWindow(_) => &mut self.hidden_windows,
            Find::Anywhere(_) => return Finding::look(board, finder, &Lookout::Anywhere),
        };
        for watch in watches.iter_mut().filter(|watch| watch.fruitless & bit == 0) {
            if let Some(finding) = Finding::look(board, finder, &watch.lookout) {
                return Some(finding);
            }
            if finder.reach == Reach::Lookout {
                watch.fruitless |= bit;
            }
        }
        None
    }
}
