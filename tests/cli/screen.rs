//! A PDF for tablets and e-ink readers.

use kurbo::Rect;
use lopdf::{Document, Object};

use crate::pdf;
use crate::support::Folder;

/// The least side of a link for a finger: 9 mm, in points.
const FINGER: f64 = 25.5;

/// A link's destination, which it may give by name.
fn destination<'a>(pdf: &'a Document, given: &'a Object) -> &'a [Object] {
    if let Object::Array(destination) = given {
        return destination;
    }
    let entry = |table: &'a lopdf::Dictionary, key: &[u8]| table.get_deref(key, pdf).unwrap();
    let tree = entry(entry(pdf.catalog().unwrap(), b"Names").as_dict().unwrap(), b"Dests").as_dict().unwrap();
    let mut pairs = entry(tree, b"Names").as_array().unwrap().chunks(2);
    let pair = pairs.find(|pair| pair[0].as_str().ok() == given.as_str().ok()).unwrap();
    pdf.dereference(&pair[1]).unwrap().1.as_array().unwrap()
}

/// The area of each link on a page, and the page to which it leads.
fn links(pdf: &Document, page: usize) -> Vec<(Rect, usize)> {
    let pages = pdf.get_pages();
    let link = |annotation: &lopdf::Dictionary| {
        let corners = annotation.get(b"Rect").unwrap().as_array().unwrap();
        let [x0, y0, x1, y1] = [0, 1, 2, 3].map(|at| f64::from(corners[at].as_float().unwrap()));
        let target = destination(pdf, annotation.get_deref(b"Dest", pdf).unwrap())[0].as_reference().unwrap();
        (Rect::new(x0, y0, x1, y1).abs(), *pages.iter().find(|(_, id)| **id == target).unwrap().0 as usize)
    };
    pdf.get_page_annotations(pages[&(page as u32)]).unwrap().into_iter().map(link).collect()
}

#[test]
fn a_finger_gets_from_each_puzzle_to_its_answer_back_and_to_the_contents() {
    let folder = Folder::new();
    let flags = "--printer screen --trim remarkable --variant classic --level gentle --seeds 1..7 --no-lessons";
    folder.run(&format!("book {flags} --title Tablet --author Ann")).succeeds();
    let (pages, pdf) = (pdf::read(folder.bytes("book.pdf")), Document::load_mem(&folder.bytes("book.pdf")).unwrap());
    assert!(pages.iter().all(|page| (page.size.0 / page.size.1 - 0.75).abs() < 0.001));
    let is_ground = |painted: &pdf::Painted| painted.darkness > 0.5 && kurbo::Shape::area(&painted.path).abs() > 2e5;
    assert!(pages[0].shows("Tablet") && pages[0].paths.iter().any(is_ground), "the cover comes first");

    let first_with = |words| pages.iter().position(|page| page.text().starts_with(words)).unwrap() + 1;
    let contents = first_with("Contents");
    let leads = |from, to| {
        let is_large = |area: &Rect| area.width().min(area.height()) >= FINGER;
        links(&pdf, from).iter().any(|(area, target)| *target == to && is_large(area))
    };
    for row in folder.rows("book.csv") {
        let [puzzle, answer] = ["page", "answer_page"].map(|column| row[column].parse().unwrap());
        assert!(leads(puzzle, answer) && leads(answer, puzzle), "{row:?}");
        assert!(leads(puzzle, contents) && leads(answer, contents) && leads(contents + 1, puzzle), "{row:?}");

        let all = links(&pdf, puzzle);
        for (index, (area, _)) in all.iter().enumerate() {
            assert!(all[..index].iter().all(|(other, _)| area.intersect(*other).area() < 0.1));
        }
        let page = &pages[puzzle - 1];
        let grid = page.outlines.iter().max_by(|a, b| a.area().total_cmp(&b.area())).unwrap();
        assert!((grid.center().x - page.size.0 / 2.0).abs() < 1.0, "the margins are even");
    }
}
