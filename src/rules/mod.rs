//! The rules that variants add to their units, each in a folder of its own.
//!
//! A rule has several parts. Each is a trait of the module that needs it, so that module knows no rule by name.
//! `docs/internals/adding-a-variant.md` lists them.

pub(crate) mod cage;
pub(crate) mod calcudoku;
pub(crate) mod kakuro;
pub(crate) mod pair;
pub(crate) mod parity;
mod primitive;
pub(crate) mod sandwich;
pub(crate) mod thermo;

use std::any::Any;
use std::fmt;

pub use self::cage::Cage;
pub use self::calcudoku::{ArithmeticCage, Operator};
pub use self::kakuro::{Direction, Run};
pub use self::pair::Pair;
pub use self::parity::{Parity, ParityCell};
pub(crate) use self::primitive::{Multiset, PairTable, Primitive, Sum};
pub use self::sandwich::Sandwich;
pub use self::thermo::Thermometer;
use crate::generate::Recipe;
#[cfg(feature = "engine")]
use crate::language::Told;
use crate::logic::Reasoning;
use crate::marks::Drawn;
use crate::model::{Digit, DigitSet, Figure, ParseCodeError, Puzzle, Solution, named_enum};

named_enum! {
    /// A kind of [`Constraint`].
    pub(crate) enum Rule as "rule" {
        Sandwich = "sandwich",
        Cage = "cage",
        Thermo = "thermo",
        Kropki = "kropki",
        Consecutive = "consecutive",
        GreaterThan = "greaterthan",
        Parity = "parity",
        Calcudoku = "calcudoku",
        Futoshiki = "futoshiki",
        Kakuro = "kakuro",
    }
}

/// The value that has all the parts of a rule.
macro_rules! parts_of {
    ($rule:expr) => {
        match $rule {
            Rule::Sandwich => &sandwich::SandwichRule,
            Rule::Cage => &cage::CageRule,
            Rule::Thermo => &thermo::ThermoRule,
            Rule::Kropki => &pair::kropki::RULE,
            Rule::Consecutive => &pair::consecutive::RULE,
            Rule::GreaterThan => &pair::greater_than::RULE,
            Rule::Parity => &parity::ParityRule,
            Rule::Calcudoku => &calcudoku::CalcudokuRule,
            Rule::Futoshiki => &pair::futoshiki::RULE,
            Rule::Kakuro => &kakuro::KakuroRule,
        }
    };
}

/// Something that a solution must do, besides holding each digit once in every unit.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Constraint {
    /// A clue beside a line.
    Sandwich(Sandwich),
    /// A killer cage.
    Cage(Cage),
    /// A thermometer, whose digits rise.
    Thermometer(Thermometer),
    /// A mark between two neighbours.
    Pair(Pair),
    /// A cell that is marked odd or even.
    Parity(ParityCell),
    /// A calcudoku's cage.
    Arithmetic(ArithmeticCage),
    /// A kakuro's run.
    Run(Run),
}

impl Rule {
    pub fn definition(self) -> &'static dyn Definition {
        parts_of!(self)
    }

    pub fn recipe(self) -> &'static dyn Recipe {
        parts_of!(self)
    }

    pub fn reasoning(self) -> &'static dyn Reasoning {
        parts_of!(self)
    }

    #[cfg(feature = "engine")]
    pub fn told(self) -> &'static dyn Told {
        parts_of!(self)
    }

    /// The rule's part of an f-puzzles link. Those links hold only sudoku, so the rules of other puzzles have none.
    #[cfg(feature = "cli")]
    pub fn linked(self) -> Option<&'static dyn crate::formats::link::Linked> {
        match self {
            Self::Sandwich => Some(&sandwich::SandwichRule),
            Self::Cage => Some(&cage::CageRule),
            Self::Thermo => Some(&thermo::ThermoRule),
            Self::Kropki => Some(&pair::kropki::RULE),
            Self::Consecutive => Some(&pair::consecutive::RULE),
            Self::GreaterThan => Some(&pair::greater_than::RULE),
            Self::Parity => Some(&parity::ParityRule),
            Self::Calcudoku | Self::Futoshiki | Self::Kakuro => None,
        }
    }

    #[cfg(feature = "cli")]
    pub fn taught(self) -> &'static dyn crate::book::lessons::Taught {
        parts_of!(self)
    }

    pub fn drawn(self) -> &'static dyn Drawn {
        parts_of!(self)
    }
}

/// The parts of a code that follow its cells, without their separators.
pub(crate) type CodeParts<'p, 'text> = &'p mut dyn Iterator<Item = &'text str>;

/// What a rule means, and how a code holds it.
///
/// Each method sees the whole puzzle, since a rule may also say something of the places where it has no constraint.
pub(crate) trait Definition: Any {
    /// Reads the rule's constraints from the next `parts` of a code, in the order in which a puzzle keeps them.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError>;

    /// Writes the rule's parts of a code, each after its separator.
    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result;

    /// Whether `solution` keeps the rule, judged from its plain words.
    ///
    /// It must not go through [`Self::compile`], since both general solvers would share a mistake in that.
    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool;

    /// The primitives that, together with the units, allow exactly the solutions that keep the rule.
    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive>;

    /// Why the puzzle plainly cannot keep the rule, if that shows without any solving.
    fn clash(&self, puzzle: &Puzzle) -> Option<String>;

    /// A clue that the givens around it rule out, if a reader can check that in one step.
    fn beyond_reach(&self, _puzzle: &Puzzle) -> Option<String> {
        None
    }

    /// The digits that a reader must have placed in a line before the player checks that line's clue. An earlier check
    /// would do some of the reader's reasoning for them.
    fn anchor_digits(&self) -> DigitSet {
        DigitSet::EMPTY
    }

    /// The digits that can trade places with `digit` in any puzzle, with no change to its constraints. They include
    /// `digit` itself.
    fn interchangeable_with(&self, digit: Digit) -> DigitSet {
        DigitSet::of(digit)
    }
}

impl Puzzle {
    /// All that its rules ask of a solution.
    pub(crate) fn primitives(&self) -> Vec<Primitive> {
        self.rules().iter().flat_map(|rule| rule.definition().compile(self)).collect()
    }
}
