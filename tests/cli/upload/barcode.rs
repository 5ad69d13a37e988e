//! The barcode, read from the rendered cover as a scanner would.

use kurbo::Rect;

use super::{ISBN, book_with, numbers, open, operands};
use crate::pdf;
use crate::support::{Folder, pixels};

const PIXELS_AN_INCH: f64 = 150.0;
/// The widths of each digit's two spaces and two bars. In the left half, a digit of even parity has them reversed.
const WIDTHS: [&str; 10] = ["3211", "2221", "2122", "1411", "1132", "1231", "1114", "1312", "1213", "3112"];
/// Which digits of the left half are reversed when the first digit is 9.
const NINE: [bool; 6] = [false, true, true, false, true, false];

/// The lightness of each pixel on a line across the middle of the barcode's place, which is `margin` inches from the
/// fold and from the foot.
fn scan_line(folder: &Folder, margin: f64) -> Vec<f64> {
    let (width, _, rgba) = pixels(&folder.bytes("pages/cover.png"));
    let [left, right, row] = [4.135 - margin, 6.115 - margin, 8.525 - margin].map(|at| (at * PIXELS_AN_INCH) as usize);
    (left + 1..right).map(|column| f64::from(rgba[4 * (row * width + column)]) / 255.0).collect()
}

fn decode(line: &[f64]) -> String {
    let crossings = line.windows(2).enumerate().filter(|(_, pair)| (pair[0] < 0.5) != (pair[1] < 0.5));
    let edges: Vec<_> = crossings.map(|(at, pair)| at as f64 + (0.5 - pair[0]) / (pair[1] - pair[0])).collect();
    assert_eq!(edges.len(), 60, "the symbol has 30 bars");
    let module = (edges[59] - edges[0]) / 95.0;
    assert!((0.264..=0.66).contains(&(module / PIXELS_AN_INCH * 25.4)), "the standard allows 80% to 200%");
    assert!(edges[0] >= 11.0 * module && line.len() as f64 - edges[59] >= 7.0 * module, "the quiet zones");

    let runs: String = edges.windows(2).map(|pair| ((pair[1] - pair[0]) / module).round().to_string()).collect();
    assert_eq!([&runs[..3], &runs[27..32], &runs[56..]], ["111", "11111", "111"]);
    let digit = |(start, is_reversed): (usize, bool)| {
        let own = &runs[start..start + 4];
        let widths: String = if is_reversed { own.chars().rev().collect() } else { own.into() };
        WIDTHS.iter().position(|known| *known == widths).unwrap().to_string()
    };
    let places = (3..).step_by(4).zip(NINE).chain((32..).step_by(4).zip([false; 6]));
    format!("9{}", places.map(digit).collect::<String>())
}

fn render(keys: &str, cover_keys: &str) -> Folder {
    let folder = book_with(keys, cover_keys);
    let outcome = folder.run("cover book.toml --preview pages").succeeds();
    assert!(!outcome.err.contains("warning"), "{}", outcome.err);
    folder
}

#[test]
fn lulu_and_home_get_it_by_default() {
    let folder = render(&format!("printer = 'lulu'\n{ISBN}"), "");
    assert_eq!(decode(&scan_line(&folder, 0.5)), "9780306406157");
    let words = pdf::read(folder.bytes("cover.pdf"))[0].text_in(Rect::new(261.0, 534.6, 405.0, 621.0));
    assert_eq!(words, "ISBN978-0-306-40615-79780306406157");
    // The rest of this cover is RGB.
    let cover = open(&folder, "cover.pdf");
    let inks: Vec<_> = operands(&cover, &["k"]).iter().map(|inks| numbers(inks)).collect();
    assert!(inks.len() > 1 && inks[0] == [0.0; 4] && inks[1..].iter().all(|inks| *inks == [0.0, 0.0, 0.0, 1.0]));
    assert!(operands(&cover, &["Do"]).is_empty(), "it is drawn, and no image");

    assert_eq!(decode(&scan_line(&render("isbn = '979 10 90636 07 1'", ""), 0.25)), "9791090636071");
}

#[test]
fn so_does_ingram_which_takes_no_cover_without_one() {
    let folder = render(&format!("printer = 'ingram'\n{ISBN}"), "spine_width = '0.0625in'");
    assert_eq!(decode(&scan_line(&folder, 0.25)), "9780306406157");
}

#[test]
fn the_key_overrides_the_printers_default() {
    let kdp = format!("printer = 'kdp'\n{ISBN}");
    assert!(scan_line(&render(&kdp, ""), 0.25).iter().all(|&light| light == 1.0), "a white box for KDP's own");
    assert_eq!(decode(&scan_line(&render(&kdp, "barcode = true"), 0.25)), "9780306406157");
    assert!(scan_line(&render(ISBN, "barcode = false"), 0.25).iter().all(|&light| light < 0.5));
}

#[test]
fn without_an_isbn_there_is_no_empty_box() {
    assert!(scan_line(&render("printer = 'lulu'", ""), 0.5).iter().all(|&light| light < 0.5));
    book_with("", "barcode = true").run("cover book.toml").exits(2).says("needs the book's `isbn`");
}
