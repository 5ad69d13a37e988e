//! The lessons that need no rule: the singles, notes and the patterns, for adults and for children.
//!
//! Examples lie along rows, because a wide diagram wastes less of a page than a tall one.

use super::grids::{CARRY_OVER, SHARED_CELL, SHARED_NOTES};
use super::search::Source;
use super::{Diagram, Example, Topic};
use crate::language::{Moment, Narrator};
use crate::logic::Technique::{self, *};
use crate::logic::TechniqueSet;
use crate::model::{Level, UnitKind, Variant};

/// The number of digits in the grids that most people know.
pub(super) const USUAL_SIZE: usize = 9;

const FULL_HOUSE: Topic = Topic::named("full-house", FullHouse, ends_in_row);
const LAST_GAP: Topic = for_children("last-gap", FullHouse, |moment| stands_alone(moment) && ends_in_row(moment));

const NAKED_SINGLE: Topic = Topic::named("naked-single", NakedSingle, is_plainly_naked);
const ONLY_FIT: Topic = for_children("only-fit", NakedSingle, is_plainly_naked);

const IN_BOX: Topic =
    Topic::named("hidden-single", HiddenSingleBox, |moment| stands_alone(moment) && is_well_hidden(moment));
const ONLY_PLACE: Topic = for_children("only-place", HiddenSingleBox, |moment| {
    stands_alone(moment) && moment.step.witnesses.len() == 2 && blanks(moment) >= 3
});

const IN_LINE: Topic = Topic::general(HiddenSingleLine, is_hidden_in_row);
const ONLY_PLACE_IN_LINE: Topic = for_children("only-place-in-line", HiddenSingleLine, is_hidden_in_row);
const IN_LARGE_GRID: Topic = Topic::named("large-grid", HiddenSingleLine, |moment| {
    let is_mostly_full = 2 * blanks(moment) < moment.board.figure().size();
    stands_alone(moment) && ends_in_row(moment) && is_mostly_full && moment.step.witnesses.len() >= 3
});

/// Whether children learn the singles of this variant under their own names. The lessons for larger figures build on the
/// usual ones.
pub(crate) fn has_childrens_lessons(variant: Variant) -> bool {
    let figure = variant.figure();
    !figure.has_overlaps() && !figure.shape().has_blocks() && figure.size() <= USUAL_SIZE
}

/// The singles that any reader of the variant should know, and those others that are `needed`.
pub(super) fn singles(variant: Variant, needed: TechniqueSet, for_children: bool) -> Vec<Topic> {
    let (figure, for_children) = (variant.figure(), for_children && has_childrens_lessons(variant));
    let (shape, size) = (figure.shape(), figure.size());
    let mut topics = match for_children {
        // A kakuro has no units, and its only single is the last of a cell's notes.
        _ if shape.has_blocks() => Vec::new(),
        // These have the names of their counterparts in sudoku, whose phrases have a form without boxes.
        true if figure.is_latin_square() => {
            vec![LAST_GAP, Topic { name: ONLY_PLACE.name, ..ONLY_PLACE_IN_LINE }, ONLY_FIT]
        }
        false if figure.is_latin_square() => {
            vec![FULL_HOUSE, NAKED_SINGLE, Topic::named(IN_BOX.name, HiddenSingleLine, is_hidden_in_row)]
        }
        true => vec![LAST_GAP, ONLY_PLACE, ONLY_PLACE_IN_LINE, ONLY_FIT],
        false => vec![FULL_HOUSE, NAKED_SINGLE, IN_BOX, if size > USUAL_SIZE { IN_LARGE_GRID } else { IN_LINE }],
    };
    let is_basic = |technique| match technique {
        NakedSingle if figure.is_latin_square() => size > 4,
        NakedSingle => size >= USUAL_SIZE && !for_children,
        HiddenSingleLine => figure.is_latin_square() || size > USUAL_SIZE,
        _ => true,
    };
    topics.retain(|topic| topic.technique.is_some_and(|technique| is_basic(technique) || needed.contains(technique)));
    if shape.has_regions() {
        // The usual texts speak of boxes, and regions have a lesson of their own on the hidden single.
        topics.retain(|topic| topic.technique != Some(HiddenSingleBox));
        topics.iter_mut().for_each(|topic| topic.is_general = true);
    }
    topics
}

