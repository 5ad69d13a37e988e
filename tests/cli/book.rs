//! `book` from flags: selection, the manifest, and making a book again.

use crate::pdf;
use crate::support::{Folder, SMALL_BOOK, to_csv, vector};

#[test]
fn the_default_book_has_sixty_sandwich_puzzles_that_rise_and_verify() {
    let folder = Folder::new();
    let outcome = folder.run("book").succeeds().says("wrote book.pdf (60 puzzles");
    assert_eq!(outcome.err.lines().count(), 1, "{}", outcome.err);
    assert_eq!(
        (outcome.out.as_str(), folder.list("")),
        ("", vec!["book.csv".into(), "book.pdf".into(), "book.record.json".into()])
    );
    assert!(folder.text("book.csv").starts_with("number,id,variant,level,seed,recipe,givens,page,answer_page,puzzle,"));
    assert_eq!(folder.column("book.csv", "level"), ["gentle", "standard", "tough"].map(|level| [level; 20]).concat());
    assert!(folder.column("book.csv", "rating").iter().map(|rating| rating.parse::<u32>().unwrap()).is_sorted());
    assert_eq!(pdf::read(folder.bytes("book.pdf"))[0].size, (612.0, 792.0));
    folder.run("verify book.csv").succeeds().says("60 puzzles made again");
}

#[test]
fn the_bytes_are_the_same_at_any_jobs_and_from_the_manifest() {
    let folder = Folder::new();
    let layout = "--title Again --trim a5 --hints";
    assert_eq!(folder.run(&format!("book --count 2 --jobs 1 --quiet {layout}")).succeeds().err, "");
    folder.run(&format!("book --count 2 --jobs 3 -o threads.pdf {layout}")).succeeds();
    folder.run(&format!("book --from-manifest book.csv -o again.pdf {layout}")).succeeds();

    // Sorted another way in a spreadsheet, and with few columns left.
    let mut rows = folder.rows("book.csv");
    rows.reverse();
    folder.write("sorted.csv", to_csv(&rows, &["id", "number"], b';'));
    folder.run(&format!("book --from-manifest sorted.csv -o bare.pdf {layout}")).succeeds();
    for other in ["threads.pdf", "again.pdf", "bare.pdf"] {
        assert!(folder.bytes(other) == folder.bytes("book.pdf"), "{other}");
    }
    assert_eq!(folder.text("again.csv"), folder.text("book.csv"));
}

#[test]
fn seeds_takes_exactly_the_offered_ones_and_reports_the_rest() {
    let folder = Folder::new();
    let outcome = folder.run("book --variant classic --level expert --seeds 0..3 --no-lessons").succeeds();
    outcome.says("these seeds of 0..3 are left out: 0, 2 (2 with no puzzle at this level)");
    assert_eq!(folder.column("book.csv", "id"), ["classic-expert-1", "classic-expert-3"]);
}

#[test]
fn seeds_warns_of_a_trial_and_count_passes_it_over() {
    let folder = Folder::new();
    let export = folder.run("export --variant classic --level expert --seeds 1..200").out;
    let rows = crate::support::rows(&export);
    let guess = rows.iter().find(|row| row["technique"] == "trial").unwrap();
    let book = "book --variant classic --level expert --no-lessons";
    folder.run(&format!("{book} --seeds {}", guess["seed"])).succeeds().says(&format!("a guess: {}", guess["id"]));
    folder.run(&format!("{book} --count 1 --from-seed {}", guess["seed"])).succeeds();
    assert_ne!(folder.column("book.csv", "id")[0], guess["id"]);
}

#[test]
fn a_manifest_that_would_be_lost_is_kept() {
    let folder = Folder::new();
    folder.run(SMALL_BOOK).succeeds();
    let first = folder.text("book.csv");
    folder.run(&format!("{SMALL_BOOK} --trim a5")).succeeds();
    assert_eq!(folder.list(""), ["book.csv", "book.pdf", "book.record.json"]);

    folder.write("book.csv", &first).run(&format!("{SMALL_BOOK} --from-seed 50")).succeeds().says("kept as book.1.csv");
    assert_eq!(folder.text("book.1.csv"), first);
    let annotated = folder.text("book.csv").replace('\n', ",notes\n");
    folder
        .write("book.csv", &annotated)
        .run(&format!("{SMALL_BOOK} --from-seed 50"))
        .succeeds()
        .says("kept as book.2.csv");
    assert_eq!(folder.text("book.2.csv"), annotated);
}

#[test]
fn a_tampered_manifest_makes_no_book() {
    let folder = Folder::new();
    folder.write("m.csv", format!("id,puzzle\nclassic-gentle-1,{}", vector("classic-gentle-7").0));
    folder.run("book --from-manifest m.csv").exits(1).says("m.csv, line 2: puzzle differs");
    assert_eq!(folder.list(""), ["m.csv"]);
}

#[test]
fn the_typst_sources_make_the_same_pages_and_edits_are_kept() {
    let folder = Folder::new();
    folder.run(&format!("{SMALL_BOOK} --typst src")).succeeds();
    assert_eq!(folder.list("src/data"), ["artwork.json", "book.json", "puzzles.json", "settings.json"]);
    assert!(folder.list("src/fonts").contains(&"OFL.txt".to_owned()));
    folder.write("own.toml", "templates = 'src'").run(&format!("{SMALL_BOOK} own.toml")).succeeds();
    let [own, built] = ["own.pdf", "book.pdf"].map(|name| pdf::read(folder.bytes(name)));
    assert_eq!(own.len(), built.len());
    for (own, built) in own.iter().zip(&built) {
        assert_eq!((own.text(), &own.outlines), (built.text(), &built.outlines));
        let mut letters = own.letters.iter().zip(&built.letters);
        assert!(letters.all(|(own, built)| own.ink.center().distance(built.ink.center()) < 0.01));
    }

    folder.write("src/title.typ", "by hand").run(&format!("{SMALL_BOOK} --typst src")).succeeds().says("title.1.typ");
    assert_eq!(folder.text("src/title.1.typ"), "by hand");
}

#[test]
fn outside_puzzles_are_proved_credited_and_made_again_from_their_codes() {
    let folder = Folder::new();
    let [classic, samurai] = ["classic-gentle-7", "samurai-gentle-7"].map(|id| vector(id).0);
    folder.write("own.csv", format!("Setter,Grid\n=1+1 *A*,{classic}\n,{samurai}\n"));
    folder.run("book --puzzles own.csv --no-lessons").succeeds();
    assert_eq!(folder.column("book.csv", "id"), ["", ""]);
    assert_eq!(folder.column("book.csv", "setter"), ["'=1+1 *A*", ""]);
    assert!(pdf::read(folder.bytes("book.pdf")).iter().any(|page| page.shows("by =1+1 *A*")));
    folder.run("verify book.csv").succeeds();
    folder.run("book --from-manifest book.csv --no-lessons -o again.pdf").succeeds();
    assert!(folder.bytes("again.pdf") == folder.bytes("book.pdf"));

    folder.write("loose.txt", format!("{classic}\n{:.<81}\n", "123"));
    folder
        .run("book --puzzles loose.txt -o loose.pdf")
        .exits(1)
        .says("loose.txt, line 2: the puzzle has more than one solution");
    assert!(!folder.path("loose.pdf").exists());
}
