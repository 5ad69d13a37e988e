//! A manifest's `choice` cell, read back: how its section was picked.

use crate::book::Span;
use crate::catalog::Demand;
use crate::logic::Technique;

/// The words of the cell. A spreadsheet may have changed their case and the spaces between them.
#[derive(PartialEq)]
pub(super) struct RecordedChoice(Vec<String>);

impl RecordedChoice {
    pub fn new(cell: &str) -> Self {
        Self(cell.to_lowercase().split_whitespace().map(str::to_owned).collect())
    }

    pub fn count(&self) -> Option<usize> {
        self.0.first()?.parse().ok()
    }

    pub fn span(&self) -> Option<Span> {
        match &self.0[..] {
            [days, span, ..] if days == "days" => span.parse().ok(),
            _ => None,
        }
    }

    pub fn lists_ids(&self) -> bool {
        self.0 == ["ids"]
    }

    pub fn needs(&self) -> Option<Technique> {
        Demand::technique_in(&self.0.join(" "))
    }

    /// Whether both searched from one seed for the same puzzles, for however many, or whichever days.
    pub fn has_terms_of(&self, other: &Self) -> bool {
        self.terms().is_some() && self.terms() == other.terms()
    }

    fn terms(&self) -> Option<&[String]> {
        Some(&self.0[self.0.iter().position(|word| word == "from")?..])
    }
}
