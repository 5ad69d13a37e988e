//! The variant as which bare cells are read. Cells alone cannot say which it is, so the user or a field beside them
//! names it.

use super::symbols::is_blank;
use crate::formats::entry::{BARE_VARIANTS, Entry, is_all_cells};
use crate::formats::error::{Cause, ReadError};
use crate::model::{Figure, Variant};

/// The variant that is named, if one is. All that the reader knows of sizes and digits comes from here.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Expected(pub Option<Variant>);

impl Expected {
    /// The same expectation, unless a record's own fields have `stated` a variant, which then takes its place.
    pub fn unless(self, stated: Option<Variant>) -> Self {
        Self(stated.or(self.0))
    }

    /// The variant of cells that have nothing after them. For a named variant that needs regions, clues or cages, it is
    /// the plain variant of the same size, if there is one.
    pub fn bare(self) -> Variant {
        let Some(named) = self.0 else { return Variant::Classic };
        let has_size = |variant: &&Variant| variant.figure().size() == named.figure().size();
        let plain = Variant::ALL.iter().filter(has_size).copied().find(|&variant| is_all_cells(variant));
        plain.filter(|_| !is_all_cells(named)).unwrap_or(named)
    }

    pub fn figure(self) -> &'static Figure {
        self.bare().figure()
    }

    /// The number of digits in one grid, which is also its number of rows and of columns.
    pub fn size(self) -> usize {
        self.figure().size()
    }

    /// The variants that a block of rows may be. Overlapping grids may also come one at a time, each as a classic grid.
    pub fn variants(self) -> impl Iterator<Item = Variant> {
        let (unnamed, named) = match self.0 {
            None => (&BARE_VARIANTS[..], None),
            Some(_) if self.figure().has_overlaps() => (&[Variant::Classic][..], self.0),
            Some(_) => (&[][..], Some(self.bare())),
        };
        unnamed.iter().copied().chain(named)
    }

    /// The number of rows in the figure of each of those variants.
    pub fn sides(self) -> impl Iterator<Item = usize> {
        self.variants().map(|variant| variant.figure().side())
    }

    pub fn is_side(self, length: usize) -> bool {
        self.sides().any(|side| side == length)
    }

    /// The least length of a word that may be a code. It is longer than any row of a drawn grid and, unless the grid is
    /// tiny, longer than any seed.
    pub fn shortest_code(self) -> usize {
        self.figure().cell_count().min(25)
    }

    pub fn is_digit(self, symbol: char) -> bool {
        symbol.is_ascii_digit() || self.size() > 9 && self.figure().digit_of(symbol).is_some()
    }

    pub fn is_cell(self, symbol: char) -> bool {
        is_blank(symbol) || self.is_digit(symbol)
    }

    /// The cell's symbol for one field, or one item of a list. A negative number stands for a blank. It becomes `.` and
    /// not `0`, which shows later that 0 may be a digit.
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
