//! How many grids go on a page, and how large they are. Lengths are in points.

use anyhow::{Result, bail};
use serde::Serialize;

use super::Sheet;
use super::rule::Room;
use crate::book::BookFile;
use crate::book::file::MILLIMETRE;
use crate::model::Variant;

const LEAST_PUZZLE_CELL: f64 = 5.0 * MILLIMETRE;
const LARGEST_CELL: f64 = 19.0 * MILLIMETRE;
const LARGEST_CELL_OF_SMALL_GRID: f64 = 26.0 * MILLIMETRE;
/// The trims that a refusal suggests.
const USUAL_TRIMS: [&str; 8] = ["5x8", "5.5x8.5", "a5", "6x9", "7x10", "8x10", "a4", "letter"];
/// The counts that a default is chosen from, and that a refusal suggests.
const USUAL_COUNTS: [usize; 8] = [1, 2, 3, 4, 6, 8, 9, 12];
const MOST_A_PAGE: usize = 48;

// Type sizes as shares of a cell.
const LARGEST_DIGIT: f64 = 0.72;
const CLUE: f64 = 0.46;
/// As a share of its type size.
const AVERAGE_LETTER: f64 = 0.58;
// The line above a grid, in average letters.
const PUZZLE_HEAD_LETTERS: usize = 27;
const ANSWER_HEAD_LETTERS: usize = 14;

/// The side of one square of a QR code: 0.5 mm, which phones read from a printed page.
const QR_MODULE: f64 = 1.44;
const QR_QUIET_MODULES: usize = 4;

/// A figure of more cells across is drawn with smaller ones.
const SMALL_FIGURE: usize = 12;
/// Up to so many rows, a reader finds one without numbers along the edge.
const ROWS_AT_A_GLANCE: usize = 9;
/// The room for those numbers, in their own type size.
const EDGE_NUMBER_BAND: f64 = 1.75;
/// How much larger than the least for its rules a cell must be to leave room for pencil notes.
const ROOM_FOR_NOTES: f64 = 1.3;

/// Whether its grids are of the sizes that children solve, which get large cells.
pub(super) fn has_small_grids(variant: Variant) -> bool {
    variant.figure().size() <= 6
}

/// The sizes within one grid.
#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Metrics {
    cell: f64,
    digit: f64,
    clue: f64,
    /// The room for clues, to the left and above.
    band: f64,
    /// The type size of labels within cells. Without one, their marks are left out too.
    label: Option<f64>,
    /// The room for a plan of the grids, below.
    plan: f64,
}

impl Metrics {
    /// For an image that holds nothing else.
    pub fn alone(variant: Variant) -> Self {
        Self::with_cell(Room::of(variant), if variant.figure().side() > SMALL_FIGURE { 24.0 } else { 32.0 }, 0.0)
    }

    /// The grid that, with its clues, fills a square of this side, or the least in which its rules can be read.
    pub fn about(variant: Variant, side: f64, least_type: f64) -> Self {
        let room = Room::of(variant);
        let cell = Self::within(variant, room, [side; 2], least_type).cell;
        Self::with_cell(room, cell.max(room.least_cell * least_type), least_type)
    }

    fn with_cell(room: Room, cell: f64, least_type: f64) -> Self {
        let type_size = |share: f64| (share * cell).max(least_type);
        let clue = type_size(CLUE);
        let band = room.clue_clearance * cell + room.clue_width * clue;
        Self {
            cell,
            digit: type_size(room.digit),
            clue,
            band,
            label: room.label.map(type_size),
            plan: room.plan * cell,
        }
    }

    /// The largest grid that, with its clues and plan, fits this width and height.
    fn within(variant: Variant, room: Room, [width, height]: [f64; 2], least_type: f64) -> Self {
        let cells = variant.figure().side() as f64 + room.clue_clearance;
        let side = width.min(height / (1.0 + room.plan / cells));
        let largest = if has_small_grids(variant) { LARGEST_CELL_OF_SMALL_GRID } else { LARGEST_CELL };
        let cell = (side / (cells + room.clue_width * CLUE)).min((side - room.clue_width * least_type) / cells);
        // Whole twentieths of a point keep the numbers in the PDF short.
        Self::with_cell(room, (cell.min(largest) * 20.0).floor() / 20.0, least_type)
    }

    /// The same, if it can be read.
    fn legible(variant: Variant, room: Room, space: [f64; 2], least_type: f64) -> Option<Self> {
        Some(Self::within(variant, room, space, least_type))
            .filter(|metrics| metrics.digit <= LARGEST_DIGIT * metrics.cell)
            .filter(|metrics| metrics.cell >= room.least_cell * least_type)
    }

