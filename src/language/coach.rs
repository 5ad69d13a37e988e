//! A step as the player tells it: where to look, and then why, with the digit or its cell held back where it can be.

use super::{Moment, Narrator};
use crate::logic::{CageWays, Grounds, Technique};
use crate::model::{Cell, Unit};
use crate::rules::Cage;

impl Narrator<'_> {
    /// "Look in row 4."
    pub fn where_to_look(&self, moment: &Moment) -> String {
        if let Some(cell) = moment.starting_cell() {
            return self.look_at(cell);
        }
        let in_place = match moment.step.grounds.cage() {
            Some(cage) => self.in_cage(&cage.cells, cage.sum),
            None => match &moment.home_units()[..] {
                lines @ [first, _, ..] if first.kind.is_line() => {
                    self.of_grid(self.in_lines(first.kind, lines.iter().map(|line| line.cells[0])), first.grid)
                }
                units => self.words.all_of(units.iter().map(|unit| self.in_unit(unit.id))),
            },
        };
        self.say("hint.look", &[("in_place", &in_place)])
    }

    /// The reason for a placement, as something for the reader to finish. A step that strikes notes is told whole.
    pub fn why(&self, moment: &Moment) -> String {
        let Some((cell, digit)) = moment.placed() else { return self.tell(moment) };
        let sentences = match moment.step.technique {
            Technique::CageLastCell => {
                Vec::from_iter(moment.step.grounds.cage().map(|cage| self.rest_of(cage, moment)))
            }
            Technique::FullHouse => vec![self.say("hint.full-house", &[("in_unit", &self.in_unit(moment.unit().id))])],
            Technique::HiddenSingleBox | Technique::HiddenSingleLine => self.one_place(moment),
            Technique::NakedSingle | Technique::SharedCell => {
                vec![self.say("hint.one-digit", &[("in_cell", &self.in_cells([cell]))]), self.reason(moment)]
            }
            Technique::Trial => vec![self.say("hint.trial", &[])],
            // A subtraction is left for the reader to work out.
            _ => vec![self.look_at(cell), self.reason(moment).replace(&format!(" = {digit}"), "")],
        };
        sentences.join(" ")
    }

    fn look_at(&self, cell: Cell) -> String {
        self.say("hint.look-at-cell", &[("in_cell", &self.in_cell_and_grids(cell))])
    }

    fn rest_of(&self, cage: &CageWays, moment: &Moment) -> String {
        let placed = Cage::sum_of(moment.board.placed_in(&cage.cells));
        let key = if cage.cells.len() == 1 { "cage.only-cell" } else { "hint.last-in-cage" };
        self.say(key, &[("in_cage", &self.in_cage(&cage.cells, cage.sum)), ("placed", &placed)])
    }

    fn one_place(&self, moment: &Moment) -> Vec<String> {
        let (step, digit) = (&moment.step, self.digits(moment.step.digits));
        let struck = Vec::from_iter(step.struck_earlier.iter().map(|&(cell, _)| cell));
        let causes = [("sandwich.struck", &struck), ("hint.blocked", &step.witnesses)];
        let causes = causes.into_iter().filter(|(_, cells)| !cells.is_empty()).map(|(key, cells)| {
            self.say(key, &[("digit", &digit), ("in_cells", &self.in_cells(cells.iter().copied()))])
        });
        let claim = self.say("hint.one-place", &[("digit", &digit), ("in_unit", &self.in_unit(moment.unit().id))]);
        [claim].into_iter().chain(causes).collect()
    }
}

impl<'p> Moment<'p> {
    /// The cell from which a reader finds the step, unless they find it from a unit or a cage.
    pub fn starting_cell(&self) -> Option<Cell> {
        let step = &self.step;
        match &step.grounds {
            Grounds::Chain(links) => Some(links[0].cell),
            Grounds::Supposition(supposition) => Some(supposition.links[0].cell),
            Grounds::Units if matches!(step.technique, Technique::XyWing | Technique::XyzWing) => {
                Some(step.witnesses[0])
            }
            Grounds::Units | Grounds::HiddenWindow(_) if step.units.is_empty() => {
                self.placed().map(|(cell, _)| cell).or(step.witnesses.first().copied())
            }
            _ => None,
        }
    }

    /// The units that hold the step's pattern, without those that only cross it.
    pub fn home_units(&self) -> Vec<&'p Unit> {
        let count = match self.step.technique {
            Technique::Pointing | Technique::Claiming | Technique::XWing | Technique::Swordfish => {
                self.step.units.len() / 2
            }
            _ => self.step.units.len(),
        };
        self.units().take(count).collect()
    }
}
