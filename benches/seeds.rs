//! Each level's yield and slowest seed: `cargo bench --bench seeds -- [SEEDS [VARIANT…]]`.
//!
//! It makes and proves each id with no step limit, as a manifest or a link would, and prints a Markdown table.

use std::env;
use std::error::Error;
use std::time::{Duration, Instant};

use gridpress::{Id, Variant};

fn main() -> Result<(), Box<dyn Error>> {
    // Cargo adds a flag of its own.
    let mut arguments = env::args().skip(1).filter(|argument| argument != "--bench");
    let seeds: u32 = arguments.next().map_or(Ok(10_000), |count| count.parse())?;
    let named = arguments.map(|name| name.parse()).collect::<Result<Vec<Variant>, _>>()?;

    println!("| variant | offered, by level | mean, ms | slowest, ms |\n|---|---|--:|--:|");
    for &variant in if named.is_empty() { Variant::ALL } else { &named } {
        let (mut yields, mut times) = (Vec::new(), Vec::new());
        for level in variant.levels() {
            let mut offered = 0;
            for seed in 1..=seeds {
                let start = Instant::now();
                offered += u32::from(gridpress::generate(Id::new(variant, level, seed.into())).is_ok());
                times.push(start.elapsed());
            }
            yields.push(format!("{:.0}%", 100.0 * f64::from(offered) / f64::from(seeds)));
        }
        let mean = times.iter().sum::<Duration>().as_secs_f64() * 1e3 / times.len() as f64;
        let slowest = times.iter().max().map_or(0, Duration::as_millis);
        println!("| {variant} | {} | {mean:.2} | {slowest} |", yields.join(", "));
    }
    Ok(())
}
