//! Every variant, as a row of data. `docs/recipe.md` states the same numbers.
//!
//! Once a row is released, only its `bands`, `patience`, `offered` and `slower` may change, and it may gain a level.
//! Any other change would give its ids other puzzles.

use super::GridName::*;
use super::Level::*;
use super::UnitKind::{Box, Diagonal, Region, Window};
use super::{Extent, Fill, Goal, Shape, Spec, StepLimits, Symmetry, Tiling};
use crate::rules::Rule;

/// Declares the variants, each with its names and its row. The first line of its doc comment is its summary.
macro_rules! variants {
    ($(
        #[doc = $summary:literal] $(#[$meta:meta])*
        $variant:ident = $name:literal $(| $spelling:literal)* => $spec:expr,
    )+) => {
        /// A kind of puzzle, in one size.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[non_exhaustive]
        pub enum Variant {
            $(#[doc = $summary] $(#[$meta])* $variant,)+
            /// A kakuro from elsewhere, of a size that has no recipe. It has no levels, and is not in [`Self::ALL`].
            #[non_exhaustive]
            OtherKakuro(Extent),
        }

        impl Variant {
            /// Every variant that can be generated, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// Their names and other spellings, in lower case.
            pub(crate) const SPELLINGS: &'static [&'static str] = &[$($name $(, $spelling)*),+];

            /// The spelling used in ids, files and flags.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => $name,)+
                    Self::OtherKakuro(extent) => extent.name(),
                }
            }

            /// The one of [`Self::ALL`] that has this name or other spelling.
            pub(super) fn spelt(word: &str) -> Option<Self> {
                match word {
                    $($name $(| $spelling)* => Some(Self::$variant),)+
                    _ => None,
                }
            }

            /// Its place in [`Self::ALL`]. The other kakuros come after those.
            pub(crate) const fn index(self) -> usize {
                enum Place {
                    $($variant,)+
                }
                match self {
                    $(Self::$variant => Place::$variant as usize,)+
                    Self::OtherKakuro(extent) => Self::ALL.len() + extent.index(),
                }
            }

            pub(crate) fn spec(self) -> &'static Spec {
                match self {
                    $(Self::$variant => const { &$spec },)+
                    Self::OtherKakuro(extent) => extent.spec(),
                }
            }

            /// Its rules in one line, for a reader who knows sudoku.
            #[cfg(feature = "cli")]
            pub(crate) fn summary(self) -> &'static str {
                match self {
                    $(Self::$variant => $summary.trim_start(),)+
                    Self::OtherKakuro(_) => self.listed().summary(),
                }
            }
        }
    };
}

/// The goals of a variant's levels, as their most givens, and a low estimate of the seeds that reach each of the four
/// common ones, in percent.
macro_rules! givens {
    ($(beginner $beginner:literal,)? $gentle:literal, $standard:literal, $tough:literal, $expert:literal) => {
        givens![$(beginner $beginner,)? $gentle, $standard, $tough, $expert; offered [95; 4]]
    };
    (
        $(beginner $beginner:literal,)? $gentle:literal, $standard:literal, $tough:literal, $expert:literal;
        offered $percent:expr
    ) => {
        &[
            $(Goal::givens(Beginner, $beginner).offered(85),)?
            Goal::givens(Gentle, $gentle).offered($percent[0]),
            Goal::givens(Standard, $standard).offered($percent[1]),
            Goal::givens(Tough, $tough).offered($percent[2]),
            Goal::givens(Expert, $expert).offered($percent[3]),
        ]
    };
}

const CLASSIC: Spec = Spec {
    family: "classic",
    shape: Shape::grid(3, 3),
    rules: &[],
    fill: Fill::Preferences,
    symmetry: Symmetry::HalfTurn,
    goals: &[
        Goal::givens(Beginner, 46),
        Goal::givens(Gentle, 38),
        Goal::givens(Standard, 32),
        Goal::givens(Tough, 28).offered(75),
        Goal::givens(Expert, 26).offered(25),
    ],
    rounds: 1,
    bands: [40, 200, 600],
    // A section that needs an X-wing keeps about one seed in 2,200. Even so, it meets this many failures in a row only
    // once in 800,000 puzzles.
    patience: 30_000,
    step_limits: StepLimits::SHORT,
};

const FIVE_GRIDS: Spec = Spec { bands: [170, 500, 1300], patience: 3_000, step_limits: StepLimits::LONG, ..CLASSIC };

