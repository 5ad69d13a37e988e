//! The recipe's step for cages: they grow from single cells, as the walls between them come down.
//!
//! Each wall comes down together with its image under a half turn, so the layout is symmetric, as in newspapers.

use super::general::General;
use super::swap::has_swap;
use super::{Budget, LeftOut, Stream};
use crate::model::{Cell, DigitSet, Figure, Goal, Puzzle, Solution};
use crate::rules::{Cage, Constraint};

/// The layouts that a seed may draw before it is given up as not offered.
const MOST_LAYOUTS: usize = 200;

/// The first layout drawn that reaches the goal and, with no given, has only the filled figure as its solution.
pub(super) fn cages(
    blank: &Puzzle,
    filled: &Solution,
    goal: &Goal,
    stream: &mut Stream,
    budget: &mut Budget,
) -> Result<Vec<Constraint>, LeftOut> {
    let mut walls = walls(blank.figure());
    for _ in 0..MOST_LAYOUTS {
        stream.shuffle(&mut walls);
        let Some(layout) = Layout::grow(filled, &walls, goal) else { continue };
        let caged = blank.clone().with_constraints(layout.constraints(filled));
        if !has_swap(&caged, filled) && General::new(&caged, filled).is_unique(budget)? {
            return Ok(caged.constraints().to_vec());
        }
    }
    Err(LeftOut::NotOffered)
}

/// Two cells that share an edge, the lower number first.
type Wall = [usize; 2];

/// One wall of each pair that a half turn exchanges: that with the lower cells.
fn walls(figure: &Figure) -> Vec<Wall> {
    let walls = figure.cells().flat_map(|cell| figure.neighbours(cell).map(move |other| [cell.index(), other.index()]));
    walls.filter(|&wall @ [first, second]| first < second && wall <= image(wall, figure.cell_count())).collect()
}

fn image([first, second]: Wall, cells: usize) -> Wall {
    [cells - 1 - second, cells - 1 - first]
}

struct Layout {
    /// By cell, the first cell of its cage.
    first_cells: Vec<usize>,
    /// By a cage's first cell, its digits, which are as many as its cells.
    digits: Vec<DigitSet>,
    cages: usize,
}

impl Layout {
    /// Goes through the walls three times: to pair cells, to house those left over, and to merge cages.
    fn grow(filled: &Solution, walls: &[Wall], goal: &Goal) -> Option<Self> {
        let cells = filled.digits().len();
        let digits = filled.digits().iter().map(|&digit| DigitSet::of(digit)).collect();
        let mut layout = Self { first_cells: (0..cells).collect(), digits, cages: cells };
        for lone_cells in [2, 1] {
            for &wall in walls {
                if layout.lone_cells(wall) >= lone_cells {
                    layout.take_down(wall, 3);
                }
            }
        }
        for &wall in walls {
            if layout.lone_cells(wall) > 0 || layout.cages > goal.constraints {
                layout.take_down(wall, goal.largest_cage);
            }
        }
        let has_lone_cell = (0..cells).any(|cell| layout.size(cell) == 1);
        (!has_lone_cell && layout.cages <= goal.constraints).then_some(layout)
    }

    fn size(&self, cell: usize) -> usize {
        self.digits[self.first_cells[cell]].len()
    }

    fn lone_cells(&self, wall: Wall) -> usize {
        wall.into_iter().filter(|&cell| self.size(cell) == 1).count()
    }

    /// Takes down a wall and its image, unless that leaves a cage too large or with a digit twice.
    fn take_down(&mut self, wall: Wall, largest: usize) {
        let walls = [wall, image(wall, self.digits.len())];
        let cages = walls.map(|wall| wall.map(|cell| self.first_cells[cell]));
        // If the two walls touch the same cage, all the cages that they touch become one.
        let are_linked = cages[0].iter().any(|cage| cages[1].contains(cage));
        let merges = if are_linked { &[cages.as_flattened()][..] } else { &[&cages[0][..], &cages[1]] };
        if merges.iter().all(|cages| self.can_merge(cages, largest)) {
            walls.into_iter().for_each(|wall| self.join(wall));
        }
    }

    /// `cages` may name a cage more than once.
    fn can_merge(&self, cages: &[usize], largest: usize) -> bool {
        let distinct =
            (0..cages.len()).filter(|&index| !cages[..index].contains(&cages[index])).map(|index| cages[index]);
        let cells: usize = distinct.map(|cage| self.digits[cage].len()).sum();
        cells <= largest && cages.iter().fold(DigitSet::EMPTY, |all, &cage| all | self.digits[cage]).len() == cells
    }

    fn join(&mut self, wall: Wall) {
        let [one, other] = wall.map(|cell| self.first_cells[cell]);
        let (kept, merged) = (one.min(other), one.max(other));
        self.digits[kept] = self.digits[one] | self.digits[other];
        self.first_cells.iter_mut().filter(|first| **first == merged).for_each(|first| *first = kept);
        self.cages -= usize::from(one != other);
    }

    fn constraints(&self, filled: &Solution) -> Vec<Constraint> {
        let cells = 0..self.digits.len();
        let cage = |first: usize| {
            let cells: Box<[Cell]> =
                cells.clone().filter(|&cell| self.first_cells[cell] == first).map(Cell::new).collect();
            Constraint::Cage(Cage { sum: Some(Cage::sum_of(filled.digits_in(&cells))), cells })
        };
        cells.clone().filter(|&cell| self.first_cells[cell] == cell).map(cage).collect()
    }
}
