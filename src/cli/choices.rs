//! Our named values as clap's, so that help and completions list them.
//!
//! They are still read by their own `FromStr`, which knows other spellings and suggests the nearest choice.

use std::ffi::OsStr;
use std::str::FromStr;

use clap::builder::{PossibleValue, TypedValueParser, ValueParser, ValueParserFactory};
use clap::{Arg, Command};

use crate::book::{Paper, Printer, Starter, Theme};
use crate::language::Language;
use crate::model::{Level, UnknownName, Variant};

#[derive(Clone)]
struct Choices<T: 'static> {
    all: &'static [T],
    name: fn(T) -> &'static str,
}

impl<T: FromStr<Err = UnknownName> + Copy + Send + Sync> TypedValueParser for Choices<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, arg: Option<&Arg>, value: &OsStr) -> Result<T, clap::Error> {
        T::from_str.parse_ref(command, arg, value)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(self.all.iter().map(|&value| PossibleValue::new((self.name)(value)))))
    }
}

macro_rules! offer_choices {
    ($($type:ty),+) => {$(
        impl ValueParserFactory for $type {
            type Parser = ValueParser;

            fn value_parser() -> ValueParser {
                ValueParser::new(Choices { all: Self::ALL, name: Self::name })
            }
        }
    )+};
}

offer_choices!(Variant, Level, Language, Printer, Paper, Theme, Starter);
