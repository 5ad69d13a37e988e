//! Which numbers of a built book now mean other puzzles.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::Hash;

use super::{Section, some_of};
use crate::book::PuzzleName;

/// It displays as "replaced puzzle 7; removed puzzle 9; renumbered puzzles 10 to 31 as 9 to 30".
#[derive(Default)]
pub(crate) struct Changes {
    /// The numbers whose puzzles have made way for new ones.
    replaced: Vec<usize>,
    added: Vec<usize>,
    /// Each with the number that it had.
    renumbered: Vec<(usize, usize)>,
    /// By the numbers that they had.
    removed: Vec<usize>,
}

impl Changes {
    /// How `sections` differ from the `old` list, if they do.
    pub fn since(old: &[PuzzleName], sections: &[Section]) -> Option<Self> {
        let new = Section::names(sections);
        (old != new).then(|| Self::between(old, &new))
    }

    fn between<T: Eq + Hash>(old: &[T], new: &[T]) -> Self {
        let old_numbers: HashMap<_, usize> = old.iter().zip(1..).collect();
        let stays: HashSet<_> = new.iter().collect();
        let mut changes = Self::default();
        for (number, puzzle) in (1..).zip(new).filter(|&(number, puzzle)| old.get(number - 1) != Some(puzzle)) {
            match old_numbers.get(puzzle) {
                Some(&was) => changes.renumbered.push((number, was)),
                None if old.get(number - 1).is_some_and(|old| !stays.contains(old)) => changes.replaced.push(number),
                None => changes.added.push(number),
            }
        }
        let gone = (1..).zip(old).filter(|(_, puzzle)| !stays.contains(puzzle)).map(|(number, _)| number);
        changes.removed = gone.filter(|number| changes.replaced.binary_search(number).is_err()).collect();
        changes
    }
}

impl fmt::Display for Changes {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let range =
            |first: usize, last: usize| if first == last { first.to_string() } else { format!("{first} to {last}") };
        let ranges = |numbers: &[usize]| {
            Vec::from_iter(numbers.chunk_by(|a, b| a + 1 == *b).map(|run| range(run[0], run[run.len() - 1])))
        };
        let shifts = self.renumbered.chunk_by(|a, b| (a.0 + 1, a.1 + 1) == *b).map(|run| {
            let ((first, first_was), (last, last_was)) = (run[0], run[run.len() - 1]);
            format!("{} as {}", range(first_was, last_was), range(first, last))
        });
        let told = |verb: &str, count: usize, runs: Vec<String>| {
            let noun = if count == 1 { "puzzle" } else { "puzzles" };
            (count > 0).then(|| format!("{verb} {noun} {}", some_of(runs.into_iter())))
        };
        let lists = [("replaced", &self.replaced), ("removed", &self.removed), ("added", &self.added)];
        let lists = lists.map(|(verb, numbers)| told(verb, numbers.len(), ranges(numbers)));
        let renumbered = told("renumbered", self.renumbered.len(), shifts.collect());
        f.write_str(&Vec::from_iter(lists.into_iter().chain([renumbered]).flatten()).join("; "))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_changed_number_is_told_once_in_runs() {
        let told = |new: &str| Changes::between(b"abcdef", new.as_bytes()).to_string();
        assert_eq!(told("abXdef"), "replaced puzzle 3");
        assert_eq!(told("acdef"), "removed puzzle 2; renumbered puzzles 3 to 6 as 2 to 5");
        assert_eq!(told("adbcefXY"), "added puzzles 7 to 8; renumbered puzzles 4 as 2, 2 to 3 as 3 to 4");
        assert_eq!(told("bXdef"), "removed puzzles 1, 3; added puzzle 2; renumbered puzzles 2 as 1, 4 to 6 as 3 to 5");
    }
}
