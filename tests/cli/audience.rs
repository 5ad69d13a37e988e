//! Whom a book speaks to, and what it calls its levels.
