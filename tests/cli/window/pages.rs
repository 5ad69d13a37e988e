//! The window shows the book that the commands would build, and keeps up with it.

use serde_json::{Value, json};

use super::{BOOK, Window};
use crate::support::pixels;

/// Enough puzzles that it is first laid out as a draft.
fn long_book() -> String {
    BOOK.replace("count = 4", "count = 70").replace("trim", "from_seed = 9\nprinter = 'kdp'\nper_page = 2\ntrim")
}

#[test]
fn its_pages_are_those_that_are_built_and_looking_writes_nothing() {
    let window = Window::open(&long_book());
    let last = window.at_rest()["preview"]["pages"].as_u64().unwrap();
    assert_eq!(window.folder.list("mine"), ["book.toml"]);
    for page in [21, last - 3] {
        window.ask("POST /view", &json!({ "edition": null, "page": page })).is(200);
        window.set(&[json!("title")], format!("Page {page}")).is(200);
        window.state_when(|state| state["preview"]["is_current"] == true);
        // This comes from the draft unless the machine is very slow, and must be right either way.
        let first_seen = pixels(&window.get(&format!("/pages/{page}?width=900")).is(200).body);
        let preview = window.at_rest()["preview"].take();

        let built = window.folder.run("book mine/book.toml -o copy.pdf --preview copy").succeeds();
        built.says(&format!("70 puzzles, {} pages", preview["pages"]));
        assert!(first_seen == pixels(&window.folder.bytes(&format!("copy/page-{page:03}.png"))), "page {page}");
        assert_eq!((&preview["is_checked"], preview["cost"].as_f64()), (&json!(true), Some(2.3)));
    }
    window.get(&format!("/pages/{}", last + 1)).is(404);
}

#[test]
fn a_puzzle_is_found_by_its_place_on_the_page() {
    let window = Window::open(BOOK);
    window.at_rest();
    let puzzle = window.get("/puzzles/3").json();
    let explained = window.folder.run(&format!("explain {}", puzzle["id"].as_str().unwrap())).succeeds();
    explained.prints(puzzle["steps"][2].as_str().unwrap());

    for (role, page) in [("puzzle", &puzzle["page"]), ("answer", &puzzle["answer_page"])] {
        let spots = window.get(&format!("/pages/{page}/puzzles")).json();
        let spot = spots.as_array().unwrap().iter().find(|spot| spot["number"] == 3).unwrap();
        assert_eq!(spot["role"], role);
        window.folder.run("book mine/book.toml -o copy.pdf").succeeds();
        let printed = crate::pdf::read(window.folder.bytes("copy.pdf")).remove(page.as_u64().unwrap() as usize - 1);
        let [x, y, width, height] = [0, 1, 2, 3].map(|at| spot["area"][at].as_f64().unwrap());
        let area = kurbo::Rect::new(432.0 * x, 648.0 * y, 432.0 * (x + width), 648.0 * (y + height)).inflate(1.0, 1.0);
        assert!(printed.outlines.iter().any(|grid| area.contains_rect(*grid) && grid.area() > 0.6 * area.area()));
        assert!(printed.text_in(area).starts_with('3'), "{}", printed.text_in(area));
    }
    window.get("/puzzles/0").is(404);
    window.get("/puzzles/5").is(404);
}

#[test]
fn the_last_good_pages_stay_while_a_value_is_wrong() {
    let window = Window::open(BOOK);
    let good = window.at_rest()["preview"]["version"].take();
    window.set(&[json!("per_page")], 40).is(200);
    let state = window.at_rest();
    assert_eq!((&state["preview"]["version"], &state["preview"]["is_current"]), (&good, &json!(false)));
    assert_eq!(state["findings"][0]["key"], "per_page", "{state:#}");
    window.get("/pages/1").is(200);

    window.ask("POST /undo", &json!({})).is(200);
    let state = window.at_rest();
    assert_eq!((&state["findings"], &state["preview"]["is_current"]), (&json!([]), &json!(true)));
    assert_eq!(window.folder.text("mine/book.toml"), BOOK);
}

#[test]
fn a_change_from_an_editor_shows_up_and_is_not_overwritten() {
    let window = Window::open(BOOK);
    let revision = window.at_rest()["revision"].take();
    let theirs = BOOK.replace("'Moon'", "'Sun and Moon'\nintroduction_file = 'words.md'");
    window.folder.write("mine/book.toml", &theirs);
    let change = json!({ "op": "set", "path": ["title"], "value": "Mars", "was": "Moon" });
    window.ask("POST /changes", &json!({ "revision": revision, "changes": [change] })).is(409);
    assert_eq!(window.folder.text("mine/book.toml"), theirs);

    window.state_when(|state| state["findings"].to_string().contains("words.md"));
    let has_pages = |count: u64| {
        move |state: &Value| state["title"] == "Sun and Moon" && state["preview"]["pages"].as_u64() >= Some(count)
    };
    window.folder.write("mine/words.md", "Hello.");
    let pages = window.state_when(has_pages(1))["preview"]["pages"].as_u64().unwrap();
    window.folder.write("mine/words.md", "Hello.\n\n".repeat(100));
    window.state_when(has_pages(pages + 1));
}

#[test]
fn a_newer_change_cancels_long_work() {
    let window = Window::open(&BOOK.replace("'6x6'\ncount = 4", "'samurai'\nlevel = 'expert'\ncount = 5000"));
    window.state_when(|state| state["work"]["done"].as_u64() > Some(0));
    window.folder.write("mine/book.toml", BOOK);
    // Had the search gone on, its puzzles or its failure would have come first.
    let state = window.state_when(|state| !state["preview"].is_null() || state["findings"] != json!([]));
    assert_eq!(state["preview"]["puzzles"], 4);
}

#[test]
fn an_edit_is_refused_if_its_number_now_means_another_puzzle() {
    let window = Window::open(BOOK);
    let seen = window.at_rest()["preview"]["version"].take();
    let replace =
        |version: &Value| window.ask("POST /edits", &json!({ "version": version, "action": "replace", "number": 2 }));
    let ids = || Vec::from_iter((1..=4).map(|number| window.get(&format!("/puzzles/{number}")).json()["id"].take()));
    let before = ids();
    window.set(&[json!("author")], "Ann").is(200);
    replace(&seen).is(200);
    window.at_rest();
    let after = ids();
    assert_eq!(Vec::from_iter(before.iter().zip(&after).map(|(old, new)| old == new)), [true, false, true, true]);
    replace(&seen).is(409);
    assert_eq!(after, window.folder.column("mine/book.csv", "id"));
}

#[test]
fn every_last_good_page_can_be_seen_although_the_fault_came_during_a_draft() {
    let window = Window::open(&long_book());
    window.state_when(|state| !state["preview"].is_null());
    window.set(&[json!("per_page")], 48).is(200);
    window.get("/pages/30").is(200);
    assert_eq!(window.at_rest()["preview"]["is_current"], false);
}

#[test]
fn a_spine_that_is_only_our_estimate_is_not_shown_and_leaves_the_book_unfinished() {
    let window = Window::open(&long_book().replace("kdp", "ingram"));
    let state = window.at_rest();
    assert_eq!((&state["preview"]["spine"], &state["findings"][0]["key"]), (&Value::Null, &json!("cover.spine_width")));
    window.get("/pages/cover").is(200);
    assert_eq!(window.ask("POST /finish", &json!({})).json()["editions"][0]["is_whole"], false);
}
