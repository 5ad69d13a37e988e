//! Telling which section of a book file is which section of its last build.
//!
//! Sections have no names, and several may ask for the same kind of puzzle. So the user's change is explained in three
//! ways, as sections that kept their places, that kept their order, and that moved. The simplest explanation is taken.

use super::lock::{Lock, LockedSection};
use crate::book::{SectionFile, Source};
use crate::catalog::{Choice, Demand, Pick, Row};
use crate::model::Id;

/// For each section of the book file, the index of its locked section.
pub(crate) struct Pairing {
    partners: Vec<Option<usize>>,
    /// How many pairs differ in more than their places.
    changed: usize,
}

/// What a section of the book file has in common with a locked one.
#[derive(Clone, Copy, Default)]
struct Resemblance {
    /// Both ask for the same puzzles, though perhaps not for as many. Without this, they are never paired.
    terms: bool,
    title: bool,
    /// The count, and all that is said about the pages.
    rest: bool,
    /// Both have the same number, and the book has as many sections as it had.
    place: bool,
}

type Test = fn(Resemblance) -> bool;
const SAME_TITLE: Test = |it| it.terms && it.title;
const SAME_PLACE: Test = |it| it.terms && it.place;
const UNCHANGED: Test = |it| it.terms && it.rest;
const SAME_TERMS: Test = |it| it.terms;

impl Pairing {
    pub fn new(stated: &[SectionFile], lock: &Lock) -> Self {
        let sources = Vec::from_iter(lock.sections.iter().map(|locked| locked.stated.as_ref()?.source().ok()));
        let row = |section: &SectionFile| {
            let Ok(source) = section.source() else { return vec![Resemblance::default(); sources.len()] };
            let compare = |(locked, built): (_, &Option<_>)| Resemblance::new(section, &source, locked, built.as_ref());
            lock.sections.iter().zip(&sources).map(compare).collect()
        };
        Self::of_resemblances(&Vec::from_iter(stated.iter().map(row)))
    }

    fn of_resemblances(resemblances: &[Vec<Resemblance>]) -> Self {
        let explain = |tests: &[Test]| {
            let mut partners = vec![None; resemblances.len()];
            for test in tests {
                let fits = |stated: usize, locked: usize| {
                    let row = &resemblances[stated];
                    test(Resemblance { place: stated == locked && row.len() == resemblances.len(), ..row[locked] })
                };
                pair(&mut partners, resemblances.first().map_or(0, Vec::len), fits);
            }
            let pairs = partners.iter().zip(resemblances).filter_map(|(partner, row)| Some(row[(*partner)?]));
            Self { changed: pairs.filter(|&pair| !UNCHANGED(pair)).count(), partners }
        };
        let explanations = [SAME_PLACE, SAME_TERMS, UNCHANGED].map(|test| explain(&[SAME_TITLE, test, SAME_TERMS]));
        explanations.into_iter().min_by_key(Self::edits).expect("there are three")
    }

    /// How many sections the user must have changed or moved.
    fn edits(&self) -> usize {
        let order = Vec::from_iter(self.partners.iter().flatten());
        self.changed + order.windows(2).filter(|pair| pair[0] > pair[1]).count()
    }

    pub(super) fn partner(&self, section: usize) -> Option<usize> {
        self.partners[section]
    }

    pub fn pairs_any(&self) -> bool {
        self.partners.iter().any(Option::is_some)
    }

    pub fn pairs_all(&self) -> bool {
        self.partners.iter().all(Option::is_some)
    }
}

/// Pairs the free sections that `fit`: first as many as keep their order among all pairs, and then those that moved.
fn pair(partners: &mut [Option<usize>], locked_count: usize, fits: impl Fn(usize, usize) -> bool) {
    let mut is_taken = vec![false; locked_count];
    partners.iter().flatten().for_each(|&locked| is_taken[locked] = true);
    let matches = |stated: usize, locked: usize| match partners[stated] {
        Some(partner) => partner == locked,
        None => !is_taken[locked] && fits(stated, locked),
    };
    for (stated, locked) in longest_alignment(partners.len(), locked_count, matches) {
        (partners[stated], is_taken[locked]) = (Some(locked), true);
    }
    for (stated, partner) in partners.iter_mut().enumerate().filter(|(_, partner)| partner.is_none()) {
        *partner = (0..locked_count).find(|&locked| !is_taken[locked] && fits(stated, locked));
        partner.iter().for_each(|&locked| is_taken[locked] = true);
    }
}

