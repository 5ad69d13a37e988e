//! Themes, words, pictures and Markdown.
