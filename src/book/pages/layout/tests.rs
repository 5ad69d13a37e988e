use super::search::ROWS_AT_A_GLANCE;
use super::*;
use crate::book::{Book, Paper, Press, Printer, Sheet};
use crate::language::Language;
use crate::model::{Level, Variant};

const PUZZLE: Role = Role::Puzzle { has_hints: false };
const HINTED: Role = Role::Puzzle { has_hints: true };
const LABELS: Labels =
    Labels { level: Level::Standard, id: Some("sandwich-standard-123456789"), setter: None, date: None, qr_modules: 0 };

fn sheet_of(printer: Printer, pages: usize, trim: &str, large_print: bool) -> Sheet {
    Sheet::new(
        Press::new(printer, Paper::White, trim.parse().unwrap(), <_>::default(), <_>::default()).unwrap(),
        large_print,
        pages,
    )
}

fn sheet(trim: &str, large_print: bool) -> Sheet {
    sheet_of(Printer::Kdp, 100, trim, large_print)
}

fn labelled(sheet: Sheet, variant: Variant, role: Role, labels: Labels, language: Language) -> Request {
    let captions = match role {
        Role::Answer => Captions::of_answers(language.phrases(), []),
        _ => Captions::of_puzzles(language.phrases(), variant, Shown::new(&Book::default(), false), &[labels]),
    };
    Request { sheet, variant, role, captions, banner: None }
}

fn request(sheet: Sheet, variant: Variant, role: Role) -> Request {
    labelled(sheet, variant, role, LABELS, Language::English)
}

/// Every printer's sheet at each of its gutters.
fn every_sheet(trim: &str, large_print: bool) -> impl Iterator<Item = Sheet> {
    let sheets = move |&printer| [24, 200, 450, 800].map(|pages| sheet_of(printer, pages, trim, large_print));
    Printer::ALL.iter().flat_map(sheets)
}

#[test]
fn defaults_suit_the_variant_and_the_trim() {
    let counts = |variant, trim| {
        [PUZZLE, Role::Answer]
            .map(|role| request(sheet(trim, false), variant, role).choose(Count::Comfortable).unwrap().per_page)
    };
    assert_eq!(counts(Variant::Sandwich, "letter"), [2, 12]);
    assert_eq!(counts(Variant::Classic, "letter"), [4, 12]);
    assert_eq!(counts(Variant::Sandwich, "6x9"), [1, 12]);
    assert_eq!(counts(Variant::Classic, "6x9"), [1, 12]);
    assert_eq!(counts(Variant::Samurai, "letter"), [1, 4]);
    assert_eq!(counts(Variant::Samurai, "6x9"), [1, 2]);
    assert_eq!(counts(Variant::Killer, "letter"), [2, 12]);
    assert_eq!(counts(Variant::Size4, "6x9")[0], 2);
    assert_eq!(counts(Variant::Size6, "6x9")[0], 1);
}

#[test]
fn large_print_at_two_a_page_has_large_cells_at_every_gutter_and_in_every_language() {
    for sheet in every_sheet("letter", true) {
        for (variant, least) in [(Variant::Classic, 11.5), (Variant::Sandwich, 10.5)] {
            for (&language, qr_modules) in Language::ALL.iter().flat_map(|language| [(language, 0), (language, 37)]) {
                let layout = labelled(sheet, variant, PUZZLE, Labels { qr_modules, ..LABELS }, language).best(2);
                let layout = layout.unwrap();
                assert!(layout.metrics.cell >= least * MILLIMETRE && layout.columns == 1, "{sheet:?}: {layout:?}");
            }
        }
    }
}

#[test]
fn nine_answers_or_more_fit_6x9_at_every_gutter() {
    for sheet in every_sheet("6x9", false) {
        for variant in [Variant::Sandwich, Variant::Classic, Variant::Killer, Variant::Jigsaw] {
            let request = request(sheet, variant, Role::Answer);
            assert!(request.with_count(Count::Comfortable).unwrap().per_page >= 9, "{variant} on {sheet:?}");
            assert!(request.best(9).is_some());
        }
    }
}

