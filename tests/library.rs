//! Programs that use the library. A change to a line here needs an upgrade step in `CHANGELOG.md`.

#[path = "data/release-2/library.rs"]
#[allow(dead_code, reason = "it is enough that release 2's example still compiles")]
mod released_example;

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use gridpress::{
    Digit, Id, LeftOut, Level, ParseCodeError, ParseIdError, Puzzle, Rating, Solution, Technique, UnknownName, Variant,
    Verdict, Verified, decide, generate, rate,
};
use serde::Serialize;
use serde::de::DeserializeOwned;

// Each of these compiles only while its type has the traits.
const fn is_value<T: Clone + Debug + Eq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + 'static>() {}
const fn is_key<T: Copy + Ord + Hash>() {}
const fn is_text<T: Display + Hash>() {}
const fn is_error<T: Error>() {}

const _: () = {
    is_value::<(Digit, Id, Level, Variant, Technique, Rating, Puzzle, Solution, Verdict, Verified)>();
    is_value::<(LeftOut, ParseCodeError, ParseIdError, UnknownName)>();
    is_key::<(Digit, Id, LeftOut, Level, Rating, Technique, Variant)>();
    is_text::<Puzzle>();
    is_text::<Solution>();
    is_error::<LeftOut>();
    is_error::<ParseCodeError>();
    is_error::<ParseIdError>();
    is_error::<UnknownName>();
};

const _: (&[Variant], &[Level], &[Technique]) = (Variant::ALL, Level::COMMON, Technique::ALL);
const _: [&str; 3] = [Variant::Classic.name(), Level::Tough.name(), Technique::Trial.name()];
const _: fn(Id) -> Result<Verified, LeftOut> = generate;
const _: fn(&Puzzle, u64) -> Verdict = decide;
const _: fn(&Verified) -> Rating = rate;

