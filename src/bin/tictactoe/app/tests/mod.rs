//! End-to-end tests that drive the app through `Harness` with sequences of keys. Start with
//! `keys.rs` for behaviour, and `looks.rs` for rendering and snapshots.

mod first_sitting;
mod keys;
mod looks;
mod player;
mod roster;
mod settings;
mod storage;
