//! The program's entry point. `docs/dev/architecture.md` lists the modules in layers, each of which
//! uses only those below it.

mod analysis;
mod app;
mod boards;
mod cli;
mod config;
mod context;
mod failure;
mod files;
mod gomocup;
mod import;
mod jobs;
mod learn;
mod net;
mod plain;
mod player;
mod round;
mod screens;
mod session;
#[cfg(unix)]
mod signals;
mod storage;
mod strategies;
mod terminal;
mod text;
mod theme;
mod timeout;
mod widgets;
mod words;

use std::process::ExitCode;

fn main() -> ExitCode {
    let result = cli::run();
    #[cfg(unix)]
    signals::wait_if_signalled();
    let status = match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    };
    gomocup::end_all(gomocup::EXIT_TIMEOUT.duration());
    status
}
