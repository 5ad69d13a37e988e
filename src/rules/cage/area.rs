//! The areas of the rule of 45: a few whole units, whose known total can be set against the sums of their cages.

use std::cell::OnceCell;

use arrayvec::ArrayVec;

use super::Cage;
use crate::logic::{Board, Places};
use crate::model::{Cell, Figure, Puzzle, Unit, UnitId};

/// The most lines that a person adds up.
const MOST_LINES: usize = 4;

/// One unit, or a few of one kind that lie side by side.
pub(super) struct Area {
    pub units: ArrayVec<UnitId, MOST_LINES>,
    /// What all its digits add up to.
    total: u16,
    /// The sum of the cages that lie wholly inside the area.
    enclosed: u16,
    pub crossings: Vec<Crossing>,
    /// The area's cells that are in no cage with a sum.
    pub loose: Vec<Cell>,
}

/// A cage with a sum, which lies partly in an area.
pub(super) struct Crossing {
    /// An index into the puzzle's cages.
    pub cage: usize,
    sum: u16,
    /// Its cells that lie in the area, by their places in the cage.
    pub inside: Places,
}

/// A puzzle's cages, and the areas against which they are set.
pub(super) struct Areas {
    pub cages: Vec<Cage>,
    /// The areas that are tried first, from the smallest: each unit, each pair of boxes or regions that touch, and
    /// groups of neighbouring lines.
    pub usual: Vec<Area>,
    /// Each group of three connected boxes or regions. Few puzzles need them, so they are worked out on first use.
    large: OnceCell<Vec<Area>>,
}

impl Areas {
    pub fn of<'b>(board: &'b Board) -> &'b Self {
        board.worked_out(Self::of_puzzle)
    }

    fn of_puzzle(puzzle: &Puzzle) -> Self {
        let (figure, cages) = (puzzle.figure(), Vec::from_iter(puzzle.cages().cloned()));
        let mut groups = Vec::new();
        // Reversed, so that a box comes before a line.
        for units in units_by_kind(figure).rev() {
            if units[0].kind.is_line() {
                let stretches = (1..=MOST_LINES.min(units.len() / 2)).flat_map(|length| units.windows(length));
                groups.extend(stretches.map(|lines| lines.iter().collect()));
            } else {
                groups.extend((1..=2).flat_map(|size| clusters(figure, units, size)));
            }
        }
        groups.sort_by_key(Units::len);
        Self { usual: Area::each(figure, &cages, groups), cages, large: OnceCell::new() }
    }

    pub fn large(&self, figure: &Figure) -> &[Area] {
        self.large.get_or_init(|| {
            let kinds = units_by_kind(figure).filter(|units| !units[0].kind.is_line());
            Area::each(figure, &self.cages, kinds.flat_map(|units| clusters(figure, units, 3)).collect())
        })
    }

    /// The area with this index. The usual areas are numbered first, and then the large ones.
    pub fn get(&self, figure: &Figure, index: usize) -> &Area {
        self.usual.get(index).unwrap_or_else(|| &self.large(figure)[index - self.usual.len()])
    }
}

type Units<'f> = ArrayVec<&'f Unit, MOST_LINES>;

fn units_by_kind(figure: &Figure) -> impl DoubleEndedIterator<Item = &[Unit]> {
    figure.all_units().chunk_by(|a, b| a.kind == b.kind)
}

/// Each group of `size` of the `units` that is connected edge to edge.
fn clusters<'f>(figure: &'f Figure, units: &'f [Unit], size: usize) -> impl Iterator<Item = Units<'f>> {
    let mut holders = vec![Places::NONE; figure.cell_count()];
    for (index, unit) in units.iter().enumerate() {
        unit.cells.iter().for_each(|cell| holders[cell.index()] |= Places::of(index));
    }
    let holding =
        |cells: &mut dyn Iterator<Item = Cell>| cells.fold(Places::NONE, |all, cell| all | holders[cell.index()]);
    // Two diagonals share a cell, which their total would count twice.
    let touching = Vec::from_iter(units.iter().map(|unit| {
        holding(&mut unit.cells.iter().flat_map(|&cell| figure.neighbours(cell)))
            - holding(&mut unit.cells.iter().copied())
    }));
    // Up to three units hang together exactly if one of them touches all the others.
    let hangs_together = move |chosen: &Places| chosen.iter().any(|hub| *chosen - touching[hub] == Places::of(hub));
    Places::all(units.len())
        .subsets(size)
        .filter(hangs_together)
        .map(|chosen| chosen.iter().map(|index| &units[index]).collect())
}

