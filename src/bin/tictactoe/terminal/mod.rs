//! The full-screen game on a real terminal: its modes, its threads, and the effects of the app.
//!
//! Input, signals and jobs each block on a thread of their own, and whichever has news updates the
//! app and draws, under one lock. So a key reaches the screen with no hand-over between threads,
//! and an idle game wakes for nothing. The main thread keeps only the timers.

mod input;
mod modes;
mod painter;
mod reader;
mod runtime;
mod saver;
#[cfg(unix)]
mod signals;

use std::env;
use std::io::{self, IsTerminal};
use std::path::PathBuf;

use tictactoe::Game;

use crate::app::{Action, App, Shared};
use crate::config::Config;
use crate::play;
use crate::record::Store;
use crate::util::failure::Failure;
use crate::util::{folders, text};

use runtime::Runtime;

/// `config_path` is what `--config` named, for reading the file again.
pub fn run(
    config: Config,
    config_path: Option<PathBuf>,
    position: Option<Game>,
) -> Result<(), Failure> {
    if !io::stdin().is_terminal()
        || !io::stdout().is_terminal()
        || env::var_os("TERM").is_some_and(|term| term == "dumb")
    {
        return Err(Failure::Other(
            "the full-screen game needs a terminal; use --plain to play line by line".into(),
        ));
    }
    let (mut store, mut shared) =
        (Store::new(folders::data()), Shared::new(config, position, play::entropy()));
    match store.unfinished() {
        Ok(unfinished) => shared.unfinished = unfinished,
        Err(fault) => shared.notice = Some(format!("{}.", text::capitalised(&fault.to_string()))),
    }
    // Before the terminal changes, so that no signal can find it changed and unguarded.
    #[cfg(unix)]
    let signals = signals::listen()?;
    modes::restore_on_panic();
    let runtime = Runtime::new(App::new(shared), store, config_path);
    let result =
        modes::enter().and_then(|()| modes::size()).map_err(Failure::from).and_then(|size| {
            runtime.dispatch(Action::Resize(size));
            #[cfg(unix)]
            signals::watch(signals, &runtime);
            input::watch(&runtime);
            runtime.keep_time()
        });
    modes::leave();
    runtime.finish_saving();
    result
}
