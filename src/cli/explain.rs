//! `gridpress explain`.

use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde_json::{Value, json};

use super::Console;
use super::input::Input;
use super::values::SymbolsArg;
use crate::book::{Book, KeyValue, walk_data};
use crate::diagnostic::Reporter;
use crate::language::{Language, Moment, Narrator, Symbols};
use crate::model::{Cell, Position, Unit, UnitKind};
use crate::output::Outputs;
use crate::render::Typesetter;
use crate::verify::Verified;

/// Solve a puzzle as a person would, and give each step in words
#[derive(clap::Args)]
#[command(after_help = "\
Rows and columns are numbered from 1, starting at the top left. A puzzle of several grids is numbered as a whole.

Examples:
  gridpress explain sandwich-gentle-1
  gridpress explain windmill-tough-3 --language de -o walk.pdf
  gridpress explain classic-expert-1 --format jsonl")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// How to print the steps
    #[arg(long, value_enum, ignore_case = true, default_value = "text", conflicts_with = "output")]
    format: Format,
    /// Draw the steps in a PDF of this name, where a run of the easiest steps shares one picture
    #[arg(short, long, value_name = "FILE.pdf")]
    output: Option<PathBuf>,
    /// The language of the steps [default: the book's, or en]
    #[arg(long)]
    language: Option<Language>,
    #[command(flatten)]
    symbols: SymbolsArg,
    /// Draw the PDF with this book file's page, language, symbols, fonts and templates
    #[arg(long, value_name = "BOOK.toml", requires = "output")]
    book: Option<PathBuf>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A numbered line for each step
    Text,
    /// A JSON object for each step: step, technique, grids, units, digits, witnesses, place, strike and sentence
    Jsonl,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(args.output.iter().filter(|path| args.input.is_file(path)))?;
    let pdf = args.output.as_deref().map(|path| outputs.pdf(path)).transpose()?;
    let subject = args.input.only("explain")?;
    subject.rules_note().into_iter().for_each(|note| console.note(note));
    let verified = subject.verified(&args.input.limit)?;
    if let Some(symbols) = &args.symbols.symbols {
        symbols.check_all([verified.puzzle().variant()])?;
    }
    let Some((pdf, path)) = pdf.zip(args.output.as_ref()) else { return print(&verified, args, console) };

    let mut book = args.book.as_deref().map(Book::read).transpose()?.unwrap_or_default();
    book.language = args.language.unwrap_or(book.language);
    book.symbols = args.symbols.symbols.clone().unwrap_or(book.symbols);
    book.symbols.check(verified.puzzle().variant())?;
    outputs.protect(args.book.as_deref().into_iter().chain(book.inputs()))?;
    let data = walk_data(&subject.title().unwrap_or_default(), &verified, &book);
    let typesetter = Typesetter::new(&book)?;
    let document = typesetter.plain("walk.typ", vec![data])?;
    document.diagnostics.iter().for_each(|warning| console.report(warning.clone()));
    outputs.protect(book.template_files(&typesetter.sources(&document)))?;
    pdf.write(&document.pdf_in_black_ink()?)?;
    console.note(format_args!("wrote {}", path.display()));
    Ok(())
}

fn print(verified: &Verified, args: &Args, console: &Console) -> Result<()> {
    let (words, symbols) = (args.language.unwrap_or_default().phrases(), args.symbols.symbols.as_ref());
    let narrator = Narrator { words, figure: verified.puzzle().figure(), symbols: symbols.unwrap_or(Symbols::NUMBERS) };
    let path = Moment::path(verified);
    if path.is_empty() {
        console.note("the puzzle has no empty cell, so there is no step to explain");
    }
    let width = path.len().to_string().len();
    let mut out = BufWriter::new(io::stdout().lock());
    for (number, moment) in (1..).zip(&path) {
        match args.format {
            Format::Text => writeln!(out, "{number:width$}. {}", narrator.name_and_tell(moment))?,
            Format::Jsonl => writeln!(out, "{}", as_json(number, moment, narrator))?,
        }
    }
    Ok(out.flush()?)
}

fn as_json(number: usize, moment: &Moment, narrator: Narrator) -> Value {
    let (step, figure) = (&moment.step, narrator.figure);
    let grid = |index: usize| figure.grids()[index].name;
    let at = |cell: Cell| {
        let Position { row, column } = figure.position(cell);
        json!({ "row": row + 1, "column": column + 1 })
    };
    let unit = |unit: &Unit| {
        let corner = figure.position(unit.cells[0]);
        // Lines go by the figure's numbers, and other units by their place in their grid, in reading order.
        let index = match unit.kind {
            UnitKind::Row => corner.row.into(),
            UnitKind::Column => corner.column.into(),
            UnitKind::Box | UnitKind::Region | UnitKind::Diagonal | UnitKind::Window => unit.index,
        };
        json!({ "grid": grid(unit.grid), "kind": unit.kind, "number": index + 1 })
    };
    let strikes = moment.struck().iter().map(|&(cell, digits)| json!({ "cell": at(cell), "digits": digits }));
    json!({
        "step": number,
        "technique": step.technique,
        "grids": Value::from_iter(step.grids.iter().map(|&index| grid(index).name())),
        "units": Value::from_iter(moment.units().map(unit)),
        "digits": step.digits,
        "witnesses": Value::from_iter(step.witnesses.iter().copied().map(at)),
        "place": moment.placed().map(|(cell, digit)| json!({ "cell": at(cell), "digit": digit })),
        "strike": Value::from_iter(strikes),
        "sentence": narrator.tell(moment),
    })
}
