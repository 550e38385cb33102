//! Whole runs of the app, as lists of keys.

mod first_sitting;
mod keys;
mod looks;
mod player;
mod roster;
mod settings;
mod storage;
