//! `gridpress show`.

use std::iter;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::ValueEnum;

use super::Console;
use super::console::Outcomes;
use super::export::{finish_stream, open_stream};
use super::input::{Input, Subject, Subjects};
use super::values::SymbolsArg;
use crate::book::{Book, KeyValue};
use crate::diagnostic::{Fault, Reporter};
use crate::language::{Language, Symbols};
use crate::model::Variant;
use crate::output::{Outputs, Stream};
use crate::render::{ImageFormat, Typesetter};
use crate::verify::{Verdict, decide};
use crate::{formats, logic};

/// Show one puzzle in the terminal, save it as a picture, or write it for another program
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  gridpress show sandwich-tough-7
  gridpress show sandwich-tough-7 --solution
  gridpress show windmill-gentle-3 -o puzzle.png --dpi 600
  gridpress show sandwich-tough-7 --format link
  gridpress show sandwich-tough-7 --format lp --other-solution > proof.lp")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Show the answer
    #[arg(long)]
    solution: bool,
    /// How the puzzle is written [default: text, or with -o what the file's extension names]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// With --format lp, forbid the known answer, so that "infeasible" proves it the only one
    #[arg(long, requires = "format")]
    other_solution: bool,
    /// Write to this file, which may be a .png, .svg or .pdf picture, or text in any --format
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    look: ImageArgs,
}

#[derive(clap::Args)]
pub(super) struct ImageArgs {
    /// The resolution of a PNG, in dots per inch
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(10..=2400))]
    pub dpi: u32,
    /// Draw pictures with this book file's fonts, symbols and templates
    #[arg(long, value_name = "BOOK.toml")]
    book: Option<PathBuf>,
    #[command(flatten)]
    pub digits: SymbolsArg,
}

