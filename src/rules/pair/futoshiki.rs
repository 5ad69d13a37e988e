//! Futoshiki: some neighbours in a Latin square have a sign between them, which points at the lesser digit.

use super::{PairRule, Sign, greater_than, thinning};
use crate::logic::Technique::*;

pub(in crate::rules) static RULE: PairRule = PairRule {
    // The chevron is smaller than a greater-than sudoku's, so that it keeps clear of the squares on both sides of its
    // gap.
    signs: &[Sign { look: |edge| greater_than::chevron(edge, [7, 12], 0.04), ..greater_than::LESS }],
    is_marked: |_, _| true,
    thin: Some(thinning::thin),
    emblem: Some(["132", "futoshiki4x4~................~lg......................"]),
    techniques: &[
        (MarkBesideDigit, "sign-beside-digit"),
        (SignRange, "sign-range"),
        (SignExtreme, "sign-extreme"),
        (SignChain, "sign-chain"),
        (MarkNotes, "sign-notes"),
    ],
    ..greater_than::RULE
};

#[cfg(test)]
mod tests {
    use crate::language::{Language, Moment, Narrator, Symbols};
    use crate::logic::{Technique, rate};
    use crate::model::{Id, Level, Puzzle, Variant};
    use crate::offer::generate;
    use crate::verify::{Verdict, Verified, decide};

    fn samples(level: Level) -> impl Iterator<Item = Verified> {
        let sizes = [Variant::Futoshiki4, Variant::Futoshiki5, Variant::Futoshiki6];
        sizes
            .into_iter()
            .flat_map(move |variant| (1..=4).map(move |seed| generate(Id::new(variant, level, seed)).unwrap()))
    }

    /// A 4×4 puzzle from the starts of its givens, its edges side by side, and its edges one above the other.
    fn read(givens: &str, across: &str, down: &str) -> Puzzle {
        format!("futoshiki4x4~{givens:.<16}~{across:.<12}{down:.<12}").parse().unwrap()
    }

    #[test]
    fn a_gentle_puzzle_needs_only_gentle_steps() {
        for puzzle in samples(Level::Gentle) {
            assert!(rate(&puzzle).hardest.suits_gentle(), "{}", puzzle.puzzle());
        }
    }

    #[test]
    fn from_tough_up_no_clue_is_spare() {
        for puzzle in samples(Level::Tough).chain(samples(Level::Expert)) {
            let code = puzzle.puzzle().to_string();
            let (name, clues) = code.split_once('~').unwrap();
            for (place, _) in clues.match_indices(char::is_alphanumeric) {
                let fewer = format!("{name}~{}.{}", &clues[..place], &clues[place + 1..]);
                assert!(matches!(decide(&fewer.parse().unwrap(), u64::MAX), Verdict::Multiple(_)), "{fewer}");
            }
        }
    }

    #[test]
    fn no_step_along_a_chain_goes_against_the_answer() {
        let mut steps = 0;
        for puzzle in samples(Level::Standard) {
            for moment in Moment::path(&puzzle).iter().filter(|moment| moment.step.technique == Technique::SignRange) {
                let answer = |cell| puzzle.solution().digit(cell);
                assert!(moment.placed().is_none_or(|(cell, digit)| digit == answer(cell)));
                assert!(moment.struck().iter().all(|&(cell, digits)| !digits.contains(answer(cell))));
                steps += 1;
            }
        }
        assert!(steps > 10, "{steps}");
    }

    #[test]
    fn a_chain_is_followed_round_a_corner() {
        let Verdict::Unique(puzzle) = decide(&read("", "..l.......g", "g.gg"), u64::MAX) else { panic!("not unique") };
        let figure = puzzle.puzzle().figure();
        let narrator = Narrator { words: Language::English.phrases(), figure, symbols: Symbols::NUMBERS };
        let step = Moment::path(&puzzle).into_iter().find(|it| it.step.technique == Technique::SignRange).unwrap();
        let told = narrator.tell(&step);
        assert!(told.starts_with("The signs rise from the cell in row 2, column 3 to the cell in row 1, column 4."));
        assert!(told.contains("the 3 empty cells of that chain can only be 1–2, 2–3 and 3–4"), "{told}");
    }

    #[test]
    fn a_chain_clashes_if_it_is_a_ring_or_too_long() {
        let clash = |givens, across, down| read(givens, across, down).clash();
        assert_eq!([clash("", "lll", ""), clash("2", "l", ".l")], [None, None]);
        for (givens, across, down) in [("", "l..g", "gl"), ("", "lll", "...l"), ("3", "l", ".l")] {
            assert!(clash(givens, across, down).unwrap().contains("chain of signs through row 1, column"), "{across}");
        }
    }
}
