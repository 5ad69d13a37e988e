//! The sandwich's lessons, their diagrams, the examples on the rules page, and the table of fillings.

use super::argument::Argument;
use super::telling::MOST_ENDS;
use super::{Sandwich, SandwichRule, SandwichWays};
use crate::book::lessons::{
    Diagram, Emphasis, Example, Scene, SumTable, Taught, Tie, TieKind, Topic, Window, cells_of,
};
use crate::language::{Moment, Narrator};
use crate::logic::{Board, Supposition, Technique};
use crate::model::{Cell, DigitSet, Puzzle, Unit, UnitKind, Variant};
use crate::rules::Rule;

const MEANINGS: [(&str, &str); 2] = [("bracket", "legend.span"), ("wedge", "legend.crustless")];

impl Taught for SandwichRule {
    fn topics(&self, _: Rule) -> Vec<Topic> {
        use Technique::*;
        let turn = Topic::named("row-and-column", SandwichEnd, |moment| in_row(moment, |_| true));
        vec![
            Topic::named("clue-35", SandwichEnd, |moment| in_row(moment, |ways| ways.clue == 35)),
            Topic::named("clue-0", SandwichCrusts, |moment| {
                in_row(moment, |ways| ways.clue == 0) && fails_by(moment, 1, 0)
            }),
            Topic::in_words("missing-clues"),
            Topic::named("crusts", SandwichCrusts, |moment| {
                in_row(moment, |ways| (5..=15).contains(&ways.clue)) && fails_by(moment, 1, 1)
            }),
            Topic { is_clear_pair: Some(is_clear_turn), example: turn_example, ..turn },
            Topic::named("sum", SandwichSum, |moment| {
                in_row(moment, |ways| ways.sets.len() == 2) && placed_crusts(moment) == 2 && moment.struck().len() >= 2
            }),
            Topic::named("outside", SandwichOutside, |moment| {
                in_row(moment, |ways| ways.sets[0].len() >= 2) && placed_crusts(moment) == 2
            }),
        ]
    }

    fn scene(&self, moment: &Moment) -> Option<Scene> {
        let grounds = &moment.step.grounds;
        let of_line = grounds.sandwich().map(|ways| line_scene(moment, ways));
        let scene = of_line.or_else(|| Some(crossing_scene(moment, grounds.supposition()?)))?;
        Some(Scene { meanings: MEANINGS.into(), ..scene })
    }

    /// Three full rows, each with its crusts ringed and its filling shaded.
    fn examples(&self, _: Rule, _: Variant, narrator: Narrator) -> Vec<Example> {
        let example = |(digits, clue): (&str, u8)| {
            let code = format!("{digits:.<81}:{clue},-,-,-,-,-,-,-,-:-,-,-,-,-,-,-,-,-");
            let puzzle: Puzzle = code.parse().expect("the example is a puzzle code");
            let row = &puzzle.figure().lines(0)[0].cells;
            let ends = Vec::from_iter(digits.match_indices(['1', '9']).map(|(column, _)| column));
            let mut diagram = Diagram::of_givens(&puzzle, Window::around(puzzle.figure(), row.iter().copied()));
            diagram.shade(&row[ends[0] + 1..ends[1]]);
            diagram.emphasise(ends.iter().map(|&end| row[end]), Emphasis::Witness);
            Example { diagram, caption: narrator.words.get(&format!("rules.sandwich-{clue}")).to_owned() }
        };
        [("471239685", 5), ("638591274", 0), ("952847361", 35)].map(example).into()
    }

    fn table(&self, Narrator { words, .. }: Narrator) -> Option<SumTable> {
        let sums = (0..=Sandwich::FILLING.sum()).map(|clue| (clue.into(), fillings(clue)));
        let say = |key| words.get(key).to_owned();
        Some(SumTable::Folded {
            title: say("sums.title"),
            intro: say("sums.intro"),
            facing: say("sums.facing"),
            heads: ["sums.clue", "sums.sets"].map(say),
            empty_set: say("sums.none"),
            sums: sums.filter(|(_, sets)| !sets.is_empty()).collect(),
        })
    }
}

/// Whether the step is in a row, whose ways to meet its clue pass the `test`.
fn in_row(moment: &Moment, test: impl Fn(&SandwichWays) -> bool) -> bool {
    moment.unit().kind == UnitKind::Row && moment.step.grounds.sandwich().is_some_and(test)
}

fn placed_crusts(moment: &Moment) -> usize {
    (moment.board.placed_in(&moment.unit().cells) & Sandwich::CRUSTS).len()
}

/// Whether the step places a line's second crust, because its other places all fail: `bars` of them by a digit that the
/// cell sees, and `sums` of them by the sum.
fn fails_by(moment: &Moment, bars: usize, sums: usize) -> bool {
    matches!(argument(moment), Argument::Crusts(why) if placed_crusts(moment) == 1 && moment.placed().is_some()
        && why.bars.iter().all(|bar| bar.by.is_some()) && (why.bars.len(), why.mismatches.len()) == (bars, sums))
}

