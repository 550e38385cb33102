//! File helpers shared by the whole program.
//!
//! `folders` locates the config and data folders. `text_file` reads a whole file and `lines` reads
//! a line at a time; both limit the size and cope with bad encodings, since the input is untrusted.

pub mod folders;
pub mod lines;
pub mod text_file;
