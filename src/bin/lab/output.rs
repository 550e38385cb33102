//! `out!` and `outln!`, which print like the standard macros but do not panic on a closed pipe.

use std::io::{self, ErrorKind, Write};
use std::{fmt, process};

macro_rules! out {
    ($($argument:tt)*) => { $crate::output::write_or_exit(format_args!($($argument)*)) };
}

macro_rules! outln {
    ($($argument:tt)*) => { out!("{}\n", format_args!($($argument)*)) };
}

/// Writes `text` to standard output, and ends the process if that fails. A closed pipe, as after
/// `| head`, is a quiet and successful end.
pub fn write_or_exit(text: fmt::Arguments) {
    match io::stdout().write_fmt(text) {
        Ok(()) => {}
        Err(error) if error.kind() == ErrorKind::BrokenPipe => process::exit(0),
        Err(error) => {
            let _ = writeln!(io::stderr(), "lab: {error}");
            process::exit(1);
        }
    }
}
