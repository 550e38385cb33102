//! Whole runs of the app, as lists of keys.

mod keys;
mod looks;
mod player;
mod roster;
mod settings;
mod storage;
