//! Solving as a person does: a path of named steps without search, and a rating of the effort that it takes.

mod alternatives;
mod bands;
mod board;
#[cfg(feature = "engine")]
mod confinement;
mod deduction;
mod finder;
mod notes;
mod path;
mod places;
mod proof;
mod rating;
mod singles;
mod stall;
mod step;
mod technique;
mod techniques;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use bands::{band, difficulty, difficulty_if_manifest_omits_it};
pub(crate) use board::{Board, DistinctGroup, digit_worth};
#[cfg(feature = "engine")]
pub(crate) use confinement::Confinement;
pub(crate) use deduction::Deduction;
pub(crate) use finder::{Anywhere, Reasoning, Site};
pub(crate) use notes::{Glance, UnitWatch};
pub(crate) use path::{cells_before, solve, solve_from, to_next_digit};
pub(crate) use places::Places;
pub(crate) use proof::{is_plain, prove};
pub use rating::{Rating, rate};
pub(crate) use rating::{TechniqueSet, rate_with_techniques, techniques_of};
pub(crate) use singles::Single;
pub(crate) use step::{ClueBar, ClueGrounds, Effect, Grounds, Link, Step, Supposition, Value};
pub(crate) use technique::NotesUsed;
pub use technique::Technique;
pub(crate) use techniques::groups::{HiddenWindow, Leftovers};
