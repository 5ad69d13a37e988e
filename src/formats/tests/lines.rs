//! Puzzles on one line, and the stream itself.

use std::io::{self, BufReader, Read};

use super::*;

#[test]
fn every_blank_is_read() {
    let (code, _) = classic();
    for blank in [".", "0", "_", "-", "*", "X", "x"] {
        assert_reads(&code.replace('.', blank), &[&code]);
    }
    assert_reads(&code.replace("...", "…"), &[&code]);
}

#[test]
fn what_stands_around_a_code_is_passed_over() {
    let (code, solution) = classic();
    for pattern in [
        "  @\t",
        "@ 7.2/1.2/1.2",
        "@#hard",
        "@: hard, by Ann",
        "@;3",
        "@ : 7.2",
        "@:1:$",
        ":0100:3:@:311 312:",
        "@ https://sudokumaker.app/?puzzle=N4IgZg9gTgtghgFwGoFMoGcCWEB2IBcIAjAHQCsJADCADQgAOArgF7MA2KBoOcMnhAYUZQ0",
        "@ # after 1..4...2.....8...7.3.....4...6.....2.......3...1.....9...6.....5...8.....3...7....",
        "#12 @",
        "12. @ (from https://example.org/a)",
        "@ https://sudokupad.app/abc123",
        "classic-gentle-18446744073709551615 @ $",
        "$,@",
        "=\"@\"",
        r#"{"id":"classic-gentle-0","solution":"$","puzzle":"@"}"#,
    ] {
        assert_reads(&pattern.replace('@', &code).replace('$', &solution), &[&code]);
    }
}

#[test]
fn cells_may_have_separators_between_them() {
    let (code, _) = classic();
    assert_reads(&nine_lines(&code).replace('\n', " "), &[&code]);
    assert_reads(&code.replace('.', "0").replace("", ","), &[&code]);
}

#[test]
fn sandwich_clues_are_never_taken_for_a_comment() {
    let (cells, solution) = classic();
    let code = format!("{cells}{CLUES}");
    assert_reads(&format!("id {code} {solution}"), &[&code]);
    assert_reads(&format!("{cells} {}, by Ann", CLUES.replace(',', ", ")), &[&code]);
    assert_reads(&format!("{}{CLUES}", "-".repeat(81)), &[&format!("{}{CLUES}", ".".repeat(81))]);
    assert!(outcomes(&code.replace(":0,", ":"))[0].contains("this has 8 row and 9 column clues"));
    assert_reads(&format!("{cells}{}", CLUES.replace(':', " ")), &["line 1: the line seems to hold sandwich clues"]);
    for clues in [":", ":4", ":4,5", &CLUES[..22], &CLUES[..39], &format!("{CLUES},7")] {
        assert_reads(&format!("{cells}{clues}"), &["line 1: a sandwich code is"]);
    }
    assert_reads(&code.replace("29", "x"), &["line 1: `x` is not a sandwich clue"]);
}

