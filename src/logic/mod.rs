//! Solving as a person does: a path of named steps without search, and a rating of the effort that it takes.

mod bands;
mod board;
mod cages;
mod choice;
mod deduction;
mod groups;
mod notes;
mod path;
mod places;
mod rating;
mod runs;
mod scope;
mod singles;
mod stall;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use bands::{band, difficulty, difficulty_if_manifest_omits_it};
pub(crate) use board::Board;
pub(crate) use groups::{HiddenWindow, Leftovers};
pub(crate) use path::{cells_before, solve, to_next_digit};
pub use rating::{Rating, rate};
pub(crate) use step::{CageWays, Effect, Grounds, Link, RunTotals, SandwichWays, Step, Supposition};
pub use technique::Technique;
pub(crate) use techniques::sandwich::argument::{Argument, Bar, Conclusion, Crusts, Filling, Mismatch};
