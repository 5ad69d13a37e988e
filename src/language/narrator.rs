//! A step put into words: what to write or strike out, and why.
//!
//! Places go by the whole figure's rows and columns, from 1. Every name of a place comes with its preposition, as in
//! "in row 7", so that no language has to inflect it further.

use std::fmt::Display;

use super::wording::unit_topics;
use super::{Moment, Phrases, Symbols, strikes};
use crate::logic::{Board, Technique, Value};
use crate::model::{Cell, Digit, DigitSet, Figure, Position, Unit, UnitId, UnitKind};
use crate::rules::Rule;

/// How a technique's steps are put into words.
pub(crate) enum Telling {
    /// By the phrase with this key, which [`Narrator::say_of_step`] fills in.
    Phrase(&'static str),
    /// By a function, which chooses among phrases or joins several.
    By(fn(&Narrator, &Moment) -> String),
}

/// The ways in which a rule can change how its steps are put into words. The defaults go by a step's cells, digits and
/// phrase.
pub(crate) trait Told {
    /// Names the clue of a step, with its preposition.
    fn in_clue(&self, narrator: &Narrator, moment: &Moment) -> String {
        narrator.in_cells(moment.clue_cells().iter().copied())
    }

    /// The key under `[technique]` of a name that suits this puzzle better than the usual one.
    fn technique_name(&self, _moment: &Moment) -> Option<&'static str> {
        None
    }

    /// Where a printed hint sends the reader.
    fn whereabouts(&self, _narrator: &Narrator, _moment: &Moment) -> Option<String> {
        None
    }

    /// The reason for a placement as the player gives it, with the digit held back.
    fn why(&self, _narrator: &Narrator, _moment: &Moment) -> Option<String> {
        None
    }

    /// The cells that the words name, if they are not the step's witnesses. A cell that is filled is added to them.
    fn named_cells(&self, _moment: &Moment) -> Option<Vec<Cell>> {
        None
    }

    /// A cell of each cage that the step counts although it sticks out of the step's area.
    fn outlying_cells(&self, _moment: &Moment) -> Vec<Cell> {
        Vec::new()
    }

    /// Whether a reader needs the notes of the step's whole area, and not only those of the cells that are named.
    fn needs_all_notes(&self, _technique: Technique) -> bool {
        true
    }
}

/// Tells the steps of one figure in one language.
#[derive(Clone, Copy)]
pub(crate) struct Narrator<'a> {
    pub words: &'a Phrases,
    /// This must be the puzzle's own figure, since the variant's figure lacks a jigsaw's regions.
    pub figure: &'a Figure,
    pub symbols: &'a Symbols,
}

impl<'a> Narrator<'a> {
    /// "2, 3 and 5". Every digit in a sentence comes through here, so that it prints as the grids do.
    pub fn digits(&self, digits: impl IntoIterator<Item = Digit>) -> String {
        self.words.all_of(digits.into_iter().map(|digit| self.symbols.of(digit)))
    }

    /// "2, 3 or 5"
    pub fn any_digit(&self, digits: DigitSet) -> String {
        self.words.one_of(digits.into_iter().map(|digit| self.symbols.of(digit)))
    }

    /// A text written for the digits 1 to 9, with this figure's first and last digit in their place.
    pub fn with_own_range(&self, text: &str) -> String {
        let range = |first: &str, last: &str| self.words.fill("list.range", &[("first", &first), ("last", &last)]);
        let digits = self.figure.digits();
        text.replace(&range("1", "9"), &range(&self.digits(digits.lowest()), &self.digits(digits.highest())))
    }

    /// A placement and then its reason, or a pattern and then what it strikes out.
    pub fn tell(&self, moment: &Moment) -> String {
        let sentences = match moment.placed() {
            Some((cell, digit)) => [self.about_digit("step.write", cell, digit), self.reason(moment)],
            None => [self.reason(moment), strikes::order(self, moment)],
        };
        sentences.join(" ")
    }

    /// A sentence that names a digit and its cell.
    pub fn about_digit(&self, key: &str, cell: Cell, digit: Digit) -> String {
        self.say(key, &[("digit", &self.digits([digit])), ("in_cell", &self.in_cell_and_grids(cell))])
    }

    /// A step as a statement, and not as an instruction. Some languages word an instruction differently for a child.
    pub fn describe(&self, moment: &Moment) -> String {
        let Some((cell, digit)) = moment.placed() else { return self.reason(moment) };
        let goes = self.say("step.goes", &[("digit", &self.digits([digit])), ("in_cell", &self.in_cells([cell]))]);
        goes + " " + &self.reason(moment)
    }

    /// What a reader of the steps of this figure and these rules must know, sentence by sentence.
    pub fn terms(&self, rules: &[Rule]) -> Vec<String> {
        let of_unit = |topic| self.words.get(&format!("terms.{topic}"));
        let of_rule = |rule: &Rule| self.words.find(&format!("{rule}.terms"));
        let sight = unit_topics(self.figure).map(of_unit).chain(rules.iter().filter_map(of_rule));
        let terms = [self.words.get("terms.counting")].into_iter().chain(sight);
        terms.map(str::to_owned).chain(self.symbols_note()).collect()
    }

