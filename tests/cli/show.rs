//! `show` and `completions`.

use crate::pdf;
use crate::support::{Folder, pixels, rows, vector};

#[test]
fn the_drawing_holds_the_givens_or_the_answer() {
    let folder = Folder::new();
    let (code, solution) = vector("samurai-gentle-7");
    let digits = |flags: &str| {
        let out = folder.run(&format!("show Samurai-Easy-007 {flags}")).succeeds().prints("samurai-gentle-7").out;
        out.lines().skip(1).flat_map(str::chars).filter(char::is_ascii_digit).collect::<String>()
    };
    assert_eq!([digits(""), digits("--solution")], [code.replace('.', ""), solution.to_owned()]);
}

#[test]
fn a_short_option_may_touch_its_value_before_any_puzzle() {
    let folder = Folder::new();
    let code = vector("classic-gentle-7").0;
    let hyphens = format!("--{}", code[2..].replace('.', "-"));
    let (solved, one_hyphen) = (vector("classic-gentle-7").1, format!("-{}", &vector("classic-gentle-7").1[1..]));
    folder.write("-list.txt", code);
    for puzzle in ["classic-gentle-7", "-list.txt", &one_hyphen, &format!("--{}", &solved[2..])] {
        folder.run(&format!("check -j1 {puzzle} -q")).succeeds().prints(solved);
        folder.run(&format!("explain -qj1 {puzzle}")).succeeds();
        folder.run(&format!("show -j1 -oanswer.txt {puzzle} --format code --solution")).succeeds();
        assert!(folder.text("answer.txt").contains(solved), "{puzzle}");
        std::fs::remove_file(folder.path("answer.txt")).unwrap();
    }
    folder.run("show -ox.svg classic-gentle-7").succeeds();
    assert!(folder.text("x.svg").starts_with("<svg"));
    folder.run(&format!("show {hyphens} --format code")).succeeds().prints(&hyphens.replace('-', "."));
    folder.run("show --soluton classic-gentle-7").exits(2).says("a similar argument exists: '--solution'");
}

#[test]
fn a_seed_that_is_not_offered_says_why() {
    let outcome = Folder::new().run("show classic-expert-0").exits(2);
    outcome.says("gives no puzzle").says("26 givens").says("the next id that gives one is classic-expert-1");
}

#[test]
fn what_is_written_for_other_programs_reads_back() {
    let folder = Folder::new();
    for (id, format) in [("windmill-tough-7", "code"), ("classic-gentle-7", "sdk"), ("sandwich-tough-7", "link")] {
        let written = folder.run(&format!("show {id} --format {format}")).succeeds().out;
        assert_eq!(rows(&folder.pipe(&written, "check - --format csv").succeeds().out)[0]["puzzle"], vector(id).0);
    }
    for format in ["sdk", "link"] {
        folder.run(&format!("show windmill-tough-7 --format {format}")).exits(2).says("windmill");
    }
}

#[test]
fn a_list_is_written_to_a_file_but_never_over_itself() {
    let folder = Folder::new();
    let codes = format!("{0}\n{0}\n", vector("classic-gentle-7").0);
    folder.write("list.txt", codes.replace('.', "0")).run("show list.txt --format code -o codes.txt").succeeds();
    folder.run("show codes.txt --format sdk -o ./codes.txt").exits(2).says("is the input");
    assert_eq!(folder.text("codes.txt"), codes);
    folder.run("show codes.txt --format code -o codes.png").exits(2).says("names an image");
    folder.run("show classic-gentle-7 -o one.sdk").succeeds();
    assert!(folder.text("one.sdk").starts_with("#D"));
}

#[test]
fn a_name_that_is_not_utf8_is_refused_only_where_it_would_be_printed() {
    let folder = Folder::new();
    folder.write("old.csv", [b"setter;puzzle\nZo\xEB;", vector("classic-gentle-7").0.as_bytes()].concat());
    folder.run("check old.csv").succeeds();
    for command in ["show --format sdk", "book -o out.pdf --puzzles"] {
        folder.run(&format!("{command} old.csv")).exits(2).says("old.csv, line 2").says("save the file as UTF-8");
    }
}

#[test]
fn the_integer_program_gains_a_cut_for_another_solution() {
    let folder = Folder::new();
    let [plain, cut] = ["", "--other-solution"]
        .map(|flag| folder.run(&format!("show samurai-tough-7 --format lp {flag}")).succeeds().out);
    assert!(plain.contains("x_21_21_9") && cut.len() > plain.len() + 1000);
}

#[test]
fn an_image_is_one_cropped_grid() {
    let folder = Folder::new();
    for output in ["a.svg", "a.pdf --solution", "a.png --dpi 72", "b.PNG --dpi 144"] {
        folder.run(&format!("show classic-gentle-7 -o {output}")).succeeds();
    }
    assert!(folder.text("a.svg").starts_with("<svg"));
    let [page] = &pdf::read(folder.bytes("a.pdf"))[..] else { panic!("an image is one page") };
    assert!(page.letters.len() == 81 && page.size.0 - page.ink().unwrap().width() < 10.0);
    assert_eq!(["a.png", "b.PNG"].map(|name| pixels(&folder.bytes(name)).0 as f64), [page.size.0, 2.0 * page.size.0]);

    folder.run_with("show -o loose.png", &".".repeat(81)).exits(1).says("more than one solution");
}

#[test]
fn completions_know_the_commands() {
    Folder::new().run("completions bash").succeeds().prints("--from-manifest");
}
