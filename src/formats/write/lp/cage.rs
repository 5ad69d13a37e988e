//! A cage in the integer program: no digit twice, and its sum.

use super::{Program, sum};
use crate::rules::Cage;

impl Program<'_> {
    pub(super) fn cage(&mut self, cage: &Cage) {
        let name = format!("cage_{}", self.place(cage.cells[0]));
        let mut terms = Vec::new();
        for digit in self.figure.digits() {
            let places: Vec<_> = cage.cells.iter().map(|&cell| self.x(cell, digit)).collect();
            self.require(&format!("{name}_once_{digit}"), &format!("{} <= 1", places.join(" + ")));
            terms.extend(places.iter().map(|x| format!("{digit} {x}")));
        }
        if let Some(total) = cage.sum {
            self.require(&format!("{name}_sum"), &format!("{} = {total}", sum(terms)));
        }
    }
}
