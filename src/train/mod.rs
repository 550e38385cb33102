//! What the `train` program and the `search` benchmark need of the library's private parts.
//!
//! It is no part of the API, and may change in any release.

pub mod bench;
pub mod five;
pub mod ultimate;
