//! What bare cells are read as. They cannot say which variant they are, so the user or a field beside them does.

use super::symbols::is_blank;
use crate::formats::entry::{BARE_VARIANTS, Entry, is_all_cells};
use crate::formats::error::{Cause, ReadError};
use crate::model::{Figure, Variant};

/// The variant that is named, if one is. All that the reader knows of sizes and digits comes from here.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Expected(pub Option<Variant>);

impl Expected {
    /// For a record whose own fields may name a variant.
    pub fn unless(self, stated: Option<Variant>) -> Self {
        Self(stated.or(self.0))
    }

    /// What cells make with nothing after them: never a variant that needs regions, clues or cages.
    pub fn bare(self) -> Variant {
        let Some(named) = self.0 else { return Variant::Classic };
        let has_size = |variant: &&Variant| variant.figure().size() == named.figure().size();
        let plain = Variant::ALL.iter().filter(has_size).copied().find(|&variant| is_all_cells(variant));
        plain.filter(|_| !is_all_cells(named)).unwrap_or(named)
    }

    pub fn figure(self) -> &'static Figure {
        self.bare().figure()
    }

    /// The digits, rows and columns of one grid.
    pub fn size(self) -> usize {
        self.figure().size()
    }

    /// The variants that rows may make. Grids that overlap may also come one by one.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        let (unnamed, named) = match self.0 {
            None => (&BARE_VARIANTS[..], None),
            Some(_) if self.figure().has_overlaps() => (&[Variant::Classic][..], self.0),
            Some(_) => (&[][..], Some(self.bare())),
        };
        unnamed.iter().copied().chain(named)
    }

    /// The rows of each figure that rows may make.
    pub fn sides(self) -> impl Iterator<Item = usize> {
        self.variants().map(|variant| variant.figure().side())
    }

    pub fn is_side(self, length: usize) -> bool {
        self.sides().any(|side| side == length)
    }

    /// More cells than any row of a picture has, and, unless the grid is tiny, more digits than any seed.
    pub fn shortest_code(self) -> usize {
        self.figure().cell_count().min(25)
    }

    pub fn is_digit(self, symbol: char) -> bool {
        symbol.is_ascii_digit() || self.size() > 9 && self.figure().digit_of(symbol).is_some()
    }

    pub fn is_cell(self, symbol: char) -> bool {
        is_blank(symbol) || self.is_digit(symbol)
    }

    /// The symbol of a field or an item of a list. A negative number is a blank, and so tells that 0 may be a digit.
    pub fn symbol(self, word: &str) -> Option<char> {
        let number = word.strip_suffix(".0").unwrap_or(word);
        let is_negative = number.strip_prefix(['-', '−']).is_some_and(|rest| rest.parse::<u32>().is_ok());
        match number.parse::<u32>() {
            _ if is_negative || ["", "null", "None", "nil", "NaN", "nan"].contains(&word) => Some('.'),
            Ok(value) if number.len() == 1 || number.len() == 2 && self.size() > 9 => {
                char::from_digit(value, self.size().max(9) as u32 + 1).map(|symbol| symbol.to_ascii_uppercase())
            }
            _ => word.parse().ok(),
        }
    }

    /// Refuses bare cells where the variant that is named is no sudoku, and so comes only as a code.
    pub fn admit_bare_cells(self) -> Result<(), Cause> {
        self.0
            .filter(|named| !named.figure().shape().is_sudoku())
            .map_or(Ok(()), |it| Err(Cause::CellsWithoutClues(it)))
    }

    /// Like [`Self::admit`], for a variant that a field names. There, "kakuro" or "calcudoku" stands for every size.
    pub fn admit_beside_field(self, entry: Entry) -> Result<Entry, ReadError> {
        let found = entry.puzzle.variant();
        let differs_in_size =
            |stated: Variant| !found.figure().shape().is_sudoku() && stated.family() == found.family();
        if self.0.is_some_and(differs_in_size) { Ok(entry) } else { self.admit(entry) }
    }

    /// Refuses a puzzle of another variant.
    pub fn admit(self, entry: Entry) -> Result<Entry, ReadError> {
        let found = entry.puzzle.variant();
        let cause = match self.0.filter(|&stated| stated != found) {
            None => return Ok(entry),
            Some(stated) if stated.figure().shape().has_regions() && found == self.bare() => Cause::NoRegions(stated),
            Some(stated) => Cause::OtherVariant { stated, found },
        };
        Err(cause.at(entry.line))
    }
}
