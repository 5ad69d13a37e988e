//! The files that a printer and a shop take.
