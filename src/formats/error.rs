//! Why a puzzle cannot be read or written, in words that name the cause and the remedy.

use std::io;

use super::entry::{BARE_VARIANTS, is_all_cells};
use crate::model::{Extent, Figure, ParseCodeError, ParseIdError, Variant};
use crate::text::with_article;

/// The longest line or CSV row, in bytes. A link with a hundred drawn constraints takes a few thousand.
pub(super) const LINE_LIMIT: usize = 1 << 20;
/// The largest JSON value, in bytes. A book's 5,000 puzzles take 12 million with solutions and a cell on each line.
pub(super) const JSON_LIMIT: usize = 20_000_000;
/// The most that a link may unpack to, in UTF-16 units. A sandwich puzzle takes a few thousand.
pub(super) const UNPACKED_LIMIT: usize = 1_000_000;

/// Something that looks like a puzzle but cannot be read. It displays without its place, which the caller adds.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(crate) struct ReadError {
    /// The line's number, from 1.
    pub line: usize,
    pub(super) cause: Cause,
}

#[derive(Debug, thiserror::Error)]
pub(crate) enum Cause {
    #[error("reading stopped: {0}")]
    Io(#[from] io::Error),
    #[error("the line is over the limit of 1 MiB, so reading stopped; put one puzzle on each line")]
    LongLine,
    #[error(
        "the JSON is larger than the limit of {JSON_LIMIT} bytes, so reading stopped; \
         split it, or write JSON Lines, with one puzzle on each line"
    )]
    LargeJson,

    #[error(transparent)]
    Code(#[from] ParseCodeError),
    #[error(transparent)]
    Id(ParseIdError),
    #[error(
        "{}, but this has {rows} row and {columns} column clues; \
         write `-` for a missing one, and in a CSV file put the code in quotes",
        ParseCodeError::ClueLists
    )]
    ClueCount { rows: usize, columns: usize },
    #[error("the line seems to hold sandwich clues, which are read only within a code: {}", ParseCodeError::ClueLists)]
    LooseClues,
    #[error(
        "a spreadsheet has rounded the puzzle to the number {0}, and its digits are lost; \
         go back to the original, and format the column as text or write blanks as `.`"
    )]
    Rounded(String),
    #[error(
        "the code has {0} cells, not 81; if a spreadsheet has stripped its leading zeros, \
         go back to the original, and format the column as text or write blanks as `.`"
    )]
    LeadingZeros(usize),
    #[error("`{0}` looks like a piece of a puzzle; write 81 cells on one line, or nine rows with nothing else on them{hint}", hint = length_hint(.0.chars().count()))]
    Fragment(String),
    #[error("the code has {0} cells, and does not say which variant it is{hint}", hint = length_hint(*.0))]
    UnnamedCells(usize),
    #[error("these seem to be the givens and regions of a jigsaw; to read them as that, give --variant {0}")]
    UnnamedJigsaw(Variant),
    #[error("these seem to be the regions of a jigsaw, but no givens come before them; write the givens first")]
    NoGivens,
    #[error("the regions of the {0} are missing; after its givens, write a region label for each cell")]
    NoRegions(Variant),
    #[error(
        "the cells have both `0` and another blank, so `0` may be a digit; write the digits from 1, and each blank as `.`"
    )]
    ZeroAsDigit,
    #[error(
        "a {variant} has {wanted} grids, and from here there are only {found}; add the others, or drop --variant",
        wanted = variant.figure().grids().len()
    )]
    GridCount { variant: Variant, found: usize },
    #[error(
        "the shared boxes of these grids agree in no order, so they make no {0}; give each shared box the same givens in all its grids"
    )]
    NoOrder(Variant),
    #[error(
        "the shared boxes of these grids agree in {count} orders, which make different puzzles; write the {variant} as one picture"
    )]
    SeveralOrders { variant: Variant, count: usize },
    #[error("the line holds different puzzles; put each on its own line, or name the column to read `puzzle`")]
    SeveralPuzzles,
    #[error("the line stands in a list of puzzles, but is none; mend it, or start it with `#` to make it a comment")]
    StrayText,
    #[error(
        "the variant is given as `{0}`, whose rules gridpress does not know; \
         remove the puzzle, or name one of {known}",
        known = variant_names(Variant::ALL.iter().copied())
    )]
    UnknownVariant(String),
    #[error(
        "the variant is given as `{stated}`, but the code is {} puzzle with no other rule; \
         give the whole code of {} puzzle, or mend or remove the name",
        with_article(found),
        with_article(stated)
    )]
    OtherVariant { stated: Variant, found: Variant },
    #[error(
        "cells alone do not make {} puzzle, since they leave out its clues; write its whole code, which starts with `{}~`",
        with_article(.0),
        .0
    )]
    CellsWithoutClues(Variant),
    #[error(
        "`{0}` is no size that a kakuro may have; write kakuroROWSxCOLUMNS, with {least} to {most} of each, \
         not counting the top row and the left column of sums",
        least = Extent::LENGTHS.start(),
        most = Extent::LENGTHS.end()
    )]
    KakuroSize(String),
    #[error("the row holds no puzzle; fill in its code, or delete the row")]
    NoPuzzle,
    #[error("a quoted field never ends; add the closing `\"`")]
    OpenQuote,
    #[error(
        "`{}` may hold clues or rules of the {}puzzle, and cannot be read; \
         put clues and cages in the code, and remove whatever is no rule",
        names.join("` and `"),
        stated.map(|variant| format!("{variant} ")).unwrap_or_default()
    )]
    UnreadFields { names: Vec<String>, stated: Option<Variant> },
    #[error(
        "the field `{field}` seems to add the {rule} rule to {} puzzle, which would be printed without it; \
         name the puzzle's variant with --variant if gridpress has it, or remove the field if it is no rule",
        with_article(variant)
    )]
    ExtraRule { field: String, rule: &'static str, variant: Variant },
    #[error("this is {0}, which gridpress does not read; write the puzzle as a code, or ask for an f-puzzles link")]
    RareForm(&'static str),
    #[error("this is a list of cages, which gridpress does not read; write the killer as a code or an f-puzzles link")]
    CageList,
    #[error("the JSON is damaged: {0}; mend it, or save it again")]
    Json(String),
    #[error(
        "this JSON holds no puzzle; write one as a code, or as a list of cells or of rows, and give --variant if its digits go above 9"
    )]
    NoPuzzleInJson,

    #[error("the grid has {0} rows; write {counts}, with an empty line between grids, or name another variant with --variant", counts = row_counts(.1))]
    RowCount(usize, Vec<Variant>),
    #[error("the rows are {found} cells wide; write {wanted} in each, with `.` for a blank, and put grids below each other{hint}", hint = width_hint(*found))]
    Width { found: usize, wanted: usize },
    #[error("the grid has {0} rows of {0} cells{hint}", hint = width_hint(*.0))]
    UnnamedGrid(usize),
    #[error("this is a grid of pencil marks, which does not tell givens from solved cells; copy the givens alone")]
    PencilMarks,
    #[error("these lines look like a grid whose blanks are spaces; write `.` for each blank")]
    SpacesForBlanks,
    #[error("the row has {found} cells; write {wanted}, with `.` for a blank")]
    RowLength { found: usize, wanted: usize },
    #[error("the row holds `{}`; write a digit from 1 to {size}, or `.` for a blank", .0.escape_debug(), size = .1)]
    RowSymbol(char, usize),
    #[error("column {column} holds a digit, but is a gap in a {variant} figure; move the digit or blank it")]
    DigitInGap { variant: Variant, column: usize },
    #[error("the picture fits both {1} and {0}; write its gaps as spaces")]
    EitherFigure(Variant, Variant),
    #[error("the drawing has lost some of its sandwich clues; copy all of it, from the line that starts with `Σ`")]
    LostClues,
    #[error("this is a drawing of {0} are not read back; give its code, from `show --format code`")]
    Drawing(String),
    #[error("this is a drawing of a {0} puzzle; give --variant {0}")]
    UnnamedDrawing(Variant),
    #[error("the JSudoku string {0}; copy all of it again")]
    BadJSudoku(String),
    #[error("{0}")]
    BadCages(String),
    #[error("the irregular regions are not those of a jigsaw: {0}")]
    BadRegions(String),

    #[error(
        "the link does not carry its puzzle: a short link needs the network, which gridpress never uses; \
         ask for the long f-puzzles link, which has `?load=` or `/fpuzzles` in it"
    )]
    ShortLink,
    #[error("gridpress cannot read the links of this site; copy the puzzle's cells, or ask for an f-puzzles link")]
    UnknownLink,
    #[error(
        "the link carries its puzzle in a form of {0} that gridpress does not read, and that may hold other rules; \
         copy the puzzle's cells, or ask for an f-puzzles link"
    )]
    ForeignLink(&'static str),
    #[error(
        "the link is in SudokuPad's own `{0}` format, which gridpress does not read; \
         ask for the f-puzzles link, which has `?load=` or `/fpuzzles` in it"
    )]
    OwnFormat(&'static str),
    #[error("the link is cut short or damaged; copy all of it again")]
    DamagedLink,
    #[error("the link unpacks to more than the limit of {UNPACKED_LIMIT} characters; export the puzzle alone")]
    LargeLink,
    #[error("the f-puzzles data {0}; correct the puzzle in f-puzzles and export it again")]
    BadData(String),
    #[error(
        "the puzzle uses rules that are not supported: {}; the variants are {known}",
        .0.join(", "),
        known = variant_names(Variant::ALL.iter().copied().filter(|variant| variant.figure().shape().is_sudoku()))
    )]
    Unsupported(Vec<String>),
}

