use super::*;
use crate::book::Starter;

fn after(text: &str, path: Json, value: Json) -> String {
    let mut desk = Desk::with(text);
    desk.set(path, value);
    desk.text()
}

#[test]
fn a_key_is_changed_where_and_as_it_is_stated() {
    let colour = || json!(["cover", "colour"]);
    for (before, path, value, expected) in [
        ("trim = 'a4'   # or a5\n", json!(["trim"]), json!("6x9"), "trim = \"6x9\"   # or a5\n"),
        ("[cover]\ncolor = 'red'\n", colour(), json!("teal"), "[cover]\ncolor = \"teal\"\n"),
        ("cover.color = 'red'\nyear = 1\n", colour(), json!("teal"), "cover.color = \"teal\"\nyear = 1\n"),
        ("cover.big = 'A'\nyear = 1\n", colour(), json!("red"), "cover.big = 'A'\ncover.colour = \"red\"\nyear = 1\n"),
        ("cover = { big = 'A' } # c\n", colour(), json!("red"), "cover = { big = 'A', colour = \"red\" } # c\n"),
        ("cover = { big = 'A', color = 'red' }\n", colour(), Json::Null, "cover = { big = 'A' }\n"),
        ("section = [{ count = 1 }]\n", json!(["section", 0, "count"]), json!(2), "section = [{ count = 2 }]\n"),
        ("[words]\ngentle = 'A'\n", json!(["words", "level.gentle"]), json!("B"), "[words]\ngentle = \"B\"\n"),
        ("[words.level]\n", json!(["words", "level.tough"]), json!("B"), "[words.level]\ntough = \"B\"\n"),
        ("", json!(["words", "level.tough"]), json!("B"), "[words]\nlevel.tough = \"B\"\n"),
        ("[cover]\nimage = 'a.png'\n", json!(["cover", "art"]), json!("b.png"), "[cover]\nart = \"b.png\"\n"),
        ("# Above\ntrim = 'a4' # Beside\nyear = 1", json!(["trim"]), Json::Null, "# Above\n# Beside\nyear = 1\n"),
        ("# Top\n\n# Pages\n[pages]\n", json!(["year"]), json!("2027"), "# Top\n\nyear = 2027\n\n# Pages\n[pages]\n"),
        ("", json!(["style", "margin"]), json!({"top": "1in"}), "[style]\nmargin = { top = \"1in\" }\n"),
        ("year = 1\n", json!(["edition", "big"]), json!({}), "year = 1\n\n[edition.big]\n"),
        ("year = 1\n\n[edition.a]\nyear = 2\n\n[edition.a.pages]\n", json!(["edition", "a"]), Json::Null, "year = 1\n"),
        ("[edition.a]\n", json!(["edition", "a", "cover", "big"]), json!("A"), "[edition.a]\ncover.big = \"A\"\n"),
        ("", json!(["dedication"]), json!("For\n# you"), "dedication = \"\"\"\nFor\n# you\"\"\"\n"),
        ("", json!(["closing"]), json!([{"title": "", "text": ""}]), "[[closing]]\ntitle = \"\"\ntext = \"\"\n"),
        ("", json!(["title"]), json!("2027-01-01"), "title = \"2027-01-01\"\n"),
    ] {
        assert_eq!(after(before, path, value), expected, "{before}");
    }
}

#[test]
fn a_key_stands_under_the_comment_that_shows_it() {
    let mut desk = Desk::with(Starter::Book.text(7, 2027));
    desk.set(json!(["title"]), "Mine");
    desk.set(json!(["section", 0, "per_page"]), 2);
    desk.set(json!(["section", 2, "title"]), "Last");
    desk.set(json!(["style", "id"]), false);
    for lines in [
        "# title = \"Your title\"\ntitle = \"Mine\"\n",
        "# per_page = 2\nper_page = 2\n",
        "count = 20\ntitle = \"Last\"\n\n# [[closing]]\n",
        "\n[style]\n# id = false   # also `rating` and `answer_line`\nid = false\n",
    ] {
        assert!(desk.text().contains(lines), "{lines}\n{}", desk.text());
    }
}

