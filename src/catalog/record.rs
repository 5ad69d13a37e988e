//! From an id or an outside puzzle to a record: proving that puzzle unique, or saying why it is not.

use super::{Column, Row};
use crate::logic::{self, Rating, TechniqueSet};
use crate::model::{Cell, Id, Level, Position, Puzzle, UnitKind, Variant};
use crate::rules::{Cage, Rule, Sandwich, sandwich};
use crate::verify::{Verdict, Verified, decide};

/// A proved and rated puzzle, and where it came from.
#[derive(Clone, Debug)]
pub(crate) struct Record {
    pub verified: Verified,
    pub rating: Rating,
    /// Every technique on the path that this release finds, even if the rating was stored by an earlier release.
    pub techniques: TechniqueSet,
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
        let (rating, techniques) = logic::rate_with_techniques(&verified);
        Self {
            verified,
            rating,
            techniques,
            difficulty: logic::difficulty(id.variant, Some(id.level), rating.effort),
            origin: Origin::Recipe(id),
        }
    }

    /// The record of a puzzle that the user brought. Unless it is given a level, it gets the one that its rating earns.
    pub fn outside(verified: Verified, level: Option<Level>, setter: Option<String>) -> Self {
        let (rating, techniques) = logic::rate_with_techniques(&verified);
        let difficulty = logic::difficulty(verified.puzzle().variant(), level, rating.effort);
        Self {
            verified,
            rating,
            techniques,
            difficulty,
            origin: Origin::Outside { level: level.unwrap_or(difficulty), setter },
        }
    }

    /// Takes the rating and the difficulty from `row`. A puzzle that the user brought also takes the row's level,
    /// unless its section has `stated` one.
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

/// The search steps allowed for a puzzle that we did not make, unless the user asks for more.
pub(crate) const OUTSIDE_STEP_LIMIT: u64 = 500_000;

/// Proves an outside puzzle unique, or says in a few words why it is not.
pub(crate) fn prove(puzzle: &Puzzle, step_limit: u64) -> Result<Verified, String> {
    match decide(puzzle, step_limit) {
        Verdict::Unique(verified) => Ok(verified),
        Verdict::Multiple(_) => Err(match misreading(puzzle, step_limit) {
            Some(why) => format!("the puzzle has more than one solution: {why}"),
            None => "the puzzle has more than one solution; `gridpress check` shows two".into(),
        }),
        Verdict::None => Err(match why_unsolvable(puzzle, step_limit) {
            Some(why) => format!("the puzzle has no solution: {why}"),
            None => "the puzzle has no solution".into(),
        }),
        Verdict::Undecided => Err(format!("the puzzle is undecided after {step_limit} steps; raise --step-limit")),
    }
}

/// Why a puzzle with no solution has none, if that is plain.
pub(crate) fn why_unsolvable(puzzle: &Puzzle, step_limit: u64) -> Option<String> {
    // A misread puzzle has clashes too, but mending those would not help, so a misreading is reported first.
    misreading(puzzle, step_limit).or_else(|| puzzle.contradiction())
}

/// Advice for a puzzle that is not unique as we read it, but is unique under a convention that other programs follow.
pub(crate) fn misreading(puzzle: &Puzzle, step_limit: u64) -> Option<String> {
    let (variant, shape) = (puzzle.variant(), puzzle.figure().shape());
    let (height, width) = (shape.box_height, shape.box_width);
    let (meant, how) = if height != width && shape.units.contains(&UnitKind::Box) {
        let how = format!(
            "with boxes of {width} rows and {height} columns, and ours have {height} rows and {width} columns; \
             with its rows written as columns"
        );
        (transposed(puzzle)?, how)
    } else if variant.rules().contains(&Rule::Sandwich) {
        (with_clues_swapped(puzzle), "if its column clues come first; with the row clues first".to_owned())
    } else if let [UnitKind::Box, extra] = shape.units {
        (Puzzle::new(Variant::Classic, puzzle.cells()), format!("without its {extra}s; as a classic"))
    } else {
        return None;
    };
    matches!(decide(&meant, step_limit), Verdict::Unique(_)).then(|| format!("it is unique {how}, its code is {meant}"))
}

/// `puzzle` with its rows written as columns. It must have one grid, and no sandwich clues.
fn transposed(puzzle: &Puzzle) -> Option<Puzzle> {
    let figure = puzzle.figure();
    let mirror = |cell: Cell| {
        let Position { row, column } = figure.position(cell);
        figure.cell_at(Position { row: column, column: row })
    };
    let givens: Option<Vec<_>> = figure.cells().map(|cell| Some(puzzle.given(mirror(cell)?))).collect();
    let mirror_cage =
        |cage: &Cage| Cage { cells: cage.cells.iter().copied().filter_map(mirror).collect(), sum: cage.sum };
    let cages = Cage::constraints(figure, puzzle.cages().map(mirror_cage).collect()).ok()?;
    Some(Puzzle::new(puzzle.variant(), givens?).with_constraints(cages))
}

fn with_clues_swapped(puzzle: &Puzzle) -> Puzzle {
    let mut clues = Sandwich::clues(puzzle);
    clues.rotate_left(puzzle.figure().size());
    puzzle.clone().with_constraints(sandwich::constraints(puzzle.figure(), clues))
}
