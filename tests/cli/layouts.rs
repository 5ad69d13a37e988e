//! How puzzles and answers fill pages.
