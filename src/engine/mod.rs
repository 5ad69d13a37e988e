//! What the browser player asks of the library: a request in JSON, and its reply.
//!
//! `templates/player/engine/engine.js` is the other half, and describes each reply. The engine keeps nothing between
//! requests, so the page and its worker can each have their own.

mod description;
#[cfg(target_arch = "wasm32")]
mod exports;
mod hard_steps;
mod hint;
mod judge;
mod open;
mod remark;
#[cfg(test)]
mod tests;

use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use serde::{Deserialize, Deserializer};
use serde_json::{Value, json, to_value};
use sha2::{Digest, Sha256};

use self::hint::Topic;
use crate::language::{Language, Moment, Narrator, Phrases, Symbols};
use crate::model::{Digit, Figure, Id, Puzzle, Solution, Variant};

#[derive(Deserialize)]
#[serde(tag = "ask", rename_all = "lowercase")]
enum Request {
    Catalogue { voice: Voice },
    Id { text: String },
    Sha256 { text: String },
    Open { text: String, onward: bool, voice: Voice },
    Judge { code: String, digits: Vec<u8>, voice: Voice },
    Hint { code: String, solution: Vec<u8>, digits: Vec<u8>, topic: Option<Topic>, voice: Voice },
    Hard { code: String, solution: Vec<u8>, digits: Vec<u8>, voice: Voice },
    Steps { code: String, voice: Voice },
}

/// Answers a request with `{"Ok": REPLY}`, or with `{"Err": MESSAGE}` if it is malformed.
pub fn serve(request: &[u8]) -> String {
    let reply = serde_json::from_slice(request).map_err(Into::into).and_then(answer);
    json!(reply.map_err(|error| format!("{error:#}"))).to_string()
}

fn answer(request: Request) -> Result<Value> {
    Ok(match request {
        Request::Catalogue { voice } => description::catalogue(voice.words()),
        Request::Id { text } => json!(text.parse().ok().map(|id: Id| id.to_string())),
        Request::Sha256 { text } => {
            json!(String::from_iter(Sha256::digest(text).iter().map(|byte| format!("{byte:02x}"))))
        }
        Request::Open { text, onward, voice } => match open::open(&text, onward) {
            Ok((id, verified)) => description::puzzle(id, &verified, &voice),
            Err(refusal) => refusal.describe(voice.words()),
        },
        Request::Judge { code, digits, voice } => {
            let position = position(&code, &digits)?;
            to_value(judge::judge(&position, voice.narrator(&position)))?
        }
        Request::Hint { code, solution, digits, topic, voice } => {
            let position = position(&code, &digits)?;
            to_value(hint::hint(&position, &full_grid(&position, &solution)?, topic, voice.narrator(&position)))?
        }
        Request::Hard { code, solution, digits, voice } => {
            let position = position(&code, &digits)?;
            to_value(hint::hard_steps(&position, &full_grid(&position, &solution)?, voice.narrator(&position)))?
        }
        Request::Steps { code, voice } => {
            let (_, verified) = open::open(&code, false).map_err(|refusal| anyhow!("{}", refusal.kind))?;
            let narrator = voice.narrator(verified.puzzle());
            let step = |moment| json!({ "text": narrator.tell(&moment), "technique": moment.step.technique });
            Moment::path(&verified).into_iter().map(step).collect()
        }
    })
}

/// A puzzle with the reader's digits in place of its givens.
fn position(code: &str, digits: &[u8]) -> Result<Puzzle> {
    let puzzle: Puzzle = code.parse()?;
    let cells = cells(puzzle.figure(), digits)?;
    Ok(puzzle.with_cells(cells))
}

fn full_grid(puzzle: &Puzzle, digits: &[u8]) -> Result<Solution> {
    let digits: Option<Box<_>> = cells(puzzle.figure(), digits)?.into_iter().collect();
    Ok(Solution::new(digits.context("the solution has a blank")?))
}

fn cells(figure: &Figure, digits: &[u8]) -> Result<Vec<Option<Digit>>> {
    let (count, size) = (figure.cell_count(), figure.size());
    ensure!(
        digits.len() == count && digits.iter().all(|&digit| usize::from(digit) <= size),
        "a position of this puzzle is {count} digits from 0 to {size}"
    );
    Ok(digits.iter().map(|&digit| usize::from(digit).checked_sub(1).map(Digit::from_index)).collect())
}

/// The language and symbols that a link asks for.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Voice {
    #[serde(deserialize_with = "or_default")]
    language: Language,
    #[serde(deserialize_with = "or_default")]
    symbols: Symbols,
}

impl Voice {
    pub fn words(&self) -> &'static Phrases {
        self.language.phrases()
    }

    /// Numbers for a variant that the symbols do not suit, since a reader may move on to any.
    pub fn symbols(&self, variant: Variant) -> &Symbols {
        if self.symbols.check(variant).is_ok() { &self.symbols } else { Symbols::NUMBERS }
    }

    pub fn narrator<'a>(&'a self, puzzle: &'a Puzzle) -> Narrator<'a> {
        Narrator { words: self.words(), figure: puzzle.figure(), symbols: self.symbols(puzzle.variant()) }
    }
}

/// A damaged query must not keep a reader from the puzzle.
fn or_default<'de, D: Deserializer<'de>, T: FromStr + Default>(deserializer: D) -> Result<T, D::Error> {
    Ok(Option::<String>::deserialize(deserializer)?.and_then(|text| text.parse().ok()).unwrap_or_default())
}
