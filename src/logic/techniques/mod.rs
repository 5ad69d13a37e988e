//! The techniques, and the order in which they are tried when no single is in sight.

pub(super) mod carry_over;
mod chain;
mod common_peer;
mod fish;
mod graph;
mod hidden_window;
pub(super) mod killer;
mod leftovers;
mod locked;
pub(super) mod sandwich;
pub(super) mod single;
mod subset;
#[cfg(test)]
mod tests;
pub(super) mod trial;
mod xy_wing;
mod xyz_wing;

use super::cages::KnownCage;
use super::deduction::Deduction;
use super::runs::Balance;
use super::{Board, HiddenWindow, Leftovers, Technique};
use crate::model::Unit;

/// Looks for a technique's pattern from one place. It sees the position, never the answer.
#[derive(Clone, Copy)]
pub(super) enum Find {
    Unit(fn(&Board, &Unit) -> Option<Deduction>),
    Cage(fn(&Board, &KnownCage) -> Option<Deduction>),
    Run(fn(&Board, &Balance) -> Option<Deduction>),
    Leftovers(fn(&Board, &Leftovers) -> Option<Deduction>),
    HiddenWindow(fn(&Board, &HiddenWindow) -> Option<Deduction>),
    Anywhere(fn(&Board) -> Option<Deduction>),
}

/// Where a change can give a technique something new to find.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Reach {
    /// Only in the cells from which it looks.
    Lookout,
    Grid,
}

/// How to find a technique.
pub(super) struct Finder {
    pub technique: Technique,
    pub reach: Reach,
    pub find: Find,
}

const fn near(technique: Technique, find: Find) -> Finder {
    Finder { technique, reach: Reach::Lookout, find }
}

const fn wide(technique: Technique, find: Find) -> Finder {
    Finder { technique, reach: Reach::Grid, find }
}

/// From easy to hard.
pub(super) static FINDERS: &[Finder] = &[
    near(Technique::SandwichCrusts, Find::Unit(sandwich::crusts::only_place)),
    near(Technique::SandwichCrusts, Find::Unit(sandwich::crusts::by_digits)),
    near(Technique::SandwichSum, Find::Unit(sandwich::sum::inside)),
    near(Technique::SandwichOutside, Find::Unit(sandwich::sum::outside)),
    near(Technique::CageOneSet, Find::Cage(killer::cage::one_set)),
    near(Technique::SingleInnie, Find::Run(killer::run::single_innie)),
    near(Technique::SingleOutie, Find::Run(killer::run::single_outie)),
    near(Technique::CageSets, Find::Cage(killer::cage::any_sets)),
    near(Technique::CageNotes, Find::Cage(killer::cage::by_notes)),
    near(Technique::CageNeeds, Find::Cage(killer::cage::needs)),
    near(Technique::Pointing, Find::Unit(locked::pointing)),
    near(Technique::Claiming, Find::Unit(locked::claiming)),
    wide(Technique::HiddenWindow, Find::HiddenWindow(hidden_window::find)),
    near(Technique::CommonPeer, Find::Unit(common_peer::find)),
    wide(Technique::Leftovers, Find::Leftovers(leftovers::find)),
    near(Technique::NakedPair, Find::Unit(subset::naked::<2>)),
    near(Technique::HiddenPair, Find::Unit(subset::hidden::<2>)),
    near(Technique::SandwichNotesSum, Find::Unit(sandwich::fit::known_ends)),
    near(Technique::HiddenCage, Find::Run(killer::run::hidden_cage)),
    near(Technique::SandwichNotesCrusts, Find::Unit(sandwich::crusts::by_notes)),
    near(Technique::NakedTriple, Find::Unit(subset::naked::<3>)),
    near(Technique::HiddenTriple, Find::Unit(subset::hidden::<3>)),
    near(Technique::SandwichCases, Find::Unit(sandwich::fit::cases)),
    near(Technique::InOutDifference, Find::Run(killer::run::difference)),
    wide(Technique::SandwichCrossing, Find::Anywhere(sandwich::crossing::find)),
    wide(Technique::XWing, Find::Unit(fish::find::<2>)),
    wide(Technique::Skyscraper, Find::Anywhere(chain::skyscraper)),
    wide(Technique::Kite, Find::Anywhere(chain::kite)),
    wide(Technique::Swordfish, Find::Unit(fish::find::<3>)),
    wide(Technique::XyWing, Find::Unit(xy_wing::find)),
    wide(Technique::XyzWing, Find::Unit(xyz_wing::find)),
    wide(Technique::WWing, Find::Anywhere(chain::w_wing)),
    wide(Technique::Colouring, Find::Anywhere(chain::of_one_digit)),
    wide(Technique::XyChain, Find::Anywhere(chain::of_pairs)),
    wide(Technique::MixedChain, Find::Anywhere(chain::mixed)),
];