/// The lessons on a figure of several grids.
pub(super) fn of_shape(variant: Variant) -> Vec<Topic> {
    if variant.figure().has_overlaps() { vec![SHARED_NOTES, SHARED_CELL, CARRY_OVER] } else { Vec::new() }
}

/// The lesson on notes, which shows those of a cell that the path is about to fill.
pub(super) fn notes(variant: Variant, for_children: bool) -> Topic {
    fn is_clear(moment @ Moment { board, step }: &Moment) -> bool {
        moment.placed().is_some_and(|(cell, _)| {
            let notes = board.candidates(cell);
            (2..=3).contains(&notes.len())
                && notes == board.allowed_in(step.grid(), cell)
                && !board.figure().is_shared(cell)
        })
    }
    fn example(path: &[Moment], narrator: Narrator) -> Example {
        let (board, (cell, _)) = (&path[0].board, path[0].placed().expect("the step was chosen for its cell"));
        let notes = board.candidates(cell);
        let [seen, digits] = [board.figure().digits() - notes, notes].map(|digits| narrator.digits(digits));
        let caption = narrator.words.fill(
            "lesson.using-notes-example",
            &[("in_cell", &narrator.in_cells([cell])), ("seen", &seen), ("digits", &digits)],
        );
        Example { diagram: Diagram::of_notes(board, cell), caption }
    }
    let name = if for_children && has_childrens_lessons(variant) { "first-notes" } else { "using-notes" };
    let technique = if variant.is_sudoku() { HiddenSingleBox } else { HiddenSingleLine };
    Topic { example, ..Topic::named(name, technique, is_clear).in_part() }
}

/// The lesson on a technique that needs no rule, and that no lesson on the variant's units teaches.
pub(super) fn pattern(technique: Technique, variant: Variant) -> Topic {
    let topic = match technique {
        Pointing => Topic::named("pointing", Pointing, clears_row),
        NakedPair => Topic::named("naked-pair", NakedPair, clears_row),
        Claiming | XWing | Swordfish | Skyscraper => Topic::general(technique, starts_in_row),
        HiddenPair | NakedTriple | HiddenTriple => Topic::general(technique, ends_in_row),
        Kite => Topic::general(technique, is_kite_in_the_open),
        // A chain of two strong links would pass for a simpler pattern, and a long one is hard to follow.
        Colouring | XyChain | MixedChain => {
            Topic::general(technique, |moment| moment.step.grounds.chain().is_some_and(|it| matches!(it.len(), 6 | 8)))
        }
        _ => Topic::of(technique),
    };
    Topic { is_general: topic.is_general || variant.figure().shape().has_regions(), ..topic }
}

/// Where the examples of the singles come from. Marks and further units would only distract from them.
pub(super) fn source(variant: Variant) -> Source {
    let figure = variant.figure();
    let is_like_classic = figure.size() == USUAL_SIZE && !figure.has_overlaps() && has_boxes(variant);
    let level = match figure.size() {
        _ if figure.is_latin_square() => Level::Gentle,
        // A small grid needs more than the plainest singles only at its hardest level.
        ..USUAL_SIZE => Level::Expert,
        _ => Level::Tough,
    };
    let of_rule = variant.rules().first().map_or(variant, |rule| rule.taught().variant_of_examples(variant));
    Source { variant: if is_like_classic { Variant::Classic } else { of_rule.without_rules() }, level }
}

