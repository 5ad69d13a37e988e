//! Changing the list of puzzles.
