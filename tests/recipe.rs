//! `docs/recipe.md` word for word, with no shortcut, held against the generator.
//!
//! It takes its figures and goals from that page's tables, and asks only the separate solver, through puzzle codes.

#[path = "recipe/calcudoku.rs"]
mod calcudoku;
#[path = "recipe/futoshiki.rs"]
mod futoshiki;
#[path = "recipe/kakuro.rs"]
mod kakuro;

use std::collections::BTreeSet;

use gridpress::{LeftOut, Verdict};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

const PAGE: &str = include_str!("../docs/recipe.md");

/// The cell in `column` of the row that starts with `variant`, in whichever of the page's tables has both.
fn table(variant: &str, column: &str) -> Option<&'static str> {
    let cells = |line: &'static str| Vec::from_iter(line.split('|').map(|cell| cell.trim().trim_matches('`')));
    PAGE.split("\n\n").filter(|block| block.starts_with('|')).find_map(|block| {
        let place = cells(block.lines().next()?).iter().position(|&name| name == column)?;
        block.lines().map(cells).find(|row| row[1] == variant).map(|row| row[place])
    })
}

fn numbers(text: &str) -> Vec<usize> {
    text.split(|symbol: char| !symbol.is_ascii_digit()).filter_map(|number| number.parse().ok()).collect()
}

struct Stream(ChaCha8Rng);

impl Stream {
    fn of(id: &str) -> Self {
        Self(ChaCha8Rng::from_seed(Sha256::digest(format!("gridpress/1/{id}")).into()))
    }

    fn below(&mut self, n: usize) -> usize {
        ((u64::from(self.0.next_u32()) * n as u64) >> 32) as usize
    }

    fn shuffled<T>(&mut self, mut list: Vec<T>) -> Vec<T> {
        for i in (1..list.len()).rev() {
            list.swap(i, self.below(i + 1));
        }
        list
    }
}

/// By cell, a digit or 0 for a blank.
type Digits = Vec<usize>;
/// Sets of cells, in the order of their first cells.
type Groups = Vec<BTreeSet<usize>>;

struct Recipe {
    variant: &'static str,
    stream: Stream,
    size: usize,
    /// By cell, its row and column.
    positions: Vec<(usize, usize)>,
    /// The cells of each grid.
    grids: Vec<Vec<usize>>,
    /// All but the boxes.
    units: Vec<Vec<usize>>,
    /// Or the regions that take their place.
    boxes: Vec<Vec<usize>>,
    /// What follows the cells in a code.
    tail: String,
}

impl Recipe {
    fn new(variant: &'static str, id: &str) -> Self {
        let (height, width) = match numbers(table(variant, "box").unwrap())[..] {
            [height, width] => (height, width),
            // A box that is only a row adds nothing.
            _ => (1, numbers(variant)[0]),
        };
        let size = height * width;
        let block = |top: usize, left: usize, height: usize, width: usize| {
            Vec::from_iter((0..height * width).map(|step| (top + step / width, left + step % width)))
        };
        let corners = numbers(table(variant, "grids").unwrap());
        let corners = || corners.chunks(2).map(|corner| (corner[0], corner[1]));
        let positions = corners().flat_map(|(top, left)| block(top, left, size, size));
        let positions = Vec::from_iter(BTreeSet::from_iter(positions));
        let cells = |block: Vec<_>| Vec::from_iter(block.iter().map(|at| positions.binary_search(at).unwrap()));

        let (mut units, mut boxes) = (Vec::new(), Vec::new());
        for ((top, left), i) in corners().flat_map(|corner| (0..size).map(move |i| (corner, i))) {
            units.push(cells(block(top + i, left, 1, size)));
            units.push(cells(block(top, left + i, size, 1)));
            boxes.push(cells(block(top + i / height * height, left + i % height * width, height, width)));
        }
        match table(variant, "also").unwrap().split(", ").next().unwrap() {
            "diagonals" => units.extend([|i| (i, i), |i| (i, 8 - i)].map(|at| cells((0..9).map(at).collect()))),
            "windows" => {
                units.extend([(1, 1), (1, 5), (5, 1), (5, 5)].map(|(top, left)| cells(block(top, left, 3, 3))))
            }
            _ => {}
        }
        let grids = corners().map(|(top, left)| cells(block(top, left, size, size))).collect();
        let stream = Stream::of(id);
        Self { variant, stream, size, positions, grids, units, boxes, tail: String::new() }
    }

    fn code(&self, digits: &Digits) -> String {
        let is_named = !["sandwich", "classic", "windmill", "samurai"].contains(&self.variant);
        let name = if is_named { format!("{}~", self.variant) } else { String::new() };
        format!("{name}{}{}", spell(digits), self.tail)
    }

    fn verdict(&self, digits: &Digits) -> Verdict {
        gridpress::decide(&self.code(digits).parse().unwrap(), u64::MAX)
    }

    fn is_unique(&self, digits: &Digits) -> bool {
        matches!(self.verdict(digits), Verdict::Unique(_))
    }

    fn blank(&self) -> Digits {
        vec![0; self.positions.len()]
    }

    fn fill_by_preferences(&mut self) -> Digits {
        let mut digits = self.blank();
        let preferences = Vec::from_iter(digits.iter().map(|_| self.stream.shuffled(Vec::from_iter(1..=9))));
        for &cell in self.grids.iter().flatten() {
            if digits[cell] == 0 {
                let can_be_completed = |digit: &&usize| {
                    digits[cell] = **digit;
                    self.verdict(&digits) != Verdict::None
                };
                preferences[cell].iter().find(can_be_completed).unwrap();
            }
        }
        digits
    }

    fn candidates(&self, digits: &Digits, cell: usize) -> Vec<usize> {
        let peers = self.units.iter().chain(&self.boxes).filter(|unit| unit.contains(&cell)).flatten();
        let seen = Vec::from_iter(peers.map(|&peer| digits[peer]));
        (1..=self.size).filter(|digit| digits[cell] == 0 && !seen.contains(digit)).collect()
    }

    fn attempt_by_singles(&mut self) -> Option<Digits> {
        let mut digits = self.blank();
        while digits.contains(&0) {
            let candidates = Vec::from_iter((0..digits.len()).map(|cell| self.candidates(&digits, cell)));
            let blanks = || (0..digits.len()).filter(|&cell| digits[cell] == 0);
            // Each blank needs a digit, and each digit that a unit lacks needs a cell.
            let mut needs: Vec<Vec<(usize, usize)>> =
                blanks().map(|cell| candidates[cell].iter().map(|&digit| (cell, digit)).collect()).collect();
            for unit in self.units.iter().chain(&self.boxes) {
                for digit in (1..=self.size).filter(|&digit| unit.iter().all(|&cell| digits[cell] != digit)) {
                    let places = unit.iter().filter(|&&cell| candidates[cell].contains(&digit));
                    needs.push(places.map(|&cell| (cell, digit)).collect());
                }
            }
            let (cell, digit) = match needs.iter().min_by_key(|ways| ways.len()).unwrap()[..] {
                [] => return None,
                [single] => single,
                _ => {
                    let cell = blanks().min_by_key(|&cell| candidates[cell].len()).unwrap();
                    (cell, candidates[cell][self.stream.below(candidates[cell].len())])
                }
            };
            digits[cell] = digit;
        }
        Some(digits)
    }

    fn sandwich_clues(&self, filled: &Digits) -> Vec<Option<usize>> {
        let clue = |line: Vec<usize>| {
            let [one, nine] = [1, 9].map(|crust| line.iter().position(|&digit| digit == crust).unwrap());
            Some(line[one.min(nine) + 1..one.max(nine)].iter().sum())
        };
        let rows = (0..9).map(|row| clue((0..9).map(|column| filled[9 * row + column]).collect()));
        rows.chain((0..9).map(|column| clue((0..9).map(|row| filled[9 * row + column]).collect()))).collect()
    }

    fn set_clues(&mut self, clues: &[Option<usize>]) {
        let text = Vec::from_iter(clues.iter().map(|clue| clue.map_or("-".to_owned(), |sum| sum.to_string())));
        self.tail = format!(":{}:{}", text[..9].join(","), text[9..].join(","));
    }

    fn image(&self, [a, b]: [usize; 2]) -> [usize; 2] {
        [self.positions.len() - 1 - b, self.positions.len() - 1 - a]
    }

    fn touch(&self, a: usize, b: usize) -> bool {
        let [(row, column), (other_row, other_column)] = [a, b].map(|cell| self.positions[cell]);
        row.abs_diff(other_row) + column.abs_diff(other_column) == 1
    }

    fn walls(&self) -> Vec<[usize; 2]> {
        let cells = 0..self.positions.len();
        let pairs = cells.clone().flat_map(|a| cells.clone().map(move |b| [a, b]));
        pairs.filter(|&[a, b]| a < b && self.touch(a, b)).collect()
    }

    fn is_joined(&self, cells: &[usize]) -> bool {
        let mut reached = vec![cells[0]];
        while let Some(&next) =
            cells.iter().find(|&&cell| !reached.contains(&cell) && reached.iter().any(|&near| self.touch(cell, near)))
        {
            reached.push(next);
        }
        reached.len() == cells.len()
    }

    fn fill_with_regions(&mut self) -> Option<Digits> {
        let (cells, walls, boxes) = (self.positions.len(), self.walls(), self.boxes.clone());
        let borders = |labels: &[usize]| walls.iter().filter(|&&[a, b]| labels[a] != labels[b]).count();
        let regions = |labels: &[usize]| {
            Vec::from_iter(
                (0..boxes.len()).map(|label| Vec::from_iter((0..cells).filter(|&cell| labels[cell] == label))),
            )
        };
        for _ in 0..1_000 {
            let mut layout =
                Vec::from_iter((0..cells).map(|cell| boxes.iter().position(|it| it.contains(&cell)).unwrap()));
            for _ in 0..20 * cells {
                let (a, b) = (self.stream.below(cells), self.stream.below(cells));
                let mut traded = layout.clone();
                traded.swap(a, b);
                traded.swap(cells - 1 - a, cells - 1 - b);
                if BTreeSet::from([a, b, cells - 1 - a, cells - 1 - b]).len() == 4
                    && borders(&traded) <= cells * 77 / 100
                    && regions(&traded).iter().all(|region| self.is_joined(region))
                {
                    layout = traded;
                }
            }
            self.boxes = regions(&layout);
            if borders(&layout) >= cells * 65 / 100
                && let Some(filled) = (0..10).find_map(|_| self.attempt_by_singles())
            {
                let groups = BTreeSet::from_iter(self.boxes.iter().map(|region| BTreeSet::from_iter(region.clone())));
                self.tail = format!("~{}", labels(&Vec::from_iter(groups)));
                return Some(filled);
            }
        }
        None
    }

    fn remove_clues(&mut self, givens: &Digits, mut clues: Vec<Option<usize>>, goal: usize) -> Option<()> {
        let mut lines = self.stream.shuffled(Vec::from_iter(0..18)).into_iter();
        while clues.iter().flatten().count() > goal {
            let mut fewer = clues.clone();
            fewer[lines.next()?] = None;
            self.set_clues(&fewer);
            if self.is_unique(givens) {
                clues = fewer;
            }
        }
        Some(())
    }

    /// The digits that step 4 begins with.
    fn mark_parities(&mut self, filled: &Digits, most: usize) -> Option<Digits> {
        let (size, last) = (self.size, self.size - 1);
        let ring = |&(row, column): &(usize, usize)| {
            let mirrored = [(row, column), (last - row, column), (row, last - column), (last - row, last - column)];
            BTreeSet::from_iter(mirrored.into_iter().flat_map(|(a, b)| [size * a + b, size * b + a]))
        };
        let rings = BTreeSet::from_iter(self.positions.iter().map(ring));
        (0..20).find_map(|_| {
            let (mut digits, mut letters, mut marked) = (filled.clone(), vec!['.'; filled.len()], 0);
            for ring in self.stream.shuffled(Vec::from_iter(&rings)) {
                if marked + ring.len() <= most {
                    marked += ring.len();
                    ring.iter().for_each(|&cell| (digits[cell], letters[cell]) = (0, ['e', 'o'][filled[cell] % 2]));
                }
            }
            self.tail = format!("~{}", String::from_iter(letters));
            self.is_unique(&digits).then_some(digits)
        })
    }

    fn take_down(&self, cages: &mut Groups, wall: [usize; 2], limit: usize, filled: &Digits) {
        let mut after = cages.clone();
        for cells in [wall, self.image(wall)] {
            let merged = after.extract_if(.., |cage| cells.iter().any(|cell| cage.contains(cell))).flatten().collect();
            after.push(merged);
        }
        after.sort();
        let digits = |cage: &BTreeSet<usize>| BTreeSet::from_iter(cage.iter().map(|&cell| filled[cell])).len();
        if after
            .iter()
            .filter(|cage| !cages.contains(cage))
            .all(|cage| cage.len() <= limit && digits(cage) == cage.len())
        {
            *cages = after;
        }
    }

    /// Whether only one set of so many different digits has the sum of these `cells`.
    fn is_foothold(&self, cells: &[usize], filled: &Digits) -> bool {
        let sum_of = |set: u32| (1..=self.size).filter(|digit| set >> (digit - 1) & 1 == 1).sum::<usize>();
        let sum: usize = cells.iter().map(|&cell| filled[cell]).sum();
        (0..1u32 << self.size).filter(|&set| set.count_ones() as usize == cells.len() && sum_of(set) == sum).count()
            == 1
    }

    /// Only a beginner's layout has a goal of `footholds`.
    fn draw_cages(&mut self, filled: &Digits, most: usize, largest: usize, footholds: Option<usize>) -> Option<()> {
        let mut walls = Vec::from_iter(self.walls().into_iter().filter(|&wall| wall <= self.image(wall)));
        let regions = self.tail.clone();
        for _ in 0..200 {
            walls = self.stream.shuffled(walls);
            if footholds.is_some() {
                let (first, rest): (Vec<_>, Vec<_>) = walls
                    .iter()
                    .partition(|&&wall| self.is_foothold(&wall, filled) || self.is_foothold(&self.image(wall), filled));
                walls = [first, rest].concat();
            }
            let mut cages: Groups = (0..filled.len()).map(|cell| BTreeSet::from([cell])).collect();
            for (pass, &wall) in (1..=3).flat_map(|pass| walls.iter().map(move |wall| (pass, wall))) {
                let lone = wall.iter().filter(|&&cell| cages.contains(&BTreeSet::from([cell]))).count();
                match pass {
                    1 if lone == 2 => self.take_down(&mut cages, wall, 3, filled),
                    2 if lone > 0 => self.take_down(&mut cages, wall, 3, filled),
                    3 if lone > 0 || cages.len() > most => self.take_down(&mut cages, wall, largest, filled),
                    _ => {}
                }
            }
            let sum = |cage: &BTreeSet<usize>| cage.iter().map(|&cell| filled[cell]).sum::<usize>().to_string();
            self.tail = format!("{regions}~{}~{}", labels(&cages), Vec::from_iter(cages.iter().map(sum)).join(","));
            let is_foothold = |cage: &&BTreeSet<usize>| self.is_foothold(&Vec::from_iter((*cage).clone()), filled);
            let is_done = || match footholds {
                Some(least) => cages.iter().filter(is_foothold).count() >= least,
                None => self.is_unique(&self.blank()),
            };
            if cages.len() <= most && cages.iter().all(|cage| cage.len() > 1) && is_done() {
                return Some(());
            }
        }
        None
    }

    fn lay_thermometers(&mut self, filled: &Digits) {
        let lengths = numbers(table(self.variant, "lengths").unwrap());
        let at = Vec::from_iter(self.positions.iter().map(|&(row, column)| [row as i32, column as i32]));
        let way = |step: &[usize]| [0, 1].map(|axis| at[step[1]][axis] - at[step[0]][axis]);
        let turns = |line: &[usize]| Vec::from_iter(line.windows(3).map(|it| (way(&it[..2]), way(&it[1..]))));
        let cross = |one: &[usize], other: &[usize]| {
            one.windows(2).filter(|step| !way(step).contains(&0)).any(|step| {
                let corners = [[at[step[0]][0], at[step[1]][1]], [at[step[1]][0], at[step[0]][1]]];
                other.windows(2).any(|step| step.iter().all(|&cell| corners.contains(&at[cell])))
            })
        };
        let (mut lines, mut open) = (BTreeSet::new(), Vec::from_iter((0..at.len()).map(|cell| vec![cell])));
        while let Some(line) = open.pop() {
            let last = line[line.len() - 1];
            let is_step =
                |&next: &usize| filled[next] > filled[last] && way(&[last, next]).iter().all(|it| it.abs() < 2);
            open.extend((0..at.len()).filter(is_step).map(|next| [&line[..], &[next]].concat()));
            let is_blunt = turns(&line).iter().all(|(a, b)| a[0] * b[0] + a[1] * b[1] >= 0);
            if (3..=lengths[0]).contains(&line.len()) && is_blunt && !cross(&line, &line) {
                lines.insert(line);
            }
        }
        let mut lines = self.stream.shuffled(Vec::from_iter(lines));
        lines.sort_by_key(|line| (lengths[0] - line.len(), turns(line).iter().filter(|(a, b)| a != b).count()));
        let mut laid = BTreeSet::<&Vec<usize>>::new();
        for length in lengths {
            let is_clear = |line: &Vec<usize>| {
                laid.iter().all(|other| !cross(line, other) && line.iter().all(|cell| !other.contains(cell)))
            };
            let found = lines.iter().find(|line| line.len() <= length && is_clear(line));
            laid.extend(found);
        }
        let written = laid.iter().map(|line| Vec::from_iter(line.iter().map(usize::to_string)).join("-"));
        self.tail = format!("~{}", Vec::from_iter(written).join(","));
    }

    /// `letters` lists the marks that are true of two cells.
    fn mark_edges(&mut self, letters: impl Fn(usize, usize) -> &'static str) {
        let (across, down): (Vec<_>, Vec<_>) = self.walls().into_iter().partition(|&[a, b]| b == a + 1);
        self.tail = "~".to_owned();
        for [a, b] in [across, down].concat() {
            let letters = letters(a, b).as_bytes();
            self.tail.push(letters[if letters.len() > 1 { self.stream.below(letters.len()) } else { 0 }].into());
        }
    }

    fn remove_givens(&mut self, filled: &Digits, goal: usize) -> Option<Digits> {
        let cells = filled.len();
        let groups = match self.variant {
            "sandwich" | "thermo" | "thermo6x6" => Vec::from_iter((0..cells).map(|k| [k, k])),
            _ => Vec::from_iter((0..cells.div_ceil(2)).map(|k| [k, cells - 1 - k])),
        };
        let (mut digits, mut groups) = (filled.clone(), self.stream.shuffled(groups).into_iter());
        while digits.iter().filter(|&&digit| digit != 0).count() > goal {
            let mut blanked = digits.clone();
            groups.next()?.iter().for_each(|&cell| blanked[cell] = 0);
            if self.is_unique(&blanked) {
                digits = blanked;
            }
        }
        Some(digits)
    }
}

fn spell(digits: &Digits) -> String {
    digits.iter().map(|&digit| char::from(b".123456789ABCDEFG"[digit])).collect()
}

fn labels(groups: &Groups) -> String {
    let alphabet = Vec::from_iter(('a'..='z').chain('A'..='Z').chain('0'..='9'));
    let label = |cell| alphabet[groups.iter().position(|group| group.contains(&cell)).unwrap()];
    (0..groups.iter().map(BTreeSet::len).sum()).map(label).collect()
}

/// The code and the solution of an id, or nothing if it is not offered.
fn follow(variant: &'static str, level: &str, id: &str) -> Option<(String, String)> {
    if table(variant, "also") == Some("some signs") {
        return futoshiki::follow(variant, level, id);
    }
    if table(variant, "fill") == Some("repair") {
        return kakuro::follow(Stream::of(id), variant, level);
    }
    let mut recipe = Recipe::new(variant, id);
    let rounds = match table(variant, "also") {
        Some("signs") => 200,
        Some("targets") => 100,
        _ => 1,
    };
    (0..rounds).find_map(|_| round(&mut recipe, level))
}

fn round(recipe: &mut Recipe, level: &str) -> Option<(String, String)> {
    let (variant, goal) = (recipe.variant, table(recipe.variant, level).unwrap());
    let filled = match table(variant, "fill").unwrap() {
        "preferences" => recipe.fill_by_preferences(),
        _ if table(variant, "also").unwrap().starts_with("regions") => recipe.fill_with_regions()?,
        _ => (0..10_000).find_map(|_| recipe.attempt_by_singles())?,
    };
    match table(variant, "also").unwrap() {
        "dots" => recipe.mark_edges(|a, b| match (filled[a].min(filled[b]), filled[a].max(filled[b])) {
            (1, 2) => "wb",
            (low, high) if high == low + 1 => "w",
            (low, high) if high == 2 * low => "b",
            _ => ".",
        }),
        "bars" => recipe.mark_edges(|a, b| if filled[a].abs_diff(filled[b]) == 1 { "c" } else { "." }),
        "signs" => {
            let boxes = recipe.boxes.clone();
            recipe.mark_edges(|a, b| match boxes.iter().any(|cells| cells.contains(&a) && cells.contains(&b)) {
                true if filled[a] < filled[b] => "l",
                true => "g",
                false => ".",
            });
        }
        _ => {}
    }
    let givens = match (table(variant, "also").unwrap().rsplit(", ").next().unwrap(), &numbers(goal)[..]) {
        ("cages", &[most, largest]) => recipe.draw_cages(&filled, most, largest, None).map(|()| recipe.blank())?,
        ("cages", &[most, largest, footholds, givens]) => {
            recipe.draw_cages(&filled, most, largest, Some(footholds))?;
            recipe.remove_givens(&filled, givens)?
        }
        ("targets", _) => calcudoku::grow_cages(recipe, &filled, level).map(|()| recipe.blank())?,
        ("parities", &[givens, marks]) => {
            let unmarked = recipe.mark_parities(&filled, marks)?;
            recipe.remove_givens(&unmarked, givens)?
        }
        ("clues", &[givens, ref most_clues @ ..]) => {
            let clues = recipe.sandwich_clues(&filled);
            recipe.set_clues(&clues);
            let givens = recipe.remove_givens(&filled, givens)?;
            recipe.remove_clues(&givens, clues, most_clues.first().copied().unwrap_or(18))?;
            givens
        }
        ("thermometers", &[givens]) => {
            recipe.lay_thermometers(&filled);
            recipe.remove_givens(&filled, givens)?
        }
        (_, &[givens]) => recipe.remove_givens(&filled, givens)?,
        _ => panic!("the page gives {variant} the goal {goal}"),
    };
    Some((recipe.code(&givens), spell(&filled)))
}

#[test]
fn the_generator_makes_what_the_page_says() {
    for &variant in gridpress::Variant::ALL {
        for level in variant.levels() {
            // Large figures are slow to fill in this way, large futoshikis to thin, and any kakuro to repair.
            let most_cells = match table(variant.name(), "also") {
                Some("runs") => 0,
                Some("some signs") => 36,
                _ => 81,
            };
            let seeds = if numbers(table(variant.name(), "cells").unwrap())[0] > most_cells { 1..=1 } else { 1..=6 };
            for id in seeds.map(|seed| format!("{variant}-{level}-{seed}")) {
                let made = gridpress::generate(id.parse().unwrap());
                let made = made.map(|verified| (verified.puzzle().to_string(), verified.solution().to_string()));
                assert_eq!(made, follow(variant.name(), level.name(), &id).ok_or(LeftOut::NotOffered), "{id}");
            }
        }
    }
}

#[test]
fn jigsaws_have_layouts_of_their_own() {
    let layout = |seed| {
        let code = gridpress::generate(format!("jigsaw-gentle-{seed}").parse().unwrap()).unwrap().puzzle().to_string();
        code.rsplit('~').next().unwrap().as_bytes().to_vec()
    };
    let layouts = BTreeSet::from_iter((1..=50).map(layout));
    assert_eq!(layouts.len(), 50);
    for labels in layouts {
        let borders = Recipe::new("jigsaw", "").walls().into_iter().filter(|&[a, b]| labels[a] != labels[b]).count();
        assert!(borders >= 50, "{borders}");
    }
}
