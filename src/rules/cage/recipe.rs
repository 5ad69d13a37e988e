//! The recipe's step for cages: they grow from single cells, as the walls between them come down.
//!
//! Each wall comes down together with its image under a half turn, so the layout is symmetric, as in newspapers.

use super::{Cage, CageRule};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::model::{Cell, Digit, DigitSet, Figure, Level, Puzzle, Solution, Variant};
use crate::rules::Constraint;

/// The layouts that a seed may draw before it is given up as not offered.
const MOST_LAYOUTS: usize = 200;

#[derive(Clone, Copy)]
struct Goal {
    most_cages: usize,
    largest_cage: usize,
    /// The fewest cages that must have only one combination.
    footholds: usize,
}

impl Goal {
    fn of(variant: Variant, level: Level) -> Self {
        let by_size = |small, large| if variant.figure().size() == 6 { small } else { large };
        let (most_cages, largest_cage, footholds) = match level {
            Level::Beginner => by_size((18, 3, 6), (40, 3, 8)),
            Level::Gentle => by_size((16, 3, 0), (35, 4, 0)),
            Level::Standard => by_size((14, 4, 0), (31, 5, 0)),
            Level::Tough => by_size((12, 5, 0), (29, 6, 0)),
            Level::Expert | Level::Master | Level::Sparse => by_size((10, 6, 0), (27, 7, 0)),
        };
        Self { most_cages, largest_cage, footholds }
    }
}

impl Puzzle {
    /// How many of its cages have only one combination. A person starts with those.
    pub(crate) fn footholds(&self) -> usize {
        let is_foothold =
            |cage: &&Cage| cage.sum.is_some_and(|sum| has_one_combination(self.figure(), cage.cells.len(), sum));
        self.cages().filter(is_foothold).count()
    }
}

fn has_one_combination(figure: &Figure, cells: usize, sum: u16) -> bool {
    Cage::sets(figure.digits(), cells, sum).len() == 1
}

impl Recipe for CageRule {
    /// Draws layouts until one reaches the goal and, with no givens, has the filled figure as its only solution. A
    /// beginner's puzzle keeps some givens, so its layout need not be unique by itself.
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let (goal, filled, mut walls) = (Goal::of(blank.variant(), bench.level), bench.filled, walls(blank.figure()));
        for _ in 0..MOST_LAYOUTS {
            bench.stream.shuffle(&mut walls);
            if goal.footholds > 0 {
                // Walls that would make a foothold are moved to the front, since the first walls in the list are the
                // likeliest to come down.
                walls.sort_by_cached_key(|&wall| !parts_a_foothold(wall, blank.figure(), filled));
            }
            let Some(layout) = Layout::grow(filled, &walls, goal) else { continue };
            let cages = layout.constraints(filled);
            let caged = blank.clone().with_constraints([blank.constraints(), &cages].concat());
            // This shortcut holds only if cages are the sole rule, since another rule may forbid a swap that the cages
            // allow.
            let is_plainly_open = || blank.rules().len() == 1 && has_swap(&caged, filled);
            let is_done = match bench.level {
                Level::Beginner => caged.footholds() >= goal.footholds,
                _ => !is_plainly_open() && bench.is_unique(&caged)?,
            };
            if is_done {
                return Ok(cages);
            }
        }
        Err(LeftOut::NotOffered)
    }

    fn goal_in_words(&self, variant: Variant, level: Level) -> Option<String> {
        Some(match Goal::of(variant, level) {
            Goal { most_cages, largest_cage, footholds: 0 } => {
                format!("{most_cages} cages of at most {largest_cage} cells")
            }
            Goal { footholds, .. } => format!("small cages of which {footholds} have one combination"),
        })
    }
}

/// Two cells that share an edge, the lower number first.
type Wall = [usize; 2];

/// The walls come in pairs that a half turn exchanges. This lists the one of each pair that has the lower cells.
fn walls(figure: &Figure) -> Vec<Wall> {
    let walls = figure.cells().flat_map(|cell| figure.neighbours(cell).map(move |other| [cell.index(), other.index()]));
    walls.filter(|&wall @ [first, second]| first < second && wall <= image(wall, figure.cell_count())).collect()
}

fn image([first, second]: Wall, cells: usize) -> Wall {
    [cells - 1 - second, cells - 1 - first]
}

/// Whether the two cells at `wall`, or those at its image, would make a cage with only one combination.
fn parts_a_foothold(wall: Wall, figure: &Figure, filled: &Solution) -> bool {
    let sum = |wall: Wall| Cage::sum_of(wall.map(|cell| filled.digits()[cell]));
    [wall, image(wall, figure.cell_count())].into_iter().any(|wall| has_one_combination(figure, wall.len(), sum(wall)))
}

struct Layout {
    /// For each cell, the first cell of its cage.
    first_cells: Vec<usize>,
    /// The digits of each cage, stored under its first cell. Their number is the cage's size.
    digits: Vec<DigitSet>,
    cages: usize,
}

impl Layout {
    /// Goes through the walls three times: to pair cells, to find a cage for the cells left over, and to merge cages.
    fn grow(filled: &Solution, walls: &[Wall], goal: Goal) -> Option<Self> {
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
            if layout.lone_cells(wall) > 0 || layout.cages > goal.most_cages {
                layout.take_down(wall, goal.largest_cage);
            }
        }
        let has_lone_cell = (0..cells).any(|cell| layout.size(cell) == 1);
        (!has_lone_cell && layout.cages <= goal.most_cages).then_some(layout)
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

/// Whether two digits of `filled` can change places in some of their cells, and leave every unit and cage of `caged`
/// with the digits that it had. That would be a second solution of a puzzle with no givens and no other constraints.
///
/// Most layouts that are not unique show it in this way, with no search.
fn has_swap(caged: &Puzzle, filled: &Solution) -> bool {
    let figure = caged.figure();
    let mut cage_of = vec![&[][..]; figure.cell_count()];
    for cage in caged.cages() {
        cage.cells.iter().for_each(|cell| cage_of[cell.index()] = &cage.cells);
    }
    // A cell that changes takes along the cell with the other digit in its cage and in each of its units.
    let can_swap = |start: Cell, digits: [Digit; 2]| {
        let mut changed = vec![start];
        let mut next = 0;
        while let Some(&cell) = changed.get(next) {
            let other = digits[usize::from(filled.digit(cell) == digits[0])];
            for cells in [cage_of[cell.index()]].into_iter().chain(figure.units_of(cell).map(|unit| &*unit.cells)) {
                match cells.iter().find(|&&partner| filled.digit(partner) == other) {
                    Some(partner) if changed.contains(partner) => {}
                    Some(&partner) => changed.push(partner),
                    None => return false,
                }
            }
            next += 1;
        }
        true
    };
    figure.cells().any(|cell| {
        let mut higher = filled.digits_in(cage_of[cell.index()]).filter(|&digit| digit > filled.digit(cell));
        higher.any(|digit| can_swap(cell, [filled.digit(cell), digit]))
    })
}
