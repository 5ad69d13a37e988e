//! What a shop's form asks about a book.
