//! The key takes few pages, and `economy` fewer.

use super::*;
use crate::pages::assert_printed_truly;

#[test]
fn twelve_answers_of_any_9x9_kind_share_a_6x9_page_at_7_points() {
    let sections = ["sandwich", "classic", "killer", "jigsaw"].map(|variant| section(variant, 3)).concat();
    let folder = built(&["trim = '6x9'\nprinter = 'ingram'", &sections]);
    assert_printed_truly(&folder, 12);
    let (answer_pages, pages) = (numbers(&folder, "answer_page"), pages(&folder));
    assert_eq!(answer_pages, [answer_pages[0]; 12]);
    assert!(pages[answer_pages[0] - 1].letters.iter().all(|letter| letter.size > 6.99));
    assert!(pages.iter().any(|page| page.shows("its 1s and 9s are shaded")));
}

#[test]
fn answers_of_different_sizes_share_a_page_and_five_grids_stand_apart() {
    let folder = built(&[NO_FRONT, &section("classic", 6), &section("samurai", 3), &section("6x6", 1)]);
    assert_printed_truly(&folder, 10);
    let answer_pages = numbers(&folder, "answer_page");
    let first = answer_pages[0];
    assert_eq!(answer_pages, [vec![first; 8], vec![first + 1; 2]].concat());

    let page = &pages(&folder)[first - 1];
    let [left, right] = Vec::from_iter(page.outlines.iter().filter(|border| border.width() > 200.0))[..] else {
        panic!("the page has not two samurai answers")
    };
    // The notch in a figure's own side is three cells wide.
    assert!(right.x0 - left.x1 > 4.0 * left.width() / 21.0);
    assert!(page.strokes.iter().any(|line| left.x1 + 10.0 < line.ink.x0 && line.ink.x1 < right.x0 - 10.0));
}

#[test]
fn economy_sets_200_sandwiches_with_lessons_in_145_pages_none_of_them_blank() {
    let sections = ["gentle", "standard", "tough", "expert"].map(|level| {
        format!("[[section]]\nlevel = '{level}'\nseeds = '1..{}'\n", if level == "gentle" { 170 } else { 12 })
    });
    let folder = book_file(&["economy = true\ntrim = '6x9'\nper_page = 2\nprinter = 'kdp'", &sections.concat()]);
    folder.run("book book.toml").succeeds();
    let pages = pages(&folder);
    assert!(folder.rows("book.csv").len() >= 200 && pages.len() <= 145, "{} pages", pages.len());
    assert!(pages[..pages.len() - 1].iter().all(|page| page.ink().is_some()));
    assert!(
        pages.iter().any(|page| page.shows("How to solve")) && !pages.iter().any(|page| page.shows("Puzzles 1 to"))
    );
    assert!(pages[2].shows(&format!("Gentle {}", numbers(&folder, "page")[0])), "{}", pages[2].text());
}

#[test]
fn economy_packs_the_key_unless_the_book_gives_a_count() {
    let on_first_page = |keys| {
        let folder = built(&[keys, NO_FRONT, &section("classic", 26)]);
        assert_printed_truly(&folder, 26);
        let pages = numbers(&folder, "answer_page");
        pages.iter().filter(|&&page| page == pages[0]).count()
    };
    assert_eq!(["", "economy = true", "economy = true\nanswers_per_page = 6"].map(on_first_page), [12, 25, 6]);
}
