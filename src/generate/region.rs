//! The recipe's step for regions: boxes trade cells with their neighbours, keeping a half-turn symmetry.
//!
//! Some layouts have no filling, and proving that is slow. So a layout that a few attempts do not fill is dropped.

use super::{LeftOut, Stream, fill_by_singles};
use crate::model::{Cell, Figure, Puzzle, Solution};

const MOST_LAYOUTS: usize = 1_000;
const ATTEMPTS_A_LAYOUT: usize = 10;
/// The trades tried in a layout, for each cell.
const TRADES_A_CELL: usize = 20;

/// The first layout drawn that has enough walls and can be filled, with its filling.
pub(super) fn filled_regions(blank: &Puzzle, stream: &mut Stream) -> Result<(Puzzle, Solution), LeftOut> {
    let figure = blank.figure();
    let neighbours = Vec::from_iter(figure.cells().map(|cell| figure.neighbours(cell).map(bit).sum::<Cells>()));
    // For 9×9 that is 52 to 62, as in published puzzles; plain boxes have 36.
    let (least_walls, most_walls) = (figure.cell_count() * 65 / 100, figure.cell_count() * 77 / 100);
    for _ in 0..MOST_LAYOUTS {
        let mut layout = Layout::of_boxes(figure, &neighbours);
        for _ in 0..TRADES_A_CELL * figure.cell_count() {
            layout.trade([(); 2].map(|()| stream.below(figure.cell_count())), most_walls);
        }
        if layout.walls() >= least_walls {
            let puzzle = blank.clone().with_regions(layout.regions(figure)).expect("trades keep the regions whole");
            if let Ok(filled) = fill_by_singles(puzzle.figure(), ATTEMPTS_A_LAYOUT, stream) {
                return Ok((puzzle, filled));
            }
        }
    }
    Err(LeftOut::NotOffered)
}

/// A bit for each cell of a grid of up to 11×11.
type Cells = u128;

fn bit(cell: Cell) -> Cells {
    1 << cell.index()
}

struct Layout<'a> {
    /// By cell.
    neighbours: &'a [Cells],
    /// By cell, an index into `regions`.
    region_of: Vec<usize>,
    regions: Vec<Cells>,
}

impl<'a> Layout<'a> {
    fn of_boxes(figure: &Figure, neighbours: &'a [Cells]) -> Self {
        let mut layout = Self { neighbours, region_of: Vec::new(), regions: vec![0; figure.size()] };
        for cell in figure.cells() {
            let region = figure.shape().box_at(figure.position(cell));
            layout.region_of.push(region);
            layout.regions[region] |= bit(cell);
        }
        layout
    }

    /// Two cells exchange regions, and so do their images, unless that splits a region or makes too many walls.
    fn trade(&mut self, pair @ [a, b]: [usize; 2], most_walls: usize) {
        let images = pair.map(|cell| self.region_of.len() - 1 - cell);
        let has_image_among_them = images.iter().any(|image| pair.contains(image));
        if self.region_of[a] == self.region_of[b] || has_image_among_them {
            return;
        }
        [pair, images].into_iter().for_each(|pair| self.exchange(pair));
        // The regions of the images are the images of these two.
        if !pair.iter().all(|&cell| self.is_connected(self.region_of[cell])) || self.walls() > most_walls {
            [pair, images].into_iter().for_each(|pair| self.exchange(pair));
        }
    }

    fn exchange(&mut self, [a, b]: [usize; 2]) {
        [a, b].into_iter().for_each(|cell| self.regions[self.region_of[cell]] ^= 1 << a | 1 << b);
        self.region_of.swap(a, b);
    }

    fn is_connected(&self, region: usize) -> bool {
        let cells = self.regions[region];
        let mut frontier = cells & cells.wrapping_neg();
        let mut unreached = cells - frontier;
        while frontier != 0 {
            let reached = self.neighbours[frontier.trailing_zeros() as usize] & unreached;
            (frontier, unreached) = (frontier & (frontier - 1) | reached, unreached - reached);
        }
        unreached == 0
    }

    /// The edges that lie between two regions.
    fn walls(&self) -> usize {
        let sides = self.neighbours.iter().zip(&self.region_of).map(|(near, &region)| near & !self.regions[region]);
        sides.map(|cells| cells.count_ones() as usize).sum::<usize>() / 2
    }

    fn regions(&self, figure: &Figure) -> Vec<Vec<Cell>> {
        self.regions.iter().map(|region| figure.cells().filter(|&cell| region & bit(cell) != 0).collect()).collect()
    }
}
