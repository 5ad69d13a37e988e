//! The finders of the techniques that need no rule but the units. A rule's own finders are in its folder.

pub(super) mod chain;
mod graph;
pub(super) mod groups;
pub(super) mod locked;
pub(super) mod single;
pub(super) mod subset;
#[cfg(test)]
mod tests;
pub(super) mod wing;
