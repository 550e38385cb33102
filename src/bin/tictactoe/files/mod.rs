//! Where the player's files are, and reading text that anyone may have written.

pub mod folders;
pub mod lines;
pub mod text_file;
