//! End-to-end tests of the real binary, through pipes and in a pseudo-terminal, always with a
//! temporary home folder.
//!
//! Start with the helpers: `home.rs` for pipes, and `pty.rs` for the pseudo-terminal.
#![cfg(test)]

mod analyze;
mod command_line;
mod engine_protocol;
mod home;
mod learn;
mod plain;
mod players;
mod resigning;
mod review;

#[cfg(unix)]
mod choices;
#[cfg(unix)]
mod engines;
#[cfg(unix)]
mod input;
#[cfg(unix)]
mod network;
#[cfg(unix)]
mod process;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod record;
#[cfg(unix)]
mod relay;
#[cfg(unix)]
mod screen;
