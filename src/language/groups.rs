//! The reasons of the steps that use a jigsaw's leftovers or a windoku's hidden windows, in words.

use super::{Moment, Narrator};
use crate::logic::{Grounds, HiddenWindow, Leftovers};
use crate::model::UnitKind;

impl Narrator<'_> {
    pub(super) fn leftovers(&self, moment: &Moment) -> String {
        let step = &moment.step;
        let Grounds::Leftovers(Leftovers { lines, innies, outies }) = &step.grounds else {
            unreachable!("a step of the law of leftovers has its two sides")
        };
        let in_lines = self.in_lines(moment.unit().kind, moment.units().map(|line| line.cells[0]));
        let [in_innies, in_outies, in_cells] =
            [innies, outies, &step.witnesses].map(|cells| self.in_cells(cells.iter().copied()));
        let sides = self.say(
            "leftovers.sides",
            &[("in_lines", &in_lines), ("count", &lines.len()), ("in_innies", &in_innies), ("in_outies", &in_outies)],
        );
        let key = match moment.placed() {
            Some(_) => "leftovers.twin",
            None if step.witnesses == *innies => "leftovers.not-inside",
            None => "leftovers.not-outside",
        };
        sides + " " + &self.say(key, &[("digits", &self.digits(step.digits)), ("in_cells", &in_cells)])
    }

    pub(super) fn hidden_window(&self, moment: &Moment) -> String {
        let step = &moment.step;
        let Grounds::HiddenWindow(HiddenWindow { cells }) = &step.grounds else {
            unreachable!("a step in a hidden window has its cells")
        };
        let width = self.figure.shape().box_width.into();
        let in_rows = self.in_lines(UnitKind::Row, cells.iter().copied().step_by(width));
        let in_columns = self.in_lines(UnitKind::Column, cells.iter().copied().take(width));
        let digit = self.digits(step.digits);
        let conclusion = match step.witnesses[..] {
            [] => self.say("hidden-window.only-place", &[("digit", &digit)]),
            [holder] => self.say("hidden-window.placed", &[("digit", &digit), ("in_cells", &self.in_cells([holder]))]),
            _ => self.common_peer(step, self.words.get("hidden-window.within")),
        };
        self.say("hidden-window.cells", &[("in_rows", &in_rows), ("in_columns", &in_columns)]) + " " + &conclusion
    }
}
