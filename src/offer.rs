//! From an id to a proved puzzle: the generator's draft, confirmed by the separate solver.

use crate::generate::{self, LeftOut, Limits};
use crate::model::Id;
use crate::verify::{Verdict, Verified, decide};

/// Makes the puzzle that `id` means, and proves it unique with the separate solver.
///
/// # Errors
/// [`LeftOut::NotOffered`] if the recipe has no puzzle for this id.
pub fn generate(id: Id) -> Result<Verified, LeftOut> {
    offer(id, Limits::None)
}

/// The recipe's last step: the separate solver must find one solution, and it must be the filled grid.
pub(crate) fn offer(id: Id, limits: Limits) -> Result<Verified, LeftOut> {
    let draft = generate::draft(id, limits)?;
    match decide(&draft.puzzle, limits.of(id.variant).proof) {
        Verdict::Unique(verified) if *verified.solution() == draft.filled => Ok(verified),
        Verdict::Undecided => Err(LeftOut::GaveUp),
        _ => Err(LeftOut::Disputed),
    }
}
