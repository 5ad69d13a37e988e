//! Following the 1s and 9s across the grid. If a crust in some cell would force others, until one had no place left, it
//! can be struck from that cell.
//!
//! This works because a crust in one line's sandwich also stands in the line that crosses it, whose clue limits the
//! other crust there.

use super::Sandwich;
use super::line::{Evidence, Line};
use crate::logic::{Anywhere, Board, ClueBar, Deduction, Grounds, Link, Places, Supposition};
use crate::model::{Cell, Digit, DigitSet, Unit, UnitId};

/// The most crusts that a person follows from the one that they suppose.
const MOST_FORCED: usize = 4;

/// The supposition that fails soonest.
pub(crate) fn find(board: &Board, _: &Anywhere) -> Option<Deduction> {
    let figure = board.figure();
    let partners = Partners(figure.all_units().iter().map(|unit| partners_in(board, unit)).collect());
    if partners.0.iter().all(Option::is_none) {
        return None;
    }
    let crusts_in = |cell| {
        (board.candidates(cell) & Sandwich::CRUSTS).into_iter().map(move |digit| Link { cell, digit, unit: None })
    };
    let crusts: Vec<Link> = figure.cells().flat_map(crusts_in).collect();
    let failing = |forced| crusts.iter().find_map(|&crust| partners.refute(board, vec![crust], forced));
    let supposition = (0..=MOST_FORCED).find_map(failing)?;

    let Supposition { links, homeless: (_, last_unit), .. } = &supposition;
    let units = links.iter().filter_map(|link| link.unit).chain([*last_unit]).map(|unit| &figure[unit]);
    let excluded = (links[0].cell, DigitSet::of(links[0].digit));
    let deduction = Deduction::new(board, units, Sandwich::CRUSTS, links.iter().map(|link| link.cell), [excluded])?;
    Some(deduction.on(Grounds::Supposition(supposition)))
}

/// For each line with a clue, and each place of its 1 or its 9, the places that are then left for the other crust.
struct Partners(Vec<Option<[[Places; 9]; 2]>>);

fn partners_in(board: &Board, unit: &Unit) -> Option<[[Places; 9]; 2]> {
    let line = Line::read(board, unit)?;
    let mut partners = [[Places::NONE; 9]; 2];
    for (span, _) in line.ways(Evidence::Notes) {
        for (one, nine) in [(span.first, span.last), (span.last, span.first)] {
            partners[0][one] |= Places::of(nine);
            partners[1][nine] |= Places::of(one);
        }
    }
    Some(partners)
}

impl Partners {
    /// How the `supposed` crusts fail, after forcing at most `most_forced` more.
    fn refute(&self, board: &Board, supposed: Vec<Link>, most_forced: usize) -> Option<Supposition> {
        let mut forced = Vec::new();
        for unit in board.figure().all_units() {
            for digit in board.missing(unit) & Sandwich::CRUSTS {
                if supposed.iter().any(|link| link.digit == digit && unit.cells.contains(&link.cell)) {
                    continue;
                }
                let mut places =
                    board.places(unit, digit).cells(unit).filter(|&cell| self.allow(board, &supposed, cell, digit));
                match (places.next(), places.next()) {
                    (None, _) => return Some(self.supposition(board, supposed, (digit, unit.id))),
                    (Some(cell), None) => forced.push(Link { cell, digit, unit: Some(unit.id) }),
                    (Some(_), Some(_)) => {}
                }
            }
        }
        let rest = most_forced.checked_sub(1)?;
        forced.sort_by_key(|link| (link.cell, link.digit));
        forced.dedup_by_key(|link| (link.cell, link.digit));
        forced.into_iter().find_map(|link| self.refute(board, [&supposed[..], &[link]].concat(), rest))
    }

    /// The failed supposition, with the clues that it rests on.
    fn supposition(&self, board: &Board, links: Vec<Link>, homeless: (Digit, UnitId)) -> Supposition {
        let forced = links.iter().filter_map(|link| Some((link.digit, link.unit?)));
        let bars = (1..).zip(forced.chain([homeless]));
        let bars = bars.map(|(known, (digit, unit))| self.bars(board, &links[..known], digit, unit)).collect();
        Supposition { links, homeless, bars }
    }

    /// The clues that keep `digit` from those of its places in `unit` that the `supposed` crusts do not take or see.
    fn bars(&self, board: &Board, supposed: &[Link], digit: Digit, unit: UnitId) -> Vec<ClueBar> {
        let (unit, mut bars) = (&board.figure()[unit], Vec::<ClueBar>::new());
        let places = board.places(unit, digit).cells(unit);
        for cell in places.filter(|&cell| supposed.iter().all(|link| !clashes(board, link, cell, digit))) {
            let barring = supposed.iter().find_map(|link| self.barring_line(board, link, cell, digit));
            let Some((line, clue)) = barring.and_then(|line| Some((line, board.clue(line)?))) else { continue };
            match bars.iter_mut().find(|bar| bar.line == line) {
                Some(bar) => bar.cells.push(cell),
                None => bars.push(ClueBar { line, clue, digit, cells: vec![cell] }),
            }
        }
        bars
    }

    /// Whether `digit` can stand in `cell` together with each of the `supposed` crusts.
    fn allow(&self, board: &Board, supposed: &[Link], cell: Cell, digit: Digit) -> bool {
        let allows = |link| !clashes(board, link, cell, digit) && self.barring_line(board, link, cell, digit).is_none();
        supposed.iter().all(allows)
    }

    /// The line whose clue does not let `digit` in `cell` be the partner of the `supposed` crust.
    fn barring_line(&self, board: &Board, supposed: &Link, cell: Cell, digit: Digit) -> Option<UnitId> {
        if supposed.digit == digit {
            return None;
        }
        let (figure, side) = (board.figure(), usize::from(supposed.digit == Digit::NINE));
        let units = figure.memberships(cell).iter().zip(figure.memberships(supposed.cell));
        units.filter(|(here, there)| here.unit == there.unit).find_map(|(here, there)| {
            let partners = self.0[here.unit.index()].as_ref()?[side][usize::from(there.place)];
            (!partners.contains(here.place.into())).then_some(here.unit)
        })
    }
}

/// Whether the `supposed` crust rules out `digit` in `cell` with no help from a clue.
fn clashes(board: &Board, supposed: &Link, cell: Cell, digit: Digit) -> bool {
    if supposed.digit == digit { board.sees(supposed.cell, cell) } else { supposed.cell == cell }
}
