//! The killer diagrams, whose cages are read from the outlines and sums that are drawn.

use super::*;
use crate::marks::{Mark, Shape};
use crate::rules::Cage;

/// Whether the middle of a square lies within an outline.
fn encloses(outline: &Mark, square: &Square) -> bool {
    let [y, x] = square.at.map(|line| f64::from(line) + 0.5);
    let Shape::Outline { corners, .. } = &outline.shape else { return false };
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    sides.filter(|(from, to)| from.x > x && (from.y < y) != (to.y < y)).count() % 2 == 1
}

fn sum_of(outline: &Mark) -> i32 {
    if let Shape::Outline { label: Some(sum), .. } = &outline.shape { sum.parse().unwrap() } else { 0 }
}

impl Reading<'_> {
    /// Every way to give `squares` different digits with this sum, from what each shows.
    fn ways(&self, squares: &[&Square], sum: i32) -> Vec<Vec<Digit>> {
        let mut ways = vec![Vec::new()];
        for square in squares {
            let shown = square.digit.map_or(square.notes, DigitSet::of);
            let options = if square.emphasis == Some(Emphasis::Target) { self.figure.digits() } else { shown };
            let extend = |way: Vec<Digit>| {
                let free = options - way.iter().copied().collect();
                free.into_iter().map(move |digit| [&way[..], &[digit]].concat())
            };
            ways = ways.into_iter().flat_map(extend).collect();
        }
        ways.retain(|way| i32::from(Cage::sum_of(way.iter().copied())) == sum);
        assert!(!ways.is_empty());
        ways
    }

    /// Each way has the target's digit, and rules out every struck note.
    fn check_ways(&self, squares: &[&Square], sum: i32) {
        for way in self.ways(squares, sum) {
            let filled = || squares.iter().zip(&way);
            assert!(filled().all(|(square, &digit)| square.digit.is_none_or(|shown| shown == digit)), "{way:?}");
            for loser in self.struck() {
                if let Some((_, &digit)) = filled().find(|(square, _)| square.cell == loser.cell) {
                    assert!(!loser.struck.contains(digit), "{way:?}");
                } else {
                    let seen = filled().filter(|(square, _)| self.sees(square.cell, loser.cell));
                    assert!(loser.struck.is_subset(seen.map(|(_, &digit)| digit).collect()), "{way:?}");
                }
            }
        }
        assert!(
            self.marked(Emphasis::Target).iter().all(|target| squares.iter().any(|square| square.cell == target.cell))
        );
    }

    pub(super) fn check_cage(&self) {
        let is_shaded = |outline: &&Mark| self.diagram.squares.iter().all(|s| s.shaded == encloses(outline, s));
        let cage = self.diagram.marks.iter().find(is_shaded).unwrap();
        self.check_ways(&self.squares(|square| square.shaded), sum_of(cage));
    }

    /// Sets the sums of all the drawn cages against the shaded unit.
    pub(super) fn check_run(&self) {
        let shaded = Vec::from_iter(self.squares(|square| square.shaded).iter().map(|square| square.cell));
        assert!(self.figure.units().any(|unit| *unit.cells == shaded));
        let cages = &self.diagram.marks;
        let excess = cages.iter().map(sum_of).sum::<i32>() - i32::from(self.figure.digits().sum());
        let odd = self.squares(|square| square.shaded != cages.iter().any(|cage| encloses(cage, square)));
        assert!(odd.iter().all(|square| square.shaded == (excess < 0)));
        self.check_ways(&odd, excess.abs());
    }
}
