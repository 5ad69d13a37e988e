//! The killer's lessons, their diagrams, the example on the rules page, and the table of sums.

use super::area::AreaTotals;
use super::argument::Argument;
use super::finders::Reason;
use super::sieve::{Cause, sets_past};
use super::{Cage, CageRule};
use crate::book::lessons::{Diagram, Example, Scene, SumTable, Sums, Taught, Topic, Window, cells_of};
use crate::language::{Moment, Narrator};
use crate::logic::Technique;
use crate::marks::Role;
use crate::model::{Cell, DigitSet, Puzzle, UnitKind, Variant};
use crate::rules::Rule;

impl Taught for CageRule {
    fn topics(&self, _: Rule) -> Vec<Topic> {
        use Technique::*;
        vec![
            Topic::named("one-set", CageOneSet, |moment| {
                is_empty_cage(moment, 3, Some(1)) && moment.struck().len() == 3
            }),
            Topic::named("last-cell", CageLastCell, |moment| moment.step.witnesses.len() >= 2),
            Topic::named("innie", SingleInnie, |moment| plain_area(moment).is_some()),
            Topic::named("outie", SingleOutie, |moment| plain_area(moment).is_some()),
            Topic::named("cage-notes", CageNotes, |moment| is_empty_cage(moment, 2, None) && shows_partners(moment)),
            Topic::named("cage-needs", CageNeeds, |moment| {
                is_empty_cage(moment, 3, Some(2)) && moment.struck().len() >= 2
            }),
            Topic::named("hidden-cage", HiddenCage, |moment| {
                plain_area(moment).is_some_and(|area| area.innies == 2)
                    && moment.step.witnesses.len() == 2
                    && shows_sets(moment)
            }),
        ]
    }

    fn scene(&self, moment: &Moment) -> Option<Scene> {
        Some(match moment.step.grounds.killer_reason() {
            Some(reason) => reasoned_scene(moment, reason),
            None => Scene::around(moment, moment.clue_cells().to_vec()),
        })
    }

    /// Two boxes, with the digits of one cage that crosses from the first to the second.
    fn examples(&self, _: Rule, _: Variant, Narrator { words, figure, .. }: Narrator) -> Vec<Example> {
        let code = match figure.size() {
            6 => format!("killer6x6~{:.<36}~{:.<36}~3,11,8,11,9", "..6.....32", "aabccdeebbdd"),
            _ => format!("killer~{:.<81}~{:.<81}~10,20,6,23,8,14,9", "..9........47", "aabccd...efbbgd...effggd"),
        };
        let puzzle: Puzzle = code.parse().expect("the example is a puzzle code");
        let filled = Vec::from_iter(puzzle.figure().cells().filter(|&cell| puzzle.given(cell).is_some()));
        let caged = puzzle.cages().flat_map(|cage| cage.cells.iter().copied());
        let mut diagram = Diagram::of_givens(&puzzle, Window::around(puzzle.figure(), caged));
        diagram.shade(&filled);
        let digits = Vec::from_iter(puzzle.cells().iter().flatten().map(|digit| digit.get()));
        let twin = digits[0].midpoint(digits[2]);
        let caption = words.fill(
            &words.key_for("rules.cage-example", figure),
            &[
                ("sum", &digits.iter().sum::<u8>()),
                ("digits", &words.all_of(&digits)),
                ("repeated", &words.all_of([twin, digits[1], twin])),
            ],
        );
        vec![Example { diagram, caption }]
    }

    fn table(&self, narrator: Narrator) -> Option<SumTable> {
        Some(table_of_sums(["cage-sums.title", "cage-sums.intro"], narrator))
    }
}

/// A table of sums, for each number of cells that leaves a choice of digits. `keys` name the phrases of its title and
/// its text.
pub(crate) fn table_of_sums(keys: [&str; 2], Narrator { words, figure, .. }: Narrator) -> SumTable {
    let group = |cells| (words.fill("cage-sums.cells", &[("count", &cells)]), sums(figure.digits(), cells));
    let [title, intro] = keys.map(|key| words.get(key).to_owned());
    SumTable::Grouped { title, intro, groups: (2..figure.size()).map(group).collect() }
}

/// Each sum that so many `cells` can make, from the least.
fn sums(digits: DigitSet, cells: usize) -> Sums {
    let sums = (1..=Cage::sum_of(digits)).map(|sum| (sum, Cage::sets(digits, cells, sum)));
    sums.filter(|(_, sets)| !sets.is_empty()).collect()
}

