//! The recipe's step for a calcudoku: cages of drawn sizes grow from shuffled cells, and each draws its operator.

use std::iter;

use super::plain::is_plain;
use super::trades::Trades;
use super::{ArithmeticCage, CalcudokuRule, Operator};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::model::{Cell, Figure, Level, Puzzle, Variant, set_operators};
use crate::rules::Constraint;

/// The layouts that a filled figure may draw before the next round takes another. Some 4×4 figures suit hardly any.
const MOST_LAYOUTS: usize = 200;

struct Goal {
    /// The number of cages of one cell.
    single_cells: usize,
    /// Each cage draws one of these sizes at random, and grows to it.
    sizes: &'static [u32],
    /// The most cells in a cage, counting any that join it later. With four cells, a product has at most four figures,
    /// which fit in the corner of a cell.
    largest_cage: u32,
    /// The letters of the operators from which a cage draws its own.
    operators: &'static str,
}

impl Goal {
    fn of(variant: Variant, level: Level) -> Self {
        let size = variant.figure().size();
        // Sums say little in a large grid, so it needs more products to be solved without trial.
        let by_size = |small, large| if size <= 6 { small } else { large };
        let (single_cells, sizes, largest_cage, operators): (_, &[_], _, _) = match level {
            Level::Gentle => (size - 1, &[2], 3, "aasmmmdddd"),
            Level::Standard => (size / 3, &[2, 2, 2, 3], 4, "aassmmmdddd"),
            Level::Tough => (0, &[2, 2, 3], 4, by_size("aaassmmdd", "aassmmmddd")),
            _ => (0, &[2, 2, 3, 3, 4], 4, by_size("aaassmmdd", "aassmmmmddd")),
        };
        Self { single_cells, sizes, largest_cage, operators }
    }

    /// Gives `cells` an operator that suits their digits, and so a target.
    fn draw_cage(&self, cells: CellSet, bench: &mut Workbench) -> ArithmeticCage {
        let cells: Box<[Cell]> = cells.iter().collect();
        if let [cell] = *cells {
            return ArithmeticCage { cells, target: bench.filled.digit(cell).get().into(), operator: None };
        }
        let targets = Operator::ALL.map(|operator| operator.result(bench.filled.digits_in(&cells)));
        let operators = self.operators.chars().filter_map(Operator::of_letter);
        let mut suitable = operators.filter_map(|operator| Some((operator, targets[operator as usize]?)));
        let drawn = suitable.nth(bench.stream.below(suitable.clone().count()));
        let (operator, target) = drawn.expect("a sum suits any cage");
        ArithmeticCage { cells, target, operator: Some(operator) }
    }
}

impl Recipe for CalcudokuRule {
    /// The first layout drawn that has all four operators, is not too plain for its level, and has only
    /// the filled figure as its solution.
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let (goal, figure) = (Goal::of(blank.variant(), bench.level), blank.figure());
        let (mut layout, mut trades) = (Layout::new(figure), Trades::new(figure.size(), bench.filled));
        for _ in 0..MOST_LAYOUTS {
            let Some(cages) = layout.grow(&goal, bench) else { continue };
            let cages = Vec::from_iter(cages.iter().map(|&cells| goal.draw_cage(cells, bench)));
            let is_used = |operator| cages.iter().any(|cage| cage.operator == Some(operator));
            let is_too_plain = || bench.level >= Level::Tough && is_plain(figure, &cages);
            if Operator::ALL.into_iter().all(is_used) && !trades.any_keeps(&cages) && !is_too_plain() {
                let cages = Vec::from_iter(cages.into_iter().map(Constraint::Arithmetic));
                let caged = blank.clone().with_constraints(cages);
                if bench.is_unique(&caged)? {
                    return Ok(caged.constraints().into());
                }
            }
        }
        Err(LeftOut::NotOffered)
    }

    fn goal_in_words(&self, variant: Variant, level: Level) -> Option<String> {
        let Goal { single_cells, largest_cage, .. } = Goal::of(variant, level);
        Some(format!("cages of {} to {largest_cage} cells", if single_cells > 0 { 1 } else { 2 }))
    }
}

/// A bit for each cell of a grid, which has at most 81.
#[derive(Clone, Copy)]
struct CellSet(u128);

impl CellSet {
    fn of(cell: Cell) -> Self {
        Self(1 << cell.index())
    }

    fn len(self) -> u32 {
        self.0.count_ones()
    }

    fn contains(self, cell: Cell) -> bool {
        self.0 & Self::of(cell).0 != 0
    }

    fn iter(self) -> impl Iterator<Item = Cell> {
        let rests = iter::successors(Some(self.0), |rest| Some(rest & rest.wrapping_sub(1)));
        rests.take_while(|&rest| rest != 0).map(|rest| Cell::new(rest.trailing_zeros() as usize))
    }
}

set_operators!(CellSet);

struct Layout {
    /// The neighbours of each cell.
    neighbours: Vec<CellSet>,
    /// The cells, as the last shuffle left them.
    order: Vec<Cell>,
    cages: Vec<CellSet>,
}

impl Layout {
    fn new(figure: &Figure) -> Self {
        let neighbours = |cell| figure.neighbours(cell).fold(CellSet(0), |all, other| all | CellSet::of(other));
        Self {
            neighbours: figure.cells().map(neighbours).collect(),
            order: figure.cells().collect(),
            cages: Vec::new(),
        }
    }

    /// The cages of the next layout, in the order of their first cells, or `None` if a cell is left with no cage to
    /// join.
    fn grow(&mut self, goal: &Goal, bench: &mut Workbench) -> Option<&[CellSet]> {
        bench.stream.shuffle(&mut self.order);
        self.cages.clear();
        let mut caged = CellSet(0);
        for (index, &start) in self.order.iter().enumerate() {
            if caged.contains(start) {
                continue;
            }
            let (mut cage, mut around) = (CellSet::of(start), self.neighbours[start.index()]);
            caged |= cage;
            if index < goal.single_cells {
                self.cages.push(cage);
            } else if (around - caged).len() == 0 {
                let beside = self.cages[goal.single_cells..].iter_mut().filter(|other| (**other & around).len() > 0);
                *beside.min_by_key(|other| other.len()).filter(|other| other.len() < goal.largest_cage)? |= cage;
            } else {
                let size = goal.sizes[bench.stream.below(goal.sizes.len())];
                while cage.len() < size && (around - caged).len() > 0 {
                    let free = around - caged;
                    let next = free.iter().nth(bench.stream.below(free.len() as usize))?;
                    cage |= CellSet::of(next);
                    (caged, around) = (caged | cage, around | self.neighbours[next.index()]);
                }
                self.cages.push(cage);
            }
        }
        self.cages.sort_by_key(|cage| cage.0.trailing_zeros());
        Some(&self.cages)
    }
}
