//! The program. `docs/architecture.md` lists its modules, each of which uses only those below it.

mod app;
mod cli;
mod config;
mod exchange;
mod games;
mod gomocup;
mod keyboards;
mod keymap;
mod layout;
mod learn;
mod net;
mod pages;
mod plain;
mod play;
mod record;
#[cfg(unix)]
mod signals;
mod strategies;
mod terminal;
mod theme;
mod ui;
mod util;

use std::process::ExitCode;

fn main() -> ExitCode {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    util::arenas::share_one_if_limited();
    let result = cli::run();
    #[cfg(unix)]
    signals::wait_if_signalled();
    let status = match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(failure) => failure.report(),
    };
    gomocup::end_all(gomocup::EXIT_TIMEOUT);
    status
}
