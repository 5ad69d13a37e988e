//! Whole lines have a known sum and a known product, which can be set against those of their cages.
//!
//! A step's `units` are the lines, its `witnesses` the blanks that are left over, and its `digits` those left for them.

use arrayvec::ArrayVec;

use super::finders::FEW;
use super::fit::KnownCage;
use super::{ArithmeticCage, Operator, combinations};
use crate::logic::{Board, ClueGrounds, Deduction, Grounds, Site};
use crate::model::{Cell, Digit, DigitSet, Unit, UnitId};

/// The most lines that a person adds up. A product is taken of one line only.
const MOST_LINES: usize = 3;
/// The most blanks that may be left over.
const MOST_LEFT_OVER: usize = 3;

/// One line, or a few that lie side by side.
pub(crate) struct Stretch {
    lines: ArrayVec<UnitId, MOST_LINES>,
    /// A bit for each of its cells.
    cells: u128,
}

impl Site for Stretch {
    fn all(board: &Board) -> Vec<Self> {
        let figure = board.figure();
        let of_length = |length| figure.lines(0).chunks(figure.size()).flat_map(move |lines| lines.windows(length));
        let open = (1..=MOST_LINES).flat_map(of_length).filter(|it| it.iter().all(|it| !board.missing(it).is_empty()));
        let stretch = |lines: &[Unit]| Self {
            lines: lines.iter().map(|line| line.id).collect(),
            cells: lines.iter().flat_map(|line| &line.cells).map(|cell| 1 << cell.index()).sum(),
        };
        open.map(stretch).collect()
    }

    /// Its finders are wide, since the cages reach beyond it.
    fn cells(&self) -> impl Iterator<Item = Cell> {
        std::iter::empty()
    }
}

/// What the sum or the product of some lines says of a few blanks.
pub(super) struct Balance {
    pub operator: Operator,
    /// The sum or the product of the digits that the lines still lack.
    pub total: u64,
    /// The cages that are counted, each with what its blanks make.
    pub counted: Vec<(KnownCage, u64)>,
    /// Whether the blanks stick out of the lines. Otherwise they lie inside, in no counted cage.
    pub sticks_out: bool,
    /// What the blanks must make.
    pub rest: u64,
    /// Each way in which the blanks can make `rest`, with its digits in the reading order of the blanks.
    pub ways: Vec<ArrayVec<Digit, MOST_LEFT_OVER>>,
}

pub(crate) fn sum(board: &Board, stretch: &Stretch) -> Option<Deduction> {
    [false, true].into_iter().find_map(|sticks_out| stretch.deduce(board, Operator::Add, sticks_out))
}

pub(crate) fn product(board: &Board, stretch: &Stretch) -> Option<Deduction> {
    let stretch = Some(stretch).filter(|stretch| stretch.lines.len() == 1)?;
    [false, true].into_iter().find_map(|sticks_out| stretch.deduce(board, Operator::Multiply, sticks_out))
}

impl Stretch {
    fn contains(&self, cell: Cell) -> bool {
        self.cells >> cell.index() & 1 != 0
    }

    /// Counts all the cages that reach into the lines if the blanks are to stick out, and else those wholly inside.
    fn deduce(&self, board: &Board, operator: Operator, sticks_out: bool) -> Option<Deduction> {
        let (mut counted, mut left_over) = (Vec::new(), ArrayVec::<Cell, MOST_LEFT_OVER>::new());
        for cage in KnownCage::all_of(board) {
            if !cage.blanks(board).any(|cell| self.contains(cell)) {
                continue;
            }
            let may_count = sticks_out || cage.blanks(board).all(|cell| self.contains(cell));
            match may_count.then(|| worth(board, cage, operator)).flatten() {
                Some(worth) => counted.push((cage.clone(), worth)),
                None if sticks_out => return None,
                None => cage
                    .blanks(board)
                    .filter(|&cell| self.contains(cell))
                    .try_for_each(|it| left_over.try_push(it))
                    .ok()?,
            }
        }
        let outside = counted.iter().flat_map(|(cage, _)| cage.blanks(board)).filter(|&cell| !self.contains(cell));
        outside.into_iter().try_for_each(|cell| left_over.try_push(cell)).ok()?;
        if left_over.is_empty() || counted.is_empty() {
            return None;
        }
        left_over.sort();

        let lines = self.lines.iter().map(|&line| &board.figure()[line]);
        let total = operator.result(lines.clone().flat_map(|line| board.missing(line)))?;
        let worths = counted.iter().map(|&(_, worth)| worth);
        let rest = match (operator, sticks_out) {
            (Operator::Add, _) => total.abs_diff(worths.sum()),
            (_, false) => total / worths.product::<u64>(),
            (_, true) => worths.product::<u64>() / total,
        };
        let ways = Some(ways_to_make(board, &left_over, operator, rest)).filter(|ways| ways.len() <= FEW + 2)?;
        let usable = |place: usize| DigitSet::from_iter(ways.iter().map(|way| way[place]));
        let deduction = if let ([cell], [way]) = (&left_over[..], &ways[..]) {
            Deduction::placing(lines, *cell, way[0]).witnessed_by([*cell])
        } else {
            let unused =
                left_over.iter().enumerate().map(|(place, &cell)| (cell, board.candidates(cell) - usable(place)));
            Deduction::new(board, lines, ways.iter().flatten().copied().collect(), left_over.clone(), unused)?
        };
        let balance = Balance { operator, total, counted, sticks_out, rest, ways };
        Some(deduction.on(Grounds::Clue(ClueGrounds::at(&[]).with_details(balance))))
    }
}

/// What the blanks of a cage make by `operator`. That is known if the cage has this operator, or has only one
/// combination left.
fn worth(board: &Board, cage: &KnownCage, operator: Operator) -> Option<u64> {
    let fit = cage.fit(board);
    match fit.fitting[..] {
        _ if cage.cage().operation() == operator => Some(cage.cage().rest(fit.placed)),
        [only] => operator.result(only.iter()),
        _ => None,
    }
}

/// The ways in which the notes of `cells` make `rest`, and keep the target of any cage that they complete.
fn ways_to_make(board: &Board, cells: &[Cell], operator: Operator, rest: u64) -> Vec<ArrayVec<Digit, MOST_LEFT_OVER>> {
    let (slots, mut ways) = (board.figure().slots(cells, |cell| board.candidates(cell)), Vec::new());
    for combination in combinations::of(board.figure(), cells, operator, rest) {
        combination.arrange(&slots, &mut |way| ways.push(way.iter().copied().flatten().collect::<ArrayVec<_, _>>()));
    }
    for cage in completed_by(board, cells) {
        ways.retain(|way| {
            let digit =
                |&cell: &Cell| board.digit(cell).or_else(|| Some(way[cells.iter().position(|&it| it == cell)?]));
            cage.is_made_by(cage.cells.iter().filter_map(digit))
        });
    }
    ways.sort();
    ways
}

/// The cages that have blanks, all of which are among `cells`.
pub(super) fn completed_by<'b>(board: &'b Board, cells: &[Cell]) -> impl Iterator<Item = &'b ArithmeticCage> {
    let touched = KnownCage::all_of(board).iter().filter(|cage| cage.cells().any(|cell| cells.contains(&cell)));
    touched.filter(|cage| cage.blanks(board).all(|cell| cells.contains(&cell))).map(KnownCage::cage)
}
