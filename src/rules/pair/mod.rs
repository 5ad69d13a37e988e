//! Rules about pairs of neighbours, which marks on the edges between them show.
//!
//! Each such rule is one [`PairRule`], which lists its signs. Its code, recipe, marks, steps and lessons follow from that.

pub(crate) mod chain;
pub(super) mod consecutive;
pub(crate) mod finders;
pub(super) mod futoshiki;
pub(super) mod greater_than;
pub(super) mod kropki;
#[cfg(feature = "cli")]
mod lessons;
#[cfg(feature = "cli")]
mod link;
mod look;
pub(crate) mod order;
#[cfg(feature = "engine")]
pub(crate) mod telling;
#[cfg(test)]
mod tests;
mod thinning;

use std::any::Any;
use std::fmt;

use self::look::Look;
use super::{CodeParts, Constraint, Definition, PairTable, Primitive};
use crate::generate::{LeftOut, Recipe, Workbench};
use crate::logic::Technique;
use crate::model::{Cell, Digit, DigitSet, Figure, ParseCodeError, Position, Puzzle, Solution};

pub(crate) struct PairRule {
    signs: &'static [Sign],
    /// The name for the lack of a mark, if the rule shows all its marks. An unmarked edge then says that none of the
    /// signs holds there.
    missing_mark: Option<&'static str>,
    /// Whether the recipe marks this edge. A puzzle from elsewhere may have a mark on any.
    is_marked: fn(&Figure, Edge) -> bool,
    /// How the recipe drops the spare clues of a rule whose puzzles show only a few marks.
    thin: Option<Thinning>,
    /// The digits of its emblem, and the code of a puzzle whose first row has that emblem's marks.
    emblem: Option<[&'static str; 2]>,
    /// The techniques that it uses, each with the name of its lesson, in the order in which they are taught.
    techniques: &'static [(Technique, &'static str)],
    /// The keys that its signs use in an f-puzzles link, and the rule in words for the player of such a link.
    link_keys: &'static [&'static str],
    link_words: &'static str,
}

/// A kind of mark, and what it says of two digits.
struct Sign {
    /// It completes the keys of the phrases `pair.NAME` and `mark.NAME`.
    name: &'static str,
    /// The sign's two letters in a code: one for when its first cell is the left or upper one, and one for the reverse.
    letters: [char; 2],
    holds: fn(u8, u8) -> bool,
    look: Look,
    link: LinkForm,
}

/// What f-puzzles calls a sign.
#[derive(Clone, Copy)]
enum LinkForm {
    Difference,
    Ratio,
    /// f-puzzles has no sign for "less than", but a thermometer of two cells means the same.
    Thermometer,
}

type Thinning = fn(Puzzle, &mut Workbench) -> Result<Puzzle, LeftOut>;

/// Two cells that share an edge.
type Edge = [Cell; 2];

/// Two neighbours with a mark between them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Pair {
    /// In reading order, unless the mark has a direction: the cell with the lesser digit then comes first.
    pub cells: [Cell; 2],
    /// The name of the mark, such as `white-dot`.
    pub sign: &'static str,
}

/// What a rule says of two neighbours, by a mark or by the lack of one.
#[derive(Clone, Copy)]
struct Relation {
    /// In the order of a [`Pair`].
    cells: Edge,
    name: &'static str,
    has_mark: bool,
    table: PairTable,
}

/// All edges in the order of a code: those between cells side by side, and then those between cells one above the other.
fn edges(figure: &Figure) -> impl Iterator<Item = Edge> {
    [(0, 1), (1, 0)].into_iter().flat_map(move |(down, across)| {
        figure.cells().filter_map(move |cell| {
            let Position { row, column } = figure.position(cell);
            Some([cell, figure.cell_at(Position { row: row + down, column: column + across })?])
        })
    })
}

