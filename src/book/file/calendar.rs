//! The days of a dated section, and the kind of puzzle that each has.

use std::fmt;
use std::iter;
use std::str::FromStr;

use anyhow::{Context, Result, bail, ensure};
use time::format_description::well_known::Iso8601;
use time::{Date, Month};

use super::keys::{Kind, text_values};
use super::weekdays::{DAYS_A_WEEK, Weekdays};
use crate::model::{Level, Variant, guess};

/// The most puzzles that one section has on a date.
const MOST_A_DATE: usize = 20;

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

    fn count(self) -> u64 {
        (self.last - self.first).whole_days().unsigned_abs() + 1
    }

    pub fn contains(self, date: Date) -> bool {
        (self.first..=self.last).contains(&date)
    }

    pub fn overlaps(self, other: Self) -> bool {
        self.contains(other.first) || other.contains(self.first)
    }

    fn dates(self) -> impl Iterator<Item = Date> {
        iter::successors(Some(self.first), |date| date.next_day()).take_while(move |&date| date <= self.last)
    }

    /// The shortest span that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self { first: self.first.min(other.first), last: self.last.max(other.last) }
    }

    /// The same with the days after it on which none of these `calendars` would run, unless it has whole months.
    ///
    /// What follows a few Fridays then starts on a Friday too.
    pub fn up_to_next_of(self, calendars: &[Calendar]) -> Self {
        let is_idle = |date: &Date| calendars.iter().all(|calendar| !calendar.weekdays.contains(date.weekday()));
        let after = iter::successors(self.last.next_day(), |date| date.next_day()).take(DAYS_A_WEEK);
        let last = after.take_while(is_idle).last().filter(|_| !self.has_whole_months());
        Self { last: last.unwrap_or(self.last), ..self }
    }

    fn has_whole_months(self) -> bool {
        self.first.day() == 1 && self.last.next_day().is_some_and(|end| end.day() == 1)
    }

    /// This part of `whole`, once `whole` has moved on by its own length: in months if it has whole months, and
    /// otherwise in days.
    pub fn moved_past(self, whole: Self) -> Option<Self> {
        let (start, end) = (whole.first, whole.last.next_day()?);
        let moved = |date: Date| match whole.has_whole_months() {
            true => months_later(date, month_number(end) - month_number(start)),
            false => date.checked_add(end - start),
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

/// When a section has puzzles, and how many. It has at least one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Calendar {
    pub span: Span,
    pub weekdays: Weekdays,
    pub per_date: usize,
}

impl Calendar {
    pub fn new(span: Span, weekdays: Weekdays, per_date: usize) -> Result<Self> {
        ensure!((1..=MOST_A_DATE).contains(&per_date), "`per_date` is {per_date}; give 1 to {MOST_A_DATE}");
        let (calendar, Span { first, last }) = (Self { span, weekdays, per_date }, span);
        ensure!(
            calendar.count() > 0,
            "no day from {first} to {last} is one of the `weekdays`; give a later `last_date`, or other days"
        );
        Ok(calendar)
    }

    /// The number of its puzzles.
    pub fn count(self) -> u64 {
        let (weeks, odd_days) = (self.span.count() as usize / DAYS_A_WEEK, self.span.count() as usize % DAYS_A_WEEK);
        let odd_dates = self.span.dates().take(odd_days).filter(|&date| self.has(date)).count();
        ((weeks * self.weekdays.count() + odd_dates) * self.per_date) as u64
    }

    pub fn has(self, date: Date) -> bool {
        self.span.contains(date) && self.weekdays.contains(date.weekday())
    }

    /// The date of each of its puzzles.
    pub fn dates(self) -> impl Iterator<Item = Date> {
        self.turns(1).map(|(date, _)| date)
    }

    /// The date of each of its puzzles, with the index of that date's entry in a cycle of so many `entries`.
    ///
    /// A cycle that fills whole weeks keeps to them: it has an entry for each of the weekdays, or else for each day
    /// from Monday to Sunday. Any other starts on the first date.
    pub fn turns(self, entries: usize) -> impl Iterator<Item = (Date, usize)> {
        let week = [self.weekdays, Weekdays::ALL].into_iter().find(|week| entries.is_multiple_of(week.count()));
        let first_turn = week.map_or(0, |week| week.before(self.span.first.weekday()) % week.count());
        let takes_turn = move |date: &Date| week.unwrap_or(self.weekdays).contains(date.weekday());
        let turns = self.span.dates().filter(takes_turn).zip((0..entries).cycle().skip(first_turn));
        turns.filter(move |&(date, _)| self.has(date)).flat_map(move |turn| iter::repeat_n(turn, self.per_date))
    }

    /// The shortest cycle that gives its puzzles these `kinds`, in order.
    pub fn cycle_of<T: Copy + PartialEq>(self, kinds: &[T]) -> Vec<T> {
        let cycle_with = |entries: usize| {
            let mut cycle = vec![None; entries];
            let mut turns = self.turns(entries).zip(kinds);
            let agrees = turns.all(|((_, turn), &kind)| *cycle[turn].get_or_insert(kind) == kind);
            agrees.then(|| Vec::from_iter(cycle.into_iter().map(|kind| kind.unwrap_or(kinds[0]))))
        };
        // The puzzles of one date may differ in kind, if it was sent before the cycle changed.
        (1..=kinds.len()).find_map(cycle_with).unwrap_or_else(|| kinds.iter().step_by(self.per_date).copied().collect())
    }
}

/// This text is part of a manifest's `choice`, so it may never change.
impl fmt::Display for Calendar {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "days {}", self.span)?;
        if self.weekdays != Weekdays::ALL {
            write!(f, " on {}", self.weekdays)?;
        }
        if self.per_date > 1 {
            write!(f, " each {}", self.per_date)?;
        }
        Ok(())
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

#[cfg(test)]
mod tests {
    use super::*;

    fn span(text: &str) -> Span {
        text.parse().unwrap()
    }

    /// The entries of `cycle` that the puzzles of ten days from a Friday take.
    fn from_friday(weekdays: &str, per_date: usize, cycle: &str) -> String {
        let calendar = Calendar::new(span("2027-01-01..2027-01-10"), weekdays.parse().unwrap(), per_date).unwrap();
        let kinds = Vec::from_iter(calendar.turns(cycle.len()).map(|(_, turn)| cycle.as_bytes()[turn]));
        let found = calendar.cycle_of(&kinds);
        assert!(calendar.turns(found.len()).map(|(_, turn)| found[turn]).eq(kinds.clone()));
        assert!(found.len() <= cycle.len() && calendar.count() == kinds.len() as u64);
        String::from_utf8(kinds).unwrap()
    }

    #[test]
    fn a_week_starts_on_monday_and_another_cycle_on_the_first_day() {
        assert_eq!(["mtwTfsS", "abc"].map(|cycle| from_friday("daily", 1, cycle)), ["fsSmtwTfsS", "abcabcabca"]);
    }

    #[test]
    fn a_cycle_keeps_to_chosen_weekdays_and_gives_a_date_one_kind() {
        assert_eq!(["mwf", "mtwTfsS", "ab"].map(|it| from_friday("mon wed fri", 1, it)), ["fmwf", "fmwf", "abab"]);
        assert_eq!([from_friday("mon", 1, "abc"), from_friday("fri", 2, "abcdefg")], ["a", "aabb"]);
    }

    #[test]
    fn fridays_are_followed_by_as_many_fridays() {
        let fridays = Calendar::new(span("2027-01-01..2027-01-08"), "fri".parse().unwrap(), 1).unwrap();
        let next = fridays.span.moved_past(fridays.span.up_to_next_of(&[fridays]));
        assert_eq!(next, Some(span("2027-01-15..2027-01-22")));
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
