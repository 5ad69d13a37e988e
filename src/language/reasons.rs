//! The reasons for the steps that use no rule besides the units, where filling in a single phrase is not enough.

use super::{Moment, Narrator};
use crate::logic::{ClueBar, Grounds, HiddenWindow, Leftovers, Link, Supposition, Technique};
use crate::model::{Cell, DigitSet, UnitId, UnitKind};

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

/// Pointing or claiming.
pub(crate) fn locked(narrator: &Narrator, moment: &Moment) -> String {
    let step = &moment.step;
    let (digit, in_cells) = (narrator.digits(step.digits), narrator.in_cells(step.witnesses.iter().copied()));
    let (in_unit, in_other) = (narrator.in_unit(step.units[0]), in_reach(narrator, moment, &step.units[1..]));
    narrator.say(
        "step.locked",
        &[("digit", &digit), ("in_cells", &in_cells), ("in_unit", &in_unit), ("in_other", &in_other)],
    )
}

pub(crate) fn naked_subset(narrator: &Narrator, moment: &Moment) -> String {
    let step = &moment.step;
    let (digits, in_cells) = (narrator.digits(step.digits), narrator.in_cells(step.witnesses.iter().copied()));
    let in_unit = in_reach(narrator, moment, &step.units);
    narrator.say("step.naked-subset", &[("digits", &digits), ("in_cells", &in_cells), ("in_unit", &in_unit)])
}

/// Names the `units` that lose a pattern's digits, and also the pattern's cage if the step strikes outside those units.
fn in_reach(narrator: &Narrator, moment: &Moment, units: &[UnitId]) -> String {
    let is_beyond = |cell| units.iter().all(|&unit| !narrator.figure[unit].cells.contains(cell));
    let in_cage =
        moment.struck().iter().any(|(cell, _)| is_beyond(cell)).then(|| narrator.words.get("place.their-cage"));
    narrator.words.one_of(units.iter().map(|&unit| narrator.in_unit(unit)).chain(in_cage.map(str::to_owned)))
}

/// Why some of `digits` are missing from the notes of `cell`, if any are.
pub(crate) fn lacking(
    narrator: &Narrator,
    Moment { board, step }: &Moment,
    cell: Cell,
    digits: DigitSet,
) -> Option<String> {
    let lacked = digits - board.candidates(cell);
    let struck = lacked & board.allowed_in(step.grid(), cell);
    let seen = lacked - struck;
    let key = match (seen.is_empty(), struck.is_empty()) {
        (true, true) => return None,
        (false, true) => "pair.sees",
        (true, false) => "pair.lost",
        (false, false) => "pair.sees-and-lost",
    };
    Some(narrator.say(key, &[("seen", &narrator.digits(seen)), ("struck", &narrator.digits(struck))]))
}

