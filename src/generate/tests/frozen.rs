//! The frozen vectors and digests, through each of the solvers.

use std::fmt::Write;

use sha2::{Digest, Sha256};

use super::super::{Budget, Draft, LeftOut, Limits, draft, follow_recipe, kernel};
use crate::model::{Id, StepLimits, Variant};
use crate::verify::{Verdict, decide_without_kernel};

fn rows(file: &str) -> impl Iterator<Item = &str> {
    file.lines().filter(|line| !line.starts_with('#'))
}

pub(super) fn assert_vectors_are_reproduced(draft: impl Fn(Id) -> Result<Draft, LeftOut>) {
    let mut variants = Vec::new();
    for line in rows(include_str!("../../../tests/data/vectors.txt")) {
        let (id, expected) = line.split_once(' ').unwrap();
        let id: Id = id.parse().unwrap();
        let made = match draft(id) {
            Ok(Draft { puzzle, filled, .. }) => format!("{puzzle} {filled}"),
            Err(reason) => reason.to_string().replace(' ', "-"),
        };
        assert_eq!(made, expected, "{id}");
        variants.push(id.variant);
    }
    assert!(Variant::ALL.iter().all(|variant| variants.contains(variant)));
}

#[test]
fn every_vector_is_reproduced_with_and_without_limits() {
    assert_vectors_are_reproduced(|id| draft(id, Limits::Recipe));
    assert_vectors_are_reproduced(|id| draft(id, Limits::None));
}

/// `export` is held to the same digests, with the solvers that it chooses.
#[test]
fn the_general_solvers_reproduce_the_digests_of_the_kernels() {
    let mut reproduced = 0;
    for row in rows(include_str!("../../../tests/data/digests.txt")) {
        let [variant, level, seeds, _, digest] = row.split(' ').collect::<Vec<_>>()[..] else { panic!("{row}") };
        let (variant, level) = (variant.parse().unwrap(), level.parse().unwrap());
        if kernel::grids(variant).is_none() {
            continue;
        }
        let (first, last) = seeds.split_once("..").unwrap();
        let mut text = String::new();
        for id in (first.parse().unwrap()..=last.parse().unwrap()).map(|seed| Id { variant, level, seed }) {
            if let Ok(Draft { puzzle, .. }) = follow_recipe(id, Budget::new(StepLimits::NONE), None) {
                let Verdict::Unique(verified) = decide_without_kernel(&puzzle) else { panic!("{id} is not unique") };
                writeln!(text, "{id} {puzzle} {}", verified.solution()).unwrap();
            }
        }
        assert_eq!(String::from_iter(Sha256::digest(text).iter().map(|byte| format!("{byte:02x}"))), digest, "{row}");
        reproduced += 1;
    }
    assert!(reproduced >= 17);
}
