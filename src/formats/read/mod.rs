//! Reading any text that holds puzzles, telling its layout by its content. Start at [`reader`].

mod code;
mod expected;
mod fields;
mod grid;
mod jigsaw;
mod json;
mod notes;
mod programs;
pub(super) mod reader;
mod row;
mod sandwich;
mod scan;
mod stack;
mod symbols;
mod table;
pub(super) mod tagged;
mod unreadable;