#[test]
fn sums_set_a_least_cell_and_small_answers_drop_them() {
    let label = |role, count| {
        let layout = request(sheet("letter", false), Variant::Killer, role).choose(Count::Exactly(count));
        layout.map(|layout| layout.metrics.label)
    };
    assert!(label(PUZZLE, 4).unwrap().is_some_and(|size| size >= 7.0));
    assert!(label(PUZZLE, 9).unwrap_err().to_string().contains("at least 8 mm"));
    assert_eq!([4, 12].map(|count| label(Role::Answer, count).unwrap().is_some()), [true, false]);
}

#[test]
fn hints_bring_edge_numbers_to_large_figures_and_never_a_refusal() {
    for (trim, large_print) in USUAL_TRIMS.into_iter().flat_map(|trim| [(trim, false), (trim, true)]) {
        for &variant in Variant::ALL {
            let [plain, hinted] = [PUZZLE, HINTED]
                .map(|role| request(sheet(trim, large_print), variant, role).with_count(Count::Comfortable));
            assert_eq!(plain.is_some(), hinted.is_some(), "{variant} on {trim}");
            assert!(plain.is_none_or(|layout| layout.edge_numbers.is_none()));
            if ["a4", "letter"].contains(&trim) || trim == "6x9" && !large_print {
                assert_eq!(hinted.unwrap().edge_numbers.is_some(), variant.figure().side() > 9, "{variant} on {trim}");
            }
            // Clues would need the same band.
            assert!(variant.figure().side() <= ROWS_AT_A_GLANCE || Metrics::alone(variant).band == 0.0);
        }
    }
}

#[test]
fn a_refusal_lists_the_choices_that_fit() {
    let refusal = |sheet, variant, count| request(sheet, variant, PUZZLE).choose(count).unwrap_err().to_string();
    for count in [0, 2] {
        assert!(
            refusal(sheet("6x9", false), Variant::Samurai, Count::Exactly(count))
                .ends_with("`per_page` that fit are 1")
        );
    }
    assert!(refusal(sheet("6x9", true), Variant::Samurai, Count::Comfortable).ends_with("fit are 8x10, a4, letter"));
    assert!(refusal(sheet("letter", false), Variant::Classic, Count::Exactly(99)).contains(" 1, 2, 3, 4, 5, 6, 7, "));
}

#[test]
fn every_layout_stays_within_the_text_area() {
    let long = Labels { date: Some("Wednesday 29 September 2027"), qr_modules: 41, ..LABELS };
    for (trim, large_print) in [("letter", false), ("a4", true), ("a5", false), ("8.25x6", false)] {
        let sheet = sheet(trim, large_print);
        for (&variant, count) in Variant::ALL.iter().flat_map(|variant| (1..=20).map(move |count| (variant, count))) {
            let roles = [(PUZZLE, LABELS), (HINTED, long), (Role::Answer, LABELS)];
            let best = |(role, labels)| labelled(sheet, variant, role, labels, Language::English).best(count);
            for layout in roles.into_iter().filter_map(best) {
                let span = |count: usize, size: f64| count as f64 * (size + layout.gap) - layout.gap - 1e-6;
                assert!(span(layout.columns, layout.width) <= sheet.text_width(), "{layout:?}");
                assert!(span(layout.rows, layout.height) <= sheet.text_height(), "{layout:?}");
            }
        }
    }
}

#[test]
fn a_run_starts_clear_of_the_one_before_it() {
    let answers = |variant| request(sheet("letter", false), variant, Role::Answer).with_count(Count::Comfortable);
    let [small, large] = [Variant::Classic, Variant::Samurai].map(|variant| answers(variant).unwrap());
    let start = |mut layout: Layout, before: Layout, count| {
        layout.follow(&before, count);
        layout.start
    };
    assert_eq!([1, 11, 12, 13].map(|count| start(small, small, count)), [1, 11, 0, 1]);
    assert_eq!([1, 6, 7].map(|count| start(large, small, count)), [2, 2, 0]);
    assert_eq!([1, 2, 3].map(|count| start(small, large, count)), [6, 6, 0]);
    assert_eq!([1, 2, 14].map(|count| Layout { start: 11, ..small }.pages(count)), [0, 1, 2]);
}
