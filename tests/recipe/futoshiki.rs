//! "Thinning a futoshiki" in `docs/recipe.md`, word for word.

use std::collections::BTreeSet;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::SeedableRng;
use sha2::{Digest, Sha256};

use super::{Digits, Recipe, Stream, numbers, spell, table};

#[derive(Clone, Copy, PartialEq)]
enum Means {
    Chains,
    Signs,
    Subsets,
}

#[derive(Clone)]
struct Futoshiki {
    givens: Digits,
    /// By edge, its lesser cell and its greater one, if it has a sign.
    signs: Vec<Option<[usize; 2]>>,
}

#[derive(Clone, Copy)]
enum Clue {
    Sign(usize),
    Given(usize),
}

impl Futoshiki {
    fn sign_clues(&self) -> Vec<Clue> {
        (0..self.signs.len()).filter(|&edge| self.signs[edge].is_some()).map(Clue::Sign).collect()
    }

    fn given_clues(&self) -> Vec<Clue> {
        (0..self.givens.len()).filter(|&cell| self.givens[cell] != 0).map(Clue::Given).collect()
    }

    fn without(&self, clue: Clue) -> Self {
        let mut fewer = self.clone();
        match clue {
            Clue::Sign(edge) => fewer.signs[edge] = None,
            Clue::Given(cell) => fewer.givens[cell] = 0,
        }
        fewer
    }

    fn code(&self, recipe: &Recipe) -> String {
        let letter =
            |sign: &Option<[usize; 2]>| sign.map_or('.', |[lesser, greater]| if lesser < greater { 'l' } else { 'g' });
        format!("{}~{}~{}", recipe.variant, spell(&self.givens), String::from_iter(self.signs.iter().map(letter)))
    }

    fn is_unique(&self, recipe: &Recipe) -> bool {
        matches!(gridpress::decide(&self.code(recipe).parse().unwrap(), u64::MAX), gridpress::Verdict::Unique(_))
    }

    fn is_finished_by(&self, means: Means, recipe: &Recipe) -> bool {
        let start = |&given: &usize| BTreeSet::from_iter(if given == 0 { 1..=recipe.size } else { given..=given });
        let mut candidates = Vec::from_iter(self.givens.iter().map(start));
        let mut strike = |means| {
            let strikes = self.strikes(means, &candidates, recipe);
            strikes.into_iter().filter(|(cell, digit)| candidates[*cell].remove(digit)).count() > 0
        };
        // Subsets are slow to look for, so they wait until the signs have nothing left to strike.
        while means == Means::Subsets && strike(Means::Signs) || strike(means) {}
        candidates.iter().all(|digits| digits.len() == 1)
    }

    /// Each cell and digit that `means` rule out.
    fn strikes(&self, means: Means, candidates: &[BTreeSet<usize>], recipe: &Recipe) -> Vec<(usize, usize)> {
        let (size, signs) = (recipe.size, Vec::from_iter(self.signs.iter().flatten().copied()));
        let known = |cell: usize| candidates[cell].first().copied().filter(|_| candidates[cell].len() == 1);
        let mut strikes = Vec::new();
        for line in &recipe.units {
            for digit in 1..=size {
                let places = Vec::from_iter(line.iter().copied().filter(|&cell| candidates[cell].contains(&digit)));
                if let [cell] = places[..] {
                    strikes.extend((1..=size).filter(|&other| other != digit).map(|other| (cell, other)));
                } else if places.iter().any(|&cell| known(cell) == Some(digit)) {
                    strikes.extend(places.into_iter().filter(|&cell| known(cell).is_none()).map(|cell| (cell, digit)));
                }
            }
            let open = Vec::from_iter(line.iter().copied().filter(|&cell| known(cell).is_none()));
            if means == Means::Chains {
                let lacking =
                    Vec::from_iter((1..=size).filter(|&digit| line.iter().all(|&it| known(it) != Some(digit))));
                for &[lesser, greater] in signs.iter().filter(|sign| sign.iter().all(|cell| open.contains(cell))) {
                    strikes.extend([(greater, lacking[0]), (lesser, lacking[lacking.len() - 1])]);
                }
            } else if means == Means::Subsets {
                let bits = |&cell: &usize| candidates[cell].iter().map(|digit| 1 << digit).sum::<u32>();
                let bits = Vec::from_iter(open.iter().map(bits));
                for choice in 1..1u32 << open.len() {
                    let is_chosen = |place: &usize| choice >> place & 1 == 1;
                    let digits = (0..open.len()).filter(is_chosen).fold(0, |digits, place| digits | bits[place]);
                    if digits.count_ones() == choice.count_ones() {
                        for place in (0..open.len()).filter(|place| !is_chosen(place)) {
                            strikes.extend(
                                (1..=size).filter(|digit| digits >> digit & 1 == 1).map(|it| (open[place], it)),
                            );
                        }
                    }
                }
            }
        }
        for &[lesser, greater] in &signs {
            let (least, most) = match means {
                Means::Chains => (floor(lesser, &signs, &known), ceiling(greater, &signs, &known, size)),
                _ => (*candidates[lesser].first().unwrap(), *candidates[greater].last().unwrap()),
            };
            strikes.extend((1..=least).map(|digit| (greater, digit)).chain((most..=size).map(|digit| (lesser, digit))));
        }
        strikes
    }
}

