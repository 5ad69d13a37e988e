//! The diagrams of sandwich steps and of chains.

use super::*;
use crate::marks::{Shape, Side};
use crate::rules::Sandwich;
use crate::rules::sandwich::argument::Argument;

/// Every way to fill `line` from the `options` of its squares that makes `clue`.
fn ways(line: &[&Square], clue: u8, options: impl Fn(&Square) -> DigitSet) -> Vec<Vec<Digit>> {
    let mut ways = vec![Vec::new()];
    for square in line {
        let extend = |way: Vec<Digit>| {
            let free = options(square) - way.iter().copied().collect();
            free.into_iter().map(move |digit| [&way[..], &[digit]].concat())
        };
        ways = ways.into_iter().flat_map(extend).collect();
    }
    ways.retain(|way| Sandwich::sum_of(way.iter().copied()) == clue);
    ways
}

impl Reading<'_> {
    /// The line that has a label on this side, and the number that it says.
    fn label(&self, wanted: Side) -> [u8; 2] {
        let mut labels = self.diagram.marks.iter().filter_map(|mark| match &mark.shape {
            Shape::Label { side, index, text } if *side == wanted => Some([*index, text.parse().unwrap()]),
            _ => None,
        });
        labels.next().unwrap()
    }

    /// Tries every way to fill the row, from the drawn digits and marks: all agree with the claim.
    pub(super) fn check_sandwich(&self) {
        let [row, clue] = self.label(Side::Left);
        let row = self.squares(|square| square.at[0] == row);
        let options = |square: &Square| match square.digit {
            Some(digit) if square.emphasis != Some(Emphasis::Target) => DigitSet::of(digit),
            _ if square.wedged => Sandwich::FILLING,
            _ if square.notes.is_empty() => self.figure.digits(),
            _ => square.notes | Sandwich::FILLING,
        };
        let ways = ways(&row, clue, options);
        let mut spans = BTreeSet::new();
        for way in &ways {
            let agrees = |(square, &digit): (&&Square, &Digit)| {
                !square.struck.contains(digit) && square.digit.is_none_or(|drawn| drawn == digit)
            };
            assert!(row.iter().zip(way).all(agrees), "{way:?}");
            let ends = row.iter().zip(way).filter(|&(_, &digit)| Sandwich::CRUSTS.contains(digit));
            spans.insert(Vec::from_iter(ends.map(|(square, _)| square.at)));
        }
        assert_eq!(spans, self.diagram.brackets.iter().map(Vec::from).collect());
    }

    /// The row's clue gives the digit at the corner, and with it the column's clue gives the other.
    pub(super) fn check_turn(&self) {
        let ([row, row_clue], [column, column_clue]) = (self.label(Side::Left), self.label(Side::Top));
        for (axis, line, clue) in [(0, row, row_clue), (1, column, column_clue)] {
            let line = self.squares(|square| square.at[axis] == line);
            let is_asked =
                |square: &Square| square.emphasis == Some(Emphasis::Target) && (square.at[0] == row) == (axis == 0);
            let known = |square: &Square| square.digit.filter(|_| !is_asked(square));
            let ways = ways(&line, clue, |square| known(square).map_or(self.figure.digits(), DigitSet::of));
            let asked = line.iter().position(|square| is_asked(square)).unwrap();
            assert!(!ways.is_empty() && ways.iter().all(|way| Some(way[asked]) == line[asked].digit));
        }
    }
}

fn each_step(variant: Variant, seeds: u64, mut check: impl FnMut(&Moment, &Diagram)) {
    for verified in (0..seeds).filter_map(|seed| generate(Id { variant, level: Level::Expert, seed }).ok()) {
        for moment in Moment::path(&verified) {
            check(&moment, &Example::of_step(&moment, english(variant)).diagram);
        }
    }
}

#[test]
fn a_sandwich_diagram_rings_each_digit_that_bars_a_cell_and_marks_the_cells_without_a_crust() {
    let (mut barred, mut crustless) = (0, 0);
    each_step(Variant::Sandwich, 20, |Moment { board, step }, diagram| {
        let reading = Reading { figure: board.figure(), diagram };
        for bar in Argument::of(board, step).iter().flat_map(Argument::bars) {
            assert!(!board.candidates(bar.cell).contains(bar.digit));
            assert!(bar.by.is_none() || reading.witnessed(bar.cell).contains(bar.digit));
            barred += usize::from(bar.by.is_some());
        }
        for square in reading.squares(|square| square.wedged) {
            assert!(square.digit.is_none() && (board.candidates(square.cell) & Sandwich::CRUSTS).is_empty());
            crustless += 1;
        }
    });
    assert!(barred > 0 && crustless > 0);
}

#[test]
fn a_chain_ties_notes_that_are_drawn_and_a_strong_link_joins_the_only_two_places() {
    for (variant, seeds) in [(Variant::Classic, 150), (Variant::Windmill, 8)] {
        let mut strong = 0;
        each_step(variant, seeds, |moment, diagram| {
            for tie in &diagram.ties {
                let squares = tie.ends.map(|(at, _)| diagram.squares.iter().find(|square| square.at == at).unwrap());
                assert!(squares.iter().zip(tie.ends).all(|(square, (_, digit))| square.notes.contains(digit)));
                if tie.kind == TieKind::Strong {
                    let is_place = |cell: &&Cell| moment.board.candidates(**cell).contains(tie.ends[0].1);
                    let ends = BTreeSet::from(squares.map(|square| square.cell));
                    assert!(moment.units().any(|unit| ends == unit.cells.iter().filter(is_place).copied().collect()));
                    strong += 1;
                }
            }
        });
        assert!(strong > 0, "{variant}");
    }
}