/// Whether the crust that a row's clue places lets the clue of its column place the other at once.
fn is_clear_turn(first: &Moment, second: &Moment) -> bool {
    let clue = |moment: &Moment| moment.step.grounds.sandwich().map(|ways| ways.clue);
    second.step.technique == Technique::SandwichEnd
        && second.unit().kind == UnitKind::Column
        && first.placed().is_some_and(|(corner, _)| second.step.witnesses == [corner])
        && clue(first) != clue(second)
}

/// Both steps of such a turn, in one diagram.
fn turn_example(path: &[Moment], narrator: Narrator) -> Example {
    let (first, second) = (&path[0], &path[1]);
    let lines = [first.unit(), second.unit()];
    let mut scene = Scene { witnesses: first.step.witnesses.clone(), ..Scene::around(second, cells_of(lines)) };
    lines.iter().for_each(|line| scene.add_labels(first.board.puzzle(), line));
    scene.rays = rays(second);
    let mut diagram = Diagram::of_scene(second, scene, narrator);
    diagram.emphasise([second.step.witnesses[0]], Emphasis::Target);
    Example { diagram, caption: [first, second].map(|moment| narrator.tell(moment)).join(" ") }
}

fn argument(moment: &Moment) -> Argument {
    Argument::of(&moment.board, &moment.step).expect("a sandwich step has its argument")
}

/// The diagram shows the line, and the digits elsewhere that bar its cells. If there are no such digits and both ends
/// are known, the filling is shaded.
fn line_scene(moment: &Moment, ways: &SandwichWays) -> Scene {
    let (board, line, argument) = (&moment.board, &moment.unit().cells, argument(moment));
    let digits = argument.digits();
    let in_line = line.iter().copied().filter(|&cell| board.digit(cell).is_some_and(|digit| digits.contains(digit)));
    let witnesses = Vec::from_iter(in_line.chain(argument.bars().iter().filter_map(|bar| bar.by)));
    let is_alone = witnesses.iter().all(|cell| line.contains(cell));
    let is_filling = |cell: &_| matches!(&ways.ends[..], [[first, last]] if first < cell && cell < last);
    let lacks_crust = placed_crusts(moment) < 2;
    let mut scene = Scene {
        rays: rays(moment),
        brackets: if ways.ends.len() <= MOST_ENDS { ways.ends.clone() } else { Vec::new() },
        wedged: crustless(board, line.iter().copied().filter(|_| lacks_crust)),
        window: Window::around(board.figure(), line.iter().chain(&witnesses).copied()),
        noted: line.to_vec(),
        witnesses,
        ..Scene::around(moment, line.iter().copied().filter(|cell| !is_alone || is_filling(cell)).collect())
    };
    scene.add_labels(board.puzzle(), moment.unit());
    scene
}

/// The whole grid with every note of a crust, and the unit in which one would have no place.
fn crossing_scene(moment: &Moment, supposition: &Supposition) -> Scene {
    let figure = moment.board.figure();
    let mut scene = Scene {
        wedged: crustless(&moment.board, figure.cells()),
        ties: Tie::along(figure, &supposition.links, &[TieKind::Forced]),
        window: Window::around(figure, figure.cells()),
        noted: figure.cells().collect(),
        ..Scene::around(moment, cells_of([&figure[supposition.homeless.1]]))
    };
    let is_crossed = |line: &&Unit| supposition.links.iter().any(|link| line.cells.contains(&link.cell));
    figure.lines(0).iter().filter(is_crossed).for_each(|line| scene.add_labels(moment.board.puzzle(), line));
    scene
}

/// A ray leads to each barred cell from the digit that bars it, if the two share a row or a column.
fn rays(moment: &Moment) -> Vec<[Cell; 2]> {
    let is_straight = |ends: &[Cell; 2]| {
        let [from, to] = ends.map(|cell| moment.board.figure().position(cell));
        from.row == to.row || from.column == to.column
    };
    argument(moment).bars().iter().filter_map(|bar| Some([bar.by?, bar.cell])).filter(is_straight).collect()
}

/// The blanks among `cells` that can hold neither the 1 nor the 9.
fn crustless(board: &Board, cells: impl Iterator<Item = Cell>) -> Vec<Cell> {
    cells
        .filter(|&cell| board.digit(cell).is_none() && (board.candidates(cell) & Sandwich::CRUSTS).is_empty())
        .collect()
}

/// The sets of the digits 2 to 8 that add up to `clue`, the smallest first.
fn fillings(clue: u8) -> Vec<DigitSet> {
    let mut sets: Vec<_> = Sandwich::FILLING.subsets().filter(|set| set.sum() == clue).collect();
    sets.sort_by_cached_key(|&set| (set.len(), Vec::from_iter(set)));
    sets
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn the_table_has_every_set_once_and_only_1_and_34_have_none() {
        let sets: BTreeSet<_> = (0..=35).flat_map(fillings).collect();
        assert_eq!(sets.len(), 128);
        assert_eq!(Vec::from_iter((0..=35).filter(|&clue| fillings(clue).is_empty())), [1, 34]);
        assert_eq!(format!("{:?}", fillings(9)), "[{2, 7}, {3, 6}, {4, 5}, {2, 3, 4}]");
    }
}
