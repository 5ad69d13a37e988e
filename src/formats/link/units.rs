//! Units in f-puzzles data: a cell's `region`, `"diagonal+"` with `"diagonal-"`, and windows as `extraregion`.

use std::collections::{BTreeMap, BTreeSet};

use serde_json::{Value, json};

use super::values::{Object, cell_name, cell_named, is_in_use, items, number};
use crate::model::{Cell, Figure, Unit, UnitKind, Variant};

const DIAGONALS: [&str; 2] = ["diagonal+", "diagonal-"];
const WINDOWS: &str = "extraregion";
pub(super) const KEYS: [&str; 3] = [DIAGONALS[0], DIAGONALS[1], WINDOWS];

/// What a grid has besides rows and columns.
pub(super) struct Units {
    /// The kinds of unit, in the order in which a variant's row lists them.
    pub kinds: Vec<UnitKind>,
    /// The cells of each region, or `None` if the regions are the usual boxes.
    pub regions: Option<Vec<Vec<Cell>>>,
    /// The names of any units that no variant has.
    pub unsupported: Vec<String>,
}

/// `cells` has an object for each cell of `figure`.
pub(super) fn read(figure: &Figure, data: &Object, cells: &[&Object]) -> Units {
    let regions = regions(figure, cells);
    let mut kinds = vec![if regions.is_some() { UnitKind::Region } else { UnitKind::Box }];
    let mut unsupported = Vec::new();
    let is_on = |key: &&str| data.get(*key).is_some_and(is_in_use);
    match Vec::from_iter(DIAGONALS.into_iter().filter(is_on))[..] {
        [] => {}
        [one] => unsupported.push(format!("{one} alone")),
        _ => kinds.push(UnitKind::Diagonal),
    }
    if is_on(&WINDOWS) {
        if are_windows(figure, items(data.get(WINDOWS))) {
            kinds.push(UnitKind::Window);
        } else {
            unsupported.push(format!("an {WINDOWS} other than windoku's four windows"));
        }
    }
    Units { kinds, regions, unsupported }
}

/// The regions that the cells name, or `None` if they are the usual boxes, however those are numbered. A cell whose
/// region is `null` is in no region.
fn regions(figure: &Figure, cells: &[&Object]) -> Option<Vec<Vec<Cell>>> {
    let box_of = |cell| figure.shape().box_at(figure.position(cell)) as u8;
    let group = |label: &dyn Fn(Cell) -> Option<u8>| {
        let mut groups: BTreeMap<u8, Vec<Cell>> = BTreeMap::new();
        for (label, cell) in figure.cells().filter_map(|cell| Some((label(cell)?, cell))) {
            groups.entry(label).or_default().push(cell);
        }
        BTreeSet::from_iter(groups.into_values())
    };
    let regions = group(&|cell| cells[cell.index()].get("region").map_or(Some(box_of(cell)), number));
    (regions != group(&|cell| Some(box_of(cell)))).then(|| Vec::from_iter(regions))
}

fn are_windows(figure: &Figure, regions: &[Value]) -> bool {
    let cell = |name: &Value| cell_named(figure, name.as_str()?);
    let found = regions.iter().map(|region| items(region.get("cells")).iter().map(cell).collect());
    let windoku = Variant::Windoku.figure();
    let windows = windoku.units_of_kind(0, UnitKind::Window).iter();
    let windows =
        BTreeSet::from_iter(windows.map(|window| BTreeSet::from_iter(window.cells.iter().copied().map(Some))));
    figure.size() == windoku.size() && found.collect::<BTreeSet<BTreeSet<_>>>() == windows
}

/// What the user calls units of this kind in f-puzzles, unless every sudoku has them.
pub(super) fn name(kind: UnitKind) -> Option<&'static str> {
    match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Box => None,
        UnitKind::Region => Some("irregular regions"),
        UnitKind::Diagonal => Some("diagonal+ and diagonal-"),
        UnitKind::Window => Some(WINDOWS),
    }
}

/// Adds the units of `figure` to `data`, which has its grid.
pub(super) fn write(figure: &Figure, data: &mut Value) {
    for &kind in figure.shape().units {
        let units = figure.units_of_kind(0, kind);
        match kind {
            UnitKind::Row | UnitKind::Column | UnitKind::Box => {}
            UnitKind::Region => {
                for (cell, index) in
                    units.iter().flat_map(|unit| unit.cells.iter().map(|cell| (cell.index(), unit.index)))
                {
                    data["grid"][cell / figure.size()][cell % figure.size()]["region"] = index.into();
                }
            }
            UnitKind::Diagonal => DIAGONALS.into_iter().for_each(|key| data[key] = true.into()),
            UnitKind::Window => {
                let names = |unit: &Unit| Vec::from_iter(unit.cells.iter().map(|&cell| cell_name(figure, cell)));
                data[WINDOWS] = units.iter().map(|unit| json!({ "cells": names(unit) })).collect();
            }
        }
    }
}

/// The units in words for the link's player, such as "row, column and 3×3 box".
pub(super) fn in_words(figure: &Figure) -> String {
    let shape = figure.shape();
    let word = |kind: &UnitKind| match kind {
        UnitKind::Row | UnitKind::Column | UnitKind::Region => kind.to_string(),
        UnitKind::Box => format!("{}×{} box", shape.box_height, shape.box_width),
        UnitKind::Diagonal => "long diagonal".to_owned(),
        UnitKind::Window => "shaded window".to_owned(),
    };
    let mut words = Vec::from_iter([UnitKind::Row, UnitKind::Column].iter().chain(shape.units).map(word));
    let last = words.pop().unwrap_or_default();
    format!("{} and {last}", words.join(", "))
}
