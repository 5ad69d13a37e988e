//! The reasons of the killer steps, in words: what some blanks add up to, the argument about them, and its conclusion.

use std::fmt::Display;

use super::area::AreaTotals;
use super::argument::Argument;
use super::finders::Reason;
use super::sieve::{Cause, sets_past, units_holding};
use super::sum::{Filling, Sum, combinations, union};
use super::{Cage, CageRule};
use crate::language::{Moment, Narrator, Told, as_sum};
use crate::logic::{Places, Technique};
use crate::model::{Cell, DigitSet, Unit, UnitKind};

/// Beyond this many combinations, it is shorter to name the digits that none of them has.
const MOST_LISTED: usize = 4;
/// More innies or outies than this are counted, and not listed, since the area and its cages say which they are.
const MOST_NAMED: usize = 2;

impl Told for CageRule {
    fn outlying_cells(&self, moment: &Moment) -> Vec<Cell> {
        let area = moment.step.grounds.killer_reason().and_then(|reason| reason.area.as_ref());
        area.iter().flat_map(|area| &area.crossing).map(|&(first, _)| first).collect()
    }

    fn in_clue(&self, narrator: &Narrator, moment: &Moment) -> String {
        moment.clue_cells().first().map(|&cell| Teller::in_cage(narrator, moment, cell)).unwrap_or_default()
    }

    fn whereabouts(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        Some(narrator.words.fill("hints.cage", &[("cell", &narrator.short_cell(*moment.clue_cells().first()?))]))
    }

    fn why(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        let Some(teller) = Teller::new(narrator, moment) else {
            let key = if moment.clue_cells().len() == 1 { "cage.only-cell" } else { "hint.last-in-cage" };
            return Some(narrator.say_of_step(key, moment));
        };
        let (cell, _) = moment.placed().filter(|_| teller.sum.cells.len() > 1)?;
        let question = narrator.say("hint.one-digit", &[("in_cell", &narrator.in_cells([cell]))]);
        Some([teller.premise(), teller.argument(), vec![question]].concat().join(" "))
    }

    /// A step in one cage speaks of it as a whole, and of the few cells that give its causes.
    fn named_cells(&self, moment: &Moment) -> Option<Vec<Cell>> {
        let Some(reason) = moment.step.grounds.killer_reason() else { return Some(Vec::new()) };
        let mut cells = reason.named_cells();
        cells.extend(reason.owing_cells(&moment.board));
        Some(cells)
    }

    /// The rule of 45 spans several units, of which only a few cells matter.
    fn needs_all_notes(&self, technique: Technique) -> bool {
        use Technique::*;
        !matches!(technique, HiddenCage | InOutDifference | ClashingHiddenCage | LargeHiddenCage | InOutSums)
    }
}

pub(crate) fn reason(narrator: &Narrator, moment: &Moment) -> String {
    let teller = Teller::new(narrator, moment).expect("a killer step keeps its reason");
    [teller.premise(), teller.argument(), teller.conclusion()].concat().join(" ")
}

#[derive(Clone, Copy)]
struct Teller<'a> {
    narrator: &'a Narrator<'a>,
    moment: &'a Moment<'a>,
    reason: &'a Reason,
    sum: &'a Sum,
}

impl<'a> Teller<'a> {
    fn new(narrator: &'a Narrator, moment: &'a Moment) -> Option<Self> {
        moment.step.grounds.killer_reason().map(|reason| Self { narrator, moment, reason, sum: &reason.sum })
    }

    /// "in the cage of 17 that starts in row 1, column 2", for the cage that holds `cell`.
    fn in_cage(narrator: &Narrator, moment: &Moment, cell: Cell) -> String {
        let cage = moment.board.groups_of(cell).next().expect("the cell lies in a cage");
        let in_cell = narrator.in_cells([cage.cells[0]]);
        match cage.sum {
            Some(sum) => narrator.words.fill("cage.place", &[("sum", &sum), ("in_cell", &in_cell)]),
            None => narrator.words.fill("cage.place-no-sum", &[("in_cell", &in_cell)]),
        }
    }

