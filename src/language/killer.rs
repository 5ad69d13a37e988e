//! The reasons of the killer steps, in words.

use std::cmp::Ordering;

use super::narrator::as_sum;
use super::{Moment, Narrator};
use crate::logic::{CageWays, RunTotals};
use crate::model::Cell;
use crate::rules::Cage;

impl Narrator<'_> {
    pub(super) fn last_in_cage(&self, moment: &Moment) -> String {
        let cage = cage_of(moment);
        let in_cage = self.in_cage(&cage.cells, cage.sum);
        let placed = Cage::sum_of(moment.board.placed_in(&cage.cells));
        let digit = Cage::sum_of(moment.step.digits);
        let arithmetic = format!("{} − {placed} = {digit}", placed + digit);
        let key = if cage.cells.len() == 1 { "cage.only-cell" } else { "cage.last-cell" };
        self.say(key, &[("in_cage", &in_cage), ("placed", &placed), ("arithmetic", &arithmetic)])
    }

    pub(super) fn cage_sets(&self, moment: &Moment) -> String {
        let is_empty = moment.board.placed_in(&cage_of(moment).cells).is_empty();
        self.sets(if is_empty { "cage.sets" } else { "cage.sets-placed" }, cage_of(moment))
    }

    pub(super) fn cage_notes(&self, moment: &Moment) -> String {
        let sets = self.sets("cage.sets-notes", cage_of(moment));
        let is_plain = moment.struck().iter().all(|&(_, struck)| (struck & moment.step.digits).is_empty());
        if is_plain && cage_of(moment).sum.is_some() { sets } else { sets + " " + self.words.get("cage.unused") }
    }

    pub(super) fn cage_needs(&self, moment: &Moment) -> String {
        let digits = self.digits(moment.step.digits);
        let in_cells = self.in_cells(moment.step.witnesses.iter().copied());
        let needs = self.say("cage.needs", &[("digits", &digits), ("in_cells", &in_cells)]);
        self.sets("cage.sets-notes", cage_of(moment)) + " " + &needs
    }

    /// The units' total, what is set against it, and what follows for the innies and the outies.
    pub(super) fn run(&self, moment: &Moment) -> String {
        let run = moment.step.grounds.run().expect("a step of the rule of 45 has its totals");
        let in_run = if moment.units().count() > 1 && moment.unit().kind.is_line() {
            self.in_lines(moment.unit().kind, moment.units().map(|line| line.cells[0]))
        } else {
            self.words.all_of(moment.units().map(|unit| self.in_unit(unit.id)))
        };
        let in_cells = self.in_cells(run.crossing.iter().map(|&(first, _)| first));
        let crossing = if run.crossing.len() == 1 { "run.crossing-one" } else { "run.crossing" };
        let amounts = [
            ("run.total", run.total),
            ("run.enclosed", run.enclosed),
            (crossing, run.crossing_sum()),
            ("run.placed-outside", run.placed_outside),
            ("run.placed-inside", run.placed_inside),
        ];
        let tell =
            |(key, sum): (&str, u16)| self.say(key, &[("in_run", &in_run), ("in_cells", &in_cells), ("sum", &sum)]);
        let sentences = amounts.into_iter().filter(|&(_, sum)| sum > 0).map(tell);
        sentences.chain([self.balance(run)]).collect::<Vec<_>>().join(" ")
    }

    fn balance(&self, run: &RunTotals) -> String {
        let (key, greater, lesser): (_, &[Cell], &[Cell]) = match (&run.innies[..], &run.outies[..]) {
            (innie @ [_], []) => ("run.innie", innie, &[]),
            ([], outie @ [_]) => ("run.outie", outie, &[]),
            (innies, []) => ("run.innies", innies, &[]),
            ([], outies) => ("run.outies", outies, &[]),
            (innie, outie) => match run.difference.cmp(&0) {
                Ordering::Greater => ("run.difference", innie, outie),
                Ordering::Equal => ("run.equal", innie, outie),
                Ordering::Less => ("run.difference", outie, innie),
            },
        };
        let [in_cells, in_other] = [greater, lesser].map(|cells| self.in_cells(cells.iter().copied()));
        self.say(key, &[("in_cells", &in_cells), ("in_other", &in_other), ("arithmetic", &arithmetic(run))])
    }

    fn sets(&self, key: &str, cage: &CageWays) -> String {
        let key = if cage.sum.is_some() { key } else { "cage.differ" };
        let sums = self.words.one_of(cage.sets.iter().copied().map(as_sum));
        self.say(key, &[("in_cage", &self.in_cage(&cage.cells, cage.sum)), ("sums", &sums)])
    }

    /// "in the cage of 17 that starts in row 1, column 2"
    pub fn in_cage(&self, cells: &[Cell], sum: Option<u16>) -> String {
        let in_cell = self.in_cells([cells[0]]);
        match sum {
            Some(sum) => self.words.fill("cage.place", &[("sum", &sum), ("in_cell", &in_cell)]),
            None => self.words.fill("cage.place-no-sum", &[("in_cell", &in_cell)]),
        }
    }
}

fn cage_of<'m>(moment: &'m Moment) -> &'m CageWays {
    moment.step.grounds.cage().expect("a cage step has its cage")
}

/// "45 − 31 − 8 = 6": the lesser side taken from the greater.
fn arithmetic(run: &RunTotals) -> String {
    let (units, cages) = ([run.total, run.placed_outside], [run.enclosed, run.crossing_sum(), run.placed_inside]);
    let join = |amounts: &[u16], sign| {
        amounts.iter().filter(|&&amount| amount > 0).map(u16::to_string).collect::<Vec<_>>().join(sign)
    };
    let (greater, lesser) = if run.difference < 0 { (&cages[..], &units[..]) } else { (&units[..], &cages[..]) };
    let sides = [join(greater, " + "), join(lesser, " − ")].into_iter().filter(|side| !side.is_empty());
    format!("{} = {}", sides.collect::<Vec<_>>().join(" − "), run.difference.abs())
}
