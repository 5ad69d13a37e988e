//! What bare cells are read as. They cannot say which variant they are, so the user or a field beside them does.

use super::code::is_blank;
use crate::formats::Entry;
use crate::formats::error::Cause;
use crate::model::{Figure, Variant};

/// The variants that bare cells tell by their shape, where none is named.
pub(in crate::formats) const BARE_VARIANTS: [Variant; 3] = [Variant::Classic, Variant::Windmill, Variant::Samurai];

/// The variant that is named, if one is. All that the reader knows of sizes and digits comes from here.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::formats) struct Expected(pub Option<Variant>);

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

    pub fn has_regions(self) -> bool {
        self.0.is_some_and(|variant| variant.figure().shape().has_regions())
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

    /// The symbol of a cell that stands alone, as a field or as an item of a list.
    pub fn symbol(self, word: &str) -> Option<char> {
        let has_two_figures = |word: &str| self.size() > 9 && word.len() == 2 && word.parse::<u8>().is_ok();
        let is_whole = |word: &str| word.len() == 1 || has_two_figures(word);
        match word {
            "" | "null" | "None" | "nil" | "NaN" | "nan" => Some('.'),
            _ if word.starts_with('-') && word.len() == 2
                || has_two_figures(word)
                || word.strip_suffix(".0").is_some_and(is_whole) =>
            {
                self.number_symbol(word.parse().ok()?)
            }
            _ => word.parse().ok(),
        }
    }

    /// A negative number is a blank.
    pub fn number_symbol(self, number: f64) -> Option<char> {
        let symbol = char::from_digit(number.max(0.0) as u32, self.size().max(9) as u32 + 1)?;
        (number.fract() == 0.0).then_some(symbol.to_ascii_uppercase())
    }

    /// Refuses a puzzle of another variant.
    pub(super) fn admit(self, entry: Entry) -> Result<Entry, Cause> {
        let found = entry.puzzle.variant();
        match self.0.filter(|&stated| stated != found) {
            None => Ok(entry),
            Some(stated) if self.has_regions() && found == self.bare() => Err(Cause::NoRegions(stated)),
            Some(stated) => Err(Cause::OtherVariant { stated, found }),
        }
    }
}

/// Whether its cells are all that there is to say of a puzzle.
pub(crate) fn is_all_cells(variant: Variant) -> bool {
    variant.rules().is_empty() && !variant.figure().shape().has_regions()
}