    /// What the blanks add up to, and why.
    fn premise(self) -> Vec<String> {
        let Some(area) = &self.reason.area else { return vec![self.rest_of_cage()] };
        let differ = self.reason.argument.uses_combinations().then(|| self.say("run.all-differ", &[]));
        [Some(self.area_total(area)), self.area_parts(area), Some(self.balance(area)), differ]
            .into_iter()
            .flatten()
            .collect()
    }

    fn rest_of_cage(self) -> String {
        let (sum, placed) = (self.sum, self.moment.board.placed_in(self.moment.clue_cells()));
        // A placed digit is named only if it rules out a combination.
        let barred = placed & union(combinations(sum.cells.len(), sum.total).iter().copied());
        let key = match self.reason.argument {
            Argument::Subset { .. } => "cage.differ",
            Argument::Needs { .. } | Argument::OnlyPlace { .. } if sum.combinations.len() == 1 => "cage.known-set",
            _ if placed.is_empty() => "cage.cells-make",
            _ if barred.is_empty() || !self.reason.argument.uses_combinations() => "cage.blanks-make",
            _ => "cage.blanks-make-without",
        };
        self.say(
            key,
            &[
                ("in_cage", &Self::in_cage(self.narrator, self.moment, sum.cells[0])),
                ("count", &sum.cells.len()),
                ("rest", &sum.total),
                ("barred", &self.any_of(barred)),
                ("digits", &self.narrator.digits(union(sum.combinations.clone()))),
            ],
        )
    }

    fn area_total(self, area: &AreaTotals) -> String {
        let Self { narrator, moment, .. } = self;
        let starts = moment.units().map(|unit| unit.cells[0]);
        let in_run = match (moment.unit().kind, moment.units().count()) {
            (kind, 2..) if kind.is_line() => narrator.in_lines(kind, starts),
            (UnitKind::Region, 2..) => self.fill("run.several-regions", &[("in_cells", &narrator.in_cells(starts))]),
            _ => narrator.words.all_of(moment.units().map(|unit| narrator.in_unit(unit.id))),
        };
        self.say("run.total", &[("in_run", &in_run), ("sum", &area.total)])
    }

    /// What is set against the area's total.
    fn area_parts(self, area: &AreaTotals) -> Option<String> {
        let sums = Vec::from_iter(area.crossing.iter().map(|(_, sum)| sum.to_string())).join(" + ");
        let crossing = match (area.crossing.len(), area.placed_outside) {
            (1, 0) => "run.part-cage",
            (1, _) => "run.part-cage-less",
            (_, 0) => "run.part-cages",
            _ => "run.part-cages-less",
        };
        let parts = [
            ("run.part-whole", area.enclosed),
            (crossing, area.crossing_sum()),
            ("run.part-written", area.placed_inside),
        ];
        let parts =
            Vec::from_iter(parts.into_iter().filter(|&(_, sum)| sum > 0).map(|(key, sum)| {
                self.fill(key, &[("sum", &sum), ("sums", &sums), ("outside", &area.placed_outside)])
            }));
        let key = if parts.len() == 1 && area.crossing.len() < 2 { "run.counted" } else { "run.counted-together" };
        (!parts.is_empty())
            .then(|| self.say(key, &[("parts", &self.narrator.words.all_of(&parts)), ("sum", &area.counted())]))
    }

