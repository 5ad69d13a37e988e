//! The rule of 45: an area of whole units has a known total, which can be set against the sums of its cages.
//!
//! The cells by which the cages fall short of the area are its innies, and those by which they stick out its outies.

use arrayvec::ArrayVec;

use super::Cage;
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Places, Site, Technique, digit_worth};
use crate::model::{Cell, DigitSet, Figure, Puzzle, Unit, UnitId};

/// The most lines that a person adds up.
const MOST_LINES: usize = 4;
/// The most blanks that a person treats as a hidden cage.
const MOST_BLANKS: usize = 4;

/// One unit, or a few of one kind that lie side by side.
struct Area {
    units: ArrayVec<UnitId, MOST_LINES>,
    /// What all its digits add up to.
    total: u16,
    /// What the cages that lie wholly inside add up to.
    enclosed: u16,
    crossings: Vec<Crossing>,
    /// Its cells that no sum covers.
    loose: Vec<Cell>,
}

/// A cage with a sum, which lies partly in an area.
struct Crossing {
    /// An index into the puzzle's cages.
    cage: usize,
    sum: u16,
    /// Its cells that lie in the area, by their places in the cage.
    inside: Places,
}

/// What an area's total says about a few blanks. It holds until the next digit is placed.
pub(crate) struct Balance {
    /// An index into [`Areas::list`].
    area: usize,
    /// The blanks of the area that no counted cage covers.
    innies: ArrayVec<Cell, MOST_BLANKS>,
    /// The blanks of the counted cages that lie outside the area.
    outies: ArrayVec<Cell, MOST_BLANKS>,
    /// The innies' sum less the outies'.
    difference: i32,
}

/// A puzzle's cages, and the areas against which they are set.
struct Areas {
    cages: Vec<Cage>,
    list: Vec<Area>,
}

impl Areas {
    fn of_puzzle(puzzle: &Puzzle) -> Self {
        let cages = Vec::from_iter(puzzle.cages().cloned());
        Self { list: Area::all(puzzle.figure(), &cages), cages }
    }

    fn of<'b>(board: &'b Board) -> &'b Self {
        board.worked_out(Self::of_puzzle)
    }
}

impl Area {
    /// Each unit, each two boxes or regions that touch, and neighbouring lines. The smallest areas come first.
    fn all(figure: &Figure, cages: &[Cage]) -> Vec<Self> {
        let mut is_summed = vec![false; figure.cell_count()];
        for cage in cages.iter().filter(|cage| cage.sum.is_some()) {
            cage.cells.iter().for_each(|cell| is_summed[cell.index()] = true);
        }
        let mut areas = Vec::new();
        // Reversed, so that a box comes before a line.
        for units in figure.all_units().chunk_by(|a, b| a.kind == b.kind).rev() {
            if units[0].kind.is_line() {
                let stretches = (1..=MOST_LINES.min(units.len() / 2)).flat_map(|length| units.windows(length));
                areas.extend(stretches.map(|lines| Self::new(figure, cages, &is_summed, lines)));
                continue;
            }
            for (index, unit) in units.iter().enumerate() {
                let around: Vec<_> = unit.cells.iter().flat_map(|&cell| figure.neighbours(cell)).collect();
                let touching = units[index + 1..].iter().filter(|other| other.cells.iter().any(|c| around.contains(c)));
                // Two diagonals share a cell, which their total would count twice.
                let touching = touching.filter(|other| !other.cells.iter().any(|cell| unit.cells.contains(cell)));
                areas.push(Self::new(figure, cages, &is_summed, [unit]));
                areas.extend(touching.map(|other| Self::new(figure, cages, &is_summed, [unit, other])));
            }
        }
        areas.sort_by_key(|area| area.units.len());
        areas
    }

