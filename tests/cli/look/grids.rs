//! The look of a grid's digits, lines and symbols, and of a colour interior.
