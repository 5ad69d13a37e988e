//! Bad input gets a clear error and exit status 2, and leaves earlier output whole.

use crate::support::Folder;

#[test]
fn each_mistake_is_named_and_nothing_is_touched() {
    let folder = Folder::new();
    folder.write("book.pdf", "earlier").write("book.csv", "id\nclassic-gentle-1\n").write("out.txt", "earlier");
    folder.write("cut.csv", "number,id,givens,puzzle\n1,classic-gentle-1,3").write("bad.toml", "\ntrim = 'leter'");
    folder.write("isbn.toml", "isbn = '978-0-306-40615-8'").write("font.toml", "fonts = ['out.txt']");
    let before = folder.list("");

    for (command, message) in [
        ("book --level gentel", "the nearest is `gentle`"),
        ("book --variant arrow", "unknown variant `arrow`"),
        ("book --seeds 9..2", "reversed; write 2..9"),
        ("book --seeds 1..18446744073709551616", "is not a seed"),
        ("book --seeds 0..18446744073709551615", "the limit is 5,000"),
        ("book --count 1667", "the limit is 5,000"),
        ("book --count 0", "write 1 or more"),
        ("book --count 2 --from-seed 18446744073709551615", "run out"),
        ("book --count 2 --seeds 1..2", "cannot be used with"),
        ("book --variant classic --level expert --seeds 7..7", "its seeds give none at their level"),
        ("book --variant samurai --per-page 4", "the choices of `per_page` that fit are 1"),
        ("book --variant samurai --trim 6x9 --answers-per-page 4", "`answers_per_page` that fit are 1"),
        ("book --printer kdp --trim 9x12", "KDP does not print 9x12 in"),
        ("book -o missing/book.pdf", "cannot write missing/book.pdf"),
        ("book -o book.csv", "end its name in .pdf"),
        ("book --from-manifest cut.csv", "cut.csv, line 2: the row is cut off"),
        ("book --from-manifest book.csv --count 2", "cannot be used with"),
        ("book --exclude none.csv", "cannot read none.csv"),
        ("book bad.toml", "bad.toml, line 2: unknown trim `leter`; the nearest is `letter`"),
        ("book isbn.toml", "isbn.toml, line 1: the ISBN"),
        ("book font.toml", "out.txt is not a font"),
        ("book --jobs 0", "--jobs"),
        ("export --variant classic --level expert --seeds 7..7 -o out.txt", "the seeds 7..7 give no puzzle"),
        ("export --seeds 1..2 -o missing/out.csv", "cannot write missing/out.csv"),
        ("export --seeds 1..2 --format svg", "add --images DIR"),
        ("verify cut.csv", "cut.csv, line 2: the row is cut off"),
        ("verify out.txt", "no header row"),
        ("check out.txt", "out.txt holds no puzzle"),
        ("check none.txt", "there is no file none.txt"),
        ("show sandwich-tuff-7", "the nearest is `tough`"),
        ("show sandwich-tough-7 -o puzzle.gif", "end its name in .svg, .png or .pdf"),
    ] {
        let outcome = folder.run(command).exits(2).says(message);
        assert_eq!(outcome.out, "", "{command}");
        assert_eq!(folder.list(""), before, "{command}");
    }
    assert_eq!(
        ["book.pdf", "out.txt", "book.csv"].map(|name| folder.text(name)),
        ["earlier", "earlier", "id\nclassic-gentle-1\n"]
    );
}

#[test]
fn a_usage_error_spells_out_escape_sequences() {
    for words in ["export --seeds 1 --level", "export --seeds 1 --format", "export --seeds 1", ""] {
        let outcome = Folder::new().run_with(words, "a\u{1b}[2J\u{202e}b").exits(2).says(r"a\u{1b}[2J\u{202e}b");
        assert_eq!(outcome.err.matches(r"\u{1b}").count(), outcome.err.matches("[2J").count(), "{}", outcome.err);
        assert!(!outcome.err.contains(['\u{1b}', '\u{202e}']), "{}", outcome.err);
    }
}

#[test]
fn help_and_completions_list_the_choices_and_other_spellings_still_work() {
    let folder = Folder::new();
    for words in ["book --help", "completions fish"] {
        let variants = gridpress::Variant::ALL.iter().map(|variant| variant.name());
        variants
            .chain(["expert", "ingram", "cream"])
            .fold(folder.run(words).succeeds(), |outcome, name| outcome.prints(name));
    }
    folder
        .run("export --variant Kazaguruma --level EASY --seeds 1 --format txt")
        .succeeds()
        .prints("windmill-gentle-1");
}

#[test]
fn a_no_break_space_in_a_book_file_is_named() {
    let folder = Folder::new();
    for line in ["title\u{a0}= 'A'", "title =\u{a0}'A'", "title = 'A'\u{a0}", "year = 2027\u{a0}", "\u{a0}"] {
        folder
            .write("a.toml", format!("\n{line}\n"))
            .run("book a.toml")
            .exits(2)
            .says("line 2: the line has a no-break");
    }
    folder.write("a.toml", "titel = 'A\u{a0}B' # a\u{a0}b").run("book a.toml").exits(2).says("unknown setting `titel`");
}