/// Where the example of a pattern comes from. A classic sudoku is by far the quickest to search, and shows the pattern
/// in less room than a larger figure would.
pub(super) fn source_of_pattern(technique: Technique, variant: Variant) -> Source {
    let suits_classic =
        has_boxes(variant) && variant.figure().size() >= USUAL_SIZE && technique.can_be_hardest_in(Variant::Classic);
    let own = if variant.is_sudoku() { variant.without_rules() } else { source(variant).variant };
    Source { variant: if suits_classic { Variant::Classic } else { own }, level: Level::Expert }
}

/// The names of the advice on the variant's shape. Where it has a rule or further units, they bring the advice.
pub(super) fn advice(variant: Variant, for_children: bool) -> &'static [&'static str] {
    let figure = variant.figure();
    match figure.size() {
        _ if figure.is_latin_square() => &["lines"],
        _ if !variant.rules().is_empty() || figure.shape().units != [UnitKind::Box] => &[],
        _ if for_children && has_childrens_lessons(variant) => &["children"],
        _ if figure.has_overlaps() => &["five-grids", "any"],
        ..USUAL_SIZE => &["small-grid"],
        _ => &["one-grid", "any"],
    }
}

fn has_boxes(variant: Variant) -> bool {
    variant.figure().shape().units.contains(&UnitKind::Box)
}

/// Its caption is in simpler words than those that tell a step.
const fn for_children(name: &'static str, technique: Technique, is_clear: fn(&Moment) -> bool) -> Topic {
    fn example(path: &[Moment], narrator: Narrator) -> Example {
        Example { caption: narrator.describe(&path[0]), ..Example::of_step(&path[0], narrator) }
    }
    Topic { example, ..Topic::named(name, technique, is_clear) }
}

fn starts_in_row(moment: &Moment) -> bool {
    moment.unit().kind == UnitKind::Row
}

/// Whether each far end of a kite lies well away from its near end.
fn is_kite_in_the_open(Moment { board, step }: &Moment) -> bool {
    let Some([first, second, third, last]) = step.grounds.chain() else { return false };
    let is_apart = |cells: [_; 2]| {
        let [a, b] = cells.map(|cell| board.figure().position(cell));
        a.row.abs_diff(b.row) + a.column.abs_diff(b.column) >= 2
    };
    is_apart([first.cell, second.cell]) && is_apart([third.cell, last.cell])
}

fn ends_in_row(moment: &Moment) -> bool {
    moment.units().next_back().is_some_and(|unit| unit.kind == UnitKind::Row)
}

/// Whether the placed digits of one grid are reason enough for a single.
fn stands_alone(Moment { step, .. }: &Moment) -> bool {
    step.grids.len() == 1 && step.struck_earlier.is_empty()
}

/// Among four digits, placed digits alone show a hidden single before any naked one, so there struck notes must help.
fn is_plainly_naked(moment: &Moment) -> bool {
    stands_alone(moment) || moment.board.figure().size() == 4
}

/// Whether the placed digits of a few columns leave a digit one place in a row, where others would fit too.
fn is_hidden_in_row(moment: &Moment) -> bool {
    let is_hidden = moment.placed().is_some_and(|(cell, _)| moment.board.candidates(cell).has_several());
    is_hidden && stands_alone(moment) && ends_in_row(moment) && blanks(moment) >= 3
}

fn clears_row(moment: &Moment) -> bool {
    ends_in_row(moment) && moment.struck().len() >= 2
}

/// The number of empty cells in the step's unit.
fn blanks(moment: &Moment) -> usize {
    moment.board.figure().size() - moment.board.placed_in(&moment.unit().cells).len()
}

/// Whether other digits would fit the single's cell too, in a box that is mostly empty.
fn is_well_hidden(moment: &Moment) -> bool {
    let size = moment.board.figure().size();
    let is_hidden = moment.placed().is_some_and(|(cell, _)| moment.board.candidates(cell).len() > 1);
    is_hidden && moment.step.witnesses.len() == size.isqrt() && 3 * blanks(moment) >= 2 * size
}
