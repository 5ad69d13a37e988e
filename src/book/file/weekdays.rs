//! The days of the week on which a dated section runs, as people name them.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail};
use serde::{Deserialize, Deserializer};
use time::Weekday;

use super::keys::{KeyValue, Kind};
use crate::language::Language;

pub(super) const DAYS_A_WEEK: usize = 7;

/// What may stand between the ends of a range, in any of our languages.
const RANGE_WORDS: [&str; 7] = ["-", "to", "through", "bis", "a", "au", "al"];
/// Words that only join the names of a list.
const LIST_WORDS: [&str; 5] = ["and", "und", "et", "y", "every"];

/// A set that is never empty, with a bit for each day from Monday on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Weekdays(u8);

impl Weekdays {
    pub const ALL: Self = Self(0b111_1111);

    pub fn contains(self, day: Weekday) -> bool {
        self.0 & bit(day) != 0
    }

    pub fn count(self) -> usize {
        self.0.count_ones() as usize
    }

    /// How many of them come earlier in the week than `day`.
    pub fn before(self, day: Weekday) -> usize {
        (self.0 & (bit(day) - 1)).count_ones() as usize
    }

    fn iter(self) -> impl Iterator<Item = Weekday> {
        week().filter(move |&day| self.contains(day))
    }

    /// The days that these words name in one language, if it has them all.
    fn read(words: &[&str], language: Language) -> Option<Self> {
        let is_range_word = |word: &&str| RANGE_WORDS.contains(word);
        let mut days = 0;
        for joined in words.chunk_by(|a, b| is_range_word(a) || is_range_word(b)) {
            days |= match *joined {
                ["daily" | "day"] => Self::ALL.0,
                ["weekday" | "weekdays"] => range(Weekday::Monday, Weekday::Friday),
                ["weekend" | "weekends"] => range(Weekday::Saturday, Weekday::Sunday),
                [first, _, last] => range(named(first, language)?, named(last, language)?),
                // A name stands alone, or in a list such as "mon-wed-fri".
                _ if joined.len() % 2 == 1 => {
                    joined.iter().step_by(2).try_fold(0, |days, word| Some(days | bit(named(word, language)?)))?
                }
                _ => return None,
            };
        }
        Some(Self(days))
    }
}

impl Default for Weekdays {
    fn default() -> Self {
        Self::ALL
    }
}

fn week() -> impl Iterator<Item = Weekday> {
    (0..DAYS_A_WEEK as u8).map(|days| Weekday::Monday.nth_next(days))
}

fn bit(day: Weekday) -> u8 {
    1 << day.number_days_from_monday()
}

/// A range may run over the end of the week.
fn range(first: Weekday, last: Weekday) -> u8 {
    if first == last { bit(last) } else { bit(first) | range(first.next(), last) }
}

/// In small letters, and without the accents that the names and the words between them may have.
fn plain(text: &str) -> String {
    text.to_lowercase().replace(['á', 'à'], "a").replace('é', "e")
}

/// The day whose name starts with `word`, which may be a plural. One letter is too few, since "M" is Tuesday in Spain.
fn named(word: &str, language: Language) -> Option<Weekday> {
    let name = |day: &Weekday| plain(language.phrases().get(&format!("weekday.{}", plain(&day.to_string()))));
    let mut starts = [Some(word), word.strip_suffix('s')].into_iter().flatten().filter(|start| start.len() > 1);
    starts.find_map(|start| week().find(|day| name(day).starts_with(start)))
}

impl FromStr for Weekdays {
    type Err = anyhow::Error;

    /// All the names are in one language. That settles "Di" beside "Fr", although alone it may be French for Sunday.
    fn from_str(text: &str) -> Result<Self> {
        let spaced = plain(text).replace("..", "-").replace(['-', '–', '—'], " - ");
        let words = spaced.split(|symbol: char| symbol.is_whitespace() || ",;.+/&".contains(symbol));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty() && !LIST_WORDS.contains(word)));
        if words.is_empty() {
            return Ok(Self::ALL);
        }
        let mut readings = Vec::from_iter(Language::ALL.iter().filter_map(|&language| Self::read(&words, language)));
        readings.dedup();
        match readings[..] {
            [days] => Ok(days),
            [] => bail!(
                "`{text}` does not name days of the week; write them in one language, as in [\"monday\", \"friday\"] \
                 or [\"mon-fri\"]"
            ),
            _ => bail!("`{text}` means other days in other languages; write the names in full"),
        }
    }
}

/// As in `mon+fri`. This is part of a manifest's `choice`, so it may never change.
impl fmt::Display for Weekdays {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Vec::from_iter(self.iter().map(|day| plain(&day.to_string()[..3]))).join("+"))
    }
}

impl<'de> Deserialize<'de> for Weekdays {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let text = |value: &toml::Value| value.as_str().map_or_else(|| value.to_string(), str::to_owned);
        let typed = match toml::Value::deserialize(from)? {
            toml::Value::Array(items) => Vec::from_iter(items.iter().map(text)).join(", "),
            one => text(&one),
        };
        typed.parse().map_err(serde::de::Error::custom)
    }
}

impl KeyValue for Weekdays {
    fn kind() -> Kind {
        Kind::List(Box::new(Kind::Form("a day of the week")))
    }

    fn to_toml(&self) -> Option<toml::Value> {
        (*self != Self::ALL).then(|| Vec::from_iter(self.iter().map(|day| plain(&day.to_string()))).into())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> String {
        text.parse::<Weekdays>().map_or_else(|error| error.to_string(), |days| days.to_string())
    }

    #[test]
    fn days_are_read_as_people_type_them() {
        for (days, texts) in [
            ("fri", &["Friday", "FRI", "Fridays", "every Friday", "Fr.", "freitags", "vendredi", "Viernes"][..]),
            ("tue+thu", &["Tues & Thurs", "thu, tue", "Di, Donnerstag", "mardi et jeudi", "martes y jueves"]),
            ("mon+wed+fri", &["Mon/Weds/Fri", "Mon-Wed-Fri", "Mo Mi Fr", "lunes, miércoles, viernes"]),
            ("mon+tue+wed+thu+fri", &["weekdays", "Mon–Fri", "monday to friday", "Mo bis Fr", "lundi à vendredi"]),
            ("mon+sat+sun", &["sat..mon", "weekend, Monday", "sabado-lunes"]),
        ] {
            for text in texts.iter().chain([&days]) {
                assert_eq!(read(text), days, "{text}");
            }
        }
    }

    #[test]
    fn a_day_is_never_guessed() {
        assert!(["Di", "do"].map(read).iter().all(|refusal| refusal.contains("in full")));
        assert!(["M", "5", "fryday", "mon-", "to"].map(read).iter().all(|refusal| refusal.contains("does not name")));
    }
}
