//! Keeps glibc from filling a limited address space with its threads' arenas.
//!
//! It reserves 64 MiB for each thread for as long as that fits. Under `ulimit -v` what is left may
//! be too little for a stack or a string, and the process then aborts with the terminal in raw mode.

use std::env;
use std::os::unix::process::CommandExt;
use std::process::Command;

use rustix::process::{Resource, getrlimit};

/// glibc reads it only as a program starts.
const MOST_ARENAS: &str = "MALLOC_ARENA_MAX";
/// Enough for every thread's arena and for every table.
const AMPLE_BYTES: u64 = 2 << 30;

/// Starts the program again with one arena, if its address space is limited.
/// It must come before the terminal is changed, and before any input is read.
pub fn share_one_if_limited() {
    let is_limited = getrlimit(Resource::As).current.is_some_and(|bytes| bytes < AMPLE_BYTES);
    if !is_limited || env::var_os(MOST_ARENAS).is_some() {
        return;
    }
    let Ok(program) = env::current_exe() else { return };
    let mut args = env::args_os();
    let Some(name) = args.next() else { return };
    // It returns only if it fails, and the game may well fit as it is.
    let _ = Command::new(program).arg0(name).args(args).env(MOST_ARENAS, "1").exec();
}
