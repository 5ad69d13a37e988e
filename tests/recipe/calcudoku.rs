//! "Growing a calcudoku's cages", word for word.

use std::collections::BTreeSet;

use super::{Digits, Groups, Recipe, labels, numbers, table};

/// A cage's cells, its target, and the letter of its operator.
type Cage = (Vec<usize>, usize, Option<char>);

/// Sets the code's tail to the first layout that suits the level, if any of a round's does.
pub(super) fn grow_cages(recipe: &mut Recipe, filled: &Digits, level: &str) -> Option<()> {
    let single_cells = numbers(table(recipe.variant, level).unwrap())[0];
    let [sizes, largest] = ["cage sizes", "largest cage"].map(|column| numbers(table(level, column).unwrap()));
    let letters = table(level, if recipe.size <= 6 { "operators to 6×6" } else { "operators from 7×7" }).unwrap();
    let mut order = Vec::from_iter(0..filled.len());
    for _ in 0..200 {
        order = recipe.stream.shuffled(order);
        let Some(groups) = grow(recipe, &order, single_cells, &sizes, largest[0]) else { continue };
        let mut cages = Vec::new();
        for cells in groups.iter().map(|group| Vec::from_iter(group.iter().copied())) {
            let digits = Vec::from_iter(cells.iter().map(|&cell| filled[cell]));
            let suitable = Vec::from_iter(letters.chars().filter(|&letter| result(Some(letter), &digits).is_some()));
            let letter = (cells.len() > 1).then(|| suitable[recipe.stream.below(suitable.len())]);
            cages.push((cells, result(letter, &digits).unwrap(), letter));
        }
        let clues = cages.iter().map(|(_, target, letter)| target.to_string() + &String::from_iter(letter));
        recipe.tail = format!("~{}~{}", labels(&groups), Vec::from_iter(clues).join(","));
        if "asmd".chars().all(|letter| cages.iter().any(|cage| cage.2 == Some(letter)))
            && recipe.is_unique(&recipe.blank())
            && (["gentle", "standard"].contains(&level) || !is_plain(recipe, &cages))
        {
            return Some(());
        }
    }
    None
}

fn grow(recipe: &mut Recipe, order: &[usize], single_cells: usize, sizes: &[usize], largest: usize) -> Option<Groups> {
    let mut cages = Groups::from_iter(order[..single_cells].iter().map(|&cell| BTreeSet::from([cell])));
    for &cell in order {
        let free = Vec::from_iter((0..order.len()).filter(|other| !cages.iter().any(|cage| cage.contains(other))));
        let beside = |recipe: &Recipe, cage: &BTreeSet<usize>| {
            let is_beside = |other: &usize| !cage.contains(other) && cage.iter().any(|&own| recipe.touch(own, *other));
            Vec::from_iter(free.iter().copied().filter(is_beside))
        };
        let mut cage = BTreeSet::from([cell]);
        if !free.contains(&cell) {
            continue;
        } else if beside(recipe, &cage).is_empty() {
            let hosts = cages.iter_mut().filter(|host| host.len() > 1 && beside(recipe, host).contains(&cell));
            hosts.min_by_key(|host| host.len()).filter(|host| host.len() < largest)?.insert(cell);
            continue;
        }
        let size = sizes[recipe.stream.below(sizes.len())];
        while cage.len() < size && !beside(recipe, &cage).is_empty() {
            let cells = beside(recipe, &cage);
            cage.insert(cells[recipe.stream.below(cells.len())]);
        }
        cages.push(cage);
    }
    cages.sort();
    Some(cages)
}

fn result(letter: Option<char>, digits: &[usize]) -> Option<usize> {
    match (letter, digits) {
        (None | Some('a'), _) => Some(digits.iter().sum()),
        (Some('m'), _) => Some(digits.iter().product()),
        (Some('s'), &[a, b]) => Some(a.abs_diff(b)),
        (Some('d'), &[a, b]) if a.max(b) % a.min(b) == 0 => Some(a.max(b) / a.min(b)),
        _ => None,
    }
}

fn is_plain(recipe: &Recipe, cages: &[Cage]) -> bool {
    let share_line = |a: usize, b: usize| recipe.units.iter().any(|line| line.contains(&a) && line.contains(&b));
    let mut candidates = vec![Vec::from_iter(1..=recipe.size); recipe.positions.len()];
    loop {
        let before = candidates.clone();
        for (cells, target, letter) in cages {
            let mut fillings = vec![Vec::new()];
            for &cell in cells {
                let longer =
                    fillings.iter().flat_map(|start| candidates[cell].iter().map(|&it| [&start[..], &[it]].concat()));
                fillings = longer.collect();
            }
            fillings.retain(|digits| {
                let repeats = |a: usize| (0..a).any(|b| digits[a] == digits[b] && share_line(cells[a], cells[b]));
                result(*letter, digits) == Some(*target) && !(0..cells.len()).any(repeats)
            });
            for (place, &cell) in cells.iter().enumerate() {
                candidates[cell].retain(|&digit| fillings.iter().any(|digits| digits[place] == digit));
            }
        }
        for (line, digit) in recipe.units.iter().flat_map(|line| (1..=recipe.size).map(move |digit| (line, digit))) {
            let places = Vec::from_iter(line.iter().copied().filter(|&cell| candidates[cell].contains(&digit)));
            if let Some(&holder) = places.iter().find(|&&cell| places.len() == 1 || candidates[cell].len() == 1) {
                places.iter().for_each(|&cell| candidates[cell].retain(|&other| (other == digit) == (cell == holder)));
            }
        }
        if candidates == before {
            return candidates.iter().all(|digits| digits.len() == 1);
        }
    }
}
