//! JSON values as the programs that write f-puzzles data spell them.

use serde_json::{Map, Value};

use crate::formats::error::Cause;
use crate::model::{Cell, Figure, Position};

pub(crate) type Object = Map<String, Value>;

pub(crate) fn is_in_use(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(_) => true,
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub(crate) fn items(list: Option<&Value>) -> &[Value] {
    list.and_then(Value::as_array).map_or(&[], Vec::as_slice)
}

/// The list of constraints under `key`, which is empty if the key is not in use.
pub(crate) fn objects<'a>(data: &'a Object, key: &str) -> Result<&'a [Value], Cause> {
    let list = data.get(key);
    if list.is_some_and(is_in_use) && !items(list).iter().any(Value::is_object) {
        return Err(Cause::BadData(format!("has a `{key}` that is not a list of objects")));
    }
    Ok(items(list))
}

/// Programs write small numbers both as numbers and as strings.
pub(crate) fn number(value: &Value) -> Option<u8> {
    value.as_str().map_or_else(|| value.as_u64()?.try_into().ok(), |text| text.trim().parse().ok())
}

/// Such as `R1C2`.
pub(crate) fn cell_name(figure: &Figure, cell: Cell) -> String {
    let Position { row, column } = figure.position(cell);
    format!("R{}C{}", row + 1, column + 1)
}

pub(crate) fn cell_named(figure: &Figure, name: &str) -> Option<Cell> {
    let (row, column) = name.strip_prefix(['R', 'r'])?.split_once(['C', 'c'])?;
    let index = |number: &str| number.parse::<u8>().ok()?.checked_sub(1);
    figure.cell_at(Position { row: index(row)?, column: index(column)? })
}
