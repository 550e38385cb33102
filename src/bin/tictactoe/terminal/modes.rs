//! Enabling and restoring terminal modes: raw mode, the alternate screen, and mouse, focus and
//! paste reporting.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::{env, panic, process};

use crossterm::clipboard::CopyToClipboard;
use crossterm::cursor::{Hide, MoveTo, Show};
use crossterm::event::{
    DisableBracketedPaste, DisableFocusChange, DisableMouseCapture, EnableBracketedPaste,
    EnableFocusChange, EnableMouseCapture,
};
use crossterm::style::{Print, ResetColor};
use crossterm::terminal::{self, Clear, ClearType, EnterAlternateScreen, LeaveAlternateScreen};
use crossterm::{execute, queue};
use ratatui::layout::Size;

use crate::failure::Failure;

// Whether full-screen mode (`ENTERED`) and mouse reporting (`MOUSE`) are on. They are global so
// that a panic on any thread can restore the terminal. Both change only under the lock on standard
// output, which a panicking thread can take again.
static ENTERED: AtomicBool = AtomicBool::new(false);
static MOUSE: AtomicBool = AtomicBool::new(false);

/// The escape sequence (DECKPNM) that makes the keypad send digits and Enter. crossterm drops the
/// keys that it sends in application mode.
const NUMERIC_KEYPAD: &str = "\x1b>";

/// Runs `game` in full-screen mode, and restores the terminal however it ends. A panic on any
/// thread prints its message on the restored screen, and exits the process.
pub fn with_full_screen(game: impl FnOnce() -> Result<(), Failure>) -> Result<(), Failure> {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        let _no_more_frames = io::stdout().lock();
        MOUSE.store(false, SeqCst);
        leave();
        report(info);
        crate::gomocup::kill_all();
        process::exit(1);
    }));
    let result = match enter() {
        Ok(()) => game(),
        Err(error) => Err(error.into()),
    };
    leave();
    result
}

/// Enters raw mode and the alternate screen. Calling it again reapplies the modes, in case another
/// program changed them while the process was stopped.
pub fn enter() -> io::Result<()> {
    let mut output = io::stdout().lock();
    if ENTERED.swap(true, SeqCst) {
        terminal::disable_raw_mode()?;
    }
    MOUSE.store(false, SeqCst);
    terminal::enable_raw_mode()?;
    queue!(output, EnterAlternateScreen, Hide)?;
    if cfg!(unix) {
        queue!(output, Print(NUMERIC_KEYPAD))?;
    }
    // Ignore errors: an old Windows console lacks these modes, and the game works without them.
    let _ = queue!(output, EnableFocusChange, EnableBracketedPaste);
    Ok(())
}

/// Leaves full-screen mode and restores the terminal for the shell. Does nothing outside
/// full-screen mode. Ignores errors, since the terminal may have been closed.
pub fn leave() {
    let mut output = io::stdout().lock();
    if !ENTERED.swap(false, SeqCst) {
        return;
    }
    let had_mouse = execute!(output, DisableMouseCapture).is_ok() && MOUSE.swap(false, SeqCst);
    let _ = execute!(output, DisableFocusChange, DisableBracketedPaste);
    // Clear the screen for terminals that have no alternate screen.
    let _ = execute!(
        output,
        ResetColor,
        Clear(ClearType::All),
        MoveTo(0, 0),
        LeaveAlternateScreen,
        Show
    );
    drop(output);
    if had_mouse {
        super::input::discard_pending_input();
    }
    #[cfg(unix)]
    let _ = rustix::termios::tcflush(io::stdin(), rustix::termios::QueueSelector::IFlush);
    let _ = terminal::disable_raw_mode();
}

pub fn set_mouse(mouse: bool) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if !ENTERED.load(SeqCst) {
        return Ok(());
    }
    let had_mouse = MOUSE.swap(mouse, SeqCst);
    if mouse && !had_mouse {
        queue!(output, EnableMouseCapture)?;
    } else if had_mouse && !mouse {
        queue!(output, DisableMouseCapture)?;
    }
    Ok(())
}

/// Writes `frame` to the terminal. Does nothing outside full-screen mode.
pub fn show(frame: &[u8]) -> io::Result<()> {
    let mut output = io::stdout().lock();
    if !ENTERED.load(SeqCst) {
        return Ok(());
    }
    output.write_all(frame)?;
    output.flush()
}

/// Asks the terminal to put `text` on the clipboard, which not every terminal supports. Does
/// nothing outside full-screen mode.
pub fn copy(text: &str) -> io::Result<()> {
    let mut request = Vec::new();
    queue!(request, CopyToClipboard::to_clipboard_from(text))?;
    show(&request)
}

/// Returns the terminal's size. If it reports none, as a serial line does, falls back to `COLUMNS`
/// and `LINES`, and then to 80x24.
pub fn size() -> Size {
    let (mut width, mut height) = terminal::size().unwrap_or_default();
    if width == 0 {
        width = side_from_env("COLUMNS").unwrap_or(80);
    }
    if height == 0 {
        height = side_from_env("LINES").unwrap_or(24);
    }
    Size::new(width, height)
}

fn side_from_env(variable: &str) -> Option<u16> {
    let side = env::var(variable).ok()?.trim().parse().ok()?;
    (1..=1000).contains(&side).then_some(side)
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::thread;

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;

    /// Checks the panic hook by rerunning this test in a pseudo-terminal, where it panics inside
    /// `with_full_screen`. The real program has no way to trigger a panic.
    #[test]
    fn a_panic_on_any_thread_restores_the_terminal() {
        if env::var_os("PANIC_NOW").is_some() {
            let _ = with_full_screen(|| {
                set_mouse(true)?;
                show(b"a frame")?;
                let _ = thread::spawn(|| panic!("on purpose")).join();
                process::exit(0);
            });
        }
        let mut command = CommandBuilder::new("/bin/sh");
        let name = "terminal::modes::tests::a_panic_on_any_thread_restores_the_terminal";
        command.args([
            "-c",
            &format!("PANIC_NOW=1 \"$0\" {name} --exact --nocapture; echo status $?; stty -a"),
        ]);
        command.arg(env::current_exe().unwrap());
        command.env("RUST_BACKTRACE", "0");
        let pty = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut child = pty.slave.spawn_command(command).unwrap();
        drop(pty.slave);
        let mut bytes = Vec::new();
        let mut parser = vt100::Parser::default();
        let _ = pty.master.try_clone_reader().unwrap().read_to_end(&mut bytes);
        child.wait().unwrap();
        parser.process(&bytes);
        let screen = parser.screen();
        let raw = String::from_utf8_lossy(&bytes);
        assert!(
            raw.contains("a frame") && raw.contains("status 1") && raw.contains(" icanon"),
            "{raw}"
        );
        assert!(
            screen.contents().contains("on purpose")
                && !screen.alternate_screen()
                && !screen.hide_cursor()
        );
        assert_eq!(screen.mouse_protocol_mode(), vt100::MouseProtocolMode::None);
    }
}