/// The values keep their names and their order, whatever comes between them.
#[track_caller]
fn are_named<T>(all: &[T], name_of: fn(T) -> &'static str, released: &[(T, &str)])
where
    T: Copy + Debug + Ord + Display + FromStr<Err = UnknownName> + Serialize + DeserializeOwned,
{
    assert!(all.is_sorted() && released.is_sorted());
    for &(value, name) in released {
        assert!(all.contains(&value));
        assert_eq!((name_of(value), format!("{value:>30}")), (name, format!("{name:>30}")));
        assert_eq!(name.to_uppercase().parse(), Ok(value));
        assert_eq!(serde_json::to_value(value).unwrap(), name);
        assert_eq!(serde_json::from_value::<T>(name.into()).unwrap(), value);
    }
    assert!("no such".parse::<T>().unwrap_err().to_string().contains("no such"));
}

#[test]
fn variants_and_levels() {
    use {Level::*, Variant::*};
    let variants = [(Sandwich, "sandwich"), (Classic, "classic"), (Windmill, "windmill"), (Samurai, "samurai")];
    let levels = [(Gentle, "gentle"), (Standard, "standard"), (Tough, "tough"), (Expert, "expert")];
    are_named(Variant::ALL, Variant::name, &variants);
    are_named(Level::COMMON, Level::name, &levels);
    assert_eq!(Variant::ALL[..4], variants.map(|(variant, _)| variant));
    assert_eq!(levels.map(|(level, _)| level as usize), [0, 1, 2, 3]);
    assert!(Beginner < Gentle && Classic.levels().is_sorted() && Classic.levels().next() == Some(Beginner));
    assert_eq!("kazaguruma".parse(), Ok(Windmill));
    assert_eq!(["easy", "medium", "hard"].map(str::parse), [Ok(Gentle), Ok(Standard), Ok(Tough)]);
}

#[test]
fn techniques() {
    use Technique::*;
    let released = [
        (CarryOver, "carry-over"),
        (FullHouse, "full-house"),
        (SharedCell, "shared-cell"),
        (HiddenSingleBox, "hidden-single-box"),
        (HiddenSingleLine, "hidden-single-line"),
        (NakedSingle, "naked-single"),
        (SandwichCrusts, "sandwich-crusts"),
        (SandwichSum, "sandwich-sum"),
        (SandwichOutside, "sandwich-outside"),
        (Pointing, "pointing"),
        (Claiming, "claiming"),
        (NakedPair, "naked-pair"),
        (HiddenPair, "hidden-pair"),
        (SandwichNotesSum, "sandwich-notes-sum"),
        (SandwichNotesCrusts, "sandwich-notes-crusts"),
        (NakedTriple, "naked-triple"),
        (HiddenTriple, "hidden-triple"),
        (SandwichCases, "sandwich-cases"),
        (XWing, "x-wing"),
        (Swordfish, "swordfish"),
        (XyWing, "xy-wing"),
        (Trial, "trial"),
    ];
    are_named(Technique::ALL, Technique::name, &released);
}

#[test]
fn digits() {
    const fn value(digit: Digit) -> u8 {
        digit.get()
    }
    assert_eq!([0, 1, 16, 17].map(|number| Digit::new(number).map(value)), [None, Some(1), Some(16), None]);
    let seven = Digit::new(7).unwrap();
    assert_eq!(format!("{seven} {seven:?} {}", serde_json::to_string(&seven).unwrap()), "7 7 7");
}

#[test]
fn ids() {
    let mut id = Id::new(Variant::Sandwich, Level::Tough, 6);
    id.seed += 1;
    let Id { variant, level, seed, .. } = id;
    assert_eq!((variant, level, seed), (Variant::Sandwich, Level::Tough, 7u64));
    assert_eq!((id.to_string().as_str(), "Sandwich-hard-7".parse()), ("sandwich-tough-7", Ok(id)));

    let unknown: UnknownName = "nothing".parse::<Level>().unwrap_err();
    assert_eq!(ParseIdError::from(unknown.clone()), ParseIdError::Name(unknown));
    assert!(matches!("classic-nothing-7".parse::<Id>(), Err(ParseIdError::Name(_))));
    assert_eq!("classic".parse::<Id>(), Err(ParseIdError::Shape(String::from("classic"))));
    assert_eq!("classic-tough-x".parse::<Id>(), Err(ParseIdError::Seed(String::from("x"))));
}

#[test]
fn puzzles_and_solutions() {
    let line = include_str!("data/vectors.txt").lines().find_map(|line| line.strip_prefix("sandwich-gentle-7 "));
    let (code, answer) = line.unwrap().split_once(' ').unwrap();
    let verified = generate(Id::new(Variant::Sandwich, Level::Gentle, 7)).unwrap();
    let (puzzle, solution): (&Puzzle, &Solution) = (verified.puzzle(), verified.solution());
    assert_eq!([puzzle.to_string(), solution.to_string()], [code, answer]);
    assert_eq!(code.parse().as_ref(), Ok(puzzle));
    assert_eq!((puzzle.variant(), puzzle.givens()), (Variant::Sandwich, 30usize));

    let (cells, digits): (&[Option<Digit>], &[Digit]) = (puzzle.cells(), solution.digits());
    assert_eq!(cells.iter().zip(digits).filter(|&(&cell, &digit)| cell == Some(digit)).count(), 30);
}

#[test]
fn bad_codes() {
    let error = |code: &str| code.parse::<Puzzle>().unwrap_err();
    let blank = ".".repeat(81);
    assert_eq!(error(&format!(".?{}", &blank[2..])), ParseCodeError::Symbol { place: 2usize, symbol: '?' });
    assert_eq!(error(&blank[1..]), ParseCodeError::Length(80usize));
    assert_eq!(error(&format!("{blank}:1,2")), ParseCodeError::ClueLists);
    let clues = "0,0,0,0,0,0,0,0";
    assert_eq!(error(&format!("{blank}:{clues},0:{clues},x")), ParseCodeError::Clue(String::from("x")));
}

#[test]
fn seeds_that_are_left_out() {
    let mut expert = (1..100).map(|seed| generate(Id::new(Variant::Classic, Level::Expert, seed)));
    assert_eq!(expert.find_map(Result::err), Some(LeftOut::NotOffered));
    assert_eq!([LeftOut::NotOffered, LeftOut::GaveUp].map(|why| why.to_string()), ["not offered", "gave up"]);
    assert!([LeftOut::NotOffered, LeftOut::GaveUp, LeftOut::Disputed].is_sorted());
}

#[test]
fn verdicts() {
    // `Verdict` is exhaustive, so a program may match it without a wildcard.
    let solutions = |code: &str, step_limit| match decide(&code.parse().unwrap(), step_limit) {
        Verdict::Unique(verified) => Some(vec![verified.solution().clone()]),
        Verdict::Multiple([first, second]) => Some(vec![first, second]),
        Verdict::None => Some(Vec::new()),
        Verdict::Undecided => None,
    };
    let verified = generate("samurai-gentle-1".parse().unwrap()).unwrap();
    let blank = ".".repeat(81);
    assert_eq!(solutions(&verified.puzzle().to_string(), u64::MAX), Some(vec![verified.solution().clone()]));
    assert!(solutions(&blank, u64::MAX).is_some_and(|two| two[0] != two[1]));
    assert_eq!(solutions(&format!("11{}", &blank[2..]), u64::MAX), Some(Vec::new()));
    assert_eq!(solutions(&blank, 1), None);
}

#[test]
fn ratings() {
    let verified = generate("classic-tough-8".parse().unwrap()).unwrap();
    let Verdict::Unique(full) = decide(&verified.solution().to_string().parse().unwrap(), u64::MAX) else {
        panic!("a full grid is its own solution")
    };
    let Rating { effort, hardest, .. } = rate(&full);
    assert_eq!((effort, hardest), (0u32, Technique::FullHouse));
    assert!(rate(&verified) > rate(&full));
}