impl Cause {
    pub fn at(self, line: usize) -> ReadError {
        ReadError { line, cause: self }
    }

    /// Whether this refuses a grid of several lines as a whole, without its rows having been read.
    pub fn is_about_grid(&self) -> bool {
        matches!(self, Self::Drawing(_) | Self::UnnamedDrawing(_) | Self::UnnamedGrid(_) | Self::SpacesForBlanks)
    }

    /// Whether this is about a web address that holds no puzzle we can read. Beside a puzzle, such an address is only
    /// its source.
    pub fn is_mere_address(&self) -> bool {
        matches!(self, Self::ShortLink | Self::UnknownLink | Self::ForeignLink(_))
    }
}

/// Why a format cannot hold a puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub(crate) enum NoForm {
    #[error("a {0} puzzle has no link form, since that format holds one grid, not several; write it as a code")]
    Link(Variant),
    #[error("a {0} puzzle has no link form, since that format holds only sudoku; write it as a code")]
    NoSudoku(Variant),
    #[error(
        "a {0} puzzle has no sdk form, since that format holds one plain 9×9 grid and nothing else; write it as a code"
    )]
    Sdk(Variant),
}

/// The names of some variants, with commas between them.
fn variant_names(variants: impl IntoIterator<Item = Variant>) -> String {
    variants.into_iter().map(Variant::name).collect::<Vec<_>>().join(", ")
}

