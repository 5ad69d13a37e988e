//! What a rule gives the human solver: finders for its techniques, the sites from which they look, and a few hooks.

use std::any::{Any, TypeId};
use std::iter;
use std::rc::Rc;

use super::{Board, Deduction, DistinctGroup, Grounds, Single, Step, Technique, UnitWatch};
use crate::model::{Cell, Digit, Puzzle, Unit};

/// A rule's part in the human solver, besides its rows in the table of techniques.
pub(crate) trait Reasoning {
    /// How many of the rule's clues a person would try when stuck. Each shortens a fruitless search for singles.
    fn places_to_look(&self, puzzle: &Puzzle) -> usize;

    /// Whether it also uses a technique that the table lists under another rule, whose finders and words suit both.
    fn borrows(&self, _technique: Technique) -> bool {
        false
    }

    /// The points for taking in the rule's clues, whether or not a step uses them.
    fn reading_price(&self, _puzzle: &Puzzle) -> u32 {
        0
    }

    /// The groups of cells whose digits differ, so that a placed digit leaves the notes of its group without a step.
    fn distinct_groups<'p>(&self, _puzzle: &'p Puzzle) -> Vec<DistinctGroup<'p>> {
        Vec::new()
    }

    /// The units in which a placement can show a single at a glance.
    fn unit_watches(&self, _puzzle: &Puzzle) -> Vec<UnitWatch> {
        Vec::new()
    }

    /// Each way to account for a single that one of the rule's groups or watches has shown.
    fn single_steps(&self, _board: &Board, _single: Single) -> Vec<Step> {
        Vec::new()
    }

    /// The candidates of other digits that one clue forbids beside `digit` in `cell`, through which a chain may run.
    fn rivals(&self, _board: &Board, _cell: Cell, _digit: Digit) -> Vec<(Cell, Digit)> {
        Vec::new()
    }

    /// How far down a person's list a unit comes, if the rule makes it more promising than others.
    fn unit_rank(&self, _board: &Board, _unit: &Unit) -> Option<u8> {
        None
    }
}

/// Something from which a finder looks, such as a unit or one clue.
pub(crate) trait Site: Sized + 'static {
    /// The sites of a position, in the order in which a person tries them. The list is kept until a digit is placed,
    /// so it must not depend on the notes.
    fn all(board: &Board) -> Vec<Self>;

    /// The cells whose notes a [`local`] finder reads.
    fn cells(&self) -> impl Iterator<Item = Cell>;

    /// The grounds of a step found here, if they cost too much to put in every [`Deduction`], which a rating drops.
    fn grounds(&self, _technique: Technique, _board: &Board) -> Option<Grounds> {
        None
    }
}

impl Site for Unit {
    fn all(board: &Board) -> Vec<Self> {
        let mut units = Vec::from_iter(board.figure().all_units().iter().filter(|it| !board.missing(it).is_empty()));
        for rule in board.puzzle().rules() {
            units.sort_by_cached_key(|unit| rule.reasoning().unit_rank(board, unit).unwrap_or(u8::MAX));
        }
        units.into_iter().cloned().collect()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().copied()
    }
}

/// The one site of a [`wide`] finder that searches the whole figure by itself.
pub(crate) struct Anywhere;

impl Site for Anywhere {
    fn all(_: &Board) -> Vec<Self> {
        vec![Self]
    }

    fn cells(&self) -> impl Iterator<Item = Cell> {
        iter::empty()
    }
}

/// Looks for a technique's pattern from one site. It sees the position, and never the answer.
type Find<S> = fn(&Board, &S) -> Option<Deduction>;

pub(super) struct FinderAt<S> {
    find: Find<S>,
    is_local: bool,
}

/// A finder that can find something new only after a cell of its site has lost a note.
pub(super) const fn local<S>(find: Find<S>) -> FinderAt<S> {
    FinderAt { find, is_local: true }
}

/// A finder to which a change anywhere can give something new.
pub(super) const fn wide<S>(find: Find<S>) -> FinderAt<S> {
    FinderAt { find, is_local: false }
}

/// A [`FinderAt`] without the type of its site, so that one table can hold them all.
pub(super) trait Finder: Sync {
    fn is_local(&self) -> bool;
    fn site_type(&self) -> TypeId;
    fn sites(&self, board: &Board) -> Rc<dyn Sites>;
    fn look(&self, board: &Board, sites: &dyn Sites, index: usize) -> Option<Deduction>;
}

impl<S: Site> Finder for FinderAt<S> {
    fn is_local(&self) -> bool {
        self.is_local
    }

    fn site_type(&self) -> TypeId {
        TypeId::of::<S>()
    }

    fn sites(&self, board: &Board) -> Rc<dyn Sites> {
        Rc::new(S::all(board))
    }

    fn look(&self, board: &Board, sites: &dyn Sites, index: usize) -> Option<Deduction> {
        let sites: &Vec<S> = (sites as &dyn Any).downcast_ref().expect("a finder is given sites of its own type");
        (self.find)(board, &sites[index])
    }
}

/// A list of sites of one type.
pub(super) trait Sites: Any {
    fn count(&self) -> usize;
    /// Whether a site has one of the cells that are true in `is_changed`.
    fn is_touched(&self, index: usize, is_changed: &[bool]) -> bool;
    fn grounds(&self, index: usize, technique: Technique, board: &Board) -> Option<Grounds>;
}

impl<S: Site> Sites for Vec<S> {
    fn count(&self) -> usize {
        self.len()
    }

    fn is_touched(&self, index: usize, is_changed: &[bool]) -> bool {
        self[index].cells().any(|cell| is_changed[cell.index()])
    }

    fn grounds(&self, index: usize, technique: Technique, board: &Board) -> Option<Grounds> {
        self[index].grounds(technique, board)
    }
}