    fn side(&self, variant: Variant) -> f64 {
        self.band + variant.figure().side() as f64 * self.cell
    }
}

/// What stands around each grid, by the number of characters or QR modules in its longest instance.
#[derive(Clone, Copy)]
pub(super) enum Role {
    Puzzle { credit: usize, reference: usize, qr_modules: usize, has_hints: bool },
    Answer,
}

impl Role {
    /// The room for an id or a setter's name under a grid this wide, or `None` if the captions do not fit it.
    fn credit_width(self, grid_width: f64, type_size: f64, stacked_notes: bool) -> Option<f64> {
        let width_of = |letters: usize| letters as f64 * AVERAGE_LETTER * type_size;
        let Self::Puzzle { credit, reference, qr_modules, .. } = self else {
            return (grid_width >= width_of(ANSWER_HEAD_LETTERS)).then_some(0.0);
        };
        let (letters, beside) = match (stacked_notes, qr_modules) {
            (false, 0) => (credit, width_of(reference + 1)),
            (false, _) => return None,
            (true, 0) => (credit.max(reference), 0.0),
            (true, _) => (credit.max(reference), (qr_modules + QR_QUIET_MODULES) as f64 * QR_MODULE),
        };
        let room = grid_width - beside;
        (grid_width >= width_of(PUZZLE_HEAD_LETTERS) && room >= width_of(letters)).then_some(room)
    }
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(super) struct Layout {
    pub per_page: usize,
    columns: usize,
    rows: usize,
    /// The least space between slots.
    gap: f64,
    /// A slot holds the head, the grid and the foot.
    width: f64,
    height: f64,
    head: f64,
    foot: f64,
    /// The id and the answer's page take a line each.
    stacked_notes: bool,
    credit_width: f64,
    qr_module: f64,
    /// The type size of the numbers of rows and columns, which stand in the band.
    edge_numbers: Option<f64>,
    #[serde(flatten)]
    metrics: Metrics,
}

impl Layout {
    /// The layout for `per_page` grids, or the fullest comfortable one.
    pub fn choose(sheet: &Sheet, variant: Variant, role: Role, per_page: Option<usize>) -> Result<Self> {
        let fitting: Vec<_> =
            USUAL_COUNTS.iter().filter_map(|&count| Self::best(sheet, variant, role, count)).collect();
        let chosen = match per_page {
            Some(count) => Self::best(sheet, variant, role, count),
            None => {
                let comfortable = |layout: &&Self| layout.is_comfortable(sheet, variant, role);
                fitting.iter().rfind(comfortable).or(fitting.first()).copied()
            }
        };
        if let Some(layout) = chosen {
            return Ok(layout);
        }
        let (what, flag) = match role {
            Role::Puzzle { .. } => ("puzzles", "--per-page"),
            Role::Answer => ("answers", "--answers-per-page"),
        };
        let asked = per_page.map(|count| format!(" at {count} a page")).unwrap_or_default();
        let counts: Vec<_> = fitting.iter().map(|layout| layout.per_page.to_string()).collect();
        let remedy = match counts[..] {
            [] => match &Self::fitting_trims(sheet, variant, role)[..] {
                [] => "choose a trim larger than letter".to_owned(),
                trims => format!("the usual trims that fit are --trim {}", trims.join(", ")),
            },
            _ => format!("the choices that fit are {flag} {}", counts.join(", ")),
        };
        let least_type = sheet.sizes.least_type;
        let least_cell =
            (LEAST_PUZZLE_CELL.max(Room::of(variant).least_cell * least_type) / MILLIMETRE * 10.0).round() / 10.0;
        bail!(
            "{variant} {what} do not fit this trim{asked}: a puzzle's cells must be at least {least_cell} mm, and all type at least {least_type} pt; {remedy}"
        )
    }

    fn fitting_trims(sheet: &Sheet, variant: Variant, role: Role) -> Vec<&'static str> {
        let cut = |name: &str| sheet.cut_to(name.parse().expect("the usual trims are valid"));
        USUAL_TRIMS.into_iter().filter(|name| Self::best(&cut(name), variant, role, 1).is_some()).collect()
    }

