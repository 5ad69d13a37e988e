//! Reading the diagrams of the steps that only regions, diagonals and windows allow.

use super::*;

impl Reading<'_> {
    /// The diagonal has the digit only in the ringed cells, and each struck cell sees them all.
    pub(super) fn check_common_peer(&self) {
        let diagonal = self.shaded(UnitKind::Diagonal);
        let places = self.squares(|square| diagonal.cells.contains(&square.cell) && !square.notes.is_empty());
        assert!(places.len() == 2 && places.iter().all(|place| place.emphasis == Some(Emphasis::Witness)));
        for square in self.struck() {
            assert!(places.iter().all(|place| self.sees(place.cell, square.cell) && place.notes == square.struck));
        }
    }

    /// Two rows and two regions differ by just the shaded cells, and the ringed side lacks what the other loses.
    pub(super) fn check_leftovers(&self) {
        let cells = |squares: Vec<&Square>| BTreeSet::from_iter(squares.iter().map(|square| square.cell));
        let (ringed, shaded) = (cells(self.marked(Emphasis::Witness)), cells(self.squares(|square| square.shaded)));
        let pairs = |kind| {
            let units = self.figure.units_of_kind(0, kind);
            let both = |a: &Unit, b: &Unit| BTreeSet::from_iter([&a.cells[..], &b.cells].concat());
            Vec::from_iter(units.iter().flat_map(|a| units[..a.index].iter().map(move |b| both(a, b))))
        };
        let sides = BTreeSet::from([&shaded - &ringed, ringed]);
        let differ_so =
            |rows: &BTreeSet<Cell>, regions: &BTreeSet<Cell>| BTreeSet::from([rows - regions, regions - rows]) == sides;
        let (rows, regions) = (pairs(UnitKind::Row), pairs(UnitKind::Region));
        assert!(rows.iter().any(|rows| regions.iter().any(|regions| differ_so(rows, regions))));
        for square in self.struck() {
            let lacks =
                |other: &&Square| other.notes.into_iter().chain(other.digit).all(|d| !square.struck.contains(d));
            assert!(square.shaded && self.marked(Emphasis::Witness).iter().all(lacks));
        }
    }

    /// The shaded cells are what two windows leave of three rows, and the ringed one holds the struck digit.
    pub(super) fn check_hidden_window(&self) {
        let shaded = self.squares(|square| square.shaded);
        let is_in_window = |cell| self.figure.units_of(cell).any(|unit| unit.kind == UnitKind::Window);
        let rows = BTreeSet::from_iter(shaded.iter().map(|square| square.at[0]));
        assert!([[1, 2, 3].into(), [5, 6, 7].into()].contains(&rows));
        assert!(shaded.len() == 9 && !shaded.iter().any(|square| is_in_window(square.cell)));
        let [holder] = self.marked(Emphasis::Witness)[..] else { panic!("one cell holds the digit") };
        assert!(holder.shaded && self.struck().iter().all(|it| it.shaded && it.struck.only() == holder.digit));
    }
}
