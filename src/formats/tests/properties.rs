//! Properties: what is written reads back, and no input makes a reader panic.

use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::*;
use crate::formats::entry::{BARE_VARIANTS, one_line};
use crate::formats::{link, picture, sdk};

/// Any givens, with the clues or cages of a frozen puzzle, of which the first few are left.
fn puzzle(variants: &'static [Variant]) -> impl Strategy<Value = Puzzle> {
    (select(variants), any::<Index>()).prop_flat_map(|(variant, kept)| {
        let (frozen, _) = frozen(variant);
        let (size, count) = (frozen.figure().size(), frozen.figure().cell_count());
        let mut constraints = frozen.constraints().to_vec();
        // In a link, a puzzle with no constraint at all is a classic. A calcudoku or a kakuro can spare none.
        if frozen.figure().shape().is_sudoku() {
            constraints.truncate(kept.index(2 * constraints.len() + 1) + 1);
        }
        vec(weighted(0.3, (0..size).prop_map(Digit::from_index)), count)
            .prop_map(move |cells| frozen.clone().with_cells(cells).with_constraints(constraints.clone()))
    })
}

/// Each way to write `puzzle` that reads back.
fn forms(puzzle: &Puzzle) -> Vec<String> {
    let lines =
        [format!("{puzzle}"), format!("id,puzzle,setter\n1,\"{puzzle}\",Ann"), format!(r#"{{"puzzle":"{puzzle}"}}"#)];
    let drawing = Some(picture(puzzle, None, Symbols::NUMBERS))
        .filter(|_| BARE_VARIANTS.contains(&puzzle.variant()) || puzzle.variant() == Variant::Sandwich);
    lines
        .into_iter()
        .chain(drawing)
        .chain(sdk(puzzle, Some("Rye"), Some("Ann")))
        .chain(link(puzzle, "Rye", None, None))
        .collect()
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mixture_of_forms_reads_back(
        puzzles in vec((puzzle(Variant::ALL), any::<Index>()), 1..5),
        end in select(&["\n", "\r\n", "\r", "\n\n", " \n  "][..]),
    ) {
        let text: String = puzzles.iter().map(|(puzzle, form)| form.get(&forms(puzzle)).clone() + "\n").collect();
        let codes: Vec<_> = puzzles.iter().map(|(puzzle, _)| puzzle.to_string()).collect();
        prop_assert_eq!(outcomes(&text.replace('\n', end)), codes);
    }

    #[test]
    fn titles_and_setters_stay_text(
        puzzle in puzzle(&[Variant::Classic, Variant::Sandwich, Variant::Killer]),
        title in "(?s).{0,30}",
        setter in "[\\[\\]a-z#:\"\r\n .0-9]{0,90}",
    ) {
        let expected = (puzzle.clone(), one_line(&title), one_line(&setter));
        for text in link(&puzzle, &title, Some(&setter), None).into_iter().chain(sdk(&puzzle, Some(&title), Some(&setter))) {
            let found = entry(&text);
            prop_assert_eq!(&(found.puzzle, found.title, found.setter), &expected);
        }
    }

    #[test]
    fn a_damaged_text_gives_a_puzzle_or_an_error(
        puzzle in puzzle(Variant::ALL),
        edits in vec((any::<Index>(), 0..3_usize, "[-0-9.,:;\"\n\t ┃Σé%+/={}|]{0,2}"), 1..4),
    ) {
        for form in forms(&puzzle) {
            let mut symbols: Vec<_> = form.chars().collect();
            for (place, length, new) in &edits {
                let start = place.index(symbols.len() - length);
                symbols.splice(start..start + length, new.chars());
            }
            let text = String::from_iter(symbols);
            prop_assert!(!outcomes(&text).is_empty(), "nothing in {text}");
        }
    }

    #[test]
    fn arbitrary_text_is_read_in_order(
        text in "(https://sudokupad.app/fpuz|N4Ig|puzzle,title|\\[State\\]|#A|[-.0-9]{9}|[.0-9]{81}|[\n,:\"┃Σ{ ]|.){0,80}",
        bytes in vec(any::<u8>(), 0..100),
    ) {
        let input = [text.as_bytes(), &bytes].concat();
        let lines = entries(&input[..]).map(|found| found.map_or_else(|error| error.line, |entry| entry.line));
        prop_assert!(lines.is_sorted());
    }
}