/// Completes `limit`, a sentence that confines some cells to these `ranges`. If the step fills one of the cells, it
/// adds why that cell can take no other digit of its range.
pub(crate) fn within_ranges(
    narrator: &Narrator,
    moment: &Moment,
    limit: String,
    ranges: impl IntoIterator<Item = (Cell, DigitSet)>,
) -> String {
    let filled = moment.placed().and_then(|(cell, _)| ranges.into_iter().find(|&(blank, _)| blank == cell));
    match filled.and_then(|(cell, range)| lacking(narrator, moment, cell, range)) {
        Some(rivals) => limit + " " + &rivals,
        None => limit,
    }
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
    let Grounds::Leftovers(Leftovers { regions, innies, outies, .. }) = &step.grounds else {
        unreachable!("a step of the law of leftovers has its two sides")
    };
    let in_lines = narrator.in_lines(moment.unit().kind, moment.units().map(|line| line.cells[0]));
    let [in_innies, in_outies, in_cells] =
        [innies, outies, &step.witnesses].map(|cells| narrator.in_cells(cells.iter().copied()));
    let in_starts = narrator.in_cells(regions.iter().map(|&region| narrator.figure[region].cells[0]));
    let (count, digits) = (regions.len(), narrator.digits(step.digits));
    let (sides, conclusion) = match (innies.len(), moment.placed(), step.witnesses == *innies) {
        (1, Some(_), _) => ("leftovers.equal", "leftovers.known"),
        (1, None, _) => ("leftovers.equal", "leftovers.cannot"),
        (_, Some(_), _) => ("leftovers.same", "leftovers.twin"),
        (_, None, true) => ("leftovers.same", "leftovers.not-inside"),
        (_, None, false) => ("leftovers.same", "leftovers.not-outside"),
    };
    let any_digits = narrator.any_digit(step.digits);
    let sentences = [
        narrator.say("leftovers.regions", &[("in_lines", &in_lines), ("count", &count), ("in_starts", &in_starts)]),
        narrator.say(sides, &[("in_innies", &in_innies), ("in_outies", &in_outies)]),
        narrator.say(conclusion, &[("digits", &digits), ("any_digits", &any_digits), ("in_cells", &in_cells)]),
    ];
    sentences.join(" ")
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
    let strong_link = |index: usize| {
        let [wrong, right] = [links[index], links[index + 1]];
        let key = match index.checked_sub(1) {
            None => "chain.first",
            Some(before) if wrong.unit.is_none() && wrong.cell != links[before].cell => "chain.next-by-sign",
            Some(_) => "chain.next",
        };
        let follows =
            about(narrator, if right.unit.is_some() { "chain.other-place" } else { "chain.other-note" }, right);
        about(narrator, key, wrong).replace("{follows}", &follows)
    };
    let sentences = (0..links.len()).step_by(2).map(strong_link);
    Vec::from_iter(sentences.chain([either_end(narrator, [links[0], links[links.len() - 1]])])).join(" ")
}

/// One of a chain's two ends is right, and what that rules out.
fn either_end(narrator: &Narrator, ends @ [first, last]: [Link; 2]) -> String {
    let [in_first, in_last] = ends.map(|end| narrator.in_cells([end.cell]));
    let digits = narrator.any_digit(ends.iter().map(|end| end.digit).collect());
    if first.digit == last.digit {
        narrator.say("chain.either-place", &[("digit", &digits), ("in_first", &in_first), ("in_last", &in_last)])
    } else if first.cell == last.cell {
        narrator.say("chain.either-digit", &[("digits", &digits), ("in_cell", &in_first)])
    } else {
        let [first, last] = ends.map(|end| about(narrator, "chain.end", end));
        narrator.say("chain.either", &[("first", &first), ("last", &last)])
    }
}

/// Tells each digit that a supposition forces, and then the digit that is left with no place. Before each come the
/// clues that rule out its other places.
pub(crate) fn supposition(narrator: &Narrator, moment: &Moment) -> String {
    let Supposition { links, homeless: (digit, unit), bars } =
        moment.step.grounds.supposition().expect("the step rests on a supposition");
    let told = |ClueBar { line, clue, digit, cells }: &ClueBar| {
        let (in_line, digit) = (narrator.in_unit(*line), narrator.digits([*digit]));
        let in_cells = narrator.in_cells(cells.iter().copied());
        narrator.say(
            "chain.clue-bars",
            &[("clue", clue), ("in_line", &in_line), ("digit", &digit), ("in_cells", &in_cells)],
        )
    };
    let end =
        narrator.say("chain.homeless", &[("digit", &narrator.digits([*digit])), ("in_unit", &narrator.in_unit(*unit))]);
    let outcomes = links[1..].iter().map(|&link| about(narrator, "chain.forced", link)).chain([end]);
    let consequences = bars.iter().zip(outcomes).flat_map(|(bars, outcome)| bars.iter().map(told).chain([outcome]));
    Vec::from_iter([about(narrator, "chain.suppose", links[0])].into_iter().chain(consequences)).join(" ")
}

fn about(narrator: &Narrator, key: &str, Link { cell, digit, unit }: Link) -> String {
    let in_unit = unit.map(|unit| narrator.in_unit(unit)).unwrap_or_default();
    let (digit, in_cell) = (narrator.digits([digit]), narrator.in_cells([cell]));
    narrator.words.fill(key, &[("digit", &digit), ("in_cell", &in_cell), ("in_unit", &in_unit)])
}
