//! Unpacking an lz-string payload, after making sure that it is small.
//!
//! A payload of n codes can unpack to n²/2 characters, and `lz_str` has no limit. So the codes are first walked with
//! a dictionary of lengths alone.

use crate::formats::error::{Cause, UNPACKED_LIMIT};

const BASE64: &[u8] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

/// Unpacks the Base64 with which `payload` starts.
pub(super) fn unpack(payload: impl Iterator<Item = u8>) -> Result<String, Cause> {
    let mut sextets: Vec<_> =
        payload.map_while(|byte| BASE64.iter().position(|&symbol| symbol == byte)).map(|value| value as u16).collect();
    match unpacked_length(&sextets) {
        None => return Err(Cause::DamagedLink),
        Some(length) if length > UNPACKED_LIMIT => return Err(Cause::LargeLink),
        // `lz_str` reads one symbol past the data, where the padding was, so it is given a zero there.
        Some(_) => sextets.push(0),
    }
    let units = lz_str::decompress_internal(sextets.into_iter(), 6).ok_or(Cause::DamagedLink)?;
    Ok(String::from_utf16_lossy(&units))
}

/// The number of UTF-16 units, counted no further than just past the limit, or nothing if the payload is damaged.
fn unpacked_length(sextets: &[u16]) -> Option<usize> {
    let mut bits = sextets.iter().flat_map(|sextet| (0..6).rev().map(move |place| usize::from(sextet >> place & 1)));
    let mut number = |width: u32| (0..width).map(|place| Some(bits.next()? << place)).sum::<Option<usize>>();
    // Codes 0 and 1 bring a new character of 8 or 16 bits, and code 2 ends the payload.
    let mut lengths = vec![0_usize; 3];
    let (mut total, mut previous) = (0, None);
    while total <= UNPACKED_LIMIT {
        // A code may name the dictionary entry that is about to be made, so it has enough bits for that entry too.
        let length = match number(lengths.len().ilog2() + 1)? {
            code @ (0 | 1) => {
                number(8 << code)?;
                lengths.push(1);
                1
            }
            2 => break,
            code if code == lengths.len() => previous? + 1,
            code => *lengths.get(code)?,
        };
        lengths.extend(previous.map(|previous| previous + 1));
        previous = Some(length);
        total += length;
    }
    Some(total)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::formats::tests::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn packed_text_unpacks(text in "[ab]{0,600}|.{0,200}") {
            prop_assert_eq!(unpack(lz_str::compress_to_base64(&text).bytes()).unwrap(), text);
        }

        #[test]
        fn the_length_is_the_one_that_lz_str_finds(text in "[abc€]{1,300}", place: usize, value in 0..64_u16) {
            let mut sextets = lz_str::compress_internal(&text.encode_utf16().collect::<Vec<_>>(), 6, |value| value);
            let place = place % sextets.len();
            sextets[place] = value;
            let units = lz_str::decompress_internal(sextets.iter().copied().chain([0]), 6);
            prop_assert_eq!(unpacked_length(&sextets), units.map(|units| units.len()));
        }
    }

    #[test]
    fn a_payload_of_gigabytes_is_refused_unopened() {
        // An `a`, and then 100,000 codes that each name the entry about to be made: five billion characters.
        let codes = (4..100_004_usize).map(|code| (code, code.ilog2() + 1));
        let numbers = [(0, 2), (usize::from(b'a'), 8)].into_iter().chain(codes);
        let bits: Vec<_> =
            numbers.flat_map(|(number, width)| (0..width).map(move |place| number >> place & 1)).collect();
        let payload = bits.chunks(6).map(|bits| BASE64[bits.iter().fold(0, |value, bit| value << 1 | bit)]);
        assert!(matches!(unpack(payload), Err(Cause::LargeLink)));
    }
}