    /// A sentence that says which symbols are meant by "digits", or `None` if the digits are printed as numbers.
    pub fn symbols_note(&self) -> Option<String> {
        if self.symbols.are_numbers() {
            return None;
        }
        Some(self.say("terms.symbols", &[("digits", &self.digits(self.figure.digits()))]))
    }

    /// The name of a step's technique, as its lesson has it. A hidden single in a region, a diagonal or a window is
    /// named after that unit, and a rule may supply a name of its own.
    pub fn technique(&self, moment: &Moment) -> &'a str {
        let unusual = moment.units().map(|unit| unit.kind).find(|&kind| !kind.is_line() && kind != UnitKind::Box);
        match (moment.step.technique, unusual) {
            (Technique::HiddenSingleBox | Technique::HiddenSingleLine, Some(kind)) => {
                self.words.get(&format!("technique.hidden-single-{kind}"))
            }
            (technique, _) => (moment.told().and_then(|rule| rule.technique_name(moment)))
                .and_then(|name| self.words.find(&format!("technique.{name}")))
                .unwrap_or_else(|| self.words.technique(technique)),
        }
    }

    /// The step told after the name of its technique.
    pub fn name_and_tell(&self, moment: &Moment) -> String {
        let technique = self.technique(moment);
        self.say("step.named", &[("technique", &technique), ("sentences", &self.tell(moment))])
    }

    /// What each of a shared cell's two grids allows in it.
    pub fn allowances(&self, board: &Board, cell: Cell, grids: [usize; 2]) -> String {
        let [in_first, in_second] = grids.map(|grid| self.in_grid(grid));
        let [first, second] = grids.map(|grid| self.digits(board.allowed_in(grid, cell)));
        self.say(
            "step.shared-cell",
            &[("in_first", &in_first), ("first", &first), ("in_second", &in_second), ("second", &second)],
        )
    }

    /// A phrase as a sentence, in the form that suits the figure. It is capitalised last, since it may start with a
    /// filled-in place.
    pub fn say(&self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        capitalised(&self.words.fill(&self.words.key_for(key, self.figure), values))
    }

    /// Why a step holds, told as its row in the table of techniques says.
    pub(super) fn reason(&self, moment: &Moment) -> String {
        match (moment.step.grounds.clue().and_then(|clue| clue.phrase), moment.step.technique.telling()) {
            (Some(key), _) | (None, Telling::Phrase(key)) => self.say_of_step(key, moment),
            (None, Telling::By(tell)) => tell(self, moment),
        }
    }

    /// A phrase with the values of a step's clue, and with those that every step has: `{digits}` or `{digit}`,
    /// its witnesses as `{in_cells}`, its first two units as `{in_unit}` and `{in_other}`, and its clue as `{in_clue}`.
    /// The last also goes by the name of its rule, as in `{in_cage}`.
    pub fn say_of_step(&self, key: &str, moment: &Moment) -> String {
        let step = &moment.step;
        let mut values = step.grounds.clue().map_or(Vec::new(), |clue| clue.values.clone());
        values.extend(["digit", "digits"].map(|name| (name, Value::Digits(step.digits))));
        values.push(("in_cells", Value::Cells(step.witnesses.clone())));
        values.extend(["in_unit", "in_other"].into_iter().zip(step.units.iter().copied().map(Value::Unit)));
        let mut texts = Vec::new();
        for (name, value) in values {
            let text = match value {
                Value::Digits(digits) => {
                    texts.push((format!("any_{name}"), self.any_digit(digits)));
                    self.digits(digits)
                }
                Value::Cells(cells) => self.in_cells(cells),
                Value::Unit(unit) => self.in_unit(unit),
                Value::Text(text) => text,
            };
            texts.push((name.to_owned(), text));
        }
        if let Some(rule) = step.technique.rule() {
            let in_clue = rule.told().in_clue(self, moment);
            texts.extend([(format!("in_{rule}"), in_clue.clone()), ("in_clue".to_owned(), in_clue)]);
        }
        self.say(key, &Vec::from_iter(texts.iter().map(|(name, text)| (name.as_str(), text as _))))
    }

    /// "R3C4"
    pub fn short_cell(&self, cell: Cell) -> String {
        let Position { row, column } = self.figure.position(cell);
        self.words.fill("hints.cell", &[("row", &(row + 1)), ("column", &(column + 1))])
    }

    /// "in the top grid"
    pub fn in_grid(&self, grid: usize) -> String {
        self.words.fill("place.grid", &[("grid", &self.grid_adjective(grid))])
    }

    /// "in row 7, column 8, in the top and middle grids"
    pub fn in_cell_and_grids(&self, cell: Cell) -> String {
        let in_cell = self.in_cells([cell]);
        let in_grids = match self.figure.grids_of(cell).collect::<Vec<_>>()[..] {
            [grid] if self.figure.has_overlaps() => self.in_grid(grid),
            [middle, outer] => self.words.fill(
                "place.two-grids",
                &[("outer", &self.grid_adjective(outer)), ("middle", &self.grid_adjective(middle))],
            ),
            [] | [_] => return in_cell,
            ref grids => self.words.fill("place.many-grids", &[("count", &grids.len())]),
        };
        self.words.fill("place.cell-and-grids", &[("in_cell", &in_cell), ("in_grids", &in_grids)])
    }

    /// "in row 1, column 2 and in row 3, columns 4 and 5", or "in rows 3 and 5, column 4"
    pub fn in_cells(&self, cells: impl IntoIterator<Item = Cell>) -> String {
        let mut positions: Vec<_> = cells.into_iter().map(|cell| self.figure.position(cell)).collect();
        positions.sort();
        if let [first, _, ..] = positions[..]
            && positions.iter().all(|position| position.column == first.column)
        {
            let rows = self.words.all_of(positions.iter().map(|position| position.row + 1));
            return self.words.fill("place.cells-of-column", &[("rows", &rows), ("column", &(first.column + 1))]);
        }
        self.words.all_of(positions.chunk_by(|a, b| a.row == b.row).map(|row| {
            let columns = self.words.all_of(row.iter().map(|position| position.column + 1));
            let key = if row.len() == 1 { "place.cell" } else { "place.cells-of-row" };
            self.words.fill(key, &[("row", &(row[0].row + 1)), ("columns", &columns)])
        }))
    }

    /// "in row 7 of the top grid", or "in the centre box"
    pub fn in_unit(&self, unit: UnitId) -> String {
        let unit = &self.figure[unit];
        let Position { row, column } = self.figure.position(unit.cells[0]);
        let shape = self.figure.shape();
        let span = |first: u8, length: u8| format!("{}–{}", first + 1, first + length);
        let in_unit = match unit.kind {
            UnitKind::Row => self.words.fill("place.row", &[("row", &(row + 1))]),
            UnitKind::Column => self.words.fill("place.column", &[("column", &(column + 1))]),
            // Such a box is named by its rows and columns. Only a grid of three boxes by three has names for them, and
            // "the top-left box of the top-right grid" would be hard to find.
            UnitKind::Box if self.figure.has_overlaps() || (shape.box_height, shape.box_width) != (3, 3) => {
                self.words.fill(
                    "place.box",
                    &[("rows", &span(row, shape.box_height)), ("columns", &span(column, shape.box_width))],
                )
            }
            UnitKind::Box => self.words.get(&format!("place.box-{}", unit.index + 1)).to_owned(),
            UnitKind::Region => self.words.fill("place.region", &[("row", &(row + 1)), ("column", &(column + 1))]),
            UnitKind::Diagonal | UnitKind::Window => {
                self.words.get(&format!("place.{}-{}", unit.kind, unit.index + 1)).to_owned()
            }
        };
        self.of_grid(in_unit, unit.grid)
    }

    /// "in the rest of column 5", or "everywhere else in the centre box"
    pub fn in_rest_of(&self, unit: UnitId) -> String {
        let Unit { kind, grid, ref cells, .. } = self.figure[unit];
        if !kind.is_line() {
            return self.words.fill("place.elsewhere", &[("in_unit", &self.in_unit(unit))]);
        }
        let Position { row, column } = self.figure.position(cells[0]);
        let in_rest =
            self.words.fill(&format!("place.rest-of-{kind}"), &[("row", &(row + 1)), ("column", &(column + 1))]);
        self.of_grid(in_rest, grid)
    }

    /// "in rows 2 and 7": the rows, or else the columns, that pass through `cells`.
    pub fn in_lines(&self, kind: UnitKind, cells: impl IntoIterator<Item = Cell>) -> String {
        let positions = cells.into_iter().map(|cell| self.figure.position(cell));
        match kind {
            UnitKind::Row => {
                self.words.fill("place.rows", &[("rows", &self.words.all_of(positions.map(|at| at.row + 1)))])
            }
            UnitKind::Box | UnitKind::Region | UnitKind::Diagonal | UnitKind::Window => {
                unreachable!("only rows and columns are lines")
            }
            UnitKind::Column => {
                self.words.fill("place.columns", &[("columns", &self.words.all_of(positions.map(|at| at.column + 1)))])
            }
        }
    }

    /// Adds the grid to a unit's name, if the figure has several.
    pub fn of_grid(&self, in_unit: String, grid: usize) -> String {
        if !self.figure.has_overlaps() {
            return in_unit;
        }
        self.words.fill("place.unit-of-grid", &[("in_unit", &in_unit), ("grid", &self.grid_adjective(grid))])
    }

    fn grid_adjective(&self, grid: usize) -> &str {
        self.words.get(&format!("grid.{}", self.figure.grids()[grid].name))
    }
}

pub(crate) fn capitalised(phrase: &str) -> String {
    let mut letters = phrase.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// "2+3+7"
pub(crate) fn as_sum(set: DigitSet) -> String {
    set.into_iter().map(|digit| digit.to_string()).collect::<Vec<_>>().join("+")
}
