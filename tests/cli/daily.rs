//! A puzzle a day.
