//! The calcudoku's lessons, their diagrams, the example on the rules page, and the table of targets.

use std::collections::BTreeMap;

use super::fit::{Fit, KnownCage, digits_of};
use super::lines::Balance;
use super::{ArithmeticCage, CalcudokuRule, Operator};
use crate::book::lessons::{Diagram, Example, Scene, SumTable, Sums, Taught, Topic, Window, cells_of};
use crate::language::{Moment, Narrator};
use crate::logic::{Site, Technique};
use crate::model::{Cell, Digit, DigitSet, Level, Position, Puzzle, UnitKind, Variant};
use crate::rules::{Constraint, Rule};

/// The digits of the example, which is the top-left corner of a grid of any size.
const EXAMPLE_ROWS: [[u8; 4]; 3] = [[2, 3, 4, 1], [4, 2, 1, 3], [1, 4, 3, 2]];
/// Its cages, as their rows and columns. The first has a digit twice.
const EXAMPLE_CAGES: [(&[[u8; 2]], Operator); 5] = [
    (&[[0, 0], [0, 1], [1, 1]], Operator::Multiply),
    (&[[0, 2], [0, 3]], Operator::Subtract),
    (&[[1, 0], [2, 0]], Operator::Divide),
    (&[[1, 2], [1, 3], [2, 3]], Operator::Add),
    (&[[2, 1], [2, 2]], Operator::Multiply),
];

impl Taught for CalcudokuRule {
    fn topics(&self, _: Rule) -> Vec<Topic> {
        use Technique::*;
        let topic = |technique: Technique, is_clear| Topic::named(technique.name(), technique, is_clear);
        vec![
            topic(TargetOneWay, |moment| in_empty_cage(moment, |_| true)),
            topic(TargetLastCell, |moment| moment.clue_cells().len() == 3),
            topic(TargetOneDigit, sees_the_rest),
            topic(TargetCombinations, |moment| in_empty_cage(moment, |fit| fit.listed.len() == 2)),
            topic(TargetNotes, |moment| in_empty_cage(moment, |fit| fit.blanks.len() == 2)),
            topic(TargetNeeds, |moment| in_empty_cage(moment, |fit| fit.listed.len() <= 2 && fit.lines.len() == 1)),
            topic(TargetHolds, |moment| in_empty_cage(moment, |fit| fit.blanks.len() == 2)),
            topic(LinesSum, is_one_row),
            topic(LinesProduct, is_one_row),
            topic(TargetManyWays, |moment| moment.struck().len() == 1),
        ]
    }

    /// The advanced lessons take their examples from expert puzzles too, so one search serves all the lessons.
    fn level(&self) -> Level {
        Level::Expert
    }

    /// Every cage that the step speaks of is shown whole, with its target.
    fn scene(&self, moment: &Moment) -> Option<Scene> {
        let (board, lines) = (&moment.board, cells_of(moment.units()));
        let mut scene = Scene::of_clue(moment);
        let mut shown = [&lines, moment.clue_cells()].concat();
        if let Some(Balance { counted, .. }) = moment.step.grounds.details() {
            let cages = KnownCage::all_of(board).iter();
            let with_left_over = cages.filter(|cage| cage.cells().any(|cell| scene.witnesses.contains(&cell)));
            shown.extend(with_left_over.chain(counted.iter().map(|(cage, _)| cage)).flat_map(Site::cells));
            scene.noted = counted.iter().flat_map(|(cage, _)| cage.cells()).chain(scene.witnesses.clone()).collect();
        } else {
            scene.noted.extend(&lines);
            // The shading shows the cage already.
            scene.witnesses.clear();
        }
        // A placement may rest on digits that its cell sees.
        if let Some((cell, _)) = moment.placed().filter(|_| moment.step.technique == Technique::TargetOneDigit) {
            let fit = moment.step.grounds.details::<KnownCage>()?.fit(board);
            let seen = board.figure().units_of(cell).flat_map(|line| line.cells.iter().copied());
            let is_listed = |digit| digits_of(&fit.listed).contains(digit);
            scene.witnesses = seen.filter(|&other| board.digit(other).is_some_and(is_listed)).collect();
            shown.extend(&scene.witnesses);
        }
        Some(Scene { window: Window::around(board.figure(), shown), ..scene })
    }

