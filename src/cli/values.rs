//! The values that the flags of several commands take.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser, ValueParser, ValueParserFactory};
use clap::{Arg, Command};

use crate::book::{Paper, Printer, Starter, Theme};
use crate::language::{Language, Symbols};
use crate::model::{Level, UnknownName, Variant};

#[derive(clap::Args)]
pub(super) struct SymbolsArg {
    /// Print the digits as numbers, letters, hex or shapes, or give a character of your own for each [default: numbers]
    #[arg(long, value_name = "SET", allow_hyphen_values = true)]
    pub symbols: Option<Symbols>,
}

/// Lets help and completions list a type's names. They are still read by its own `FromStr`, which knows other spellings
/// and suggests the nearest name.
#[derive(Clone)]
struct NameParser<T: 'static> {
    all: &'static [T],
    name: fn(T) -> &'static str,
}

impl<T: FromStr<Err = UnknownName> + Copy + Send + Sync> TypedValueParser for NameParser<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.all.iter().map(|&value| PossibleValue::new((self.name)(value)))))
    }
}

macro_rules! list_names {
    ($($type:ty),+) => {$(
        impl ValueParserFactory for $type {
            type Parser = ValueParser;

            fn value_parser() -> ValueParser {
                ValueParser::new(NameParser { all: Self::ALL, name: Self::name })
            }
        }
    )+};
}

list_names!(Variant, Level, Language, Printer, Paper, Theme, Starter);