#[test]
fn no_starter_loses_a_line_or_changes_another_key() {
    for starter in Starter::ALL {
        let text = starter.text(7, 2027);
        let mut desk = Desk::with(&text);
        let mut expected = desk.editor.text().unwrap().stated().unwrap();
        for (table, name, value) in
            [("cover", "colour", "red"), ("style", "line_ink", "90%"), ("words", "level.tough", "X")]
        {
            desk.set(json!([table, name]), value);
            expected[table][name] = value.into();
        }
        desk.set(json!(["series"]), "Mine");
        expected["series"] = "Mine".into();
        assert_eq!(desk.editor.text().unwrap().stated().unwrap(), expected);
        let mut comments = text.lines().filter_map(|line| Some(line.split_once("# ")?.1));
        assert!(comments.all(|comment| desk.text().contains(comment)), "{}", desk.text());
        (0..4).for_each(|_| desk.undo());
        assert_eq!((desk.text(), desk.editor.next_undo()), (text, None));
    }
}

#[test]
fn a_section_moves_with_its_comments_and_leaves_them_when_it_goes() {
    let [one, two] = ["# One\n[[section]]\ncount = 1 # few\n# per_page = 2\n", "[[section]] # two\ncount = 2\n"];
    let mut desk = Desk::with(format!("year = 1\n\n{one}\n{two}\n# [style]\n"));
    desk.send(json!([{"op": "move", "path": ["section", 0], "to": 1}])).unwrap();
    assert_eq!(desk.text(), format!("year = 1\n\n{two}\n{one}\n# [style]\n"));
    assert_eq!(desk.editor.next_undo().unwrap(), "moving section 1");

    let dated = json!({"last_date": "2027-01-02", "first_date": "2027-01-01", "variant": "4x4"});
    desk.send(
        json!([{"op": "insert", "path": ["section", 2], "value": dated}, {"op": "remove", "path": ["section", 0]}]),
    )
    .unwrap();
    let dated = "[[section]]\nvariant = \"4x4\"\nfirst_date = 2027-01-01\nlast_date = 2027-01-02\n";
    assert_eq!(desk.text(), format!("year = 1\n\n# two\n\n{one}\n{dated}\n# [style]\n"));
}

#[test]
fn a_list_keeps_its_shape_and_its_comments() {
    let mut desk = Desk::with("fonts = ['a.ttf']\nback_pages = [\n  'a.pdf', # first\n  'b.pdf', # second\n]\n");
    desk.send(json!([
        {"op": "insert", "path": ["fonts", 0], "value": "b.ttf"},
        {"op": "move", "path": ["back_pages", 1], "to": 0},
        {"op": "remove", "path": ["back_pages", 0]},
    ]))
    .unwrap();
    assert_eq!(desk.text(), "fonts = [\"b.ttf\", 'a.ttf']\nback_pages = [\n  # second\n  'a.pdf', # first\n]\n");
    for path in [json!(["fonts", 2]), json!(["section", 9, "count"]), json!([]), json!([0])] {
        assert!(desk.send(json!([{"op": "remove", "path": path}])).unwrap_err().to_string().contains("no place"));
    }
}

#[test]
fn default_sections_are_written_out_before_one_changes() {
    let mut desk = Desk::with("title = 'A'\n");
    assert_eq!(desk.editor.inherited()["section"][2], json!({"level": "tough"}));
    desk.set(json!(["section", 1, "count"]), 3);
    let sections = json!([{"level": "gentle"}, {"level": "standard", "count": 3}, {"level": "tough"}]);
    assert_eq!(desk.editor.text().unwrap().stated().unwrap()["section"], sections);
}

