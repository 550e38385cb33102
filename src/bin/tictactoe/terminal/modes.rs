//! Raw mode, the alternate screen, mouse and paste reports, and undoing them all.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::time::Duration;
use std::{panic, process, thread};

use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::ResetColor;
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::layout::Size;

// There is one terminal, and a panic on any thread must be able to restore it. Both flags change
// only under the lock on standard output, which a panicking thread can take again.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// Time for mouse reports that are already on their way to arrive, and be thrown away.
const LAST_REPORTS: Duration = Duration::from_millis(30);

/// Also mends the modes, if something else has changed them while the game was stopped.
pub fn enter() -> io::Result<()> {
    let mut output = io::stdout().lock();
    if ENTERED.swap(true, SeqCst) {
        terminal::disable_raw_mode()?;
    }
    MOUSE.store(false, SeqCst);
    terminal::enable_raw_mode()?;
    queue!(output, EnterAlternateScreen, Hide)?;
    // An old Windows console has no such mode, and plays well enough without it.
    let _ = queue!(output, EnableBracketedPaste);
    Ok(())
}

/// Does as much as it can and says nothing, since the terminal may be gone.
pub fn leave() {
    let mut output = io::stdout().lock();
    if !ENTERED.swap(false, SeqCst) {
        return;
    }
    let _ = execute!(output, DisableMouseCapture);
    let _ = execute!(output, DisableBracketedPaste);
    // The clearing is for a terminal with no alternate screen.
    let _ = execute!(
        output,
        ResetColor,
        Clear(ClearType::All),
        MoveTo(0, 0),
        LeaveAlternateScreen,
        Show
    );
    if MOUSE.swap(false, SeqCst) {
        thread::sleep(LAST_REPORTS);
    }
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    let _ = terminal::disable_raw_mode();
}

/// Writes a frame, unless the shell has the terminal back.
pub fn show(frame: &[u8], mouse: bool) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if !ENTERED.load(SeqCst) {
        return Ok(());
    }
    match (MOUSE.swap(mouse, SeqCst), mouse) {
        (false, true) => queue!(output, EnableMouseCapture)?,
        (true, false) => queue!(output, DisableMouseCapture)?,
        _ => {}
    }
    output.write_all(frame)?;
    output.flush()
}

pub fn size() -> io::Result<Size> {
    terminal::size().map(Size::from)
}

/// A panic on any thread gives the terminal back, prints its message there, and ends the program.
pub fn restore_on_panic() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        leave();
        report(info);
        process::exit(1);
    }));
}
