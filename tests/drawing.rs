//! The library offers all that a program needs to draw any puzzle, and to check a reader's digits against it.

use std::collections::BTreeSet;

use gridpress::{Cell, Constraint, Direction, Id, Level, Operator, Parity, Variant};

#[test]
fn a_figure_and_its_constraints_describe_the_whole_puzzle() {
    for &variant in Variant::ALL {
        let verified = gridpress::generate(Id::new(variant, Level::Gentle, 1)).unwrap();
        let (puzzle, figure) = (verified.puzzle(), verified.puzzle().figure());
        let digits = |cells: &[Cell]| Vec::from_iter(cells.iter().map(|&cell| verified.solution().digit(cell).get()));

        assert_eq!(figure.cell_count(), puzzle.cells().len());
        for cell in figure.cells() {
            let position = figure.position(cell);
            assert!(usize::from(position.row) < figure.height() && usize::from(position.column) < figure.width());
            assert_eq!((figure.cell_at(position), puzzle.given(cell)), (Some(cell), puzzle.cells()[cell.index()]));
            let units = figure.units().filter(|unit| unit.cells.contains(&cell));
            let runs = puzzle
                .constraints()
                .iter()
                .filter(|it| matches!(it, Constraint::Run(run) if run.cells.contains(&cell)));
            assert!(units.count() >= 2 || runs.count() == 2, "{variant}");
        }
        for unit in figure.units() {
            assert!(BTreeSet::from_iter(digits(&unit.cells)).into_iter().eq(1..=figure.size() as u8), "{variant}");
        }
        for constraint in puzzle.constraints() {
            match constraint {
                Constraint::Sandwich(clue) => {
                    let line = digits(&figure[clue.line].cells);
                    assert_eq!(line.split(|digit| [1, 9].contains(digit)).nth(1).unwrap().iter().sum::<u8>(), clue.sum);
                }
                Constraint::Cage(cage) => {
                    assert_eq!(Some(digits(&cage.cells).into_iter().sum::<u8>().into()), cage.sum)
                }
                Constraint::Thermometer(thermometer) => assert!(digits(&thermometer.cells).is_sorted_by(|a, b| a < b)),
                Constraint::Pair(pair) => {
                    let [first, second] = digits(&pair.cells)[..] else { unreachable!() };
                    match pair.sign {
                        "white-dot" | "bar" => assert_eq!(first.abs_diff(second), 1),
                        "black-dot" => assert_eq!(first.max(second), 2 * first.min(second)),
                        "sign" => assert!(first < second),
                        other => panic!("this test does not know the sign {other}"),
                    }
                }
                Constraint::Parity(marked) => {
                    assert_eq!(digits(&[marked.cell])[0] % 2 == 1, marked.parity == Parity::Odd)
                }
                Constraint::Arithmetic(cage) => {
                    let mut values = Vec::from_iter(digits(&cage.cells).into_iter().map(u64::from));
                    values.sort_unstable();
                    match cage.operator {
                        None | Some(Operator::Add) => assert_eq!(values.iter().sum::<u64>(), cage.target),
                        Some(Operator::Multiply) => assert_eq!(values.iter().product::<u64>(), cage.target),
                        Some(Operator::Subtract) => assert_eq!(values[1..], [values[0] + cage.target]),
                        Some(Operator::Divide) => assert_eq!(values[1..], [values[0] * cage.target]),
                    }
                }
                Constraint::Run(run) => {
                    let different = BTreeSet::from_iter(digits(&run.cells));
                    assert_eq!((different.len(), different.iter().sum::<u8>().into()), (run.cells.len(), run.sum));
                    let (block, first) = (run.block(figure), figure.position(run.cells[0]));
                    let step = if run.direction == Direction::Across { (0, 1) } else { (1, 0) };
                    assert_eq!(
                        (figure.cell_at(block), (first.row - block.row, first.column - block.column)),
                        (None, step)
                    );
                }
                other => panic!("this test does not know {other:?}"),
            }
        }
    }
}
