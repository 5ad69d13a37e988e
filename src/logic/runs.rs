//! The rule of 45: units that lie side by side have a known total, which can be set against the sums of their cages.

use arrayvec::ArrayVec;

use super::cages::Cages;
use super::places::Places;
use super::{Board, RunTotals};
use crate::model::{Cell, Figure, Unit, UnitId};
use crate::rules::Cage;

/// The most lines that a person adds up.
const MOST_LINES: usize = 4;
/// The most blanks that a person treats as a hidden cage.
pub(super) const MOST_BLANKS: usize = 4;

/// One unit, or a few of one kind that lie side by side.
#[derive(Debug)]
pub(super) struct Run {
    pub units: ArrayVec<UnitId, MOST_LINES>,
    /// What all its digits add up to.
    total: u16,
    /// What the cages that lie wholly inside add up to.
    enclosed: u16,
    crossings: Vec<Crossing>,
    /// Its cells that no sum covers.
    loose: Vec<Cell>,
}

/// A cage with a sum, which lies partly in a run.
#[derive(Debug)]
struct Crossing {
    cage: usize,
    sum: u16,
    /// Its cells that lie in the run, by their places in the cage.
    inside: Places,
}

/// What a run's total says about a few blanks. It holds until the next digit is placed.
#[derive(Clone, Debug)]
pub(super) struct Balance {
    /// An index into [`Cages::runs`].
    pub run: usize,
    /// The blanks of the run that no counted cage covers.
    pub innies: ArrayVec<Cell, MOST_BLANKS>,
    /// The blanks of the counted cages that lie outside the run.
    pub outies: ArrayVec<Cell, MOST_BLANKS>,
    /// The innies' sum less the outies'.
    pub difference: i32,
}

impl Run {
    /// From the shortest: each unit, each two boxes that touch, and neighbouring lines.
    pub fn all(figure: &Figure, cages: &Cages) -> Vec<Self> {
        let mut runs = Vec::new();
        // Reversed, so that a box comes before a line.
        for units in figure.all_units().chunk_by(|a, b| a.kind == b.kind).rev() {
            if units[0].kind.is_line() {
                let stretches = (1..=MOST_LINES.min(units.len() / 2)).flat_map(|length| units.windows(length));
                runs.extend(stretches.map(|lines| Self::new(figure, cages, lines)));
                continue;
            }
            for (index, unit) in units.iter().enumerate() {
                let around: Vec<_> = unit.cells.iter().flat_map(|&cell| figure.neighbours(cell)).collect();
                let touching = units[index + 1..].iter().filter(|other| other.cells.iter().any(|c| around.contains(c)));
                runs.push(Self::new(figure, cages, [unit]));
                runs.extend(touching.map(|other| Self::new(figure, cages, [unit, other])));
            }
        }
        runs.sort_by_key(|run| run.units.len());
        runs
    }

    fn new<'u>(figure: &Figure, cages: &Cages, units: impl IntoIterator<Item = &'u Unit>) -> Self {
        let units: ArrayVec<_, _> = units.into_iter().map(|unit| unit.id).collect();
        let total = Cage::sum_of(figure.digits()) * units.len() as u16;
        let (mut is_inside, mut loose) = (vec![false; figure.cell_count()], Vec::new());
        for &cell in units.iter().flat_map(|&unit| &figure[unit].cells) {
            is_inside[cell.index()] = true;
            if cages.of(cell).is_none_or(|cage| cage.sum.is_none()) {
                loose.push(cell);
            }
        }
        let (mut enclosed, mut crossings) = (0, Vec::new());
        for (index, cage) in cages.list.iter().enumerate() {
            let Some(sum) = cage.sum else { continue };
            let inside: Places = (0..cage.cells.len()).filter(|&place| is_inside[cage.cells[place].index()]).collect();
            if inside.len() == cage.cells.len() {
                enclosed += sum;
            } else if !inside.is_empty() {
                crossings.push(Crossing { cage: index, sum, inside });
            }
        }
        Self { units, total, enclosed, crossings, loose }
    }

    /// Counts each crossing cage that has blanks inside, unless they are the `innies`, and adds up the placed digits.
    fn count(&self, board: &Board, innies: &[Cell], mut on_counted: impl FnMut(Cell, u16)) -> Placed {
        let placed_in = |cells: &mut dyn Iterator<Item = Cell>| Cage::sum_of(cells.filter_map(|c| board.digit(c)));
        let mut placed = Placed { inside: placed_in(&mut self.loose.iter().copied()), outside: 0 };
        for crossing in &self.crossings {
            let cells = board.cages().list[crossing.cage].cells;
            let mut inside = crossing.inside.of_cells(cells);
            if inside.clone().any(|cell| board.digit(cell).is_none() && !innies.contains(&cell)) {
                on_counted(cells[0], crossing.sum);
                placed.outside += placed_in(&mut (Places::all(cells.len()) - crossing.inside).of_cells(cells));
            } else {
                placed.inside += placed_in(&mut inside);
            }
        }
        placed
    }
}

