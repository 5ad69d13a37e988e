//! The reasons of the steps that need no rule but the units, where one phrase with the step's values is not enough.

use super::{Moment, Narrator};
use crate::logic::{Grounds, HiddenWindow, Leftovers, Link, Supposition, Technique};
use crate::model::{DigitSet, UnitId, UnitKind};

pub(crate) fn shared_cell(narrator: &Narrator, moment: &Moment) -> String {
    let (Some((cell, _)), &[first, second, ..]) = (moment.placed(), &moment.step.grids[..]) else {
        unreachable!("a shared cell is filled from two grids")
    };
    narrator.allowances(&moment.board, cell, [first, second])
}

pub(crate) fn hidden_single(narrator: &Narrator, moment: &Moment) -> String {
    let (step, digit) = (&moment.step, narrator.digits(moment.step.digits));
    let key = match (step.witnesses.is_empty(), step.struck_earlier.is_empty()) {
        (false, true) => "step.hidden-single",
        (false, false) => "step.hidden-single-partly-struck",
        (true, _) => "step.hidden-single-struck",
    };
    let in_unit = narrator.in_unit(moment.unit().id);
    let in_cells = narrator.in_cells(step.witnesses.iter().copied());
    let in_struck = narrator.in_cells(step.struck_earlier.iter().map(|&(cell, _)| cell));
    narrator.say(key, &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells), ("in_struck", &in_struck)])
}

pub(crate) fn naked_single(narrator: &Narrator, moment: &Moment) -> String {
    let step = &moment.step;
    let (cell, _) = moment.placed().expect("a single places a digit");
    let struck: DigitSet = step.struck_earlier.iter().flat_map(|&(_, digits)| digits).collect();
    let seen = narrator.figure.digits() - step.digits - struck;
    let group_rule = moment.board.groups_of(cell).find_map(|group| group.last_cell.rule());
    let in_group = group_rule.map(|rule| format!("{rule}.naked-single"));
    let key = match (seen.is_empty(), struck.is_empty()) {
        (true, _) => "step.naked-single-struck",
        (false, false) => "step.naked-single-partly-struck",
        (false, true) if step.grids.len() > 1 => match narrator.figure.grids_of(cell).count() {
            2 => "step.naked-single-two-grids",
            _ => "step.naked-single-many-grids",
        },
        (false, true) => match (narrator.figure.units_of(cell).next_back().map(|unit| unit.kind), &in_group) {
            (Some(UnitKind::Box), Some(in_group)) => in_group,
            (None, _) | (_, Some(_)) => "step.naked-single-seen",
            (Some(UnitKind::Row | UnitKind::Column | UnitKind::Box), None) => "step.naked-single",
            (Some(UnitKind::Region), None) => "step.naked-single-region",
            (Some(UnitKind::Diagonal), None) => "step.naked-single-diagonal",
            (Some(UnitKind::Window), None) => "step.naked-single-window",
        },
    };
    narrator.say(key, &[("seen", &narrator.digits(seen)), ("struck", &narrator.digits(struck))])
}

pub(crate) fn carry_over(narrator: &Narrator, Moment { step, .. }: &Moment) -> String {
    let (digit, in_cell) = (narrator.digits(step.digits), narrator.in_cells(step.witnesses.iter().copied()));
    narrator.say(
        "step.carry-over",
        &[("digit", &digit), ("in_cell", &in_cell), ("in_grid", &narrator.in_grid(step.grid()))],
    )
}

pub(crate) fn fish(narrator: &Narrator, Moment { step, .. }: &Moment) -> String {
    let in_lines = |lines: &[UnitId]| {
        narrator.in_lines(narrator.figure[lines[0]].kind, lines.iter().map(|&line| narrator.figure[line].cells[0]))
    };
    let (base, cover) = step.units.split_at(step.units.len() / 2);
    let in_base = narrator.of_grid(in_lines(base), step.grid());
    let digit = narrator.digits(step.digits);
    narrator.say("step.fish", &[("digit", &digit), ("in_base", &in_base), ("in_cover", &in_lines(cover))])
}

pub(crate) fn leftovers(narrator: &Narrator, moment: &Moment) -> String {
    let step = &moment.step;
    let Grounds::Leftovers(Leftovers { lines, innies, outies }) = &step.grounds else {
        unreachable!("a step of the law of leftovers has its two sides")
    };
    let in_lines = narrator.in_lines(moment.unit().kind, moment.units().map(|line| line.cells[0]));
    let [in_innies, in_outies, in_cells] =
        [innies, outies, &step.witnesses].map(|cells| narrator.in_cells(cells.iter().copied()));
    let sides = narrator.say(
        "leftovers.sides",
        &[("in_lines", &in_lines), ("count", &lines.len()), ("in_innies", &in_innies), ("in_outies", &in_outies)],
    );
    let key = match moment.placed() {
        Some(_) => "leftovers.twin",
        None if step.witnesses == *innies => "leftovers.not-inside",
        None => "leftovers.not-outside",
    };
    sides + " " + &narrator.say(key, &[("digits", &narrator.digits(step.digits)), ("in_cells", &in_cells)])
}