/// The most pairs of a row and a column that match and rise together, as in a longest common subsequence.
fn longest_alignment(rows: usize, columns: usize, matches: impl Fn(usize, usize) -> bool) -> Vec<(usize, usize)> {
    // Each entry counts the pairs that can still be made from its row and its column on.
    let mut most = vec![vec![0_u16; columns + 1]; rows + 1];
    for (row, column) in (0..rows).rev().flat_map(|row| (0..columns).rev().map(move |column| (row, column))) {
        let with_pair = if matches(row, column) { most[row + 1][column + 1] + 1 } else { 0 };
        most[row][column] = with_pair.max(most[row + 1][column]).max(most[row][column + 1]);
    }
    let (mut pairs, mut row, mut column) = (Vec::new(), 0, 0);
    while row < rows && column < columns {
        if matches(row, column) {
            pairs.push((row, column));
            (row, column) = (row + 1, column + 1);
        } else if most[row + 1][column] >= most[row][column + 1] {
            row += 1;
        } else {
            column += 1;
        }
    }
    pairs
}

impl Resemblance {
    fn new(section: &SectionFile, source: &Source, locked: &LockedSection, built: Option<&Source>) -> Self {
        let count = |source: &Source| source.estimate();
        let (Some(before), Some(built)) = (&locked.stated, built) else {
            let rest = count(source) == Some(locked.rows.len() as u64);
            return Self { terms: could_have_picked(source, locked), rest, ..Self::default() };
        };
        let look = |section: &SectionFile| (section.per_page, section.hints);
        let has_same_look = !locked.is_recorded || section.title == before.title && look(section) == look(before);
        Self {
            terms: source.has_terms_of(built),
            title: section.title.is_some() && section.title == before.title,
            rest: count(source) == count(built) && has_same_look,
            ..Self::default()
        }
    }
}

/// For rows that have lost their `choice` column, and of which there is no record.
fn could_have_picked(source: &Source, locked: &LockedSection) -> bool {
    let &Source::Recipe(Choice { variant, level, pick: Pick::Count { from_seed, demand, .. } }) = source else {
        return false;
    };
    let suits = |(id, row): &(Option<Id>, Row)| {
        let is_found = id.is_some_and(|id| (id.variant, id.level) == (variant, level) && id.seed >= from_seed);
        // What a level asks differs between releases, so only the user's own demand is tested.
        let rating = row.rating().filter(|_| demand != Demand::default());
        is_found && rating.is_none_or(|rating| demand.judge_rating(rating).is_ok())
    };
    locked.rows.iter().all(suits)
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each section is a letter for its terms, a digit for its count, and perhaps a letter for its title. The result
    /// gives each new section the place of its old one, from 1.
    fn paired(before: &str, after: &str) -> String {
        let resemblance = |new: &str, old: &str| Resemblance {
            terms: new[..1] == old[..1],
            title: new.len() > 2 && new[2..] == old[2..],
            rest: new[1..] == old[1..],
            ..Resemblance::default()
        };
        let row = |new| Vec::from_iter(before.split(' ').map(|old| resemblance(new, old)));
        let pairing = Pairing::of_resemblances(&Vec::from_iter(after.split(' ').map(row)));
        pairing.partners.iter().map(|partner| partner.map_or("-".to_owned(), |index| (index + 1).to_string())).collect()
    }

    #[test]
    fn like_sections_that_are_swapped_deleted_or_resized_keep_their_own() {
        for (before, after, partners) in [
            ("g3x g3y", "g3y g3x", "21"),
            ("g3x g3y", "g5y", "2"),
            ("g3 g5", "g5 g3", "21"),
            ("g3 g5", "g5", "2"),
            ("g3 g5", "g5 g5", "12"),
            ("g3 g5", "g5 g7", "12"),
            ("g3 g5 g7", "g5 g3 g8", "213"),
            ("g3 t3 g3", "t3 g3", "23"),
            ("g3 t3 g3", "t4 g3", "23"),
            ("t3 g3", "g3 t3 g3", "-12"),
            ("g3x g3y", "g3z g3y", "12"),
            ("g3 t3", "s3", "-"),
            ("t3 t3", "g3 t3", "-2"),
            ("g3 g3 t3", "t3 g3 g3", "312"),
        ] {
            assert_eq!(paired(before, after), partners, "{before} became {after}");
        }
    }
}
