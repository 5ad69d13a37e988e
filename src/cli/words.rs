//! `gridpress words`.

use std::io::{self, BufWriter, Write};

use anyhow::{Result, ensure};

use crate::book::Phrase;
use crate::language::Language;

/// List the phrases that gridpress prints in a book, so that you can put your own words in their place
#[derive(clap::Args)]
#[command(after_help = "\
To change a phrase, copy its line under [words] at the end of your book file, and rewrite the text between the \
quotes. A name in braces, such as {page}, is filled in when the book is made.

Examples:
  gridpress words gentle
  gridpress words \"answer on page\"
  gridpress words --language de cover.
  gridpress words > all-phrases.txt")]
pub(super) struct Args {
    /// List only the phrases that have these words in their name or their text, in any letter case
    #[arg(value_name = "PATTERN")]
    pattern: Vec<String>,
    /// The language of the book
    #[arg(long, default_value_t)]
    language: Language,
}

pub(super) fn run(args: &Args) -> Result<()> {
    let (pattern, language) = (args.pattern.join(" "), args.language);
    let mut phrases = Phrase::all(language);
    phrases.retain(|phrase| phrase.has(&pattern));
    ensure!(
        !phrases.is_empty(),
        "no phrase of the language `{language}` has \"{pattern}\" in its name or its text; \
         search for fewer words, and leave out any number or name that the book fills in"
    );
    let mut out = BufWriter::new(io::stdout().lock());
    writeln!(out, "[words]")?;
    phrases.iter().try_for_each(|phrase| writeln!(out, "{phrase}"))?;
    Ok(out.flush()?)
}