/// The sums of the placed digits that count as innies and as outies.
struct Placed {
    inside: u16,
    outside: u16,
}

impl Balance {
    /// Those that a person can use in this position, with the fewest blanks first.
    pub fn all(board: &Board) -> Vec<Self> {
        let cages = board.cages();
        let blanks_of = |cells: &[Cell]| (0..cells.len()).filter(|&at| board.digit(cells[at]).is_none()).collect();
        let blanks: Vec<Places> = cages.list.iter().map(|cage| blanks_of(cage.cells)).collect();
        let (mut balances, mut open) = (Vec::new(), Vec::new());
        for (index, run) in cages.runs.iter().enumerate() {
            // Only a cage with blanks on both sides leaves a choice: to count it or not.
            open.clear();
            open.extend(run.crossings.iter().filter_map(|&Crossing { cage, inside, .. }| {
                let (inside, outside) = (blanks[cage] & inside, blanks[cage] - inside);
                (!inside.is_empty() && !outside.is_empty()).then_some((cages.list[cage].cells, inside, outside))
            }));
            if open.len() > MOST_BLANKS {
                continue;
            }
            let counting = |counted: Places| {
                let uncounted = (Places::all(MOST_BLANKS) - counted).iter().filter_map(|index| open.get(index));
                let loose = run.loose.iter().copied().filter(|&cell| board.digit(cell).is_none());
                let innies = few(loose.chain(uncounted.flat_map(|(cells, inside, _)| inside.of_cells(cells))))?;
                let counted = counted.iter().filter_map(|index| open.get(index));
                let outies = few(counted.flat_map(|(cells, _, outside)| outside.of_cells(cells)))?;
                Self::new(board, index, innies, outies)
            };
            balances.extend(counting(Places::NONE));
            if !open.is_empty() {
                balances.extend(counting(Places::all(MOST_BLANKS)));
            }
            if open.len() == 2 {
                balances.extend([0, 1].map(Places::of).into_iter().filter_map(counting));
            }
        }
        balances.sort_by_key(|balance| balance.cells().count());
        balances
    }

    /// Nothing, unless the blanks all lie on one side, or one on each.
    fn new(
        board: &Board,
        index: usize,
        innies: ArrayVec<Cell, MOST_BLANKS>,
        outies: ArrayVec<Cell, MOST_BLANKS>,
    ) -> Option<Self> {
        if !matches!((innies.len(), outies.len()), (1.., 0) | (0, 1..) | (1, 1)) {
            return None;
        }
        let run = &board.cages().runs[index];
        let mut counted = run.enclosed;
        let placed = run.count(board, &innies, |_, sum| counted += sum);
        let difference = i32::from(run.total + placed.outside) - i32::from(counted + placed.inside);
        Some(Self { run: index, innies, outies, difference })
    }

    /// The innies, then the outies.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone {
        self.innies.iter().chain(&self.outies).copied()
    }

    pub fn describe(&self, board: &Board) -> RunTotals {
        let run = &board.cages().runs[self.run];
        let mut crossing = Vec::new();
        let placed = run.count(board, &self.innies, |first, sum| crossing.push((first, sum)));
        RunTotals {
            total: run.total,
            enclosed: run.enclosed,
            crossing,
            placed_inside: placed.inside,
            placed_outside: placed.outside,
            innies: self.innies.to_vec(),
            outies: self.outies.to_vec(),
            difference: self.difference,
        }
    }
}

/// The cells, unless there are too many.
fn few(cells: impl Iterator<Item = Cell>) -> Option<ArrayVec<Cell, MOST_BLANKS>> {
    let mut few = ArrayVec::new();
    for cell in cells {
        few.try_push(cell).ok()?;
    }
    Some(few)
}
