//! On a screen, a finger goes from a puzzle to its answer and back.

use lopdf::{Document, Object};

use super::*;

/// Each link on a page, with the number of the page that it leads to.
fn links(folder: &Folder, page: usize) -> Vec<(Rect, usize)> {
    let (document, height) = (Document::load_mem(&folder.bytes("book.pdf")).unwrap(), pages(folder)[page - 1].size.1);
    let ids = Vec::from_iter(document.page_iter());
    let array = |object: &Object| document.dereference(object).unwrap().1.as_array().unwrap().clone();
    let entry = |table, key: &[u8]| document.dereference(table).unwrap().1.as_dict().unwrap().get(key).unwrap();
    let names = array(entry(entry(document.catalog().unwrap().get(b"Names").unwrap(), b"Dests"), b"Names"));
    let destination = |given: &Object| names.chunks(2).find(|it| it[0] == *given).map_or(given, |it| &it[1]).clone();
    let link = |link: &lopdf::Dictionary| {
        let edges =
            Vec::from_iter(array(link.get(b"Rect").unwrap()).iter().map(|it| f64::from(it.as_float().unwrap())));
        let target = array(&destination(link.get(b"Dest").unwrap()))[0].as_reference().unwrap();
        let area = Rect::new(edges[0], height - edges[1], edges[2], height - edges[3]).abs();
        (area, 1 + ids.iter().position(|&id| id == target).unwrap())
    };
    document.get_page_annotations(ids[page - 1]).unwrap().into_iter().map(link).collect()
}

#[test]
fn each_grid_has_a_link_for_a_finger_that_is_clear_of_all_grids_and_links() {
    for position in ["above", "below", "beside"] {
        let style = format!("style = {{ answer_line = false, caption_position = '{position}' }}");
        let folder = built(&["printer = 'screen'\nper_page = 2", &style, NO_FRONT, &section("classic", 2)]);
        let [puzzles, answers] = ["page", "answer_page"].map(|column| numbers(&folder, column)[0]);
        for (from, to) in [(puzzles, answers), (answers, puzzles)] {
            let (links, page) = (links(&folder, from), &pages(&folder)[from - 1]);
            let buttons = Vec::from_iter(links.iter().filter(|(_, target)| *target == to).map(|(area, _)| area));
            assert_eq!(buttons.len(), 2, "{links:?}");
            for &button in buttons {
                assert!(button.width().min(button.height()) > 10.9 * MILLIMETRE, "{button:?}");
                assert_eq!(links.iter().filter(|(area, _)| area.overlaps(button)).count(), 1);
                assert!(page.outlines.iter().filter(|it| it.height() > 60.0).all(|grid| !grid.overlaps(button)));
            }
        }
    }
}