impl Sign {
    /// The ways in which it can stand on an edge, each with its letter. A sign with no direction has only one.
    fn ways(&self, [first, second]: Edge) -> impl Iterator<Item = (char, Pair)> {
        let pairs = [[first, second], [second, first]].map(|cells| Pair { cells, sign: self.name });
        self.letters.into_iter().zip(pairs).take(if self.has_direction() { 2 } else { 1 })
    }

    fn has_direction(&self) -> bool {
        self.letters[0] != self.letters[1]
    }

    fn holds_in(&self, solution: &Solution, [first, second]: Edge) -> bool {
        (self.holds)(solution.digit(first).get(), solution.digit(second).get())
    }

    fn in_words(&self) -> String {
        self.name.replace('-', " ")
    }
}

impl PairRule {
    fn all_of(puzzle: &Puzzle) -> impl Iterator<Item = &'static Self> {
        puzzle.rules().iter().filter_map(|rule| (rule.definition() as &dyn Any).downcast_ref())
    }

    fn sign(&self, name: &str) -> Option<&'static Sign> {
        self.signs.iter().find(|sign| sign.name == name)
    }

    /// The rule's marks in `puzzle`, in the order of their edges.
    fn pairs(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Pair, &'static Sign)> {
        puzzle.constraints().iter().filter_map(|constraint| {
            let Constraint::Pair(pair) = *constraint else { return None };
            Some((pair, self.sign(pair.sign)?))
        })
    }

    /// Every edge, with its mark if it has one.
    fn edges_of(&self, puzzle: &Puzzle) -> impl Iterator<Item = (Edge, Option<(Pair, &'static Sign)>)> {
        let mut pairs = self.pairs(puzzle).peekable();
        edges(puzzle.figure())
            .map(move |edge| (edge, pairs.next_if(|(pair, _)| pair.cells.iter().all(|cell| edge.contains(cell)))))
    }

    /// A sign that would be true of these two values, in either order.
    fn sign_between(&self, one: u8, other: u8) -> Option<&'static Sign> {
        self.signs.iter().find(|sign| (sign.holds)(one, other) || (sign.holds)(other, one))
    }

    /// All that the rule says of the edges of `puzzle`.
    fn relations(&self, puzzle: &Puzzle) -> Vec<Relation> {
        let digits = puzzle.figure().digits();
        let tables = Vec::from_iter(self.signs.iter().map(|sign| (sign.name, PairTable::new(digits, sign.holds))));
        // Neighbours share a line, so they differ too.
        let unmarked = PairTable::new(digits, |one, other| one != other && self.sign_between(one, other).is_none());
        let relation = |(edge, mark): (Edge, Option<(Pair, _)>)| match mark {
            Some((Pair { cells, sign }, _)) => {
                let &(name, table) = tables.iter().find(|&&(name, _)| name == sign)?;
                Some(Relation { cells, name, has_mark: true, table })
            }
            None => Some(Relation { cells: edge, name: self.missing_mark?, has_mark: false, table: unmarked }),
        };
        self.edges_of(puzzle).filter_map(relation).collect()
    }

    /// Why the givens on the two sides of an edge cannot stand there.
    fn clash_at(&self, puzzle: &Puzzle, Relation { cells, name, table, .. }: Relation) -> Option<String> {
        let digits = puzzle.figure().digits();
        let [first, second] = cells.map(|cell| puzzle.given(cell).map_or(digits, DigitSet::of));
        if first.into_iter().any(|digit| !(table.partners(digit) & second).is_empty()) {
            return None;
        }
        let sides = cells.map(|cell| match (puzzle.given(cell), puzzle.figure().position(cell)) {
            (Some(digit), position) => format!("the {digit} at {position}"),
            (None, position) => format!("the cell at {position}"),
        });
        let sides = sides.join(" and ");
        Some(match self.sign(name) {
            Some(sign) => format!("{sides} cannot have the {} that stands between them", sign.in_words()),
            None => {
                let [one, other] = [first.only()?, second.only()?].map(Digit::get);
                let sign = self.sign_between(one, other)?.in_words();
                format!("{sides} have no {sign} between them, although all marks are shown")
            }
        })
    }
}

