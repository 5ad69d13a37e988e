//! The places at which a reader is likely to be stuck, so that they can go straight to one.

use std::cmp::Reverse;

use serde::Serialize;

use crate::language::{Moment, Narrator};
use crate::logic;
use crate::model::Cell;

/// A killer stalls dozens of times, and a longer list would hide the few places that matter.
const MOST: usize = 8;

/// The hardest of the steps between one digit and the next.
pub(super) struct HardStep<'a, 'p> {
    pub moment: &'a Moment<'p>,
    /// The cell to which it leads.
    pub cell: Cell,
}

/// A hard step in a list, which tells nothing of the answer.
#[derive(Serialize)]
pub(super) struct Entry {
    name: String,
    grid: usize,
    blanks: usize,
}

impl<'a, 'p> HardStep<'a, 'p> {
    /// A path's hardest steps, in its order. Those that suit a gentle puzzle count only if there are no others.
    pub fn all(path: &'a [Moment<'p>]) -> Vec<Self> {
        let hardest = |stretch: &'a [Moment<'p>]| {
            let moment = stretch.iter().max_by_key(|moment| moment.step.technique)?;
            let (cell, _) = stretch.last()?.placed()?;
            (!logic::is_plain(moment.step.technique)).then_some(Self { moment, cell })
        };
        let stretches = path.split_inclusive(|moment| moment.placed().is_some());
        let mut steps = Vec::from_iter(stretches.filter_map(hardest).enumerate());
        if steps.iter().any(|(_, step)| !step.is_gentle()) {
            steps.retain(|(_, step)| !step.is_gentle());
        }
        steps.sort_by_key(|(_, step)| Reverse(step.moment.step.technique));
        steps.truncate(MOST);
        steps.sort_by_key(|&(order, _)| order);
        steps.into_iter().map(|(_, step)| step).collect()
    }

    pub fn entry(&self, narrator: Narrator) -> Entry {
        let Moment { board, step } = self.moment;
        let blanks = board.digits().iter().filter(|digit| digit.is_none()).count();
        Entry { name: narrator.technique(self.moment).to_owned(), grid: step.grid(), blanks }
    }

    fn is_gentle(&self) -> bool {
        self.moment.step.technique.suits_gentle()
    }
}
