//! ISBNs, with their check digit tested.

use std::fmt;
use std::str::FromStr;

use anyhow::{Result, bail, ensure};

use super::keys::{Kind, text_values};
use crate::text::is_direction_control;

/// Thirteen digits, as the user grouped them, since the hyphens depend on the registry.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Isbn(String);

impl FromStr for Isbn {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        // A number copied from a shop's page brings unseen direction marks.
        let upper = text.replace(is_direction_control, "").to_uppercase();
        let grouped = without_label(&upper);
        let values = values(grouped).unwrap_or_default();
        let (&check, body) = values.split_last().unwrap_or((&0, &[]));
        let due = match body {
            _ if body.contains(&10) => bail!("`{text}` is not an ISBN; only its last character may be X"),
            [9, 7, 9, 0, ..] if body.len() == 12 => {
                bail!("`{text}` is not an ISBN, since 979-0 starts the numbers of printed music; look for a typo")
            }
            [9, 7, 8 | 9, ..] if body.len() == 12 => check_digit_of_13(body),
            _ if body.len() == 9 => complement(body.iter().zip((2..=10).rev()).map(|(d, w)| d * w).sum(), 11),
            _ => bail!("`{text}` is not an ISBN; write 13 digits that start with 978 or 979, or an older 10"),
        };
        let due_symbol = char::from_digit(due, 10).unwrap_or('X');
        ensure!(check == due, "the ISBN `{text}` fails its check digit, which would be {due_symbol}; look for a typo");
        if body.len() == 12 {
            return Ok(Self(grouped.to_owned()));
        }
        // An ISBN-10 takes the prefix 978, and a new check digit.
        let separator = grouped.matches(is_separator).next().unwrap_or_default();
        let check = check_digit_of_13(&[&[9, 7, 8], body].concat());
        Ok(Self(format!("978{separator}{}{check}", &grouped[..grouped.len() - 1])))
    }
}

impl fmt::Display for Isbn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

text_values!(Isbn: Kind::Form("an ISBN"));

impl Isbn {
    /// Those that stand in a `text` that speaks of an ISBN. Elsewhere, one telephone number in eleven would pass for one.
    pub(super) fn all_in(text: &str) -> impl Iterator<Item = Self> {
        let is_part = |symbol: char| symbol.is_ascii_digit() || symbol == 'X' || is_separator(symbol);
        let numbers = text.split(move |symbol| !is_part(symbol));
        let is_named = text.to_uppercase().contains("ISBN");
        numbers.filter(move |_| is_named).filter_map(|number| number.parse().ok())
    }

    pub fn digits(&self) -> String {
        self.0.replace(is_separator, "")
    }

    /// With one plain hyphen between the user's groups.
    pub fn hyphenated(&self) -> String {
        self.0.split(is_separator).filter(|group| !group.is_empty()).collect::<Vec<_>>().join("-")
    }
}

/// The number that follows a label such as `ISBN`, `ISBN-13:` or `ISBN 10`, or stands alone.
fn without_label(text: &str) -> &str {
    fn trim(text: &str) -> &str {
        text.trim_matches(|symbol: char| symbol == ':' || symbol.is_whitespace() || is_separator(symbol))
    }
    let Some(rest) = trim(text).strip_prefix("ISBN").map(trim) else { return trim(text) };
    // An ISBN-10 may itself start with 10 or 13.
    let is_whole = |number: &&str| values(number).is_some_and(|values| matches!(values.len(), 10 | 13));
    rest.strip_prefix("13").or(rest.strip_prefix("10")).map(trim).filter(is_whole).unwrap_or(rest)
}

fn is_separator(symbol: char) -> bool {
    matches!(symbol, '-' | ' ' | '\u{a0}' | '\u{2010}'..='\u{2013}')
}

/// The digits, with X as 10, unless there is anything else.
fn values(grouped: &str) -> Option<Vec<u32>> {
    let symbols = grouped.chars().filter(|&symbol| !is_separator(symbol));
    symbols.map(|symbol| if symbol == 'X' { Some(10) } else { symbol.to_digit(10) }).collect()
}

fn check_digit_of_13(body: &[u32]) -> u32 {
    complement(body.iter().zip([1, 3].repeat(6)).map(|(d, w)| d * w).sum(), 10)
}

fn complement(weighted: u32, modulus: u32) -> u32 {
    (modulus - weighted % modulus) % modulus
}

#[cfg(test)]
mod tests {
    use super::*;

    fn printed(text: &str) -> String {
        text.parse::<Isbn>().unwrap().0
    }

    #[test]
    fn the_check_digit_is_tested() {
        assert!("978-0-306-40615-8".parse::<Isbn>().unwrap_err().to_string().contains("would be 7"));
        assert!("0-306-40615-3".parse::<Isbn>().unwrap_err().to_string().contains("would be 2"));
        for bad in ["", "978", "ISBN-13", "123-0-306-40615-7", "0-X06-40615-2"] {
            assert!(bad.parse::<Isbn>().is_err(), "{bad}");
        }
    }

    #[test]
    fn a_label_is_dropped() {
        for label in
            ["", "isbn", "ISBN: ", "ISBN-13 ", "ISBN-13:", "ISBN 13: ", "ISBN13\t", "ISBN-13 \u{200f} : \u{200e} "]
        {
            assert_eq!(printed(&format!("{label}978-0-306-40615-7\n")), "978-0-306-40615-7", "{label}");
        }
    }

    #[test]
    fn ten_digits_become_thirteen() {
        assert_eq!(printed("ISBN-10 0-306-40615-2"), "978-0-306-40615-7");
        assert_eq!(printed("0 8044 2957 x"), "978 0 8044 2957 3");
        assert_eq!(printed("ISBN 1300000007"), "9781300000006");
    }

    #[test]
    fn any_separators_become_plain_hyphens() {
        let isbn: Isbn = "978 \u{2013} 0\u{a0}306--40615 7".parse().unwrap();
        assert_eq!([isbn.hyphenated(), isbn.digits()], ["978-0-306-40615-7", "9780306406157"]);
    }

    #[test]
    fn a_number_for_printed_music_is_refused() {
        assert!("979-0-2600-0043-8".parse::<Isbn>().unwrap_err().to_string().contains("printed music"));
        assert_eq!(printed("979-10-90636-07-1"), "979-10-90636-07-1");
    }
}
