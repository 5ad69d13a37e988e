//! The names of the techniques, from easy to hard.

use crate::model::named_enum;

named_enum! {
    /// A way to make progress. Easier techniques compare as less. New ones may come between these, so store
    /// a technique by its name and not its number.
    #[non_exhaustive]
    pub enum Technique as "technique" {
        /// A digit just placed in a shared cell also counts in the cell's other grids.
        CarryOver = "carry-over",
        /// A line has its 1 or its 9, and the clue fits only one way from there, as 35 does.
        SandwichEnd = "sandwich-end",
        /// A unit has one blank left.
        FullHouse = "full-house",
        /// A cage has one blank left, which takes the rest of its sum.
        CageLastCell = "cage-last-cell",
        /// One blank is left between the 1 and the 9, which takes the rest of the clue.
        SandwichLastCell = "sandwich-last-cell",
        /// Each grid allows several digits in a shared cell, but only one digit suits both.
        SharedCell = "shared-cell",
        /// A digit has one place left in a box, region or window.
        HiddenSingleBox = "hidden-single-box",
        /// A digit has one place left in a row, column or diagonal.
        HiddenSingleLine = "hidden-single-line",
        /// A cell has one candidate left.
        NakedSingle = "naked-single",
        /// A clue and the digits placed in its line limit where the 1 and the 9 can stand.
        SandwichCrusts = "sandwich-crusts",
        /// The cells between the 1 and the 9 take only digits of a set that makes the clue.
        SandwichSum = "sandwich-sum",
        /// A digit that is in every set that makes the clue cannot stand outside the 1 and the 9.
        SandwichOutside = "sandwich-outside",
        /// Only one set of digits makes a cage's sum, so its cells take no others.
        CageOneSet = "cage-one-set",
        /// Some cages fill one or more units but for one cell, which takes the rest of their total.
        SingleInnie = "single-innie",
        /// Some cages fill one or more units and one cell more, which takes what exceeds their total.
        SingleOutie = "single-outie",
        /// A digit is in none of the several sets that make a cage's sum.
        CageSets = "cage-sets",
        /// A candidate is in no way of filling a cage from its cells' candidates.
        CageNotes = "cage-notes",
        /// A digit that is in every set of a cage leaves the cells that see all its places there.
        CageNeeds = "cage-needs",
        /// A box has a digit only on one line, so the rest of that line does not.
        Pointing = "pointing",
        /// A line has a digit only in one box, so the rest of that box does not.
        Claiming = "claiming",
        /// The cells that a windoku's windows leave over make five more units.
        HiddenWindow = "hidden-window",
        /// A digit leaves the cells that see all its places in a unit.
        CommonPeer = "common-peer",
        /// The cells by which some regions stick out of as many lines hold the digits of the cells that they leave.
        Leftovers = "leftovers",
        /// Two cells of a unit have only two candidates between them.
        NakedPair = "naked-pair",
        /// Two digits have only two places in a unit.
        HiddenPair = "hidden-pair",
        /// With the sandwich's ends known, a candidate is in no way of fitting the sum to the line's candidates.
        SandwichNotesSum = "sandwich-notes-sum",
        /// A few innies, or a few outies, have a known sum, and a candidate is in no way of making it.
        HiddenCage = "hidden-cage",
        /// The 1 or the 9 cannot stand where no sum would fit the line's candidates.
        SandwichNotesCrusts = "sandwich-notes-crusts",
        /// Three cells of a unit have only three candidates between them.
        NakedTriple = "naked-triple",
        /// Three digits have only three places in a unit.
        HiddenTriple = "hidden-triple",
        /// The sandwich can lie in a few places, and a candidate fits none of them.
        SandwichCases = "sandwich-cases",
        /// An innie and an outie have a known difference, and a candidate of one has no partner in the other.
        InOutDifference = "in-out-difference",
        /// A 1 or a 9 would force others, along its row and its column, until one had no place.
        SandwichCrossing = "sandwich-crossing",
        /// Two rows have a digit only in the same two columns, or the other way round.
        XWing = "x-wing",
        /// Two parallel lines have a digit in two places each, and one place of each lies on the same crossing line.
        Skyscraper = "skyscraper",
        /// A row and a column have a digit in two places each, and one place of each lies in the same box.
        Kite = "kite",
        /// Three rows have a digit only in the same three columns, or the other way round.
        Swordfish = "swordfish",
        /// Either candidate of one cell forces the same digit into one of two others.
        XyWing = "xy-wing",
        /// An XY-wing whose pivot may hold the common digit too.
        XyzWing = "xyz-wing",
        /// Two cells have the same two candidates, and cannot both take one of them, so one takes the other.
        WWing = "w-wing",
        /// A chain of one digit, through units in which it has two places.
        Colouring = "colouring" | "coloring",
        /// A chain of cells with two candidates each.
        XyChain = "xy-chain",
        /// A short chain through both cells and units.
        MixedChain = "mixed-chain",
        /// No technique applies, and a digit is taken from the answer.
        Trial = "trial",
    }
}

impl Technique {
    /// Whether a gentle puzzle may need it: the singles, the overlap steps and the plain steps of each rule.
    pub(crate) fn suits_gentle(self) -> bool {
        self < Self::Pointing
    }
}