    fn best(sheet: &Sheet, variant: Variant, role: Role, per_page: usize) -> Option<Self> {
        let largest = |edge_numbers| {
            let columns = (1..=per_page).take_while(|_| per_page <= MOST_A_PAGE);
            let arrangements = columns.flat_map(|columns| [false, true].map(|stacked| (columns, stacked)));
            let layouts = arrangements.filter_map(|(columns, stacked)| {
                Self::arrange(sheet, variant, role, per_page, columns, stacked, edge_numbers)
            });
            layouts.reduce(|best, other| if other.metrics.cell > best.metrics.cell { other } else { best })
        };
        if matches!(role, Role::Puzzle { has_hints: true, .. }) && variant.figure().side() > ROWS_AT_A_GLANCE {
            // The numbers give way where they would leave the cells too small.
            return largest(Some(sheet.sizes.least_type)).or_else(|| largest(None));
        }
        largest(None)
    }

    fn arrange(
        sheet: &Sheet,
        variant: Variant,
        role: Role,
        per_page: usize,
        columns: usize,
        stacked_notes: bool,
        edge_numbers: Option<f64>,
    ) -> Option<Self> {
        let small = sheet.sizes.small_type;
        let (gap, head, foot) = match role {
            Role::Answer => (14.0, 1.3 * small + 4.5, 0.0),
            Role::Puzzle { qr_modules, .. } => {
                let notes = if stacked_notes { 2.5 * small } else { small };
                (20.0, 1.7 * small + 6.0, 0.9 * small + notes.max(qr_modules as f64 * QR_MODULE))
            }
        };
        let rows = per_page.div_ceil(columns);
        let share = |room: f64, count: usize| (room + gap) / count as f64 - gap;
        let edge = edge_numbers.map_or(0.0, |size| EDGE_NUMBER_BAND * size);
        let space = [share(sheet.text_width(), columns) - edge, share(sheet.text_height(), rows) - head - foot - edge];
        let (room, is_answer) = (Room::of(variant), matches!(role, Role::Answer));
        let room = if is_answer { Room { plan: 0.0, ..room } } else { room };
        let legible = |room| Metrics::legible(variant, room, space, sheet.sizes.least_type);
        let metrics = match legible(room) {
            None if is_answer && room.optional_in_answers => legible(Room::bare(variant))?,
            metrics => metrics?,
        };
        let metrics = Metrics { band: metrics.band + edge, ..metrics };
        let width = metrics.side(variant);
        let credit_width = role.credit_width(width - metrics.band, small, stacked_notes)?;
        let has_room_to_write = is_answer || metrics.cell >= LEAST_PUZZLE_CELL;
        has_room_to_write.then_some(Self {
            per_page,
            columns,
            rows,
            gap,
            width,
            height: head + width + metrics.plan + foot,
            head,
            foot,
            stacked_notes,
            credit_width,
            qr_module: QR_MODULE,
            edge_numbers,
            metrics,
        })
    }

    /// Whether the page has no empty slot, and the cells have room for pencil notes or are easy to read.
    fn is_comfortable(&self, sheet: &Sheet, variant: Variant, role: Role) -> bool {
        let for_rules = ROOM_FOR_NOTES * Room::of(variant).least_cell * sheet.sizes.least_type;
        let wanted = match role {
            Role::Puzzle { .. } if has_small_grids(variant) => {
                for_rules.max(14.0 * MILLIMETRE).max(68.0 * MILLIMETRE / variant.figure().size() as f64)
            }
            Role::Puzzle { .. } if sheet.sizes.large_print => for_rules.max(14.0 * MILLIMETRE),
            Role::Puzzle { .. } => for_rules.max(9.3 * MILLIMETRE),
            Role::Answer if variant.figure().size() > 9 => 13.0,
            Role::Answer if variant.figure().side() > SMALL_FIGURE => 11.0,
            Role::Answer => 14.0,
        };
        self.columns * self.rows == self.per_page && self.metrics.cell >= wanted
    }
}