impl Definition for PairRule {
    /// Reads a letter for each edge.
    fn parse(&self, figure: &Figure, parts: CodeParts) -> Result<Vec<Constraint>, ParseCodeError> {
        let (text, wanted) = (parts.next().unwrap_or_default().trim(), edges(figure).count());
        let fault = |fault: String| {
            let mut letters =
                Vec::from_iter(self.signs.iter().flat_map(|sign| sign.letters).map(|it| format!("`{it}`")));
            letters.dedup();
            let remedy = format!("{} or `.` for each of the {wanted} pairs of neighbours", letters.join(", "));
            ParseCodeError::Part(format!("{fault}; after the cells and `~`, write {remedy}"))
        };
        if text.chars().count() != wanted {
            return Err(fault(format!("the code has {} edges", text.chars().count())));
        }
        let read = |(place, (letter, edge)): (usize, (char, Edge))| {
            let pair = self.signs.iter().flat_map(|sign| sign.ways(edge)).find(|way| way.0 == letter);
            let bad_letter = || fault(format!("edge {place} is `{}`", letter.escape_debug()));
            pair.map(|(_, pair)| Constraint::Pair(pair)).ok_or_else(bad_letter)
        };
        (1..).zip(text.chars().zip(edges(figure))).filter(|(_, (letter, _))| *letter != '.').map(read).collect()
    }

    fn write(&self, puzzle: &Puzzle, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letter = |(edge, mark): (Edge, Option<(Pair, &Sign)>)| {
            mark.map_or('.', |(pair, sign)| sign.letters[usize::from(pair.cells != edge)])
        };
        write!(f, "~{}", String::from_iter(self.edges_of(puzzle).map(letter)))
    }

    fn is_kept(&self, puzzle: &Puzzle, solution: &Solution) -> bool {
        self.edges_of(puzzle).all(|(edge, mark)| match mark {
            Some((pair, sign)) => sign.holds_in(solution, pair.cells),
            None => {
                let [one, other] = edge.map(|cell| solution.digit(cell).get());
                self.missing_mark.is_none() || self.sign_between(one, other).is_none()
            }
        })
    }

    fn compile(&self, puzzle: &Puzzle) -> Vec<Primitive> {
        let primitive = |Relation { cells, table, .. }| Primitive::Pair { cells, table };
        self.relations(puzzle).into_iter().map(primitive).collect()
    }

    fn clash(&self, puzzle: &Puzzle) -> Option<String> {
        self.relations(puzzle)
            .into_iter()
            .find_map(|relation| self.clash_at(puzzle, relation))
            .or_else(|| chain::clash(puzzle))
    }
}

impl Recipe for PairRule {
    /// Reads the marks off the filled figure. Where several signs are true, one of them is drawn.
    fn draw(&self, blank: &Puzzle, bench: &mut Workbench) -> Result<Vec<Constraint>, LeftOut> {
        let (figure, filled) = (blank.figure(), bench.filled);
        let mark = |edge| {
            let true_ways = |sign: &'static Sign| sign.ways(edge).filter(|(_, pair)| sign.holds_in(filled, pair.cells));
            match &Vec::from_iter(self.signs.iter().flat_map(true_ways))[..] {
                [] => None,
                [only] => Some(only.1),
                several => Some(several[bench.stream.below(several.len())].1),
            }
        };
        Ok(edges(figure)
            .filter(|&edge| (self.is_marked)(figure, edge))
            .filter_map(mark)
            .map(Constraint::Pair)
            .collect())
    }

    /// If the rule shows all its marks, none may be dropped. A missing mark would be a false clue, and not just one
    /// clue fewer.
    fn thin(&self, puzzle: Puzzle, bench: &mut Workbench) -> Result<Puzzle, LeftOut> {
        match self.thin {
            Some(thin) => thin(puzzle, bench),
            None => Ok(puzzle),
        }
    }
}
