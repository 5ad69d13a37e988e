//! Puzzle codes: a whole puzzle on one line.

use std::fmt;
use std::str::FromStr;

use super::{Digit, Figure, Puzzle, Solution, UnknownName, Variant, labels};

/// Why a text is not a puzzle code.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ParseCodeError {
    /// A character is neither a digit nor a blank.
    #[error("character {place} is `{}`; write a digit from 1 to 9, or `.` for a blank", symbol.escape_debug())]
    Symbol {
        /// Its place in the code, from 1.
        place: usize,
        /// The character.
        symbol: char,
    },
    /// No variant has this many cells.
    #[error("the code has {0} cells; write 81 (classic or sandwich), 333 (windmill) or 369 (samurai)")]
    Length(usize),
    /// The clues are not two lists of nine after 81 cells.
    #[error("a sandwich code is 81 cells, `:`, nine row clues, `:` and nine column clues, with commas between clues")]
    ClueLists,
    /// A clue is not a small whole number.
    #[error("`{0}` is not a sandwich clue; write a number from 0 to 35, or `-` for a missing clue")]
    Clue(String),
    /// The name before the first `~` is not that of a variant.
    #[error(transparent)]
    Name(#[from] UnknownName),
    /// A part of a code with a name is missing or wrong. The text says which, and what to write.
    #[error("{0}")]
    Part(String),
}

/// The variants whose codes start with their cells. The number of cells and of parts tells them apart.
/// Every other code starts with its variant's name and `~`.
const UNTAGGED: [Variant; 4] = [Variant::Classic, Variant::Sandwich, Variant::Windmill, Variant::Samurai];

/// Among a kakuro's cells, a square that takes no digit.
const BLOCK: char = 'x';

impl FromStr for Puzzle {
    type Err = ParseCodeError;

    /// Reads a code. A blank may also be `0`.
    fn from_str(code: &str) -> Result<Self, Self::Err> {
        match code.trim().split_once('~') {
            Some((name, rest)) => Self::from_tagged(name.parse()?, rest),
            None => Self::from_untagged(code.trim()),
        }
    }
}

impl Puzzle {
    /// Whether a text is meant as a code, and not as an id, which has a letter and no `~`.
    pub(crate) fn is_like_code(text: &str) -> bool {
        text.contains(['~', ':']) || !text.contains(char::is_alphabetic)
    }

    fn from_tagged(variant: Variant, rest: &str) -> Result<Self, ParseCodeError> {
        let (figure, mut parts) = (variant.figure(), rest.split(['~', ':']));
        let squares = parts.next().unwrap_or_default().trim_end();
        let cells = parse_cells(figure, squares)?;
        if cells.len() != figure.cell_count() {
            let (found, wanted) = (cells.len(), figure.cell_count());
            return Err(ParseCodeError::Part(format!("the code has {found} cells; write {wanted} for {variant}")));
        }
        let puzzle = Self::new(variant, cells).without_blocks(squares).with_parts(&mut parts)?;
        match parts.next() {
            Some(_) => {
                Err(ParseCodeError::Part(format!("the code has more parts than {variant} takes; remove the last")))
            }
            None => Ok(puzzle),
        }
    }

    fn from_untagged(code: &str) -> Result<Self, ParseCodeError> {
        let mut parts = code.split(':').peekable();
        let cells = parse_cells(Variant::Classic.figure(), parts.next().unwrap_or_default())?;
        let mut sized = UNTAGGED.into_iter().filter(|variant| variant.figure().cell_count() == cells.len()).peekable();
        sized.peek().ok_or(ParseCodeError::Length(cells.len()))?;
        let is_bare = parts.peek().is_none();
        let variant = sized.find(|variant| variant.rules().is_empty() == is_bare).ok_or(ParseCodeError::ClueLists)?;
        let puzzle = Self::new(variant, cells).with_parts(&mut parts)?;
        if parts.next().is_some() { Err(ParseCodeError::ClueLists) } else { Ok(puzzle) }
    }

    /// Takes a kakuro's blocks out of its figure. `squares` has one character for each square, whether it is a block or
    /// not.
    fn without_blocks(self, squares: &str) -> Self {
        let bare = self.variant().figure();
        if !bare.shape().has_blocks() {
            return self;
        }
        let are_blocks = Vec::from_iter(squares.chars().map(|symbol| is_block(bare, symbol)));
        let givens = bare.cells().filter(|cell| !are_blocks[cell.index()]).map(|cell| self.given(cell));
        Self::with_blocks(self.variant(), |position| bare.cell_at(position).is_none_or(|cell| are_blocks[cell.index()]))
            .with_cells(Vec::from_iter(givens))
    }

