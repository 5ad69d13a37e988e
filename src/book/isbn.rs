//! ISBNs, with their check digit tested.

use std::str::FromStr;

use anyhow::{Result, bail, ensure};

use super::values::deserialize_from_text;

/// Kept as the user grouped it, since the hyphens depend on the registry.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Isbn(String);

impl FromStr for Isbn {
    type Err = anyhow::Error;

    fn from_str(text: &str) -> Result<Self> {
        let upper = text.trim().to_uppercase();
        let label = ["ISBN-13:", "ISBN-10:", "ISBN:", "ISBN"].into_iter().find(|label| upper.starts_with(label));
        let grouped = upper[label.unwrap_or_default().len()..].trim();
        let symbols = grouped.chars().filter(|symbol| !matches!(symbol, '-' | ' ' | '\u{2010}'..='\u{2013}'));
        let values: Option<Vec<u32>> =
            symbols.map(|symbol| if symbol == 'X' { Some(10) } else { symbol.to_digit(10) }).collect();
        let values = values.unwrap_or_default();
        let (&check, body) = values.split_last().unwrap_or((&0, &[]));
        let complement = |weighted: u32, modulus: u32| (modulus - weighted % modulus) % modulus;
        let due = match body {
            _ if body.contains(&10) => bail!("`{text}` is not an ISBN; only its last character may be X"),
            [9, 7, 8 | 9, ..] if body.len() == 12 => {
                complement(body.iter().zip([1, 3].repeat(6)).map(|(d, w)| d * w).sum(), 10)
            }
            _ if body.len() == 9 => complement(body.iter().zip((2..=10).rev()).map(|(d, w)| d * w).sum(), 11),
            _ => bail!("`{text}` is not an ISBN; write 13 digits that start with 978 or 979, or an older 10"),
        };
        let due_symbol = char::from_digit(due, 10).unwrap_or('X');
        ensure!(check == due, "the ISBN `{text}` fails its check digit, which would be {due_symbol}; look for a typo");
        Ok(Self(grouped.to_owned()))
    }
}

deserialize_from_text!(Isbn);

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_check_digit_is_tested() {
        for good in ["978-0-306-40615-7", "isbn 9780306406157", "0-306-40615-2", "0 8044 2957 x"] {
            assert!(good.parse::<Isbn>().is_ok(), "{good}");
        }
        assert!("978-0-306-40615-8".parse::<Isbn>().unwrap_err().to_string().contains("would be 7"));
        for bad in ["", "978", "123-0-306-40615-7", "0-X06-40615-2"] {
            assert!(bad.parse::<Isbn>().is_err(), "{bad}");
        }
    }
}