#[test]
fn the_encoding_the_line_ends_and_a_huge_seed_are_kept() {
    let utf16 = |text: &str| Vec::from_iter(format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes));
    let mut desk = Desk::with(utf16("from_seed = 9007199254740993\r\n"));
    desk.set(json!(["dedication"]), "Für\ndich");
    let expected = "from_seed = 9007199254740993\r\ndedication = \"\"\"\r\nFür\r\ndich\"\"\"\r\n";
    assert_eq!(fs::read(desk.editor.path()).unwrap(), utf16(expected));
    let stated = json!({"from_seed": "9007199254740993", "dedication": "Für\ndich"});
    assert_eq!(desk.editor.text().unwrap().stated().unwrap(), stated);
}

#[test]
fn a_wrong_value_is_refused_but_those_in_the_file_can_be_mended_one_by_one() {
    let mut desk = Desk::with("year = 1\n");
    let refusal = desk.try_set(json!(["theme"]), json!("clasic")).unwrap_err().to_string();
    assert!(refusal.starts_with("unknown theme `clasic`; the nearest is `classic`"), "{refusal}");
    assert_eq!((desk.text().as_str(), desk.editor.next_undo()), ("year = 1\n", None));

    let mut desk =
        Desk::with("theme = 'x'\ntrim = 'y'\n[[section]]\nfirst_date = 2027-01-01\nlast_date = 2027-01-09\n");
    assert!(desk.try_set(json!(["paper"]), json!("pink")).unwrap_err().to_string().contains("pink"));
    let refusal = desk.try_set(json!(["section", 0, "count"]), json!(1)).unwrap_err().to_string();
    assert!(refusal.contains("only one of"), "{refusal}");
    desk.set(json!(["trim"]), "a4");
    desk.set(json!(["theme"]), "modern");
    desk.editor.project(None).unwrap();

    let refusal = Desk::with("year = 1\ntitle = Mine\n").try_set(json!(["year"]), json!(2)).unwrap_err();
    assert!(refusal.to_string().contains("line 2"), "{refusal}");
}

#[test]
fn a_change_from_elsewhere_is_never_overwritten() {
    let mut desk = Desk::with(SMALL);
    let stale = desk.editor.text().unwrap().revision;
    desk.set(json!(["title"]), "Ours");
    let change = json!([{"op": "set", "path": ["title"], "value": "Theirs", "was": "Small"}]);
    assert!(desk.editor.change(&stale, Vec::new()).unwrap_err().is::<Conflict>());
    assert!(desk.send(change).unwrap_err().is::<Conflict>());

    desk.retype("count = 4", "count = 5");
    desk.retype("Ours", "Typed");
    assert!(desk.editor.undo(&Silent).unwrap_err().to_string().contains("changed elsewhere"));
    desk.retype("Typed", "Ours");
    desk.undo();
    assert_eq!(desk.text(), SMALL.replacen("count = 4", "count = 5", 1));
}

#[test]
fn a_new_path_must_stay_in_the_books_folder() {
    for text in ["logo = '../old.png'\n", "logo = '../old.png'\ntheme = 'wrong'\n"] {
        let mut desk = Desk::with(text);
        let inside = desk.file("a.png").display().to_string();
        let mut outside = vec!["../a.png", "pictures/../../a.png", "..\\a.png", "C:a.png", &inside];
        #[cfg(unix)]
        {
            std::os::unix::fs::symlink(desk.disk.path(), desk.file("link")).unwrap();
            std::os::unix::fs::symlink(desk.disk.path().join("none"), desk.file("loose.png")).unwrap();
            outside.extend(["link/a.png", "loose.png"]);
        }
        for path in outside {
            for (key, value) in [
                (json!(["output"]), json!(path)),
                (json!(["symbols"]), json!([path, "b.png"])),
                (json!(["edition", "a"]), json!({"cover": {"art": path}})),
                (json!(["closing"]), json!([{"title": "A", "file": path}])),
            ] {
                let refusal = desk.try_set(key, value).unwrap_err().to_string();
                assert!(refusal.contains("within the book's folder"), "{path}: {refusal}");
            }
        }
        assert_eq!(desk.text(), text);
        desk.set(json!(["cover", "art"]), "../old.png");
        desk.set(json!(["logo"]), "pictures/new.png");
    }
}
