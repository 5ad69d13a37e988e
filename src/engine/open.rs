//! From an id or a code to a proved puzzle, or to the reason why there is none.

use serde_json::{Value, json};

use crate::generate::Limits;
use crate::language::Phrases;
use crate::model::{Id, ParseCodeError, ParseIdError, Puzzle, named_enum};
use crate::offer::{generate, offer};
use crate::verify::{Verdict, Verified, decide};

/// The search steps allowed for a puzzle from elsewhere: more than the command's default, so that what it prints opens.
const STEP_LIMIT: u64 = 2_000_000;
/// In bytes: over three times the longest code, which is that of a kakuro of 30×30.
const LONGEST_TEXT: usize = 10_000;

named_enum! {
    pub(super) enum Kind as "refusal" {
        Unreadable = "unreadable",
        NotOffered = "not-offered",
        NoSolution = "no-solution",
        NotUnique = "not-unique",
        Undecided = "undecided",
    }
}

#[derive(Debug)]
pub(super) struct Refusal {
    pub kind: Kind,
    /// In English.
    detail: Option<String>,
}

impl Refusal {
    pub fn describe(&self, words: &Phrases) -> Value {
        json!({ "refusal": self.kind, "text": words.get(&format!("refusal.{}", self.kind)), "detail": self.detail })
    }
}

impl Kind {
    fn because(self, detail: impl ToString) -> Refusal {
        Refusal { kind: self, detail: Some(detail.to_string()) }
    }
}

impl From<Kind> for Refusal {
    fn from(kind: Kind) -> Self {
        Self { kind, detail: None }
    }
}

/// With `onward`, an id stands for the first offered one from its seed on.
pub(super) fn open(text: &str, onward: bool) -> Result<(Option<Id>, Verified), Refusal> {
    if text.len() > LONGEST_TEXT {
        return Err(Kind::Unreadable.because(format_args!("the text is longer than {LONGEST_TEXT} bytes")));
    }
    if Puzzle::is_like_code(text) {
        let puzzle = text.parse().map_err(|error: ParseCodeError| Kind::Unreadable.because(error))?;
        return Ok((None, prove(&puzzle)?));
    }
    let id = text.parse().map_err(|error| match error {
        ParseIdError::Level(_) => Kind::NotOffered.because(error),
        _ => Kind::Unreadable.because(error),
    })?;
    let (id, verified) = if onward { first_offered(id) } else { generate(id).ok().map(|verified| (id, verified)) }
        .ok_or(Kind::NotOffered)?;
    Ok((Some(id), verified))
}

/// Only this walk has step limits, so that no printed id can be lost to them. Seed 0 follows the largest.
fn first_offered(start: Id) -> Option<(Id, Verified)> {
    let mut ids =
        (0..start.variant.spec().patience as u64).map(|count| Id { seed: start.seed.wrapping_add(count), ..start });
    ids.find_map(|id| Some((id, offer(id, Limits::Recipe).ok()?)))
}

fn prove(puzzle: &Puzzle) -> Result<Verified, Refusal> {
    if let Some(clash) = puzzle.clash() {
        return Err(Kind::NoSolution.because(clash));
    }
    match decide(puzzle, STEP_LIMIT) {
        Verdict::Unique(verified) => Ok(verified),
        Verdict::Multiple(_) => Err(Kind::NotUnique.into()),
        Verdict::None => Err(Kind::NoSolution.into()),
        Verdict::Undecided => Err(Kind::Undecided.into()),
    }
}
