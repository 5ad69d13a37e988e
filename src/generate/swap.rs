//! A short cut: most layouts of cages that are not unique show it without any search.

use crate::model::{Cell, Digit, Puzzle, Solution};

/// Whether two digits of `filled` can change places in some of their cells, and leave every unit and cage of `caged`
/// with the digits that it had. That would be a second solution of a puzzle with no givens and no other constraints.
pub(super) fn has_swap(caged: &Puzzle, filled: &Solution) -> bool {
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
