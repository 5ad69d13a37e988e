//! `gridpress check`.

use std::io::{self, BufWriter, Write};

use anyhow::Result;

use super::Console;
use super::console::Outcomes;
use super::input::{Input, Subject};
use crate::catalog::{csv_line, in_order, misreading, why_unsolvable};
use crate::formats::is_all_cells;
use crate::language::counted;
use crate::logic::{self, Rating};
use crate::model::{Puzzle, Solution, Variant};
use crate::verify::{Verdict, decide};

/// The most cells named where two solutions differ.
const MOST_DIFFERENCES: usize = 12;

/// Check that puzzles from any source have exactly one solution, and rate how hard they are
#[derive(clap::Args)]
#[command(after_help = "\
It reads puzzle codes, lines of 81 cells, nine-line grids, .sdk, .sdm and .ss files, qqwing's output, CSV, JSON, \
21-line pictures of five grids, JSudoku strings, lists of ids, and links that carry the puzzle: f-puzzles, SudokuPad, \
SudokuWiki and Sudoku Exchange. A puzzle also fails the check if the file gives a wrong solution for it.

If a file has only the cells, and they are not those of a classic, a windmill or a samurai, name the kind of puzzle \
with --variant. A calcudoku, a futoshiki or a kakuro must be given as its puzzle code.

Examples:
  gridpress check puzzles.sdm
  gridpress check small.txt --variant 6x6
  gridpress check setters.csv --format csv > checked.csv
  gridpress show sandwich-tough-7 --format code | gridpress check -")]
pub(super) struct Args {
    #[command(flatten)]
    input: Input,
    /// Print a report to read, or a CSV table with the columns puzzle, status, solution, rating and technique
    #[arg(long, value_enum, default_value_t = Format::Text, ignore_case = true)]
    format: Format,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Text,
    Csv,
}

struct Checked {
    subject: Subject,
    verdict: Verdict,
    rating: Option<Rating>,
    /// What is wrong with the solution that came with the puzzle.
    solution_fault: Option<String>,
    /// Why it is not unique, where that is plain.
    cause: Option<String>,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let mut outcomes = Outcomes::default();
    let reported = report_each(args, &mut outcomes, console);
    let summary = format!("{} checked: unique", counted(outcomes.good, "puzzle"));
    // The outcomes come first, so that a closed pipe cannot turn a fault into a pass.
    outcomes.into_result("puzzle", "failed the check").and(reported).map(|()| console.note(summary))
}

fn report_each(args: &Args, outcomes: &mut Outcomes, console: &Console) -> Result<()> {
    let subjects = args.input.subjects()?;
    let mut out = BufWriter::new(io::stdout().lock());
    if args.format == Format::Csv {
        out.write_all(&csv_line(["puzzle", "status", "solution", "rating", "technique"]))?;
    }
    console.start_beside_output("Checking", None);
    let mut first_loose_grid = None;
    for checked in
        in_order(subjects, |subject| subject.map(|subject| Checked::new(subject, args.input.limit.step_limit)))
    {
        let checked = match checked {
            Ok(checked) => checked,
            Err(error) => {
                outcomes.unreadable += 1;
                let flushed = out.flush();
                console.error(format_args!("{error:#}"));
                flushed?;
                continue;
            }
        };
        *(if checked.passes() { &mut outcomes.good } else { &mut outcomes.faulty }) += 1;
        checked.subject.rules_note().into_iter().for_each(|note| console.note(note));
        match args.format {
            Format::Text => writeln!(out, "{}", checked.report())?,
            Format::Csv => {
                out.write_all(&checked.csv_line())?;
                if !checked.passes() {
                    console.note(checked.report());
                }
            }
        }
        if checked.is_loose_grid() {
            first_loose_grid.get_or_insert(checked.subject);
        }
    }
    out.flush()?;
    if let Some(grid) = first_loose_grid.filter(|_| args.input.variant.is_none()) {
        hints(&grid, outcomes.total(), args.input.limit.step_limit).for_each(|hint| console.note(hint));
    }
    Ok(())
}

