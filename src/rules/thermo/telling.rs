//! The thermo steps in words, where one phrase is not enough.

use super::ThermoRule;
use super::finders::Gap;
use crate::language::{Moment, Narrator, Told, reasons};
use crate::model::DigitSet;

impl Told for ThermoRule {
    /// "on the thermometer whose bulb is in row 1, column 2"
    fn in_clue(&self, narrator: &Narrator, moment: &Moment) -> String {
        let named = |&bulb| narrator.words.fill("thermo.place", &[("in_cell", &narrator.in_cells([bulb]))]);
        moment.clue_cells().first().map(named).unwrap_or_default()
    }

    fn whereabouts(&self, narrator: &Narrator, moment: &Moment) -> Option<String> {
        Some(narrator.words.fill("hints.thermo", &[("cell", &narrator.short_cell(*moment.clue_cells().first()?))]))
    }
}

/// What bounds a gap, and then the digits that this leaves each of its cells.
pub(crate) fn range(narrator: &Narrator, moment: &Moment) -> String {
    let gap: &Gap = moment.step.grounds.details().expect("a range has its gap");
    let key = match gap.bounds() {
        [None, None] => "thermo.empty",
        [Some(_), None] => "thermo.after",
        [None, Some(_)] => "thermo.before",
        [Some(_), Some(_)] => "thermo.between",
    };
    let [low, high] = gap.bounds().map(|cell| narrator.digits(cell.and_then(|cell| moment.board.digit(cell))));
    let [in_low, in_high] = gap.bounds().map(|cell| cell.map(|cell| narrator.in_cells([cell])).unwrap_or_default());
    let in_thermo = ThermoRule.in_clue(narrator, moment);
    let bounds = narrator.say(
        key,
        &[("in_thermo", &in_thermo), ("low", &low), ("in_low", &in_low), ("high", &high), ("in_high", &in_high)],
    );
    let ranges = narrator.words.all_of(gap.ranges(&moment.board).map(|range| span(narrator, range)));
    let key = if gap.blanks().len() == 1 { "thermo.range" } else { "thermo.ranges" };
    let limits = bounds + " " + &narrator.say(key, &[("count", &gap.blanks().len()), ("ranges", &ranges)]);
    reasons::within_ranges(narrator, moment, limits, gap.blanks().iter().copied().zip(gap.ranges(&moment.board)))
}

/// "3–5", or "3" alone.
fn span(narrator: &Narrator, range: DigitSet) -> String {
    let [least, most] = [range.lowest(), range.highest()].map(|digit| narrator.digits(digit));
    if range.has_several() { format!("{least}–{most}") } else { least }
}
