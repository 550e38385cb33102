//! Small helpers for text and files, which know nothing of the game.

pub mod failure;
pub mod folders;
pub mod lines;
pub mod text;
pub mod text_file;
