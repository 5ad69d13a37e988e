//! Coping with spreadsheets, which run some text as formulas, and which reformat or round numbers.

const FORMULA_STARTS: [char; 7] = ['=', '+', '-', '@', '\t', '\r', '\''];

/// The digits that a spreadsheet keeps of a long number.
const PRECISION: usize = 15;

/// Guards users' text with an apostrophe if a spreadsheet would run it.
pub(crate) fn as_text(text: &str) -> String {
    if text.starts_with(FORMULA_STARTS) { format!("'{text}") } else { text.to_owned() }
}

/// Undoes [`as_text`].
pub(super) fn from_text(cell: &str) -> &str {
    cell.strip_prefix('\'').filter(|text| text.starts_with(FORMULA_STARTS)).unwrap_or(cell)
}

/// The plain digits of a whole number that may be formatted as `1,234`, `1.234,00`, `'1234` or `007`.
pub(super) fn whole_number(cell: &str) -> Option<String> {
    let mut groups: Vec<_> = cell.trim_start_matches('\'').split([',', '.', '\'', ' ', '\u{a0}', '\u{202f}']).collect();
    if let [_, .., "0" | "00"] = groups[..] {
        groups.pop();
    }
    let digits = groups.concat();
    let is_number = !groups[0].is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    let zeros = digits.len().saturating_sub(digits.trim_start_matches('0').len().max(1));
    (is_number && groups[1..].iter().all(|group| group.len() == 3)).then(|| digits[zeros..].to_owned())
}

/// Whether `cell` is what a spreadsheet makes of the number `truth`, such as `1.84467E+19`.
pub(super) fn is_rounded(cell: &str, truth: &str) -> bool {
    if let Some((mantissa, exponent)) = cell.split_once(['E', 'e']) {
        let digits = mantissa.replace(['.', ','], "");
        let length = exponent.parse::<u16>().map(|exponent| usize::from(exponent) + 1);
        return length.is_ok_and(|length| starts_alike(&digits, length, truth));
    }
    let Some(digits) = whole_number(cell).filter(|_| truth.len() > PRECISION) else { return false };
    // A solution has no zeros, so one with a wrong digit never passes for a rounded one.
    let ends_in_zeros = digits.trim_end_matches('0').len() <= PRECISION + 2;
    (ends_in_zeros && starts_alike(&digits, digits.len(), truth))
        || truth.parse::<f64>().is_ok_and(|float| format!("{float:.0}") == digits)
}

/// Whether `truth`, once rounded or cut short, could appear as a number of `length` digits that starts with `digits`.
fn starts_alike(digits: &str, length: usize, truth: &str) -> bool {
    let kept = digits.len().min(PRECISION);
    let start = |number: &str, count: usize| format!("{number:0<count$}").get(..count)?.parse::<u64>().ok();
    // Rounding 999… up makes the number one digit longer.
    let carry = length.checked_sub(truth.len()).filter(|&carry| carry <= 1);
    let starts = carry.and_then(|carry| start(digits, kept + carry).zip(start(truth, kept)));
    starts.is_some_and(|(shown, exact)| shown == exact || shown == exact + 1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn formulas_are_guarded_and_come_back() {
        assert_eq!(as_text("=1+1"), "'=1+1");
        for text in ["=1+1", "-A-", "'t Hooft", "Ann"] {
            assert_eq!(from_text(&as_text(text)), text);
        }
    }

    #[test]
    fn dressed_numbers_are_read() {
        for cell in ["1234", "1,234", "1.234,00", "1 234", "'1234", "1234.0", "001234"] {
            assert_eq!(whole_number(cell).as_deref(), Some("1234"), "{cell}");
        }
        assert_eq!(whole_number("0").as_deref(), Some("0"));
        for cell in ["12.5", "", ".", "x", "1,23"] {
            assert_eq!(whole_number(cell), None, "{cell}");
        }
    }

    #[test]
    fn rounding_is_told_from_tampering() {
        let seed = "18446744073709551615";
        for cell in ["1.84467E+19", "1,84467e19", "2E+19", "18446744073709500000", "18446744073709551616"] {
            assert!(is_rounded(cell, seed), "{cell}");
        }
        for cell in ["1.94467E+19", "1.84467E+18", "18446744073709551614", "E+19", "7"] {
            assert!(!is_rounded(cell, seed), "{cell}");
        }
        assert!(is_rounded("1E+12", "999999999999"));
        assert!(!is_rounded("120", "123"));

        let solution = "123456789".repeat(9);
        assert!(is_rounded("1.23457E+80", &solution));
        assert!(!is_rounded(&format!("{}8", &solution[..80]), &solution));
    }
}