/// Refuses what cannot fit even with the shortest captions, before any puzzle is made.
pub(crate) fn check_layouts(book: &BookFile) -> Result<()> {
    let sheet = Sheet::new(book.press()?, book.large_print, 0);
    for section in &book.sections {
        for variant in section.variants()? {
            let role = Role::Puzzle { credit: 0, reference: 0, qr_modules: 0, has_hints: false };
            Layout::choose(&sheet, variant, role, section.per_page.or(book.per_page).map(|count| count.0))?;
            if book.pages.answers {
                Layout::choose(&sheet, variant, Role::Answer, book.answers_per_page.map(|count| count.0))?;
            }
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::book::{Paper, Press, Printer};

    const PUZZLE: Role = Role::Puzzle { credit: 20, reference: 18, qr_modules: 0, has_hints: false };
    const HINTED: Role = Role::Puzzle { credit: 20, reference: 18, qr_modules: 0, has_hints: true };

    fn sheet(trim: &str, large_print: bool) -> Sheet {
        Sheet::new(Press::new(Printer::Kdp, Paper::White, trim.parse().unwrap()).unwrap(), large_print, 100)
    }

    #[test]
    fn defaults_suit_the_variant_and_the_trim() {
        let counts = |variant, trim| {
            [PUZZLE, Role::Answer]
                .map(|role| Layout::choose(&sheet(trim, false), variant, role, None).unwrap().per_page)
        };
        assert_eq!(counts(Variant::Sandwich, "letter"), [2, 12]);
        assert_eq!(counts(Variant::Classic, "letter"), [4, 12]);
        assert_eq!(counts(Variant::Sandwich, "6x9"), [1, 6]);
        assert_eq!(counts(Variant::Samurai, "letter"), [1, 4]);
        assert_eq!(counts(Variant::Samurai, "6x9"), [1, 2]);
        assert_eq!(counts(Variant::Killer, "letter"), [2, 12]);
        assert_eq!(counts(Variant::Size4, "6x9")[0], 2);
        assert_eq!(counts(Variant::Size6, "6x9")[0], 1);
    }

    #[test]
    fn sums_set_a_least_cell_and_small_answers_drop_them() {
        let label = |role, count| {
            Layout::choose(&sheet("letter", false), Variant::Killer, role, Some(count)).map(|it| it.metrics.label)
        };
        assert!(label(PUZZLE, 4).unwrap().is_some_and(|size| size >= 7.0));
        assert!(label(PUZZLE, 9).unwrap_err().to_string().contains("at least 8 mm"));
        assert_eq!([4, 12].map(|count| label(Role::Answer, count).unwrap().is_some()), [true, false]);
    }

    #[test]
    fn hints_bring_edge_numbers_to_large_figures_and_never_a_refusal() {
        for (trim, large_print) in USUAL_TRIMS.into_iter().flat_map(|trim| [(trim, false), (trim, true)]) {
            let sheet = sheet(trim, large_print);
            for &variant in Variant::ALL {
                let [plain, hinted] = [PUZZLE, HINTED].map(|role| Layout::choose(&sheet, variant, role, None).ok());
                assert_eq!(plain.is_some(), hinted.is_some(), "{variant} on {trim}");
                assert!(plain.is_none_or(|layout| layout.edge_numbers.is_none()));
                if ["a4", "letter"].contains(&trim) || trim == "6x9" && !large_print {
                    assert_eq!(
                        hinted.unwrap().edge_numbers.is_some(),
                        variant.figure().side() > 9,
                        "{variant} on {trim}"
                    );
                }
                // Clues would need the same band.
                assert!(variant.figure().side() <= ROWS_AT_A_GLANCE || !Room::of(variant).has_clues());
            }
        }
    }

    #[test]
    fn a_refusal_lists_the_choices_that_fit() {
        let refusal = |sheet, count| Layout::choose(&sheet, Variant::Samurai, PUZZLE, count).unwrap_err().to_string();
        assert!(refusal(sheet("6x9", false), Some(2)).ends_with("the choices that fit are --per-page 1"));
        assert!(refusal(sheet("6x9", false), Some(0)).ends_with("--per-page 1"));
        assert!(refusal(sheet("6x9", true), None).ends_with("that fit are --trim 8x10, a4, letter"));
    }

    #[test]
    fn every_layout_stays_within_the_text_area() {
        for (trim, large_print) in [("letter", false), ("a4", true), ("a5", false), ("8.25x6", false)] {
            let sheet = sheet(trim, large_print);
            for (&variant, count) in Variant::ALL.iter().flat_map(|variant| (1..=20).map(move |count| (variant, count)))
            {
                for layout in [PUZZLE, HINTED, Role::Answer]
                    .into_iter()
                    .filter_map(|role| Layout::best(&sheet, variant, role, count))
                {
                    let span = |count: usize, size: f64| count as f64 * (size + layout.gap) - layout.gap - 1e-6;
                    assert!(span(layout.columns, layout.width) <= sheet.text_width(), "{layout:?}");
                    assert!(span(layout.rows, layout.height) <= sheet.text_height(), "{layout:?}");
                }
            }
        }
    }
}
