//! Greater-than: a sign between neighbours within a box points at the lesser digit. A missing sign says nothing.

use super::look::Crossing;
use super::{LinkForm, PairRule, Sign};
use crate::logic::Technique::*;
use crate::marks::{Ink, Pen, Shape};
use crate::model::UnitKind;

pub(super) const LESS: Sign = Sign {
    name: "sign",
    letters: ['l', 'g'],
    holds: |lesser, greater| lesser < greater,
    look: |edge| chevron(edge, [9, 15], 0.05),
    link: LinkForm::Thermometer,
};

pub(in crate::rules) static RULE: PairRule = PairRule {
    signs: &[LESS],
    missing_mark: None,
    is_marked: |figure, [one, other]| figure.common_unit(0, one, other).is_some_and(|unit| unit.kind == UnitKind::Box),
    thin: None,
    emblem: None,
    techniques: &[
        (MarkBesideDigit, "sign-beside-digit"),
        (SignExtreme, "sign-extreme"),
        (SignChain, "sign-chain"),
        (MarkNotes, "sign-notes"),
    ],
    link_keys: &["thermometer"],
    link_words: "Each short thermometer has the lesser of its two digits in its bulb.",
};

/// A chevron that points at the first cell of its pair, which holds the lesser digit. `across` and `along` are its
/// reach across the edge and along it, in hundredths of a cell, and `width` is that of its line.
pub(super) fn chevron(edge: Crossing, [across, along]: [i32; 2], width: f64) -> (Shape, char) {
    let points = [[across, -along], [-across, 0], [across, along]].map(|point| edge.point(point)).into();
    let character = match (edge.right, edge.down) {
        (1, _) => '<',
        (-1, _) => '>',
        (_, 1) => '^',
        _ => 'v',
    };
    (Shape::Path { points, pen: Pen::Round { width, ink: Ink::Black } }, character)
}

#[cfg(test)]
mod tests {
    use super::super::tests::read;
    use crate::marks::{self, Point, Shape};

    #[test]
    fn a_sign_points_at_the_lesser_digit() {
        let puzzle = read("greaterthan", "", "lg", "lg").unwrap();
        assert_eq!(puzzle.to_string(), format!("greaterthan~{:.<81}~{:.<72}{:.<72}", "", "lg", "lg"));
        let tips = marks::of(&puzzle).into_iter().map(|mark| match mark.shape {
            Shape::Path { points, .. } => (mark.cells[0].index(), mark.sign.unwrap(), points[1]),
            other => panic!("{other:?} is no chevron"),
        });
        let expected = [(0, '<', 0.91, 0.5), (2, '>', 2.09, 0.5), (0, '^', 0.5, 0.91), (10, 'v', 1.5, 1.09)];
        assert_eq!(Vec::from_iter(tips), expected.map(|(cell, sign, x, y)| (cell, sign, Point { x, y })));
    }

    #[test]
    fn givens_clash_with_a_sign_but_not_with_a_missing_one() {
        let clashes = |givens, across| read("greaterthan", givens, across, "").unwrap().clash().is_some();
        assert!(!clashes("37", "l") && !clashes("73", "") && clashes("37", "g") && clashes("9", "l"));
    }
}
