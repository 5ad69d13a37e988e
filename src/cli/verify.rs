//! `gridpress verify`.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;

use super::Console;
use super::console::Outcomes;
use super::input::StepLimit;
use crate::catalog::{Audit, Manifest, Row, audit, in_order};
use crate::diagnostic::Reporter;
use crate::language::counted;

/// Past this many, differing ratings are only counted: a new rating model changes every row.
const MOST_RERATED_NAMED: u64 = 5;

/// Check that each puzzle in a book's list, or in an export, is what its id gives and has one solution
#[derive(clap::Args)]
#[command(after_help = "\
It makes every puzzle again, proves it with a separate solver, and prints each row that differs.

Examples:
  gridpress verify book.csv
  gridpress export --seeds 1..100 | gridpress verify -")]
pub(super) struct Args {
    /// A manifest, which is the CSV file beside a book's PDF, or a CSV export, or - for standard input
    #[arg(value_name = "FILE.csv")]
    file: PathBuf,
    #[command(flatten)]
    limit: StepLimit,
}

pub(super) fn run(args: &Args, console: &Console) -> Result<()> {
    let rows = Manifest::open(&args.file)?;
    console.start("Verifying", None);
    let (mut outcomes, mut rounded, mut rerated) = (Outcomes::default(), 0, 0);
    let audited =
        |row: Result<Row>| row.and_then(|row| Ok((Audit { record: None, ..audit(&row, args.limit.step_limit)? }, row)));
    for audited in in_order(rows, audited) {
        let (audit, row) = match audited {
            Ok(audited) => audited,
            Err(error) => {
                console.error(format_args!("{error:#}"));
                outcomes.unreadable += 1;
                continue;
            }
        };
        *(if audit.faults.is_empty() { &mut outcomes.good } else { &mut outcomes.faulty }) += 1;
        for fault in &audit.faults {
            // A closed pipe must not turn a fault into a pass.
            console.beside_bar(|| writeln!(io::stdout(), "{row}: {fault}")).ok();
        }
        rounded += u64::from(audit.rounded);
        rerated += u64::from(audit.rerated.is_some());
        if let Some(change) = audit.rerated.filter(|_| rerated <= MOST_RERATED_NAMED) {
            console.note(format_args!("note: {row}: {change}"));
        }
    }
    if rounded > 0 {
        console.note(format_args!(
            "note: a spreadsheet has rounded the seed or solution in {}; those cells were passed over",
            counted(rounded, "row")
        ));
    }
    if rerated > 0 {
        console.note(format_args!(
            "note: the rating differs in {}, which is no fault: ratings may change between releases",
            counted(rerated, "row")
        ));
    }
    let summary = format!("{}: {} made again and proved unique", args.file.display(), counted(outcomes.good, "puzzle"));
    outcomes.into_result("row", "failed").map(|()| console.note(summary))
}