    /// What follows for the innies and the outies.
    fn balance(self, area: &AreaTotals) -> String {
        let sum = self.sum;
        let key = match (area.innies, sum.cells.len() - area.innies) {
            (1, 0) => "run.innie",
            (0, 1) => "run.outie",
            (..=MOST_NAMED, 0) | (0, ..=MOST_NAMED) => "run.named-make",
            (_, 0) => "run.innies-make",
            (0, _) => "run.outies-make",
            _ if sum.total == 0 => "run.sides-equal",
            _ => "run.side-exceeds",
        };
        let counted = area.counted();
        let arithmetic = format!("{} − {} = {}", area.total.max(counted), area.total.min(counted), sum.total);
        // A difference is clearest as solvers write it, with its cells by their short names.
        let [greater, lesser] = [sum.places() - sum.subtracted, sum.subtracted].map(|side| {
            Vec::from_iter(side.of_cells(&sum.cells).map(|cell| self.narrator.short_cell(cell))).join(" + ")
        });
        let (count, in_cells) = (sum.cells.len(), self.in_places(sum.places()));
        self.say(
            key,
            &[
                ("count", &count),
                ("in_cells", &in_cells),
                ("greater", &greater),
                ("lesser", &lesser),
                ("arithmetic", &arithmetic),
            ],
        )
    }

    /// The sentences between the premise and the conclusion.
    fn argument(self) -> Vec<String> {
        let Self { narrator, moment, sum, .. } = self;
        match self.reason.argument {
            Argument::Total(_) => Vec::new(),
            Argument::Keeps { kept, ref causes } if causes.is_empty() && sum.combinations.len() > MOST_LISTED => {
                vec![self.say("cage.in-no-set", &[("digits", &self.any_of(narrator.figure.digits() - kept))])]
            }
            Argument::Keeps { .. } => {
                let lost = match moment.placed() {
                    Some((cell, digit)) => moment.board.candidates(cell) - DigitSet::of(digit),
                    None => union(moment.struck().iter().map(|&(_, lost)| lost)),
                };
                self.sifted("cage.with-digit", lost, |set| !(set & lost).is_empty())
            }
            Argument::OnlyPlace { digit, .. } => {
                self.sifted("cage.without-digit", DigitSet::of(digit), |set| !set.contains(digit))
            }
            Argument::Needs { digits, .. } => self.sifted("cage.without-digit", digits, |set| !digits.is_subset(set)),
            Argument::Partners { known, partners } => vec![self.partners(known, partners)],
            Argument::Limit { places, is_upper, limit, ref beside, ref across } => {
                let [own, other] = if is_upper { ["least", "most"] } else { ["most", "least"] };
                let rest = if across.is_empty() { "others" } else { "beside" };
                let bounds = [(format!("cage.across-{other}"), across), (format!("cage.{rest}-{own}"), beside)];
                let bounds = bounds
                    .into_iter()
                    .filter(|(_, digits)| !digits.is_empty())
                    .map(|(key, digits)| self.fill(&key, &[("sum", &added(digits))]));
                let (bounds, in_cell) = (narrator.words.all_of(bounds), self.in_places(places));
                let key = match (is_upper, places.len()) {
                    (true, 1) => "cage.upper-limit",
                    (true, _) => "cage.upper-limits",
                    (false, 1) => "cage.lower-limit",
                    (false, _) => "cage.lower-limits",
                };
                vec![self.say(key, &[("in_cell", &in_cell), ("limit", &limit), ("bounds", &bounds)])]
            }
            Argument::Supposing { place, digit, ref rests, .. } => {
                let (in_cell, sums) = (self.in_places(Places::of(place)), self.sums(rests));
                let supposed = self.say("cage.with-note", &[("digit", &digit), ("in_cell", &in_cell), ("sums", &sums)]);
                vec![supposed, self.say("cage.objection", &[("causes", &self.causes())])]
            }
            Argument::Ways(ref ways) => {
                let way = |way: &Filling| {
                    let sides =
                        [sum.places() - sum.subtracted, sum.subtracted].into_iter().filter(|side| !side.is_empty());
                    let sides = sides.map(|side| added(&side.iter().map(|place| way[place]).collect()));
                    sides.reduce(|greater, lesser| {
                        self.fill("run.one-against", &[("greater", &greater), ("lesser", &lesser)])
                    })
                };
                vec![self.say("cage.in-order", &[("ways", &narrator.words.one_of(ways.iter().filter_map(way)))])]
            }
            Argument::Subset { ref cells, digits } => {
                let in_cells = narrator.in_cells(cells.iter().copied());
                vec![self.say("cage.taken-by", &[("in_cells", &in_cells), ("digits", &narrator.digits(digits))])]
            }
        }
    }

