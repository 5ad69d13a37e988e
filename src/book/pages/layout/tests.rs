use std::sync::LazyLock;

use super::count::USUAL_TRIMS;
use super::search::ROWS_AT_A_GLANCE;
use super::*;
use crate::book::file::MILLIMETRE;
use crate::book::{Book, CaptionPosition, Paper, Press, Printer, Sheet};
use crate::language::Language;
use crate::model::{Level, Variant};
use crate::render::TextFaces;

static INTER: LazyLock<TextFaces> = LazyLock::new(|| TextFaces::of(&Book::default()).unwrap());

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

/// A request, and the allowance that goes with it.
struct Case(Request<'static>, Allowance);

/// Grids with these `options`, which are joined by `+`.
fn case(sheet: Sheet, variant: Variant, options: &str) -> Case {
    let has = |option| options.split('+').any(|it| it == option);
    let words = Language::ALL.iter().find(|it| has(it.name())).unwrap_or(&Language::English).phrases();
    let captioner = Captioner { words, ruler: &*INTER, sizes: sheet.sizes, wording: None };
    let id = format!("{variant}-standard-48112298");
    let labels = [Labels {
        number: 365,
        level: Level::Standard,
        level_name: words.level(Level::Standard),
        id: (!has("setter")).then_some(&id),
        setter: has("setter").then_some("Anna Featherstonehaugh"),
        date: has("dated").then_some("Wednesday 29 September 2027"),
        qr_modules: if has("qr") { 33 } else { 0 },
    }];
    let shown = Shown {
        id: !has("no-id"),
        rating: !has("no-rating"),
        answer_line: !has("no-answer"),
        time_line: has("time"),
        variant: has("mixed"),
        qr_note: has("scan"),
    };
    let dates = Vec::from_iter(has("dated").then_some("29 Sep"));
    let (role, parts, allowance) = if has("answers") {
        (Role::Answer, captioner.of_answers(365, &dates, sheet.is_screen), Allowance::of_answers(words, &dates))
    } else {
        let parts = captioner.of_puzzles(variant, shown, &labels);
        (Role::Puzzle { has_hints: has("hints") }, parts, Allowance::of_puzzles(words, variant, shown, &labels))
    };
    let position = CaptionPosition::ALL.iter().copied().find(|it| has(it.name()));
    let (strip, needs) = Default::default();
    Case(Request { sheet, ruler: &*INTER, variant, role, parts, position, banner: None, strip, needs }, allowance)
}

impl Case {
    fn choose(&self, count: Count) -> anyhow::Result<Layout> {
        self.0.choose(count, &self.1)
    }

    fn with_count(&self, count: Count) -> Option<Layout> {
        self.0.with_count(count, &self.1)
    }
}

/// Every printer's sheet at each of its gutters.
fn every_sheet(trim: &str, large_print: bool) -> impl Iterator<Item = Sheet> {
    let sheets = move |&printer| [24, 200, 450, 800].map(|pages| sheet_of(printer, pages, trim, large_print));
    Printer::ALL.iter().flat_map(sheets)
}

#[test]
fn a_stored_book_keeps_its_count_a_page_and_a_stated_count_still_fits() {
    let mut lines =
        include_str!("../../../../tests/data/release-2/counts.txt").lines().filter(|it| !it.starts_with('#'));
    let variants = Vec::from_iter(lines.next().unwrap().split(' ').map(|name| name.parse::<Variant>().unwrap()));
    let mut changed = Vec::new();
    for (book, counts) in lines.map(|line| line.split_once(": ").unwrap()) {
        let [trim, printer, pages, options] = Vec::from_iter(book.split(' '))[..] else { panic!("{book}") };
        let sheet = sheet_of(printer.parse().unwrap(), pages.parse().unwrap(), trim, options.ends_with("+large"));
        let is_thrifty = options.contains("economy") || options.starts_with("dated");
        for (&variant, counts) in variants.iter().zip(counts.split(' ')).filter(|&(_, counts)| counts != "0/0") {
            let [usual, most] = <[_; 2]>::from(counts.split_once('/').unwrap()).map(|count| count.parse().unwrap());
            let case = case(sheet, variant, options);
            let layout = case.with_count(if is_thrifty { Count::Thrifty } else { Count::Comfortable });
            let now = (layout.map(|layout| layout.per_page), most == usual || case.0.best(most).is_some());
            if now != (Some(usual), true) {
                changed.push(format!("{book} {variant} {counts}: {now:?}"));
            }
        }
    }
    assert!(changed.is_empty(), "{}", changed.join("\n"));
}

#[test]
fn large_print_at_two_a_page_has_large_cells_at_every_gutter_and_in_every_language() {
    for sheet in every_sheet("letter", true) {
        for (variant, least) in [(Variant::Classic, 11.5), (Variant::Sandwich, 10.5)] {
            for options in Language::ALL.iter().flat_map(|language| [language.to_string(), format!("{language}+qr")]) {
                let layout = case(sheet, variant, &options).0.best(2).unwrap();
                assert!(layout.metrics.cell >= least * MILLIMETRE && layout.columns == 1, "{sheet:?}: {layout:?}");
            }
        }
    }
}

#[test]
fn nine_answers_or_more_fit_6x9_at_every_gutter() {
    for sheet in every_sheet("6x9", false) {
        for variant in [Variant::Sandwich, Variant::Classic, Variant::Killer, Variant::Jigsaw] {
            let request = case(sheet, variant, "answers");
            assert!(request.with_count(Count::Comfortable).unwrap().per_page >= 9, "{variant} on {sheet:?}");
            assert!(request.0.best(9).is_some());
        }
    }
}

#[test]
fn sums_set_a_least_cell_and_small_answers_drop_them() {
    let label = |options, count| {
        let layout = case(sheet("letter", false), Variant::Killer, options).choose(Count::Exactly(count));
        layout.map(|layout| layout.metrics.label)
    };
    assert!(label("", 4).unwrap().is_some_and(|size| size >= 7.0));
    assert!(label("", 9).unwrap_err().to_string().contains("at least 8 mm"));
    assert_eq!([4, 12].map(|count| label("answers", count).unwrap().is_some()), [true, false]);
}

#[test]
fn a_long_target_widens_its_cells_or_is_dropped_from_its_answer() {
    let best = |options, longest_label, count| {
        let request = case(sheet("letter", false), Variant::Calcudoku9, options).0;
        Request { needs: Needs { longest_label, puzzle: None }, ..request }.best(count)
    };
    assert_eq!([5, 8].map(|characters| best("", characters, 4).is_some()), [true, false]);
    assert_eq!([5, 8].map(|characters| best("answers", characters, 4).unwrap().bare), [false, true]);
}

#[test]
fn a_wide_grid_shares_a_page_whose_width_sets_its_size() {
    let case = case(sheet("letter", false), "kakuro13x23".parse().unwrap(), "");
    let layout = case.with_count(Count::Comfortable).unwrap();
    assert_eq!((layout.per_page, layout.metrics.figure), (2, [24.0, 14.0].map(|cells| cells * layout.metrics.cell)));
}

#[test]
fn hints_bring_edge_numbers_to_large_figures_and_never_a_refusal() {
    for (trim, large_print) in USUAL_TRIMS.into_iter().flat_map(|trim| [(trim, false), (trim, true)]) {
        for &variant in Variant::ALL {
            let [plain, hinted] = ["", "hints"]
                .map(|options| case(sheet(trim, large_print), variant, options).with_count(Count::Comfortable));
            assert_eq!(plain.is_some(), hinted.is_some(), "{variant} on {trim}");
            assert!(plain.is_none_or(|layout| layout.edge_numbers.is_none()));
            // In large print, the sums of a large kakuro need all of the page.
            let is_tight = large_print && variant.figure().shape().has_blocks();
            if ["a4", "letter"].contains(&trim) && !is_tight || trim == "6x9" && !large_print {
                assert_eq!(hinted.unwrap().edge_numbers.is_some(), variant.figure().side() > 9, "{variant} on {trim}");
            }
            // Clues would need the same band.
            assert!(variant.figure().side() <= ROWS_AT_A_GLANCE || Metrics::alone(variant, 0).band == 0.0);
        }
    }
}

#[test]
fn a_refusal_lists_the_choices_that_fit() {
    let refusal = |sheet, variant, count| case(sheet, variant, "").choose(count).unwrap_err().to_string();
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
fn grids_of_any_sizes_flow_in_order_within_the_text_area_and_apart() {
    let screen = sheet_of(Printer::Screen, 0, "6x9", false);
    let mut random = fastrand::Rng::with_seed(23);
    for sheet in [sheet("letter", false), sheet("a4", true), sheet("8.25x6", false), screen] {
        for options in ["", "answers", "hints+dated+mixed+qr+scan+time", "below+time+qr", "beside+setter"] {
            let layout = |&variant: &Variant| case(sheet, variant, options).0.best(random.usize(1..=6));
            let layouts = Vec::from_iter(Variant::ALL.iter().filter_map(layout));
            let slots = flow(&sheet, &layouts);
            assert!(!slots.is_empty() && slots.len() == layouts.len(), "{options} on {sheet:?}");
            for (index, Slot { area, page, .. }) in slots.iter().enumerate() {
                let (right, bottom) = (area.x + area.width - 1e-5, area.y + area.height - 1e-5);
                assert!(area.x.min(area.y) > -1e-5 && right < sheet.text_width() && bottom < sheet.text_height());
                for later in slots[index + 1..].iter().filter(|later| later.page == *page) {
                    let is_beside = later.area.y == area.y && later.area.x > right + 10.0;
                    assert!(is_beside || later.area.y > bottom + 10.0, "{options}: {area:?} and {later:?}");
                }
            }
        }
    }
}

#[test]
fn a_page_holds_no_more_than_the_counts_of_its_grids_allow() {
    let sheet = sheet("letter", false);
    let [twelve, four, three] = [(Variant::Classic, 12), (Variant::Samurai, 4), (Variant::Size6, 3)]
        .map(|(variant, count)| case(sheet, variant, "answers").0.best(count).unwrap());
    let on_first_page = |grids: &[Vec<&Layout>]| flow(&sheet, grids.concat()).iter().filter(|it| it.page == 0).count();
    assert_eq!(on_first_page(&[vec![&twelve; 13]]), 12);
    assert_eq!(on_first_page(&[vec![&three; 4]]), 3);
    assert_eq!(on_first_page(&[vec![&twelve; 6], vec![&four; 3]]), 8);
    assert_eq!(on_first_page(&[vec![&twelve, &four, &four, &twelve, &twelve]]), 4);
}
