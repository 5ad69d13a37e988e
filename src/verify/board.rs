//! The candidates of one 9×9 grid, and what its rows, columns and boxes rule out.

use super::cells::{Axis, Cells};

/// Proof that no solution is left.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct DeadEnd;

/// For each digit, the cells that may still hold it.
#[derive(Clone)]
pub(super) struct Board {
    pub places: [Cells; 9],
    settled: [Cells; 9],
}

impl Board {
    pub const BLANK: Self = Self { places: [Cells::ALL; 9], settled: [Cells::ALL; 9] };

    pub fn place(&mut self, digit: usize, cells: Cells) {
        let own = self.places[digit];
        self.places = self.places.map(|places| places - cells);
        self.places[digit] = own;
    }

    pub fn is_settled(&self) -> bool {
        self.places == self.settled
    }

    /// The cells with more than `n` candidates, for each `n`.
    #[inline(always)]
    pub fn more_than<const N: usize>(&self) -> [Cells; N] {
        let mut more = [Cells::NONE; N];
        for places in self.places {
            for n in (1..N).rev() {
                more[n] = more[n] | more[n - 1] & places;
            }
            more[0] = more[0] | places;
        }
        more
    }

    pub fn settle(&mut self) -> Result<(), DeadEnd> {
        while !self.is_settled() {
            let [possible, open] = self.more_than();
            if possible != Cells::ALL {
                return Err(DeadEnd);
            }
            for digit in 0..9 {
                let places = self.places[digit];
                let places = places - (places - open).box_mates();
                if places == self.settled[digit] {
                    continue;
                }
                self.settled[digit] = places;
                let places = fit(places, Axis::COLUMN, Axis::ROW, Axis::STACK);
                let places = fit(places, Axis::ROW, Axis::COLUMN, Axis::BAND);
                if places.is_empty() || (places.spread(Axis::COLUMN).spread(Axis::ROW) != Cells::ALL) {
                    return Err(DeadEnd);
                }
                self.places[digit] = places;
                self.place(digit, places - places.box_mates());
            }
            let [possible, open] = self.more_than();
            if possible != Cells::ALL {
                return Err(DeadEnd);
            }
            self.places = self.places.map(|places| places - (places - open).box_mates());
        }
        Ok(())
    }
}

#[inline(always)]
fn fit(places: Cells, along: Axis, lines: Axis, boxes: Axis) -> Cells {
    let next_box = places.spread(along).turned(boxes);
    let last_box = next_box.turned(boxes);
    places & (next_box & last_box.turned(lines) | last_box & next_box.turned(lines)).turned(lines)
}