    fn new<'u>(figure: &Figure, cages: &[Cage], is_summed: &[bool], units: impl IntoIterator<Item = &'u Unit>) -> Self {
        let units: ArrayVec<_, _> = units.into_iter().map(|unit| unit.id).collect();
        let total = Cage::sum_of(figure.digits()) * units.len() as u16;
        let (mut is_inside, mut loose) = (vec![false; figure.cell_count()], Vec::new());
        for &cell in units.iter().flat_map(|&unit| &figure[unit].cells) {
            is_inside[cell.index()] = true;
            if !is_summed[cell.index()] {
                loose.push(cell);
            }
        }
        let (mut enclosed, mut crossings) = (0, Vec::new());
        for (index, cage) in cages.iter().enumerate() {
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
        let cages = &Areas::of(board).cages;
        let placed_in = |cells: &mut dyn Iterator<Item = Cell>| Cage::sum_of(cells.filter_map(|c| board.digit(c)));
        let mut placed = Placed { inside: placed_in(&mut self.loose.iter().copied()), outside: 0 };
        for crossing in &self.crossings {
            let cells = &cages[crossing.cage].cells[..];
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

impl Site for Balance {
    /// The balances that a person can use in this position, with the fewest blanks first.
    fn all(board: &Board) -> Vec<Self> {
        let Areas { cages, list: areas } = Areas::of(board);
        let blanks_of = |cells: &[Cell]| (0..cells.len()).filter(|&at| board.digit(cells[at]).is_none()).collect();
        let blanks: Vec<Places> = cages.iter().map(|cage| blanks_of(&cage.cells)).collect();
        let (mut balances, mut open) = (Vec::new(), Vec::new());
        for (index, area) in areas.iter().enumerate() {
            // Only a cage with blanks on both sides leaves a choice: to count it or not.
            open.clear();
            open.extend(area.crossings.iter().filter_map(|&Crossing { cage, inside, .. }| {
                let (inside, outside) = (blanks[cage] & inside, blanks[cage] - inside);
                (!inside.is_empty() && !outside.is_empty()).then_some((&cages[cage].cells[..], inside, outside))
            }));
            if open.len() > MOST_BLANKS {
                continue;
            }
            let counting = |counted: Places| {
                let uncounted = (Places::all(MOST_BLANKS) - counted).iter().filter_map(|index| open.get(index));
                let loose = area.loose.iter().copied().filter(|&cell| board.digit(cell).is_none());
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

    /// The innies, then the outies.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.innies.iter().chain(&self.outies).copied()
    }

    fn grounds(&self, _: Technique, board: &Board) -> Option<Grounds> {
        Some(Grounds::Clue(ClueGrounds::at(&[]).with_details(self.totals(board))))
    }
}

impl Balance {
    /// There is a balance only if the blanks all lie on one side, or one on each.
    fn new(
        board: &Board,
        index: usize,
        innies: ArrayVec<Cell, MOST_BLANKS>,
        outies: ArrayVec<Cell, MOST_BLANKS>,
    ) -> Option<Self> {
        if !matches!((innies.len(), outies.len()), (1.., 0) | (0, 1..) | (1, 1)) {
            return None;
        }
        let area = &Areas::of(board).list[index];
        let mut counted = area.enclosed;
        let placed = area.count(board, &innies, |_, sum| counted += sum);
        let difference = i32::from(area.total + placed.outside) - i32::from(counted + placed.inside);
        Some(Self { area: index, innies, outies, difference })
    }

    fn totals(&self, board: &Board) -> AreaTotals {
        let area = &Areas::of(board).list[self.area];
        let mut crossing = Vec::new();
        let placed = area.count(board, &self.innies, |first, sum| crossing.push((first, sum)));
        AreaTotals {
            total: area.total,
            enclosed: area.enclosed,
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

/// The arithmetic of the rule of 45, over the step's units. Some cages are counted, and the rest are not.
#[derive(Clone, Debug, PartialEq, Eq)]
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
    /// The blanks inside the units, but in no counted cage.
    pub innies: Vec<Cell>,
    /// The blanks in counted cages, but outside the units.
    pub outies: Vec<Cell>,
    /// The innies' sum less the outies'.
    pub difference: i32,
}

impl AreaTotals {
    pub fn crossing_sum(&self) -> u16 {
        self.crossing.iter().map(|&(_, sum)| sum).sum()
    }
}

impl Grounds {
    pub fn area_totals(&self) -> Option<&AreaTotals> {
        self.details()
    }
}

pub(crate) fn single_innie(board: &Board, balance: &Balance) -> Option<Deduction> {
    let (&[cell], []) = (&balance.innies[..], &balance.outies[..]) else { return None };
    Some(Deduction::placing(units(board, balance), cell, board.candidate_worth(cell, balance.difference)?))
}

pub(crate) fn single_outie(board: &Board, balance: &Balance) -> Option<Deduction> {
    let ([], &[cell]) = (&balance.innies[..], &balance.outies[..]) else { return None };
    Some(Deduction::placing(units(board, balance), cell, board.candidate_worth(cell, -balance.difference)?))
}

pub(crate) fn hidden_cage(board: &Board, balance: &Balance) -> Option<Deduction> {
    if balance.innies.is_empty() || balance.outies.is_empty() { unused_notes(board, balance) } else { None }
}

pub(crate) fn difference(board: &Board, balance: &Balance) -> Option<Deduction> {
    if balance.innies.is_empty() || balance.outies.is_empty() { None } else { unused_notes(board, balance) }
}

fn units<'b>(board: &'b Board, balance: &Balance) -> impl Iterator<Item = &'b Unit> {
    Areas::of(board).list[balance.area].units.iter().map(|&unit| &board.figure()[unit])
}

/// Strikes the notes that no way of striking the balance uses.
fn unused_notes(board: &Board, balance: &Balance) -> Option<Deduction> {
    let cells: ArrayVec<Cell, MOST_BLANKS> = balance.cells().collect();
    let term = |(index, &cell): (usize, &Cell)| Term {
        sign: if index < balance.innies.len() { 1 } else { -1 },
        notes: board.candidates(cell),
        peers: (0..index).filter(|&earlier| board.sees(cell, cells[earlier])).collect(),
        chosen: DigitSet::EMPTY,
        usable: DigitSet::EMPTY,
    };
    let mut terms: ArrayVec<Term, MOST_BLANKS> = cells.iter().enumerate().map(term).collect();
    choose(&mut terms, 0, balance.difference);
    let digits = terms.iter().fold(DigitSet::EMPTY, |digits, term| digits | term.usable);
    let excluded = balance.cells().zip(&terms).map(|(cell, term)| (cell, term.notes - term.usable));
    Deduction::new(board, units(board, balance), digits, balance.cells(), excluded)
}

/// One blank of a balance. Unlike cage mates, two may hold the same digit unless they see each other.
struct Term {
    sign: i32,
    notes: DigitSet,
    /// The earlier terms that it sees.
    peers: Places,
    chosen: DigitSet,
    usable: DigitSet,
}

/// Tries every way in which the terms from `index` on make `rest`, and records the digits that they use.
fn choose(terms: &mut [Term], index: usize, rest: i32) {
    let Term { sign, notes, peers, .. } = terms[index];
    let free = peers.iter().fold(notes, |free, peer| free - terms[peer].chosen);
    if index + 1 < terms.len() {
        for digit in free {
            terms[index].chosen = DigitSet::of(digit);
            choose(terms, index + 1, rest - sign * i32::from(digit.get()));
        }
    } else if let Some(digit) = digit_worth(sign * rest).filter(|&digit| free.contains(digit)) {
        terms[index].chosen = DigitSet::of(digit);
        terms.iter_mut().for_each(|term| term.usable |= term.chosen);
    }
}
