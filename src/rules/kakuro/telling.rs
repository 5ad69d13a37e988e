//! The reasons of the kakuro steps, in words.
//!
//! Each is an argument that holds the digit back, which serves as the player's hint, and then a conclusion.

use super::area::Area;
use super::finders::{Crossing, Limit};
use super::remainder::{Obstacle, Remainder, notes_of};
use super::{Direction, KakuroRule, Run, combinations};
use crate::language::{Moment, Narrator, Told, as_sum, cases};
use crate::logic::{Confinement, Technique};
use crate::model::{Cell, Digit, DigitSet};

/// Beyond this many combinations, it is shorter to name the digits that none of them has.
const MOST_LISTED: usize = 3;

impl Told for KakuroRule {
    fn in_clue(&self, narrator: &Narrator, moment: &Moment) -> String {
        let teller = Teller { narrator, moment };
        match moment.step.grounds.details() {
            Some(run) => teller.in_run(run),
            None => narrator.in_cells([teller.cell()]),
        }
    }

    fn whereabouts(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        let teller = Teller { narrator, moment };
        Some(match moment.step.grounds.details() {
            Some(run) => teller.in_run(run),
            None => narrator.words.fill("hints.at", &[("cells", &narrator.short_cell(teller.cell()))]),
        })
    }

    fn why(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        let teller = Teller { narrator, moment };
        Some(match moment.step.technique {
            Technique::KakuroLastCell => {
                let (in_run, placed) = (teller.in_run(teller.run()), teller.run().placed.sum());
                narrator.say("kakuro.last-cell-hint", &[("in_run", &in_run), ("placed", &placed)])
            }
            _ => {
                let in_cell = narrator.in_cells([teller.cell()]);
                teller.argument() + " " + &narrator.say("hint.one-digit", &[("in_cell", &in_cell)])
            }
        })
    }

    /// Most steps speak of their run as a whole.
    fn named_cells(&self, moment: &Moment) -> Option<Vec<Cell>> {
        Some(match moment.step.technique {
            Technique::KakuroPartner | Technique::KakuroSubset => moment.step.witnesses.clone(),
            Technique::KakuroRange | Technique::KakuroSupposing => moment.struck().iter().map(|it| it.0).collect(),
            _ => Vec::new(),
        })
    }
}

pub(crate) fn reason(narrator: &Narrator, moment: &Moment) -> String {
    let teller = Teller { narrator, moment };
    if let Some(recalled) = teller.recalled_need() {
        return recalled;
    }
    Vec::from_iter([teller.argument()].into_iter().chain(teller.conclusion())).join(" ")
}

#[derive(Clone, Copy)]
struct Teller<'a> {
    narrator: &'a Narrator<'a>,
    moment: &'a Moment<'a>,
}

impl<'a> Teller<'a> {
    fn details<T: 'static>(self) -> &'a T {
        self.moment.step.grounds.details().expect("a kakuro step keeps the site of its technique")
    }

