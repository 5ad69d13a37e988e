mod editor;
mod library;