/// What else bare cells may have meant, where `grid`, among `total` puzzles, has several solutions as a classic.
fn hints(grid: &Subject, total: u64, step_limit: u64) -> impl Iterator<Item = String> {
    let others = Variant::ALL.iter().copied().filter(|&variant| is_all_cells(variant) && variant != Variant::Classic);
    others.filter_map(move |variant| {
        let (figure, cells) = (variant.figure(), grid.puzzle().cells());
        let is_unique = || matches!(decide(&Puzzle::new(variant, cells), step_limit), Verdict::Unique(_));
        if figure.has_overlaps() && figure.grids().len() as u64 == total {
            Some(format!("if these {total} grids are one {variant}, give --variant {variant}"))
        } else if figure.cell_count() == cells.len() && is_unique() {
            Some(format!("{} is unique as a {variant} puzzle; if it is one, give --variant {variant}", grid.name))
        } else {
            None
        }
    })
}

impl Checked {
    fn new(subject: Subject, step_limit: u64) -> Self {
        let verdict = decide(subject.puzzle(), if subject.id.is_some() { u64::MAX } else { step_limit });
        let verified = if let Verdict::Unique(verified) = &verdict { Some(verified) } else { None };
        let solution_fault = verified.and_then(|verified| subject.entry.solution_fault(verified.solution()));
        let cause = match verdict {
            Verdict::None => why_unsolvable(subject.puzzle(), step_limit),
            Verdict::Multiple(_) => misreading(subject.puzzle(), step_limit),
            Verdict::Unique(_) | Verdict::Undecided => None,
        };
        Self { rating: verified.map(logic::rate), solution_fault, cause, subject, verdict }
    }

    fn passes(&self) -> bool {
        self.rating.is_some() && self.solution_fault.is_none()
    }

    /// Whether it may lack the further units of another variant, or its neighbours in a larger figure.
    fn is_loose_grid(&self) -> bool {
        self.subject.puzzle().variant() == Variant::Classic && matches!(self.verdict, Verdict::Multiple(_))
    }

    fn status(&self) -> &'static str {
        match self.verdict {
            Verdict::Unique(_) => "unique",
            Verdict::Multiple(_) => "multiple",
            Verdict::None => "none",
            Verdict::Undecided => "undecided",
        }
    }

    fn csv_line(&self) -> Vec<u8> {
        let solution =
            if let Verdict::Unique(verified) = &self.verdict { verified.solution().to_string() } else { String::new() };
        let (effort, hardest) =
            self.rating.map(|rating| (rating.effort.to_string(), rating.hardest.to_string())).unwrap_or_default();
        csv_line([&self.subject.puzzle().to_string(), self.status(), &solution, &effort, &hardest])
    }

    fn report(&self) -> String {
        let (name, puzzle) = (&self.subject.name, self.subject.puzzle());
        let rating = self.rating.map(|rating| format!(", rating {}, hardest step {}", rating.effort, rating.hardest));
        let detail = match &self.verdict {
            Verdict::Unique(verified) => format!("solution  {}", verified.solution()),
            Verdict::Multiple(solutions) => self.cause.clone().unwrap_or_else(|| differences(puzzle, solutions)),
            Verdict::None => {
                self.cause.clone().unwrap_or_else(|| "no solution, though the givens show no clash".into())
            }
            Verdict::Undecided => "the search ran out of steps; raise --step-limit".to_owned(),
        };
        let fault = self.solution_fault.as_ref().map(|fault| format!("\n  {fault}")).unwrap_or_default();
        let (status, rating, variant) = (self.status(), rating.unwrap_or_default(), puzzle.variant());
        format!("{name}: {status}{rating}\n  {variant:<8}  {puzzle}\n  {detail}{fault}")
    }
}

fn differences(puzzle: &Puzzle, [first, second]: &[Solution; 2]) -> String {
    let figure = puzzle.figure();
    let differs = |&cell: &_| first.digit(cell) != second.digit(cell);
    let carets: String = figure.cells().map(|cell| if differs(&cell) { '^' } else { ' ' }).collect();
    let place = |cell| format!("{} ({} or {})", figure.position(cell), first.digit(cell), second.digit(cell));
    let places: Vec<_> = figure.cells().filter(differs).map(place).collect();
    let rest = if places.len() > MOST_DIFFERENCES { "; and more" } else { "" };
    format!(
        "solution  {first}\n  and       {second}\n            {}\n  they differ in {} cells: {}{rest}",
        carets.trim_end(),
        places.len(),
        places[..places.len().min(MOST_DIFFERENCES)].join("; ")
    )
}
