//! From an id or an outside puzzle to a record.

use super::{Column, Row};
use crate::logic::{self, Rating};
use crate::model::{Id, Level, Puzzle, Variant};
use crate::verify::Verified;

/// A proved and rated puzzle, and where it came from.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub verified: Verified,
    pub rating: Rating,
    /// The level whose band held the rating when the puzzle was first printed.
    pub difficulty: Level,
    pub origin: Origin,
}

#[derive(Clone, Debug)]
pub(crate) enum Origin {
    Recipe(Id),
    Outside { level: Level, setter: Option<String> },
}

impl Record {
    pub fn of_id(id: Id, verified: Verified) -> Self {
        let rating = logic::rate(&verified);
        Self { verified, rating, difficulty: logic::difficulty(id.variant, rating.effort), origin: Origin::Recipe(id) }
    }

    /// An outside puzzle has the level that its rating earns, unless it is given one.
    pub fn outside(verified: Verified, level: Option<Level>, setter: Option<String>) -> Self {
        let rating = logic::rate(&verified);
        let difficulty = logic::difficulty(verified.puzzle().variant(), rating.effort);
        Self { verified, rating, difficulty, origin: Origin::Outside { level: level.unwrap_or(difficulty), setter } }
    }

    /// Takes the rating and the difficulty that `row` recorded, and an outside puzzle's level, unless one is `stated`.
    pub fn restore(&mut self, row: &Row, stated: Option<Level>) {
        if let Some(rating) = row.rating() {
            self.rating = rating;
            self.difficulty = logic::difficulty_if_manifest_omits_it(self.variant(), rating.effort);
        }
        self.difficulty = row.number(Column::Difficulty).and_then(Level::of_dots).unwrap_or(self.difficulty);
        if let Origin::Outside { level, .. } = &mut self.origin {
            *level = stated.or(row.level()).unwrap_or(self.difficulty);
        }
    }

    pub fn puzzle(&self) -> &Puzzle {
        self.verified.puzzle()
    }

    pub fn variant(&self) -> Variant {
        self.puzzle().variant()
    }

    pub fn id(&self) -> Option<Id> {
        match self.origin {
            Origin::Recipe(id) => Some(id),
            Origin::Outside { .. } => None,
        }
    }

    pub fn setter(&self) -> Option<&str> {
        match &self.origin {
            Origin::Recipe(_) => None,
            Origin::Outside { setter, .. } => setter.as_deref(),
        }
    }

    /// The level that the puzzle goes by.
    pub fn level(&self) -> Level {
        match self.origin {
            Origin::Recipe(Id { level, .. }) | Origin::Outside { level, .. } => level,
        }
    }
}