pub(crate) fn hidden_window(narrator: &Narrator, moment: &Moment) -> String {
    let step = &moment.step;
    let Grounds::HiddenWindow(HiddenWindow { cells }) = &step.grounds else {
        unreachable!("a step in a hidden window has its cells")
    };
    let width = narrator.figure.shape().box_width.into();
    let in_rows = narrator.in_lines(UnitKind::Row, cells.iter().copied().step_by(width));
    let in_columns = narrator.in_lines(UnitKind::Column, cells.iter().copied().take(width));
    let digit = narrator.digits(step.digits);
    let conclusion = match step.witnesses[..] {
        [] => narrator.say("hidden-window.only-place", &[("digit", &digit)]),
        [holder] => {
            narrator.say("hidden-window.placed", &[("digit", &digit), ("in_cells", &narrator.in_cells([holder]))])
        }
        _ => {
            let (in_unit, in_cells) =
                (narrator.words.get("hidden-window.within"), narrator.in_cells(step.witnesses.clone()));
            narrator.say("step.common-peer", &[("digit", &digit), ("in_unit", &in_unit), ("in_cells", &in_cells)])
        }
    };
    narrator.say("hidden-window.cells", &[("in_rows", &in_rows), ("in_columns", &in_columns)]) + " " + &conclusion
}

/// An XY-wing or an XYZ-wing. Each wing has one note in common with the other, and one of the pivot's.
pub(crate) fn wing(narrator: &Narrator, Moment { board, step }: &Moment) -> String {
    let key = if step.technique == Technique::XyWing { "step.xy-wing" } else { "step.xyz-wing" };
    let [pivot, first, second] = step.witnesses[..] else { unreachable!("a wing is three cells") };
    let wings = [first, second];
    let common = board.candidates(first) & board.candidates(second);
    let [x, y] = wings.map(|wing| narrator.digits(board.candidates(wing) - common));
    let [in_first, in_second] = wings.map(|wing| narrator.in_cells([wing]));
    let in_pivot = narrator.of_grid(narrator.in_cells([pivot]), step.grid());
    narrator.say(
        key,
        &[
            ("in_pivot", &in_pivot),
            ("in_first", &in_first),
            ("in_second", &in_second),
            ("x", &x),
            ("y", &y),
            ("z", &narrator.digits(common)),
        ],
    )
}

/// A sentence for each strong link, and then what the two ends mean together.
pub(crate) fn chain(narrator: &Narrator, moment: &Moment) -> String {
    let links = moment.step.grounds.chain().expect("a chain has its links");
    let strong_link = |(index, &[wrong, right]): (usize, &[Link; 2])| {
        let follows =
            about(narrator, if right.unit.is_some() { "chain.other-place" } else { "chain.other-note" }, right);
        about(narrator, if index == 0 { "chain.first" } else { "chain.next" }, wrong).replace("{follows}", &follows)
    };
    let [first, last] = [links[0], links[links.len() - 1]].map(|end| about(narrator, "chain.end", end));
    let conclusion = narrator.say("chain.either", &[("first", &first), ("last", &last)]);
    let sentences = links.as_chunks().0.iter().enumerate().map(strong_link).chain([conclusion]);
    sentences.collect::<Vec<_>>().join(" ")
}

pub(crate) fn supposition(narrator: &Narrator, moment: &Moment) -> String {
    let Supposition { links, homeless: (digit, unit) } =
        moment.step.grounds.supposition().expect("the step rests on a supposition");
    let told = |&link: &Link| about(narrator, if link.unit.is_some() { "chain.forced" } else { "chain.suppose" }, link);
    let end =
        narrator.say("chain.homeless", &[("digit", &narrator.digits([*digit])), ("in_unit", &narrator.in_unit(*unit))]);
    links.iter().map(told).chain([end]).collect::<Vec<_>>().join(" ")
}

fn about(narrator: &Narrator, key: &str, Link { cell, digit, unit }: Link) -> String {
    let in_unit = unit.map(|unit| narrator.in_unit(unit)).unwrap_or_default();
    let (digit, in_cell) = (narrator.digits([digit]), narrator.in_cells([cell]));
    narrator.words.fill(key, &[("digit", &digit), ("in_cell", &in_cell), ("in_unit", &in_unit)])
}
