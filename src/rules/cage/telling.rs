//! The reasons of the killer steps, in words.

use std::cmp::Ordering;

use super::{AreaTotals, CageRule, CageWays};
use crate::language::{Moment, Narrator, Told, as_sum};
use crate::logic::Technique;
use crate::model::Cell;

impl Told for CageRule {
    fn outlying_cells(&self, moment: &Moment) -> Vec<Cell> {
        moment.step.grounds.area_totals().iter().flat_map(|area| &area.crossing).map(|&(first, _)| first).collect()
    }

    fn in_clue(&self, narrator: &Narrator, moment: &Moment) -> String {
        moment.step.grounds.cage().map(|cage| in_cage(narrator, &cage.cells, cage.sum)).unwrap_or_default()
    }

    fn whereabouts(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        Some(narrator.words.fill("hints.cage", &[("cell", &narrator.short_cell(*moment.clue_cells().first()?))]))
    }

    fn why(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        let key = if moment.clue_cells().len() == 1 { "cage.only-cell" } else { "hint.last-in-cage" };
        (moment.step.technique == Technique::CageLastCell).then(|| narrator.say_of_step(key, moment))
    }

    /// Most steps in one cage speak of it as a whole.
    fn named_cells(&self, moment: &Moment) -> Option<Vec<Cell>> {
        (moment.step.grounds.cage().is_some() && moment.step.technique != Technique::CageNeeds).then(Vec::new)
    }

    /// The rule of 45 spans several units, of which only a few cells matter.
    fn needs_all_notes(&self, technique: Technique) -> bool {
        !matches!(technique, Technique::HiddenCage | Technique::InOutDifference)
    }
}

pub(crate) fn sets(narrator: &Narrator, moment: &Moment) -> String {
    let is_empty = moment.board.placed_in(&cage_of(moment).cells).is_empty();
    listing(narrator, if is_empty { "cage.sets" } else { "cage.sets-placed" }, cage_of(moment))
}

pub(crate) fn notes(narrator: &Narrator, moment: &Moment) -> String {
    let sets = listing(narrator, "cage.sets-notes", cage_of(moment));
    let is_plain = moment.struck().iter().all(|&(_, struck)| (struck & moment.step.digits).is_empty());
    if is_plain && cage_of(moment).sum.is_some() { sets } else { sets + " " + narrator.words.get("cage.unused") }
}

pub(crate) fn needs(narrator: &Narrator, moment: &Moment) -> String {
    let digits = narrator.digits(moment.step.digits);
    let in_cells = narrator.in_cells(moment.step.witnesses.iter().copied());
    let needs = narrator.say("cage.needs", &[("digits", &digits), ("in_cells", &in_cells)]);
    listing(narrator, "cage.sets-notes", cage_of(moment)) + " " + &needs
}

/// The units' total, what is set against it, and what follows for the innies and the outies.
pub(crate) fn rule_of_45(narrator: &Narrator, moment: &Moment) -> String {
    let area = moment.step.grounds.area_totals().expect("a step of the rule of 45 has its totals");
    let in_run = if moment.units().count() > 1 && moment.unit().kind.is_line() {
        narrator.in_lines(moment.unit().kind, moment.units().map(|line| line.cells[0]))
    } else {
        narrator.words.all_of(moment.units().map(|unit| narrator.in_unit(unit.id)))
    };
    let in_cells = narrator.in_cells(area.crossing.iter().map(|&(first, _)| first));
    let crossing = if area.crossing.len() == 1 { "run.crossing-one" } else { "run.crossing" };
    let amounts = [
        ("run.total", area.total),
        ("run.enclosed", area.enclosed),
        (crossing, area.crossing_sum()),
        ("run.placed-outside", area.placed_outside),
        ("run.placed-inside", area.placed_inside),
    ];
    let tell =
        |(key, sum): (&str, u16)| narrator.say(key, &[("in_run", &in_run), ("in_cells", &in_cells), ("sum", &sum)]);
    let sentences = amounts.into_iter().filter(|&(_, sum)| sum > 0).map(tell);
    sentences.chain([balance(narrator, area)]).collect::<Vec<_>>().join(" ")
}

fn balance(narrator: &Narrator, area: &AreaTotals) -> String {
    let (key, greater, lesser): (_, &[Cell], &[Cell]) = match (&area.innies[..], &area.outies[..]) {
        (innie @ [_], []) => ("run.innie", innie, &[]),
        ([], outie @ [_]) => ("run.outie", outie, &[]),
        (innies, []) => ("run.innies", innies, &[]),
        ([], outies) => ("run.outies", outies, &[]),
        (innie, outie) => match area.difference.cmp(&0) {
            Ordering::Greater => ("run.difference", innie, outie),
            Ordering::Equal => ("run.equal", innie, outie),
            Ordering::Less => ("run.difference", outie, innie),
        },
    };
    let [in_cells, in_other] = [greater, lesser].map(|cells| narrator.in_cells(cells.iter().copied()));
    narrator.say(key, &[("in_cells", &in_cells), ("in_other", &in_other), ("arithmetic", &arithmetic(area))])
}

fn listing(narrator: &Narrator, key: &str, cage: &CageWays) -> String {
    let key = if cage.sum.is_some() { key } else { "cage.differ" };
    let sums = narrator.words.one_of(cage.sets.iter().copied().map(as_sum));
    narrator.say(key, &[("in_cage", &in_cage(narrator, &cage.cells, cage.sum)), ("sums", &sums)])
}

/// "in the cage of 17 that starts in row 1, column 2"
pub fn in_cage(narrator: &Narrator, cells: &[Cell], sum: Option<u16>) -> String {
    let in_cell = narrator.in_cells([cells[0]]);
    match sum {
        Some(sum) => narrator.words.fill("cage.place", &[("sum", &sum), ("in_cell", &in_cell)]),
        None => narrator.words.fill("cage.place-no-sum", &[("in_cell", &in_cell)]),
    }
}

fn cage_of<'m>(moment: &'m Moment) -> &'m CageWays {
    moment.step.grounds.cage().expect("a cage step has its cage")
}

/// "45 − 31 − 8 = 6": the lesser side taken from the greater.
fn arithmetic(area: &AreaTotals) -> String {
    let (units, cages) = ([area.total, area.placed_outside], [area.enclosed, area.crossing_sum(), area.placed_inside]);
    let join = |amounts: &[u16], sign| {
        amounts.iter().filter(|&&amount| amount > 0).map(u16::to_string).collect::<Vec<_>>().join(sign)
    };
    let (greater, lesser) = if area.difference < 0 { (&cages[..], &units[..]) } else { (&units[..], &cages[..]) };
    let sides = [join(greater, " + "), join(lesser, " − ")].into_iter().filter(|side| !side.is_empty());
    format!("{} = {}", sides.collect::<Vec<_>>().join(" − "), area.difference.abs())
}
