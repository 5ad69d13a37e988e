//! Prints the first five tough sandwich puzzles that need no guess: `cargo run --example library`.

use gridpress::{Id, Level, Technique, Variant};

fn main() {
    let ids = (1..).map(|seed| Id::new(Variant::Sandwich, Level::Tough, seed));
    // Not every seed is offered.
    let puzzles = ids.filter_map(|id| Some((id, gridpress::generate(id).ok()?)));
    let rated = puzzles.map(|(id, verified)| (id, gridpress::rate(&verified), verified));

    for (id, rating, verified) in rated.filter(|(_, rating, _)| rating.hardest != Technique::Trial).take(5) {
        println!("{id}: rating {}, hardest step {}", rating.effort, rating.hardest);
        println!("  {}\n  {}", verified.puzzle(), verified.solution());
    }
}
