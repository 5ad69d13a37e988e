//! A dated book's puzzles as images, one a day.