    /// Names the combinations that the causes leave. If the unwanted ones are fewer, it names those instead, in the
    /// phrase whose key is `supposing`, which is filled with `digits`.
    fn sifted(self, supposing: &str, digits: DigitSet, is_unwanted: impl Fn(DigitSet) -> bool) -> Vec<String> {
        let (sets, causes) = (&self.sum.combinations, self.reason.argument.causes());
        let left = sets_past(sets, causes);
        let unwanted = Vec::from_iter(sets.iter().copied().filter(|&set| is_unwanted(set)));
        // "Without 7 or 9" would read as having neither.
        let is_ambiguous = digits.has_several() && matches!(self.reason.argument, Argument::Needs { .. });
        let is_in_cage = self.reason.area.is_none();
        match (causes, &left[..]) {
            // The premise has already named the cage's only combination, so there is nothing to add.
            ([], [_]) if is_in_cage && !matches!(self.reason.argument, Argument::Keeps { .. }) => Vec::new(),
            ([], _) => {
                let sums = if let [only] = left[..] { self.narrator.digits(only) } else { self.sums(&left) };
                vec![self.say("cage.so-they-are", &[("sums", &sums)])]
            }
            _ if unwanted.len() < left.len() && !is_ambiguous => vec![
                self.say(supposing, &[("digits", &self.any_of(digits)), ("sums", &self.sums(&unwanted))]),
                self.say("cage.objection", &[("causes", &self.causes())]),
            ],
            _ => vec![self.say("cage.sets-left", &[("causes", &self.causes()), ("sums", &self.sums(&left))])],
        }
    }

    fn causes(self) -> String {
        let Self { narrator, moment, .. } = self;
        let is_supposing = matches!(self.reason.argument, Argument::Supposing { .. });
        let clause = |cause: &Cause| {
            let (key, digits) = match *cause {
                Cause::Unnoted(digits) if is_supposing => ("cage.cause-unnoted-others", self.any_of(digits)),
                Cause::Unnoted(digits) => ("cage.cause-unnoted", self.any_of(digits)),
                Cause::Confined(ref cells, digits) if cells.len() == 1 => ("cage.cause-cell", self.any_of(digits)),
                Cause::Confined(_, digits) => ("cage.cause-cells", narrator.digits(digits)),
                Cause::Crowded(_, digits) if is_supposing => ("cage.cause-crowded-others", self.any_of(digits)),
                Cause::Crowded(_, digits) => ("cage.cause-crowded", self.any_of(digits)),
                Cause::Owed(_, digit) => ("cage.cause-owed", narrator.digits([digit])),
                Cause::RivalCell(_, _, notes) => ("cage.cause-rival", self.any_of(notes)),
                Cause::RivalCage(_, _, ref sets) => ("cage.cause-rival-cage", self.sums(sets)),
            };
            let in_cells = match cause {
                Cause::RivalCage(_, cells, _) => Self::in_cage(narrator, moment, cells[0]),
                _ => narrator.in_cells(cause.cells().iter().copied()),
            };
            let in_unit = cause.unit().map(|unit| narrator.in_unit(unit)).unwrap_or_default();
            self.fill(key, &[("digits", &digits), ("in_cells", &in_cells), ("in_unit", &in_unit)])
        };
        Vec::from_iter(self.reason.argument.causes().iter().map(clause)).join(narrator.words.get("list.clauses"))
    }

