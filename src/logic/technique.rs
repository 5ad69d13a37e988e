//! Every technique, as a row of one table: its name, its place in the order, its finders, its price and its telling.

use super::finder::{Finder, local, wide};
use super::techniques::{chain, groups, locked, subset, wing};
#[cfg(feature = "engine")]
use crate::language::{Telling, reasons};
use crate::model::{Figure, UnitKind, Variant, named_enum};
use crate::rules::{Rule, cage, calcudoku, kakuro, pair, parity, sandwich, thermo};

/// What a row says of its technique. A row leaves out the facts that are as in [`USUAL`].
pub(super) struct Facts {
    /// The rule that a puzzle must have, if the technique reasons from one.
    pub rule: Option<Rule>,
    /// How readily a person sees it, if it is a single.
    pub visibility: u8,
    /// The points for a step, beyond the search for singles.
    pub price: u32,
    pub suits_gentle: bool,
    pub notes: NotesUsed,
    /// Whether a rating can name it. None names a step that is easier than a full house, and in a small grid a large
    /// pattern leaves a smaller one in the other cells or lines, with the same result.
    pub can_be_hardest: fn(&Figure) -> bool,
    /// They are tried in turn when no single is in sight.
    pub finders: &'static [&'static dyn Finder],
}

/// The pencil notes that a reader needs to follow a step.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum NotesUsed {
    None,
    OfItsDigits,
    All,
}

const USUAL: Facts = Facts {
    rule: None,
    visibility: 0,
    price: 0,
    suits_gentle: false,
    notes: NotesUsed::All,
    can_be_hardest: |_| true,
    finders: &[],
};

