//! The places where the parts of a caption may stand, and which of them we like best.

use super::parts::Parts;
use super::search::{Request, Role};
use crate::book::CaptionPosition;

// What a layout is worth is the size of its cells, less these shares. So a caption leaves its quiet line above the
// grid only where the grid gains more than that.
const COLUMN_COST: f64 = 0.09;
const TIGHT_COST: f64 = 0.038;
const SHORT_REFERENCE_COST: f64 = 0.015;
const SIDE_COST: f64 = 0.005;
/// Turned words are hard on those who need large print.
const SIDE_COST_IN_LARGE_PRINT: f64 = 0.03;
const UNDER_COST: f64 = 0.001;

/// Where one part stands that is not of the title.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Spot {
    /// At the end of the title's line, or in its column.
    WithTitle,
    Under,
    /// Turned, up the grid's right side.
    Side,
    /// In the column of the QR code.
    WithQr,
    Nowhere,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Places {
    pub title: CaptionPosition,
    pub reference: Spot,
    pub time: Spot,
    pub credit: Spot,
    pub qr_note: Spot,
    pub has_short_reference: bool,
    /// Otherwise the QR code is under the grid.
    pub has_qr_beside: bool,
    /// The number is small, and the lines stand close to their grid.
    pub is_tight: bool,
}

impl Places {
    /// Every way to place the captions of all these requests alike, with its worth, from the best liked down.
    pub fn all(requests: &[Request], has_credit: bool) -> Vec<(Self, f64)> {
        use CaptionPosition::{Above, Beside};
        use Spot::{Nowhere, Side, Under, WithQr, WithTitle};

        let Request { sheet, role, position, .. } = requests[0];
        let any = |has: fn(&Parts) -> bool| requests.iter().any(|request| has(&request.parts));
        let mut all = vec![Self {
            title: position.unwrap_or(Above),
            reference: WithTitle,
            time: WithTitle,
            credit: if has_credit { WithTitle } else { Nowhere },
            qr_note: WithQr,
            has_short_reference: false,
            has_qr_beside: true,
            is_tight: role == Role::Answer,
        }];
        let mut allow = |is_possible: bool, changes: &[fn(Self) -> Self]| {
            if is_possible {
                all.extend(Vec::from_iter(changes.iter().flat_map(|&change| all.iter().copied().map(change))));
            }
        };
        let has_reference = any(|parts| parts.reference.is_some());
        allow(has_reference, &[|it| Self { has_short_reference: true, ..it }]);
        if role != Role::Answer {
            allow(has_reference && !sheet.is_screen, &[|it| Self { reference: Under, ..it }]);
            allow(any(|parts| parts.time.is_some()), &[|it| Self { time: Under, ..it }]);
            allow(
                has_credit && any(|parts| parts.credit.is_some()),
                &[|it| Self { credit: Under, ..it }, |it| Self { credit: Side, ..it }],
            );
            allow(any(|parts| parts.qr_note.is_some()), &[|it| Self { qr_note: Under, ..it }]);
            allow(any(|parts| parts.qr > 0.0), &[|it| Self { has_qr_beside: false, ..it }]);
            allow(true, &[|it| Self { is_tight: true, ..it }]);
            allow(position.is_none(), &[|it| Self { title: Beside, ..it }]);
        }
        all.retain(|places| places.has_qr_beside || places.qr_note == Under || !any(|parts| parts.qr_note.is_some()));

        let mut rated = Vec::from_iter(all.into_iter().map(|places| (places, places.worth(sheet.sizes.large_print))));
        rated.sort_by(|a, b| b.1.total_cmp(&a.1));
        rated
    }

    fn worth(self, large_print: bool) -> f64 {
        let costs = [
            (self.title == CaptionPosition::Beside, COLUMN_COST),
            (self.is_tight, TIGHT_COST),
            (self.has_short_reference, SHORT_REFERENCE_COST),
            (self.credit == Spot::Side, if large_print { SIDE_COST_IN_LARGE_PRINT } else { SIDE_COST }),
            (!self.has_qr_beside, UNDER_COST),
            // Of the two, the page of the answer has the better claim to the title's line.
            (self.credit == Spot::WithTitle && self.reference == Spot::Under, UNDER_COST),
        ];
        let under =
            [self.reference, self.time, self.credit, self.qr_note].map(|spot| (spot == Spot::Under, UNDER_COST));
        costs.iter().chain(&under).filter(|(applies, _)| *applies).map(|(_, cost)| 1.0 - cost).product()
    }
}
