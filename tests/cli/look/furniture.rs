//! Margins, running heads, frames and the other things round the grids.
