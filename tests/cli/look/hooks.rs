//! A theme of the user's own, and the stamp on any other template that they replace.

use super::*;

const OWN: &str = "templates = 'templates'\ntitle = 'Quiet Hours'\nauthor = 'Writer'\nsubtitle = 'Sub'\n";

#[test]
fn the_worked_example_restyles_the_pages_and_the_cover_of_every_theme() {
    let (_, example) = include_str!("../../../docs/reference/templates.md").split_once("```typ").unwrap();
    for theme in THEMES {
        let folder = folder_with(&format!("{OWN}theme = '{theme}'"));
        folder.run("init --templates").succeeds();
        assert!(!folder.book_pages("")[0].text().contains("QUIET"));
        folder.cover_sheet("");
        let plain_cover = folder.bytes("cover.pdf");

        folder.write("templates/my-theme.typ", example.split_once("```").unwrap().0);
        let pages = folder.book_pages("");
        assert_has(&pages[0].text(), "QUIET HOURS");
        let page = &folder.column("book.csv", "page")[0];
        assert_has(&text_of(&pages), &format!("– {page} –"));
        folder.cover_sheet("");
        assert!(folder.bytes("cover.pdf") != plain_cover, "{theme}");
    }
}

#[test]
fn each_hook_that_init_writes_changes_the_book_or_its_cover() {
    let folder = folder_with(OWN);
    folder.run("init --templates").succeeds();
    let hooks = folder.text("templates/my-theme.typ");
    let build = |source: &str, command: &str| {
        folder.write("templates/my-theme.typ", source).run(&format!("{command} {TINY}")).succeeds();
        folder.bytes(&format!("{command}.pdf"))
    };
    let plain = ["book", "cover"].map(|command| build(&hooks, command));
    let lines = Vec::from_iter(hooks.lines().filter(|line| line.starts_with("  // ")));
    assert_eq!(lines.len(), 13);
    for line in lines {
        let (command, plain) = if line.contains("cover-") { ("cover", &plain[1]) } else { ("book", &plain[0]) };
        assert!(build(&hooks.replace(line, &line.replace("//", "")), command) != *plain, "{line}");
    }

    folder.write("templates/my-theme.typ", hooks.replace("// folio", "foilo"));
    folder.run(&format!("book {TINY}")).exits(2).says("my-theme.typ, line 13").says("foilo");
}

#[test]
fn a_copied_template_is_used_only_with_this_releases_stamp() {
    let folder = folder_with(OWN);
    folder.run("init --override titel.typ").exits(2).says("the nearest is `title.typ`");
    folder.run("init --override title.typ").succeeds();
    let copy = folder.text("templates/title.typ") + "#let title-page(book) = page[Mine]";
    folder.write("templates/title.typ", format!("\u{feff}{}", copy.replace('\n', "\r\n")));
    folder.run("init --override title.typ").succeeds().says("title.typ stays as it is");
    assert_eq!(folder.book_pages("")[0].text(), "Mine");

    folder.write("templates/title.typ", copy.replace("version 3", "version 30"));
    folder.run(&format!("book {TINY}")).exits(2).says("not for this release").says("title.typ");
}

#[test]
fn an_older_folder_gets_one_refusal_with_the_remedy() {
    for names in [&["answers", "book", "grid", "page", "title"][..], &["one-that-we-no-longer-have"]] {
        let folder = folder_with(OWN);
        for name in names {
            folder.write(&format!("templates/{name}.typ"), "#panic()");
        }
        let refusal = folder.run(&format!("book {TINY}")).exits(2).says(names[0]).says("gridpress init --templates");
        assert_eq!(refusal.err.lines().count(), 1, "{}", refusal.err);
        assert_eq!(folder.list(""), ["book.toml", "templates"]);
    }
}