#[test]
fn a_bad_line_is_reported_and_the_rest_are_read() {
    let (code, solution) = classic();
    for (bad, message) in [
        (code[1..].to_owned(), "the code has 80 cells"),
        (format!("id {} {solution}", &code[1..]), "the code has 80 cells"),
        (format!("{code}1"), "the code has 82 cells"),
        (format!("?{}", &code[1..]), "character 1 is `?`"),
        (format!("abcdefg{}", &code[7..]), "character 1 is `a`"),
        ("1..A.B..C..D.E.F".repeat(16), "the code has 256 cells, and does not say which variant"),
        ("12345".into(), "the code has 5 cells"),
        ("1..4...2.....8".into(), "`1..4...2.....8` looks like a piece"),
        ("cut 1..4...2.....8".into(), "`1..4...2.....8` looks like a piece"),
        (format!("{code} {}", ".".repeat(81)), "the line holds different puzzles"),
        (format!(r#"{{"puzzle":"{code}"#), "the JSON is damaged"),
        (format!(r#"{{"puzzle":"{code}","thermo":[[1,2]]}}"#), "`thermo` may hold"),
        (format!(r#"{{"puzzle":"","solution":"{solution}"}}"#), "this JSON holds no puzzle"),
    ] {
        assert_reads(&format!("{code}\n{bad}\n{code}"), &[&code, &format!("line 2: {message}"), &code]);
    }
}

#[test]
fn only_a_true_solution_right_after_its_puzzle_is_passed_over() {
    let (code, solution) = classic();
    let other: String = solution.chars().rev().collect();
    let empty = ".".repeat(81);
    assert_reads(&format!("{code}\n{solution}\nDifficulty: Easy\n{code}\n{solution}"), &[&code, &code]);
    assert_reads(&format!("{code}\n{solution}\n{solution}"), &[&code, &solution]);
    assert_reads(&format!("{code}\n{other}"), &[&code, &other]);
    assert_reads(&format!("{empty}\n{solution}"), &[&empty, &solution]);
    let wrong = code.replace('.', "1");
    assert_reads(&format!("{code}\n{wrong}"), &[&code, &wrong]);
}

#[test]
fn an_id_is_a_puzzle_unless_it_heads_one() {
    let (code, _) = classic();
    let [one, two] = ["classic-gentle-1", "samurai-tough-2"];
    assert_reads(one, &[one]);
    assert_reads(&format!("Mine\n{one}, {two}\n{one}\n{code}"), &[one, two, one, &code]);
    assert_reads(&format!("id,title\n{one},Rye\n{two},Spelt"), &[one, two]);
    assert_reads(&format!("{code}\n{one}"), &[&code, one]);
    assert_reads(&format!("{one}\n{code}\n{two}: a title\n\n{}", nine_lines(&code)), &[&code, &code]);
}

#[test]
fn lines_are_counted_whichever_way_they_end() {
    let (code, _) = classic();
    for end in ["\n", "\r\n", "\r"] {
        let text = ["49151", "// list", "", &code, &format!("#{code}"), &"-".repeat(81), &code].join(end);
        let lines = entries(BufReader::with_capacity(1, text.as_bytes())).map(|entry| entry.unwrap().line);
        assert_eq!(lines.collect::<Vec<_>>(), [4, 7]);
    }
}

#[test]
fn an_endless_line_ends_the_stream() {
    let text = classic().0 + "\n";
    let found: Vec<_> = entries(BufReader::new(text.as_bytes().chain(io::repeat(b'1')))).collect();
    let [Ok(_), Err(error)] = &found[..] else { panic!("{found:?}") };
    assert_eq!(error.line, 2);
    assert!(error.to_string().contains("limit of 1 MiB"), "{error}");
}

#[test]
fn a_failing_source_ends_the_stream_after_what_it_gave() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("unplugged"))
        }
    }
    let text = nine_lines(&classic().0);
    let found: Vec<_> = entries(BufReader::new(text.as_bytes().chain(Broken))).collect();
    let [Ok(_), Err(error)] = &found[..] else { panic!("{found:?}") };
    assert_eq!((error.line, error.to_string().as_str()), (10, "reading stopped: unplugged"));
}

#[test]
fn endless_lists_stream() {
    struct Cycle(std::iter::Cycle<std::vec::IntoIter<u8>>);
    impl Read for Cycle {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            Ok(buffer.iter_mut().zip(&mut self.0).map(|(slot, byte)| *slot = byte).count())
        }
    }
    let (code, _) = classic();
    for text in [format!("{code}\n"), nine_lines(&code)] {
        let puzzles = entries(BufReader::new(Cycle(text.into_bytes().into_iter().cycle())));
        assert!(puzzles.take(1000).all(|entry| entry.unwrap().puzzle.to_string() == code));
    }
}