impl Area {
    fn each(figure: &Figure, cages: &[Cage], groups: Vec<Units>) -> Vec<Self> {
        // For each cell, the index of the cage with a sum that holds it, and the cell's place in that cage.
        let mut homes = vec![None; figure.cell_count()];
        for (index, cage) in cages.iter().enumerate().filter(|(_, cage)| cage.sum.is_some()) {
            cage.cells.iter().enumerate().for_each(|(place, cell)| homes[cell.index()] = Some((index, place)));
        }
        let mut insides = vec![Places::NONE; cages.len()];
        let area = |units: Units| {
            let (mut enclosed, mut crossings, mut loose) = (0, Vec::new(), Vec::new());
            for &cell in units.iter().flat_map(|unit| &unit.cells) {
                match homes[cell.index()] {
                    Some((cage, place)) => insides[cage] |= Places::of(place),
                    None => loose.push(cell),
                }
            }
            for (index, (cage, inside)) in cages.iter().zip(insides.iter_mut().map(std::mem::take)).enumerate() {
                match cage.sum.filter(|_| !inside.is_empty()) {
                    Some(sum) if inside.len() == cage.cells.len() => enclosed += sum,
                    Some(sum) => crossings.push(Crossing { cage: index, sum, inside }),
                    None => {}
                }
            }
            let total = Cage::sum_of(figure.digits()) * units.len() as u16;
            Self { units: units.iter().map(|unit| unit.id).collect(), total, enclosed, crossings, loose }
        };
        groups.into_iter().map(area).collect()
    }

    /// The arithmetic of the area. A cage that crosses its border and has blanks inside is counted, unless those blanks
    /// are among the `innies`.
    pub fn totals(&self, board: &Board, innies: &[Cell]) -> AreaTotals {
        let cages = &Areas::of(board).cages;
        let placed_in = |cells: &mut dyn Iterator<Item = Cell>| Cage::sum_of(cells.filter_map(|c| board.digit(c)));
        let mut totals = AreaTotals {
            total: self.total,
            enclosed: self.enclosed,
            crossing: Vec::new(),
            placed_inside: placed_in(&mut self.loose.iter().copied()),
            placed_outside: 0,
            innies: innies.len(),
        };
        for crossing in &self.crossings {
            let cells = &cages[crossing.cage].cells[..];
            let mut inside = crossing.inside.of_cells(cells);
            if inside.clone().any(|cell| board.digit(cell).is_none() && !innies.contains(&cell)) {
                totals.crossing.push((cells[0], crossing.sum));
                totals.placed_outside += placed_in(&mut (Places::all(cells.len()) - crossing.inside).of_cells(cells));
            } else {
                totals.placed_inside += placed_in(&mut inside);
            }
        }
        totals
    }
}

/// The arithmetic of the rule of 45, over the step's units. Some cages are counted, and the rest are not.
#[derive(Clone, Debug)]
pub(crate) struct AreaTotals {
    /// What the digits of the units add up to.
    pub total: u16,
    /// What the cages that lie wholly inside add up to. They are all counted.
    pub enclosed: u16,
    /// The counted cages that stick out, each as its first cell and its sum.
    pub crossing: Vec<(Cell, u16)>,
    /// The sum of the digits placed inside the units, but in no counted cage.
    pub placed_inside: u16,
    /// The sum of the digits placed in counted cages, but outside the units.
    pub placed_outside: u16,
    /// How many of the step's blanks lie inside the units. They come before those outside.
    pub innies: usize,
}

impl AreaTotals {
    /// What the counted cages that stick out add to the count: their sums, less their placed digits outside the area.
    pub fn crossing_sum(&self) -> u16 {
        self.crossing.iter().map(|&(_, sum)| sum).sum::<u16>() - self.placed_outside
    }

    /// All that is set against the total.
    pub fn counted(&self) -> u16 {
        self.enclosed + self.crossing_sum() + self.placed_inside
    }

    /// The sum of the innies, less the sum of the outies.
    pub fn difference(&self) -> i32 {
        i32::from(self.total) - i32::from(self.counted())
    }
}