    fn run(self) -> &'a Remainder {
        self.details()
    }

    /// The cell that the step fills, or else the first that loses a note.
    fn cell(self) -> Cell {
        self.moment.placed().map_or_else(|| self.moment.struck()[0].0, |(cell, _)| cell)
    }

    fn argument(self) -> String {
        let Self { narrator, moment } = self;
        match moment.step.technique {
            Technique::KakuroLastCell => self.last_cell(),
            Technique::KakuroCrossing => {
                self.details::<Crossing>().runs.each_ref().map(|run| self.allows(run)).join(" ")
            }
            Technique::KakuroPartner => self.partner(),
            Technique::KakuroRange => self.limit(),
            Technique::KakuroNeeds => self.sifted(|set| !moment.step.digits.is_subset(set)),
            Technique::KakuroNotes => {
                let lost = notes_of(&moment.board, &self.run().blanks) - moment.step.digits;
                self.sifted(|set| !(set & lost).is_empty())
            }
            Technique::KakuroSubset => narrator.say_of_step("kakuro.subset", moment),
            Technique::KakuroArea => self.area(),
            Technique::KakuroWays => self.ways(),
            Technique::KakuroSupposing => self.supposing(),
            _ => self.allows(self.run()),
        }
    }

    /// A short reason why a run needs a digit. It is used only if the run's notes show that its combinations were
    /// worked out earlier.
    fn recalled_need(self) -> Option<String> {
        let Self { narrator, moment } = self;
        let run = (moment.step.technique == Technique::KakuroNeeds).then(|| self.run())?;
        let has_struck = run.digits() | run.placed != narrator.figure.digits()
            && notes_of(&moment.board, &run.blanks).is_subset(run.digits());
        let is_in_all = run.sets.iter().all(|&set| moment.step.digits.is_subset(set));
        let (makes, digit) = (self.makes(run), narrator.digits(moment.step.digits));
        (has_struck && is_in_all).then(|| narrator.say("kakuro.always", &[("makes", &makes), ("digit", &digit)]))
    }

    /// The sentence that names the digit of a placement, unless the argument has done so.
    fn conclusion(self) -> Option<String> {
        let Self { narrator, moment } = self;
        let (cell, digit) = moment.placed()?;
        let key = match moment.step.technique {
            Technique::KakuroCrossing => "kakuro.shared",
            Technique::KakuroNeeds => "kakuro.only-place",
            Technique::KakuroArea => {
                let [with_cell, without] = self.details::<Area>().totals();
                let arithmetic = format!("{with_cell} − {without} = {digit}");
                return Some(narrator.say("kakuro.area-difference", &[("arithmetic", &arithmetic)]));
            }
            _ if moment.step.digits == DigitSet::of(digit) => return None,
            _ => "kakuro.last-note",
        };
        Some(narrator.about_digit(key, cell, digit))
    }

    /// "in the 16 across in row 3". Where that line has the sum twice, the run goes by its first cell.
    fn in_run(self, run: &Remainder) -> String {
        let Self { narrator, moment } = self;
        let line = |run: &Run| {
            let start = narrator.figure.position(run.cells[0]);
            (run.direction, 1 + if run.direction == Direction::Across { start.row } else { start.column })
        };
        let alike = moment.board.puzzle().runs().filter(|other| other.sum == run.sum);
        let own = alike.clone().find(|other| *other.cells == *run.cells).map(line).expect("the run is the puzzle's");
        let (direction, number) = (own.0.name(), own.1);
        let key = match alike.filter(|&other| line(other) == own).count() {
            1 => format!("kakuro.line-{direction}"),
            _ => format!("kakuro.place-{direction}"),
        };
        narrator
            .words
            .fill(&key, &[("sum", &run.sum), ("line", &number), ("in_cell", &narrator.in_cells([run.cells[0]]))])
    }

    /// "1+4 or 2+3"
    fn sums(self, sets: impl IntoIterator<Item = DigitSet>) -> String {
        self.narrator.words.one_of(sets.into_iter().map(as_sum))
    }

    /// "in the 16 across in row 3, the 2 empty cells make 9", and which placed digits limit their combinations.
    fn makes(self, run: &Remainder) -> String {
        let barred = barring_digits(run);
        let key = match (run.placed.is_empty(), barred.is_empty()) {
            (true, _) => "kakuro.makes",
            (false, true) => "kakuro.makes-rest",
            (false, false) => "kakuro.makes-rest-without",
        };
        let (in_run, count, rest, barred) =
            (self.in_run(run), run.blanks.len(), run.rest(), self.narrator.any_digit(barred));
        self.narrator.words.fill(key, &[("in_run", &in_run), ("count", &count), ("rest", &rest), ("barred", &barred)])
    }

    /// A sentence that is only what the run's blanks make.
    fn states(self, run: &Remainder) -> String {
        self.narrator.say("kakuro.states", &[("makes", &self.makes(run))])
    }

    /// What a run's sum and placed digits allow in its blanks.
    fn allows(self, run: &Remainder) -> String {
        let absent = self.narrator.figure.digits() - run.digits();
        if run.sets.len() <= MOST_LISTED || absent.is_empty() {
            return self.lists(run);
        }
        self.narrator.say("kakuro.never", &[("makes", &self.makes(run)), ("absent", &self.narrator.any_digit(absent))])
    }

    /// What a run's blanks make, and each combination that does so.
    fn lists(self, run: &Remainder) -> String {
        let sums = self.sums(run.sets.iter().copied());
        self.narrator.say("kakuro.only", &[("makes", &self.makes(run)), ("sums", &sums)])
    }

    fn last_cell(self) -> String {
        let run = self.run();
        let placed = run.cells.iter().filter_map(|&cell| self.moment.board.digit(cell));
        let arithmetic = placed.fold(run.sum.to_string(), |text, digit| format!("{text} − {digit}"));
        let arithmetic = format!("{arithmetic} = {}", run.rest());
        self.narrator.say("kakuro.last-cell", &[("in_run", &self.in_run(run)), ("arithmetic", &arithmetic)])
    }

    fn partner(self) -> String {
        let (Self { narrator, moment }, run) = (self, self.run());
        let known = moment.step.witnesses[0];
        let notes = moment.board.candidates(known);
        let would_repeat = |digit: Digit| 2 * u16::from(digit.get()) == run.rest();
        let key = if notes.into_iter().any(would_repeat) { "kakuro.partner-differs" } else { "kakuro.partner" };
        let (in_cell, notes, partners) =
            (narrator.in_cells([known]), self.narrator.any_digit(notes), self.narrator.any_digit(moment.step.digits));
        self.states(run)
            + " "
            + &narrator.say(key, &[("in_cell", &in_cell), ("notes", &notes), ("partners", &partners)])
    }

    fn limit(self) -> String {
        let (Self { narrator, moment }, run) = (self, self.run());
        let Limit { is_least, others, .. } =
            Limit::on(&moment.board, run, self.cell()).expect("the step found a limit");
        let (in_cell, limit) = (narrator.in_cells([self.cell()]), run.rest() - u16::from(others.sum()));
        let others = format!("{} = {}", as_sum(others).replace('+', " + "), others.sum());
        let key = if is_least { "kakuro.at-most" } else { "kakuro.at-least" };
        self.states(run) + " " + &narrator.say(key, &[("in_cell", &in_cell), ("others", &others), ("limit", &limit)])
    }

    /// Names few things in the notes that together rule out every combination that `is_unwanted`, and what they leave.
    fn sifted(self, is_unwanted: impl Fn(DigitSet) -> bool) -> String {
        let (Self { narrator, moment }, run) = (self, self.run());
        let mut unwanted = Vec::from_iter(run.sets.iter().copied().filter(|&set| is_unwanted(set)));
        if unwanted.is_empty() {
            return self.lists(run);
        }
        let mut named = Vec::new();
        while !unwanted.is_empty() {
            let spared = |obstacle: &Obstacle| unwanted.iter().filter(|&&set| !obstacle.rules_out(set)).count();
            let widest = run.obstacles(&moment.board).min_by_key(spared).expect("a run with blanks has notes");
            unwanted.retain(|&set| !widest.rules_out(set));
            named.push(widest);
        }
        let mut unnoted = DigitSet::EMPTY;
        let mut sentences = vec![self.states(run)];
        for obstacle in &named {
            match obstacle {
                Obstacle::Unnoted(digits) => unnoted |= *digits,
                Obstacle::Confined(cells, digits) => {
                    let (key, digits) = match cells.len() {
                        1 => ("kakuro.confined-one", self.narrator.any_digit(*digits)),
                        _ => ("kakuro.confined", narrator.digits(*digits)),
                    };
                    let in_cells = narrator.in_cells(cells.iter().copied());
                    sentences.push(narrator.say(key, &[("in_cells", &in_cells), ("digits", &digits)]));
                }
            }
        }
        if !unnoted.is_empty() {
            sentences.insert(1, narrator.say("kakuro.unnoted", &[("digits", &self.narrator.any_digit(unnoted))]));
        }
        sentences.push(narrator.say("kakuro.leaves", &[("sums", &self.sums(run.sets_past(named.into_iter())))]));
        sentences.join(" ")
    }

    fn area(self) -> String {
        let (narrator, area) = (self.narrator, self.details::<Area>());
        let side = |(runs, total): (&Vec<Remainder>, u16)| {
            let rests = Vec::from_iter(runs.iter().map(|run| run.rest().to_string())).join(" + ");
            let arithmetic = if runs.len() == 1 { rests } else { format!("{rests} = {total}") };
            let in_runs = narrator.words.all_of(runs.iter().map(|run| self.in_run(run)));
            narrator.say("kakuro.area-side", &[("in_runs", &in_runs), ("arithmetic", &arithmetic)])
        };
        let same = narrator.say("kakuro.area-same", &[("in_cell", &narrator.in_cells([area.cell]))]);
        Vec::from_iter(area.sides.iter().zip(area.totals()).map(side).chain([same])).join(" ")
    }

    fn ways(self) -> String {
        let (Self { narrator, moment }, run) = (self, self.run());
        let way = |digits: Vec<Digit>| Vec::from_iter(digits.iter().map(Digit::to_string)).join("+");
        let ways = narrator.words.one_of(run.fit(&moment.board).ways().map(way));
        self.states(run) + " " + &narrator.say("kakuro.ways", &[("ways", &ways)])
    }

    fn supposing(self) -> String {
        let (Self { narrator, moment }, run) = (self, self.run());
        let supposed = moment.step.digits;
        let rests = run.sets.iter().filter(|&&set| supposed.is_subset(set)).map(|&set| set - supposed);
        let (in_cell, digit) = (narrator.in_cells([self.cell()]), narrator.digits(supposed));
        let sums = self.sums(rests.clone());
        let supposing = narrator.say("kakuro.supposing", &[("in_cell", &in_cell), ("digit", &digit), ("sums", &sums)]);
        let others = run.blanks_but(self.cell());
        let shortages =
            rests.filter_map(|set| Some((as_sum(set), Confinement::shortage(&moment.board, &others, set)?)));
        [self.states(run), supposing, cases::refuted(narrator, shortages)].join(" ")
    }
}

/// The fewest of a run's placed digits that rule out all the combinations that its blanks cannot hold.
fn barring_digits(run: &Remainder) -> DigitSet {
    let sets = combinations(run.blanks.len(), run.rest());
    let are_enough = |digits: DigitSet| sets.iter().filter(|&&set| (set & digits).is_empty()).count() == run.sets.len();
    run.placed.subsets().filter(|&digits| are_enough(digits)).min_by_key(|digits| digits.len()).unwrap_or(run.placed)
}
