//! Tests through the binary. They are one program, since each would link Typst anew.

mod bad_input;
mod book;
mod book_file;
mod brought;
mod check;
mod choosing;
mod cover;
mod drawn;
mod every_variant;
mod export;
mod figure;
mod fonts;
mod hints;
mod lock;
mod outputs;
mod pages;
mod pdf;
mod preflight;
mod release_1;
mod show;
mod site;
mod support;
mod teaching;
mod text;
mod variants;
mod verify;