/// Declares the techniques from easy to hard, each with its names, its telling and its [`Facts`].
macro_rules! techniques {
    ($(
        $(#[$meta:meta])*
        $technique:ident = $name:literal $(| $spelling:literal)*, told $way:ident($telling:expr),
            $($fact:ident: $value:expr),*;
    )+) => {
        named_enum! {
            /// A way to make progress. Easier techniques compare as less. New ones may come between these, so store
            /// a technique by its name and not its number.
            #[non_exhaustive]
            pub enum Technique as "technique" {
                $($(#[$meta])* $technique = $name $(| $spelling)*,)+
            }
        }

        static FACTS: [Facts; Technique::ALL.len()] = [$(Facts { $($fact: $value,)* ..USUAL }),+];

        #[cfg(feature = "engine")]
        impl Technique {
            pub(crate) fn telling(self) -> Telling {
                match self {
                    $(Self::$technique => Telling::$way($telling),)+
                }
            }
        }
    };
}

techniques! {
    /// A digit just placed in a shared cell also counts in the cell's other grids.
    CarryOver = "carry-over", told By(reasons::carry_over),
        suits_gentle: true, notes: NotesUsed::OfItsDigits, can_be_hardest: |_| false;
    /// A line has its 1 or its 9, and the clue fits only one way from there, as 35 does.
    SandwichEnd = "sandwich-end", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), visibility: 15, suits_gentle: true, notes: NotesUsed::None,
        can_be_hardest: |_| false;
    /// A unit has one blank left.
    FullHouse = "full-house", told Phrase("step.full-house"),
        visibility: 20, suits_gentle: true, notes: NotesUsed::None;
    /// A cage has one blank left, which takes the rest of its sum.
    CageLastCell = "cage-last-cell", told Phrase("cage.last-cell"),
        rule: Some(Rule::Cage), visibility: 20, suits_gentle: true, notes: NotesUsed::None;
    /// A run has one blank left, which takes the rest of its sum.
    KakuroLastCell = "kakuro-last-cell", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), visibility: 20, suits_gentle: true, notes: NotesUsed::None;
    /// One blank is left between the 1 and the 9, which takes the rest of the clue.
    SandwichLastCell = "sandwich-last-cell", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), visibility: 15, suits_gentle: true, notes: NotesUsed::None;
    /// Each grid allows several digits in a shared cell, but only one digit suits both.
    SharedCell = "shared-cell", told By(reasons::shared_cell),
        suits_gentle: true, notes: NotesUsed::None, can_be_hardest: Figure::has_overlaps;
    /// A digit has one place left in a box, region or window.
    HiddenSingleBox = "hidden-single-box", told By(reasons::hidden_single),
        visibility: 20, suits_gentle: true, notes: NotesUsed::None, can_be_hardest: is_sudoku;
    /// A digit has one place left in a row, column or diagonal.
    HiddenSingleLine = "hidden-single-line", told By(reasons::hidden_single),
        visibility: 15, suits_gentle: true, notes: NotesUsed::None;
    /// A cell has one candidate left.
    NakedSingle = "naked-single", told By(reasons::naked_single),
        visibility: 1, suits_gentle: true, notes: NotesUsed::None;
    /// A clue and the digits placed in its line limit where the 1 and the 9 can stand.
    SandwichCrusts = "sandwich-crusts", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), price: 10, suits_gentle: true, notes: NotesUsed::OfItsDigits,
        finders: &[&local(sandwich::finders::only_crust), &local(sandwich::finders::crusts_by_digits)];
    /// The cells between the 1 and the 9 take only digits of a set that makes the clue.
    SandwichSum = "sandwich-sum", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), price: 10, suits_gentle: true, finders: &[&local(sandwich::finders::inside)];
    /// A digit that is in every set that makes the clue cannot stand outside the 1 and the 9.
    SandwichOutside = "sandwich-outside", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), price: 10, suits_gentle: true, finders: &[&local(sandwich::finders::outside)];
    /// A cell that is marked odd or even sees all such digits but one.
    ParityLastDigit = "parity-last-digit", told By(parity::finders::reason),
        rule: Some(Rule::Parity), price: 4, suits_gentle: true, notes: NotesUsed::None,
        finders: &[&local(parity::finders::last_digit)];
    /// A digit has one place left in a unit, once the cells marked for the other parity are passed over.
    ParityPlace = "parity-place", told By(parity::finders::reason),
        rule: Some(Rule::Parity), price: 4, suits_gentle: true, notes: NotesUsed::None,
        finders: &[&local(parity::finders::only_place)];
    /// A unit's marked cells take all its odd digits, or all its even ones, so its other cells take none.
    ParityCount = "parity-count", told By(parity::finders::reason),
        rule: Some(Rule::Parity), price: 10, suits_gentle: true, notes: NotesUsed::OfItsDigits,
        finders: &[&local(parity::finders::count)];
    /// A marked cell loses its candidates of the other parity.
    ParityNotes = "parity-notes", told By(parity::finders::reason),
        rule: Some(Rule::Parity), price: 2, suits_gentle: true, finders: &[&local(parity::finders::notes)];
    /// Only one set of digits makes a cage's sum, so its cells take no others.
    CageOneSet = "cage-one-set", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 10, suits_gentle: true, finders: &[&local(cage::finders::one_set)];
    /// Some cages fill one or more units but for one cell, which takes the rest of their total.
    SingleInnie = "single-innie", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 20, suits_gentle: true, notes: NotesUsed::None,
        finders: &[&local(cage::innies::single_innie)];
    /// Some cages fill one or more units and one cell more, which takes what exceeds their total.
    SingleOutie = "single-outie", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 20, suits_gentle: true, notes: NotesUsed::None,
        finders: &[&local(cage::innies::single_outie)];
    /// A digit is in none of the several sets that make a cage's sum.
    CageSets = "cage-sets", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 10, suits_gentle: true, finders: &[&local(cage::finders::any_sets)];
    /// A digit that is in every set of a cage has one place there.
    CageOnlyPlace = "cage-only-place", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 20, suits_gentle: true, finders: &[&local(cage::finders::only_place)];
    /// A glance at the candidates of a cage's other cells rules out a candidate.
    CageNotes = "cage-notes", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 20, suits_gentle: true, finders: &[&local(cage::finders::by_notes)];
    /// A digit that is in every set of a cage leaves the cells that see all its places there.
    CageNeeds = "cage-needs", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 20, suits_gentle: true, finders: &[&local(cage::finders::needs)];
    /// A calcudoku's cage has one blank left, and only one digit there makes its target.
    TargetLastCell = "target-last-cell", told By(calcudoku::telling::last_cell),
        rule: Some(Rule::Calcudoku), price: 1, suits_gentle: true, notes: NotesUsed::None,
        finders: &[&local(calcudoku::finders::last_cell)];
    /// The few combinations of a target, held against the notes, leave a cell one digit.
    TargetOneDigit = "target-one-digit", told By(calcudoku::telling::one_cell),
        rule: Some(Rule::Calcudoku), price: 4, suits_gentle: true, finders: &[&local(calcudoku::finders::one_digit)];
    /// Only one combination makes a target, so its cells take no other digits.
    TargetOneWay = "target-one-way", told By(calcudoku::telling::combinations),
        rule: Some(Rule::Calcudoku), price: 4, suits_gentle: true, finders: &[&local(calcudoku::finders::one_way)];
    /// A digit is in no combination of a target, or in none of the few that fit the notes.
    TargetCombinations = "target-combinations", told By(calcudoku::telling::combinations),
        rule: Some(Rule::Calcudoku), price: 8, suits_gentle: true, finders: &[&local(calcudoku::finders::few_ways)];
    /// The combinations of two runs that cross have one digit in common.
    KakuroCrossing = "kakuro-crossing", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 6, suits_gentle: true, notes: NotesUsed::None,
        finders: &[&local(kakuro::finders::crossing)];
    /// Only one combination makes what is left of a run's sum, so its blanks take no other digits.
    KakuroOneCombination = "kakuro-one-combination", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 6, suits_gentle: true,
        finders: &[&local(kakuro::finders::one_combination)];
    /// A digit is in none of the several combinations that make what is left of a run's sum.
    KakuroCombinations = "kakuro-combinations", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 12, suits_gentle: true, finders: &[&local(kakuro::finders::combinations)];
    /// A candidate in one of a run's last two blanks has no partner in the other.
    KakuroPartner = "kakuro-partner", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 25, suits_gentle: true, finders: &[&local(kakuro::finders::partner)];
    /// A cell of a thermometer must leave room for the cells before and after it.
    ThermoRange = "thermo-range", told By(thermo::telling::range),
        rule: Some(Rule::Thermo), price: 5, suits_gentle: true, finders: &[&local(thermo::finders::range)];
    /// The lowest digit that a unit lacks cannot follow another of its blanks on a thermometer, nor the highest precede one.
    ThermoExtremes = "thermo-extremes", told Phrase("thermo.lowest"),
        rule: Some(Rule::Thermo), price: 10, suits_gentle: true, notes: NotesUsed::OfItsDigits,
        finders: &[&local(thermo::finders::extremes)];
    /// A cell's lowest note limits the later cells of its thermometer, and its highest note the earlier ones.
    ThermoNotes = "thermo-notes", told Phrase("thermo.at-least"),
        rule: Some(Rule::Thermo), price: 15, finders: &[&local(thermo::finders::by_notes)];
    /// A mark beside a placed digit leaves its other cell only the digits that go with that one.
    MarkBesideDigit = "mark-beside-digit", told By(pair::telling::beside_digit),
        rule: Some(Rule::Kropki), price: 4, suits_gentle: true, finders: &[&local(pair::finders::mark_beside_digit)];
    /// Where all marks are shown, a cell beside a placed digit loses the digits that would need a mark.
    MissingMark = "missing-mark", told By(pair::telling::beside_digit),
        rule: Some(Rule::Kropki), price: 6, suits_gentle: true, finders: &[&local(pair::finders::missing_beside_digit)];
    /// Some digits have no partner across a mark, as 5, 7 and 9 have none across a black dot.
    MarkDigits = "mark-digits", told By(pair::telling::digits_taken),
        rule: Some(Rule::Kropki), price: 4, suits_gentle: true, finders: &[&local(pair::finders::mark_digits)];
    /// A cell must leave room for the cells before and after it in a chain of signs, which may turn corners.
    SignRange = "sign-range", told By(pair::telling::range),
        rule: Some(Rule::Futoshiki), price: 5, suits_gentle: true, finders: &[&local(pair::chain::range)];
    /// The lowest digit that a unit lacks is not greater than another of its blanks, nor is the highest less.
    SignExtreme = "sign-extreme", told Phrase("order.lowest"),
        rule: Some(Rule::GreaterThan), price: 6, suits_gentle: true, notes: NotesUsed::OfItsDigits,
        finders: &[&local(pair::order::extreme)];
    /// A cell must leave room for all the cells of its unit that the signs put below it, or above it.
    SignChain = "sign-chain", told Phrase("order.above"),
        rule: Some(Rule::GreaterThan), price: 10, suits_gentle: true, finders: &[&local(pair::order::chain)];
    /// A candidate has no partner among the candidates across a mark.
    MarkNotes = "mark-notes", told By(pair::telling::by_notes),
        rule: Some(Rule::Kropki), price: 15, finders: &[&local(pair::finders::mark_by_notes)];
    /// A box has a digit only on one line, so the rest of that line does not.
    Pointing = "pointing", told By(reasons::locked),
        price: 20, notes: NotesUsed::OfItsDigits, can_be_hardest: is_sudoku, finders: &[&local(locked::pointing)];
    /// A line has a digit only in one box, so the rest of that box does not.
    Claiming = "claiming", told By(reasons::locked),
        price: 20, notes: NotesUsed::OfItsDigits, can_be_hardest: is_sudoku, finders: &[&local(locked::claiming)];
    /// A candidate would leave the other cells of its cage a rest that their notes cannot make.
    TargetNotes = "target-notes", told By(calcudoku::telling::one_cell),
        rule: Some(Rule::Calcudoku), price: 20, finders: &[&local(calcudoku::finders::by_notes)];
    /// Every way to make a target puts a digit in one line, so the rest of that line does not have it.
    TargetNeeds = "target-needs", told By(calcudoku::telling::needs),
        rule: Some(Rule::Calcudoku), price: 40, finders: &[&local(calcudoku::finders::needs)];
    /// A line has a digit only in one cage, so that cage's combination has it.
    TargetHolds = "target-holds", told By(calcudoku::telling::holds),
        rule: Some(Rule::Calcudoku), price: 60, finders: &[&wide(calcudoku::finders::holds)];
    /// A candidate would equal each candidate of a neighbour, or need a mark that is not there.
    UnmarkedNotes = "unmarked-notes", told By(pair::telling::by_notes),
        rule: Some(Rule::Kropki), price: 30, finders: &[&local(pair::finders::missing_by_notes)];
    /// A candidate is in no way of filling the cells that marks join within a unit.
    MarkRun = "mark-run", told By(pair::telling::run),
        rule: Some(Rule::Kropki), price: 30, finders: &[&local(pair::finders::run)];
    /// A digit that is in every way of filling such a run leaves the rest of its unit.
    RunNeeds = "run-needs", told By(pair::telling::run_needs),
        rule: Some(Rule::Kropki), price: 40, finders: &[&local(pair::finders::run_needs)];
    /// The cells that a windoku's windows leave over make five more units.
    HiddenWindow = "hidden-window", told By(reasons::hidden_window),
        price: 40, notes: NotesUsed::OfItsDigits,
        can_be_hardest: |figure| figure.shape().units.contains(&UnitKind::Window),
        finders: &[&wide(groups::hidden_window)];
    /// A digit leaves the cells that see all its places in a unit.
    CommonPeer = "common-peer", told Phrase("step.common-peer"),
        price: 40, notes: NotesUsed::OfItsDigits,
        can_be_hardest: |figure| is_sudoku(figure) && figure.shape().units != [UnitKind::Box],
        finders: &[&local(locked::common_peer)];
    /// The cells by which some regions stick out of as many lines hold the digits of the cells that they leave.
    Leftovers = "leftovers", told By(reasons::leftovers),
        price: 40, can_be_hardest: |figure| figure.shape().has_regions(), finders: &[&wide(groups::leftovers)];
    /// Two cells of a unit have only two candidates between them.
    NakedPair = "naked-pair", told By(reasons::naked_subset),
        price: 40, finders: &[&local(subset::naked::<2>)];
    /// Two digits have only two places in a unit.
    HiddenPair = "hidden-pair", told Phrase("step.hidden-subset"),
        price: 40, can_be_hardest: |figure| figure.size() > 4, finders: &[&local(subset::hidden::<2>)];
    /// A candidate is in none of the few ways to fill a cage, or would leave its other cells no set.
    CageCases = "cage-cases", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 40, finders: &[&local(cage::finders::cases)];
    /// What whole lines add up to, set against their cages, leaves a sum for a few cells.
    LinesSum = "lines-sum", told By(calcudoku::telling::lines),
        rule: Some(Rule::Calcudoku), price: 80, finders: &[&wide(calcudoku::lines::sum)];
    /// The same for the product of a line.
    LinesProduct = "lines-product", told By(calcudoku::telling::lines),
        rule: Some(Rule::Calcudoku), price: 120, finders: &[&wide(calcudoku::lines::product)];
    /// A candidate is in none of the many combinations that a long cage has left.
    TargetManyWays = "target-many-ways", told By(calcudoku::telling::one_cell),
        rule: Some(Rule::Calcudoku), price: 120, finders: &[&local(calcudoku::finders::many_ways)];
    /// With the sandwich's ends known, a candidate is in no way of fitting the sum to the line's candidates.
    SandwichNotesSum = "sandwich-notes-sum", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), price: 40, finders: &[&local(sandwich::finders::known_ends)];
    /// A few innies, or a few outies, have a known sum, and a candidate is in no way of making it.
    HiddenCage = "hidden-cage", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 120, finders: &[&local(cage::innies::hidden_cage)];
    /// The 1 or the 9 cannot stand where no sum would fit the line's candidates.
    SandwichNotesCrusts = "sandwich-notes-crusts", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), price: 80, finders: &[&local(sandwich::finders::crusts_by_notes)];
    /// Three cells of a unit have only three candidates between them.
    NakedTriple = "naked-triple", told By(reasons::naked_subset),
        price: 80, can_be_hardest: |figure| figure.size() > 5, finders: &[&local(subset::naked::<3>)];
    /// Three digits have only three places in a unit.
    HiddenTriple = "hidden-triple", told Phrase("step.hidden-subset"),
        price: 80, can_be_hardest: |figure| figure.size() > 6, finders: &[&local(subset::hidden::<3>)];
    /// The sandwich can lie in a few places, and a candidate fits none of them.
    SandwichCases = "sandwich-cases", told By(sandwich::telling::reason),
        rule: Some(Rule::Sandwich), price: 120, finders: &[&local(sandwich::finders::cases)];
    /// An innie and an outie have a known difference, and a candidate of one has no partner in the other.
    InOutDifference = "in-out-difference", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 120, finders: &[&local(cage::innies::difference)];
    /// A unit has a digit only in one cage, so that cage's set has it.
    CageHolds = "cage-holds", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 120, finders: &[&wide(cage::finders::holds)];
    /// A set of a cage would leave nothing for another cell or cage of its unit.
    CageClash = "cage-clash", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 120, finders: &[&wide(cage::finders::clash)];
    /// The rest of its units rules out a set of a hidden cage, in either of those ways.
    ClashingHiddenCage = "clashing-hidden-cage", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 160, finders: &[&wide(cage::innies::hidden_clash)];
    /// A hidden cage has five cells, or comes from three boxes.
    LargeHiddenCage = "large-hidden-cage", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 160, finders: &[&local(cage::innies::large_hidden_cage)];
    /// Some innies and some outies have sums with a known difference.
    InOutSums = "in-out-sums", told By(cage::telling::reason),
        rule: Some(Rule::Cage), price: 160, finders: &[&local(cage::innies::large_difference)];
    /// Two or three cells of a run have only as many candidates between them.
    KakuroSubset = "kakuro-subset", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 40,
        finders: &[&local(kakuro::finders::subset::<2>), &local(kakuro::finders::subset::<3>)];
    /// A digit that is in every combination of a run has one place there.
    KakuroNeeds = "kakuro-needs", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 40, finders: &[&local(kakuro::finders::needed_digit)];
    /// The least or the most that a run's other blanks can make limits one of them.
    KakuroRange = "kakuro-range", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 40, finders: &[&local(kakuro::finders::least_and_most)];
    /// A digit is only in combinations that the candidates of a run rule out.
    KakuroNotes = "kakuro-notes", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 60, finders: &[&local(kakuro::finders::by_notes)];
    /// The sums across and the sums down of an area differ by the digit of one cell.
    KakuroArea = "kakuro-area", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 80, notes: NotesUsed::None, finders: &[&local(kakuro::area::difference)];
    /// The candidates leave only a few ways to fill a run, and some are in none.
    KakuroWays = "kakuro-ways", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 100, finders: &[&local(kakuro::finders::few_ways)];
    /// With one candidate in its cell, the other blanks of a run could not finish its sum.
    KakuroSupposing = "kakuro-supposing", told By(kakuro::telling::reason),
        rule: Some(Rule::Kakuro), price: 120, finders: &[&local(kakuro::finders::supposing)];
    /// A 1 or a 9 would force others, along its row and its column, until one had no place.
    SandwichCrossing = "sandwich-crossing", told By(reasons::supposition),
        rule: Some(Rule::Sandwich), price: 160, notes: NotesUsed::OfItsDigits,
        finders: &[&wide(sandwich::crossing::find)];
    /// Two rows have a digit only in the same two columns, or the other way round.
    XWing = "x-wing", told By(reasons::fish),
        price: 120, notes: NotesUsed::OfItsDigits, finders: &[&wide(subset::fish::<2>)];
    /// Two parallel lines have a digit in two places each, and one place of each lies on the same crossing line.
    Skyscraper = "skyscraper", told By(reasons::chain),
        price: 160, notes: NotesUsed::OfItsDigits, finders: &[&wide(chain::skyscraper)];
    /// A row and a column have a digit in two places each, and one place of each lies in the same box.
    Kite = "kite", told By(reasons::chain),
        price: 160, notes: NotesUsed::OfItsDigits, finders: &[&wide(chain::kite)];
    /// Three rows have a digit only in the same three columns, or the other way round.
    Swordfish = "swordfish", told By(reasons::fish),
        price: 200, notes: NotesUsed::OfItsDigits,
        can_be_hardest: |figure| figure.size() > 5,
        finders: &[&wide(subset::fish::<3>)];
    /// Either candidate of one cell forces the same digit into one of two others.
    XyWing = "xy-wing", told By(reasons::wing),
        price: 200, finders: &[&wide(wing::xy)];
    /// An XY-wing whose pivot may hold the common digit too.
    XyzWing = "xyz-wing", told By(reasons::wing),
        price: 240, finders: &[&wide(wing::xyz)];
    /// Two cells have the same two candidates, and cannot both take one of them, so one takes the other.
    WWing = "w-wing", told By(reasons::chain),
        price: 240, finders: &[&wide(chain::w_wing)];
    /// A chain of one digit, through units in which it has two places.
    Colouring = "colouring" | "coloring", told By(reasons::chain),
        price: 240, notes: NotesUsed::OfItsDigits, finders: &[&wide(chain::of_one_digit)];
    /// A chain of cells with two candidates each.
    XyChain = "xy-chain", told By(reasons::chain),
        price: 300, finders: &[&wide(chain::of_pairs)];
    /// A short chain through both cells and units.
    MixedChain = "mixed-chain", told By(reasons::chain),
        price: 400, finders: &[&wide(chain::mixed)];
    /// No technique applies, and a digit is taken from the answer.
    Trial = "trial", told Phrase("step.trial"),
        price: 500, notes: NotesUsed::None;
}