    fn examples(&self, _: Rule, variant: Variant, Narrator { words, figure, .. }: Narrator) -> Vec<Example> {
        let cell = |&[row, column]: &[u8; 2]| figure.cell_at(Position { row, column }).expect("every grid has it");
        let digit = |&cell: &Cell| {
            let Position { row, column } = figure.position(cell);
            Digit::new(*EXAMPLE_ROWS.get(usize::from(row))?.get(usize::from(column))?)
        };
        let cages = EXAMPLE_CAGES.map(|(places, operator)| {
            let cells: Box<[Cell]> = places.iter().map(cell).collect();
            let target = operator.result(cells.iter().filter_map(digit)).expect("the example's operators suit it");
            ArithmeticCage { cells, target, operator: Some(operator) }
        });
        let (shaded, digits) = (cages[0].cells.clone(), Vec::from_iter(figure.cells().map(|cell| digit(&cell))));
        let puzzle = Puzzle::new(variant, digits).with_constraints(cages.map(Constraint::Arithmetic));
        let filled = figure.cells().filter(|&cell| puzzle.given(cell).is_some());
        let mut diagram = Diagram::of_givens(&puzzle, Window::around(figure, filled));
        diagram.shade(&shaded);
        vec![Example { diagram, caption: words.get("rules.calcudoku-example").to_owned() }]
    }

    /// The table lists the combinations for cages that lie in one line, whose digits therefore all differ.
    fn table(&self, Narrator { words, figure, .. }: Narrator) -> Option<SumTable> {
        let kinds = Operator::ALL
            .map(|operator| (2, operator))
            .into_iter()
            .chain([(3, Operator::Add), (3, Operator::Multiply)]);
        let group = |(cells, operator): (usize, Operator)| {
            let heading = words.fill("calcudoku.table-cells", &[("count", &cells), ("sign", &operator.sign())]);
            (heading, targets(figure.digits(), cells, operator))
        };
        let title = words.fill("calcudoku.table-title", &[("size", &figure.size())]);
        let intro = words.get("calcudoku.table-intro").to_owned();
        Some(SumTable::Grouped { title, intro, groups: kinds.map(group).collect() })
    }
}

/// Each target that so many different digits make, from the least.
fn targets(digits: DigitSet, cells: usize, operator: Operator) -> Sums {
    let mut sets = Vec::from_iter(digits.subsets().filter(|set| set.len() == cells));
    sets.sort_by_cached_key(|&set| Vec::from_iter(set));
    let mut by_target = BTreeMap::<u16, Vec<DigitSet>>::new();
    for set in sets {
        if let Some(target) = operator.result(set.into_iter()).and_then(|target| target.try_into().ok()) {
            by_target.entry(target).or_default().push(set);
        }
    }
    by_target.into_iter().collect()
}

fn in_empty_cage(Moment { board, step }: &Moment, suits: fn(&Fit) -> bool) -> bool {
    let is_empty = |cage: &&KnownCage| cage.cells().all(|cell| board.digit(cell).is_none());
    step.grounds.details().filter(is_empty).is_some_and(|cage| suits(&cage.fit(board)))
}

/// Whether the step fills a cell of an empty cage that has one combination, because the cell sees the combination's
/// other digits.
fn sees_the_rest(moment: &Moment) -> bool {
    let (Some((cell, _)), Some(cage)) = (moment.placed(), moment.step.grounds.details::<KnownCage>()) else {
        return false;
    };
    let allowed = moment.board.allowed_in(0, cell) & digits_of(&cage.fit(&moment.board).listed);
    in_empty_cage(moment, |fit| fit.listed.len() == 1) && !allowed.has_several()
}

fn is_one_row(moment: &Moment) -> bool {
    moment.units().count() == 1 && moment.unit().kind == UnitKind::Row && moment.step.witnesses.len() <= 2
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_lists_each_pair_under_its_target() {
        let table = |operator| format!("{:?}", targets(DigitSet::up_to(4), 2, operator));
        assert_eq!(table(Operator::Divide), "[(2, [{1, 2}, {2, 4}]), (3, [{1, 3}]), (4, [{1, 4}])]");
        assert_eq!(table(Operator::Subtract), "[(1, [{1, 2}, {2, 3}, {3, 4}]), (2, [{1, 3}, {2, 4}]), (3, [{1, 4}])]");
    }
}
