//! `gridpress variants`.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::Console;
use super::input::make;
use crate::book::Book;
use crate::model::{Id, Level, Variant};
use crate::output::Outputs;
use crate::render::{ImageFormat, Typesetter};

/// List the variants with their rules and levels, or draw one of each
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress variants
  gridpress variants -o sampler.pdf")]
pub(super) struct Args {
    /// Draw one puzzle of each on a single sheet: a .pdf, .png or .svg
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The resolution of a PNG
    #[arg(long, value_name = "N", default_value_t = 150, requires = "output", value_parser = clap::value_parser!(u32).range(10..=600))]
    dpi: u32,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    match &args.output {
        Some(path) => draw(path, args.dpi, console),
        None => Ok(list(&mut io::stdout().lock())?),
    }
}

fn list(out: &mut impl Write) -> io::Result<()> {
    for &variant in Variant::ALL {
        let levels = Vec::from_iter(variant.levels().map(Level::name)).join(", ");
        writeln!(out, "{:<16}{}\n{:<16}levels: {levels}", variant.name(), rule(variant), "")?;
    }
    Ok(())
}

/// In one line, for a reader who knows sudoku.
fn rule(variant: Variant) -> &'static str {
    match variant {
        Variant::Sandwich => "9×9; a clue is the sum of the digits between the 1 and the 9 of its line",
        Variant::Classic => "9×9; each row, column and box holds every digit once",
        Variant::Windmill => "five 9×9 grids; each arm shares two boxes with the middle",
        Variant::Samurai => "five 9×9 grids; each corner shares one box with the middle",
        Variant::Killer => "9×9 with no givens; the digits of a cage differ and make its sum",
        Variant::Jigsaw => "9×9, with irregular regions in place of boxes",
        Variant::Diagonal => "9×9; both long diagonals also hold every digit",
        Variant::Windoku => "9×9; four shaded windows also hold every digit",
        Variant::OddEven => "9×9; a grey disc holds an odd digit, and a grey square an even one",
        Variant::OddEven6 => "6×6; a grey disc holds an odd digit, and a grey square an even one",
        Variant::Size4 => "four digits, in boxes of 2 rows and 2 columns",
        Variant::Size6 => "six digits, in boxes of 2 rows and 3 columns",
        Variant::Killer6 => "6×6 with no givens; the digits of a cage differ and make its sum",
        Variant::Jigsaw6 => "6×6, with irregular regions in place of boxes",
        Variant::Size12 => "the numbers 1 to 12, in boxes of 3 rows and 4 columns",
        Variant::Size16 => "the numbers 1 to 16, in boxes of 4 rows and 4 columns",
        Variant::Twodoku => "two 9×9 grids that share a corner box",
        Variant::Butterfly => "four 9×9 grids, one in each corner of a 12×12 square",
        Variant::Flower => "five 9×9 grids; each petal shares six boxes with the middle",
        Variant::Sohei => "four 9×9 grids in a ring; each shares a corner box with either neighbour",
        Variant::Thermo => "9×9; the digits on a thermometer rise from its bulb",
        Variant::Thermo6 => "6×6; the digits on a thermometer rise from its bulb",
        Variant::Kropki => "9×9; white dots join digits that differ by 1, and black dots a digit and its double",
        Variant::Kropki6 => "6×6; white dots join digits that differ by 1, and black dots a digit and its double",
        Variant::Consecutive => "9×9; a bar joins all neighbours that differ by 1",
        Variant::Consecutive6 => "6×6; a bar joins all neighbours that differ by 1",
        Variant::GreaterThan => "9×9; signs within each box point at the lesser digit",
        Variant::GreaterThan6 => "6×6; signs within each box point at the lesser digit",
        Variant::KillerX => "killer whose long diagonals also hold every digit",
        Variant::KillerJigsaw => "killer with irregular regions in place of boxes",
    }
}

fn draw(path: &Path, dpi: u32, console: &Console) -> Result<()> {
    let format = path.extension().and_then(|extension| extension.to_str()?.parse::<ImageFormat>().ok());
    let format = format.with_context(|| {
        format!("cannot tell what to write to {}; end its name in .pdf, .png or .svg", path.display())
    })?;
    let outputs = Outputs::new(|note| console.note(note));
    let image = outputs.file(path)?;
    let puzzles = Variant::ALL.iter().map(|&variant| make(Id::new(variant, Level::Standard, 1)));
    let document = Typesetter::new(&Book::default())?.sampler(&puzzles.collect::<Result<Vec<_>>>()?)?;
    image.write(&document.image(format, dpi)?)?;
    console.note(format_args!("wrote {}", path.display()));
    Ok(())
}
