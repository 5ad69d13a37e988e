//! Reading the diagram of any pattern of notes, from pointing to the chains, with no knowledge of its technique.

use super::*;

type Note = (Cell, Digit);

/// Whether a technique reasons from notes and drawn units alone.
pub(super) fn is_pattern(technique: Technique) -> bool {
    let needs_more = matches!(technique, Technique::HiddenWindow | Technique::Leftovers | Technique::Trial);
    technique.rule().is_none() && !technique.suits_gentle() && !needs_more
}

impl Reading<'_> {
    /// The drawn notes can be settled, but not with any of the struck ones.
    pub(super) fn check_pattern(&self, moment: &Moment) {
        let choices = self.choices(moment);
        assert!(self.can_settle(&choices, &[]) && !self.struck().is_empty());
        for square in self.struck() {
            for digit in square.struck {
                assert!(!self.can_settle(&choices, &[(square.cell, digit)]), "{digit} at {:?}", square.at);
            }
        }
    }

    /// Each list of drawn notes of which one must be right: all those of a framed cell, or all of one digit in a
    /// shaded unit. A list that lacks one of the position's candidates would mislead, and does not count.
    fn choices(&self, Moment { board, .. }: &Moment) -> Vec<Vec<Note>> {
        let of_cell = |cell| Vec::from_iter(board.candidates(cell).into_iter().map(|digit| (cell, digit)));
        let mut choices = Vec::from_iter(self.marked(Emphasis::Witness).iter().map(|square| of_cell(square.cell)));
        let is_shaded = |&cell: &Cell| !self.squares(|square| square.cell == cell && square.shaded).is_empty();
        for unit in self.figure.units().filter(|unit| unit.cells.iter().all(is_shaded)) {
            for digit in board.missing(unit) {
                choices.push(board.places(unit, digit).cells(unit).map(|cell| (cell, digit)).collect());
            }
        }
        let is_framed = |&(cell, digit): &Note| {
            self.marked(Emphasis::Witness).iter().any(|square| square.cell == cell && square.notes.contains(digit))
        };
        choices.retain(|notes| notes.iter().all(is_framed));
        choices
    }

    /// Whether a note can be taken from each list, so that none clashes with another or with those already `taken`.
    fn can_settle(&self, choices: &[Vec<Note>], taken: &[Note]) -> bool {
        let Some((notes, rest)) = choices.split_first() else { return true };
        let clash = |a: Note, b: Note| if a.1 == b.1 { self.sees(a.0, b.0) } else { a.0 == b.0 };
        let mut free = notes.iter().filter(|&&note| !taken.iter().any(|&other| clash(note, other)));
        free.any(|&note| self.can_settle(rest, &[taken, &[note]].concat()))
    }
}