fn is_sudoku(figure: &Figure) -> bool {
    figure.shape().is_sudoku()
}

impl Technique {
    pub(super) fn facts(self) -> &'static Facts {
        &FACTS[self as usize]
    }

    /// The rule from which it reasons, unless the units are all that it needs.
    pub(crate) fn rule(self) -> Option<Rule> {
        self.facts().rule
    }

    /// Whether a gentle puzzle may need it, as it may the singles, the overlap steps and the plain steps of each rule.
    pub(crate) fn suits_gentle(self) -> bool {
        self.facts().suits_gentle
    }

    pub(crate) fn notes_used(self) -> NotesUsed {
        self.facts().notes
    }

    /// It is false only if the shape and the rules leave no room for the technique, which may still be rare.
    pub(crate) fn can_be_hardest_in(self, variant: Variant) -> bool {
        let needs_units = self.rule().is_none() && !matches!(self, Self::NakedSingle | Self::Trial);
        let lacks_units = needs_units && variant.figure().shape().has_blocks();
        self.applies_under(variant.rules()) && !lacks_units && (self.facts().can_be_hardest)(variant.figure())
    }

    pub(super) fn applies_under(self, rules: &[Rule]) -> bool {
        self.rule().is_none_or(|rule| rules.iter().any(|&own| own == rule || own.reasoning().borrows(self)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::logic::rate;
    use crate::logic::tests::offered;
    use crate::model::{Id, Level};

    #[test]
    fn no_puzzle_needs_what_its_variant_rules_out() {
        for &variant in Variant::ALL {
            let seeds = if variant.figure().size() < 9 { 200 } else { 8 };
            for puzzle in (0..seeds).filter_map(|seed| offered(Id { variant, level: Level::Expert, seed })) {
                let hardest = rate(&puzzle).hardest;
                assert!(hardest.can_be_hardest_in(variant), "{variant}: {hardest}");
            }
        }
    }
}
