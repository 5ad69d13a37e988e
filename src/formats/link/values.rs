//! JSON values as the programs that write f-puzzles data spell them.

use serde_json::{Map, Value};

use crate::model::{Cell, Figure, Position};

pub(super) type Object = Map<String, Value>;

pub(super) fn is_in_use(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub(super) fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// Programs write small numbers both as numbers and as strings.
pub(super) fn number(value: &Value) -> Option<u8> {
    value.as_str().map_or_else(|| value.as_u64()?.try_into().ok(), |text| text.trim().parse().ok())
}

/// Such as `R1C2`.
pub(super) fn cell_name(figure: &Figure, cell: Cell) -> String {
    let Position { row, column } = figure.position(cell);
    format!("R{}C{}", row + 1, column + 1)
}

pub(super) fn cell_named(figure: &Figure, name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    figure.cell_at(Position { row: index(row)?, column: index(column)? })
}