/// What every variant after the first four starts from.
const LATER: Spec = Spec { fill: Fill::Singles, step_limits: StepLimits::LONG, ..CLASSIC };

const CALCUDOKU: Spec =
    Spec { family: "calcudoku", rules: &[Rule::Calcudoku], goals: givens![0, 0, 0, 0], rounds: 100, ..LATER };

const FUTOSHIKI: Spec = Spec {
    family: "futoshiki",
    rules: &[Rule::Futoshiki],
    symmetry: Symmetry::None,
    rounds: 1_000,
    patience: 3_000,
    ..LATER
};

const KAKURO: Spec = Spec {
    family: "kakuro",
    rules: &[Rule::Kakuro],
    fill: Fill::Repair,
    rounds: 50,
    goals: givens![0, 0, 0, 0],
    ..LATER
};

variants! {
    /// 9×9; a clue is the sum of the digits between the 1 and the 9 of its line.
    Sandwich = "sandwich" => Spec {
        family: "sandwich",
        rules: &[Rule::Sandwich],
        symmetry: Symmetry::None,
        goals: &[
            Goal::givens(Beginner, 38),
            Goal::givens(Gentle, 30),
            Goal::givens(Standard, 22),
            Goal::givens(Tough, 16),
            Goal::givens(Expert, 8).offered(90),
            Goal::givens(Master, 3).offered(20).slower(10),
            Goal::givens(Sparse, 14).offered(97).slower(20),
        ],
        bands: [250, 480, 800],
        ..CLASSIC
    },
    /// 9×9; each row, column and box holds every digit once.
    Classic = "classic" => CLASSIC,
    /// Five 9×9 grids; each arm shares two boxes with the middle.
    /// Also called Kazaguruma.
    Windmill = "windmill" | "kazaguruma" => Spec {
        family: "windmill",
        shape: Shape::grids(&[(Middle, 6, 6), (Top, 0, 3), (Right, 3, 12), (Bottom, 12, 9), (Left, 9, 0)]),
        goals: givens![beginner 170, 140, 116, 102, 94],
        ..FIVE_GRIDS
    },
    /// Five 9×9 grids; each corner shares one box with the middle.
    Samurai = "samurai" => Spec {
        family: "samurai",
        shape: Shape::grids(&[
            (Middle, 6, 6),
            (TopLeft, 0, 0),
            (TopRight, 0, 12),
            (BottomRight, 12, 12),
            (BottomLeft, 12, 0),
        ]),
        goals: givens![beginner 198, 165, 136, 120, 114],
        ..FIVE_GRIDS
    },
    /// 9×9; the digits of a cage differ and make its sum.
    Killer = "killer" => Spec {
        family: "killer",
        rules: &[Rule::Cage],
        goals: givens![beginner 12, 0, 0, 0, 0],
        bands: [1200, 1500, 1800],
        patience: 6_000,
        ..LATER
    },
    /// 9×9, with irregular regions in place of boxes.
    Jigsaw = "jigsaw" | "irregular" => Spec {
        family: "jigsaw",
        shape: Shape::grid(3, 3).with_units(&[Region]),
        goals: givens![beginner 42, 34, 29, 26, 24],
        bands: [45, 200, 600],
        patience: 10_000,
        ..LATER
    },
    /// 9×9; both long diagonals also hold every digit.
    Diagonal = "diagonal" | "x" => Spec {
        family: "diagonal",
        shape: Shape::grid(3, 3).with_units(&[Box, Diagonal]),
        goals: givens![beginner 42, 34, 29, 26, 24],
        bands: [42, 200, 600],
        patience: 10_000,
        ..LATER
    },
    /// 9×9; four shaded windows also hold every digit.
    Windoku = "windoku" | "hyper" => Spec {
        family: "windoku",
        shape: Shape::grid(3, 3).with_units(&[Box, Window]),
        goals: givens![beginner 41, 33, 27, 24, 22],
        bands: [42, 200, 600],
        patience: 15_000,
        ..LATER
    },
    /// Four digits, in boxes of 2 rows and 2 columns.
    Size4 = "4x4" | "4×4" => Spec {
        shape: Shape::grid(2, 2),
        goals: givens![10, 8, 6, 4; offered [95, 95, 95, 80]],
        bands: [3, 4, 5],
        ..LATER
    },
    /// Six digits, in boxes of 2 rows and 3 columns.
    Size6 = "6x6" | "6×6" => Spec {
        shape: Shape::grid(2, 3),
        goals: givens![beginner 22, 18, 14, 12, 10; offered [95, 95, 85, 20]],
        bands: [9, 14, 20],
        ..LATER
    },
    /// 6×6; the digits of a cage differ and make its sum.
    Killer6 = "killer6x6" | "killer6×6" => Spec {
        family: "killer",
        shape: Shape::grid(2, 3),
        rules: &[Rule::Cage],
        goals: givens![beginner 4, 0, 0, 0, 0; offered [95, 95, 90, 60]],
        bands: [340, 500, 700],
        patience: 15_000,
        ..LATER
    },
    /// 6×6, with irregular regions in place of boxes.
    Jigsaw6 = "jigsaw6x6" | "jigsaw6×6" => Spec {
        family: "jigsaw",
        shape: Shape::grid(2, 3).with_units(&[Region]),
        goals: givens![beginner 20, 16, 12, 10, 8; offered [95, 95, 80, 40]],
        bands: [11, 18, 30],
        ..LATER
    },
    /// The numbers 1 to 12, in boxes of 3 rows and 4 columns.
    Size12 = "12x12" | "12×12" => Spec {
        shape: Shape::grid(3, 4),
        goals: givens![beginner 84, 70, 64, 58, 54; offered [95, 95, 95, 85]],
        bands: [90, 400, 1200],
        patience: 6_000,
        ..LATER
    },
    /// The numbers 1 to 16, in boxes of 4 rows and 4 columns.
    Size16 = "16x16" | "16×16" => Spec {
        shape: Shape::grid(4, 4),
        goals: givens![beginner 156, 128, 120, 114, 110],
        bands: [220, 1200, 3000],
        patience: 1_500,
        ..LATER
    },
    /// Two 9×9 grids that share a corner box.
    Twodoku = "twodoku" => Spec {
        family: "twodoku",
        shape: Shape::grids(&[(TopLeft, 0, 0), (BottomRight, 6, 6)]),
        goals: givens![beginner 82, 69, 58, 52, 48; offered [95, 95, 95, 80]],
        bands: [75, 300, 900],
        patience: 10_000,
        ..LATER
    },
    /// Four 9×9 grids, one in each corner of a 12×12 square.
    Butterfly = "butterfly" => Spec {
        family: "butterfly",
        shape: Shape::grids(&[(TopLeft, 0, 0), (TopRight, 0, 3), (BottomLeft, 3, 0), (BottomRight, 3, 3)]),
        goals: givens![60, 48, 40, 34],
        bands: [55, 250, 800],
        patience: 3_000,
        ..LATER
    },
    /// Five 9×9 grids; each petal shares six boxes with the middle.
    Flower = "flower" => Spec {
        family: "flower",
        shape: Shape::grids(&[(Middle, 3, 3), (Top, 0, 3), (Left, 3, 0), (Right, 3, 6), (Bottom, 6, 3)]),
        goals: givens![80, 62, 50, 44],
        bands: [75, 300, 900],
        patience: 3_000,
        ..LATER
    },
    /// Four 9×9 grids in a ring; each shares a corner box with either neighbour.
    Sohei = "sohei" => Spec {
        family: "sohei",
        shape: Shape::grids(&[(Top, 0, 6), (Left, 6, 0), (Right, 6, 12), (Bottom, 12, 6)]),
        goals: givens![130, 108, 96, 90],
        bands: [120, 350, 900],
        patience: 6_000,
        ..LATER
    },
    /// 9×9; the digits on a thermometer rise from its bulb.
    Thermo = "thermo" => Spec {
        family: "thermo",
        rules: &[Rule::Thermo],
        symmetry: Symmetry::None,
        goals: givens![26, 18, 11, 7],
        bands: [570, 1030, 1390],
        patience: 6_000,
        ..LATER
    },
    /// 6×6; the digits on a thermometer rise from its bulb.
    Thermo6 = "thermo6x6" | "thermo6×6" => Spec {
        family: "thermo",
        shape: Shape::grid(2, 3),
        rules: &[Rule::Thermo],
        symmetry: Symmetry::None,
        goals: givens![10, 7, 5, 3; offered [95, 95, 95, 80]],
        bands: [165, 250, 330],
        patience: 15_000,
        ..LATER
    },
    /// 9×9; white dots join digits that differ by 1, and black dots a digit and its double.
    Kropki = "kropki" => Spec {
        family: "kropki",
        rules: &[Rule::Kropki],
        goals: givens![14, 6, 2, 0; offered [95, 95, 95, 90]],
        bands: [430, 700, 1000],
        patience: 3_000,
        ..LATER
    },
    /// 6×6; white dots join digits that differ by 1, and black dots a digit and its double.
    Kropki6 = "kropki6x6" | "kropki6×6" => Spec {
        family: "kropki",
        shape: Shape::grid(2, 3),
        rules: &[Rule::Kropki],
        goals: givens![8, 4, 2, 0],
        bands: [115, 165, 250],
        patience: 10_000,
        ..LATER
    },
    /// 9×9; a bar joins all neighbours that differ by 1.
    Consecutive = "consecutive" => Spec {
        family: "consecutive",
        rules: &[Rule::Consecutive],
        goals: givens![22, 14, 10, 6],
        bands: [400, 620, 850],
        patience: 3_000,
        ..LATER
    },
    /// 6×6; a bar joins all neighbours that differ by 1.
    Consecutive6 = "consecutive6x6" | "consecutive6×6" => Spec {
        family: "consecutive",
        shape: Shape::grid(2, 3),
        rules: &[Rule::Consecutive],
        goals: givens![8, 6, 4, 2],
        bands: [120, 160, 240],
        patience: 10_000,
        ..LATER
    },
    /// 9×9; signs within each box point at the lesser digit.
    GreaterThan = "greaterthan" => Spec {
        family: "greaterthan",
        rules: &[Rule::GreaterThan],
        goals: givens![18, 8, 2, 0],
        bands: [300, 450, 800],
        patience: 3_000,
        rounds: 200,
        ..LATER
    },
    /// 6×6; signs within each box point at the lesser digit.
    GreaterThan6 = "greaterthan6x6" | "greaterthan6×6" => Spec {
        family: "greaterthan",
        shape: Shape::grid(2, 3),
        rules: &[Rule::GreaterThan],
        goals: givens![8, 4, 2, 0],
        bands: [105, 140, 165],
        patience: 10_000,
        rounds: 200,
        ..LATER
    },
    /// 9×9; a grey disc holds an odd digit, and a grey square an even one.
    OddEven = "oddeven" => Spec {
        family: "oddeven",
        rules: &[Rule::Parity],
        goals: givens![30, 25, 22, 20; offered [95, 95, 95, 65]],
        bands: [190, 330, 600],
        patience: 10_000,
        ..LATER
    },
    /// 6×6; a grey disc holds an odd digit, and a grey square an even one.
    OddEven6 = "oddeven6x6" | "oddeven6×6" => Spec {
        family: "oddeven",
        shape: Shape::grid(2, 3),
        rules: &[Rule::Parity],
        goals: givens![12, 10, 8, 6; offered [95, 95, 80, 25]],
        bands: [55, 85, 110],
        ..LATER
    },
    /// Killer whose long diagonals also hold every digit.
    KillerX = "killerx" => Spec {
        family: "killerx",
        shape: Shape::grid(3, 3).with_units(&[Box, Diagonal]),
        rules: &[Rule::Cage],
        goals: givens![0, 0, 0, 0],
        bands: [1000, 1280, 1550],
        patience: 6_000,
        ..LATER
    },
    /// Killer with irregular regions in place of boxes.
    KillerJigsaw = "killerjigsaw" => Spec {
        family: "killerjigsaw",
        shape: Shape::grid(3, 3).with_units(&[Region]),
        rules: &[Rule::Cage],
        goals: givens![0, 0, 0, 0],
        bands: [1030, 1300, 1600],
        patience: 3_000,
        ..LATER
    },
    /// 4×4, with no boxes; the digits of a cage make its target by its operator.
    Calcudoku4 = "calcudoku4x4" | "calcudoku4×4" => Spec {
        shape: Shape::latin(4),
        bands: [65, 120, 185],
        ..CALCUDOKU
    },
    /// 5×5, with no boxes; the digits of a cage make its target by its operator.
    Calcudoku5 = "calcudoku5x5" | "calcudoku5×5" => Spec {
        shape: Shape::latin(5),
        bands: [115, 210, 300],
        ..CALCUDOKU
    },
    /// 6×6, with no boxes; the digits of a cage make its target by its operator.
    Calcudoku6 = "calcudoku6x6" | "calcudoku6×6" | "calcudoku" => Spec {
        shape: Shape::latin(6),
        bands: [195, 350, 520],
        ..CALCUDOKU
    },
    /// 7×7, with no boxes; the digits of a cage make its target by its operator.
    Calcudoku7 = "calcudoku7x7" | "calcudoku7×7" => Spec {
        shape: Shape::latin(7),
        bands: [290, 510, 680],
        ..CALCUDOKU
    },
    /// 8×8, with no boxes; the digits of a cage make its target by its operator.
    Calcudoku8 = "calcudoku8x8" | "calcudoku8×8" => Spec {
        shape: Shape::latin(8),
        bands: [450, 770, 1030],
        ..CALCUDOKU
    },
    /// 9×9, with no boxes; the digits of a cage make its target by its operator.
    Calcudoku9 = "calcudoku9x9" | "calcudoku9×9" => Spec {
        shape: Shape::latin(9),
        bands: [630, 1060, 1400],
        ..CALCUDOKU
    },
    /// 4×4, with no boxes; signs point at the lesser digit.
    Futoshiki4 = "futoshiki4x4" | "futoshiki4×4" => Spec {
        shape: Shape::latin(4).with_tiling(Tiling::Apart),
        goals: givens![3, 2, 2, 2],
        bands: [54, 82, 135],
        ..FUTOSHIKI
    },
    /// 5×5, with no boxes; signs point at the lesser digit.
    Futoshiki5 = "futoshiki5x5" | "futoshiki5×5" | "futoshiki" => Spec {
        shape: Shape::latin(5).with_tiling(Tiling::Apart),
        goals: givens![5, 3, 2, 2],
        bands: [96, 138, 185],
        ..FUTOSHIKI
    },
    /// 6×6, with no boxes; signs point at the lesser digit.
    Futoshiki6 = "futoshiki6x6" | "futoshiki6×6" => Spec {
        shape: Shape::latin(6).with_tiling(Tiling::Apart),
        goals: givens![7, 5, 4, 3],
        bands: [165, 215, 275],
        ..FUTOSHIKI
    },
    /// 7×7, with no boxes; signs point at the lesser digit.
    Futoshiki7 = "futoshiki7x7" | "futoshiki7×7" => Spec {
        shape: Shape::latin(7).with_tiling(Tiling::Apart),
        goals: givens![10, 7, 6, 5],
        bands: [240, 310, 385],
        ..FUTOSHIKI
    },
    /// 8×8, with no boxes; signs point at the lesser digit.
    Futoshiki8 = "futoshiki8x8" | "futoshiki8×8" => Spec {
        shape: Shape::latin(8).with_tiling(Tiling::Apart),
        goals: givens![13, 10, 8, 7],
        bands: [340, 415, 515],
        ..FUTOSHIKI
    },
    /// 9×9, with no boxes; signs point at the lesser digit.
    Futoshiki9 = "futoshiki9x9" | "futoshiki9×9" => Spec {
        shape: Shape::latin(9).with_tiling(Tiling::Apart),
        goals: givens![17, 14, 12, 10],
        bands: [455, 545, 665],
        ..FUTOSHIKI
    },
    /// 6×6; each run of white cells holds different digits that make its sum.
    Kakuro6 = "kakuro6x6" | "kakuro6×6" => Spec {
        shape: Shape::blocked(Extent::square(6)),
        bands: [195, 280, 420],
        patience: 3_000,
        ..KAKURO
    },
    /// 9×9; each run of white cells holds different digits that make its sum.
    Kakuro9 = "kakuro9x9" | "kakuro9×9" | "kakuro" => Spec {
        shape: Shape::blocked(Extent::square(9)),
        bands: [490, 680, 1000],
        patience: 1_500,
        ..KAKURO
    },
    /// 12×12; each run of white cells holds different digits that make its sum.
    Kakuro12 = "kakuro12x12" | "kakuro12×12" => Spec {
        shape: Shape::blocked(Extent::square(12)),
        bands: [900, 1250, 1850],
        patience: 1_000,
        ..KAKURO
    },
    /// 15×15; each run of white cells holds different digits that make its sum.
    Kakuro15 = "kakuro15x15" | "kakuro15×15" => Spec {
        shape: Shape::blocked(Extent::square(15)),
        bands: [1440, 2000, 2900],
        patience: 500,
        ..KAKURO
    },
}