/// The rows that a picture of each variant has.
fn row_counts(variants: &[Variant]) -> String {
    Vec::from_iter(variants.iter().map(|variant| format!("{} for {variant}", variant.figure().side()))).join(", ")
}

/// The end of a message that suggests `--variant` for each variant whose figure `fits`, and which is read only when
/// named.
fn hint(fits: impl Fn(&Figure) -> bool) -> String {
    let is_wanted =
        |&variant: &Variant| is_all_cells(variant) && !BARE_VARIANTS.contains(&variant) && fits(variant.figure());
    let flags =
        Vec::from_iter(Variant::ALL.iter().copied().filter(is_wanted).map(|variant| format!("--variant {variant}")));
    if flags.is_empty() { String::new() } else { format!("; to read it at that size, give {}", flags.join(" or ")) }
}

/// A `hint` for rows of this `width`. Rows of nine need no variant to be read.
fn width_hint(width: usize) -> String {
    hint(|figure| figure.side() == width && width != Variant::Classic.figure().side())
}

/// A `hint` for a line of this many cells, which may be a whole puzzle or one row.
fn length_hint(length: usize) -> String {
    Some(hint(|figure| figure.cell_count() == length)).filter(|it| !it.is_empty()).unwrap_or_else(|| width_hint(length))
}
