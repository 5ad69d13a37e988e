//! A puzzle's date, in the book's words.

use serde::Serialize;
use time::Date;

use crate::language::{Phrases, capitalised};

#[derive(Serialize)]
pub(super) struct Day {
    #[serde(skip)]
    pub date: Date,
    /// As in `2027-01-31`.
    pub iso: String,
    /// With its weekday and year.
    pub long: String,
    pub short: String,
    /// With the month in full, for the middle of a sentence.
    #[serde(skip)]
    pub in_sentence: String,
}

#[derive(Serialize)]
pub(super) struct Month {
    /// Its name and year together.
    #[serde(skip)]
    pub title: String,
    name: String,
    year: i32,
    /// The title that the book file gives its section.
    pub section: Option<String>,
}

impl Day {
    pub fn new(date: Date, words: &Phrases) -> Self {
        let day = if date.day() == 1 { words.get("date.first-day").to_owned() } else { date.day().to_string() };
        let (weekday, year) = (name(words, "weekday", date.weekday()), date.year());
        let [month, short_month] = ["month", "short-month"].map(|table| name(words, table, date.month()));
        let long = words.fill("date.long", &[("weekday", &weekday), ("day", &day), ("month", &month), ("year", &year)]);
        Self {
            date,
            iso: date.to_string(),
            long: capitalised(&long),
            in_sentence: words.fill("corner.date", &[("day", &day), ("month", &month)]),
            short: words.fill("date.short", &[("day", &day), ("month", &short_month)]),
        }
    }

    pub fn month(&self) -> (i32, time::Month) {
        (self.date.year(), self.date.month())
    }
}

impl Month {
    pub fn of(day: &Day, words: &Phrases, section: Option<String>) -> Self {
        let (year, month) = day.month();
        let name = name(words, "month", month);
        let title = capitalised(&words.fill("date.month", &[("month", &name), ("year", &year)]));
        Self { title, name: capitalised(name), year, section }
    }
}

/// The phrases' keys are the English names.
fn name<'a>(words: &'a Phrases, table: &str, english: impl ToString) -> &'a str {
    words.get(&format!("{table}.{}", english.to_string().to_lowercase()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::language::Language;

    #[test]
    fn every_day_of_a_year_has_words_of_its_own_in_every_language() {
        for language in Language::ALL {
            let day = |ordinal| Day::new(Date::from_ordinal_date(2028, ordinal).unwrap(), language.phrases());
            let forms: std::collections::BTreeSet<_> = (1..=366).map(day).flat_map(|it| [it.long, it.short]).collect();
            assert!(forms.len() == 2 * 366 && forms.iter().all(|form| !form.contains('{')), "{language}");
        }
    }

    #[test]
    fn dates_follow_each_languages_custom() {
        let date = Date::from_ordinal_date(2027, 1).unwrap();
        let long = Language::ALL.iter().map(|language| Day::new(date, language.phrases()).long.replace('\u{a0}', " "));
        assert_eq!(
            Vec::from_iter(long),
            [
                "Friday 1 January 2027",
                "Freitag, 1. Januar 2027",
                "Vendredi 1er janvier 2027",
                "Viernes, 1 de enero de 2027"
            ]
        );
    }
}
