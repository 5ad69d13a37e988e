use super::*;

#[test]
fn a_dropped_file_gets_a_plain_name_and_replaces_nothing() {
    let desk = Desk::with(SMALL);
    for (name, bytes, expected) in [
        ("cat.PNG", "one", "cat.png"),
        ("cat.png", "two", "cat-2.png"),
        ("..\\../cat.png", "two", "cat-2.png"),
        ("what? a: \"cat\".png. ", "one", "what a cat.png"),
        ("nul.txt", "some words", "_nul.txt"),
        (".png", "one", "file.png"),
        ("Book.pdf", "one", "my-Book.pdf"),
        ("cover-large.pdf", "one", "my-cover-large.pdf"),
        ("book.excluded.csv", "one", "my-book-excluded.csv"),
        ("book.record.json", "one", "book-record.json"),
        ("cover.png", "one", "cover.png"),
    ] {
        assert_eq!(desk.editor.add_file(name, bytes.as_bytes()).unwrap(), expected);
        assert_eq!(fs::read_to_string(desk.file(expected)).unwrap(), bytes);
    }
    assert_eq!(fs::read_to_string(desk.file("cat.png")).unwrap(), "one");
}

#[test]
fn templates_book_files_and_empty_files_are_refused() {
    let desk = Desk::with(SMALL);
    for (name, bytes) in [("page.typ", "#"), ("b.toml", "#"), ("b.txt", "logo = '/a.png'"), ("png", "a"), ("a.png", "")]
    {
        assert!(desk.editor.add_file(name, bytes.as_bytes()).unwrap_err().to_string().contains(name));
    }
    assert_eq!(desk.editor.folder().read_dir().unwrap().count(), 1);
}
