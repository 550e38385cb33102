//! Piskvork's `.psq`: a heading with the size, a line `x,y,time` for each move, and then the names.

use tictactoe::Mark;
use tictactoe::variant::Game;

use crate::config::Config;

use super::{ImportError, Imported, five_in_a_row, play};

const HEADING: &str = "piskvork";

pub(super) fn is_psq(text: &str) -> bool {
    text.trim_start().get(..HEADING.len()).is_some_and(|start| start.eq_ignore_ascii_case(HEADING))
}

pub(super) fn read(text: &str, config: &Config) -> Result<Imported, ImportError> {
    let mut lines = (1..).zip(text.lines()).filter(|(_, line)| !line.trim().is_empty()).peekable();
    let (cols, rows) = lines.next().and_then(|(_, heading)| size_in(heading)).ok_or_else(|| {
        ImportError::Other("its first line gives no size, as Piskvorky 15x15 does".into())
    })?;
    let rules = five_in_a_row(cols, rows, config)?;
    let mut game = Game::new(rules.into(), Mark::X);
    while let Some((x, y)) = lines.peek().and_then(|(_, line)| move_in(line)) {
        lines.next();
        let cell =
            y.checked_sub(1).zip(x.checked_sub(1)).and_then(|(row, col)| rules.cell(row, col));
        play(&mut game, cell)?;
    }
    // Moves after a line that is none would otherwise be lost in silence.
    if let Some((number, _)) = lines.next()
        && lines.next().is_some_and(|(_, line)| move_in(line).is_some_and(|(x, y)| x > 0 && y > 0))
    {
        return Err(ImportError::Other(format!("line {number} is not a move, such as 8,7,0")));
    }
    Ok(Imported { game, note: None })
}

fn size_in(heading: &str) -> Option<(usize, usize)> {
    let (cols, rows) =
        heading.split([' ', '\t', ',']).find_map(|word| word.split_once(['x', 'X']))?;
    Some((cols.parse().ok()?, rows.parse().ok()?))
}

/// The column and the row, from 1.
fn move_in(line: &str) -> Option<(usize, usize)> {
    let mut fields = line.split(',').map(str::trim);
    Some((fields.next()?.parse().ok()?, fields.next()?.parse().ok()?))
}
