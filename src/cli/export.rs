//! `gridpress export`.

use std::collections::BTreeSet;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Result, bail, ensure};
use serde::Serialize;

use super::Console;
use super::book_args::Search;
use super::show::ImageArgs;
use crate::book::DEFAULT_LEVELS;
use crate::catalog::{
    Choice, Demand, EXPORT_COLUMNS, Manifest, Pick, Reason, Record, SeedRange, Shelf, Tally, csv_line, header_line,
    in_order,
};
use crate::diagnostic::{Diagnostic, Reporter};
use crate::generate::Limits;
use crate::language::counted;
use crate::logic::Technique;
use crate::model::{Id, Level, RECIPE, Variant};
use crate::offer::offer;
use crate::output::{FolderKind, Outputs, Stream};
use crate::project::owners_of;
use crate::render::{Document, ImageFormat, Typesetter};
use crate::verify::Verified;

/// The list of the puzzles in a folder of images.
const IMAGE_LIST: &str = "manifest.csv";

/// Write many puzzles as a table, as text or as pictures, for use in another program
#[derive(clap::Args)]
#[command(group = clap::ArgGroup::new("pick").required(true), after_help = "\
Give either --count or --seeds. A seed is the number in a puzzle's id, such as the 7 of sandwich-tough-7, and some \
seeds give no puzzle at some levels. The puzzles come level by level, in the order of their seeds.

Examples:
  gridpress export --variant classic --count 100 -o puzzles.csv
  gridpress export --seeds 1..1000 > puzzles.csv
  gridpress export --variant classic --level expert --seeds 1..100000 --format txt -o expert.txt
  gridpress export --variant classic --level tough --count 52 --needs naked-pair -o weekly.csv
  gridpress export --level gentle --seeds 1..10 --images pictures --format svg")]
pub(super) struct Args {
    /// The kind of puzzle
    #[arg(long, default_value_t = Variant::Sandwich)]
    variant: Variant,
    /// The levels, in order and with commas between them [default: gentle,standard,tough]
    #[arg(long, value_name = "LEVELS", value_delimiter = ',')]
    #[arg(default_values_t = DEFAULT_LEVELS, hide_default_value = true)]
    level: Vec<Level>,
    /// How many puzzles each level has. Like a book's, they are chosen to suit the level and to need no guess
    #[arg(long, value_name = "N", group = "pick")]
    count: Option<usize>,
    /// Take the puzzle of every seed in this range, such as 1..1000, however easy or hard it is
    #[arg(long, value_name = "A..B", group = "pick", conflicts_with = "Search")]
    seeds: Option<SeedRange>,
    #[command(flatten)]
    search: Search,
    /// How the puzzles are written [default: csv, or jsonl for a file named so, or png with --images]
    #[arg(long, value_enum, ignore_case = true)]
    format: Option<Format>,
    /// Write to this file. If the export is interrupted, the finished rows are in FILE.partial
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// List each seed that is left out, with the reason, in this CSV file
    #[arg(long, value_name = "FILE")]
    skipped: Option<PathBuf>,
    /// Write a picture of each puzzle and of its answer into this folder, with a list of them in manifest.csv
    #[arg(long, value_name = "DIR", conflicts_with = "output")]
    images: Option<PathBuf>,
    #[command(flatten)]
    look: ImageArgs,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// A table with a header, which includes the ratings
    Csv,
    /// A JSON object on each line, with the same fields
    Jsonl,
    /// The id, the puzzle code and the solution on each line, which is the fastest to make
    Txt,
    /// Drawings that are sharp at any size, for --images
    Svg,
    /// Pictures made of pixels, for --images
    Png,
}

