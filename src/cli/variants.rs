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

/// List the kinds of puzzle with their rules and levels, or draw one of each
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress variants
  gridpress variants -o sampler.pdf")]
pub(super) struct Args {
    /// Draw one puzzle of each kind on a single sheet, in this .pdf, .png or .svg file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// The resolution of a PNG, in dots per inch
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
        writeln!(out, "{:<16}{}\n{:<16}levels: {levels}", variant.name(), variant.summary(), "")?;
    }
    Ok(())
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