fn floor(cell: usize, signs: &[[usize; 2]], known: &impl Fn(usize) -> Option<usize>) -> usize {
    let above_lesser = signs.iter().filter(|sign| sign[1] == cell).map(|sign| floor(sign[0], signs, known) + 1);
    known(cell).or_else(|| above_lesser.max()).unwrap_or(1)
}

fn ceiling(cell: usize, signs: &[[usize; 2]], known: &impl Fn(usize) -> Option<usize>, size: usize) -> usize {
    let below_greater =
        signs.iter().filter(|sign| sign[0] == cell).map(|sign| ceiling(sign[1], signs, known, size) - 1);
    known(cell).or_else(|| below_greater.min()).unwrap_or(size)
}

/// The code and the solution of an id, or nothing if it is not offered.
pub fn follow(variant: &'static str, level: &str, id: &str) -> Option<(String, String)> {
    let size = numbers(variant)[0];
    let cells = 0..size * size;
    let rows = (0..size).map(|row| Vec::from_iter(cells.clone().filter(|cell| cell / size == row)));
    let columns = (0..size).map(|column| Vec::from_iter(cells.clone().filter(|cell| cell % size == column)));
    let mut recipe = Recipe {
        variant,
        stream: Stream(ChaCha8Rng::from_seed(Sha256::digest(format!("gridpress/1/{id}")).into())),
        size,
        positions: cells.clone().map(|cell| (cell / size, cell % size)).collect(),
        grids: vec![cells.clone().collect()],
        units: rows.chain(columns).collect(),
        boxes: Vec::new(),
        tail: String::new(),
    };
    (0..1_000).find_map(|_| round(&mut recipe, level))
}

fn round(recipe: &mut Recipe, level: &str) -> Option<(String, String)> {
    let filled = (0..10_000).find_map(|_| recipe.attempt_by_singles())?;
    let (across, down): (Vec<_>, Vec<_>) = recipe.walls().into_iter().partition(|&[a, b]| b == a + 1);
    let sign = |[a, b]: [usize; 2]| Some(if filled[a] < filled[b] { [a, b] } else { [b, a] });
    let mut puzzle = Futoshiki { givens: filled.clone(), signs: across.into_iter().chain(down).map(sign).collect() };

    let mut cells = recipe.stream.shuffled(puzzle.given_clues()).into_iter();
    while puzzle.given_clues().len() > numbers(table(recipe.variant, level).unwrap())[0] {
        let fewer = puzzle.without(cells.next()?);
        if fewer.is_unique(recipe) {
            puzzle = fewer;
        }
    }

    let (means, must_fail) = match level {
        "gentle" => (Means::Chains, None),
        "standard" => (Means::Signs, None),
        "tough" => (Means::Signs, Some(Means::Chains)),
        _ => (Means::Subsets, Some(Means::Signs)),
    };
    let passes = |puzzle: &Futoshiki, recipe: &Recipe| match (level, recipe.size) {
        ("expert", 4) => puzzle.is_unique(recipe),
        _ => puzzle.is_finished_by(means, recipe),
    };
    passes(&puzzle, recipe).then_some(())?;
    let mut clues = recipe.stream.shuffled(puzzle.sign_clues());
    if must_fail.is_some() {
        clues.extend(puzzle.given_clues());
    }
    for clue in clues {
        if must_fail.is_none() && puzzle.sign_clues().len() == puzzle.signs.len() / 4 {
            break;
        }
        if passes(&puzzle.without(clue), recipe) {
            puzzle = puzzle.without(clue);
        }
    }
    if let Some(weaker) = must_fail {
        let mut clues = puzzle.sign_clues().into_iter().chain(puzzle.given_clues());
        if puzzle.is_finished_by(weaker, recipe) || clues.any(|clue| puzzle.without(clue).is_unique(recipe)) {
            return None;
        }
    }
    Some((puzzle.code(recipe), spell(&filled)))
}
