//! The reasons of the steps that follow a supposition from cell to cell, in words: wings, chains and crossings.

use super::{Moment, Narrator};
use crate::logic::{Link, Supposition};

impl Narrator<'_> {
    /// An XY-wing or an XYZ-wing. Each wing has one note in common with the other, and one of the pivot's.
    pub(super) fn wing(&self, key: &str, Moment { board, step }: &Moment) -> String {
        let [pivot, first, second] = step.witnesses[..] else { unreachable!("a wing is three cells") };
        let wings = [first, second];
        let common = board.candidates(first) & board.candidates(second);
        let [x, y] = wings.map(|wing| self.digits(board.candidates(wing) - common));
        let [in_first, in_second] = wings.map(|wing| self.in_cells([wing]));
        let in_pivot = self.of_grid(self.in_cells([pivot]), step.grid());
        self.say(
            key,
            &[
                ("in_pivot", &in_pivot),
                ("in_first", &in_first),
                ("in_second", &in_second),
                ("x", &x),
                ("y", &y),
                ("z", &self.digits(common)),
            ],
        )
    }

    /// A sentence for each strong link, and then what the two ends mean together.
    pub(super) fn chain(&self, moment: &Moment) -> String {
        let links = moment.step.grounds.chain().expect("a chain has its links");
        let strong_link = |(index, &[wrong, right]): (usize, &[Link; 2])| {
            let follows =
                self.about(if right.unit.is_some() { "chain.other-place" } else { "chain.other-note" }, right);
            self.about(if index == 0 { "chain.first" } else { "chain.next" }, wrong).replace("{follows}", &follows)
        };
        let [first, last] = [links[0], links[links.len() - 1]].map(|end| self.about("chain.end", end));
        let conclusion = self.say("chain.either", &[("first", &first), ("last", &last)]);
        let sentences = links.as_chunks().0.iter().enumerate().map(strong_link).chain([conclusion]);
        sentences.collect::<Vec<_>>().join(" ")
    }

    pub(super) fn crossing(&self, moment: &Moment) -> String {
        let Supposition { links, homeless: (digit, unit) } =
            moment.step.grounds.supposition().expect("a crossing has its supposition");
        let told = |&link: &Link| self.about(if link.unit.is_some() { "chain.forced" } else { "chain.suppose" }, link);
        let end = self.say("chain.homeless", &[("digit", &self.digits([*digit])), ("in_unit", &self.in_unit(*unit))]);
        links.iter().map(told).chain([end]).collect::<Vec<_>>().join(" ")
    }

    fn about(&self, key: &str, Link { cell, digit, unit }: Link) -> String {
        let in_unit = unit.map(|unit| self.in_unit(unit)).unwrap_or_default();
        let (digit, in_cell) = (self.digits([digit]), self.in_cells([cell]));
        self.words.fill(key, &[("digit", &digit), ("in_cell", &in_cell), ("in_unit", &in_unit)])
    }
}
