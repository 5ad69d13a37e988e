//! Several editions of one list of puzzles.
