//! A book file as people type and save it. Each slip gets its line, its cause, and a remedy that works.

use toml::Table;

use crate::pdf;
use crate::support::{Folder, STAMP};

const TINY: &str = "[[section]]\nvariant = '4x4'\nlevel = 'gentle'\ncount = 2\n";

macro_rules! typed {
    ($name:literal) => {
        include_str!(concat!("../data/typed/toml-", $name, ".toml"))
    };
}

/// What is said against `text`, or nothing if it opens. `init --after` reads a book file, and typesets nothing.
fn complaint(text: impl AsRef<[u8]>) -> Option<String> {
    let folder = Folder::new();
    folder.write("text/notes.md", "Notes").write("book.toml", text);
    let outcome = folder.run("init next --after book.toml");
    assert!(matches!(outcome.code, 0 | 2), "{}", outcome.err);
    (outcome.code != 0).then_some(outcome.err)
}

#[track_caller]
fn assert_refused(text: &str, line: usize, words: &str) -> String {
    let said = complaint(text).unwrap_or_else(|| panic!("{text} opens"));
    assert!(said.contains(&format!("book.toml, line {line}: ")) && said.contains(words), "{text}\n{said}");
    said
}

#[test]
fn the_line_that_a_remedy_offers_opens_and_says_what_was_meant() {
    for (text, line, cause, meant) in [
        (typed!("apostrophe"), 1, "apostrophe", r#"title = "Grandma's Sudoku""#),
        (typed!("curly-close"), 1, "closing quote is curly", "title = 'Winter Sudoku'"),
        (typed!("hex-bare"), 2, "in quotes", "colour = '#14315c'"),
        (typed!("key-space"), 1, "no spaces", "large_print = true"),
        (typed!("win-rel-n"), 2, "write `/` in paths", "introduction_file = 'text/notes.md'"),
        ("title = “It’s” # mine\r\nyear = 2027\r\n", 1, "curly quotes", "title = 'It’s'"),
        ("title = « Été »", 1, "curly quotes", "title = 'Été'"),
        (r#"title = "The "Best" #1 Book""#, 1, "quote within", r#"title = 'The "Best" #1 Book'"#),
        (r#"title = "One\n"Two"""#, 1, "quote within", r#"title = "One\n\"Two\"""#),
        ("title = \"Winter\n\nauthor = \"Ann\"", 1, "quote is missing", "title = 'Winter'"),
        (r#"title = "Say "Go""#, 1, "quote within", r#"title = 'Say "Go"'"#),
        ("title = 'Winter',", 1, "comma", "title = 'Winter'"),
        ("title = Winter\"", 1, "in quotes", "title = 'Winter'"),
        ("title = Sudoku #1", 1, "in quotes", "title = 'Sudoku #1'"),
        ("title = 1984", 1, "in quotes", "title = '1984'"),
        ("title = yes", 1, "in quotes", "title = 'yes'"),
        (r#"title = "AC\DC""#, 1, "escape", r"title = 'AC\DC'"),
        ("\nTitle: Sudoku: a Start", 2, "not `:`", "title = 'Sudoku: a Start'"),
        ("Large Print: Yes", 1, "not `:`", "large_print = true"),
        ("economy = “yes”", 1, "no quotes", "economy = true"),
        ("trim = 6x9 # inches", 1, "in quotes", "trim = '6x9'"),
        ("isbn = 978-0-306-40615-7", 1, "in quotes", "isbn = '978-0-306-40615-7'"),
        (r#"logo = "C:\Users\Ann\a.png""#, 1, "`/`", "logo = 'C:/Users/Ann/a.png'"),
        (r#"templates = "mine\""#, 1, "`/`", "templates = 'mine/'"),
        (r#"fonts = ["fonts\bold.ttf", "a.ttf"]"#, 1, "`/`", "fonts = ['fonts/bold.ttf', 'a.ttf']"),
        ("fonts = [\n  'a.ttf',\n  \"my\\text.ttf\"\n]", 3, "`/`", "'my/text.ttf'"),
        ("exclude = 'one.csv'", 1, "brackets", "exclude = ['one.csv']"),
        ("[[section]]\nseeds = 1..3", 2, "in quotes", "seeds = '1..3'"),
        ("[[section]]\nfirst_date = 2027/1/5\nlast_date = 2027-01-06", 2, "in quotes", "first_date = '2027/1/5'"),
        ("[section]\ncount = 3", 1, "no table", "[[section]]"),
        ("[[cover]]\npuzzle = 3", 1, "no table", "[cover]"),
        ("[[closing]]\ntitle = Thanks\ntext = 'A'", 2, "in quotes", "title = 'Thanks'"),
        ("[words]\ngentle = Easy", 2, "in quotes", "gentle = 'Easy'"),
    ] {
        let said = assert_refused(text, line, cause);
        let offered = said.split_once("write the line as `").unwrap_or_else(|| panic!("{said}")).1;
        let with_line = |new| {
            let mut lines = Vec::from_iter(text.lines());
            lines[line - 1] = new;
            lines.join("\n")
        };
        let mended = with_line(offered.trim_end().trim_end_matches('`'));
        assert_eq!(complaint(&mended), None, "{mended}");
        assert_eq!(mended.parse::<Table>().unwrap(), with_line(meant).parse().unwrap());
    }
}

#[test]
fn a_remedy_in_words_works_when_it_is_followed() {
    let two_texts = "dedication = \"\"\"\nFor Tom\n\ncopyright = \"\"\"\nMine\n\"\"\"";
    for (text, line, words, changes) in [
        (typed!("curly-triple"), 4, "curly quotes", &[("”””", r#"""""#)][..]),
        ("dedication = “““\nFor Tom\n\"\"\"", 1, "curly quotes", &[("“““", r#"""""#)]),
        (typed!("two-lines"), 1, r#"line 2 with """"#, &[("\"For", "\"\"\"For"), ("proofs\"", "proofs\"\"\"")]),
        (two_texts, 1, "never closed", &[("Tom", "Tom\"\"\"")]),
        ("dedication = \"\"\"\nTom\\Ann\n\"\"\"", 2, r"write `\\`", &[("\\", r"\\")]),
        (typed!("date-feb29"), 4, "February 2027 has 28 days; write a day from 01 to 28", &[("29", "28")]),
        ("[[section]]\nfirst_date = '2027-04-31'\nlast_date = 2027-05-01", 2, "April 2027 has 30", &[("31", "30")]),
        ("[[section]]\nfirst_date = 1/2/2027\nlast_date = 2027-05-01", 2, "year, month", &[("1/2/2027", "2027-02-01")]),
        ("[[section]]\ncount = twenty", 2, "such as 20", &[("twenty", "20")]),
        ("economy = maybe", 1, "`true` or `false`", &[("maybe", "true")]),
        ("title = ['A']", 1, "give it text", &[("['A']", "'A'")]),
        ("economy = 1", 1, "`true` or `false`", &[("1", "true")]),
        ("title = # later", 1, "no value; give it text", &[("#", "'A' #")]),
        ("title = 'A'\n\ntitle = 'B'", 3, "twice, first on line 1; remove one", &[("title = 'A'", "")]),
        ("[pages]\nhints = true\n[pages]\nrules = true", 3, "first on line 1", &[("\n[pages]", "")]),
        ("[[section]]\ncount = 1\ncount = 2", 3, "another [[section]]", &[("1", "1\n[[section]]")]),
        ("exclude = ['a.csv',\n\ntitle = 'A'", 1, "end it with `]`", &[(",", "]")]),
        ("exclude = [\n'a.csv'\n'b.csv'\n]", 3, "comma", &[("'\n'", "',\n'")]),
        ("title = 'A'\nMy notes", 2, "`#` before a note", &[("My", "# My")]),
    ] {
        assert_refused(text, line, words);
        let mended = changes.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
        assert_eq!(complaint(&mended), None, "{mended}");
    }
}

#[test]
fn a_file_that_is_not_plain_text_is_named_for_what_it_is() {
    for (bytes, words) in [
        (typed!("rtf").as_bytes(), "is rich text; save it as plain text"),
        (b"PK\x03\x04\x14\0\xff\xfe", "is a Word document"),
        (b"\ntitle = 'Caf\xe9'", "line 2: a character is not UTF-8; save the file as plain text"),
        (b"a\0=\x001\0", "save the file as plain text in UTF-8"),
    ] {
        let said = complaint(bytes).unwrap();
        assert!(said.contains(words), "{said}");
    }
}

#[test]
fn switches_and_windows_paths_give_the_same_book_as_clean_ones() {
    assert_eq!(complaint(typed!("bool-caps")), None);
    let build = |keys: &str| {
        let folder = Folder::new();
        folder.write("text/notes.md", "Notes").write("book.toml", format!("{keys}\n{TINY}"));
        folder.run("book book.toml").succeeds();
        folder.bytes("book.pdf")
    };
    let clean = "introduction_file = 'text/notes.md'\ndedication = '''\neconomy = no\n'''\neconomy = true\n\
        style = { id = false }\n[pages]\nlessons = false\nhints = true\nrules = false";
    let typed = "introduction_file = 'text\\notes.md'\ndedication = '''\neconomy = no\n'''\neconomy = Yes # thin\n\
        style = { id = off }\n[pages]\nlessons = FALSE\nhints = \"true\"\nrules = 'no'";
    assert!(build(typed) == build(clean));
}

#[test]
fn every_file_may_have_a_byte_order_mark_and_an_edit_keeps_it() {
    let encodings: [fn(&str) -> Vec<u8>; 3] = [
        |text| text.into(),
        |text| text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for encode in encodings {
        let (folder, saved) = (Folder::new(), |text: &str| encode(&format!("\u{feff}{text}")));
        let text =
            format!("title = 'Été'\ntemplates = 'own'\nintroduction_file = 'a.md'\n[pages]\nlessons = no\n{TINY}");
        folder.write("book.toml", saved(&text)).write("a.md", saved("Grüße"));
        folder.write("own/title.typ", saved(&format!("{STAMP}\n#let title-page(book) = page(\"Voilà\" + book.title)")));
        folder.run("book book.toml").succeeds();
        let pages = pdf::read(folder.bytes("book.pdf"));
        assert!(pages[0].shows("VoilàÉté") && pages.iter().any(|page| page.shows("Grüße")));

        folder.write("book.record.json", saved(&folder.text("book.record.json")));
        folder.run("edit book.toml --drop 1").succeeds();
        assert!(folder.bytes("book.toml").starts_with(&saved("title = 'Été'")));
        folder.run("edit book.toml --undo").succeeds();
        assert_eq!(folder.bytes("book.toml"), saved(&text));
    }
}

#[test]
fn a_template_that_is_not_utf_8_is_named() {
    let folder = Folder::new();
    folder
        .write("book.toml", format!("templates = 'own'\n{TINY}"))
        .write("own/title.typ", [STAMP.as_bytes(), b"\n// caf\xe9"].concat());
    folder.run("book book.toml --no-lessons").exits(2).says("title.typ, line 2: a character is not UTF-8");
}
