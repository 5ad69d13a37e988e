//! The generator as a whole, and its limits.

mod against_verify;
mod frozen;

use super::*;
use crate::model::Level;

fn draft_within(id: Id, search: u64, seed: u64) -> Result<Draft, LeftOut> {
    follow_recipe(id, Budget::new(StepLimits { search, seed, ..StepLimits::NONE }), kernel::grids(id.variant))
}

#[test]
fn the_portable_path_takes_the_same_steps_to_the_same_drafts() {
    let ids = Variant::ALL
        .iter()
        .filter(|&&variant| kernel::grids(variant).is_some())
        .flat_map(|&variant| (1..=20).map(move |seed| Id { variant, level: Level::Expert, seed }));
    let drafts = || ids.clone().map(|id| draft(id, Limits::Recipe)).collect::<Vec<_>>();
    let widest = drafts();
    crate::cpu::PORTABLE_ONLY.set(true);
    assert_eq!(drafts(), widest);
    frozen::assert_vectors_are_reproduced(|id| draft(id, Limits::Recipe));
}

#[test]
fn a_search_that_runs_out_of_steps_gives_up() {
    for id in ["sandwich-expert-218", "classic-standard-7", "windmill-expert-111", "samurai-expert-558"] {
        let id = id.parse().unwrap();
        let unlimited = draft(id, Limits::None).unwrap();
        let longest = unlimited.longest_search;
        assert_eq!(draft_within(id, longest - 1, u64::MAX), Err(LeftOut::GaveUp), "{id}");
        assert_eq!(draft_within(id, u64::MAX, longest - 1), Err(LeftOut::GaveUp), "{id}");
        assert_eq!(draft_within(id, longest, u64::MAX), Ok(unlimited), "{id}");
    }
}

#[test]
fn giving_up_is_not_mistaken_for_not_offered() {
    let id = "classic-expert-7".parse().unwrap();
    assert_eq!(draft(id, Limits::None), Err(LeftOut::NotOffered));
    assert_eq!(draft_within(id, 1, 1), Err(LeftOut::GaveUp));
}

/// A search that hops between grids takes over 400,000 steps on this seed.
#[test]
fn a_dead_end_in_one_grid_is_not_met_again_and_again() {
    let longest = draft("samurai-expert-558".parse().unwrap(), Limits::Recipe).unwrap().longest_search;
    assert!(longest < 2_000, "{longest} steps");
}

#[test]
#[ignore = "takes several seconds; benches/run.py runs it"]
fn slowest_samurai_search() {
    let drafts = (1..=5000).map(|seed| draft(format!("samurai-expert-{seed}").parse().unwrap(), Limits::None));
    let longest = drafts.flatten().map(|draft| draft.longest_search).max().unwrap();
    println!("{longest} steps");
    assert!(longest < 20_000);
}
