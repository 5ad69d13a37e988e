//! One stage of a hint: some words, and what the board shows meanwhile.

use std::collections::BTreeSet;

use serde::Serialize;

use crate::language::{Moment, Narrator, coach};
use crate::logic::Grounds;
use crate::model::{Cell, DigitSet, Unit};

#[derive(Debug, Default, Serialize)]
pub(super) struct Remark {
    pub title: Option<String>,
    pub text: String,
    pub area: BTreeSet<Cell>,
    pub cells: BTreeSet<Cell>,
    pub notes: Vec<Notes>,
    /// The cells of each clue on which the words rest.
    pub clues: BTreeSet<BTreeSet<Cell>>,
    pub lent: Vec<Lent>,
}

/// A cell's candidates, and those of them that are ruled out.
#[derive(Debug, Serialize)]
pub(super) struct Notes {
    pub cell: Cell,
    pub digits: DigitSet,
    pub struck: DigitSet,
}

/// A digit that a reason needs, and that the reader has not entered.
#[derive(Debug, Serialize)]
pub(super) struct Lent {
    cell: Cell,
    digit: u8,
}

impl Remark {
    /// Where to look for a step.
    pub fn look(moment: &Moment, narrator: Narrator) -> Self {
        let area = match (moment.starting_cell(), moment.clue_cells()) {
            (Some(cell), _) => [cell].into(),
            (None, []) => cells_of(moment.home_units()),
            (None, clue) => clue.iter().copied().collect(),
        };
        Self {
            title: Some(narrator.technique(moment).to_owned()),
            text: coach::where_to_look(&narrator, moment),
            area,
            ..Self::default()
        }
    }

    /// Why a step holds, after the `earlier` steps of its hint.
    pub fn reason(moment: &Moment, earlier: &[Moment], narrator: Narrator) -> Self {
        let is_used = |&(cell, digits): &(Cell, DigitSet)| {
            moment.step.struck_earlier.iter().any(|&(rival, lost)| rival == cell && !(digits & lost).is_empty())
        };
        let used = earlier.iter().filter(|earlier| earlier.struck().iter().any(is_used));
        Self {
            title: Some(narrator.technique(moment).to_owned()),
            text: coach::why(&narrator, moment),
            area: moment.area(),
            cells: moment.named_cells(),
            notes: notes(moment),
            clues: used.chain([moment]).flat_map(clues).collect(),
            lent: lent(moment),
        }
    }
}

/// The digits of a step's position that are not the reader's.
pub(super) fn lent(Moment { board, .. }: &Moment) -> Vec<Lent> {
    let blanks = board.figure().cells().filter(|&cell| board.puzzle().given(cell).is_none());
    blanks.filter_map(|cell| Some(Lent { cell, digit: board.digit(cell)?.get() })).collect()
}

pub(super) fn cells_of<'a>(units: impl IntoIterator<Item = &'a Unit>) -> BTreeSet<Cell> {
    units.into_iter().flat_map(|unit| &unit.cells).copied().collect()
}

fn notes(moment: &Moment) -> Vec<Notes> {
    let (step, board) = (&moment.step, &moment.board);
    let struck = if moment.placed().is_some() { &step.struck_earlier } else { moment.struck() };
    let cells = BTreeSet::from_iter(struck.iter().map(|&(cell, _)| cell).chain(moment.noted_cells()));
    let notes = |cell| {
        let struck = struck.iter().filter(|strike| strike.0 == cell).flat_map(|&(_, digits)| digits).collect();
        Notes { cell, digits: board.candidates(cell) | struck, struck }
    };
    cells.into_iter().filter(|&cell| board.digit(cell).is_none()).map(notes).collect()
}

/// The clues from which a step itself reasons. A cage or a run also counts if only it lets a witness rule a digit out.
fn clues(moment: &Moment) -> Vec<BTreeSet<Cell>> {
    let (step, board, area) = (&moment.step, &moment.board, moment.area());
    let groups = |cell| board.groups_of(cell).map(|group| BTreeSet::from_iter(group.cells.iter().copied()));
    if matches!(step.grounds, Grounds::Clue(_)) {
        return moment.outlying_cells().into_iter().flat_map(groups).chain([area]).collect();
    }
    let Some((placed, _)) = moment.placed() else { return Vec::new() };
    let is_rival = |&cell: &Cell| board.digit(cell).is_none() && (cell == placed) == step.units.is_empty();
    let sees_by_unit = |cell, witness| board.figure().units_of(cell).any(|unit| unit.cells.contains(witness));
    let blocking = |rival| {
        let far = step.witnesses.iter().filter(move |witness| !sees_by_unit(rival, witness));
        groups(rival).filter(move |group| far.clone().any(|witness| group.contains(witness)))
    };
    area.into_iter().filter(is_rival).flat_map(blocking).collect()
}
