//! Which numbers of a built book now mean other puzzles.

use std::collections::{HashMap, HashSet};
use std::fmt;
use std::hash::Hash;

use super::{Section, some_of};
use crate::book::PuzzleName;

/// It displays as "new: 7; renumbered: 9 to 30 (from 10 to 31); gone: 7, 9".
#[derive(Default)]
pub(crate) struct Changes {
    new: Vec<usize>,
    /// Each with the number that it had.
    renumbered: Vec<(usize, usize)>,
    /// By the numbers that they had.
    gone: Vec<usize>,
}

impl Changes {
    /// How `sections` differ from the `old` list, if they do.
    pub fn since(old: &[PuzzleName], sections: &[Section]) -> Option<Self> {
        let new = Section::names(sections);
        (old != new).then(|| Self::between(old, &new))
    }

    fn between<T: Eq + Hash>(old: &[T], new: &[T]) -> Self {
        let old_numbers: HashMap<_, usize> = old.iter().zip(1..).collect();
        let mut changes = Self::default();
        for (number, puzzle) in (1..).zip(new).filter(|&(number, puzzle)| old.get(number - 1) != Some(puzzle)) {
            match old_numbers.get(puzzle) {
                Some(&was) => changes.renumbered.push((number, was)),
                None => changes.new.push(number),
            }
        }
        let stays: HashSet<_> = new.iter().collect();
        changes.gone.extend((1..).zip(old).filter(|(_, puzzle)| !stays.contains(puzzle)).map(|(number, _)| number));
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
            format!("{} (from {})", range(first, last), range(first_was, last_was))
        });
        let lists = [("new", ranges(&self.new)), ("renumbered", shifts.collect()), ("gone", ranges(&self.gone))];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        f.write_str(
            &Vec::from_iter(lists.map(|(name, list)| format!("{name}: {}", some_of(list.into_iter())))).join("; "),
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_changed_number_is_told_once_in_runs() {
        let told = |new: &str| Changes::between(b"abcdef", new.as_bytes()).to_string();
        assert_eq!(told("abXdef"), "new: 3; gone: 3");
        assert_eq!(told("acdef"), "renumbered: 2 to 5 (from 3 to 6); gone: 2");
        assert_eq!(told("adbcefXY"), "new: 7 to 8; renumbered: 2 (from 4), 3 to 4 (from 2 to 3)");
    }
}
