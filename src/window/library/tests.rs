use tempfile::TempDir;

use super::*;

fn library() -> (TempDir, Library) {
    let home = tempfile::tempdir().unwrap();
    let library = Library { folder: home.path().join("books"), list: Some(home.path().join("data/recent.json")) };
    (home, library)
}

#[test]
fn a_new_book_has_its_title_a_folder_and_puzzles_of_its_own() {
    let (_home, library) = library();
    let title = "Sudoku: \"Why?\" 1/2...";
    let [first, second] = [(); 2].map(|()| library.create(Starter::Thousand, title).unwrap());
    assert!(first.ends_with("books/Sudoku Why 1 2/book.toml") && second.ends_with("Sudoku Why 1 2 (2)/book.toml"));
    let [first, second] = [first, second].map(|path| Book::read(&path).unwrap());
    assert_eq!((first.title.as_deref(), first.cover.big), (Some(title), None));
    assert_ne!(first.from_seed, second.from_seed);

    let big = library.create(Starter::Thousand, "My 1000+ Puzzles").unwrap();
    assert_eq!(Book::read(&big).unwrap().cover.big.unwrap(), "1000+");
    assert!(library.create(Starter::Book, " ").unwrap().ends_with("Puzzle book/book.toml"));
    assert!(library.create(Starter::Book, &"a".repeat(400)).unwrap_err().to_string().contains("shorten"));
    assert_eq!(library.folder().read_dir().unwrap().count(), 4);
}

#[test]
fn the_recent_books_are_those_that_are_still_there() {
    let (_home, mut library) = library();
    let paths = ["A", "B", "C"].map(|title| library.create(Starter::Book, title).unwrap());
    paths.iter().chain([&paths[0]]).for_each(|path| library.note_opened(path));
    fs::remove_file(&paths[2]).unwrap();
    assert_eq!(Vec::from_iter(library.recent().into_iter().map(|book| book.title)), ["A", "B"]);

    library.list = Some(paths[0].join("recent.json"));
    library.note_opened(&paths[0]);
    assert!(library.recent().is_empty());
}

#[test]
fn a_typed_path_leads_to_a_book_file_or_is_refused() {
    let (home, library) = library();
    let path = library.create(Starter::Book, "My book").unwrap();
    let folder = files::folder_of(&path);
    for typed in [format!(" \"{}\" ", path.display()), folder.display().to_string(), "My book".to_owned()] {
        assert_eq!(library.find(typed.as_ref()).unwrap(), path);
    }
    fs::write(&path, "title = My book\nprinter = 'kdp'").unwrap();
    assert_eq!(library.find(&path).unwrap(), path);

    fs::write(folder.join("other.toml"), "[package]\nname = 'a'").unwrap();
    fs::write(folder.join("notes.txt"), "title = 'A'").unwrap();
    for (typed, fault) in [
        (folder.join("other.toml"), "is not a book file"),
        (folder.join("notes.txt"), "is not a book file"),
        (folder.join("none.toml"), "does not exist"),
        (home.path().to_owned(), "has no book.toml"),
    ] {
        assert!(library.find(&typed).unwrap_err().to_string().contains(fault), "{}", typed.display());
    }
}