    /// Tells how the notes of the `known` cell limit the other cell. It names the notes that the known cell lacks, if
    /// that is shorter and explains every strike.
    fn partners(self, known: usize, partners: DigitSet) -> String {
        let (sum, board) = (self.sum, &self.moment.board);
        let [notes, other_notes] = [known, 1 - known].map(|place| board.candidates(sum.cells[place]));
        let lost = other_notes - partners;
        let lacked = DigitSet::from_iter(lost.into_iter().filter_map(|digit| sum.partner(1 - known, digit)))
            & board.figure().digits();
        let is_own_partner = |digit| match sum.subtracted.is_empty() {
            true => Cage::sum_of([digit, digit]) == sum.total,
            false => sum.total == 0,
        };
        let (key, notes, partners) = if lacked.len() == lost.len() && lost.len() < notes.len() {
            ("cage.one-lacks", lacked, lost)
        } else if sum.must_differ(0, 1) && notes.into_iter().any(is_own_partner) {
            ("cage.one-and-different", notes, partners)
        } else {
            ("cage.one-and-other", notes, partners)
        };
        let in_cell = self.in_places(Places::of(known));
        self.say(key, &[("in_cell", &in_cell), ("notes", &self.any_of(notes)), ("partners", &self.any_of(partners))])
    }

    /// What the argument means for the digits that a sum needs, or for a cell that the step fills.
    fn conclusion(self) -> Vec<String> {
        let Self { narrator, moment, sum, .. } = self;
        let digits = narrator.digits(moment.step.digits);
        match (&self.reason.argument, moment.placed()) {
            (Argument::OnlyPlace { .. }, _) if self.reason.area.is_none() => {
                vec![self.say("cage.needed-here", &[("digit", &digits)])]
            }
            (Argument::OnlyPlace { .. }, _) => vec![self.say("run.needed-here", &[("digit", &digits)])],
            (&Argument::Needs { places, .. }, _) => {
                let units = self.cleared_units().map(|units| units.into_iter().map(|unit| narrator.in_unit(unit.id)));
                let (key, in_places) = match units.map(|units| narrator.words.all_of(units)) {
                    Some(in_units) if sum.combinations.len() == 1 && places == sum.places() => {
                        ("cage.all-lie", in_units)
                    }
                    Some(in_units) => ("cage.needed-in-unit", in_units),
                    None => ("cage.needed-in-cells", self.in_places(places)),
                };
                vec![self.say(key, &[("digits", &digits), ("in_places", &in_places)])]
            }
            (&Argument::Partners { known, .. }, _) if !moment.board.candidates(sum.cells[known]).has_several() => {
                Vec::new()
            }
            (Argument::Total(_) | Argument::Ways(_), _) | (_, None) => Vec::new(),
            (_, Some((cell, digit))) => vec![narrator.about_digit("cage.note-left", cell, digit)],
        }
    }

    /// The units that hold all the places of some needed digits and lose notes, if all the struck cells lie in them.
    fn cleared_units(self) -> Option<Vec<&'a Unit>> {
        let mut struck = Vec::from_iter(self.moment.struck().iter().map(|&(cell, _)| cell));
        let mut units = Vec::from_iter(units_holding(&self.moment.board, &self.moment.step.witnesses));
        units.retain(|unit| struck.extract_if(.., |cell| unit.cells.contains(cell)).count() > 0);
        struck.is_empty().then_some(units)
    }

    fn in_places(self, places: Places) -> String {
        self.narrator.in_cells(places.of_cells(&self.sum.cells))
    }

    /// "2, 3 or 5", or "2 to 7"
    fn any_of(self, digits: DigitSet) -> String {
        match (digits.lowest(), digits.highest()) {
            (Some(first), Some(last)) if digits.len() > 4 && first.index() + digits.len() == last.index() + 1 => {
                self.fill("cage.any-digit-from", &[("first", &first), ("last", &last)])
            }
            _ => self.narrator.words.one_of(digits),
        }
    }

    /// "1+4 or 2+3"
    fn sums(self, sets: &[DigitSet]) -> String {
        self.narrator.words.one_of(sets.iter().copied().map(as_sum))
    }

    fn say(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.narrator.say(key, values)
    }

    fn fill(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.narrator.words.fill(key, values)
    }
}

/// "1+2+1"
fn added(digits: &Filling) -> String {
    Vec::from_iter(digits.iter().map(ToString::to_string)).join("+")
}
