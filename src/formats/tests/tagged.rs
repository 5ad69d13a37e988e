//! Codes that start with their variant's name.

use super::*;

#[test]
fn a_tagged_code_is_read_wherever_a_code_may_stand() {
    let (code, solution) = killer();
    for pattern in [
        "@",
        "killer-gentle-1 @ $",
        "@: 7, by Ann",
        "@,$",
        "@\n$",
        "id,variant,puzzle,solution\nkiller-gentle-1,Killer,\"@\",$",
        "puzzle,setter,solution\n@,Ann,$",
        "n\tpuzzle\trating\n1\t@\t12",
        "n;puzzle;rating\n1;@;12",
        r#"{"variant":"killer","puzzle":"@","solution":"$"}"#,
    ] {
        assert_reads(&pattern.replace('@', &code).replace('$', &solution), &[&code]);
    }
    assert_reads(&code.replace(',', ", ").replace('.', "0"), &[&code]);
    assert_reads(&format!("{:?}", [&code; 4]), &[code.as_str(); 4]);
    let found = entry(&format!("puzzle,setter,solution\n{code},Ann,{solution}"));
    assert_eq!((found.setter.as_deref(), found.solution), (Some("Ann"), Some(solution)));
}

#[test]
fn any_variant_may_be_tagged() {
    let (cells, _) = classic();
    assert_reads(&format!("Classic~{cells}"), &[&cells]);
    assert_reads(&format!("sandwich~{cells}{CLUES} hard"), &[&format!("{cells}{CLUES}")]);
}

#[test]
fn a_number_in_the_next_field_is_no_part_of_the_code() {
    let small = "4x4~1..4.4....2.2..3";
    for pattern in ["@,1,20 from seed 1", "puzzle,section\n@,1", "puzzle,section\n@,1,a note in no column"] {
        assert_reads(&pattern.replace('@', small), &[small]);
    }
    // A list of one sum has no comma, so nothing quotes it.
    let one_cage = format!("killer6x6~{}~aa{}~3", ".".repeat(36), ".".repeat(34));
    let plain = one_cage.parse::<Puzzle>().unwrap().to_string();
    assert_reads(&format!("puzzle,section\n{one_cage},1"), &[&plain]);
}

#[test]
fn a_damaged_tagged_code_is_never_read_as_another_puzzle() {
    let ((code, solution), (cells, _)) = (killer(), classic());
    let (short, _) = code.rsplit_once(',').unwrap();
    for (bad, message) in [
        (format!("{short} {solution}"), "the code has "),
        (format!("{code},7 {cells}"), "the code has "),
        (format!("{short},x"), "`x` is not a sum"),
        (format!("killer~{cells}"), "the cages are missing"),
        (format!("arrow~{cells}"), "unknown variant `arrow`"),
    ] {
        assert_reads(&bad, &[&format!("line 1: {message}")]);
    }
    assert_reads(&format!("variant;puzzle\nclassic;{code}"), &["line 2: the variant is given as `classic`"]);
}
