//! The program. Each module uses only those after it:
//! `cli`, `terminal`, `plain`, `ui`, `app`, `layout`, `record`, `page`, `play`, `config`, `theme`, `util`.

mod app;
mod cli;
mod config;
mod layout;
mod page;
mod plain;
mod play;
mod record;
mod terminal;
mod theme;
mod ui;
mod util;

use std::process::ExitCode;

fn main() -> ExitCode {
    cli::run().map_or_else(|failure| failure.report(), |()| ExitCode::SUCCESS)
}