impl Args {
    /// One for each level, however often it is named.
    fn choices(&self) -> Result<Vec<Choice>> {
        let Search { from_seed, needs, hardest, rating } = self.search;
        let pick = match (self.seeds, self.count) {
            (Some(seeds), _) => Pick::Seeds(seeds),
            (None, count) => Pick::Count {
                count: count.unwrap_or_default(),
                from_seed: from_seed.map_or(Pick::FIRST_SEED, |seed| seed.0),
                demand: Demand { needs, hardest, rating },
            },
        };
        let levels = self.level.iter().enumerate().filter(|&(place, level)| !self.level[..place].contains(level));
        levels.map(|(_, &level)| Choice::new(self.variant, level, pick)).collect()
    }
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    // Before any file is claimed.
    args.choices()?;
    ensure!(
        args.images.is_some() || args.look.digits.symbols.is_none(),
        "--symbols changes only pictures, never codes; add --images DIR, or drop it"
    );
    let puzzles_are_printed = args.images.is_none() && Stream::is_standard_output(args.output.as_deref());
    ensure!(
        !(puzzles_are_printed && args.skipped.is_some() && Stream::is_standard_output(args.skipped.as_deref())),
        "--skipped and the puzzles would be mixed on standard output; give --skipped a file, or add -o FILE"
    );
    let outputs = &Outputs::new(|note| console.note(note));
    let csv = |id, verified| Ok(Record::of_id(id, verified).csv_line(EXPORT_COLUMNS, None));
    let to_output = |header: &[u8], line: &(dyn Fn(Id, Verified) -> Result<Vec<u8>> + Sync)| {
        let mut stream = open_stream(args.output.as_deref(), outputs)?;
        export(args, &mut stream, header, line, outputs, console)?;
        finish_stream(stream, outputs)
    };
    let extension = args.output.as_deref().and_then(Path::extension).unwrap_or_default();
    let format = args.format.or(extension.eq_ignore_ascii_case("jsonl").then_some(Format::Jsonl));
    // CSV is text too, so this name does not tell which format is meant.
    if format.is_none() && extension == "txt" {
        console.warn("the file is written as CSV; for plain lines with no header, add --format txt");
    }
    match (&args.images, format) {
        (None, None | Some(Format::Csv)) => to_output(&header_line(EXPORT_COLUMNS), &csv),
        (None, Some(Format::Jsonl)) => to_output(&[], &json_line),
        (None, Some(Format::Txt)) => to_output(&[], &text_line),
        (Some(folder), None | Some(Format::Png)) => export_images(args, folder, ImageFormat::Png, outputs, console),
        (Some(folder), Some(Format::Svg)) => export_images(args, folder, ImageFormat::Svg, outputs, console),
        (None, Some(_)) => bail!("images need a folder; add --images DIR"),
        (Some(_), Some(_)) => bail!("--images writes pictures; use --format svg or --format png"),
    }
}

fn export(
    args: &Args,
    stream: &mut Stream,
    header: &[u8],
    line: impl Fn(Id, Verified) -> Result<Vec<u8>> + Sync,
    outputs: &Outputs,
    console: &Console,
) -> Result<()> {
    let mut skipped = args.skipped.as_deref().map(|path| open_stream(Some(path), outputs)).transpose()?;
    skipped.iter_mut().try_for_each(|skipped| skipped.write_line(&csv_line(["id", "reason"])))?;
    let choices = args.choices()?;
    let a_level = args.seeds.map(SeedRange::count).or(args.count.map(|count| count as u64));
    let total = a_level.and_then(|count| count.checked_mul(choices.len() as u64));
    if args.output.is_some() || args.images.is_some() {
        console.start("Exporting", total)
    } else {
        console.start_beside_output("Exporting", total)
    }

    let (mut written, mut left_out, mut shelf) = (0, Tally::default(), Shelf::default());
    for choice in choices {
        let (mut found, mut passed_over) = (0, Tally::default());
        for (id, made) in lines(choice, &mut shelf, &line) {
            // A range is measured in seeds, and a count in puzzles.
            if made.is_ok() || args.seeds.is_some() {
                console.tick();
            }
            match made {
                Ok(line) => {
                    let line = line?;
                    // The header waits for the first row, so that a range with none writes nothing.
                    if written == 0 {
                        stream.write_line(header)?;
                    }
                    stream.write_line(&line)?;
                    written += 1;
                    found += 1;
                }
                Err(reason) => {
                    left_out.add(reason);
                    passed_over.add(reason);
                    if let Some(skipped) = &mut skipped {
                        skipped.write_line(&csv_line([id.to_string(), reason.to_string()]))?;
                    }
                }
            }
        }
        choice.check_filled(found, &passed_over)?;
    }
    stream.flush()?;
    skipped.map(|skipped| finish_stream(skipped, outputs)).transpose()?;
    if let Some(seeds) = args.seeds {
        ensure!(written > 0, "the seeds {seeds} give no puzzle ({left_out}); give a wider range");
    }
    let rest = if left_out.total() > 0 {
        format!("; {} left out ({left_out})", counted(left_out.total(), "seed"))
    } else {
        String::new()
    };
    console.note(format_args!("exported {}{rest}", counted(written, "puzzle")));
    Ok(())
}

