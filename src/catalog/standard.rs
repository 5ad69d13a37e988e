//! The standard that a level sets for a chosen puzzle: its band, the steps that it needs, and a killer's footholds.

use super::Reason;
use crate::logic::{self, Rating, Technique};
use crate::model::{Level, Puzzle, Variant};

/// Smaller sudokus seldom need more than singles, so their levels differ in rating alone.
const LEAST_SIZE_FOR_HARD_STEPS: usize = 9;

/// In a gentle killer, at least one cage in this many must have only one combination.
const CAGES_A_FOOTHOLD: usize = 7;

/// Whether a puzzle with this rating is as hard as its level says.
pub(super) fn judge(puzzle: &Puzzle, level: Level, Rating { effort, hardest }: Rating) -> Result<(), Reason> {
    Reason::unless_within(effort, logic::band(puzzle.variant(), level))?;
    judge_hardest_step(hardest, puzzle.variant(), level)?;
    let lacks_footholds = level == Level::Gentle && puzzle.footholds() * CAGES_A_FOOTHOLD < puzzle.cages().count();
    if lacks_footholds { Err(Reason::FewFootholds) } else { Ok(()) }
}

pub(super) fn judge_hardest_step(hardest: Technique, variant: Variant, level: Level) -> Result<(), Reason> {
    let is_large = variant.figure().size() >= LEAST_SIZE_FOR_HARD_STEPS;
    let has_hard_steps = is_large || !variant.is_sudoku();
    if level == Level::Beginner && hardest > hardest_for_beginners(variant) {
        Err(Reason::NeedsMore(hardest_for_beginners(variant)))
    } else if level == Level::Gentle && !hardest.suits_gentle() {
        Err(Reason::BeyondGentle)
    } else if level >= Level::Tough && has_hard_steps && hardest.suits_gentle() {
        Err(Reason::OnlyGentle)
    } else if level >= Level::Expert && is_large && !is_beyond_locked_digits(hardest) {
        Err(Reason::OnlyLockedDigits)
    } else {
        Ok(())
    }
}

/// A beginner scans for hidden singles, and in a variant with a rule also takes that rule's first step.
fn hardest_for_beginners(variant: Variant) -> Technique {
    first_step_of_rule(variant).unwrap_or(Technique::HiddenSingleLine)
}

/// The easiest technique that reasons from the variant's rule, once the singles have run out.
pub(super) fn first_step_of_rule(variant: Variant) -> Option<Technique> {
    let beyond_singles = Technique::ALL.iter().copied().filter(|&technique| technique > Technique::NakedSingle);
    beyond_singles.filter(|technique| technique.rule().is_some()).find(|technique| technique.can_be_hardest_in(variant))
}

/// Hidden windows and common peers rank above claiming, but they are the same idea applied to other units.
fn is_beyond_locked_digits(technique: Technique) -> bool {
    technique > Technique::Claiming && !matches!(technique, Technique::HiddenWindow | Technique::CommonPeer)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::Id;
    use Technique::*;

    #[test]
    fn only_a_small_sudoku_can_be_tough_with_gentle_steps_alone() {
        let verdict = |variant| judge_hardest_step(NakedSingle, variant, Level::Tough).err();
        assert_eq!([Variant::Size4, Variant::Killer6].map(verdict), [None; 2]);
        for variant in [Variant::Calcudoku4, Variant::Futoshiki4, Variant::Kakuro6] {
            assert_eq!(verdict(variant), Some(Reason::OnlyGentle), "{variant}");
        }
    }

    #[test]
    fn a_large_expert_puzzle_needs_more_than_locked_digits() {
        for hardest in [Pointing, Claiming, HiddenWindow, CommonPeer] {
            assert_eq!(judge_hardest_step(hardest, Variant::Windoku, Level::Expert), Err(Reason::OnlyLockedDigits));
            assert_eq!(judge_hardest_step(hardest, Variant::Windoku, Level::Tough), Ok(()));
        }
        for (variant, hardest) in
            [(Variant::Jigsaw6, Pointing), (Variant::Jigsaw, Leftovers), (Variant::Kropki, MarkRun)]
        {
            assert_eq!(judge_hardest_step(hardest, variant, Level::Expert), Ok(()), "{variant}");
        }
    }

    #[test]
    fn a_beginner_takes_only_the_first_step_of_a_rule() {
        let variants = [Variant::Classic, Variant::Windmill, Variant::Sandwich, Variant::Killer];
        assert_eq!(
            variants.map(hardest_for_beginners),
            [HiddenSingleLine, HiddenSingleLine, SandwichCrusts, CageOneSet]
        );
        assert_eq!(
            judge_hardest_step(NakedSingle, Variant::Classic, Level::Beginner),
            Err(Reason::NeedsMore(HiddenSingleLine))
        );
    }

    #[test]
    fn a_gentle_killer_has_five_footholds() {
        let verdicts = Vec::from_iter((1..=20).map(|seed| {
            let verified = crate::generate(Id::new(Variant::Killer, Level::Gentle, seed)).unwrap();
            let verdict = judge(verified.puzzle(), Level::Gentle, Rating { effort: 900, hardest: CageSets });
            assert_eq!(verdict.err(), (verified.puzzle().footholds() < 5).then_some(Reason::FewFootholds), "{seed}");
            verdict.is_ok()
        }));
        assert!(verdicts.contains(&true) && verdicts.contains(&false));
    }
}
