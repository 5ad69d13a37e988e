//! The kakuro's lessons, the example on the rules page, and the table of combinations.

use super::KakuroRule;
use super::area::Area;
use super::finders::Crossing;
use super::remainder::Remainder;
use crate::book::lessons::{Diagram, Example, SumTable, Taught, Topic, Window};
use crate::language::{Moment, Narrator};
use crate::logic::Technique;
use crate::model::{Level, Puzzle, Variant};
use crate::rules::{Rule, cage};

/// A solved kakuro that is small enough to check at a glance. The caption speaks of its middle row.
const EXAMPLE: &str = "kakuro3x4~97xx6831xx92~16,18,11,15,15,12,3";

impl Taught for KakuroRule {
    fn topics(&self, _: Rule) -> Vec<Topic> {
        use Technique::*;
        let topic = |technique: Technique, is_clear| Topic::named(technique.name(), technique, is_clear);
        vec![
            topic(KakuroOneCombination, |moment| is_in(moment, |run| run.placed.is_empty() && run.blanks.len() <= 3)),
            topic(KakuroCrossing, |moment| {
                let is_plain = |run: &Remainder| run.placed.is_empty() && run.sets.len() <= 2;
                moment.step.grounds.details().is_some_and(|it: &Crossing| it.runs.iter().all(is_plain))
            }),
            topic(KakuroLastCell, |moment| moment.step.witnesses.len() >= 2),
            topic(KakuroCombinations, |moment| is_in(moment, |run| run.placed.is_empty() && run.sets.len() <= 3)),
            Topic::named("last-note", NakedSingle, |moment| {
                !moment.step.witnesses.is_empty() && !moment.step.struck_earlier.is_empty()
            }),
            topic(KakuroPartner, |moment| moment.placed().is_none() && moment.step.digits.len() <= 3),
            topic(KakuroSubset, |moment| moment.placed().is_none() && moment.step.witnesses.len() == 2),
            topic(KakuroNeeds, |moment| is_in(moment, |run| run.sets.len() <= 2)),
            topic(KakuroRange, |moment| is_in(moment, |run| run.blanks.len() == 3)),
            topic(KakuroNotes, |moment| is_in(moment, |run| run.sets.len() <= 4)),
            topic(KakuroArea, |moment| {
                moment.step.grounds.details().is_some_and(|area: &Area| area.sides.iter().all(|runs| runs.len() <= 3))
            }),
            topic(KakuroWays, |moment| is_in(moment, |run| run.blanks.len() == 3)),
            topic(KakuroSupposing, |moment| is_in(moment, |run| run.blanks.len() <= 4)),
        ]
    }

    /// The techniques are the same at every size. This size has them all, and is still quick to make.
    fn variant_of_examples(&self, _: Variant) -> Variant {
        Variant::Kakuro9
    }

    fn level(&self) -> Level {
        Level::Expert
    }

    fn examples(&self, _: Rule, _: Variant, narrator: Narrator) -> Vec<Example> {
        let puzzle: Puzzle = EXAMPLE.parse().expect("the example is a puzzle code");
        let mut diagram = Diagram::of_givens(&puzzle, Window::whole(puzzle.figure()));
        diagram.shade(&puzzle.runs().nth(1).expect("the example has three runs across").cells);
        vec![Example { diagram, caption: narrator.words.get("rules.kakuro-example").to_owned() }]
    }

    fn table(&self, narrator: Narrator) -> Option<SumTable> {
        Some(cage::lessons::table_of_sums(["kakuro.table-title", "kakuro.table-intro"], narrator))
    }
}

/// Whether the step is in one run, which `is_clear`.
fn is_in(moment: &Moment, is_clear: fn(&Remainder) -> bool) -> bool {
    moment.step.grounds.details().is_some_and(is_clear)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_example_keeps_the_rule_and_has_the_run_of_its_caption() {
        let puzzle: Puzzle = EXAMPLE.parse().unwrap();
        assert_eq!((puzzle.clash(), puzzle.givens()), (None, puzzle.cells().len()));
        let run = puzzle.runs().nth(1).unwrap();
        let digits = Vec::from_iter(run.cells.iter().map(|&cell| puzzle.given(cell).unwrap().to_string())).join(" + ");
        let caption = crate::language::Language::English.phrases().get("rules.kakuro-example");
        assert!(caption.contains(&format!("{digits} = {}", run.sum)), "{caption}");
    }
}
