//! Which techniques a variant's puzzles can need.

use super::Technique::{self, *};
use crate::model::{UnitKind, Variant};
use crate::rules::Rule;

impl Technique {
    /// False only if the shape and the rules leave no room for it. Where it is true, it may still be rare.
    pub(crate) fn can_be_hardest_in(self, variant: Variant) -> bool {
        let (figure, units) = (variant.figure(), variant.spec().shape.units);
        match self {
            // No rating names a step that is easier than a full house.
            CarryOver | SandwichEnd => false,
            FullHouse | HiddenSingleBox | HiddenSingleLine | NakedSingle | Pointing | Claiming | Trial => true,
            NakedPair | XWing | Skyscraper | Kite | XyWing | XyzWing | WWing | Colouring | XyChain | MixedChain => true,
            // In a smaller grid, the other cells or lines make an easier pattern with the same result.
            HiddenPair => figure.size() > 4,
            NakedTriple | Swordfish => figure.size() > 5,
            HiddenTriple => figure.size() > 6,
            SharedCell => figure.has_overlaps(),
            CommonPeer => units != [UnitKind::Box],
            HiddenWindow => units.contains(&UnitKind::Window),
            Leftovers => units.contains(&UnitKind::Region),
            SandwichLastCell | SandwichCrusts | SandwichSum | SandwichOutside | SandwichNotesSum
            | SandwichNotesCrusts | SandwichCases | SandwichCrossing => variant.rules().contains(&Rule::Sandwich),
            CageLastCell | CageOneSet | CageSets | CageNotes | CageNeeds | SingleInnie | SingleOutie | HiddenCage
            | InOutDifference => variant.rules().contains(&Rule::Cage),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rate;
    use crate::logic::tests::offered;
    use crate::model::{Id, Level};

    #[test]
    fn no_puzzle_needs_what_its_variant_rules_out() {
        for &variant in Variant::ALL {
            let seeds = if variant.figure().size() < 9 { 200 } else { 8 };
            for puzzle in (0..seeds).filter_map(|seed| offered(Id { variant, level: Level::Expert, seed })) {
                let hardest = rate(&puzzle).hardest;
                assert!(hardest.can_be_hardest_in(variant), "{variant}: {hardest}");
            }
        }
    }
}