/// Each seed of a choice in turn, with what `line` makes of its puzzle or the reason for leaving it out.
fn lines<'a, T: Send + 'a>(
    choice: Choice,
    shelf: &'a mut Shelf,
    line: &'a (impl Fn(Id, Verified) -> T + Sync),
) -> Box<dyn Iterator<Item = (Id, Result<T, Reason>)> + 'a> {
    match choice.pick {
        // A range keeps its repeats, and is rated only if its format asks.
        Pick::Seeds(seeds) => Box::new(in_order(seeds.ids(choice.variant, choice.level), move |id| {
            (id, offer(id, Limits::Recipe).map(|verified| line(id, verified)).map_err(Reason::from))
        })),
        Pick::Count { .. } => Box::new(in_order(shelf.walk(choice), move |(id, taken)| {
            (id, taken.map(|record| line(id, record.verified)))
        })),
    }
}

fn export_images(args: &Args, folder: &Path, format: ImageFormat, outputs: &Outputs, console: &Console) -> Result<()> {
    let book = args.look.book(args.variant, outputs)?;
    let typesetter = Typesetter::new(&book)?;
    let folder = outputs.folder(folder, FolderKind::Images)?;
    let list = folder.path().join(IMAGE_LIST);
    let is_export = |manifest: Manifest| EXPORT_COLUMNS.iter().all(|&column| manifest.has(column));
    if list.is_file() && !Manifest::open(&list).is_ok_and(is_export) {
        return folder.refuse(IMAGE_LIST);
    }
    let mut stream = open_stream(Some(&list), outputs)?;

    let warned = Mutex::new(BTreeSet::new());
    let is_news =
        |warning: &&Diagnostic| warned.lock().unwrap_or_else(PoisonError::into_inner).insert((*warning).clone());
    let draw = |id: Id, verified: Verified| {
        let mut images = Vec::new();
        for (ending, solved) in [("", false), ("-answer", true)] {
            let document = typesetter.single(&verified, solved)?;
            document.diagnostics.iter().filter(is_news).for_each(|warning| console.report(warning.clone()));
            images.push((format!("{id}{ending}.{format}"), document.image(format, args.look.dpi)?));
        }
        folder.write(&images)?;
        Document::forget_old();
        Ok(Record::of_id(id, verified).csv_line(EXPORT_COLUMNS, None))
    };
    export(args, &mut stream, &header_line(EXPORT_COLUMNS), draw, outputs, console)?;
    // Any earlier list of the folder's images is worth keeping, not only a book's.
    stream.finish(|old, new| keep_earlier_manifest(old, Manifest::open(new), outputs))?;
    folder.finish()
}

fn text_line(id: Id, verified: Verified) -> Result<Vec<u8>> {
    let mut line = Vec::with_capacity(2 * verified.puzzle().cells().len() + 100);
    writeln!(line, "{id} {} {}", verified.puzzle(), verified.solution())?;
    Ok(line)
}

fn json_line(id: Id, verified: Verified) -> Result<Vec<u8>> {
    #[derive(Serialize)]
    struct JsonRecord {
        id: String,
        variant: Variant,
        level: Level,
        seed: u64,
        recipe: u32,
        givens: usize,
        puzzle: String,
        solution: String,
        rating: u32,
        technique: Technique,
    }
    let record = Record::of_id(id, verified);
    let mut line = serde_json::to_vec(&JsonRecord {
        id: id.to_string(),
        variant: id.variant,
        level: id.level,
        seed: id.seed,
        recipe: RECIPE,
        givens: record.puzzle().givens(),
        puzzle: record.puzzle().to_string(),
        solution: record.verified.solution().to_string(),
        rating: record.rating.effort,
        technique: record.rating.hardest,
    })?;
    line.push(b'\n');
    Ok(line)
}

/// Opens a stream of lines, anywhere but on a book file's manifest.
pub(super) fn open_stream(path: Option<&Path>, outputs: &Outputs) -> Result<Stream> {
    if let Some(path) = path
        && let Some(owner) = owners_of(path).first()
    {
        bail!(
            "{} is the manifest of {}, and holds its puzzles; give the output another name",
            path.display(),
            owner.display()
        );
    }
    outputs.stream(path)
}

/// Puts a stream's file in place, once a book's manifest of that name has been kept.
pub(super) fn finish_stream(stream: Stream, outputs: &Outputs) -> Result<()> {
    stream.finish(|old, new| {
        if Manifest::is_of_a_book(old) { keep_earlier_manifest(old, Manifest::open(new), outputs) } else { Ok(()) }
    })
}

/// Keeps the manifest at `path` under a numbered name, unless `successor` says all that it does.
fn keep_earlier_manifest(path: &Path, successor: Result<Manifest>, outputs: &Outputs) -> Result<()> {
    let manifests = Manifest::open(path).ok().zip(successor.ok());
    if path.is_file() && !manifests.is_some_and(|(old, new)| new.has_columns_of(&old) && old.has_rows_of(new)) {
        outputs.keep_copy(path, "had other puzzles or columns")?;
    }
    Ok(())
}
