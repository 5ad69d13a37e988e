//! Margins, running heads, frames and the other things round the grids.

use image::{Rgb, RgbImage};
use kurbo::Rect;

use super::{TINY, assert_has, folder_with};
use crate::pdf::{self, Page};
use crate::support::Folder;

const KDP: &str = "--printer kdp --seeds 1..30 --per-page 1 --trim 6x9";

impl Folder {
    /// The page of the first puzzle, with its number.
    fn first_puzzle_page(&self, flags: &str) -> (usize, Page) {
        let mut pages = self.book_pages(flags);
        let number: usize = self.column("book.csv", "page")[0].parse().unwrap();
        (number, pages.remove(number - 1))
    }

    fn kdp_pages(&self, flags: &str) -> Vec<Page> {
        self.run(&format!("book book.toml --variant 6x6 --level gentle --no-lessons {KDP} {flags}")).succeeds();
        pdf::read(self.bytes("book.pdf"))
    }

    /// A white picture with a dark border of so many pixels.
    fn paint_border(&self, name: &str, [width, height]: [u32; 2], border: u32) -> &Self {
        let is_inside = |at: u32, length: u32| (border..length - border).contains(&at);
        let shade = |x, y| Rgb([if is_inside(x, width) && is_inside(y, height) { 255 } else { 60 }; 3]);
        RgbImage::from_fn(width, height, shade).save(self.path(name)).unwrap();
        self
    }

    /// The corners of one of a page's boxes.
    fn page_box(&self, page: u32, name: &str) -> Option<Vec<f32>> {
        let pdf = lopdf::Document::load_mem(&self.bytes("book.pdf")).unwrap();
        let corners = pdf.get_dictionary(pdf.get_pages()[&page]).unwrap().get(name.as_bytes()).ok()?;
        Some(corners.as_array().unwrap().iter().map(|corner| corner.as_float().unwrap()).collect())
    }
}

fn grid_side(page: &Page) -> f64 {
    page.outlines.iter().map(Rect::width).fold(0.0, f64::max)
}

/// The thirds of a band across the page, from the left.
fn thirds(page: &Page, top: f64, bottom: f64) -> [String; 3] {
    let third = page.size.0 / 3.0;
    [0.0, 1.0, 2.0].map(|at| page.text_in(Rect::new(at * third, top, (at + 1.0) * third, bottom)))
}

#[test]
fn the_grids_are_fitted_to_the_margins() {
    let (_, usual) = folder_with("").first_puzzle_page("--per-page 2");
    let (_, wide) = folder_with("[style]\nmargin = '1.5in'").first_puzzle_page("--per-page 2");
    assert!(grid_side(&wide) < grid_side(&usual) - 30.0);
    let ink = wide.ink().unwrap();
    assert!(ink.x0 > 105.0 && ink.y0 > 105.0 && ink.x1 < 612.0 - 105.0 && ink.y1 < 792.0 - 105.0, "{ink:?}");

    let (_, low) = folder_with("[style]\nmargin = { top = '50mm' }").first_puzzle_page("--per-page 2");
    let ink = low.ink().unwrap();
    assert!(ink.y0 > 139.0 && ink.y1 > 740.0, "{ink:?}");
}

#[test]
fn the_narrowest_margins_pass_preflight_and_narrower_ones_are_refused() {
    folder_with("[style]\nmargin = '0.25in'").kdp_pages("--theme playful");
    let refused = |style: &str| folder_with(&format!("[style]\n{style}")).run(&format!("book {TINY} --printer kdp"));
    refused("margin = '5mm'").exits(2).says("`margin` is under the 0.25 in that KDP needs");
    refused("margin = '3in'").exits(2).says("`margin` leaves 2.5 by");
    refused("margin = { left = '1in' }").exits(2).says("book.toml, line 2").says("inside, outside");
}

#[test]
fn margins_that_a_template_changes_do_not_pass() {
    let folder = folder_with("templates = 'templates'");
    let hook =
        "#import \"theme-hooks.typ\": *\n#let my-theme = hooks(styles: body => { set page(margin: (top: 2in)); body })";
    folder.write("templates/my-theme.typ", hook);
    folder
        .run(&format!("book {TINY} --seeds 1..6 --per-page 6").replace("--seeds 1..2", ""))
        .exits(1)
        .says("`margin` under [style]");
}

#[test]
fn the_head_the_foot_and_the_page_number_stand_where_they_are_asked_for() {
    let names = "title = 'Moon {chapter}'\nauthor = 'Ann #Lee'\n[style]\n";
    let (number, page) =
        folder_with(&format!("{names}head = '{{author}} | {{title}}'\npage_number = 'centre'\nfoot = '| *Vol*'"))
            .first_puzzle_page("--printer home");
    let (mut head, mut foot) = (thirds(&page, 0.0, 55.0), thirds(&page, 735.0, 792.0));
    if number % 2 == 0 {
        head.reverse();
        foot.reverse();
    }
    assert_eq!(head, ["Ann#Lee", "", "Moon{chapter}"]);
    assert_eq!(foot, ["", &number.to_string(), "*Vol*"]);

    let (number, page) = folder_with(&format!("{names}head = ''\npage_number = 'top'")).first_puzzle_page("");
    assert_eq!(thirds(&page, 0.0, 55.0).concat(), number.to_string());
    folder_with("[style]\nhead = '{name}'").run("book book.toml").exits(2).says("line 2").says("{title}, {chapter}");
}

