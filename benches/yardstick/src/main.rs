//! Generates as many classic puzzles as its argument says, with the generator that gridpress is measured against.

fn main() {
    let count: u64 = std::env::args().nth(1).and_then(|count| count.parse().ok()).expect("usage: yardstick COUNT");
    for _ in 0..count {
        std::hint::black_box(sudoku::Sudoku::generate());
    }
}
