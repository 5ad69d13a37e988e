//! A sandwich clue in the integer program: variables that find the crusts of its line, and add up what they enclose.

use super::{Program, sum};
use crate::model::Unit;
use crate::rules::Sandwich;

impl Program<'_> {
    pub(super) fn sandwich(&mut self, line: &Unit, clue: u8) {
        let name = format!("{}{}", line.kind, line.index + 1);
        let variable = |letter, place: usize| format!("{letter}_{name}_{place}");
        for (place, &cell) in (1..).zip(&line.cells) {
            let [v, k, l, r, f, i] = ['V', 'K', 'L', 'R', 'F', 'I'].map(|letter| variable(letter, place));
            let value = sum(self.figure.digits().into_iter().map(|digit| format!("{digit} {}", self.x(cell, digit))));
            let crust = sum(Sandwich::CRUSTS.into_iter().map(|digit| self.x(cell, digit)));
            self.define(&v, equal(&v, &value));
            self.define(&k, equal(&k, &crust));
            self.define(&l, if place == 1 { equal(&l, &k) } else { or(&l, &variable('L', place - 1), &k) });
            self.define(&r, if place == 9 { equal(&r, &k) } else { or(&r, &variable('R', place + 1), &k) });
            self.define(&f, and(&f, &l, &r));
            self.define(&i, product(&i, &v, &f));
            self.binaries.extend([k, l, r, f]);
        }
        // The 1 and the 9 are counted too.
        let total = sum((1..=9).map(|place| variable('I', place)));
        self.require(&format!("clue_{name}"), &format!("{total} = {}", u32::from(clue) + 10));
    }

    fn define(&mut self, variable: &str, relations: Vec<String>) {
        for (letter, relation) in ('a'..).zip(relations) {
            self.require(&format!("{variable}_{letter}"), &relation);
        }
    }
}

fn equal(z: &str, sum: &str) -> Vec<String> {
    vec![format!("{sum} - {z} = 0")]
}

fn or(z: &str, a: &str, b: &str) -> Vec<String> {
    vec![format!("{z} - {a} >= 0"), format!("{z} - {b} >= 0"), format!("{z} - {a} - {b} <= 0")]
}

fn and(z: &str, a: &str, b: &str) -> Vec<String> {
    vec![format!("{z} - {a} <= 0"), format!("{z} - {b} <= 0"), format!("{z} - {a} - {b} >= -1")]
}

/// For `value` up to 9 and a binary `flag`. That `z` is at least 0 is the format's default bound.
fn product(z: &str, value: &str, flag: &str) -> Vec<String> {
    vec![format!("{z} - {value} <= 0"), format!("{z} - 9 {flag} <= 0"), format!("{z} - {value} - 9 {flag} >= -9")]
}