impl ImageArgs {
    /// Reads the book file for images of `variant`, and keeps `outputs` off it and off the files that it names.
    pub fn book(&self, variant: Variant, outputs: &Outputs) -> Result<Book> {
        let mut book = self.book.as_deref().map(Book::read).transpose()?.unwrap_or_default();
        outputs.protect(self.book.as_deref().into_iter().chain(book.inputs()))?;
        if let Some(symbols) = &self.digits.symbols {
            symbols.check_all([variant])?;
            book.symbols = symbols.clone();
        }
        book.symbols.check(variant)?;
        Ok(book)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    /// A drawing made of characters
    Text,
    /// The puzzle code, which is the whole puzzle on one line
    Code,
    /// A SadMan .sdk file
    Sdk,
    /// A SudokuPad link
    Link,
    /// An integer program in CPLEX LP format
    Lp,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let output = args.output.as_deref();
    let outputs = Outputs::new(|note| console.note(note));
    outputs.protect(output.filter(|path| args.input.is_file(path)))?;
    let extension = output.and_then(Path::extension).unwrap_or_default().to_string_lossy();
    let format = match (output, extension.parse::<ImageFormat>(), args.format) {
        (Some(path), Ok(image), None) => return write_image(args, path, image, &outputs, console),
        (Some(path), Ok(_), Some(_)) => bail!("{} names an image; drop --format, or rename it", path.display()),
        (Some(path), Err(_), None) => Format::from_str(&extension, true).map_err(|_| {
            anyhow!(
                "cannot tell what to write to {}; end its name in .svg, .png or .pdf, or give --format",
                path.display()
            )
        })?,
        (.., format) => format.unwrap_or(Format::Text),
    };
    ensure!(
        !args.other_solution || format == Format::Lp,
        "--other-solution is a part of the integer program; add --format lp"
    );
    ensure!(
        !args.solution || matches!(format, Format::Text | Format::Code),
        "this format has no place for the answer; drop --solution, or use --format code"
    );
    let subjects: Subjects = match (format, &args.look.digits.symbols) {
        (Format::Text, Some(symbols)) if !symbols.are_numbers() => {
            let subjects = Vec::from_iter(args.input.subjects()?);
            symbols.check_all(subjects.iter().flatten().map(|subject| subject.puzzle().variant()))?;
            Box::new(subjects.into_iter())
        }
        (Format::Lp, _) => Box::new(iter::once(Ok(args.input.only("--format lp")?))),
        _ => args.input.subjects()?,
    };
    let mut out = open_stream(output, &outputs)?;
    let mut outcomes = Outcomes::default();
    let written = write_each(args, subjects, format, &mut out, &mut outcomes, console);
    // The outcomes come first, so that a closed pipe cannot turn a fault into a pass.
    outcomes.into_result("puzzle", "failed the check").and(written)?;
    finish_stream(out, &outputs)
}

fn write_each(
    args: &Args,
    subjects: Subjects,
    format: Format,
    out: &mut Stream,
    outcomes: &mut Outcomes,
    console: &Console,
) -> Result<()> {
    let mut subjects = subjects.peekable();
    while let Some(subject) = subjects.next() {
        let is_last = subjects.peek().is_none();
        match subject.and_then(|subject| text(args, &subject, format, console)) {
            Ok(text) => {
                let gap = if is_last || matches!(format, Format::Code | Format::Link) { "" } else { "\n" };
                out.write_line((text + gap).as_bytes())?;
                outcomes.good += 1;
            }
            Err(error) if is_last && outcomes.total() == 0 => return Err(error),
            Err(error) => {
                *(if error.is::<Fault>() { &mut outcomes.faulty } else { &mut outcomes.unreadable }) += 1;
                let flushed = out.flush();
                console.error(format_args!("{error:#}"));
                flushed?;
            }
        }
    }
    out.flush()
}

/// The puzzle in `format`, ending in a line break.
fn text(args: &Args, subject: &Subject, format: Format, console: &Console) -> Result<String> {
    subject.rules_note().into_iter().for_each(|note| console.note(note));
    let (puzzle, setter) = (subject.puzzle(), subject.entry.setter.as_deref());
    if matches!(format, Format::Sdk | Format::Link) {
        subject.entry.check_names().context(subject.name.clone())?;
    }
    let text = match format {
        Format::Text => drawing(args, subject, console)?,
        Format::Code if args.solution => subject.verified(&args.input.limit)?.solution().to_string(),
        Format::Code => puzzle.to_string(),
        Format::Sdk => formats::sdk(puzzle, subject.title().as_deref(), setter).context(subject.name.clone())?,
        Format::Link => {
            let title =
                subject.title().unwrap_or_else(|| Language::English.phrases().variant(puzzle.variant()).to_owned());
            formats::link(puzzle, &title, setter, subject.entry.rules.as_deref()).context(subject.name.clone())?
        }
        Format::Lp if args.other_solution => match decide(puzzle, args.input.limit.step_limit) {
            Verdict::Multiple([first, _]) => formats::lp(puzzle, Some(&first)),
            _ => formats::lp(puzzle, Some(subject.verified(&args.input.limit)?.solution())),
        },
        Format::Lp => formats::lp(puzzle, None),
    };
    Ok(format!("{}\n", text.trim_end_matches('\n')))
}

/// A puzzle that is not unique is still drawn, with a warning, unless its answer is asked for.
fn drawing(args: &Args, subject: &Subject, console: &Console) -> Result<String> {
    let puzzle = subject.puzzle();
    let mut heading = subject.title().unwrap_or_else(|| subject.name.clone());
    if let Some(setter) = &subject.entry.setter {
        heading += &format!(", by {setter}");
    }
    heading += &format!(": {}, {} givens", puzzle.variant(), puzzle.givens());
    let verified = match subject.verified(&args.input.limit) {
        Ok(verified) => Some(verified),
        Err(error) if args.solution => bail!(error),
        Err(error) => {
            console.warn(error);
            None
        }
    };
    if let Some(rating) = verified.as_ref().map(logic::rate) {
        heading += &format!(", rating {} ({})", rating.effort, rating.hardest);
    }
    let solution = verified.as_ref().filter(|_| args.solution).map(|verified| verified.solution());
    let symbols = args.look.digits.symbols.as_ref().unwrap_or(Symbols::NUMBERS);
    Ok(format!("{heading}\n{}", formats::picture(puzzle, solution, symbols)))
}

fn write_image(args: &Args, path: &Path, format: ImageFormat, outputs: &Outputs, console: &Console) -> Result<()> {
    let image = outputs.file(path)?;
    let subject = args.input.only("an image")?;
    subject.rules_note().into_iter().for_each(|note| console.note(note));
    let book = args.look.book(subject.puzzle().variant(), outputs)?;
    let typesetter = Typesetter::new(&book)?;
    let document = typesetter.single(&subject.verified(&args.input.limit)?, args.solution)?;
    document.diagnostics.iter().for_each(|warning| console.report(warning.clone()));
    outputs.protect(book.template_files(&typesetter.sources(&document)))?;
    image.write(&document.image(format, args.look.dpi)?)?;
    console.note(format_args!("wrote {}", path.display()));
    Ok(())
}