#[test]
fn a_page_with_no_head_gives_its_room_to_the_grids() {
    let side = |style: &str| grid_side(&folder_with(style).first_puzzle_page("--per-page 2").1);
    assert!(side("[style]\nhead = ''") > side("") + 5.0);
}

#[test]
fn each_page_of_puzzles_has_the_next_quotation() {
    let inline = folder_with("[style]\nquotations = ['One *thing* — at a time. -- Ann', \"It's two.\"]");
    let from_file = folder_with("[style]\nquotations_file = 'q.txt'");
    from_file.write("q.txt", "\u{feff}One *thing* — at a time.\r\n— Ann\r\n\r\nIt's two.\r\n");
    let from_old_mac = folder_with("[style]\nquotations_file = 'q.txt'");
    from_old_mac.write("q.txt", "One *thing* — at a time.\u{a0}--\u{a0}Ann\rIt's two.\r");
    for folder in [inline, from_file, from_old_mac] {
        let pages = folder.kdp_pages("");
        let numbers = folder.column("book.csv", "page");
        for (number, words) in numbers.iter().zip(["One *thing* — at a time. — Ann", "It’s two."].iter().cycle())
        {
            let page = &pages[number.parse::<usize>().unwrap() - 1];
            let grid_bottom = page.outlines.iter().map(|outline| outline.y1).fold(0.0, f64::max);
            assert_has(&page.text_in(Rect::new(0.0, grid_bottom, 432.0, 648.0)), words);
        }
        assert_eq!(pages.iter().filter(|page| page.shows("It’s two.")).count(), numbers.len() / 2);
    }
}

#[test]
fn a_frame_holds_the_whole_page() {
    let folder = folder_with("[style]\nframe = 'frame.png'");
    folder.paint_border("frame.png", [600, 900], 90);
    let pages = folder.kdp_pages("");
    let ink = pages[folder.column("book.csv", "page")[0].parse::<usize>().unwrap() - 1].ink().unwrap();
    // The frame lies along the margins, and takes 15% of its width and 10% of its height on each side.
    assert!(ink.x0 > 40.0 + 52.0 && ink.x1 < 392.0 - 52.0 && ink.y0 > 40.0 + 56.0 && ink.y1 < 608.0 - 56.0, "{ink:?}");
    assert_eq!(folder.page_box(5, "TrimBox"), None);

    folder.paint("frame.png", [60, 90], [0, 0, 90]);
    folder.run("book book.toml").exits(2).says("frame.png has no empty middle").says("`background`");
}

#[test]
fn a_background_gives_each_printer_the_bleed_that_it_asks_for() {
    let folder = folder_with("[style]\nbackground = 'sky.png'");
    folder.paint("sky.png", [60, 90], [40, 90, 200]);
    for (printer, width, recto, verso) in
        [("kdp", 441.0, 0.0, 9.0), ("ingram", 441.0, 0.0, 9.0), ("lulu", 450.0, 9.0, 9.0)]
    {
        let flags = KDP.replace("kdp", printer);
        folder
            .run(&format!("book book.toml --variant 4x4 --level standard --no-lessons {flags}"))
            .succeeds()
            .says("dpi");
        for (page, left) in [(1, recto), (8, verso)] {
            assert_eq!(folder.page_box(page, "MediaBox").unwrap(), [0.0, 0.0, width, 666.0], "{printer}");
            assert_eq!(folder.page_box(page, "TrimBox").unwrap(), [left, 9.0, left + 432.0, 657.0], "{printer}");
        }
    }
}

#[test]
fn the_users_own_pages_stand_at_the_front_and_the_back() {
    let folder = folder_with("back_pages = ['theirs.pdf', 'photo.png']\nfront_pages = ['photo.png']");
    folder.run("book --variant 4x4 --level gentle --count 1 --no-lessons --title Theirs -o theirs.pdf").succeeds();
    folder.paint("photo.png", [90, 60], [200, 40, 40]);
    let (theirs, plain) = (pdf::read(folder.bytes("theirs.pdf")), folder_with("").book_pages(""));
    let pages = folder.book_pages("");
    assert_eq!(pages.len(), plain.len() + theirs.len() + 2);
    assert!(pages[2].text().is_empty() && pages[3].shows("Contents"));
    for (ours, theirs) in pages[plain.len() + 1..].iter().zip(&theirs) {
        assert_eq!(ours.text(), theirs.text());
    }
}

#[test]
fn only_an_own_page_that_runs_off_its_edges_brings_bleed() {
    let folder = folder_with("front_pages = ['page.png']");
    for (size, has_bleed) in [([60, 90], true), ([90, 60], false)] {
        folder.paint("page.png", size, [200, 40, 40]).kdp_pages("");
        assert_eq!(folder.page_box(1, "TrimBox").is_some(), has_bleed);
    }
}

#[test]
fn each_page_of_puzzles_in_symbols_has_a_key_to_them() {
    let book = "[[section]]\nids = ['4x4-gentle-1', '6x6-gentle-1', '4x4-gentle-2']\nper_page = 2";
    for (symbols, key) in [("shapes", "○□△♡◇+"), ("letters", "")] {
        let folder = folder_with(&format!("symbols = '{symbols}'\n{book}"));
        folder.run("book book.toml --no-lessons").succeeds();
        let pages = pdf::read(folder.bytes("book.pdf"));
        for number in folder.column("book.csv", "page") {
            let page = &pages[number.parse::<usize>().unwrap() - 1];
            let under_grids = page.text_in(Rect::new(0.0, 700.0, 612.0, 730.0));
            assert_eq!(under_grids.replace(|it: char| it.is_ascii_alphanumeric() || "-→".contains(it), ""), key);
        }
    }
}
