//! The days of a dated section, and the kind of puzzle that each has.

use std::fmt;
use std::iter;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use time::format_description::well_known::Iso8601;
use time::{Date, Month};

use super::keys::{Kind, text_values};
use crate::model::{Level, Variant, guess};

const DAYS_A_WEEK: usize = 7;

/// A date, with or without quotes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Day(pub Date);

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let unreadable = || format!("`{text}` is not a date; write year, month and day, as in 2027-01-31");
        // With the year first, the order is plain whatever stands between the numbers.
        let numbers = Vec::from_iter(text.trim().split(['-', '/', '.']).map(|number| number.parse::<u16>().ok()));
        let [Some(year @ 1000..=9999), Some(month), Some(day)] = numbers[..] else {
            let date = Date::parse(text.trim(), &Iso8601::DATE).ok().filter(|date| date.year() > 0);
            return date.map(Self).with_context(unreadable);
        };
        let month = u8::try_from(month).ok().and_then(|month| Month::try_from(month).ok()).with_context(unreadable)?;
        let date = u8::try_from(day).ok().and_then(|day| Date::from_calendar_date(year.into(), month, day).ok());
        let days = month.length(year.into());
        date.map(Self).with_context(|| {
            format!("`{text}` is not a date, since {month} {year} has {days} days; write a day from 01 to {days}")
        })
    }
}

/// The days from `first` to `last`, both included.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Span {
    pub first: Date,
    pub last: Date,
}

impl Span {
    pub fn new(first: Date, last: Date) -> Result<Self> {
        ensure!(first <= last, "the last date, {last}, is before the first, {first}; swap them");
        Ok(Self { first, last })
    }

    pub fn count(self) -> u64 {
        (self.last - self.first).whole_days().unsigned_abs() + 1
    }

    pub fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.contains(other.first) || other.contains(self.first)
    }

    pub fn dates(self) -> impl Iterator<Item = Date> {
        iter::successors(Some(self.first), |date| date.next_day()).take_while(move |&date| date <= self.last)
    }

    /// The shortest span that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    /// This part of `whole`, once `whole` has moved on by its own length: in months if it has whole months, and
    /// otherwise in days.
    pub fn moved_past(self, whole: Self) -> Option<Self> {
        let (start, end) = (whole.first, whole.last.next_day()?);
        let moved = |date: Date| match (start.day(), end.day()) {
            (1, 1) => months_later(date, month_number(end) - month_number(start)),
            _ => date.checked_add(end - start),
        };
        Self::new(moved(self.first)?, moved(self.last.next_day()?)?.previous_day()?).ok()
    }
}

fn month_number(date: Date) -> i32 {
    12 * date.year() + i32::from(u8::from(date.month())) - 1
}

/// A day that the later month lacks, such as the 30th of February, becomes the first of the month after it.
fn months_later(date: Date, months: i32) -> Option<Date> {
    let day_of =
        |number: i32, day| Date::from_calendar_date(number / 12, Month::January.nth_next((number % 12) as u8), day);
    let later = month_number(date) + months;
    day_of(later, date.day()).or_else(|_| day_of(later + 1, 1)).ok()
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}..{}", self.first, self.last)
    }
}

impl FromStr for Span {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let (first, last) = text.split_once("..").context("a span has two dates")?;
        Self::new(first.parse::<Day>()?.0, last.parse::<Day>()?.0)
    }
}

/// One entry of a `cycle`: a variant, a level or both. What it leaves out is the section's.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct CycleEntry {
    pub variant: Option<Variant>,
    pub level: Option<Level>,
}

impl FromStr for CycleEntry {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let mut entry = Self::default();
        let remedy = "write a level, a variant or both, as in \"killer tough\"";
        for word in text.split([' ', '-', ',', ':']).filter(|word| !word.is_empty()) {
            match (word.parse(), word.parse()) {
                (Ok(variant), _) if entry.variant.is_none() => entry.variant = Some(variant),
                (_, Ok(level)) if entry.level.is_none() => entry.level = Some(level),
                (Err(_), Err(_)) => {
                    let names = Variant::ALL.iter().map(|it| it.name()).chain(Level::ALL.iter().map(|it| it.name()));
                    bail!("`{word}` is neither a variant nor a level; {}each day is one or both", guess(word, names))
                }
                _ => bail!("`{text}` names two puzzles for one day; {remedy}"),
            }
        }
        ensure!(entry != Self::default(), "a day of the cycle is empty; {remedy}");
        Ok(entry)
    }
}

impl fmt::Display for CycleEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names = [self.variant.map(Variant::name), self.level.map(Level::name)];
        f.write_str(&Vec::from_iter(names.into_iter().flatten()).join(" "))
    }
}

text_values!(Day: Kind::Date, CycleEntry: Kind::Form("a level, a variant or both"));

/// Each day of `span` with its entry of `cycle`.
pub(super) fn schedule<T: Copy>(span: Span, cycle: &[T]) -> impl Iterator<Item = (Date, T)> {
    span.dates().zip(cycle.iter().copied().cycle().skip(first_turn(span.first, cycle.len())))
}

/// The entry of a cycle that the first day takes. Whole weeks start on a Monday, and other cycles on the first day.
pub(super) fn first_turn(first_day: Date, turns: usize) -> usize {
    if turns.is_multiple_of(DAYS_A_WEEK) { first_day.weekday().number_days_from_monday().into() } else { 0 }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn span(text: &str) -> Span {
        text.parse().unwrap()
    }

    #[test]
    fn a_week_starts_on_monday_and_another_cycle_on_the_first_day() {
        let from_friday = |cycle: &str| -> String {
            schedule(span("2027-01-01..2027-01-05"), &Vec::from_iter(cycle.chars())).map(|(_, turn)| turn).collect()
        };
        assert_eq!([from_friday("mtwTfsS"), from_friday("abc")], ["fsSmt", "abcab"]);
    }

    #[test]
    fn whole_months_are_followed_by_whole_months() {
        for (given, next) in [
            ("2027-01-01..2027-12-31", "2028-01-01..2028-12-31"),
            ("2028-01-01..2028-01-31", "2028-02-01..2028-02-29"),
            ("2027-01-04..2027-01-10", "2027-01-11..2027-01-17"),
        ] {
            assert_eq!(span(given).moved_past(span(given)), Some(span(next)));
        }
        let (january, last_year) = (span("2027-01-01..2027-01-31"), span("9999-01-01..9999-12-31"));
        assert_eq!(span("2027-01-16..2027-01-30").moved_past(january), Some(span("2027-02-16..2027-02-28")));
        assert_eq!(last_year.moved_past(last_year), None);
    }

    #[test]
    fn a_turn_is_read_as_people_write_it() {
        let read =
            |text: &str| text.parse::<CycleEntry>().map_or_else(|error| error.to_string(), |entry| entry.to_string());
        assert_eq!(["Killer tough", "tough killer", "killer-hard", "killer: tough"].map(read), ["killer tough"; 4]);
        assert!(read("kiler").contains("the nearest is `killer`"));
        assert!(read("gentle tough").contains("two puzzles") && read(" ").contains("is empty"));
    }
}