    /// Reads what follows the cells in a code.
    fn with_parts<'a>(mut self, parts: &mut impl Iterator<Item = &'a str>) -> Result<Self, ParseCodeError> {
        if self.figure().shape().has_regions() {
            self = labels::parse_regions(self, parts)?;
        }
        let mut constraints = Vec::new();
        for rule in self.rules() {
            constraints.extend(rule.definition().parse(self.figure(), parts)?);
        }
        Ok(self.with_constraints(constraints))
    }
}

fn parse_cells(figure: &Figure, text: &str) -> Result<Vec<Option<Digit>>, ParseCodeError> {
    let cell = |(place, symbol)| match symbol {
        '.' | '0' => Ok(None),
        _ if is_block(figure, symbol) => Ok(None),
        _ => figure.digit_of(symbol).map(Some).ok_or_else(|| bad_symbol(figure, place, symbol)),
    };
    (1..).zip(text.trim_end().chars()).map(cell).collect()
}

fn is_block(figure: &Figure, symbol: char) -> bool {
    figure.shape().has_blocks() && symbol.eq_ignore_ascii_case(&BLOCK)
}

fn bad_symbol(figure: &Figure, place: usize, symbol: char) -> ParseCodeError {
    let last = Digit::from_index(figure.size() - 1).to_char();
    let digits = match figure.size() {
        _ if figure.shape().has_blocks() => format!("`{BLOCK}` for a block"),
        9 => return ParseCodeError::Symbol { place, symbol },
        ..9 => format!("a digit from 1 to {last}"),
        _ => format!("a digit from 1 to 9 or a letter from A to {last}"),
    };
    ParseCodeError::Part(format!("cell {place} is `{}`; write {digits}, or `.` for a blank", symbol.escape_debug()))
}

/// Writes all the cells with a single call, since a bulk export spends much of its time here.
fn write_cells(f: &mut fmt::Formatter<'_>, symbols: impl Iterator<Item = char>) -> fmt::Result {
    f.write_str(&symbols.collect::<String>())
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if !UNTAGGED.contains(&self.variant()) {
            write!(f, "{}~", self.variant())?;
        }
        let (bare, symbol) = (self.variant().figure(), |given: Option<Digit>| given.map_or('.', Digit::to_char));
        if bare.shape().has_blocks() {
            let cells = bare.cells().map(|square| self.figure().cell_at(bare.position(square)));
            write_cells(f, cells.map(|cell| cell.map_or(BLOCK, |cell| symbol(self.given(cell)))))?;
        } else {
            write_cells(f, self.cells().iter().copied().map(symbol))?;
        }
        if self.figure().shape().has_regions() {
            labels::write_regions(self.figure(), f)?;
        }
        self.rules().iter().try_for_each(|rule| rule.definition().write(self, f))
    }
}

impl fmt::Display for Solution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write_cells(f, self.digits().iter().map(|digit| digit.to_char()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::Sandwich;

    #[test]
    fn a_code_reads_back_in_its_plain_form() {
        let clues = ":0,-,3,11,29,0,9,11,35:-,-,-,-,-,-,-,-,2";
        let puzzle: Puzzle = format!("7{}{clues}", "0".repeat(80)).parse().unwrap();
        assert_eq!(puzzle.variant(), Variant::Sandwich);
        assert_eq!(Sandwich::clues(&puzzle)[..2], [Some(0), None]);
        assert_eq!(puzzle.to_string(), format!("7{}{clues}", ".".repeat(80)));
    }

    #[test]
    fn the_length_tells_the_variant() {
        let variant = |cells| ".".repeat(cells).parse::<Puzzle>().map(|puzzle| puzzle.variant());
        assert_eq!(variant(81), Ok(Variant::Classic));
        assert_eq!(variant(333), Ok(Variant::Windmill));
        assert_eq!(variant(369), Ok(Variant::Samurai));
        assert_eq!(variant(80), Err(ParseCodeError::Length(80)));
    }

    #[test]
    fn bad_codes_name_their_fault() {
        let error = |tail: &str| format!("{}{tail}", ".".repeat(80)).parse::<Puzzle>().unwrap_err();
        assert_eq!(error("é"), ParseCodeError::Symbol { place: 81, symbol: 'é' });
        assert_eq!(error(".:1,2,3:4"), ParseCodeError::ClueLists);
        assert_eq!(error(".:0,0,0,0,0,0,0,0,x:0,0,0,0,0,0,0,0,0"), ParseCodeError::Clue("x".into()));
    }
}
