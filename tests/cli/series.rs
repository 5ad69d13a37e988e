//! One volume after another.