/// Whether the step is in an empty cage with this number of `cells`. If `sets` is given, the step's causes must leave
/// that many.
fn is_empty_cage(moment: &Moment, cells: usize, sets: Option<usize>) -> bool {
    moment.step.grounds.killer_reason().is_some_and(|Reason { sum, argument, .. }| {
        let left = sets_past(&sum.combinations, argument.causes()).len();
        moment.clue_cells().len() == cells && sum.cells.len() == cells && sets.is_none_or(|sets| sets == left)
    })
}

/// Whether the step has a cell with two notes strike some notes from its partner.
fn shows_partners(moment: &Moment) -> bool {
    let Some(Reason { sum, argument: Argument::Partners { known, .. }, .. }) = moment.step.grounds.killer_reason()
    else {
        return false;
    };
    moment.placed().is_none() && moment.board.candidates(sum.cells[*known]).len() == 2
}

/// Whether the step strikes notes by the sets of its sum alone.
fn shows_sets(moment: &Moment) -> bool {
    let argument = moment.step.grounds.killer_reason().map(|reason| &reason.argument);
    moment.placed().is_none() && matches!(argument, Some(Argument::Keeps { causes, .. }) if causes.is_empty())
}

/// The step's area, if it is one box, region or row, in which the cages alone make the arithmetic.
fn plain_area<'m>(moment: &'m Moment) -> Option<&'m AreaTotals> {
    let is_one_unit =
        moment.units().count() == 1 && !matches!(moment.unit().kind, UnitKind::Column | UnitKind::Diagonal);
    let area = moment.step.grounds.killer_reason()?.area.as_ref();
    area.filter(|area| is_one_unit && area.placed_inside + area.placed_outside == 0)
}

/// The cage or the area is shaded, and the cells that the words name are marked.
fn reasoned_scene(moment: &Moment, reason: &Reason) -> Scene {
    let (board, filled) = (&moment.board, moment.placed().map(|(cell, _)| cell));
    let shaded = if reason.area.is_some() { cells_of(moment.units()) } else { moment.clue_cells().to_vec() };
    let mut scene = Scene::around(moment, shaded);
    scene.witnesses = reason.named_cells().into_iter().filter(|&cell| Some(cell) != filled).collect();
    scene.noted =
        reason.sum.cells.iter().copied().chain(reason.named_cells()).chain(reason.owing_cells(board)).collect();
    let mut shown = [&scene.shaded[..], &scene.noted].concat();
    shown.extend(moment.struck().iter().map(|&(cell, _)| cell));
    let Some(area) = &reason.area else {
        return Scene { window: Window::around(board.figure(), shown).in_whole_boxes(board.figure()), ..scene };
    };
    // Only the cages that the step counts, or that one of its causes names, are drawn.
    let is_drawn = |cage: &&Cage| {
        let is_enclosed = cage.sum.is_some() && cage.cells.iter().all(|cell| scene.shaded.contains(cell));
        let is_named =
            |cause: &Cause| matches!(cause, Cause::RivalCage(_, blanks, _) if cage.cells.contains(&blanks[0]));
        is_enclosed
            || area.crossing.iter().any(|&(first, _)| first == cage.cells[0])
            || reason.argument.causes().iter().any(is_named)
    };
    let caged: Vec<Cell> =
        board.puzzle().cages().filter(is_drawn).flat_map(|cage| cage.cells.iter().copied()).collect();
    scene.marks.retain(|mark| mark.role == Role::Unit || caged.contains(&mark.cells[0]));
    Scene { window: Window::around(board.figure(), shown.into_iter().chain(caged)), ..scene }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_has_each_set_once_under_its_size_and_sum() {
        for (size, pair_of_7) in [(9, "[{1, 6}, {2, 5}, {3, 4}]"), (6, "[{1, 6}, {2, 5}, {3, 4}]"), (4, "[{3, 4}]")] {
            let digits = DigitSet::up_to(size);
            for cells in 2..size {
                let mut listed = Vec::new();
                for (sum, sets) in sums(digits, cells) {
                    assert!(sets.iter().all(|&set| Cage::sum_of(set) == sum));
                    listed.extend(sets);
                }
                listed.sort();
                assert!(listed.into_iter().eq(digits.subsets().filter(|set| set.len() == cells)));
            }
            assert_eq!(format!("{:?}", sums(digits, 2)[4]), format!("(7, {pair_of_7})"));
        }
    }
}
