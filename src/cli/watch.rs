//! `gridpress book --watch`, which builds a book again whenever a file that it reads has changed.
//!
//! No output may be an input, so a build never sets off the next one.

use std::path::{Path, PathBuf};
use std::thread;
use std::time::Duration;

use anyhow::Result;

use super::Console;
use crate::book::BookFile;
use crate::files;
use crate::project::{Inputs, Request, Stamps};
use crate::render::Document;

const POLL_EVERY: Duration = Duration::from_millis(150);

/// Calls `build` with `request` and the book file as it then is: at once, and after every change until the process ends.
///
/// The `outputs` are the files and folders that flags have named.
pub(super) fn watch(
    path: &Path,
    request: &Request,
    outputs: &[&PathBuf],
    build: impl Fn(Request) -> Result<()>,
    console: &Console,
) -> ! {
    let find_inputs = || Inputs::of(path, &request.overrides, outputs).with(request.exclude.clone());
    let (mut inputs, mut built) = at_rest(find_inputs);
    loop {
        // An editor that saves as one types passes through `count = 2` on the way to 25, so every build is a trial.
        let trial = BookFile::read(path).map(|file| Request { file: Some(file), is_trial: true, ..request.clone() });
        let outcome = trial.and_then(&build);
        console.finish();
        if let Err(error) = outcome {
            console.fail(&error);
        }
        Document::forget_old();

        console.note("watching for changes; Ctrl+C stops");
        while inputs.stamps() == built {
            thread::sleep(POLL_EVERY);
        }
        let (next_inputs, saved) = at_rest(find_inputs);
        console.note(format_args!("\nbuilding again{}", reason(&built, &saved)));
        (inputs, built) = (next_inputs, saved);
    }
}

/// The inputs and their stamps, once those have stopped changing. Saving a file can take several steps.
fn at_rest(find_inputs: impl Fn() -> Inputs) -> (Inputs, Stamps) {
    let mut earlier = None;
    loop {
        let inputs = find_inputs();
        let stamps = inputs.stamps();
        if earlier.as_ref() == Some(&stamps) {
            return (inputs, stamps);
        }
        earlier = Some(stamps);
        thread::sleep(POLL_EVERY);
    }
}

/// Names the files that were inputs before and after, and have changed.
fn reason(before: &Stamps, after: &Stamps) -> String {
    let changed = after.iter().filter(|&(path, stamp)| before.get(path).is_some_and(|earlier| earlier != stamp));
    let names = Vec::from_iter(changed.map(|(path, _)| files::plain_name(path).display().to_string())).join(", ");
    if names.is_empty() { names } else { format!(", since {names} changed") }
}
