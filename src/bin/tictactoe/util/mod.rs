//! Small helpers for text and files, which know nothing of the game.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
pub mod arenas;
pub mod failure;
pub mod folders;
pub mod lines;
pub mod text;
pub mod text_file;
